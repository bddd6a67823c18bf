//! The title card, controls and medals of Buzzer. The rest is as in the classic game.

use isocade_engine::party;
use isocade_engine::prelude::*;

use super::{text, view};
use crate::info as classic;

pub const INFO: GameInfo = GameInfo {
    tagline: text::TAGLINE,
    cover: view::cover,
    song: include_str!("../../assets/buzzer.song"),
    minutes: 1,
    restart_corner: Corner::BottomRight,
    controls: &[party::steer(text::PICK), party::act(text::THROW)],
    medals: Medal::three(text::MEDALS, text::FEATS),
    extras: Extras { edition: Some("bac-buzzer"), ..Extras::NONE },
    ..classic::INFO
};
