//! The everyday words of `words/buzzer/`, and which categories are too close to be told apart.

use std::sync::OnceLock;

use isocade_engine::Lang;

use crate::deck::rules::Card::{self, *};
use crate::rules::lexicon::Letter;

static FILES: [&str; Lang::COUNT] =
    [include_str!("../../../words/buzzer/en.txt"), include_str!("../../../words/buzzer/fr.txt")];

/// The categories, in the order of a file's headings.
#[rustfmt::skip]
pub const CARDS: [Card; 18] = [
    Country, Vehicle, Animal, Bird, Sea, Bug, Tree, Flower, Produce,
    Drink, Sweet, Clothing, Colour, Name, Job, Body, Sport, Instrument,
];

/// Within each, a word of one category might pass for another: a duck is an animal, and lemon is a colour.
const KIN: [&[Card]; 5] = [
    &[Animal, Bird, Sea, Bug, Colour],
    &[Produce, Sweet, Drink, Colour],
    &[Produce, Tree, Flower, Drink, Colour, Name],
    &[Vehicle, Sport, Animal, Bug],
    &[Country, Name, Sweet],
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Word {
    pub spelling: &'static str,
    pub initial: Letter,
    pub card: Card,
}

/// Whether no word of one category could be argued to belong to the other.
pub fn are_apart(one: Card, other: Card) -> bool {
    one != other && !KIN.iter().any(|kin| kin.contains(&one) && kin.contains(&other))
}

/// Every word of `lang`. Only a play may call this, since the web launcher runs before the files have arrived.
pub fn all(lang: Lang) -> &'static [Word] {
    static INDEX: [OnceLock<Vec<Word>>; Lang::COUNT] = [const { OnceLock::new() }; _];

    INDEX[lang.index()].get_or_init(|| {
        let mut words = Vec::new();
        for (section, card) in FILES[lang.index()].split('[').skip(1).zip(CARDS) {
            for spelling in section.lines().skip(1).flat_map(|line| line.split(", ")) {
                words.extend(Letter::starting(spelling).map(|initial| Word { spelling, initial, card }));
            }
        }
        words
    })
}
