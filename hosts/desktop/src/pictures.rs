//! The screenshot and clip keys. Encoding happens on a thread, so that play goes on.

use std::error::Error;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::thread::{self, JoinHandle};

use isocade_host::animation::Animation;
use isocade_host::log::warn;
use isocade_host::sharing::refuse;
use isocade_host::storage::Replacement;
use isocade_shell::picture;
use isocade_shell::run::Runner;
use isocade_shell::script::{Playback, Script};
use isocade_shell::{App, Clip, Games, Launch};

use crate::share::free_path;
use crate::text;

type Outcome<T> = Result<T, Box<dyn Error + Send + Sync>>;

/// Works on one picture at a time. Dropping it waits for that one.
#[derive(Default)]
pub struct Pictures(Option<JoinHandle<Outcome<PathBuf>>>);

impl Pictures {
    pub fn screenshot(&mut self, app: &mut App, data_folder: Option<&Path>) {
        let frame = app.draw(1.0).clone();
        self.encode(app, data_folder, "png", move |mut file| {
            file.write_all(&picture::to_png(&frame)?)?;
            Ok(file)
        });
    }

    pub fn clip(&mut self, app: &mut App, games: Games, data_folder: Option<&Path>) {
        match app.clip() {
            Some(clip) => self.encode(app, data_folder, "gif", move |file| redraw(&clip, games, file)),
            None => app.notify(text::NO_CLIP, String::new()),
        }
    }

    fn encode(
        &mut self,
        app: &mut App,
        data_folder: Option<&Path>,
        extension: &'static str,
        write: impl FnOnce(Replacement) -> Outcome<Replacement> + Send + 'static,
    ) {
        let (stem, folder) = (app.playing().map_or("menu", |game| game.id), data_folder.map(Path::to_owned));
        // Waiting for the last picture there, and not here, keeps file numbers apart without a stall.
        let previous = self.0.take();
        let work = move || {
            previous.map(JoinHandle::join);
            let path = free_path(folder.as_deref(), "pictures", stem, extension)?;
            write(Replacement::create(&path)?)?.commit()?;
            Ok(path)
        };
        match thread::Builder::new().name("pictures".into()).spawn(work) {
            Ok(thread) => self.0 = Some(thread),
            Err(error) => warn(refuse(text::NOT_SAVED, "", error, app)),
        }
    }

    /// Tells the player of a picture that is done.
    pub fn report(&mut self, app: &mut App) {
        match self.0.take_if(|thread| thread.is_finished()).map(JoinHandle::join) {
            Some(Ok(Ok(path))) => app.inform(text::SAVED, path.display().to_string()),
            Some(Ok(Err(error))) => warn(refuse(text::NOT_SAVED, "", error, app)),
            Some(Err(_)) => app.notify(text::NOT_SAVED, String::new()),
            None => {}
        }
    }
}

impl Drop for Pictures {
    fn drop(&mut self) {
        self.0.take().map(JoinHandle::join);
    }
}

fn redraw(clip: &Clip, games: Games, file: Replacement) -> Outcome<Replacement> {
    let script: Script = clip.script.parse()?;
    let mut runner = Runner::new(Launch::new(games, script.header.clone()))?;
    let mut playback = Playback::new(script);
    for _ in 0..clip.lead_in_ticks {
        runner.play_tick(&mut playback)?;
    }
    let mut animation = Animation::begin(file, runner.app.draw(1.0))?;
    while runner.play_tick(&mut playback)? {
        animation.tick(|| runner.app.draw(1.0))?;
    }
    Ok(animation.finish_on(runner.app.draw(1.0))?)
}
