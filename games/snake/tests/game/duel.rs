//! Two snakes.

use crate::GAME;
use crate::position::{self, EASTWARD, STEP};

const DUEL: &str = "set players=2";
const WATCHED_DUEL: &str = "countdown on\nset players=2";

#[test]
fn each_player_steers_their_own_snake() {
    for steps in ["key W\nkey Down", "pad Up\npad2 Down", "drag 100 200 100 150 1\ndrag 500 150 500 200 1"] {
        let mut play = GAME.play(&format!("{DUEL}\n{steps}\n{STEP}"));
        play.script("expect state.direction \"up\"\nexpect state.second.direction \"down\"");
    }
}

#[test]
fn meeting_head_on_is_a_draw() {
    for x in [11, 12] {
        let westward = [[x, 10], [x + 1, 10], [x + 2, 10]];
        let mut play = position::play(DUEL, &[EASTWARD, ("left", &westward)], [0, 0]);
        assert_eq!(play.script(STEP).status(), "draw");
    }
}

#[test]
fn the_other_tail_is_safe_unless_that_snake_is_eating() {
    let snakes = [EASTWARD, ("up", &[[11, 8], [11, 9], [11, 10]])];
    position::play(DUEL, &snakes, [0, 0]).script(STEP).script("expect state.head [11, 10]");
    let mut play = position::play(DUEL, &snakes, [11, 7]);
    play.script(STEP).script("expect status \"won\"\nexpect state.crashed true").assert_says("Blue wins!");
}

#[test]
fn a_duel_waits_until_both_have_joined() {
    for [first, second] in [
        ["pad South", "pad2 Start"],
        ["stick2 1 0\nwait 1", "key W"],
        ["pad Left", "key Up"],
        ["tap @join-2", "tap @join-1"],
    ] {
        let mut play = GAME.play(WATCHED_DUEL);
        let start = play.state();
        play.script(&format!("{first}\n{first}\nwait 300\nexpect status \"paused\""));
        assert_eq!(play.state(), start);
        play.script(&format!("{second}\nexpect status \"playing\"\nwait 120"));
        assert_ne!(play.state()["head"], start["head"]);
    }
}

#[test]
fn someone_with_no_rival_can_back_out_of_a_duel() {
    for back in ["pad East", "key Escape", "tap @quit"] {
        GAME.play(&format!("{WATCHED_DUEL}\n{back}\nexpect state.screen \"launcher\""));
    }
}

#[test]
fn a_duel_is_offered_to_continue_only_once_it_has_begun() {
    let offers_to_continue = |steps: &str| GAME.play(WATCHED_DUEL).script(steps).has_target("continue");
    assert!(!offers_to_continue("tap @quit"));
    let begun = "tap @join-1\ntap @join-2\nwait 120\ntap @pause\ntap @quit";
    assert!(offers_to_continue(begun));
    assert!(offers_to_continue(&format!("{begun}\ntap @continue\ntap @quit")));
}

#[test]
fn the_join_screen_is_tidy() {
    for header in ["size 360x480\nlang fr", "size 480x360\nlang fr", "size 800x360"] {
        let mut play = GAME.play(&format!("{WATCHED_DUEL}\n{header}\npad South"));
        isocade_shell::testing::checks::assert_tidy(&mut play.runner.app, header);
    }
}
