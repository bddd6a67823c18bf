//! The summary that follows each action, as rows that a till roll or a terminal can set.

use std::fmt::Display;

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

pub struct Row<'a> {
    pub label: &'a dyn Display,
    pub value: &'a dyn Display,
    pub ink: Ink,
}

impl Note {
    pub fn title(self, today: u32, lang: Lang) -> impl Display {
        let summary = Text::new("Day {} summary", "Résumé du jour {}");
        let (words, day) = match self {
            Self::Goal => (Text::new("Your goal", "Votre objectif"), today),
            Self::Standing | Self::Dealt(..) => (summary, today),
            Self::Trading(takings) => (Text::new("Day {} so far", "Jour {} en cours"), takings.day),
            Self::Closed(takings) => (summary, takings.day),
        };
        std::fmt::from_fn(move |out| words.fill(lang, [&day]).fmt(out))
    }

    /// Hands `write` at most seven rows.
    pub fn rows(self, books: &Books, lang: Lang, mut write: impl FnMut(Row)) {
        let mut row = |label: &dyn Display, value: &dyn Display, ink| write(Row { label, value, ink });
        let costs = (-DAILY_COSTS).signed(lang);
        match self {
            Self::Goal => {
                row(&lang.pick("Save up", "Réunir"), &GOAL_BALANCE.shown(lang), Ink::Own);
                row(&REPUTATION.get(lang), &GOAL_REPUTATION, Ink::Own);
                row(&lang.pick("By day", "D’ici le jour"), &LAST_DAY, Ink::Own);
                row(&lang.pick("Every night", "Chaque soir"), &costs, Ink::Bad);
                return row(
                    &lang.pick("Any debt", "À découvert"),
                    &lang.pick("You lose", "Faillite"),
                    Ink::Bad,
                );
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
                    Deal::Accept => row(&lang.pick("Offer", "Offre"), &ACCEPTED.get(lang), Ink::Good),
                }
                row(&"Total", &(-cost).signed(lang), gain_or_loss(cost <= Money::ZERO));
            }
            Self::Trading(takings) => {
                trade_rows(&takings, lang, &mut row);
                return row(&DUE_TONIGHT.get(lang), &costs, Ink::Plain);
            }
            Self::Closed(takings) => {
                trade_rows(&takings, lang, &mut row);
                if takings.spoiled_milk > 0 {
                    row(&lang.pick("Spoiled milk", "Lait tourné"), &takings.spoiled_milk, Ink::Bad);
                }
                row(&lang.pick("Daily costs", "Frais du jour"), &costs, Ink::Plain);
                row(&BALANCE.get(lang), &books.balance.shown(lang), Ink::Own);
                let (now, change) = (books.reputation, takings.reputation_change);
                return row(
                    &REPUTATION.get(lang),
                    &format_args!("{now} ({change:+})"),
                    gain_or_loss(change >= 0),
                );
            }
        }
        row(&BALANCE.get(lang), &books.balance.shown(lang), Ink::Own);
        row(&REPUTATION.get(lang), &books.reputation, Ink::Own);
        row(&DUE_TONIGHT.get(lang), &costs, Ink::Plain);
    }
}

fn trade_rows(takings: &Takings, lang: Lang, row: &mut impl FnMut(&dyn Display, &dyn Display, Ink)) {
    let cups = if lang.is_plural(takings.cups.into()) {
        lang.pick("cups", "tasses")
    } else {
        lang.pick("cup", "tasse")
    };
    row(&format_args!("{} {cups}", takings.cups), &takings.sales().signed(lang), Ink::Good);
    if let Some(it) = takings.ran_out {
        row(
            &Text::new("Out of {}", "{} épuisé")
                .fill(lang, [&lang.pick(some_supply(it, lang), supply(it, lang))]),
            &lost(takings.sold_out, lang),
            Ink::Bad,
        );
    }
    if takings.gave_up > 0 {
        row(&lang.pick("Slow queue", "Trop d’attente"), &lost(takings.gave_up, lang), Ink::Bad);
    }
}

fn lost(customers: u32, lang: Lang) -> impl Display {
    let word = lang.pick("lost", if lang.is_plural(customers.into()) { "déçus" } else { "déçu" });
    std::fmt::from_fn(move |out| write!(out, "{customers} {word}"))
}

fn gain_or_loss(is_gain: bool) -> Ink {
    if is_gain { Ink::Good } else { Ink::Bad }
}
