//! A second tap never acts on what the first one uncovered.

use crate::{FAULTY_B, GAME, STAMPING, fill, stamped};

#[test]
fn keys_stay_fast_but_next_does_not_go_on_to_hand_in_the_sheet() {
    let mut play = GAME.play("tap @field-country");
    play.script("wait 30").double_tap("key-o").script("expect state.answers.country \"oo\"");
    play.script("wait 30").double_tap("key-next").script("expect state.field \"name\"");
    play.script("tap @field-job\nwait 30").double_tap("key-next");
    play.script("expect state.field \"produce\"\nexpect state.phase \"writing\"");
}

#[test]
fn continue_does_not_hand_in_the_next_round() {
    let mut play = GAME.play(&format!("set rounds=5\ntap @submit\n{STAMPING}\nwait 30"));
    play.double_tap("continue").script("expect state.round 2\nexpect state.phase \"writing\"");
}

#[test]
fn hurrying_the_stamps_neither_vouches_nor_moves_on() {
    let handed_in = || GAME.play(&format!("lang fr\nset letter=B\nset rounds=5\n{}wait 30", fill(FAULTY_B)));
    for target in handed_in().script(STAMPING).runner.app.targets().iter().filter(|it| it.id != *"pause") {
        let (mut play, at) = (handed_in(), target.rect.center());
        play.script(&format!("tap {0} {1}\nwait 7\ntap {0} {1}", at.x, at.y));
        assert!(play.has_target("vouch-animal"), "at @{}", target.id);
    }
}

#[test]
fn back_does_not_go_on_to_the_next_round_nor_is_a_removed_word_put_back() {
    let mut play = stamped("lang fr\nset letter=B\nset rounds=5", FAULTY_B);
    play.script("tap @vouch-animal\ntap @my-words\nwait 30").double_tap("word-1");
    play.script("expect state.my_words []");
    play.script("wait 30").double_tap("back").script("expect state.round 1");
}

#[test]
fn the_next_turn_cannot_be_started_by_fingers_that_ran_out_of_time() {
    let mut play =
        GAME.play("set players=2\nset seconds=1\ntap @ready\nwait 90\nexpect state.phase \"handover\"");
    assert!(!play.has_target("ready") && play.script("wait 20").has_target("ready"));
}
