//! The launcher's picture of the game.

use isocade_engine::prelude::*;

use crate::GAME;

#[test]
fn the_cover_fills_every_size() {
    for (width, height) in [(100, 56), (150, 100), (360, 120), (240, 240), (360, 240)] {
        let mut image = Image::new(width, height);
        (GAME.info().cover)(&mut image);
        assert!(image.pixels().iter().all(|pixel| pixel >> 24 == 0xff), "{width}x{height}");
    }
}
