//! Frames and sound that have been reviewed.

use crate::{GAME, position};

#[test]
fn the_bot_at_play() {
    for (name, header, ticks) in [
        ("landscape", "", 5000),
        ("portrait", "size 360x780\nlang fr\nset field=20x15\nset arena=walls", 1500),
        ("duel", "set field=20x15\nset arena=wrap\nset players=2", 900),
    ] {
        GAME.play(header).bot(ticks).golden(name);
    }
}

#[test]
fn the_start_and_the_end_of_a_round() {
    for (name, script) in [
        ("join", "size 480x360\nlang fr\ncountdown on\nset players=2\npad South"),
        ("waiting", "size 360x780\nlang fr\nhold on\ndevice touch\nset field=20x15\nwait 40"),
        ("crash", "size 480x360\nlang fr\nkey Up\nwait 150"),
        ("win", &format!("state {}\nwait 40", position::crowded(20, 15, 1))),
    ] {
        GAME.play(script).golden(name);
    }
}

#[test]
fn the_large_field_keeps_its_kerb_on_a_phone_at_night() {
    GAME.play(&format!("size 360x640\nstate {}\nwait 20", position::scoring(1000))).golden("night");
}

#[test]
fn sound() {
    GAME.golden_audio("play", "", 600);
}
