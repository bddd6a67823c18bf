//! Each device steers alone, and nothing leaves steering stuck.

use isocade_shell::testing::Play;

use crate::GAME;

const SLIDE_RIGHT: &str = "touch 0 down 300 300\ntouch 0 move 360 300";

/// Ways to steer left, to let go and to steer right, after a first step.
const DEVICES: [(&str, [&str; 3]); 6] = [
    ("", ["key Right up\nkey Left down", "key Left up\nkey Right up", "key Left up\nkey Right down"]),
    ("", ["pad Right up\npad Left down", "pad Left up\npad Right up", "pad Left up\npad Right down"]),
    ("", ["stick -1 0", "stick 0 0", "stick 1 0"]),
    ("touch 0 down 300 300", ["touch 0 move 264 300", "touch 0 move 300 300", "touch 0 move 336 300"]),
    (
        "mouse move 300 300\nmouse left down",
        ["mouse move 264 300", "mouse move 300 300", "mouse move 336 300"],
    ),
    // Turned a quarter: the lower half is on the left, and right is down.
    (
        "size 360x780\ntouch 0 down 60 400",
        ["touch 0 move 60 364", "touch 0 move 60 400", "touch 0 move 60 436"],
    ),
];

#[track_caller]
fn assert_steers(play: &mut Play, steps: &str, expected: f64) {
    let steering = play.script(steps).script("wait 18\nexpect status \"playing\"").figure("steering");
    assert!((steering - expected).abs() < 0.2, "steering is {steering} after {steps:?}");
}

#[test]
fn each_device_alone_gathers_treats_and_outlasts_no_input() {
    for (start, [left, rest, right]) in DEVICES {
        let mut play = GAME.play(start);
        for _ in 0..100 {
            let state = play.state();
            let is_treat =
                |thing: &&serde_json::Value| thing["kind"] == "bottle" || thing["kind"] == "cookies";
            let treat = state["ahead"].as_array().unwrap().iter().find(is_treat);
            let goal = treat.map_or(0.0, |treat| treat["x"].as_f64().unwrap());
            let error = goal - play.figure("x") - 0.6 * play.figure("steering");
            let turn = if error < 0.0 { left } else { right };
            play.script(if error.abs() < 0.2 { rest } else { turn }).script("wait 4");
        }
        assert!(play.status() == "playing" && play.score() >= 60, "by {right:?}: {}", play.state());
        play.script(right).script("wait 180\nexpect status \"lost\"");
    }
}

#[test]
fn a_slide_steers_in_proportion_and_only_from_the_lower_half() {
    assert_steers(&mut GAME.play(""), "touch 0 down 100 200\ntouch 0 move 82 100", -0.5);
    assert_steers(&mut GAME.play(""), "touch 0 down 100 170\ntouch 0 move 200 300", 0.0);
}

#[test]
fn turning_back_from_a_long_slide_takes_a_short_one() {
    let mut play = GAME.play("touch 0 down 100 300\ntouch 0 move 600 300\nwait 2");
    assert_steers(&mut play, "touch 0 move 528 300", -1.0);
}

#[test]
fn a_second_finger_waits_its_turn_and_starts_from_neutral() {
    let mut play = GAME.play(&format!("{SLIDE_RIGHT}\nwait 12"));
    assert_steers(&mut play, "touch 1 down 200 300\ntouch 1 move 100 300", 1.0);
    assert_steers(&mut play, "touch 0 up 360 300", 0.0);
    assert_steers(&mut play, "touch 1 move 60 300", -1.0);
    assert_steers(&mut play, "touch 1 cancel 60 300", 0.0);
}

#[test]
fn steering_lets_go_when_a_press_ends_badly_or_its_release_is_lost_or_comes_in_a_pause() {
    for (hold, side, mishap) in [
        (SLIDE_RIGHT, 1.0, "touch 0 up 360 300"),
        (SLIDE_RIGHT, 1.0, "touch 0 cancel 360 300"),
        (SLIDE_RIGHT, 1.0, "touch 0 move 900 300"),
        (SLIDE_RIGHT, 1.0, "touch 0 move 360 -50\nwait 1\ntouch 0 move 600 300"),
        (SLIDE_RIGHT, 1.0, "touch 0 down 500 300"),
        (SLIDE_RIGHT, 1.0, "size 480x360"),
        (SLIDE_RIGHT, 1.0, "focus off\nwait 1\nfocus on\ntap @resume"),
        (SLIDE_RIGHT, 1.0, "key Escape\ntouch 0 up 360 300\nkey Escape"),
        ("mouse move 300 300\nmouse left down\nmouse move 200 300", -1.0, "mouse move -40 300"),
        ("key Left down", -1.0, "focus off\nwait 1\nfocus on\nkey Escape"),
        ("key Left down", -1.0, "key Escape\nkey Left up\nkey Escape"),
        ("stick -1 0", -1.0, "unplug\nwait 1\nkey Escape"),
        ("stick -1 0", -1.0, "pad Start\nstick 0 0\npad Start"),
        ("pad Left down", -1.0, "unplug\nwait 1\nkey Escape"),
    ] {
        let mut play = GAME.play(hold);
        assert!(play.script("wait 12").figure("steering") * side > 0.7, "{hold}");
        assert_steers(&mut play, mishap, 0.0);
    }
}

#[test]
fn a_pause_stops_the_run() {
    let mut play = GAME.play("wait 100\ntap @pause");
    let paused = play.state();
    assert_eq!(play.script("wait 2000").state(), paused);
}

#[test]
fn a_worn_stick_does_not_steer() {
    GAME.play("stick 0.25 0\nwait 120\nexpect state.steering 0");
}

#[test]
fn the_bot_steers_alike_whatever_the_dead_zone() {
    let [narrow, wide] = [10, 50].map(|percent| {
        let settings = format!(r#"stored settings {{"version": 1, "dead_zone": {percent}}}"#);
        GAME.play(&settings).bot(90).figure("x")
    });
    assert!((narrow - wide).abs() < 0.03, "{narrow} and {wide}");
}
