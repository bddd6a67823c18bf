//! Every screen of every game, in every language and frame.

use std::collections::BTreeSet;

use isocade::GAMES;
use isocade_engine::{Lang, seconds};
use isocade_shell::run::BOT_TICKS;
use isocade_shell::testing::checks::assert_tidy;
use isocade_shell::testing::{Harness, rounds};

use crate::double_taps;
use crate::tour::{Grounds, Route, Tour, family};

/// The pad gives up after this many tries in one game and frame.
const PAD_TRIES: u32 = 3000;
/// Every game has at least these, so that a tour which finds fewer has lost its way.
const SHELL_SCREENS: usize = 12;
/// How often the bot's game is looked at for new targets.
const LOOK_TICKS: u32 = seconds(1.0);
/// Both ways up, at their most cramped.
const TOURED_FRAMES: [&str; 2] = ["480x360", "360x480"];

/// The launcher, and saves from the bot's game: under way, wherever a new kind of target appears, and over.
/// The first to show a screen is the one that is explored, and a game under way has most to undo or lose.
fn starts(game: &Harness) -> Vec<String> {
    let mut saves = [8.0, 25.0].map(|time| game.play("").bot(seconds(time)).save()).to_vec();
    let (mut play, mut seen) = (game.play(""), BTreeSet::new());
    for _ in 0..BOT_TICKS / LOOK_TICKS {
        let known = seen.len();
        seen.extend(play.runner.app.targets().iter().map(|target| family(&target.id).to_owned()));
        saves.extend((seen.len() > known).then(|| play.save()));
        if !play.bot(LOOK_TICKS).runner.app.is_undecided() {
            break;
        }
    }
    // Not sooner: just after Snake's crash, the pad's Start restarts and so cannot pause.
    saves.extend([play.script("wait 120").save(), play.script("wait 280").save()]);
    // As a person's, since a bot's game leads to other screens.
    let states = saves
        .iter()
        .map(|save| format!("rewind on\nstate {}", save.replace(r#""bot":true"#, r#""bot":false"#)));
    ["game menu".to_owned()].into_iter().chain(states).collect()
}

/// What keeps touch or the pad from going everywhere and back.
fn obstacles(touch: &Tour, pad: &Tour) -> Vec<String> {
    let missed = touch.routes.iter().filter(|(screen, _)| !pad.routes.contains_key(screen));
    let mut found: Vec<_> =
        missed.map(|(it, route)| format!("the pad cannot reach {it:?}, {route}")).collect();
    for (device, tour) in [("touch", touch), ("the pad", pad)] {
        found.extend(tour.dead_ends().map(|it| format!("{device} cannot leave {it:?}, {}", tour.routes[it])));
    }
    found
}

/// The screen is reached as it was found, then stretched: by 8 pixels at a time under `scripts/soak`.
fn assert_always_tidy(grounds: &Grounds, route: &Route) {
    for lang in Lang::ALL {
        let mut play = grounds.follow(route, lang);
        for long_side in (480..=800).step_by(rounds(320, 8) as usize) {
            let frame = grounds.frame.replace("480", &long_side.to_string());
            let context = format!("{} at {frame} in {lang:?}, {route}", grounds.game.info().id);
            assert_tidy(&mut play.script(&format!("size {frame}\nwait 1")).runner.app, &context);
        }
    }
}

fn check(game: Harness) {
    let starts = &starts(&game);
    for frame in TOURED_FRAMES {
        let grounds = Grounds { game, frame, starts };
        let entrances = grounds.entrances();
        let touch = Tour::new(&entrances).by_touch();
        let pad = Tour::new(&entrances).by_pad(&touch, PAD_TRIES);
        let mut obstacles = obstacles(&touch, &pad);
        obstacles.extend(touch.routes.values().flat_map(|route| double_taps::faults(game.info().id, route)));
        assert!(obstacles.is_empty(), "{} at {frame}:\n{}", game.info().edition_id(), obstacles.join("\n"));
        assert!(touch.routes.len() >= SHELL_SCREENS, "{} screens were found", touch.routes.len());
        for route in entrances.into_iter().chain(touch.routes.into_values()).chain(pad.routes.into_values()) {
            assert_always_tidy(&grounds, &route);
        }
    }
}

#[test]
fn every_screen_is_tidy_safe_from_double_taps_and_reached_and_left_by_touch_alone_and_by_pad_alone() {
    // A thread each, so that one run reports on every game.
    std::thread::scope(|threads| {
        for game in GAMES.chunks(1) {
            for edition in game[0].editions() {
                threads.spawn(|| check(Harness::new(game).of_edition(edition.info)));
            }
        }
    });
}
