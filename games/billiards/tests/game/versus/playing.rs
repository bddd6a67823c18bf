//! Versus through each device, from the first push to the result.

use isocade_shell::testing::Play;

use super::{GAME, table_of};

/// The first seat has a bomb straight below it, over a pocket, and a rival and another bomb to its right.
fn lone_table(steps: &str) -> Play {
    let mut position = table_of(&[(0, 0.0, 0.0), (4, 0.0, 6.0), (8, 12.0, -3.0), (1, 9.0, 2.0)]);
    (position.round.cues[0].heading.x, position.round.cues[0].heading.y) = (0.0, -1.0);
    GAME.play_from(position, &format!("set computers=easy\n{steps}"))
}

const LIT: &str = "until state.cues.0.is_lit true within 60\nwait 3";

#[test]
fn each_device_alone_picks_a_bomb_and_pots_it() {
    for (aim, shoot) in [
        ("key Down", "key Enter"),
        ("key S", "key Space"),
        ("stick 0.1 0.9\nwait 2", "pad South"),
        ("pad Down", "pad West"),
        ("touch 1 down 200 200\nwait 1\ntouch 1 move 200 160\nwait 2", "touch 1 up 200 160"),
        ("tap @ball-4", "tap @ball-4"),
        ("mouse move 200 200\nmouse left down\nwait 1\nmouse move 200 160\nwait 2", "mouse left up"),
    ] {
        lone_table(&format!("{aim}\nexpect state.cues.0.target 4\n{LIT}\n{shoot}\nuntil score 3 within 40"));
    }
}

#[test]
fn a_push_prefers_a_bomb_and_the_same_again_goes_on_to_the_rival() {
    let mut play = lone_table("key Right\nexpect state.cues.0.target 8");
    play.script(
        "wait 5\nkey Right\nexpect state.cues.0.target 1\nwait 5\nkey Right\nexpect state.cues.0.target 8",
    );
    play.script("wait 40\nkey Right\nexpect state.cues.0.target 8");
}

#[test]
fn letting_go_of_a_diagonal_one_key_at_a_time_keeps_the_aim() {
    lone_table("key Up down\nwait 1\nkey Right down\nwait 6\nexpect state.cues.0.target 8")
        .script("key Right up\nwait 3\nkey Up up\nwait 9\nexpect state.cues.0.target 8");
}

#[test]
fn a_finger_that_slides_back_takes_no_shot() {
    lone_table("touch 1 down 200 200\nwait 1\ntouch 1 move 200 180\nwait 30\ntouch 1 move 200 199\nwait 2")
        .script("touch 1 up 200 199\nwait 2\nexpect state.cues.0.is_ready true");
}

#[test]
fn two_on_one_keyboard_shoot_apart() {
    GAME.play("set players=2\nwait 20\nkey Enter\nexpect state.cues.0.is_ready true\nexpect state.cues.1.is_ready false")
        .script("key Space\nexpect state.cues.0.is_ready false");
}

#[test]
fn the_bot_wins_and_a_bystander_loses() {
    GAME.play("set computers=easy")
        .bot_to_end()
        .script("expect status \"won\"\nwait 200")
        .assert_shows("MIA");
    GAME.play("until status \"lost\" within 5400\nexpect state.time_left 0");
}
