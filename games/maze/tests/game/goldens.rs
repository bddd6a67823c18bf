//! Frames and sound that have been reviewed.

use crate::GAME;

#[test]
fn the_crypt_in_landscape() {
    GAME.play("").bot(150).golden("landscape");
}

#[test]
fn the_cistern_on_a_phone() {
    GAME.play("size 360x780\nlang fr\nseed 2").bot(650).golden("portrait");
}

#[test]
fn the_phosphor_screen() {
    GAME.play("set view=ascii").bot(150).golden("ascii");
}

#[test]
fn a_bomb_in_the_smallest_frame() {
    GAME.play("size 480x360").bot(150).script("key B\nwait 14").golden("bomb");
}

#[test]
fn a_win_in_the_forge() {
    GAME.play("seed 2").bot_to_end().script("wait 20").golden("win");
}

#[test]
fn sound() {
    GAME.golden_audio("play", "", 600);
}
