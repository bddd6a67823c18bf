//! The envelope of a saved game.

use std::collections::BTreeMap;

use isocade_engine::party::Roster;
use isocade_engine::{GameInfo, Invalid, Options, SOURCE_HASH, Setup, math, raster};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::dailies::Attempt;
use super::file::{self, FileError};

/// A play, stopped between two ticks.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Save {
    pub game: String,
    #[serde(default)]
    pub seed: u64,
    #[serde(default)]
    pub tick: u64,
    #[serde(default)]
    pub options: BTreeMap<String, String>,
    /// Follows from the options.
    #[serde(skip)]
    pub mode: &'static str,
    #[serde(default)]
    pub summary: Summary,
    /// Its turn among its mode's plays that were put away, from 1.
    #[serde(default, skip_serializing_if = "is_default")]
    pub put_away: u64,
    /// Who has each seat, in party play.
    #[serde(default, skip_serializing_if = "is_default")]
    pub roster: Option<Roster>,
    /// The daily challenge that it is an attempt at.
    #[serde(default, skip_serializing_if = "is_default")]
    pub daily: Option<Attempt>,
    /// The score to beat, in a friend's challenge.
    #[serde(default, skip_serializing_if = "is_default")]
    pub to_beat: Option<u32>,
    pub rules: Value,
    #[serde(default, skip_serializing_if = "is_default")]
    transient: Value,
    /// Shows that this very code wrote the whole save as it is. Only then is the transient part used, which
    /// spares every game from validating its particles against its rules.
    #[serde(default, skip_serializing_if = "is_default")]
    seal: String,
}

/// What the menus need to know of a play without restoring it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Summary {
    pub score: Option<u32>,
    /// A bot has played in it, so it earns nothing.
    #[serde(skip_serializing_if = "is_default")]
    pub bot: bool,
    /// Nobody has pressed anything in it.
    #[serde(skip_serializing_if = "is_default")]
    pub untouched: bool,
    /// Only its result is left to see.
    #[serde(skip_serializing_if = "is_default")]
    pub ended: bool,
    /// Some of it was played at a lower game speed.
    #[serde(skip_serializing_if = "is_default")]
    pub slowed: bool,
    /// Some of it was rewound.
    #[serde(skip_serializing_if = "is_default")]
    pub rewound: bool,
    /// Ticks of play that the statistics do not have yet.
    #[serde(skip_serializing_if = "is_default")]
    pub uncounted: u32,
}

impl Summary {
    /// Whether losing the play would cost nobody any work.
    pub fn is_slight(self) -> bool {
        self.bot || self.untouched || self.ended
    }
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl Save {
    /// One with only the lasting part.
    pub fn new(game: &GameInfo, setup: &Setup, tick: u64, summary: Summary, rules: Value) -> Self {
        Self {
            game: game.id.to_owned(),
            seed: setup.seed,
            tick,
            options: setup.options.values().clone(),
            mode: setup.options.mode().id,
            summary,
            put_away: 0,
            roster: None,
            daily: None,
            to_beat: None,
            rules: file::canonical(rules),
            transient: Value::Null,
            seal: String::new(),
        }
    }

    pub fn with_transient(mut self, game: &GameInfo, transient: Value) -> Self {
        self.transient = file::canonical(transient);
        Self { seal: self.true_seal(game), ..self }
    }

    /// Without its transient part.
    pub fn bare(self) -> Self {
        Self { transient: Value::Null, seal: String::new(), ..self }
    }

    /// Whether `document` is meant as a save, and not as a file of some game's own kind.
    pub fn is_envelope(document: &Value) -> bool {
        ["game", "rules"].iter().any(|key| document.get(key).is_some())
    }

    /// Reads a save of `game`.
    pub fn open(document: Value, game: &GameInfo) -> Result<Self, FileError> {
        let mut save: Self = file::open(document)?;
        Invalid::unless(
            save.game.eq_ignore_ascii_case(game.id),
            format_args!("it is a save of {:?}, not of {}", save.game, game.id),
        )?;
        let options = save.setup(game)?.options;
        save.mode = options.mode().id;
        save.roster = save.roster.map(|roster| roster.validated(options.people())).transpose()?;
        Ok(save)
    }

    pub fn document(&self) -> Value {
        file::document(self)
    }

    pub fn setup(&self, game: &GameInfo) -> Result<Setup, Invalid> {
        let mut options = Options::new(game.options);
        for (key, value) in &self.options {
            options.set(key, value).map_err(Invalid::because)?;
        }
        Ok(Setup { seed: self.seed, options: options.checked().map_err(Invalid::because)? })
    }

    pub fn has_rules(&self, rules: Value) -> bool {
        self.rules == file::canonical(rules)
    }

    pub fn transient(&self, game: &GameInfo) -> Option<&Value> {
        (self.seal == self.true_seal(game)).then_some(&self.transient)
    }

    fn true_seal(&self, info: &GameInfo) -> String {
        let Self { game, seed, options, rules, transient, .. } = self;
        let sources =
            [info.source_hash, env!("ISOCADE_SOURCE_HASH"), SOURCE_HASH, raster::SOURCE_HASH].concat();
        let sealed = format!("{sources} {game} {seed} {} {rules} {transient}", serde_json::json!(options));
        format!("{:016x}", math::stable_hash(sealed.bytes()))
    }
}
