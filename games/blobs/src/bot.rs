//! The bot: it thinks like the `hard` level, and taps.

use isocade_engine::prelude::*;

use crate::game::BlobWars;
use crate::rules::{Move, Position};
use crate::search::{Level, Search};
use crate::thinker::Thinker;

/// Long enough for someone who is watching to see which cells are legal.
const ADMIRE_TICKS: u32 = 16;

/// The position that the bot is thinking about.
#[derive(Default)]
pub struct Bot(Option<(Position, Thinker)>);

impl Bot {
    pub fn plan(&mut self, game: &BlobWars, hands: &mut Hands) {
        match self.choose(game) {
            Some(Move::Blob { from, to }) if game.controls.selected == Some(from) => {
                hands.tap_widget(&to.to_string());
            }
            Some(Move::Blob { from, .. }) => {
                hands.tap_widget(&from.to_string());
                hands.wait(ADMIRE_TICKS);
            }
            _ => hands.wait(1),
        }
    }

    fn choose(&mut self, game: &BlobWars) -> Option<Move> {
        let position = Some(*game.contest.position()).filter(|_| game.contest.awaits_person())?;
        self.0.take_if(|(known, _)| *known != position);
        let search = || Search::new(&position, Level::Hard.limits(), 0);
        let (_, thinker) = self.0.get_or_insert_with(|| (position, Thinker::new(search())));
        thinker.tick();
        thinker.answer_after(0).filter(|_| !game.show.is_busy())
    }
}
