//! The bot: it thinks like the `hard` level, and taps.

use isocade_engine::prelude::*;

use crate::controls::{Controls, Thinker};
use crate::layout::review::RETRY;
use crate::rules::search::{Level, Search};
use crate::rules::{Board, Ply, Position};
use crate::show::Show;

/// Long enough for someone who is watching to see which cells are legal.
const ADMIRE_TICKS: u32 = 16;

/// The board that the bot is thinking about.
#[derive(Default)]
pub struct Bot(Option<(Board, Thinker)>);

pub fn play(position: &Position, controls: &Controls, show: &Show, bot: &mut Bot, hands: &mut Hands) {
    if position.reviewed().is_some() {
        hands.tap_widget(RETRY);
        return;
    }
    match choose(position, bot).filter(|_| !show.is_busy()) {
        Some(Ply::Blob { from, to }) if controls.selection.blob == Some(from) => {
            hands.tap_widget(&to.to_string());
        }
        Some(Ply::Blob { from, .. }) => {
            hands.tap_widget(&from.to_string());
            hands.wait(ADMIRE_TICKS);
        }
        _ => hands.wait(1),
    }
}

fn choose(position: &Position, bot: &mut Bot) -> Option<Ply> {
    let board = Some(*position.board()).filter(|_| position.awaits_person())?;
    bot.0.take_if(|(known, _)| *known != board);
    let (_, thinker) = bot.0.get_or_insert_with(|| (board, Thinker::default()));
    thinker.tick(|| Search::new(&board, Level::Hard.limits(), 0));
    thinker.answer_after(0)
}
