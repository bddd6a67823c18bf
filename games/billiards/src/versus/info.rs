//! What the shell builds this mode's title card and records from.

use isocade_engine::party;
use isocade_engine::prelude::*;

use super::view;
use crate::controls::prompts::PULL;
use crate::text::versus;

pub const INFO: GameInfo = GameInfo {
    tagline: versus::TAGLINE,
    cover: view::cover,
    song: include_str!("../../assets/versus.song"),
    minutes: 1,
    restart_corner: Corner::BottomRight,
    restart_in_play: false,
    controls: &[party::steer(versus::AIM), party::act(versus::SHOOT), PULL],
    medals: Medal::three(versus::MEDALS, versus::FEATS),
    extras: Extras { edition: Some("billiards-versus"), ..Extras::NONE },
    ..crate::info::INFO
};
