//! The title card, controls and medals of Melee. The rest is as in the classic game.

use isocade_engine::party;
use isocade_engine::prelude::*;

use super::view;
use crate::info as classic;
use crate::text::melee as text;

pub const INFO: GameInfo = GameInfo {
    tagline: text::TAGLINE,
    cover: view::cover,
    song: concat!(include_str!("../../assets/melee.song"), include_str!("../../assets/effects.song")),
    real_time: true,
    minutes: 1,
    restart_corner: Corner::BottomRight,
    restart_in_play: false,
    controls: &[party::steer(text::AIM), party::act(text::LAND)],
    medals: Medal::three(text::MEDALS, text::FEATS),
    extras: Extras { edition: Some("blobs-melee"), ..Extras::NONE },
    ..classic::INFO
};
