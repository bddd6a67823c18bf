//! The review after a match, and retrying from its worst move.

use isocade_shell::testing::Play;
use isocade_shell::testing::checks::assert_tidy;
use serde_json::json;

use crate::{GAME, position};

/// Red's first move is safe, and its second throws its only blob to blue.
fn blundered(header: &str) -> Play {
    let moves = ["a1a3", "f6f5", "a3c3", "f5d4"];
    GAME.play_from(position("5o/6/6/6/6/x5 x 0 1", &moves), &format!("set level=easy\n{header}\nwait 200"))
}

#[test]
fn it_opens_at_the_worst_move_and_steps_through_the_others() {
    let mut play = blundered("");
    play.script("expect status \"lost\"\ntap @review\nwait 20").assert_says("Move 2 cost the most");
    play.script("pad L\nwait 2").assert_says("Move 1").script("expect state.fen \"5o/6/6/6/6/x5 x 0 1\"");
    play.script("pad L\npad R\npad R\nexpect state.last_move \"f6f5\"");
    play.script("key Left").assert_says("Move 1").script("key Right").assert_says("Move 2 cost the most");
    play.script("tap 100 50\nwait 2").assert_says("Move 1");
    play.reopened().script("wait 20\nkey Escape\nwait 5\nexpect status \"lost\"\ntap @review");
}

#[test]
fn a_retry_earns_nothing_and_loses_nothing() {
    let mut play = GAME.play_from(position("6/6/6/6/6/x1o3 x 0 1", &[]), "tap @a1\ntap @b1\nwait 200");
    let earned = play.stored("blobs-records");
    assert_eq!(earned["scores"].as_array().map(Vec::len), Some(1), "{earned}");
    play.script("tap @review\nwait 30\ntap @result\nwait 30\nexpect status \"won\"");
    assert!(play.has_target("initials"));
    assert_eq!(play.stored("blobs-records"), earned);

    let mut play = blundered("");
    play.script("tap @review\nwait 30\nkey Enter\nexpect status \"playing\"").bot_to_end();
    play.script("expect status \"won\"\nwait 200").assert_shows("practice");
    let records = play.stored("blobs-records");
    assert_eq!((&records["scores"], &records["medals"]), (&json!([]), &json!([false, false, false])));
    assert_eq!(play.reopened().position()["is_practice"], true);
}

#[test]
fn it_is_tidy_on_every_frame() {
    for size in ["640x360", "480x360", "360x480", "360x780"] {
        for lang in ["en", "fr"] {
            let mut play = blundered(&format!("size {size}\nlang {lang}"));
            assert_tidy(&mut play.script("tap @review\nwait 20").runner.app, size);
        }
    }
}

#[test]
fn a_review_of_another_match_is_refused() {
    let cases = [
        ("/reviewed/moves", json!(["a1a3", "f6f5"]), "is not over"),
        ("/match/moves", json!(["a1a2", "f6f5"]), "not at a person's move"),
        ("/match/moves", json!(["a1a3"]), "not at a person's move"),
    ];
    GAME.assert_refuses_damage(&blundered("").script("tap @review\nwait 20").save(), &cases);
}
