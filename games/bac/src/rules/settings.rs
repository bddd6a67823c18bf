//! The options, and what they mean.

use isocade_engine::prelude::*;
use isocade_engine::{Options, TICKS_PER_SECOND};

use super::Level;
use crate::lexicon::Letter;

macro_rules! letters {
    ($($letter:ident)*) => {
        &[
            Choice::new("random", "Random", "Au hasard"),
            $(Choice { value: stringify!($letter), label: Text::same(stringify!($letter)) }),*
        ]
    };
}

const LETTERS: &[Choice] = letters!(A B C D E F G H I J K L M N O P Q R S T U V W X Y Z);
const PLAYERS: &[Choice] = &[
    Choice::new("1", "Solo", "En solo"),
    Choice::new("easy", "Easy rival", "Rival facile"),
    Choice::new("medium", "Medium rival", "Rival moyen"),
    Choice::new("hard", "Hard rival", "Rival difficile"),
    Choice::new("2", "Two", "À deux"),
    Choice::new("3", "Three", "À trois"),
    Choice::new("4", "Four", "À quatre"),
];
const ROUNDS: &[Choice] = &[Choice::new("1", "One", "Une"), Choice::new("5", "Five", "Cinq")];
const RARE: &[Choice] = &[Choice::new("off", "Left out", "Sans"), Choice::new("on", "Included", "Avec")];

pub const OPTIONS: &[GameOption] = &[
    GameOption::choice("players", Text::new("Players", "Joueurs"), PLAYERS, "1"),
    GameOption::choice("rounds", Text::new("Rounds", "Manches"), ROUNDS, "1"),
    GameOption::number("seconds", Text::new("Seconds", "Secondes"), 1, 999, "120")
        .offering(&[60, 90, 120, 180, 240])
        .suggesting(Device::Pad, "240"),
    GameOption::choice("rare", Text::same("K W X Y Z"), RARE, "off"),
    GameOption::choice("letter", Text::new("Letter", "Lettre"), LETTERS, "random").hidden(),
];

/// The options of one play.
#[derive(Clone, Copy, Debug, Default)]
pub struct Settings {
    /// From 1 to 4.
    pub people: u8,
    /// Only ever faces one person.
    pub rival: Option<Level>,
    pub rounds: u32,
    pub round_ticks: u32,
    pub has_rare: bool,
    /// The letter of every round, if it is fixed.
    pub letter: Option<Letter>,
}

impl Settings {
    pub fn chosen(options: &Options) -> Self {
        Self {
            people: options.number("players").max(1) as u8,
            rival: match options.get("players") {
                "easy" => Some(Level::Easy),
                "medium" => Some(Level::Medium),
                "hard" => Some(Level::Hard),
                _ => None,
            },
            rounds: options.number("rounds"),
            round_ticks: options.number("seconds") * TICKS_PER_SECOND,
            has_rare: options.get("rare") == "on",
            letter: Some(options.get("letter"))
                .filter(|&letter| letter != "random")
                .and_then(Letter::starting),
        }
    }

    /// Whether it is one person, for one round.
    pub fn is_lone_round(&self) -> bool {
        self.rounds == 1 && self.seats() == 1
    }

    pub fn seats(&self) -> u8 {
        self.people + u8::from(self.rival.is_some())
    }
}
