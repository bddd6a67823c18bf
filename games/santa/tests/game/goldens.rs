//! Frames and sound that must not change by accident.

use crate::GAME;
use crate::play::SAVE;

#[test]
fn the_title_card() {
    GAME.title_card("lang fr").golden("title");
}

#[test]
fn a_lurch_under_a_finger() {
    GAME.play("wait 85\ntouch 0 down 520 290\ntouch 0 move 496 290\nwait 8").golden("lurch");
}

#[test]
fn a_narrow_ridge_and_the_flag() {
    GAME.play(&format!("state {}\nwait 22", SAVE.replace('\n', ""))).golden("busy");
}

#[test]
fn cocoa_and_planks_in_a_turned_frame() {
    GAME.play("size 360x780\nlang fr\nset drink=cocoa").bot(2250).golden("turned");
}

#[test]
fn the_tumble_and_the_snowdrift() {
    GAME.play("size 480x360\nkey Left down\nwait 110")
        .golden("tumble")
        .script("wait 115")
        .golden("snowdrift");
}

#[test]
fn the_sound_of_a_run() {
    GAME.golden_audio("run", "key Left down\nwait 260\nkey Left up\nkey R", 600);
}
