//! The summary that follows each action, as rows that a till roll or a terminal can set.

use std::fmt::Display;

use isocade_engine::Plural;
use isocade_engine::prelude::*;
use isocade_engine::terminal::Ink;
use serde::{Deserialize, Serialize};

use super::*;
use crate::rules::{Deal, Money, Supply, Takings};

/// The latest thing to sum up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Note {
    /// Nothing has been done yet.
    #[default]
    Goal,
    /// How things stand, after a look at the statistics.
    Standing,
    Dealt(Deal, Money),
    /// The day so far.
    Trading(Takings),
    Closed(Takings),
}

impl Note {
    pub fn title(self, today: u32, lang: Lang) -> impl Display {
        let (words, day) = match self {
            Self::Goal => (note::GOAL, today),
            Self::Standing | Self::Dealt(..) => (note::SUMMARY, today),
            Self::Trading(takings) => (note::SO_FAR, takings.day),
            Self::Closed(takings) => (note::SUMMARY, takings.day),
        };
        fill!(words, lang, day)
    }

    /// Hands `row` the label, value and ink of at most seven rows.
    pub fn rows(self, books: &Books, lang: Lang, mut row: impl FnMut(&dyn Display, &dyn Display, Ink)) {
        let costs = gain(-DAILY_COSTS, lang);
        match self {
            Self::Goal => {
                row(&note::SAVE_UP.get(lang), &money(GOAL_BALANCE, lang), Ink::Own);
                row(&REPUTATION.get(lang), &GOAL_REPUTATION, Ink::Own);
                row(&note::BY_DAY.get(lang), &LAST_DAY, Ink::Own);
                row(&note::EVERY_NIGHT.get(lang), &costs, Ink::Bad);
                return row(&note::ANY_DEBT.get(lang), &note::YOU_LOSE.get(lang), Ink::Bad);
            }
            Self::Standing => Supply::ALL
                .into_iter()
                .for_each(|it| row(&supply(it, lang), &books.inventory[it], Ink::Plain)),
            Self::Dealt(deal, cost) => {
                match deal {
                    Deal::Buy(order) => {
                        for it in Supply::ALL.into_iter().filter(|&it| order[it] > 0) {
                            row(&supply(it, lang), &format_args!("+{}", order[it]), Ink::Good);
                        }
                    }
                    Deal::Install(it) => row(&upgrade(it, lang), &INSTALLED.get(lang), Ink::Good),
                    Deal::Accept => row(&note::OFFER.get(lang), &note::ACCEPTED.get(lang), Ink::Good),
                }
                row(&note::TOTAL.get(lang), &gain(-cost, lang), gain_or_loss(cost <= Money::ZERO));
            }
            Self::Trading(takings) => {
                trade_rows(&takings, lang, &mut row);
                return row(&note::DUE_TONIGHT.get(lang), &costs, Ink::Plain);
            }
            Self::Closed(takings) => {
                trade_rows(&takings, lang, &mut row);
                if takings.spoiled_milk > 0 {
                    row(&note::SPOILED_MILK.get(lang), &takings.spoiled_milk, Ink::Bad);
                }
                row(&note::DAILY_COSTS.get(lang), &costs, Ink::Plain);
                row(&BALANCE.get(lang), &money(books.balance, lang), Ink::Own);
                let (now, change) = (books.reputation, takings.reputation_change);
                let ink = gain_or_loss(change >= 0);
                return row(&REPUTATION.get(lang), &format_args!("{now} ({change:+})"), ink);
            }
        }
        row(&BALANCE.get(lang), &money(books.balance, lang), Ink::Own);
        row(&REPUTATION.get(lang), &books.reputation, Ink::Own);
        row(&note::DUE_TONIGHT.get(lang), &costs, Ink::Plain);
    }
}

fn trade_rows(takings: &Takings, lang: Lang, row: &mut impl FnMut(&dyn Display, &dyn Display, Ink)) {
    let counted = |words: Plural, count: u32| fill!(words.of(count, lang), lang, count);
    row(&counted(note::CUPS, takings.cups), &gain(takings.sales(), lang), Ink::Good);
    if let Some(it) = takings.ran_out {
        row(&note::OUT_OF[it as usize].get(lang), &counted(note::LOST, takings.sold_out), Ink::Bad);
    }
    if takings.gave_up > 0 {
        row(&note::SLOW_QUEUE.get(lang), &counted(note::LOST, takings.gave_up), Ink::Bad);
    }
}

fn gain_or_loss(is_gain: bool) -> Ink {
    if is_gain { Ink::Good } else { Ink::Bad }
}
