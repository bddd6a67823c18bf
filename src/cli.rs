//! The command line, which `docs/cli.md` describes. Each command is one file, with its flags.

mod bench;
mod console;
mod daily;
mod doctor;
mod failure;
mod kiosk;
mod list;
mod outputs;
mod play;
mod replay;
mod run;
mod saves;
mod shared;
mod soundtrack;
mod start;
mod stream;
mod test;
mod transfer;
mod uai;
mod window;
mod words;

use std::process::ExitCode;

use clap::{Args, CommandFactory, FromArgMatches, Parser, Subcommand};

use self::failure::Failure;
use self::shared::Shared;

/// Retro games drawn on the CPU, with chiptune sound, in French and English.
#[derive(Debug, Parser)]
#[command(name = "isocade", version, args_override_self = true)]
#[command(after_help = "With no command, isocade opens the launcher.")]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Debug, Subcommand)]
enum Command {
    /// Open one game
    Play(play::Play),
    /// Show a script in the window
    Replay(replay::Replay),
    /// Open a locked, full-screen launcher with attract mode
    Kiosk(kiosk::Kiosk),
    /// List the games and their options
    List(list::List),
    /// List the stored games: those in progress, and those put away
    Saves(saves::Saves),
    /// Print the day's three challenges
    Daily(daily::Daily),
    /// Write all of a player's data as one file
    Export(transfer::Export),
    /// Merge such a file into the stored data
    Import(transfer::Import),
    /// Play with no window or audio device, as fast as possible, and print a JSON report
    Run(run::Run),
    /// Run scripts as tests, comparing their frames and sound with references
    Test(test::Test),
    /// Time the reference scenes or the games, on one thread
    Bench(bench::Bench),
    /// Offer the Blob Wars engine over the Universal Ataxx Interface
    Uai,
    /// Judge Petit Bac answers: read lines of CATEGORY<tab>ANSWER, and print yes or no for each
    Words,
    /// Report on the display, sound, pads and data folder, with a fix for each problem
    Doctor,
}

/// Does what the program's arguments ask, and gives its exit status.
pub fn main() -> ExitCode {
    let outcome = match parse() {
        Ok((command, shared)) => execute(command, &shared),
        Err(error) if error.use_stderr() => Err(error.into()),
        Err(help) => console::print(help.to_string().trim_end()),
    };
    outcome.map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}

/// Every command and flag. The manual and the shell completions are written from this too.
pub fn definition() -> clap::Command {
    Shared::augment_args(Arguments::command()).mut_subcommands(Shared::augment_args)
}

/// The shared flags are declared on both sides of the command and merged here. As clap's global flags,
/// a `--set` after the command would silently discard one before it.
fn parse() -> Result<(Option<Command>, Shared), clap::Error> {
    let matches = definition().try_get_matches()?;
    let mut shared = Shared::from_arg_matches(&matches)?;
    if let Some((_, later)) = matches.subcommand() {
        shared = shared.followed_by(Shared::from_arg_matches(later)?);
    }
    Ok((Arguments::from_arg_matches(&matches)?.command, shared))
}

fn execute(command: Option<Command>, shared: &Shared) -> Result<(), Failure> {
    if let Some(value) = std::env::var_os("ISOCADE_SIMD").filter(|value| value != "off" && !value.is_empty())
    {
        console::warn(format_args!("ISOCADE_SIMD={value:?} has no effect; its only value is \"off\""));
    }
    match command {
        None => play::Play::launcher().execute(shared),
        Some(Command::Play(play)) => play.execute(shared),
        Some(Command::Replay(replay)) => replay.execute(shared),
        Some(Command::List(list)) => list.execute(shared),
        Some(Command::Saves(saves)) => saves.execute(shared),
        Some(Command::Daily(daily)) => daily.execute(shared),
        Some(Command::Export(export)) => export.execute(shared),
        Some(Command::Import(import)) => import.execute(shared),
        Some(Command::Run(run)) => run.execute(shared),
        Some(Command::Test(test)) => test.execute(shared),
        Some(Command::Bench(bench)) => bench.execute(shared),
        Some(Command::Kiosk(kiosk)) => kiosk.execute(shared),
        Some(Command::Doctor) => doctor::execute(shared),
        Some(Command::Uai) => uai::execute(),
        Some(Command::Words) => words::execute(shared),
    }
}
