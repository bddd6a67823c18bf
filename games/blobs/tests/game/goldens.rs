//! Frames and sound that have been approved.

use isocade_engine::prelude::*;

use crate::{BIG_CATCH, GAME, RED_LOSES, play_from};

const CROWDED: &str = "xxx2ooo/xx1o2oo/1xxoo3/2xooo2/3x1o2/oo2xx1x/ooo2xxx/oo3xxx x 0 20";

#[test]
fn choosing_a_move_with_the_pad() {
    play_from(CROWDED, "").script("tap @e3\npad Down\npad Down\nwait 640").golden("choosing");
}

#[test]
fn the_first_tip_with_the_keys() {
    GAME.play("").script("key Left\nwait 30").golden("lesson");
}

#[test]
fn a_ripple_of_conversions() {
    play_from(BIG_CATCH, "size 480x360\nlang fr\nset players=2")
        .script("tap @c3\ntap @d4\nwait 25")
        .golden("ripple");
}

#[test]
fn a_hint_on_a_phone() {
    GAME.play("size 360x780\nlang fr\nset holes=pillars")
        .bot(1200)
        .script("tap @hint\nwait 100")
        .golden("phone");
}

#[test]
fn a_loss_gets_no_confetti() {
    play_from(RED_LOSES, "size 360x480\nset level=hard").script("tap @a1\ntap @c1\nwait 130").golden("loss");
}

#[test]
fn the_title_card() {
    GAME.title_card("").golden("title");
}

#[test]
fn the_cover_fills_every_size() {
    for (width, height) in [(100, 56), (150, 100), (360, 120), (240, 240), (360, 240)] {
        let mut image = Image::new(width, height);
        (GAME.info().cover)(&mut image);
        assert!(image.pixels().iter().all(|pixel| pixel >> 24 == 0xff), "{width}x{height}");
    }
}

#[test]
fn the_sound_of_a_game() {
    GAME.golden_audio("game", "set size=6\nset level=easy", 900);
}
