//! Frames and sound that have been reviewed.

use crate::{GAME, saves};

#[test]
fn the_opening() {
    GAME.play("wait 620").golden("landscape");
}

#[test]
fn the_worm_on_a_phone() {
    saves::at("rider", "size 360x780\nlang fr\nwait 620").golden("portrait");
}

#[test]
fn an_outcome_hangs_clear_of_the_worms_head() {
    saves::at("tamsa-debt", "size 360x780\nlang fr\nkey A\nexpect state.scene \"drum-sand\"\nwait 620")
        .golden("worm");
}

#[test]
fn the_cells() {
    saves::midway("nim-cell", "wait 620").golden("cell");
}

#[test]
fn a_long_page_in_the_smallest_frame() {
    GAME.play("size 480x360\nlang fr\nkey A\nwait 620").golden("small");
}

#[test]
fn the_gallery_after_a_win() {
    GAME.play("").bot_to_end().script("wait 400\nkey J\nkey E\nwait 10").golden("gallery");
}

#[test]
fn the_epilogue_of_a_win() {
    GAME.play("").bot_to_end().script("wait 400\ntap @epilogue\nwait 20").golden("epilogue");
}

#[test]
fn sound() {
    GAME.golden_audio("play", "", 600);
}

#[test]
fn an_outcome_at_the_head_of_an_upright_page() {
    GAME.play("size 360x640\nlang fr\ntap @choice-c\nwait 620").golden("outcome");
}
