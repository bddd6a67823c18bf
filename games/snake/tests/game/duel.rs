//! Two snakes.

use crate::GAME;
use crate::position::{self, STEP, assert_shows};

const DUEL: &str = "set players=2";
const EASTWARD: position::Snake = ("right", &[[10, 10], [9, 10], [8, 10]]);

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
        position::play(DUEL, &[EASTWARD, ("left", &westward)], [0, 0])
            .script(STEP)
            .script("expect status \"draw\"");
    }
}

#[test]
fn the_other_tail_is_safe_unless_that_snake_is_eating() {
    let snakes = [EASTWARD, ("up", &[[11, 8], [11, 9], [11, 10]])];
    position::play(DUEL, &snakes, [0, 0]).script(STEP).script("expect state.head [11, 10]");
    let mut play = position::play(DUEL, &snakes, [11, 7]);
    assert_shows(play.script(STEP).script("expect status \"won\"\nexpect state.crashed true"), "Blue wins!");
}
