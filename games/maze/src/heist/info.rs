//! What the shell builds the mode's card and records from.

use isocade_engine::party;
use isocade_engine::prelude::*;

use super::view;
use crate::text::heist;

pub const INFO: GameInfo = GameInfo {
    tagline: heist::TAGLINE,
    accent: &palette::GOLD,
    cover: view::cover,
    song: include_str!("../../assets/heist.song"),
    real_time: true,
    minutes: 1,
    controls: &[party::steer(heist::STEP), party::act(heist::LEAP)],
    medals: Medal::three(heist::MEDALS, heist::FEATS),
    extras: Extras { edition: Some("maze-heist"), ..Extras::NONE },
    ..crate::info::INFO
};
