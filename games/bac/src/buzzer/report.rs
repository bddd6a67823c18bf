//! The run report's `state`. Like the screen, it gives away no pick before the marking.

use isocade_engine::TICKS_PER_SECOND;
use isocade_engine::party::SEATS;
use isocade_engine::prelude::*;
use serde::Serialize;

use super::rules::{Phase, Position};
use crate::deck::rules::Card;

#[derive(Serialize)]
pub struct State {
    phase: Phase,
    question: u32,
    time_left: u32,
    is_double: bool,
    letter: char,
    card: Card,
    words: Option<[&'static str; 4]>,
    answer: Option<&'static str>,
    has_picked: [bool; SEATS],
    balls: [u8; SEATS],
}

impl State {
    pub fn of(position: &Position, lang: Lang) -> Self {
        let question = position.question(lang);
        let words = question.words.map(|word| word.spelling);
        Self {
            phase: position.phase,
            question: position.number + 1,
            time_left: position.ticks_left.div_ceil(TICKS_PER_SECOND),
            is_double: position.is_double,
            letter: question.letter.into(),
            card: question.card,
            words: (position.phase != Phase::Asking).then_some(words),
            answer: position.is_marked().then(|| words[position.right() as usize]),
            has_picked: position.pupils.map(|pupil| pupil.pick.is_some()),
            balls: position.pupils.map(|pupil| pupil.balls),
        }
    }
}
