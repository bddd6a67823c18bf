//! Presses that the player did not mean cost nothing.

use isocade_burger::rules::{LADDER, Position};

use crate::{GAME, equipped};

#[test]
fn a_double_tap_does_not_retire() {
    for size in ["480x360", "640x360", "360x780"] {
        let mut play = GAME.play(&format!("size {size}\ntap @books"));
        play.double_tap("retire").script("expect state.office \"retire\"\nexpect status \"playing\"");
    }
}

#[test]
fn a_double_tap_does_not_confirm_the_warning_of_bankruptcy() {
    let mut play = GAME.play("tap @hire");
    play.double_tap("hire-cook").script("expect state.money 100");
    play.assert_says("That could bankrupt you! Press again to hire.");
    play.double_tap("hire-cook").script("expect state.staff 1");

    let mut position = Position::opening(0, 100);
    position.money = 70;
    GAME.play_from(&position, "wait 1").double_tap("speed").script("expect state.speed 0");
}

#[test]
fn a_double_tap_buys_one_level_and_chores_stay_fast() {
    let mut position = equipped([]);
    (position.grain, position.tally.shipped) = (8, 1);
    let mut play = GAME.play_from(&position, "wait 1");
    play.double_tap("speed").script("expect state.speed 1");
    play.double_tap("pen").script("expect state.cows 2");
}

#[test]
fn restart_asks_on_the_win_screen_and_until_any_other_end_is_shown() {
    let mut position = equipped([]);
    (position.goals_met, position.sold) = (LADDER.len() as u32 - 1, 1000);
    let retire = "tap @books\ntap @retire\ntap @retire-now";
    for (mut play, status, asks) in [
        (GAME.play_from(&position, "wait 300"), "won", true),
        (GAME.play(retire), "draw", true),
        (GAME.play(&format!("{retire}\nwait 300")), "draw", false),
    ] {
        assert_eq!(play.status(), status);
        assert_eq!(play.script("tap @restart").says("Restart?"), asks, "{status}");
    }
}
