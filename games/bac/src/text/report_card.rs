//! What the teacher says of a sheet, and the words of the result screen.

use std::fmt::Display;

use isocade_engine::prelude::*;
use isocade_engine::{TICKS_PER_SECOND, minutes_and_seconds};

use crate::rules::lexicon::Letter;
use crate::rules::{Alphabet, Feat, Position, Sheet, Verdict};
use crate::text::{self, result};

/// What the teacher writes at the foot of a sheet.
pub fn remark(sheet: &Sheet) -> Text {
    match sheet.verdicts().filter(|&verdict| verdict == Verdict::Valid).count() {
        _ if sheet.is_full() => text::remark::FULL,
        0 => text::remark::NOTHING,
        1 | 2 => text::remark::POOR,
        3 => text::remark::HALF,
        4 => text::remark::GOOD,
        _ => text::remark::NEARLY,
    }
}

/// The line under the remark: what a full sheet achieved, or how to do better.
pub fn comment(position: &Position, feat: Option<Feat>, lang: Lang) -> impl Display {
    let (sheet, letter) = (position.sheet(), position.round.letter);
    let has = |verdict| sheet.verdicts().any(|it| it == verdict);
    let comment = match feat.filter(|_| position.seat() == 0) {
        Some(Feat::NewLetter) => text::comment::NEW_LETTER,
        Some(Feat::Quickest) => text::comment::QUICKEST,
        Some(Feat::QuickestOfLetter) => text::comment::QUICKEST_OF_LETTER,
        None if sheet.is_full() && sheet.is_vouched => text::comment::VOUCHED,
        None if sheet.is_full() => text::comment::FULL,
        None if sheet.marks.iter().flatten().any(|mark| mark.is_misspelt) => text::comment::MISSPELT,
        None if has(Verdict::WrongLetter) => text::comment::WRONG_LETTER,
        None if has(Verdict::Empty) => text::comment::EMPTY,
        None => text::comment::BONUS,
    };
    fill!(comment, lang, letter, time = minutes_and_seconds(sheet.ticks_used / TICKS_PER_SECOND))
}

/// `feat` is what the last sheet did for `alphabet`.
pub fn ending(position: &Position, alphabet: &Alphabet, feat: Option<Feat>, lang: Lang) -> Ending {
    let (is_alone, gold) = (position.config.seats() == 1, alphabet.count());
    let ending = if is_alone { alone(position, gold, lang) } else { versus(position, lang) };
    if is_won_on_time(position) {
        ending.detail(result::WON_ON_TIME.get(lang))
    } else if position.is_vouched() {
        ending.detail(result::VOUCHED.get(lang))
    } else if is_alone && feat.is_some() {
        ending.detail(comment(position, feat, lang))
    } else if is_alone && gold < Letter::COUNT {
        ending.detail(result::GOAL.get(lang))
    } else {
        ending
    }
}

fn is_won_on_time(position: &Position) -> bool {
    let mut seats = 0..position.round.sheets.len();
    position
        .leader()
        .is_some_and(|winner| seats.any(|it| it != winner && position.total(it) == position.total(winner)))
}

fn alone(position: &Position, gold: usize, lang: Lang) -> Ending {
    let verdicts = || position.rounds().flat_map(|round| round.sheets[0].verdicts());
    let valid = verdicts().filter(|&verdict| verdict == Verdict::Valid).count();
    let asked = verdicts().filter(|&verdict| verdict != Verdict::Waived).count();
    let letters: Vec<_> = position.rounds().map(|round| round.letter.to_string()).collect();
    let (banner, letters_label) = match position.config.rounds {
        1 => (remark(position.sheet()), result::LETTER),
        _ => (result::MATCH_OVER, result::LETTERS),
    };
    Ending::new(banner.get(lang))
        .figure(letters_label.get(lang), letters.join(" "))
        .figure(result::WORDS.get(lang), format_args!("{valid}/{asked}"))
        .figure(text::TIME.get(lang), minutes_and_seconds(position.seconds_used(0)))
        .figure(result::GOLD_LETTERS.get(lang), format_args!("{gold}/{}", Letter::COUNT))
}

fn versus(position: &Position, lang: Lang) -> Ending {
    let name = |seat| text::seat(position, seat).get(lang);
    let ending = match position.leader() {
        None => Ending::new(result::DRAW.get(lang)),
        Some(0) if position.config.people == 1 => Ending::new(result::WON.get(lang)),
        Some(winner) => Ending::new(fill!(result::WINNER, lang, name = name(winner))),
    };
    (0..position.round.sheets.len())
        .fold(ending, |ending, seat| ending.figure(name(seat), position.total(seat)))
}
