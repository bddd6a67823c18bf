//! The hints that walk a newcomer through the first days, and the warning on the last.

use isocade_engine::prelude::*;

use crate::desk::{Desk, Sheet};
use crate::rules::{Business, Stock};
use crate::text;

/// Anyone who has come this far has found their own way.
const LAST_ADVISED_DAY: u32 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Advice {
    Open,
    MindTheRival,
    Restock,
    TopUp,
    Improve,
    LastDay,
}

impl Advice {
    pub fn now(business: &Business, desk: &Desk) -> Option<Self> {
        let books = &business.books;
        if desk.show.is_some() || books.outcome.is_some() {
            return None;
        }
        if books.day > LAST_ADVISED_DAY {
            return (business.is_last_day() && desk.sheet == Sheet::Home).then_some(Self::LastDay);
        }
        let should_buy = !desk.has_bought && business.top_up() != Stock::NONE;
        match desk.sheet {
            Sheet::Home if books.day == 1 && business.almanac.has_rival => Some(Self::MindTheRival),
            Sheet::Home if should_buy && books.day > 1 => Some(Self::Restock),
            Sheet::Home if books.day == 1 => Some(Self::Open),
            Sheet::Supplies if desk.order != Stock::NONE => None,
            Sheet::Supplies if should_buy => Some(Self::TopUp),
            Sheet::Supplies if !desk.has_seen_upgrades && books.upgrades.is_empty() => Some(Self::Improve),
            _ => None,
        }
    }

    pub fn words(self, lang: Lang) -> &'static str {
        match self {
            Self::Open => lang.pick("Open for the day!", "Ouvrez le café\u{a0}!"),
            Self::MindTheRival => text::rival_terms(lang),
            Self::Restock => lang.pick(
                "Stock is low. Running out costs reputation.",
                "Le stock baisse. Une rupture nuit à votre réputation.",
            ),
            Self::TopUp => lang.pick(
                "“Top up” fills in what today needs.",
                "«\u{a0}Compléter\u{a0}» commande de quoi tenir la journée.",
            ),
            Self::Improve => {
                lang.pick("Early upgrades pay best.", "Achetées tôt, les améliorations rapportent plus.")
            }
            Self::LastDay => text::LAST_DAY_WARNING.get(lang),
        }
    }
}
