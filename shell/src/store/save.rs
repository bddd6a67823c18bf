//! The envelope of a saved game.

use std::collections::BTreeMap;

use isocade_engine::{GameInfo, Invalid, Options, Setup, math};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::file::{self, FileError};
use crate::VERSION;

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
    pub rules: Value,
    #[serde(default)]
    transient: Value,
    /// Shows that this release wrote the whole save as it is. Only then is the transient part used, which
    /// spares every game from validating its particles against its rules.
    #[serde(default)]
    seal: String,
}

impl Save {
    pub fn new(game: &str, setup: &Setup, tick: u64, rules: Value, transient: Value) -> Self {
        let mut save = Self {
            game: game.to_owned(),
            seed: setup.seed,
            tick,
            options: setup.options.values().clone(),
            rules: file::canonical(rules),
            transient: file::canonical(transient),
            seal: String::new(),
        };
        save.seal = save.true_seal();
        save
    }

    /// Whether `document` is meant as a save, and not as a file of some game's own kind.
    pub fn is_envelope(document: &Value) -> bool {
        ["game", "rules"].iter().any(|key| document.get(key).is_some())
    }

    /// Reads a save of `game`.
    pub fn open(document: Value, game: &GameInfo) -> Result<Self, FileError> {
        let save: Self = file::open(document)?;
        Invalid::unless(
            save.game.eq_ignore_ascii_case(game.id),
            format_args!("it is a save of {:?}, not of {}", save.game, game.id),
        )?;
        save.setup(game)?;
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
        Ok(Setup { seed: self.seed, options })
    }

    pub fn has_rules(&self, rules: Value) -> bool {
        self.rules == file::canonical(rules)
    }

    pub fn transient(&self) -> Option<&Value> {
        (self.seal == self.true_seal()).then_some(&self.transient)
    }

    fn true_seal(&self) -> String {
        let Self { game, seed, options, rules, transient, .. } = self;
        let sealed = format!("{VERSION} {game} {seed} {} {rules} {transient}", serde_json::json!(options));
        format!("{:016x}", math::stable_hash(sealed.bytes()))
    }
}
