//! For a person, the snake waits for its first direction.

use isocade_shell::testing::checks::assert_tidy;

use crate::GAME;

const PERSON: &str = "hold on\ncountdown on";

#[test]
fn any_direction_on_any_device_starts_it_at_once() {
    let click = |x, y| format!("mouse move {x} {y}\nmouse left down\nwait 1\nmouse left up");
    for (size, steps, direction) in [
        ("640x360", "key Up", "up"),
        ("640x360", "key Right", "right"),
        ("640x360", "key Left", "right"),
        ("640x360", "pad Down", "down"),
        ("640x360", "stick 1 0", "right"),
        ("640x360", "drag 300 200 350 200 3", "right"),
        ("640x360", &click(300, 60), "up"),
        ("640x360", &click(450, 185), "right"),
        ("360x780", "tap @right", "right"),
    ] {
        let mut play = GAME.play(&format!("{PERSON}\nsize {size}\nwait 600\nexpect state.head [20, 15]"));
        let state = play.script(steps).script("wait 12").state();
        assert!(state["head"] != serde_json::json!([20, 15]) && state["direction"] == direction, "{steps}");
    }
}

#[test]
fn nothing_else_starts_it() {
    for steps in ["key Enter", "tap 300 60", "stick 0.25 0", "mouse move 9 9", "key Escape\nkey Escape"] {
        GAME.play(&format!("{PERSON}\n{steps}\nwait 300\nexpect state.head [20, 15]"));
    }
}

#[test]
fn the_prompt_suits_the_device_and_the_garden_lives_meanwhile() {
    for (device, prompt) in [
        ("touch", "Swipe to start"),
        ("mouse", "Click to start"),
        ("keyboard", "Press an arrow to start"),
        ("pad", "Press a direction to start"),
    ] {
        let mut play = GAME.play(&format!("{PERSON}\ndevice {device}\nwait 30"));
        play.assert_says(prompt);
        assert_ne!(play.report().frame_hash, play.script("wait 30").report().frame_hash);
        assert!(!play.script("key Up").report().text.iter().any(|text| text.ends_with("to start")));
        for size in ["480x360", "360x480", "360x780"] {
            let header = format!("{PERSON}\ndevice {device}\nlang fr\nsize {size}\nwait 30");
            assert_tidy(&mut GAME.play(&header).runner.app, &header);
        }
    }
}

#[test]
fn a_retry_waits_too_and_a_round_under_way_counts_down() {
    let mut play = GAME.play(&format!("{PERSON}\nkey Up\nwait 30\nkey Escape\nkey Escape"));
    play.script("wait 300\nexpect status \"lost\"\nkey R\nwait 300\nexpect state.head [20, 15]");
    assert!(play.script("key Up\nkey R").has_target("confirm"));
}

#[test]
fn a_duel_starts_once_both_have_joined() {
    let mut play = GAME.play(&format!("{PERSON}\nset players=2\ntap @join-1\ntap @join-2"));
    assert_ne!(play.state()["head"], play.script("wait 110").state()["head"]);
}
