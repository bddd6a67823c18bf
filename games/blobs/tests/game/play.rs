//! Whole moves and whole games: turns, the computer, endings, help and rewards.

use isocade_shell::testing::checks::assert_tidy;

use crate::{BIG_CATCH, BLUE_WILL_PASS, GAME, RED_LOSES, RED_WINS, play_from};

#[test]
fn options_choose_the_board() {
    let fen = |header| GAME.play(header).state()["fen"].clone();
    assert_eq!(fen(""), "x6o/8/8/8/8/8/8/o6x x 0 1");
    assert_eq!(fen("set size=6"), "x4o/6/6/6/6/o4x x 0 1");
    assert_eq!(fen("set size=7\nset holes=well"), "x5o/7/7/3-3/7/7/o5x x 0 1");
}

#[test]
fn a_clone_adds_a_blob_and_a_jump_moves_one() {
    GAME.play(
        r#"set players=2
        tap @a8
        expect sounds.select 1
        tap @b7
        expect state.red 3
        expect state.turn "blue"
        expect sounds.clone 1
        tap @a1
        tap @c3
        expect sounds.jump 1
        expect state.fen "x6o/1x6/8/8/8/2o5/8/7x x 1 2""#,
    );
}

#[test]
fn every_level_answers_within_two_seconds() {
    for (level, ticks) in [("easy", 60), ("normal", 60), ("hard", 60), ("master", 120)] {
        let mut play = GAME.play(&format!("set level={level}\ntap @a8\ntap @b7"));
        play.script(&format!("expect state.turn \"blue\"\nwait {ticks}\nexpect state.turn \"red\""));
    }
}

#[test]
fn a_catch_of_six_chimes_six_times_and_earns_a_medal() {
    let mut play = play_from(BIG_CATCH, "");
    play.script("tap @c3\ntap @d4\nexpect state.red 8\nexpect state.blue 1\nexpect sounds.ui-medal 1");
    play.script("wait 40\nexpect sounds.convert 6").assert_says("+6");
}

#[test]
fn a_pass_is_announced() {
    for (lang, words) in [("en", "No move: Blue passes"), ("fr", "Aucun coup\u{a0}: les Bleus passent")] {
        let mut play = play_from(BLUE_WILL_PASS, &format!("lang {lang}\nsize 360x480"));
        play.script("tap @b7\ntap @a7\nexpect state.turn \"red\"\nexpect sounds.pass 1\nwait 20");
        play.assert_says(words);
        assert_tidy(&mut play.runner.app, lang);
    }
}

#[test]
fn a_win_counts_on_the_deciding_tick_and_its_screen_follows() {
    let mut play = play_from(RED_WINS, "");
    play.script("tap @a1\ntap @b1\nexpect status \"won\"\nexpect sounds.win 1");
    assert_eq!(play.score(), 2 * (3 * 10 + 500 + 33 * 15));
    assert!(!play.says("Only one colour is left."));
    play.script("wait 240").assert_says("Only one colour is left.");
    play.script("tap @restart\nexpect status \"playing\"\nexpect state.red 2");
}

#[test]
fn a_loss_gets_the_trombone() {
    let mut play = play_from(RED_LOSES, "set level=hard");
    play.script("tap @a1\ntap @c1\nwait 60\nexpect status \"lost\"\nexpect sounds.lose 1\nexpect score 0");
}

#[test]
fn a_draw_is_foretold_and_then_declared() {
    let mut play = play_from("x4o/6/6/6/6/o4x x 99 70", "");
    play.assert_says("Draw in 1");
    play.script("tap @a6\ntap @c6\nexpect status \"draw\"\nexpect sounds.draw 1");
}

#[test]
fn between_two_people_blue_can_win_and_no_medal_is_given() {
    let mut play = play_from("6/6/6/6/6/o1x3 o 0 1", "set players=2");
    play.script(
        "tap @a1\ntap @b1\nexpect status \"won\"\nexpect state.winner \"blue\"\nexpect sounds.ui-medal 0",
    );
    play.assert_says("Blue wins!");
}

#[test]
fn the_gold_medal_needs_master_and_no_help() {
    for (level, help, best) in [
        ("master", "", "Royal Jelly"),
        ("master", "key H\nwait 40\nkey Backspace", "Top Blob"),
        ("hard", "", "Top Blob"),
    ] {
        let mut play = play_from(RED_WINS, &format!("set level={level}"));
        play.script(&format!("{help}\ntap @a1\ntap @b1\nexpect status \"won\"\nwait 30"));
        assert!(play.says(best), "{level} {help}");
    }
}

#[test]
fn undo_takes_back_a_move_with_or_without_its_reply() {
    for wait in [0, 20, 100] {
        let mut play = GAME.play("");
        let start = play.state()["fen"].clone();
        play.script(&format!("tap @a8\ntap @b7\nwait {wait}\ntap @undo\nwait 130\nexpect sounds.undo 1"));
        assert_eq!(play.state()["fen"], start);
    }
    GAME.play(
        "set players=2\ntap @a8\ntap @b7\ntap @a1\ntap @b2\nkey U\nexpect state.red 3\nexpect state.blue 2",
    );
}

#[test]
fn a_hint_sets_up_the_best_move() {
    let mut play = play_from(RED_WINS, "");
    play.script("pad North\nwait 31\nexpect sounds.hint 1\npad South\nexpect status \"won\"");
}

#[test]
fn a_hint_asked_for_on_the_computers_turn_comes_after_it() {
    GAME.play("tap @a8\ntap @b7\ntap @hint\nwait 30\nexpect sounds.hint 0\nwait 60\nexpect sounds.hint 1");
}

#[test]
fn the_bot_beats_normal() {
    assert_eq!(GAME.play("").bot_to_end().status(), "won");
}

#[test]
fn idle_blobs_fall_asleep_and_a_touch_wakes_them() {
    let mut play = GAME.play("wait 1300");
    assert!(play.runner.app.is_still());
    play.script("tap @a8\nexpect state.selected \"a8\"\nwait 5");
    assert!(!play.runner.app.is_still());
}

#[test]
fn restart_asks_until_the_result_is_up() {
    for (wait, asks) in [(10, true), (400, false)] {
        let mut play = play_from(RED_WINS, "");
        play.script(&format!("tap @a1\ntap @b1\nexpect status \"won\"\nwait {wait}\ntap @restart"));
        assert_eq!(play.says("Restart?"), asks);
    }
}
