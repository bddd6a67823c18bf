//! The title card, controls and medals of the race.

use isocade_engine::party;
use isocade_engine::prelude::*;

use super::view::cover;
use crate::info as classic;
use crate::text::race;

pub const INFO: GameInfo = GameInfo {
    tagline: race::TAGLINE,
    cover: cover::paint,
    song: include_str!("../../assets/race.song"),
    restart_corner: Corner::BottomRight,
    controls: &[party::steer(race::STEER), party::act(race::BARGE)],
    medals: Medal::three(race::MEDALS, race::FEATS),
    extras: Extras { edition: Some("santa-race"), ..Extras::NONE },
    ..classic::INFO
};
