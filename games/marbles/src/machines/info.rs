//! What the shell builds the edition's title card and records from.

use isocade_engine::prelude::*;
use serde::Deserialize;

use super::rules::{MOST_STARS, Profile};
use super::{text, view};
use crate::info as classic;

pub const INFO: GameInfo = GameInfo {
    tagline: text::TAGLINE,
    cover: view::cover,
    song: include_str!("../../assets/machines.song"),
    minutes: 3,
    medals: Medal::three(text::MEDALS, text::FEATS),
    extras: Extras {
        edition: Some("marbles-machines"),
        stars: Some(|stored| (Profile::deserialize(stored).unwrap_or_default().stars.total(), MOST_STARS)),
        kept: Some(text::KEPT),
        not_in_dailies: &["library"],
        ..Extras::NONE
    },
    ..classic::INFO
};
