//! The steps that compare a run with a reference: `shot`, `hear` and `watch`.

use std::fmt::{self, Display};

use super::words::{Parsed, Words, quoted};

/// With the script's name, a size and a language, it must fit in a file's name.
const MAX_NAME_BYTES: usize = 100;

/// What a [`Check`] compares.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    /// The frame.
    Frame,
    /// The sound since the last such check.
    Sound,
    /// Frames since the last such check.
    Animation {
        /// One is drawn in this many ticks.
        every: u32,
    },
}

impl Subject {
    /// The extensions that references have.
    pub const EXTENSIONS: [&str; 3] = ["png", "audio", "frames"];

    /// That of its reference.
    pub fn extension(self) -> &'static str {
        let [frame, sound, animation] = Self::EXTENSIONS;
        match self {
            Self::Frame => frame,
            Self::Sound => sound,
            Self::Animation { .. } => animation,
        }
    }
}

/// A comparison with a reference, which only a test makes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Check {
    /// Where it is in the script.
    pub line: u32,
    /// What it compares.
    pub subject: Subject,
    /// It goes in a file's name, and cannot lead out of that file's folder.
    pub name: String,
}

impl Check {
    pub(super) fn read(line: u32, step: &str, words: &mut Words) -> Parsed<Self> {
        let subject = match step {
            "shot" => Subject::Frame,
            "hear" => Subject::Sound,
            _ => match words.trailing_ticks("every")? {
                Some(0) => return Err("every needs 1 tick or more".to_owned()),
                every => Subject::Animation { every: every.unwrap_or(1) },
            },
        };
        let name = words.word("a name")?;
        if words.0.split_whitespace().next().is_some_and(|extra| !extra.starts_with('#')) {
            return Err(format!("a name is one word, and {} follows it", quoted(words.rest())));
        }
        if name.len() > MAX_NAME_BYTES {
            return Err(format!(
                "the name {} is longer than the limit of {MAX_NAME_BYTES} bytes",
                quoted(name)
            ));
        }
        if let Some(bad) = name.chars().find(|it| matches!(it, '/' | '\\' | ':') || it.is_control()) {
            return Err(format!(
                "the name {} is part of a file's name, and cannot hold {bad:?}",
                quoted(name)
            ));
        }
        Ok(Self { line, subject, name: name.to_owned() })
    }
}

impl Display for Check {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let step = match self.subject {
            Subject::Frame => "shot",
            Subject::Sound => "hear",
            Subject::Animation { .. } => "watch",
        };
        write!(out, "{step} {}", self.name)
    }
}
