//! The title card, controls and medals of Puzzles. The rest is as in the classic game.

use isocade_engine::input::PadButton::{North, Select, West};
use isocade_engine::prelude::*;
use serde::Deserialize;

use super::rules::{ALL_STARS, Profile};
use super::{text, view};
use crate::info as classic;

pub const INFO: GameInfo = GameInfo {
    tagline: text::TAGLINE,
    cover: view::cover,
    song: concat!(include_str!("../../assets/puzzles.song"), include_str!("../../assets/effects.song")),
    minutes: 15,
    restart_in_play: false,
    controls: &[
        classic::INFO.controls[0],
        classic::INFO.controls[1],
        Control {
            keys: &[Glyph::key("R"), Glyph::key("H")],
            pad: &[Glyph::Button(West), Glyph::Button(North)],
            ..Control::new(text::HELP)
        },
        Control { keys: &[Glyph::key("M")], pad: &[Glyph::Button(Select)], ..Control::new(text::MAP) },
    ],
    medals: Medal::three(text::MEDALS, text::FEATS),
    extras: Extras {
        edition: Some("blobs-puzzles"),
        stars: Some(|stored| (Profile::deserialize(stored).unwrap_or_default().stars.stars(), ALL_STARS)),
        ..Extras::NONE
    },
    ..classic::INFO
};
