//! The words of one question.

use isocade_engine::prelude::*;

use super::words::{self, CARDS, Word};
use crate::deck::rules::Card;
use crate::rules::lexicon::Letter;

/// How far along its list a category's answer moves each time that it comes round, so as to change its letter.
const LAP_STRIDE: usize = 7;

/// One word has both the letter and the category. Each of the others has only one of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Question {
    pub card: Card,
    pub letter: Letter,
    /// In the order of [`Direction::ALL`].
    pub words: [Word; 4],
}

impl Question {
    /// Question `number` of a `deal`, with its answer to the `right`. No category comes back before all have been asked.
    pub(super) fn new(lang: Lang, deal: u32, number: u32, right: Direction) -> Self {
        let (all, mut cards, mut round) = (words::all(lang), CARDS, Random::new(deal.into(), "cards"));
        let (lap, turn) = (number as usize / CARDS.len(), number as usize % CARDS.len());
        round.shuffle(&mut cards);
        let card = cards[turn];
        let first = all.iter().position(|word| word.card == card).unwrap_or(0);
        let own = &all[first..first + all[first..].partition_point(|word| word.card == card)];
        let start = Random::new(u64::from(deal) << 8 | turn as u64, "answer").below(own.len() as u32);
        let answer = own[(start as usize + lap * LAP_STRIDE) % own.len()];

        let mut random = Random::new(u64::from(deal) << 8 | u64::from(number), "decoys");
        // The first question is the plainest: all but one of its words have the letter.
        let with_letter = if number > 0 && random.chance(0.4) { 1 } else { 2 };
        let mut words = [answer; 4];
        for slot in 1..words.len() {
            let taken = &words[..slot];
            let has_letter = |word: &Word| {
                let is_new = || taken.iter().all(|it| it.card != word.card);
                word.initial == answer.initial && is_new() && words::are_apart(card, word.card)
            };
            let has_card = |word: &Word| taken.iter().all(|it| it.initial != word.initial);
            // A rare letter may have no word to spare.
            let decoy = if slot <= with_letter { any_of(all, &has_letter, &mut random) } else { None };
            words[slot] = decoy.or_else(|| any_of(own, &has_card, &mut random)).unwrap_or(answer);
        }
        random.shuffle(&mut words[1..]);
        words.swap(0, right as usize);
        Self { card, letter: answer.initial, words }
    }
}

fn any_of(words: &[Word], fits: &dyn Fn(&Word) -> bool, random: &mut Random) -> Option<Word> {
    let mut fitting = words.iter().filter(|word| fits(word));
    let index = random.below(fitting.clone().count() as u32);
    fitting.nth(index as usize).copied()
}
