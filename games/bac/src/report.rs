//! The `state` of the run report. Its keys are public.

use std::collections::BTreeMap;

use isocade_engine::prelude::*;
use serde::Serialize;

use crate::controls::Controls;
use crate::rules::lexicon::{Category, Letter};
use crate::rules::{Alphabet, Answer, PersonalList, Phase, Position, Profile, Verdict};

#[derive(Serialize)]
pub struct State<'a> {
    letter: Letter,
    time_left: u32,
    answers: BTreeMap<Category, &'a Answer>,
    round_score: u32,
    verdicts: BTreeMap<Category, Verdict>,
    waived: Vec<Category>,
    field: Category,
    caret: usize,
    words: Lang,
    phase: &'static str,
    round: u32,
    player: usize,
    totals: Vec<u32>,
    vouched: bool,
    alphabet: &'a Alphabet,
    my_words: &'a PersonalList,
}

impl<'a> State<'a> {
    pub fn of(position: &'a Position, profile: &'a Profile, controls: &Controls, screen: &Screen) -> Self {
        let sheet = position.sheet();
        Self {
            letter: position.round.letter,
            time_left: position.seconds_left(),
            answers: Category::ALL.into_iter().zip(&sheet.answers).collect(),
            round_score: sheet.points(),
            verdicts: Category::ALL.into_iter().zip(sheet.verdicts()).collect(),
            waived: Category::ALL.into_iter().filter(|&category| position.is_waived(category)).collect(),
            field: controls.pen.field,
            caret: controls.pen.caret(sheet.answer(controls.pen.field)),
            words: position.word_lang(screen.lang),
            phase: match position.phase {
                Phase::Handover(_) => "handover",
                Phase::Writing(_) => "writing",
                Phase::Marked(_) => "marked",
                Phase::Closed => "closed",
            },
            round: position.round_number(),
            player: position.seat() + 1,
            totals: position.seats().map(|seat| position.total(seat)).collect(),
            vouched: position.is_vouched(),
            alphabet: &profile.alphabet,
            my_words: &profile.words,
        }
    }
}
