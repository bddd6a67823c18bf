//! Writing on a pad with one press a letter: each direction stands for a quarter of the alphabet.
//!
//! It must not think of answers for the player. So it draws on all 24 lists at once and is never told the card,
//! it completes nothing before the sixth letter, and it shows only so many words a sheet.

use isocade_engine::prelude::*;
use serde::{Deserialize, Serialize};

use crate::deck::rules::words::{self, Word};
use crate::deck::rules::{Card, Round};
use crate::rules::Answer;

/// Each direction's letters.
pub const QUARTERS: [(Direction, &str); 4] = [
    (Direction::Left, "ABCDEF"),
    (Direction::Up, "GHIJKL"),
    (Direction::Right, "MNOPQR"),
    (Direction::Down, "STUVWXYZ"),
];
/// The words that it will show for one sheet.
pub const OFFERS: u8 = 15;
/// With fewer strokes than this, it offers only a word that they spell to the end, and only when asked. An obscure
/// word always waits for that.
const COMPLETING_STROKES: usize = 5;
/// As many as its slip can show, and more than any word needs.
const MOST_STROKES: usize = 16;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Completion {
    /// The quarter of each letter after the initial.
    pub strokes: Vec<u8>,
    pub offer: Option<Answer>,
    /// Whether no word that it could offer starts with these strokes.
    pub is_lost: bool,
    /// How many offers have been passed over since the last stroke.
    passed: usize,
    pub offers_made: u8,
}

fn quarter(letter: u8) -> u8 {
    (letter.saturating_sub(b'a') / 6).min(3)
}

impl Completion {
    /// Whether it has nothing more to show on this sheet.
    pub fn is_spent(&self) -> bool {
        self.offers_made >= OFFERS && self.offer.is_none()
    }

    /// Adds a stroke, and says whether there was room.
    pub fn stroke(&mut self, direction: Direction, round: &Round) -> bool {
        let quarter =
            QUARTERS.iter().position(|it| it.0 == direction).filter(|_| self.strokes.len() < MOST_STROKES);
        self.strokes.extend(quarter.map(|quarter| quarter as u8));
        self.look_up(None, round);
        quarter.is_some()
    }

    pub fn erase(&mut self, round: &Round) {
        self.strokes.pop();
        self.look_up(None, round);
    }

    /// Offers the first or the next word that fits the strokes.
    pub fn pass(&mut self, round: &Round) {
        self.look_up(Some(if self.offer.is_some() { self.passed + 1 } else { 0 }), round);
    }

    /// Starts a new word, and gives the one that was on offer.
    pub fn take(&mut self) -> Option<Answer> {
        std::mem::replace(self, Self { offers_made: self.offers_made, ..Self::default() }).offer
    }

    /// `asked` counts the words to pass over, if the player has asked for one.
    fn look_up(&mut self, asked: Option<usize>, round: &Round) {
        let (strokes, length) = (&self.strokes, self.strokes.len() + 1);
        let fits = |word: &&Word| {
            word.letters.bytes().skip(1).map(quarter).take(strokes.len()).eq(strokes.iter().copied())
        };
        // Almost any strokes spell some obscure first name, which would be 30 points for no thought.
        let list = |card| {
            let words = words::under(round.lang, card, round.letter).iter();
            words.filter(move |word| word.is_offered || (word.is_obscure() && card != Card::Name))
        };
        let mut words: Vec<_> = Card::ALL.into_iter().flat_map(list).filter(fits).collect();
        self.is_lost = words.is_empty();
        words.retain(|word| {
            (word.is_offered && strokes.len() >= COMPLETING_STROKES)
                || (asked.is_some() && word.letters.len() == length)
        });
        let passed = asked.unwrap_or(0);
        words.sort_by_key(|word| (&word.letters, word.is_obscure(), word.rarity));
        words.dedup_by_key(|word| &word.letters);
        words.sort_by_key(|word| {
            (word.is_obscure(), word.letters.len() > length, word.rarity, word.letters.len())
        });
        let offer = words.get(passed % words.len().max(1)).map(|word| Answer::typed(word.spelling()));
        let is_new = offer.is_some() && offer != self.offer;
        self.offer = offer.filter(|_| !is_new || self.offers_made < OFFERS);
        self.offers_made += u8::from(is_new && self.offer.is_some());
        self.passed = passed;
    }
}
