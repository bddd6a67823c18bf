//! The questions that end a level, and the presses that must not answer them.

use isocade_engine::glam::Vec2;

use crate::{GAME, at_the_exit, header, play};

#[test]
fn restart_asks_once_caught_and_is_told_apart_from_a_retry() {
    for steps in ["wait 10\nkey R", "wait 10\ntap @restart", "wait 200\nkey R", "wait 200\ntap @restart"] {
        play(".E")
            .script("key D")
            .script(steps)
            .assert_says("Restart?")
            .script("expect state.phase \"caught\"");
    }
    play(".E").script("key D\nwait 200").assert_says("Try again").script("key Y\nexpect state.retries 1");
}

#[test]
fn restart_asks_after_a_win_only_until_the_result_is_up() {
    GAME.play(&at_the_exit("", 3)).script("key D\nwait 10\nkey R").assert_says("Restart?");
    GAME.play(&at_the_exit("", 3)).script("key D\nwait 200\nkey R\nexpect state.level 1");
}

#[test]
fn only_those_who_can_type_are_offered_letters() {
    for (step, keys) in [("key D", " (y/n)"), ("tap @right", ""), ("pad Right", "")] {
        let mut cleared = GAME.play(&at_the_exit("", 1));
        cleared.script(step).script("wait 20").assert_says(&format!("Level Complete! Next?{keys}"));
        let mut caught = play(".E");
        caught.script(step);
        for wait in ["wait 20", "wait 200"] {
            caught.script(wait).assert_says(&format!("Game Over! Retry?{keys}"));
        }
    }
}

#[test]
fn a_tap_that_was_meant_for_the_board_answers_no_question() {
    for (start, wait, answers) in
        [(at_the_exit("", 1), 0, ["next", "leave"]), (header("", ".E"), 86, ["retry", "quit"])]
    {
        for id in answers {
            let Vec2 { x, y } = GAME.play(&start).script("key D\nwait 200").middle_of(id);
            // The question comes up between the two taps.
            let steps = match wait {
                0 => format!("tap {x} {y}\nkey D\nwait 5\ntap {x} {y}"),
                _ => format!("key D\nwait {}\ntap {x} {y}\nwait 7\ntap {x} {y}\nwait 30", wait - 2),
            };
            let mut play = GAME.play(&start);
            let state = play.script(&steps).state();
            let is_unanswered = state["level"] == 1 && state["retries"] == 0 && state["phase"] != "exploring";
            assert!(is_unanswered, "{id}: {state}");
            assert_ne!(play.script(&format!("wait 30\ntap {x} {y}\nwait 2")).state(), state, "{id}");
        }
    }
}

#[test]
fn a_double_tap_on_next_takes_no_step_on_the_new_level() {
    let mut play = GAME.play(&at_the_exit("", 1));
    play.script("key D\nwait 30").double_tap("next").script("expect state.level 2\nexpect state.turns 101");
}

#[test]
fn quick_taps_on_the_board_and_on_wait_each_take_a_turn() {
    let mut play = play("");
    for turn in 1..=4 {
        let Vec2 { x, y } = play.middle_of(if turn % 2 == 1 { "right" } else { "left" });
        // Both taps fall near the edge that the two cells share.
        let x = if turn % 2 == 1 { x - 8.0 } else { x + 8.0 };
        play.script(&format!("tap {x} {y}\nwait 3\nexpect state.turns {turn}"));
    }
    play.double_tap("wait").script("expect state.turns 6");
}
