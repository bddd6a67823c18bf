//! The screen, sound, pads and data folder, as the main loop uses them.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::time::Duration;

use isocade_engine::glam::UVec2;
use isocade_engine::input::Device;
use isocade_engine::sounds::Command;
use isocade_engine::{Haptic, Share};
use isocade_host::audio::Speaker;
use isocade_host::driver::Driver;
use isocade_host::log::warn;
use isocade_host::pads::Pads;
use isocade_host::sharing::refuse;
use isocade_host::storage::{Storage, write_file};
use isocade_host::viewport::{Pane, Turn};
use isocade_host::{Frame, Host, Shown};
use isocade_shell::{App, Output};

use crate::error::Error;
use crate::pictures::Pictures;
use crate::rumble::Motor;
use crate::share::{Sharing, file_name};
use crate::text;

/// Long enough for a sleeping disk to spin up.
const LONGEST_SAVE: Duration = Duration::from_secs(10);

/// A window, or a whole screen.
pub trait Surface {
    /// Its pixels, unless it has no area.
    fn pane(&self, app: &App) -> Option<Pane>;

    fn present(&mut self, frame: Frame) -> Result<Shown, Error>;
}

/// The pane of a monitor, which cannot be turned for a landscape game as a phone can.
pub fn pane_of(size: UVec2, turn: Turn, app: &App) -> Option<Pane> {
    let pane = Pane::new(size, app.settings().scaling, turn)?;
    Some(if app.is_landscape_only() { pane.in_landscape() } else { pane })
}

pub struct Desktop<S> {
    /// While there is one.
    pub surface: Option<S>,
    pub speaker: Option<Speaker>,
    /// Those of each pad that has any.
    pub motors: BTreeMap<usize, Motor>,
    pub pictures: Pictures,
    /// Why the program must end.
    pub error: Option<Error>,
    /// Why the latest play is missing from the recording.
    pub record_error: Option<Error>,
    pub storage: Storage,
    sharing: Sharing,
    record: Option<PathBuf>,
}

impl<S> Desktop<S> {
    pub fn new(storage: Storage, record: Option<PathBuf>) -> Self {
        let (surface, speaker, motors, pictures, error, record_error, sharing) = Default::default();
        Self { surface, speaker, motors, pictures, error, record_error, storage, sharing, record }
    }

    fn write_recording(&mut self, script: &str, app: &mut App) {
        let Some(path) = &self.record else { return };
        let earlier = self.record_error.take();
        if let Err(error) = write_file(path, script.as_bytes()) {
            let line = refuse(text::NOT_RECORDED, &file_name(path), &error, app);
            if earlier.is_none() {
                warn(line);
            }
            self.record_error = Some(Error::Record(path.clone(), error));
        }
    }
}

impl<S: Surface> Host for Desktop<S> {
    fn pane(&self, app: &App) -> Option<Pane> {
        self.surface.as_ref()?.pane(app)
    }

    fn present(&mut self, frame: Frame) -> Shown {
        let shown = self.surface.as_mut().map_or(Ok(Shown::Done), |surface| surface.present(frame));
        shown.unwrap_or_else(|error| {
            self.error.get_or_insert(error);
            Shown::Done
        })
    }

    fn play(&mut self, command: Command) -> bool {
        self.speaker.as_ref().is_none_or(|speaker| speaker.send(command))
    }

    fn store(&mut self, output: Output, app: &mut App) {
        self.storage.apply(&output);
        if let Output::Replay { script, .. } | Output::Crash { script, .. } = output {
            self.write_recording(&script, app);
        }
    }

    fn flush(&mut self) {
        self.storage.settle(LONGEST_SAVE);
    }

    fn poll(&mut self, app: &mut App) {
        self.pictures.report(app);
        self.storage.serve(app).into_iter().for_each(warn);
    }

    fn vibrate(&mut self, haptic: Haptic, pads: &Pads, _: Device) {
        // A pad that will not shake is no reason to stop a game.
        pads.seated().filter_map(|device| self.motors.get(&device)).for_each(|it| _ = it.play(haptic));
    }

    fn share(&mut self, share: Share, driver: &mut Driver) -> Result<(), String> {
        self.sharing.perform(&share, self.storage.folder(), driver)
    }
}
