//! Frames and sound that must not change by accident.

use serde_json::json;

use crate::{GAME, first_release};

#[test]
fn golden_frames() {
    GAME.title_card("lang fr").golden("title");
    // A lurch under a finger.
    GAME.play("wait 85\ntouch 0 down 520 290\ntouch 0 move 496 290\nwait 8").golden("lurch");
    // The countdown leaves Santa in sight.
    let mut play = GAME.play("countdown on\nsize 480x360\nwait 90\nkey Right down\nwait 45");
    play.script("key Escape\ntap @resume\nwait 20").golden("countdown");
    // The tip on drinking points at the gauge.
    GAME.play("size 480x360\nlang fr").bot(500).golden("gamble");
    // A narrow ridge and the flag.
    GAME.play(&format!("state {}\nwait 22", first_release())).golden("busy");
    // Cocoa and planks.
    GAME.play("size 360x780\nlang fr\nset drink=cocoa").bot(2250).golden("turned");
    let mut play = GAME.play("size 480x360\nkey Left down\nwait 335");
    play.golden("tumble").script("wait 115").golden("snowdrift");
}

#[test]
fn near_the_edge_stripes_warn_and_points_float_clear_of_the_panel() {
    let mut rules = GAME.play("").position();
    (rules["cookies"], rules["roof"]["passed"], rules["santa"]["x"]) = (json!(250), json!(4), json!(-2.0));
    rules["roof"]["houses"][1]["things"] = json!([{"kind": "cookies", "x": -2, "z": 0.7, "touched": false}]);
    GAME.play_from(rules, "size 480x360\nwait 30\nexpect state.cookies 251").golden("edge");
}

#[test]
fn the_sound_of_a_run() {
    GAME.golden_audio("run", "key Left down\nwait 500\nkey Left up\nkey R", 600);
}
