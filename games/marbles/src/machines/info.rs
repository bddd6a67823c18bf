//! What the shell builds the edition's title card and records from.

use isocade_engine::prelude::*;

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
        kept: Some(text::KEPT),
        not_in_dailies: &["library"],
        ..Extras::NONE
    },
    ..classic::INFO
};
