//! Sections, and the order that strings them into a song.

use super::error::{AtLine, Budget, ParseError};
use super::lane::{Grid, Lane};
use super::pitch::Chord;
use super::timing::Timing;
use super::words::{self, Line};
use crate::bank::Song;
use crate::instrument::Instrument;
use crate::score::{Note, Score};

const MAX_SONG_SECONDS: f32 = 900.0;

/// A lane of a section.
#[derive(Clone)]
pub struct Part {
    pub lane: Lane,
    /// The note value of a step: 8 for eighths.
    pub value: u32,
    /// Whether it was copied from another section, and so gives way to a lane of the same instrument.
    pub is_inherited: bool,
}

#[derive(Clone)]
pub struct Section<'a> {
    pub name: &'a str,
    pub line: usize,
    pub parts: Vec<Part>,
    /// The chords of each bar, which share it equally.
    pub chords: Vec<Vec<Chord>>,
    pub chords_line: usize,
}

impl Section<'_> {
    /// Reads the bars of a `chords:` line. `-` holds a chord and `%` repeats a bar.
    pub fn set_chords(&mut self, lines: &[Line], budget: &mut Budget) -> Result<(), ParseError> {
        self.chords.clear();
        for line in lines {
            self.chords_line = line.number;
            for text in line.text.split('|').map(str::trim).filter(|text| !text.is_empty()) {
                let bar = self.chord_bar(text).at(line.number)?;
                budget.spend(bar.len()).at(line.number)?;
                self.chords.push(bar);
            }
        }
        Ok(())
    }

    fn chord_bar(&self, text: &str) -> Result<Vec<Chord>, String> {
        if text == "%" {
            return Ok(self.chords.last().ok_or("`%` has no bar before it to repeat")?.clone());
        }
        let mut bar = Vec::new();
        for word in text.split_whitespace() {
            let held = bar.last().or_else(|| self.chords.last()?.last()).copied();
            bar.push(if word == "-" {
                held.ok_or("`-` has no chord before it to hold")?
            } else {
                Chord::parse(word)?
            });
        }
        Ok(bar)
    }

    /// The section lasts as long as its longest lane, and shorter ones repeat to fill it.
    fn score(
        &self,
        timing: &Timing,
        instruments: &[Instrument],
        budget: &mut Budget,
    ) -> Result<Score, ParseError> {
        let mut measured = Vec::new();
        for part in &self.parts {
            let steps_per_bar = timing.steps_per_bar(part.value).at(part.lane.line)?;
            measured.push((part, steps_per_bar, part.lane.bars(steps_per_bar)?));
        }
        let Some(longest) = measured.iter().map(|(_, _, bars)| *bars).max() else {
            return Err(format!("section `{}` has no lanes", self.name)).at(self.line);
        };
        let length = longest.max(self.chords.len() as u32);
        let repeats = |bars: u32| match length.is_multiple_of(bars) {
            true => Ok(length / bars),
            false => Err(format!(
                "these {bars} bars do not go evenly into the {length} of section `{}`",
                self.name
            )),
        };
        if !self.chords.is_empty() {
            repeats(self.chords.len() as u32).at(self.chords_line)?;
        }
        let mut notes = Vec::new();
        for (Part { lane, value, .. }, steps_per_bar, bars) in measured {
            let grid =
                Bars { timing, steps_per_bar, is_triplets: value.is_multiple_of(3), chords: &self.chords };
            let instrument = &instruments[usize::from(lane.instrument)];
            lane.place(repeats(bars).at(lane.line)?, instrument, &grid, budget, &mut notes).at(lane.line)?;
        }
        Ok(Score::new(notes, timing.seconds(length.into(), true), None))
    }
}

struct Bars<'a> {
    timing: &'a Timing,
    steps_per_bar: u32,
    is_triplets: bool,
    chords: &'a [Vec<Chord>],
}

impl Grid for Bars<'_> {
    fn seconds(&self, steps: f64, straight: bool) -> f32 {
        self.timing.seconds(steps / f64::from(self.steps_per_bar), straight || self.is_triplets)
    }

    fn chord(&self, steps: f64) -> Option<Chord> {
        // Nudged, so that rounding cannot leave a note on a change of chord with the old one.
        let bars = steps / f64::from(self.steps_per_bar) + 1e-9;
        let bar = &self.chords[(bars as usize).checked_rem(self.chords.len())?];
        bar.get((bars.fract() * bar.len() as f64) as usize).copied()
    }
}

/// Everything that a file says about its song.
pub struct Draft<'a> {
    pub timing: Timing,
    pub sections: Vec<Section<'a>>,
    pub intro: Option<Line<'a>>,
    pub order: Option<Line<'a>>,
}

impl Draft<'_> {
    pub fn arrange(&self, instruments: &[Instrument], budget: &mut Budget) -> Result<Song, ParseError> {
        let scores = self.sections.iter().map(|section| section.score(&self.timing, instruments, budget));
        let scores = scores.collect::<Result<Vec<_>, _>>()?;
        let Some(order) = self.order else {
            return match self
                .sections
                .first()
                .map(|section| section.line)
                .or(self.intro.map(|line| line.number))
            {
                Some(line) => Err("the song needs an `order` line that lists its sections".into()).at(line),
                None => Ok(Song::default()),
            };
        };
        let mut song = Score::default();
        if let Some(intro) = self.intro {
            self.append(intro.text, &scores, budget, &mut song).at(intro.number)?;
        }
        let repeat_from_seconds = Some(song.seconds);
        let mut played = self.append(order.text, &scores, budget, &mut song).at(order.number)?;
        played.sort_unstable();
        played.dedup();
        Ok(Song {
            score: Score::new(song.notes, song.seconds, repeat_from_seconds),
            gain: self.timing.gain,
            echo_seconds: self.timing.echo_seconds(),
            echo_feedback: self.timing.echo_feedback,
            sections: played.len(),
            voices: played.iter().map(|index| self.sections[*index].parts.len()).max().unwrap_or(0),
        })
    }

    /// Appends the sections of a list such as `a*2 b a+2`, and returns their indices.
    fn append(
        &self,
        list: &str,
        scores: &[Score],
        budget: &mut Budget,
        song: &mut Score,
    ) -> Result<Vec<usize>, String> {
        let mut played = Vec::new();
        for word in list.split_whitespace() {
            let (word, times) = words::counted("a repeat", word, '*')?;
            let find = |name: &str| self.sections.iter().position(|section| section.name == name);
            let (index, semitones) = words::transposed("section", word, find)?;
            for _ in 0..times {
                budget.spend(scores[index].notes.len())?;
                song.notes.extend(scores[index].notes.iter().map(|note| Note {
                    start_seconds: song.seconds + note.start_seconds,
                    pitch: if note.is_hit { note.pitch } else { note.pitch + semitones as f32 },
                    ..*note
                }));
                song.seconds += scores[index].seconds;
            }
            if song.seconds > MAX_SONG_SECONDS {
                return Err(format!("the song lasts more than {MAX_SONG_SECONDS} seconds"));
            }
            played.push(index);
        }
        if played.is_empty() { Err("expected a list of sections".into()) } else { Ok(played) }
    }
}
