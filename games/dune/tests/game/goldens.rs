//! Frames and sound that have been reviewed.

use crate::{GAME, saves};

#[test]
fn scenes() {
    GAME.play("wait 620").golden("landscape");
    GAME.play("size 480x360\nlang fr\nkey A\nwait 620").golden("small");
    saves::at("rider", "size 360x780\nlang fr\nwait 620").golden("portrait");
    saves::midway("nim-cell", "wait 620").golden("cell");
}

#[test]
fn an_outcome_heads_an_upright_page_or_hangs_clear_of_the_worms_head() {
    GAME.play("size 360x640\nlang fr\ntap @choice-c\nwait 620").golden("outcome");
    let steps = "size 360x780\nlang fr\nkey A\nexpect state.scene \"drum-sand\"\nwait 620";
    saves::at("tamsa-debt", steps).golden("worm");
}

#[test]
fn the_sheets_of_a_win() {
    for (name, steps) in [("gallery", "key J\nkey E\nwait 10"), ("epilogue", "tap @epilogue\nwait 20")] {
        GAME.play("").bot_to_end().script("wait 400").script(steps).golden(name);
    }
}

#[test]
fn sound() {
    GAME.golden_audio("play", "", 600);
}
