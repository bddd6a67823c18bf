//! The instruments that a file can name: its own, then the library's, then the bare waves.

use std::collections::BTreeMap;

use super::error::{AtLine, ParseError};
use super::settings;
use super::words::{self, Line};
use crate::instrument::{Instrument, MAX_LAYERS, Wave};

pub struct Orchestra {
    own: BTreeMap<String, Instrument>,
    library: Option<&'static Orchestra>,
}

impl Orchestra {
    pub fn new(library: Option<&'static Self>) -> Self {
        Self { own: BTreeMap::new(), library }
    }

    /// Reads `NAME = BASE SETTINGS`, and a `+ BASE SETTINGS` line for each further layer.
    pub fn define(&mut self, first: Line, layers: &[Line]) -> Result<(), ParseError> {
        let (name, recipe) = words::definition("instrument", first.text).at(first.number)?;
        if self.own.contains_key(name) {
            return Err(format!("instrument `{name}` is defined twice")).at(first.number);
        }
        let (base, settings) = words::first_word(recipe);
        let mut instrument = self.tweaked(base, settings).at(first.number)?;
        for line in layers {
            let (base, settings) = words::first_word(line.text.trim_start_matches('+'));
            instrument.layers.extend(self.tweaked(base, settings).at(line.number)?.layers);
            if instrument.layers.len() > MAX_LAYERS {
                return Err(format!("`{name}` has more than {MAX_LAYERS} layers")).at(line.number);
            }
        }
        instrument.name = name.into();
        self.own.insert(name.into(), instrument);
        Ok(())
    }

    /// A copy of an instrument, with some settings changed.
    pub fn tweaked(&self, name: &str, settings: &str) -> Result<Instrument, String> {
        let defined = self.own.get(name).or_else(|| self.library?.own.get(name)).cloned();
        let bare =
            || Wave::NAMED.iter().find(|wave| wave.0 == name).map(|wave| Instrument::bare(name, wave.1));
        let mut instrument = defined
            .or_else(bare)
            .ok_or_else(|| format!("no instrument, above or built in, is called `{name}`"))?;
        settings::apply(&mut instrument, settings)?;
        Ok(instrument)
    }
}
