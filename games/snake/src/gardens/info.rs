//! The title card, controls and medals of Gardens. The rest is as in the classic game.

use isocade_engine::prelude::*;
use serde::Deserialize;

use super::rules::{ALL_STARS, Profile};
use super::{text, view};
use crate::info as classic;

const STOP: Control = Control {
    action: text::STOP,
    touch: &[Glyph::Tap],
    mouse: &[],
    keys: &[Glyph::SPACE],
    pad: &[Glyph::Button(PadButton::South)],
};

pub const INFO: GameInfo = GameInfo {
    tagline: text::TAGLINE,
    cover: view::cover,
    song: include_str!("../../assets/gardens.song"),
    minutes: 8,
    controls: &[
        classic::TURN,
        STOP,
        Control { mouse: &[Glyph::Click], ..Control::new(text::STOP_BEHIND) },
        Control {
            keys: &[Glyph::key("R")],
            pad: &[Glyph::Button(PadButton::Select)],
            ..Control::new(text::RETRY)
        },
        Control {
            keys: &[Glyph::key("M")],
            pad: &[Glyph::Button(PadButton::North)],
            ..Control::new(text::MAP)
        },
    ],
    medals: Medal::three(text::MEDALS, text::FEATS),
    extras: Extras {
        edition: Some("snake-gardens"),
        stars: Some(|stored| (Profile::deserialize(stored).unwrap_or_default().stars(), ALL_STARS)),
        ..Extras::NONE
    },
    ..classic::INFO
};
