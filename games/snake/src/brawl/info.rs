//! The title card, controls and medals of Brawl. The rest is as in the classic game.

use isocade_engine::party;
use isocade_engine::prelude::*;

use super::view;
use crate::info as classic;
use crate::text::brawl as text;

pub const INFO: GameInfo = GameInfo {
    tagline: text::TAGLINE,
    cover: view::cover,
    song: include_str!("../../assets/brawl.song"),
    minutes: 1,
    restart_corner: Corner::BottomRight,
    controls: &[party::steer(text::STEER), party::act(text::DASH), party::act(text::DIG)],
    medals: Medal::three(text::MEDALS, text::FEATS),
    extras: Extras { edition: Some("snake-brawl"), ..Extras::NONE },
    ..classic::INFO
};
