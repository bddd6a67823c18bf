//! Each device, and what the screen keeps to itself.

use isocade_engine::prelude::*;
use isocade_shell::testing::Play;
use isocade_shell::testing::checks::assert_tidy;
use serde_json::json;

use super::{GAME, opened, way};

const NAMES: [&str; 4] = ["up", "down", "left", "right"];

fn open(header: &str) -> Play {
    GAME.play(&format!("{header}\nuntil state.phase \"open\" within 200"))
}

fn pick_of(play: &Play, seat: usize) -> serde_json::Value {
    play.position()["pupils"][seat]["pick"][0].clone()
}

#[test]
fn each_device_picks_each_word() {
    for (way, name) in Direction::ALL.into_iter().zip(NAMES) {
        let (end, tilt) = (ivec2(320, 200) + 40 * way.step(), way.step());
        let steps = [
            format!("key {way:?}"),
            format!("pad {way:?}"),
            format!("stick {} {}\nwait 2", tilt.x, tilt.y),
            format!("tap @word-{name}"),
            format!("drag 320 200 {} {} 4", end.x, end.y),
        ];
        for step in steps {
            let mut play = open("");
            assert_eq!(pick_of(play.script(&step), 0), name, "{step}");
            assert_eq!(play.state()["balls"][0], 1, "{step} also threw");
        }
    }
}

#[test]
fn the_button_or_a_tap_away_from_the_words_throws() {
    for step in ["key Space", "pad South", "touch 1 down 20 300\nwait 1\ntouch 1 up 20 300\nwait 1"] {
        assert_eq!(open("").script(step).state()["balls"][0], 0, "{step}");
    }
    assert_eq!(open("").double_tap("word-up").state()["balls"][0], 1);
}

#[test]
fn two_people_share_a_keyboard() {
    let mut play = open("set players=2");
    play.script("key A\nkey Down\nkey Enter");
    assert_eq!([pick_of(&play, 0), pick_of(&play, 1)], ["left", "down"]);
    assert_eq!(play.state()["balls"], json!([1, 0, 1, 1]));
}

#[test]
fn nothing_seen_or_heard_before_the_marking_tells_one_pick_from_another() {
    let reports = [0, 1, 2, 3].map(|slip| {
        let mut play = open("set players=4");
        play.script(&format!("pad {:?}", way(&opened(), slip)));
        [1, 10, 300].map(|ticks| {
            let report =
                play.script(&format!("wait {ticks}\nexpect state.has_picked contains true")).report();
            json!(report)
        })
    });
    assert!(reports.iter().all(|it| *it == reports[0]));
}

#[test]
fn a_whole_round_is_tidy_in_the_smallest_frames() {
    for header in ["size 480x360\nlang fr", "size 360x480\nlang en"] {
        let mut play = GAME.play(header);
        while play.status() == "playing" {
            assert_tidy(&mut play.bot(45).runner.app, header);
        }
    }
}
