//! The tips that walk a newcomer through the first days, and the warning on the last.

use isocade_engine::prelude::*;

use crate::controls::Controls;
use crate::layout::Sheet;
use crate::rules::{Deal, Event, Position, Stock};
use crate::text::tip;

/// Anyone who has come this far has found their own way.
const LAST_ADVISED_DAY: u32 = 5;
// What a player has learnt, by the names that are stored.
const OPENING: &str = "opening";
const RIVAL: &str = "rival";
const BUYING: &str = "buying";
const UPGRADES: &str = "upgrades";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tip {
    Open,
    MindTheRival,
    Restock,
    TopUp,
    Improve,
    LastDay,
}

impl Tip {
    /// The tip for a morning.
    pub fn now(position: &Position, controls: &Controls, tips: &Tips) -> Option<Self> {
        let books = &position.books;
        if books.day > LAST_ADVISED_DAY {
            return (position.is_last_day() && controls.sheet == Sheet::Home).then_some(Self::LastDay);
        }
        let should_buy = !tips.has_seen(BUYING) && position.top_up() != Stock::NONE;
        let has_rival = position.almanac.config.has_rival;
        match controls.sheet {
            Sheet::Home if books.day > 1 => should_buy.then_some(Self::Restock),
            Sheet::Home if has_rival && !tips.has_seen(RIVAL) => Some(Self::MindTheRival),
            Sheet::Home if !tips.has_seen(OPENING) => Some(Self::Open),
            Sheet::Supplies if controls.order != Stock::NONE => None,
            Sheet::Supplies if should_buy => Some(Self::TopUp),
            Sheet::Supplies if !tips.has_seen(UPGRADES) && books.upgrades.is_empty() => Some(Self::Improve),
            _ => None,
        }
    }

    pub fn words(self) -> Text {
        match self {
            Self::Open => tip::OPEN,
            Self::MindTheRival => tip::RIVAL,
            Self::Restock => tip::RESTOCK,
            Self::TopUp => tip::TOP_UP,
            Self::Improve => tip::IMPROVE,
            Self::LastDay => tip::LAST_DAY,
        }
    }
}

/// Marks the tips that have been followed on this tick.
pub fn mark_followed(position: &Position, sheet: Sheet, events: &[Event], tips: &mut Tips) {
    if sheet == Sheet::Upgrades {
        tips.mark(UPGRADES);
    }
    for event in events {
        match event {
            Event::Dealt(Deal::Buy(_), _) => tips.mark(BUYING),
            Event::Traded(day) => {
                tips.mark(OPENING);
                if day.opening.day == 1 && position.almanac.config.has_rival {
                    tips.mark(RIVAL);
                }
            }
            _ => {}
        }
    }
}
