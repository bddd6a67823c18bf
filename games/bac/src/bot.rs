//! A player who knows the lists, and types at a person's pace.

use isocade_engine::prelude::*;

use crate::controls::Controls;
use crate::rules::lexicon::{self, Category};
use crate::rules::{Phase, Position};
use crate::show::Show;

/// It chooses among this many of the most everyday words.
const CHOICES: usize = 5;
/// It means to use one part in this many of a short round.
const PACE: u32 = 3;
const LETTER_TICKS: u32 = 9;
/// About as many letters' worth of time as a sheet takes, thinking included.
const SHEET_LETTERS: u32 = 100;

pub fn play(position: &Position, controls: &Controls, show: &Show, hands: &mut Hands) {
    match position.phase {
        Phase::Writing(_) => write(position, controls, hands),
        _ if controls.my_words(hands.screen).is_some() => hands.key(Key::Escape),
        _ if controls.is_typing(position, show.is_busy(position)) || show.phase_age.0 < seconds(4.0) => {
            hands.wait(10)
        }
        _ => hands.key(Key::Enter),
    }
}

fn write(position: &Position, controls: &Controls, hands: &mut Hands) {
    let (pen, field) = (controls.pen, controls.pen.field);
    let beat = (position.config.round_ticks / (PACE * SHEET_LETTERS)).min(LETTER_TICKS);
    let (written, word) = (position.sheet().answer(field), choose(position, field, hands.screen));
    match word.strip_prefix(&**written).map(|rest| rest.chars().next()) {
        _ if pen.stop.is_some() || pen.caret(written) < written.length() => hands.key(Key::End),
        None => hands.key(Key::Backspace),
        Some(Some(letter)) => {
            hands.wait(if written.is_empty() { 6 * beat } else { beat });
            hands.type_text(letter.encode_utf8(&mut [0; 4]));
        }
        Some(None) => {
            hands.wait(2 * beat);
            hands.key(Key::Enter);
        }
    }
}

/// An everyday word that no other field holds; nothing if the category is waived.
fn choose(position: &Position, field: Category, screen: &Screen) -> &'static str {
    let lang = position.word_lang(screen.lang);
    let others = || Category::ALL.into_iter().filter(move |&other| other != field);
    let is_elsewhere = |word: &str| others().any(|other| lexicon::accepts(lang, other, word));
    let entries = lexicon::offered(lang, field, position.round.letter);
    let words = entries.iter().map(|entry| entry.spelling);
    let safe: Vec<_> = words.clone().filter(|word| !is_elsewhere(word)).take(CHOICES).collect();
    let turn = field.index() + position.seat() + position.past.len();
    safe.iter().copied().cycle().nth(turn).or(words.clone().next()).unwrap_or_default()
}
