//! Rewinding, and watching the end again.

use isocade::GAMES;
use isocade_engine::input::{Event, Key, Phase};
use isocade_engine::prelude::*;
use isocade_shell::store::Slot;
use isocade_shell::testing::checks::assert_tidy;
use isocade_shell::testing::{Disk, Harness, Play};

use crate::ALL;

const HOLD: &str = "key Escape down\nwait 45";

fn real_time_modes() -> impl Iterator<Item = Harness> {
    let editions =
        GAMES.chunks(1).flat_map(|game| game[0].editions().map(|it| Harness::new(game).of_edition(it.info)));
    editions.filter(|mode| mode.info().real_time)
}

/// A press of two ticks in every twelve, so that nothing is held when a snapshot is taken.
fn press(tick: u32) -> Vec<Event> {
    let (mut random, down) = (Random::new((tick / 12).into(), "presses"), tick % 12 == 1);
    let key = *random.pick(&[Key::Up, Key::Right, Key::Down, Key::Left, Key::Space]).unwrap();
    let position = vec2(random.between(120.0, 520.0), random.between(90.0, 250.0));
    match tick % 12 {
        1 | 3 if random.chance(0.7) => vec![Event::Key { key, down }],
        1 | 3 => {
            vec![Event::Touch { finger: 0, phase: if down { Phase::Down } else { Phase::Up }, position }]
        }
        _ => Vec::new(),
    }
}

/// Plays `ticks`, and returns a hash of every twentieth frame from the 24th on, once the device has shown itself.
fn frames(play: &mut Play, ticks: std::ops::Range<u32>) -> Vec<u64> {
    let start = ticks.start;
    let frame = |tick: u32| {
        play.runner.app.tick(&press(tick));
        (tick >= start + 24 && tick.is_multiple_of(20)).then(|| play.runner.app.draw(1.0).hash())
    };
    ticks.filter_map(frame).collect()
}

#[test]
fn rewinding_and_repeating_the_inputs_gives_the_frames_of_an_unbroken_run() {
    for mode in real_time_modes() {
        let id = mode.info().edition_id();
        let mut play = mode.play("seed 5");
        // Past any map or contract. The tape starts with the play that is loaded.
        let save = play.bot(150).save().replace(r#""bot":true"#, r#""bot":false"#);
        let mut unbroken =
            mode.play(&format!("rewind on\nstate {save}\nfocus on\npad West up\nstick 0 0\nwait 6"));
        frames(&mut unbroken, 0..24);
        let (mut rewound, at_the_mark) = (unbroken.clone(), unbroken.position());
        let expected = frames(&mut unbroken, 24..324);

        frames(&mut rewound, 24..84);
        assert_ne!(rewound.position(), at_the_mark, "{id} stood still");
        rewound.script(&format!("{HOLD}\nwait 29\nkey Escape up\nwait 1"));
        assert_eq!(rewound.position(), at_the_mark, "{id}");
        assert_eq!(frames(&mut rewound, 24..324), expected, "{id}");
    }
    assert_eq!(real_time_modes().count(), 17);
}

#[test]
fn each_device_rewinds_ten_seconds_at_most_and_a_slow_tap_only_pauses() {
    let holds = [
        ("key Escape down", "key Escape up"),
        ("pad Start down", "pad Start up"),
        ("touch 0 down 614 26", "touch 0 up 614 26"),
        ("mouse move 614 26\nmouse left down", "mouse left up"),
    ];
    let steps_after =
        |ticks| ALL.play(&format!("game snake\nset arena=wrap\nwait {ticks}")).position()["steps"].take();
    for (down, up) in holds {
        let mut play = ALL.play("game snake\nrewind on\nset arena=wrap\nwait 1200");
        play.script(&format!("{down}\nwait 40\n{up}\nwait 1\nexpect status \"paused\"\ntap @resume"));
        assert!(!play.save().contains("rewound"), "{down}");
        play.script(&format!("{down}\nwait 900\n{up}\nwait 1\nexpect status \"playing\""));
        let steps = play.position()["steps"].as_u64();
        assert!(
            (steps_after(590).as_u64()..=steps_after(700).as_u64()).contains(&steps),
            "{down}: {steps:?}"
        );
        assert!(play.save().contains(r#""rewound":true"#));
    }
}

#[test]
fn a_loss_can_be_rewound_and_its_unaided_score_stays() {
    let mut runner = Disk::default()
        .boot(&ALL, "game santa\nrewind on\nseed 2\ntap @play\nuntil status \"lost\" within 9000\nwait 400");
    let unaided = runner.app.report().score;
    runner.script("tap @rewind\nuntil status \"playing\" within 300\nwait 200\nuntil status \"lost\" within 9000\nwait 400");
    let records: serde_json::Value =
        serde_json::from_str(runner.close().text(Slot::Records("santa"))).unwrap();
    let lines = Vec::from_iter(
        records["scores"].as_array().unwrap().iter().map(|it| (it["points"].as_u64(), it["rewound"] == true)),
    );
    assert_eq!(lines, [(Some(unaided.into()), false), (Some(unaided.into()), true)]);
}

#[test]
fn nobody_rewinds_a_rival_a_daily_or_a_kiosk() {
    let starts = [
        "game snake\nset mode=brawl\nset players=2",
        "game party",
        "game santa\nkiosk on",
        "game menu\ntap @dailies\ntap @challenge-1",
    ];
    for start in starts {
        let mut play = ALL.play(&format!("rewind on\n{start}\nwait 100\nkey Escape down\nwait 1"));
        let paused = play.position();
        assert_eq!(play.script("wait 120\nexpect status \"paused\"").position(), paused, "{start}");
    }
}

#[test]
fn the_end_is_shown_again_and_changes_nothing() {
    let mut play = ALL.play("game santa\nseed 2\nuntil status \"lost\" within 9000\nwait 400\ntap @share");
    assert_tidy(&mut play.runner.app, "sharing");
    let (position, falls) = (play.position(), play.report().sounds["fall"]);
    play.script("tap @watch\nwait 30").assert_says("Replay");
    assert_eq!((play.position(), play.status()), (position.clone(), "lost"));
    play.script("wait 420").assert_says("Watch the end");
    assert_eq!((play.position(), play.report().sounds["fall"]), (position, falls + 1));
}
