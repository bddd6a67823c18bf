//! Each script step has its effect, takes its time, and is recorded so that it repeats.

use crate::sandbox::Sandbox;

/// Plays `script`, whose lines are parted by `; `, and then the recording of it.
#[track_caller]
fn holds(script: &str) {
    let sandbox = Sandbox::new();
    let played = sandbox.feed("run snake --script - --record r.txt", script.replace("; ", "\n")).json();
    assert_eq!(sandbox.run("run --script r.txt").json(), played);
}

#[test]
fn every_device_steers() {
    for (steps, ticks) in [
        ("key Up", 2),
        ("key W down; wait 1; key W up", 1),
        ("rawkey W", 2),
        ("pad Up", 2),
        ("pad Up down; wait 1; pad Up up", 1),
        ("stick 0 -1", 0),
        ("drag 300 250 300.5 150 4", 5),
        ("touch 1 down 300 250; wait 1; touch 1 move 300 150; wait 1; touch 1 up 300 150", 2),
    ] {
        holds(&format!("{steps}; expect tick {ticks}; wait 20; expect state.direction \"up\""));
    }
}

#[test]
fn every_way_of_pausing_pauses() {
    for steps in [
        "tap @pause",
        "size 640x360; tap 614 26",
        "mouse move 614 26; mouse left down; wait 1; mouse left up",
        "key Escape",
        "pad Start",
        "focus off; wait 1; focus on",
        "pad Up; unplug",
        "pad2 Up; stick2 1 0; unplug2",
    ] {
        holds(&format!("{steps}; wait 1; expect status \"paused\""));
    }
}

#[test]
fn inputs_that_snake_has_no_use_for_do_nothing() {
    holds("touch 1 down 614 26; wait 1; touch 1 cancel 614 26; wait 1; expect status \"playing\"");
    holds(
        "wheel -2; mouse right down; wait 1; mouse right up; paste a b; wait 1; expect state.direction \"right\"",
    );
}

#[test]
fn typed_characters_reach_shortcuts() {
    holds("type éa; expect tick 2; expect status \"playing\"; type r; expect status \"paused\"");
    holds("text \"r\"; expect tick 0; wait 1; expect status \"paused\"");
    holds("rawkey R; expect status \"playing\"; key R; expect status \"paused\"");
}

#[test]
fn the_frame_can_change_shape_in_mid_play() {
    holds("expect targets.0.x 592; size 800x360; wait 1; expect targets.0.x 752");
    holds("insets 0 0 20 0; wait 1; expect targets.0.x 572");
}

#[test]
fn the_header_can_set_up_a_window_s_surroundings() {
    holds("countdown on; wait 30; expect state.head [20, 15.0]; expect sounds.eat 0");
    let sandbox = Sandbox::new();
    let hash = |header: &str| {
        let script = format!("{header}\nkey Escape\ntap @settings\nwait 20\n");
        sandbox.feed("run snake --script -", &script).json()["frame_hash"].clone()
    };
    assert_ne!(hash("stored settings {\"version\": 1, \"music\": 3}"), hash(""));
    let text = |header: &str| {
        sandbox.feed("run snake --script -", format!("{header}\nwait 600")).json()["text"].to_string()
    };
    assert!(text("").contains("Press R to restart") && !text("device touch").contains("Press R"));
}
