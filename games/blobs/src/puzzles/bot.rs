//! The bot: it taps the solver's moves, and begins again if a try cannot be won.

use isocade_engine::prelude::*;

use super::controls::{CARD_TICKS, Controls, Thinker};
use super::layout::{NEXT, PAGERS, PUZZLE, Page, RETRY};
use super::rules::{Fate, Position};
use crate::rules::{Board, Ply, Side};

/// It lingers, so that someone watching can take in the board, the legal cells and the stars.
const STUDY_TICKS: u32 = 50;
const AIM_TICKS: u32 = 16;
const ADMIRE_TICKS: u32 = 70;

/// The board that the bot is thinking about.
#[derive(Default)]
pub struct Bot(Option<(Board, Thinker)>);

pub fn play(position: &Position, controls: &Controls, bot: &mut Bot, hands: &mut Hands) {
    let home = position.stage.chapter();
    let target = match controls.page(position) {
        Page::Map(chapter) if chapter == home => format!("{PUZZLE}{}", position.stage.number()),
        Page::Map(chapter) => PAGERS[usize::from((chapter as usize) < home as usize)].0.to_owned(),
        Page::Card if position.fate() != Some(Fate::Solved) => RETRY.to_owned(),
        Page::Card if controls.fate_ticks >= CARD_TICKS + ADMIRE_TICKS => NEXT.to_owned(),
        Page::Board if position.turn() == Some(Side::Red) => {
            bot.0.take_if(|(known, _)| known != position.board());
            let (_, thinker) = bot.0.get_or_insert_with(|| (*position.board(), Thinker::default()));
            thinker.tick(position);
            match thinker.answer {
                _ if !thinker.is_done || thinker.ticks < STUDY_TICKS => return hands.wait(1),
                Some(Ply::Blob { from, to }) if controls.board.selection.blob == Some(from) => to.to_string(),
                Some(Ply::Blob { from, .. }) => from.to_string(),
                _ => RETRY.to_owned(),
            }
        }
        _ => return hands.wait(1),
    };
    hands.tap_widget(&target);
    hands.wait(AIM_TICKS);
}
