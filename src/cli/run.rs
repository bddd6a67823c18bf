//! `isocade run`.

mod capture;

use std::path::PathBuf;

use clap::Args;
use isocade_engine::{FrameSize, Lang};
use isocade_host::storage::Storage;
use isocade_registry::GAMES;
use isocade_shell::run::{BOT_TICKS, Runner};
use isocade_shell::script::{MAX_TICKS, Script, Unmet};
use isocade_shell::store::Shelf;
use isocade_shell::{App, Launch, Report};
use serde::Serialize;

use self::capture::{Capture, Paths};
use super::failure::Failure;
use super::shared::Shared;
use super::start::Start;
use super::{console, outputs};

#[derive(Debug, Args)]
pub struct Run {
    /// The game's id, or `menu` for the launcher; a script or a save can name it instead
    game: Option<String>,
    /// The frame size: short side 360, long side 480 to 800
    #[arg(long, value_name = "WxH")]
    size: Option<FrameSize>,
    /// The inputs; - is standard input
    #[arg(long, value_name = "FILE")]
    script: Vec<PathBuf>,
    /// After the script, let the game's bot play until the game ends
    #[arg(long)]
    bot: bool,
    /// After the script, run N more ticks; with --bot, at most N
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = parse_ticks)]
    ticks: Option<u32>,
    /// Write the last frame
    #[arg(long, value_name = "F.png")]
    shot: Option<PathBuf>,
    /// Write the run as a clip
    #[arg(long, value_name = "F.gif")]
    gif: Option<PathBuf>,
    /// Write the run's sound
    #[arg(long, value_name = "F.wav")]
    wav: Option<PathBuf>,
    /// Write the final state, for --load
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Write every input, the bot's too, as a script
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
}

/// The report, and the `expect` or `until` that ended the run.
#[derive(Serialize)]
struct RunReport<'a> {
    #[serde(flatten)]
    report: Report,
    #[serde(skip_serializing_if = "Option::is_none")]
    failed: Option<FailedStep<'a>>,
}

#[derive(Serialize)]
struct FailedStep<'a> {
    line: u32,
    #[serde(flatten)]
    unmet: &'a Unmet,
    message: &'a str,
}

impl Run {
    pub fn execute(self, shared: &Shared) -> Result<(), Failure> {
        let (start, script) = self.read_inputs(shared)?;
        self.check_outputs(shared)?;
        let (storage, shelf) = match &shared.data_dir {
            Some(folder) => Storage::open(Some(folder), GAMES),
            None => (Storage::none(), Shelf::default()),
        };
        storage.notices().into_iter().for_each(console::warn);
        let launch = Launch { shelf, ..start.launch() };
        let mut runner = Runner::new(launch.clone()).map_err(|error| start.launch_failure(&error))?;

        let paths =
            Paths { gif: self.gif.as_deref(), wav: self.wav.as_deref(), record: self.record.as_deref() };
        let capture = Capture::begin(paths, &mut runner.app, storage)?;
        let mut runner = runner.observed_by(capture);
        let played = runner.play(script);
        let failed = match &played {
            Ok(()) => {
                self.play_on(&mut runner);
                None
            }
            // After an unmet condition, the report and the files show what there was instead.
            Err(error) => {
                let unmet = error.unmet.as_deref().ok_or_else(|| start.script_failure(error))?;
                Some(FailedStep { line: error.line, unmet, message: &error.message })
            }
        };

        let Runner { mut app, observer: capture, .. } = runner;
        let report = app.report();
        let written = [self.write_shot(&mut app), self.write_save(&app), capture.finish(&mut app)];
        if written.iter().all(Result::is_ok) {
            warn_of_games_put_away(&launch.shelf, &app);
        }
        console::print_json(&RunReport { report, failed })?;
        written.into_iter().chain([played.map_err(|error| start.script_failure(&error))]).collect()
    }

    fn read_inputs(&self, shared: &Shared) -> Result<(Start, Script), Failure> {
        let (mut start, script) = match &self.script[..] {
            [path] => Start::scripted(path, self.game.as_deref(), shared)?,
            [] => (Start::new(self.game.as_deref(), shared)?, Script::default()),
            _ => {
                return Err(Failure::bad_input(
                    "run takes one --script; join the files to play them in turn",
                ));
            }
        };
        if start.header.game.is_none() {
            return Err(Failure::bad_input("run needs a GAME: `menu`, or an id from `isocade list`"));
        }
        start.resize(self.size);
        // Not the stored language, which would make a script's result depend on who runs it.
        start.header.lang.get_or_insert(Lang::En);
        Ok((start, script))
    }

    fn check_outputs(&self, shared: &Shared) -> Result<(), Failure> {
        let Self { script, shot, gif, wav, save, record, .. } = self;
        outputs::check(
            &[("--script", &script.first().cloned()), ("--load", &shared.load)],
            &[("--shot", shot), ("--gif", gif), ("--wav", wav), ("--save", save), ("--record", record)],
        )
    }

    /// Plays what comes after the script.
    fn play_on(&self, runner: &mut Runner<Capture>) {
        if !self.bot {
            runner.wait(self.ticks.unwrap_or(0));
        } else if runner.app.playing().is_some() {
            runner.play_bot(self.ticks.unwrap_or(BOT_TICKS));
        } else {
            console::warn("--bot has no effect, since no game is in play");
        }
    }

    fn write_shot(&self, app: &mut App) -> Result<(), Failure> {
        self.shot.as_ref().map_or(Ok(()), |path| outputs::write_png(path, app.draw(1.0)))
    }

    fn write_save(&self, app: &App) -> Result<(), Failure> {
        let Some(path) = &self.save else { return Ok(()) };
        let save = app.save().ok_or_else(|| Failure::bad_input("--save needs a game in play, not a menu"))?;
        outputs::write(path, save.as_bytes())
    }
}

fn warn_of_games_put_away(before: &Shelf, app: &App) {
    for game in isocade_shell::with_cup(GAMES)
        .map(|game| game.info)
        .filter(|game| app.shelf().has_put_away_one_of(before, game))
    {
        console::warn(format_args!(
            "this run replaces the game of {} in progress, which is put away; `isocade saves` lists it",
            game.id
        ));
    }
}

fn parse_ticks(text: &str) -> Result<u32, String> {
    let ticks = text.parse().ok().filter(|&ticks| ticks <= MAX_TICKS);
    ticks.ok_or_else(|| format!("use a whole number from 0 to {MAX_TICKS}, which is 24 hours"))
}
