//! Undoing New Letter.

use crate::GAME;

#[test]
fn each_device_gets_back_the_sheet_with_its_clock_run_on_even_after_a_load() {
    for undo in ["tap @take-back", "key Backspace", "pad Select"] {
        let mut play = GAME.play("type abc");
        let letter = play.state()["letter"].as_str().unwrap().to_owned();
        play.script("tap @new-letter\nwait 180").assert_says(&format!("Back to letter {letter}"));
        play.script(undo).script(&format!("expect state.letter \"{letter}\"\nexpect state.time_left 117"));
        assert!(!play.script("expect state.answers.country \"abc\"").has_target("take-back"), "{undo}");
    }
    let save = GAME.play("type abc\ntap @new-letter").save();
    GAME.play(&format!("state {save}\ntap @take-back\nexpect state.answers.country \"abc\""));
}

#[test]
fn it_is_offered_briefly_and_only_for_a_sheet_that_was_written_on() {
    for (steps, is_offered) in [
        ("tap @new-letter", false),
        ("type abc\ntap @new-letter\ntap @new-letter\nwait 400", true),
        ("type abc\ntap @new-letter\nwait 480", false),
        ("type abc\ntap @new-letter\ntap @submit", false),
        ("set seconds=2\ntype abc\nwait 60\ntap @new-letter\nwait 70", false),
    ] {
        assert_eq!(GAME.play(steps).has_target("take-back"), is_offered, "{steps}");
    }
}

#[test]
fn erasing_a_new_answer_does_not_take_the_letter_back() {
    let mut play = GAME.play("type abc\ntap @new-letter\ntype xy\nkey Backspace down\nwait 90");
    assert!(play.script("expect state.answers.country \"\"").has_target("take-back"));
}
