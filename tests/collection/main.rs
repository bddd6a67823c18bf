//! What holds for the games together.

#![cfg(feature = "all-games")]

mod access;
mod challenges;
mod dailies;
mod double_taps;
mod journeys;
mod party;
mod players;
mod rewind;
mod screens;
mod tour;
mod trophies;

mod kiosk;

use isocade::GAMES;
use isocade_engine::input::{Device, Direction};
use isocade_engine::{Lang, Orientation, Random, seconds};
use isocade_shell::run::Runner;
use isocade_shell::script::{Header, Script};
use isocade_shell::testing::checks::assert_tidy;
use isocade_shell::testing::monkey::Monkey;
use isocade_shell::testing::{Harness, rounds};
use isocade_shell::{Entry, Kiosk, Launch};

const ALL: Harness = Harness::new(GAMES);

#[test]
fn the_launcher_is_tidy_with_a_game_to_continue() {
    let left = format!("tap @game-{}\ntap @play\ntap @pause\ntap @quit\nwait 10", GAMES[0].info.id);
    for size in ["480x360", "640x360", "800x360", "360x480", "360x640", "360x800"] {
        for (lang, device) in Lang::ALL.into_iter().zip([Device::Touch, Device::Pad]) {
            let header = format!("game menu\nsize {size}\nlang {}\ndevice {}", lang.code(), device.name());
            let mut play = ALL.play(&format!("{header}\n{left}"));
            for _ in 0..GAMES.len() + 3 {
                assert_tidy(&mut play.script("key Tab").runner.app, &header);
            }
        }
    }
}

#[test]
fn the_pad_reaches_everything_in_the_launcher() {
    for size in ["480x360", "640x360", "360x780"] {
        let (mut play, mut random) = (ALL.play(&format!("game menu\nsize {size}")), Random::new(0, "walk"));
        let mut unseen: Vec<String> =
            play.runner.app.targets().iter().map(|target| target.id.to_string()).collect();
        for _ in 0..600 {
            let direction = random.pick(&Direction::ALL).unwrap();
            let focus = play.script(&format!("pad {}", direction.button().name())).state()["focus"].clone();
            unseen.retain(|id| focus != **id);
        }
        assert!(unseen.is_empty(), "at {size}: {unseen:?}");
    }
}

#[test]
fn right_keeps_to_its_row_whatever_the_number_of_games() {
    for count in 3..=GAMES.len() {
        let mut play = Harness::new(&GAMES[..count]).play("game menu\nkiosk on");
        let cards = play.runner.app.targets();
        for card in cards.iter().filter(|card| card.rect.y == cards[0].rect.y).skip(1) {
            assert_eq!(play.script("pad Right").state()["focus"], *card.id, "with {count} games");
        }
    }
}

#[test]
fn a_landscape_game_held_upright_asks_for_a_turn_of_the_phone() {
    let asks = |script: &str| ALL.play(script).report().text.contains(&"Turn your phone".to_owned());
    for game in GAMES.iter().map(|game| game.info) {
        let held = format!("game {}\ndevice touch\nsize 360x780", game.id);
        assert_eq!(asks(&held), game.orientation == Orientation::Landscape, "{}", game.id);
        assert!(
            !asks(&format!("{held}\nwait 240")) && !asks(&format!("{held}\nwait 1\nsize 780x360\nwait 1"))
        );
    }
}

#[test]
fn a_damaged_script_is_refused_or_runs() {
    let mut refused = 0;
    for round in 0..rounds(200, 10_000) {
        let (game, mut random) =
            (GAMES[round as usize % GAMES.len()].info.id, Random::new(round.into(), "damage"));
        let runner = ALL.play(&format!("game {game}")).runner;
        let (recorder, mut monkey) = (runner.app.begin_recording(), Monkey::new(round.into()));
        let mut runner = runner.observed_by(recorder);
        for _ in 0..30 {
            monkey.events(&runner.app).into_iter().for_each(|event| runner.send(event));
            runner.tick();
        }
        let mut text = runner.observer.script().into_bytes();
        for _ in 0..=random.below(3) {
            let at = random.below(text.len() as u32) as usize;
            text[at] = *random.pick(b"0123456789 \n-.e@\"x\xff").unwrap();
        }
        let ran = String::from_utf8_lossy(&text).parse::<Script>().ok().and_then(|script| {
            Runner::new(Launch::new(GAMES, script.header.clone())).ok()?.play(script).ok()
        });
        refused += u32::from(ran.is_none());
    }
    assert!((1..rounds(200, 10_000)).contains(&refused), "{refused} were refused");
}

/// A round is every game's demo and score table. `scripts/soak` runs 24 hours of them.
#[test]
fn an_unattended_kiosk_does_not_grow() {
    let kiosk = Some(Kiosk::parse(br#"{"idle_seconds": 5}"#, GAMES).unwrap());
    let launch = Launch { entry: Entry::TitleCard, kiosk, ..Launch::new(GAMES, Header::default()) };
    let mut runner = Runner::new(launch).unwrap();
    // Each stretch ends on a score table, when no game holds any memory.
    let mut held_after = |ticks: u32| {
        let mut tick = 0;
        let stretch = || {
            while tick < ticks || runner.app.playing().is_some() {
                runner.tick();
                tick += 1;
                if tick % seconds(10.0) == 0 {
                    runner.app.draw(1.0);
                }
            }
            runner.app.draw(1.0);
        };
        allocation_counter::measure(stretch).bytes_current
    };
    // Petit Bac indexes each letter's words once, when it first comes up.
    for letter in 'A'..='Z' {
        ALL.play(&format!("game bac\nset letter={letter}")).bot_to_end().script("wait 300").report();
    }
    let round = GAMES.len() as u32 * seconds(38.0);
    held_after(2 * round);
    // A picture that is decoded on first use grows one stretch. A leak would grow them all.
    let growth = [(); 8].map(|()| held_after(rounds(round, 3 * 3600 * seconds(1.0))));
    println!("growth in bytes: {growth:?}");
    let flat_stretches = growth.iter().filter(|&&bytes| bytes < 1024).count();
    assert!(flat_stretches >= growth.len() / 2, "it grew by {growth:?} bytes");
}
