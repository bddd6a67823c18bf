//! From starting the program to its first frame, against a bare window. Both are seen on the screen.

use std::process::Command;
use std::time::{Duration, Instant};

use isocade_registry::GAMES;
use isocade_shell::script::Header;
use isocade_shell::{App, Launch};

use crate::outcome::Outcome;
use crate::rig::Rig;
use crate::table::{Table, Target};
use crate::timing::{best, median, ms_since};
use crate::xvfb::{Running, Xvfb, wait_for};

const TARGET: Target = Target::AtMost(2.0);
const LAUNCHES_A_ROUND: usize = 7;
const PAUSE: Duration = Duration::from_micros(200);
const PATIENCE: Duration = Duration::from_secs(20);

pub fn measure(rig: &Rig) -> Outcome<String> {
    let xvfb = Xvfb::new(rig.scratch("launch"))?;
    let mut launcher = App::new(Launch::new(GAMES, Header::default()))?;
    let last_card = launcher.targets().into_iter().rfind(|target| target.id.starts_with("game-"));
    let last_cover_row = last_card.ok_or("the launcher has no game")?.rect.middle().y as i32;
    let finished = launcher.draw(1.0);

    let mut ours = Command::new(&rig.program);
    ours.args(["--presenter", "software", "--lang", "en", "--data-dir", "data"]);
    let mut turn = || -> Outcome<[f64; 3]> {
        let (start, bare_window) = start_to_first_frame(&xvfb, &mut rig.bare_window())?;
        let bare_ms = ms_since(start);
        drop(bare_window);
        let (start, _program) = start_to_first_frame(&xvfb, &mut ours)?;
        let first_ms = ms_since(start);
        wait_for("the last cover", PAUSE, PATIENCE, || xvfb.shows_row(finished, last_cover_row))?;
        Ok([bare_ms, first_ms, ms_since(start)])
    };
    let mut rounds = Vec::new();
    for _ in 0..rig.rounds {
        let turns = (0..LAUNCHES_A_ROUND).map(|_| turn()).collect::<Outcome<Vec<_>>>()?;
        rounds.push([0, 1, 2].map(|moment| median(turns.iter().map(|turn| turn[moment]).collect())));
    }
    let [bare_ms, first_ms, finished_ms] = [0, 1, 2].map(|moment| best(rounds.iter().map(|it| it[moment])));

    let mut table = Table::new("Launch", ["Until", "Bare window ms", "Ours ms", "Ratio", "Target"]);
    let ratio = first_ms / bare_ms;
    table.add([
        "The first frame".to_owned(),
        format!("{bare_ms:.1}"),
        format!("{first_ms:.1}"),
        format!("{ratio:.2}x"),
        TARGET.judge(ratio, "x"),
    ]);
    Ok(format!("{table}\n\nThe last cover has faded in {finished_ms:.0} ms after the start."))
}

/// Returns as soon as the frame shows, with the moment at which the program was started.
fn start_to_first_frame(xvfb: &Xvfb, command: &mut Command) -> Outcome<(Instant, Running)> {
    wait_for("the last window to go", PAUSE, PATIENCE, || xvfb.is_blank())?;
    let start = Instant::now();
    let program = xvfb.start(command)?;
    wait_for("a first frame", PAUSE, PATIENCE, || Ok(!xvfb.is_blank()?))?;
    Ok((start, program))
}
