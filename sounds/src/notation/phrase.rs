//! Reads the notes of a lane or a pattern, and expands repeats and patterns. Time is still in steps.

use std::collections::BTreeMap;

use arrayvec::ArrayVec;

use super::error::{AtLine, Budget, ParseError};
use super::pitch::{self, Chord, MAX_CHORD_NOTES};
use super::words::{self, Line};

const ACCENT: f32 = 1.35;
const SOFT: f32 = 0.55;

/// The patterns defined so far.
pub type Patterns<'a> = BTreeMap<&'a str, Vec<Item>>;

/// One element of a phrase.
#[derive(Clone, Debug)]
pub enum Item {
    /// Sounds that share some steps equally: usually one, more in a tuplet.
    Steps(Step),
    /// A written bar line, with the line of the file on which its bar ends.
    BarLine(usize),
    /// The end of a pattern or of a repeated bar, which stands for a bar line if the bar is full.
    Seam,
}

/// A note, rest or tie, in slot `slot` of the `slots` that share `steps` steps. Only tuplets have several.
#[derive(Clone, Debug)]
pub struct Step {
    pub play: Play,
    pub velocity: f32,
    pub is_staccato: bool,
    pub steps: u32,
    pub slot: u32,
    pub slots: u32,
}

#[derive(Clone, Debug)]
pub enum Play {
    Rest,
    Tie,
    Hit,
    Notes(ArrayVec<i32, MAX_CHORD_NOTES>),
    Slide {
        from: i32,
        to: i32,
    },
    Chord(Chord),
    /// The section's chord of the moment, transposed.
    Harmony {
        semitones: i32,
    },
    /// One note of the section's chord of the moment, transposed.
    Degree {
        degree: u32,
        semitones: i32,
    },
}

impl Play {
    fn parse(word: &str) -> Result<Self, String> {
        Ok(match word.as_bytes() {
            b"." => Self::Rest,
            b"-" => Self::Tie,
            b"x" => Self::Hit,
            b"@" => Self::Harmony { semitones: 0 },
            [b'A'..=b'G', ..] => Self::Chord(Chord::parse(word)?),
            [b'0'..=b'9', ..] => {
                let (digits, semitones) = word.strip_suffix('_').map_or((word, 0), |digits| (digits, -12));
                let degree = digits.parse().ok().filter(|degree| (1..=22).contains(degree));
                let degree = degree.ok_or_else(|| format!("`{word}` is not a chord degree from 1 to 22"))?;
                Self::Degree { degree, semitones }
            }
            _ => match word.split_once('>') {
                Some((from, to)) => Self::Slide { from: pitch::note(from)?, to: pitch::note(to)? },
                None => {
                    let mut notes = ArrayVec::new();
                    for note in word.split('+') {
                        let too_many = |_| format!("`{word}` has more than {MAX_CHORD_NOTES} notes");
                        notes.try_push(pitch::note(note)?).map_err(too_many)?;
                    }
                    Self::Notes(notes)
                }
            },
        })
    }

    fn transpose(&mut self, by: i32) {
        match self {
            Self::Rest | Self::Tie | Self::Hit => {}
            Self::Notes(notes) => notes.iter_mut().for_each(|note| *note += by),
            Self::Slide { from, to } => (*from, *to) = (*from + by, *to + by),
            Self::Chord(chord) => *chord = chord.transposed(by),
            Self::Harmony { semitones } | Self::Degree { semitones, .. } => *semitones += by,
        }
    }
}

impl Step {
    fn new(play: Play, velocity: f32) -> Self {
        Self { play, velocity, is_staccato: false, steps: 1, slot: 0, slots: 1 }
    }

    /// Reads a sound and its marks.
    fn parse(word: &str) -> Result<Self, String> {
        if let [symbol] = word.as_bytes()
            && let Some(step) = Self::drum(*symbol)
        {
            return Ok(step);
        }
        let sound = word.trim_end_matches(['!', '?', '\'']);
        let marks = &word[sound.len()..];
        let velocity =
            if marks.contains('!') { ACCENT } else { 1.0 } * if marks.contains('?') { SOFT } else { 1.0 };
        Ok(Self { is_staccato: marks.contains('\''), ..Self::new(Play::parse(sound)?, velocity) })
    }

    fn drum(symbol: u8) -> Option<Self> {
        Some(match symbol {
            b'x' => Self::new(Play::Hit, 1.0),
            b'X' => Self::new(Play::Hit, ACCENT),
            b'o' => Self::new(Play::Hit, SOFT),
            b'.' => Self::new(Play::Rest, 1.0),
            b'-' => Self::new(Play::Tie, 1.0),
            _ => return None,
        })
    }
}

/// Reads a phrase that may run over several lines.
pub fn parse(lines: &[Line], patterns: &Patterns, budget: &mut Budget) -> Result<Vec<Item>, ParseError> {
    let mut reader =
        Reader { patterns, budget, items: Vec::new(), bar_start: 0, last_bar: 0..0, last_word_line: 0 };
    for line in lines {
        reader.line(*line).at(line.number)?;
    }
    Ok(reader.items)
}

struct Reader<'a> {
    patterns: &'a Patterns<'a>,
    budget: &'a mut Budget,
    items: Vec<Item>,
    bar_start: usize,
    /// The items between the last two bar lines, which `%` repeats.
    last_bar: std::ops::Range<usize>,
    last_word_line: usize,
}

impl Reader<'_> {
    fn line(&mut self, line: Line) -> Result<(), String> {
        for (index, mut text) in line.text.split('|').enumerate() {
            if index > 0 && self.items.len() > self.bar_start {
                self.last_bar = self.bar_start..self.items.len();
                self.items.push(Item::BarLine(self.last_word_line));
                self.bar_start = self.items.len();
            }
            while let Some(word) = next_word(&mut text)? {
                let (word, times) = words::counted("a repeat", word, '*')?;
                let start = self.items.len();
                self.word(word)?;
                self.last_word_line = line.number;
                let once = start..self.items.len();
                self.budget.spend(once.len().saturating_mul(times as usize))?;
                (1..times).for_each(|_| self.items.extend_from_within(once.clone()));
            }
        }
        Ok(())
    }

    fn word(&mut self, word: &str) -> Result<(), String> {
        if word == "%" {
            if self.last_bar.is_empty() {
                return Err("`%` has no bar before it to repeat".into());
            }
            self.items.extend_from_within(self.last_bar.clone());
            self.items.push(Item::Seam);
        } else if let Some(name) = word.strip_prefix('$') {
            let (pattern, semitones) = words::transposed("pattern", name, |name| self.patterns.get(name))?;
            self.items.extend(pattern.iter().cloned().map(|mut item| {
                if let Item::Steps(step) = &mut item {
                    step.play.transpose(semitones);
                }
                item
            }));
            self.items.push(Item::Seam);
        } else if word.len() > 1 && word.bytes().all(|symbol| Step::drum(symbol).is_some()) {
            self.items.extend(word.bytes().filter_map(Step::drum).map(Item::Steps));
        } else {
            let (word, steps) = words::counted("a length", word, ':')?;
            let group = word.strip_prefix('(').and_then(|word| word.strip_suffix(')')).unwrap_or(word);
            let slots = group.split_whitespace().count() as u32;
            if !(1..=32).contains(&slots) {
                return Err(format!("expected a note, or 1 to 32 of them in brackets, not `{word}`"));
            }
            for (slot, word) in (0..).zip(group.split_whitespace()) {
                self.items.push(Item::Steps(Step { steps, slot, slots, ..Step::parse(word)? }));
            }
        }
        Ok(())
    }
}

/// Takes the next word from `text`. A group in brackets is one word.
fn next_word<'a>(text: &mut &'a str) -> Result<Option<&'a str>, String> {
    let rest = text.trim_start();
    let from =
        if rest.starts_with('(') { rest.find(')').ok_or("a `(` is not closed in its bar")? } else { 0 };
    let end = rest[from..].find(char::is_whitespace).map_or(rest.len(), |length| from + length);
    *text = &rest[end..];
    Ok((end > 0).then(|| &rest[..end]))
}
