//! `isocade test` on suites of two sizes, and one of its shots against one of Playwright's.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use isocade_registry::GAMES;

use crate::outcome::Outcome;
use crate::rig::{Rig, megabytes, output};
use crate::table::{Table, Target};
use crate::timing::{best, ms_since};

const SCRIPTS_A_GAME: usize = 10;
const SHOTS_A_SCRIPT: usize = 10;
const COPIES: usize = 10;
const LAUNCHER_SHOTS: usize = 200;
const PAUSE: Duration = Duration::from_millis(5);

pub fn measure(rig: &Rig) -> Outcome<String> {
    let root = rig.scratch("test");
    fs::remove_dir_all(&root).ok();
    let (small, large, launcher) = (root.join("small"), root.join("large"), root.join("launcher"));
    // Each game keeps its art once it has run. Taking turns, the dearest runs with all of it loaded in both suites.
    let games = (0..SCRIPTS_A_GAME).flat_map(|seed| GAMES.iter().map(move |game| (game.info.id, seed)));
    approve(
        rig,
        &small,
        games.map(|(id, seed)| script(&format!("game {id}\nseed {seed}"), "bot 30", SHOTS_A_SCRIPT)),
    )?;
    approve(rig, &launcher, [script("game menu", "wait 1", LAUNCHER_SHOTS)])?;
    for copy in 0..COPIES {
        let folder = large.join(copy.to_string());
        fs::create_dir_all(&folder)?;
        for file in fs::read_dir(&small)? {
            let file = file?;
            fs::hard_link(file.path(), folder.join(file.file_name()))?;
        }
    }

    let mut rounds = Vec::new();
    for _ in 0..rig.rounds {
        let [small, large, launcher] = [&small, &large, &launcher].map(|suite| check(rig, suite));
        rounds.push([small?, large?, launcher?]);
    }
    let [small, large, launcher] =
        [0, 1, 2].map(|suite| [0, 1].map(|it| best(rounds.iter().map(|all| all[suite][it]))));
    let ([small_ms, small_mb], [large_ms, large_mb]) = (small, large);
    let shot_ms = launcher[0] / LAUNCHER_SHOTS as f64;
    let peer_ms = playwright_ms()?;

    let shots = GAMES.len() * SCRIPTS_A_GAME * SHOTS_A_SCRIPT;
    let mut table = Table::new("Golden tests", ["Work", "Cost", "Against", "Ratio", "Target"]);
    let seconds = |ms: f64| format!("{:.2} s", ms / 1e3);
    let none = String::new;
    table.add([
        format!("{shots} shots"),
        seconds(small_ms),
        none(),
        none(),
        Target::AtMost(10.0).judge(small_ms / 1e3, " s"),
    ]);
    for (work, cost, against, ratio, target) in [
        (
            "Ten times as many",
            seconds(large_ms),
            seconds(small_ms),
            large_ms / small_ms,
            Target::AtMost(11.0),
        ),
        (
            "Their peak memory",
            format!("{large_mb:.1} MB"),
            format!("{small_mb:.1} MB"),
            large_mb / small_mb,
            Target::AtMost(1.1),
        ),
        (
            "Playwright's comparison, against a shot",
            format!("{peer_ms:.1} ms"),
            format!("{shot_ms:.2} ms"),
            peer_ms / shot_ms,
            Target::AtLeast(20.0),
        ),
    ] {
        table.add([work.to_owned(), cost, against, format!("{ratio:.2}x"), target.judge(ratio, "x")]);
    }
    Ok(table.to_string())
}

fn script(header: &str, between: &str, shots: usize) -> String {
    (0..shots).fold(format!("{header}\n"), |script, shot| script + &format!("{between}\nshot {shot}\n"))
}

/// Writes `scripts` and their references.
fn approve(rig: &Rig, suite: &Path, scripts: impl IntoIterator<Item = String>) -> Outcome<()> {
    fs::create_dir_all(suite)?;
    for (number, script) in scripts.into_iter().enumerate() {
        fs::write(suite.join(format!("{number}.txt")), script)?;
    }
    output(Command::new(&rig.program).args(["test", "--update"]).arg(suite)).map(drop)
}

/// The milliseconds and peak megabytes of checking `suite`. On one core, the time is no less than the CPU's.
fn check(rig: &Rig, suite: &Path) -> Outcome<[f64; 2]> {
    let (start, mut peak) = (Instant::now(), 0.0);
    let mut program = rig.pinned(&rig.program).arg("test").arg(suite).stdout(Stdio::null()).spawn()?;
    loop {
        peak = megabytes(program.id(), "VmHWM").unwrap_or(peak);
        match program.try_wait()? {
            Some(status) if status.success() => return Ok([ms_since(start), peak]),
            Some(status) => return Err(format!("the suite {} ended with {status}", suite.display()).into()),
            None => thread::sleep(PAUSE),
        }
    }
}

fn playwright_ms() -> Outcome<f64> {
    let printed = String::from_utf8(output(Command::new("scripts/web-test").arg("--screenshot"))?)?;
    Ok(printed
        .lines()
        .find_map(|line| line.strip_suffix(" ms"))
        .ok_or("Playwright printed no time")?
        .parse()?)
}
