//! Frames and sound that were looked at and approved.

use crate::GAME;

#[test]
fn building() {
    let mut play = GAME.play("device touch\nwait 20");
    play.golden("empty");
    play.script("tap 320 200\ntap @piece-ramp\ntap @next\ntap @piece-curve\nwait 60");
    play.script("touch 0 down 378 156\nwait 2").golden("ghost");
}

#[test]
fn racing() {
    GAME.play("set track=5\nset marbles=16\ntap @play\nwait 260").golden("race");
    GAME.play("lang fr\nsize 360x780\nset track=2\ntap @play\nwait 260").golden("race-turned-fr");
    GAME.play("set track=4\ntap @play\nwait 1050").golden("finish");
}

#[test]
fn library() {
    GAME.play("lang fr\nsize 480x360\ntap @showpieces\nwait 10").golden("library-fr");
}

#[test]
fn sound() {
    GAME.golden_audio("bot", "", 900);
}
