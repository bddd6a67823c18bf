//! The strings of the table `buzzer`, and which of them says what.

use isocade_engine::Text;

use super::rules::words::CARDS;
use crate::deck::rules::Card;
pub use crate::text::buzzer::*;

pub fn category(card: Card) -> Text {
    CATEGORIES[CARDS.iter().position(|&it| it == card).unwrap_or(0)]
}
