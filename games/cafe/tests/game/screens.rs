//! The sheets and events fit the tightest frames in both languages.

use isocade_shell::testing::checks::assert_tidy;
use serde_json::json;

use crate::*;

fn tight_frames() -> impl Iterator<Item = String> {
    let frames = ["size 480x360", "size 360x480", "size 780x360\ninsets 32 0 0 16\nwait 1"];
    frames.into_iter().flat_map(|frame| ["en", "fr"].map(|lang| format!("lang {lang}\n{frame}")))
}

#[test]
fn every_sheet_is_tidy() {
    for frame in tight_frames() {
        let mut play = GAME.play(&format!("state {}\n{frame}", books(json!({"balance": 150.55}))));
        let big_order = "tap @coffee\n".repeat(25);
        for steps in ["key 1", &big_order, "tap @buy", "tap @upgrades", "tap @fridge", "key 3", DAY] {
            assert_tidy(&mut play.script(steps).runner.app, &format!("{frame}, after {steps}"));
        }
    }
}

#[test]
fn every_event_is_tidy() {
    for event in EVENTS {
        let mut play = play_from(&seed_of(event), json!({"day": 3}));
        let save = play.script("wait 1").save();
        for frame in tight_frames().take(4) {
            assert_tidy(
                &mut GAME.play(&format!("state {save}\n{frame}")).runner.app,
                &format!("{frame}, {event}"),
            );
        }
    }
}
