//! What the player has taught the program about their keys and pads.

use std::collections::BTreeMap;

use isocade_engine::input::{Key, PadButton};
use serde::{Deserialize, Serialize};

/// What a remapped key stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Meaning {
    /// Another key.
    Key(Key),
    /// A button of the first pad, for arcade encoders that pose as keyboards.
    Pad(PadButton),
    /// A button of the second pad.
    Pad2(PadButton),
}

/// Remappings, by the names that the host gives to keys, pad models and their switches.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Bindings {
    /// A key that is not here keeps its usual meaning.
    pub keys: BTreeMap<String, Meaning>,
    /// A model that is here has only the buttons listed.
    pub pads: BTreeMap<String, BTreeMap<String, PadButton>>,
    /// Whether every pad has South and East the other way round.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub swap_confirm: bool,
}
