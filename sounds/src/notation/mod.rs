//! Compiles the text notation of `docs/sound.md` to a [`Bank`].
//!
//! A file is a list of statements, each one line and its continuations. A lane belongs to the section,
//! effect or loop above it. Repeats, patterns, chords and swing are all worked out here, so the mixer sees
//! only sorted notes.

mod error;
mod lane;
mod orchestra;
mod phrase;
mod pitch;
mod settings;
mod song;
mod sound;
mod timing;
mod words;

use std::sync::LazyLock;

pub use self::error::ParseError;
use self::error::{AtLine, Budget};
use self::lane::Lane;
use self::orchestra::Orchestra;
use self::phrase::Patterns;
use self::song::{Draft, Part, Section};
use self::sound::{Kind, Sketch};
pub use self::timing::MAX_ECHO_SECONDS;
use self::timing::Timing;
use self::words::Line;
use crate::Bank;
use crate::instrument::Instrument;

const MAX_FILE_BYTES: usize = 256 * 1024;

/// A section's steps are eighth notes unless the lane says otherwise.
const DEFAULT_NOTE_VALUE: u32 = 8;

/// The instruments that every file can use.
static LIBRARY: LazyLock<Orchestra> = LazyLock::new(|| {
    let mut parser = Parser::new(Orchestra::new(None));
    parser.read(include_str!("../../assets/library.song")).expect("the built-in library is valid");
    parser.orchestra
});

impl Bank {
    /// Reads a sound file, written as `docs/sound.md` describes.
    pub fn parse(text: &str) -> Result<Self, ParseError> {
        if text.len() > MAX_FILE_BYTES {
            return Err(format!("the file is larger than {} KB", MAX_FILE_BYTES / 1024)).at(1);
        }
        let mut parser = Parser::new(Orchestra::new(Some(&LIBRARY)));
        parser.read(text)?;
        parser.finish()
    }
}

/// What the next lane belongs to.
#[derive(Clone, Copy)]
enum Open {
    Nothing,
    Section(usize),
    Sketch(usize),
}

struct Parser<'a> {
    orchestra: Orchestra,
    patterns: Patterns<'a>,
    /// One for each lane, with that lane's settings.
    instruments: Vec<Instrument>,
    song: Draft<'a>,
    sketches: Vec<Sketch<'a>>,
    open: Open,
    budget: Budget,
}

impl<'a> Parser<'a> {
    fn new(orchestra: Orchestra) -> Self {
        Self {
            orchestra,
            patterns: Patterns::new(),
            instruments: Vec::new(),
            song: Draft { timing: Timing::new(), sections: Vec::new(), intro: None, order: None },
            sketches: Vec::new(),
            open: Open::Nothing,
            budget: Budget::new(),
        }
    }

    fn read(&mut self, text: &'a str) -> Result<(), ParseError> {
        let lines: Vec<_> = words::lines(text).collect();
        for statement in lines.chunk_by(|_, next| next.text.starts_with(['|', '+'])) {
            self.statement(statement[0], &statement[1..])?;
        }
        Ok(())
    }

    fn finish(mut self) -> Result<Bank, ParseError> {
        let mut bank =
            Bank { song: self.song.arrange(&self.instruments, &mut self.budget)?, ..Bank::default() };
        for sketch in &self.sketches {
            let sounds = if sketch.kind == Kind::Effect { &mut bank.effects } else { &mut bank.loops };
            sounds.push(sketch.finish(&self.instruments, &mut self.budget)?);
        }
        Ok(Bank { instruments: self.instruments, ..bank })
    }

    fn statement(&mut self, first: Line<'a>, more: &[Line<'a>]) -> Result<(), ParseError> {
        let (keyword, text) = words::first_word(first.text);
        let rest = Line { text, ..first };
        match (keyword, first.text.split_once(':')) {
            ("instrument", _) => self.orchestra.define(rest, more),
            ("pattern", _) => self.pattern(rest, more),
            (_, Some((header, text))) => {
                self.lane(header.trim(), &[&[Line { text, ..first }], more].concat())
            }
            (_, None) => {
                self.single_line(keyword, rest).at(first.number)?;
                let Some(line) = more.first() else { return Ok(()) };
                Err("only a lane, a pattern or an instrument can go on to another line".into())
                    .at(line.number)
            }
        }
    }

    fn single_line(&mut self, keyword: &str, rest: Line<'a>) -> Result<(), String> {
        let once = |slot: &mut Option<Line<'a>>| match slot.replace(rest) {
            Some(earlier) => Err(format!("`{keyword}` is already given on line {}", earlier.number)),
            None => Ok(()),
        };
        match keyword {
            "section" => self.section(rest),
            "mute" => self.mute(rest.text),
            "intro" => once(&mut self.song.intro),
            "order" => once(&mut self.song.order),
            "effect" => self.sketch(Sketch::new(Kind::Effect, rest)?),
            "loop" => self.sketch(Sketch::new(Kind::Loop, rest)?),
            _ if Timing::KEYWORDS.contains(&keyword) => self.song.timing.set(keyword, rest.text),
            _ => Err(format!("`{keyword}` is not a statement, and a lane needs a `:` before its notes")),
        }
    }

    fn pattern(&mut self, first: Line<'a>, more: &[Line<'a>]) -> Result<(), ParseError> {
        let (name, text) = words::definition("pattern", first.text).at(first.number)?;
        let items =
            phrase::parse(&[&[Line { text, ..first }], more].concat(), &self.patterns, &mut self.budget)?;
        match self.patterns.insert(name, items) {
            Some(_) => Err(format!("pattern `{name}` is defined twice")).at(first.number),
            None => Ok(()),
        }
    }

    /// Reads `NAME`, or `NAME = OTHER` to start from a copy.
    fn section(&mut self, header: Line<'a>) -> Result<(), String> {
        let (name, base) =
            header.text.split_once('=').map_or((header.text, None), |(a, b)| (a, Some(b.trim())));
        let name = words::name(name.trim())?;
        let find = |name| self.song.sections.iter().find(|section| section.name == name);
        if find(name).is_some() {
            return Err(format!("section `{name}` is defined twice"));
        }
        let mut section =
            Section { name, line: header.number, parts: Vec::new(), chords: Vec::new(), chords_line: 0 };
        if let Some(base) = base {
            let base = find(base).ok_or_else(|| format!("no section above is called `{base}`"))?;
            let sizes = base.parts.iter().map(|part| part.lane.items.len());
            self.budget.spend(sizes.chain(base.chords.iter().map(Vec::len)).sum())?;
            section = Section { name, line: header.number, ..base.clone() };
            section.parts.iter_mut().for_each(|part| part.is_inherited = true);
        }
        self.open = Open::Section(self.song.sections.len());
        self.song.sections.push(section);
        Ok(())
    }

    fn mute(&mut self, names: &str) -> Result<(), String> {
        let Open::Section(index) = self.open else { return Err("`mute` belongs in a section".into()) };
        match names.split_whitespace().find(|name| !self.drop_inherited(index, name)) {
            Some(name) => Err(format!("this section has no copied `{name}` lane to mute")),
            None => Ok(()),
        }
    }

    /// Removes a section's copied lanes of one instrument, and returns whether there were any.
    fn drop_inherited(&mut self, section: usize, name: &str) -> bool {
        let parts = &mut self.song.sections[section].parts;
        let before = parts.len();
        parts.retain(|part| {
            !part.is_inherited || self.instruments[usize::from(part.lane.instrument)].name != name
        });
        parts.len() < before
    }

    fn sketch(&mut self, sketch: Sketch<'a>) -> Result<(), String> {
        if self.sketches.iter().any(|other| (other.kind, other.name) == (sketch.kind, sketch.name)) {
            return Err(format!("`{}` is defined twice", sketch.name));
        }
        self.open = Open::Sketch(self.sketches.len());
        self.sketches.push(sketch);
        Ok(())
    }

    /// Reads `INSTRUMENT/VALUE SETTINGS: NOTES`, or a section's `chords:`.
    fn lane(&mut self, header: &str, body: &[Line]) -> Result<(), ParseError> {
        let line = body[0].number;
        let (word, settings) = words::first_word(header);
        let (name, value) = word.split_once('/').map_or((word, None), |(name, value)| (name, Some(value)));
        match self.open {
            Open::Section(index) if header == "chords" => {
                self.song.sections[index].set_chords(body, &mut self.budget)
            }
            Open::Section(index) => {
                let value = value
                    .map_or(Ok(DEFAULT_NOTE_VALUE), |value| words::count("a note value", value))
                    .at(line)?;
                let lane = self.played_by(name, settings, body)?;
                self.drop_inherited(index, name);
                self.song.sections[index].parts.push(Part { lane, value, is_inherited: false });
                Ok(())
            }
            Open::Sketch(_) if value.is_some() => {
                Err(format!("effects and loops count in `step=` seconds, so write `{name}`, not `{word}`"))
                    .at(line)
            }
            Open::Sketch(index) => {
                let lane = self.played_by(name, settings, body)?;
                self.sketches[index].lanes.push(lane);
                Ok(())
            }
            Open::Nothing => Err("a lane belongs under a `section`, an `effect` or a `loop`".into()).at(line),
        }
    }

    fn played_by(&mut self, name: &str, settings: &str, body: &[Line]) -> Result<Lane, ParseError> {
        let line = body[0].number;
        let instrument =
            u16::try_from(self.instruments.len()).map_err(|_| "too many lanes".into()).at(line)?;
        self.instruments.push(self.orchestra.tweaked(name, settings).at(line)?);
        let last_line = body.last().map_or(line, |last| last.number);
        let lane = Lane {
            line,
            last_line,
            instrument,
            items: phrase::parse(body, &self.patterns, &mut self.budget)?,
        };
        if lane.steps() == 0 { Err("this lane has no notes".into()).at(line) } else { Ok(lane) }
    }
}
