//! For a person, the clock waits for the first aim.

use isocade_shell::testing::Play;

use crate::GAME;

fn waiting() -> Play {
    GAME.play("hold on\ncountdown on\nwait 300\nexpect state.time_left 100")
}

#[test]
fn each_way_of_aiming_starts_it() {
    let pull = "touch 0 down 300 200\ntouch 0 move 240 200";
    for aim in [pull, "key Left", "key Up", "key Space down", "pad R", "pad South down", "stick 0 1"] {
        assert!(waiting().script(aim).script("wait 10").figure("time_left") < 100.0, "{aim}");
    }
}

#[test]
fn nothing_else_starts_it() {
    for steps in ["tap 300 200", "mouse move 9 9", "stick 0.4 0", "key Escape\nkey Escape", "key E\nkey Left"]
    {
        assert_eq!(waiting().script(steps).script("wait 200").figure("time_left"), 100.0, "{steps}");
    }
}

#[test]
fn the_first_shot_is_played_however_quick() {
    for shot in [
        "drag 300 200 240 200 5",
        "touch 0 down 300 200\ntouch 0 move 240 200\ntouch 0 up 240 200",
        "key Space down\nkey Space up",
        "key Space",
        "pad South down\nwait 30\npad South up",
    ] {
        assert_eq!(waiting().script(shot).script("wait 3").state()["shots"], 1, "{shot}");
    }
}

#[test]
fn a_spin_can_be_chosen_first() {
    waiting().script("key E\nkey Down\nkey Enter\nexpect state.spin [0, -1]\nexpect state.time_left 100");
}

#[test]
fn a_release_during_a_countdown_is_dropped() {
    waiting().script("key Left\nkey Escape\nkey Escape\nkey Space\nwait 120\nexpect state.shots 0");
}

#[test]
fn a_restart_waits_again() {
    waiting().script("key Left\nwait 60\nkey R\ntap @confirm\nwait 300\nexpect state.time_left 100");
}
