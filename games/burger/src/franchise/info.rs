//! The title card, controls and medals of Franchise. The rest is as in the classic game.

use isocade_engine::prelude::*;
use serde::Deserialize;

use super::rules::{ALL_STARS, Profile};
use super::{text, view};
use crate::info as classic;
use crate::text::control;

const TEND: Control = Control {
    action: text::TEND,
    touch: &[Glyph::Tap],
    mouse: &[Glyph::Click],
    keys: &[Glyph::SPACE],
    pad: &[Glyph::Button(PadButton::South)],
};

pub const INFO: GameInfo = GameInfo {
    tagline: text::TAGLINE,
    cover: view::cover,
    song: include_str!("../../assets/franchise.song"),
    minutes: 6,
    controls: &[
        Control { keys: &[Glyph::ARROWS], pad: &[Glyph::DPad], ..Control::new(control::SELECT) },
        TEND,
        Control {
            keys: &[Glyph::key("E")],
            pad: &[Glyph::Button(PadButton::R)],
            ..Control::new(text::NEXT_RIPE)
        },
        Control {
            keys: &[Glyph::key("F")],
            pad: &[Glyph::Button(PadButton::North)],
            ..Control::new(text::HURRY)
        },
    ],
    medals: Medal::three(text::MEDALS, text::FEATS),
    extras: Extras {
        edition: Some("burger-franchise"),
        stars: Some(|stored| (Profile::deserialize(stored).unwrap_or_default().stars(), ALL_STARS)),
        not_in_dailies: &["map"],
        ..Extras::NONE
    },
    ..classic::INFO
};
