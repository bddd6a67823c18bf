//! What the shell builds the edition's title card and records from.

use isocade_engine::party;
use isocade_engine::prelude::*;

use super::view;
use crate::info as classic;
use crate::text::grand_prix as text;

pub const INFO: GameInfo = GameInfo {
    tagline: text::TAGLINE,
    cover: view::cover,
    song: include_str!("../../assets/grand-prix.song"),
    real_time: true,
    minutes: 1,
    pause_corner: Corner::TopRight,
    restart_corner: Corner::BottomRight,
    restart_in_play: false,
    controls: &[party::steer(text::STEER), party::act(text::PLACE), party::act(text::NUDGE)],
    medals: Medal::three(text::MEDALS, text::FEATS),
    extras: Extras { edition: Some("marbles-grand-prix"), ..Extras::NONE },
    ..classic::INFO
};
