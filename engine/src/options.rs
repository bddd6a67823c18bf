//! A game's options, declared as data: one declaration serves the title card, `--set` and saves.

use std::collections::BTreeMap;

use crate::input::Device;
use crate::{Lang, Text, words};

/// One named value of an option.
#[derive(Clone, Copy, Debug)]
pub struct Choice {
    /// As written after `=` on the command line.
    pub value: &'static str,
    /// As the title card shows it.
    pub label: Text,
}

impl Choice {
    /// From its value and its label.
    pub const fn new(value: &'static str, label: Text) -> Self {
        Self { value, label }
    }
}

/// One way to play a game: a value of its option `mode`, and what the shell does about it.
#[derive(Clone, Copy, Debug)]
pub struct Mode {
    /// As written after `mode=`, and in the names of saves.
    pub id: &'static str,
    /// As the title card shows it.
    pub label: Text,
    /// Whether its scores can enter the top ten.
    pub is_ranked: bool,
    /// Whether it has no end to reach, so that its score counts wherever it stops.
    pub is_endless: bool,
    /// Whether it is for four seats.
    pub is_party: bool,
}

impl Mode {
    const KEY: &str = "mode";
    const ONLY: &[Self] = &[Self::new("classic", Text::same(""))];

    /// A ranked mode with an end.
    pub const fn new(id: &'static str, label: Text) -> Self {
        Self { id, label, is_ranked: true, is_endless: false, is_party: false }
    }

    /// A mode for four seats. Its game must have the options of [`party`](crate::party).
    pub const fn party(id: &'static str, label: Text) -> Self {
        Self { is_party: true, ..Self::new(id, label) }
    }

    pub(crate) fn all(options: &[GameOption]) -> &'static [Self] {
        let modes = |it: &GameOption| if let Values::Modes(modes) = it.values { Some(modes) } else { None };
        options.iter().find_map(modes).unwrap_or(Self::ONLY)
    }
}

/// The values that an option takes.
#[derive(Clone, Copy, Debug)]
pub enum Values {
    /// One of a list.
    Choices(&'static [Choice]),
    /// One of the game's modes.
    Modes(&'static [Mode]),
    /// A whole number.
    Number {
        /// The lowest allowed.
        min: u32,
        /// The highest allowed.
        max: u32,
        /// Those that the title card steps through; all of them if this is empty.
        offered: &'static [u32],
    },
}

/// One option of a game. Two may share a key, if they apply to different modes.
#[derive(Clone, Copy, Debug)]
pub struct GameOption {
    /// As written before `=` on the command line.
    pub key: &'static str,
    /// As the title card shows it.
    pub label: Text,
    /// What it can be.
    pub values: Values,
    /// What it is unless set.
    pub default: &'static str,
    /// What the title card preselects for players on one device.
    pub suggestion: Option<(Device, &'static str)>,
    /// Whether the title card offers it. It has room for four, and for the mode.
    pub on_card: bool,
    /// Whether it changes only the look, so that all its values share one top ten.
    pub is_cosmetic: bool,
    /// The modes that it changes; all of them if this is empty.
    pub modes: &'static [&'static str],
}

impl GameOption {
    /// An option with a list of values.
    pub const fn choice(
        key: &'static str,
        label: Text,
        choices: &'static [Choice],
        default: &'static str,
    ) -> Self {
        let values = Values::Choices(choices);
        Self { key, label, values, default, suggestion: None, on_card: true, is_cosmetic: false, modes: &[] }
    }

    /// The option `mode`. The first of `modes` is the default.
    pub const fn modes(modes: &'static [Mode]) -> Self {
        Self { values: Values::Modes(modes), ..Self::choice(Mode::KEY, words::MODE, &[], modes[0].id) }
    }

    /// A numeric option.
    pub const fn number(key: &'static str, label: Text, min: u32, max: u32, default: &'static str) -> Self {
        Self { values: Values::Number { min, max, offered: &[] }, ..Self::choice(key, label, &[], default) }
    }

    /// Has the title card step through only these numbers.
    pub const fn offering(mut self, numbers: &'static [u32]) -> Self {
        if let Values::Number { offered, .. } = &mut self.values {
            *offered = numbers;
        }
        self
    }

    /// Has the title card preselect `value` for players on `device`.
    pub const fn suggesting(self, device: Device, value: &'static str) -> Self {
        Self { suggestion: Some((device, value)), ..self }
    }

    /// Keeps it off the title card.
    pub const fn hidden(self) -> Self {
        Self { on_card: false, ..self }
    }

    /// Says that it changes only the look.
    pub const fn cosmetic(self) -> Self {
        Self { is_cosmetic: true, ..self }
    }

    /// Says that it changes only these modes.
    pub const fn only_in(self, modes: &'static [&'static str]) -> Self {
        Self { modes, ..self }
    }

    /// The first of `options` with each key.
    pub fn distinct(options: &[Self]) -> impl Iterator<Item = &Self> {
        let is_first =
            |&(index, it): &(usize, &Self)| options[..index].iter().all(|other| other.key != it.key);
        options.iter().enumerate().filter(is_first).map(|(_, option)| option)
    }

    /// Whether it changes `mode`.
    pub fn applies_to(&self, mode: &str) -> bool {
        self.modes.is_empty() || self.modes.contains(&mode)
    }

    /// Whether it is the option `mode`.
    pub fn is_mode(&self) -> bool {
        matches!(self.values, Values::Modes(_))
    }

    fn choices(&self) -> impl Iterator<Item = Choice> {
        let (choices, modes): (&[Choice], &[Mode]) = match self.values {
            Values::Choices(choices) => (choices, &[]),
            Values::Modes(modes) => (&[], modes),
            Values::Number { .. } => (&[], &[]),
        };
        choices.iter().copied().chain(modes.iter().map(|mode| Choice::new(mode.id, mode.label)))
    }

    /// Every value that it accepts.
    pub fn all_values(&self) -> Vec<String> {
        match self.values {
            Values::Number { min, max, .. } => (min..=max).map(|number| number.to_string()).collect(),
            _ => self.choices().map(|choice| choice.value.to_owned()).collect(),
        }
    }

    /// The values that the title card steps through.
    pub fn offered_values(&self) -> Vec<String> {
        match self.values {
            Values::Number { offered: offered @ [_, ..], .. } => offered.iter().map(u32::to_string).collect(),
            _ => self.all_values(),
        }
    }

    /// How `value` reads in `lang`.
    pub fn value_label<'a>(&self, value: &'a str, lang: Lang) -> &'a str {
        self.choices().find(|choice| choice.value == value).map_or(value, |choice| choice.label.get(lang))
    }

    fn canonical(&self, value: &str) -> Result<String, OptionError> {
        let refuse = |allowed| OptionError::Value { key: self.key, value: value.to_owned(), allowed };
        match self.values {
            Values::Choices(_) | Values::Modes(_) => {
                let found = self.choices().find(|choice| choice.value.eq_ignore_ascii_case(value));
                found
                    .map(|choice| choice.value.to_owned())
                    .ok_or_else(|| refuse(self.all_values().join(", ")))
            }
            Values::Number { min, max, .. } => {
                let number = value.parse().ok().filter(|number| (min..=max).contains(number));
                number.map(|number: u32| number.to_string()).ok_or_else(|| refuse(format!("{min} to {max}")))
            }
        }
    }
}

/// Why an option could not be set.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum OptionError {
    /// The game has no such option.
    #[error("unknown option {key:?}; this game has {known}")]
    Key {
        /// What was asked for.
        key: String,
        /// What exists.
        known: String,
    },
    /// The option does not take that value.
    #[error("option {key} cannot be {value:?}; use {allowed}")]
    Value {
        /// The option.
        key: &'static str,
        /// What was asked for.
        value: String,
        /// What it takes.
        allowed: String,
    },
}

/// A valid value for each option of one game.
#[derive(Clone, Debug)]
pub struct Options {
    declared: &'static [GameOption],
    values: BTreeMap<String, String>,
    mode: &'static Mode,
}

impl Options {
    /// Every option at its default.
    pub fn new(declared: &'static [GameOption]) -> Self {
        let defaults = declared.iter().rev().map(|option| (option.key.to_owned(), option.default.to_owned()));
        Self { declared, values: defaults.collect(), mode: &Mode::all(declared)[0] }
    }

    /// Sets one option to a value that some mode takes. Keys and values take any letter case.
    pub fn set(&mut self, key: &str, value: &str) -> Result<(), OptionError> {
        let named = self.declared.iter().filter(|option| option.key.eq_ignore_ascii_case(key));
        let fit = |option: &&GameOption| (option.canonical(value).is_err(), !option.applies_to(self.mode.id));
        let Some(option) = named.min_by_key(fit) else {
            let keys: Vec<_> = GameOption::distinct(self.declared).map(|option| option.key).collect();
            let known = if keys.is_empty() { "none".to_owned() } else { keys.join(", ") };
            return Err(OptionError::Key { key: key.to_owned(), known });
        };
        let value = option.canonical(value)?;
        if let Values::Modes(modes) = option.values {
            self.mode = modes.iter().find(|mode| mode.id == value).unwrap_or(self.mode);
        }
        self.values.insert(option.key.to_owned(), value);
        Ok(())
    }

    /// Fails if a value is one that only another mode takes. Call it once all are set, since the mode may come last.
    pub fn checked(self) -> Result<Self, OptionError> {
        self.of_mode().try_for_each(|option| option.canonical(self.get(option.key)).map(drop))?;
        Ok(self)
    }

    /// With the default in place of each value that only another mode takes.
    pub fn fitted(mut self) -> Self {
        for option in self.of_mode() {
            if option.canonical(self.get(option.key)).is_err() {
                self.values.insert(option.key.to_owned(), option.default.to_owned());
            }
        }
        self
    }

    fn of_mode(&self) -> impl Iterator<Item = &'static GameOption> + use<> {
        let mode = self.mode.id;
        self.declared.iter().filter(move |option| option.applies_to(mode))
    }

    /// How many seats people have, in a party mode; otherwise none.
    pub fn people(&self) -> usize {
        if self.mode.is_party { self.number("players") as usize } else { 0 }
    }

    /// The mode chosen: `classic` in a game that declares none.
    pub fn mode(&self) -> &'static Mode {
        self.mode
    }

    /// The value of a declared option.
    pub fn get(&self, key: &str) -> &str {
        debug_assert!(self.values.contains_key(key), "option {key} is not declared");
        self.values.get(key).map_or("", String::as_str)
    }

    /// The value of a declared option as a number; zero if it is a word.
    pub fn number(&self, key: &str) -> u32 {
        self.get(key).parse().unwrap_or(0)
    }

    /// All keys and values.
    pub fn values(&self) -> &BTreeMap<String, String> {
        &self.values
    }

    /// The values that change play in its mode, and differ from the defaults.
    pub fn changed(&self) -> BTreeMap<String, String> {
        let telling = self.declared.iter().filter(|it| it.applies_to(self.mode().id) && !it.is_cosmetic);
        let changed = telling.filter(|option| self.get(option.key) != option.default);
        changed.map(|option| (option.key.to_owned(), self.get(option.key).to_owned())).collect()
    }

    pub(crate) fn declared(&self) -> &'static [GameOption] {
        self.declared
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const DECLARED: &[GameOption] = &[
        GameOption::choice("pace", Text::same("Pace"), &[Choice::new("slow", Text::same("Slow"))], "slow"),
        GameOption::number("laps", Text::same("Laps"), 1, 9, "3"),
    ];

    #[test]
    fn values_are_stored_in_their_declared_spelling() {
        let mut options = Options::new(DECLARED);
        options.set("PACE", "Slow").unwrap();
        options.set("laps", "07").unwrap();
        assert_eq!((options.get("pace"), options.get("laps")), ("slow", "7"));
    }

    #[test]
    fn modes_can_take_different_values_under_one_key() {
        const MODES: &[Mode] = &[Mode::new("duel", Text::same("")), Mode::party("brawl", Text::same(""))];
        const SHARED: &[GameOption] = &[
            GameOption::modes(MODES),
            GameOption::number("players", Text::same(""), 1, 2, "1").only_in(&["duel"]),
            GameOption::number("players", Text::same(""), 1, 4, "1").only_in(&["brawl"]),
        ];
        let mut options = Options::new(SHARED);
        options.set("players", "4").unwrap();
        let refusal = options.clone().checked().unwrap_err().to_string();
        assert_eq!(refusal, "option players cannot be \"4\"; use 1 to 2");
        assert_eq!(options.clone().fitted().get("players"), "1");
        options.set("mode", "brawl").unwrap();
        assert_eq!(options.checked().unwrap().people(), 4);
    }

    #[test]
    fn a_refusal_says_what_is_allowed_and_changes_nothing() {
        let mut options = Options::new(DECLARED);
        let mut refusal = |key, value| options.set(key, value).unwrap_err().to_string();
        assert_eq!(refusal("laps", "10"), "option laps cannot be \"10\"; use 1 to 9");
        assert_eq!(refusal("lap", "1"), "unknown option \"lap\"; this game has pace, laps");
        assert_eq!(options.number("laps"), 3);
    }
}
