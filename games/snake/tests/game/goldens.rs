//! Frames and sound that have been reviewed.

use crate::{GAME, position};

#[test]
fn play_in_landscape() {
    GAME.play("").bot(5000).golden("landscape");
}

#[test]
fn walls_on_a_phone() {
    GAME.play("size 360x780\nlang fr\nset field=20x15\nset arena=walls").bot(1500).golden("portrait");
}

#[test]
fn the_large_field_keeps_its_kerb_on_a_phone_at_night() {
    GAME.play(&format!("size 360x640\nstate {}\nwait 20", position::scoring(1000))).golden("night");
}

#[test]
fn a_duel_across_the_edge() {
    GAME.play("set field=20x15\nset arena=wrap\nset players=2").bot(900).golden("duel");
}

#[test]
fn waiting_for_the_second_player() {
    GAME.play("size 480x360\nlang fr\ncountdown on\nset players=2\npad South").golden("join");
}

#[test]
fn waiting_for_the_first_swipe() {
    GAME.play("size 360x780\nlang fr\nhold on\ndevice touch\nset field=20x15\nwait 40").golden("waiting");
}

#[test]
fn a_crash_in_the_smallest_frame() {
    GAME.play("size 480x360\nlang fr\nkey Up\nwait 150").golden("crash");
}

#[test]
fn a_full_field() {
    GAME.play(&format!("state {}\nwait 40", position::crowded(20, 15, 1))).golden("win");
}

#[test]
fn sound() {
    GAME.golden_audio("play", "", 600);
}
