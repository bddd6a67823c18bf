//! The lists, and the proof that one word of each question is right.

use std::collections::BTreeSet;

use isocade_bac::buzzer::rules::Position;
use isocade_bac::buzzer::rules::words::{self, CARDS, Word};
use isocade_bac::deck::rules::{self as deck, Card};
use isocade_engine::party::{Contest, Lineup};
use isocade_engine::prelude::*;
use isocade_shell::testing::rounds;

/// The room for a word on the narrowest card, which is in a frame 360 wide.
const WIDEST_WORD: i32 = 134;

/// Whether Deck, whose lists are many times longer, would take `word` for `card`.
fn deck_accepts(lang: Lang, card: Card, word: &Word) -> bool {
    let own = deck::words::under(lang, word.card, word.initial);
    let spelling = word.spelling.to_lowercase();
    let listed = own.iter().find(|it| it.spelling().to_lowercase() == spelling);
    let letters = listed.map_or_else(|| spelling.replace([' ', '-'], ""), |it| it.letters.clone());
    deck::words::find(lang, card, word.initial, &letters).is_some()
}

#[test]
fn every_word_is_of_its_own_category_and_of_none_that_it_can_be_offered_against() {
    let mut faults = Vec::new();
    for (lang, word) in
        Lang::ALL.into_iter().flat_map(|lang| words::all(lang).iter().map(move |it| (lang, it)))
    {
        let is_faulty = |&card: &Card| match card == word.card {
            true => !deck_accepts(lang, card, word),
            false => words::are_apart(card, word.card) && deck_accepts(lang, card, word),
        };
        let name = |card| format!("{lang:?} {:?} {} as {card:?}", word.card, word.spelling);
        faults.extend(CARDS.into_iter().filter(is_faulty).map(name));
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn every_word_is_listed_once_and_fits_a_card() {
    for lang in Lang::ALL {
        let all = words::all(lang);
        assert_eq!(BTreeSet::from_iter(all.iter().map(|word| word.spelling)).len(), all.len());
        assert!(CARDS.iter().all(|&card| all.iter().filter(|word| word.card == card).count() >= 15));
        let wide = Vec::from_iter(all.iter().filter(|it| Face::Heading.width(it.spelling) > WIDEST_WORD));
        assert!(wide.is_empty(), "{wide:?}");
        let letters = all.iter().flat_map(|word| word.spelling.chars());
        assert_eq!(letters.filter(|&letter| !Face::Heading.has_glyph(letter)).collect::<String>(), "");
    }
}

/// With `--nocapture` it prints the questions, for reading.
#[test]
fn a_question_has_four_different_words_and_only_one_fits() {
    for (lang, seed) in
        Lang::ALL.into_iter().flat_map(|lang| (0..rounds(100, 5000)).map(move |it| (lang, it)))
    {
        let (mut position, mut answers) =
            (Position::between(Lineup::default(), seed.into()), BTreeSet::new());
        for number in 0..30 {
            position.number = number;
            let question = position.question(lang);
            let spellings = question.words.map(|word| word.spelling);
            for (way, word) in Direction::ALL.into_iter().zip(question.words) {
                let (has_letter, has_card) = (word.initial == question.letter, word.card == question.card);
                assert_eq!(has_letter && has_card, way == position.right(), "{question:?}");
                assert!(has_card || has_letter && words::are_apart(word.card, question.card), "{question:?}");
            }
            assert_eq!(BTreeSet::from_iter(spellings).len(), 4, "{question:?}");
            assert!(answers.insert(spellings[position.right() as usize]), "an answer comes twice in a round");
            if seed < 10 {
                println!("{:?} {}: {}", question.card, question.letter, spellings.join(", "));
            }
        }
    }
}
