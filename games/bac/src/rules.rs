//! The rules: rounds of writing and marking, for one to four seats. Nothing here knows of pixels.

mod alphabet;
mod answer;
mod config;
pub mod lexicon;
mod marking;
mod moves;
mod personal;
mod rival;
mod standings;
mod validate;

use std::ops::Range;

use isocade_engine::prelude::*;
use isocade_engine::{TICKS_PER_SECOND, Unite};
use serde::{Deserialize, Serialize};

pub use alphabet::{Alphabet, Feat};
pub use answer::Answer;
pub use config::Config;
use lexicon::{Category, Letter};
pub use marking::{Mark, Sheet, Verdict};
pub use moves::{Event, Move};
pub use personal::{PersonalList, Vouched};
pub use rival::Level;

pub const ANSWER_POINTS: u32 = 10;
pub const FULL_SHEET_POINTS: u32 = 50;
/// Left out of the draw unless `rare=on`.
const RARE_LETTERS: &str = "KWXYZ";

/// What is going on, and for which seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Phase {
    /// The notebook is shut while it changes hands.
    Handover(u8),
    Writing(u8),
    /// Every sheet is marked, and this one is on show.
    Marked(u8),
    /// The player has seen the last sheet.
    Closed,
}

/// One letter, and what each seat made of it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Round {
    pub letter: Letter,
    /// The language of its words, which is that of the menus on its first tick.
    pub lang: Option<Lang>,
    /// The people's in turn, then the rival's.
    pub sheets: Vec<Sheet>,
}

/// What outlives a play.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Profile {
    pub words: PersonalList,
    #[serde(default)]
    pub alphabet: Alphabet,
}

/// A single round or a match.
#[derive(Clone, Serialize, Deserialize)]
pub struct Position {
    #[serde(skip)]
    pub config: Config,
    /// The profile's words, which moves keep up to date.
    #[serde(skip)]
    pub words: PersonalList,
    pub phase: Phase,
    pub round: Round,
    /// The rounds before it.
    pub past: Vec<Round>,
    /// The round that a change of letter wiped, while it can be had back.
    #[serde(default)]
    set_aside: Option<Round>,
    letter_random: Random,
    rival_random: Random,
}

impl Rules for Position {
    type Move = Move;
    type Event = Event;
    type Profile = Profile;

    fn new(setup: &Setup, profile: &Profile) -> Self {
        Self::start(setup, profile, None)
    }

    fn restart(&self, setup: &Setup, profile: &Profile) -> Self {
        Self::start(setup, profile, Some(self.round.letter))
    }

    fn validated(self, setup: &Setup, profile: &Profile) -> Result<Self, Invalid> {
        let position = Self { config: Config::chosen(&setup.options), words: profile.words.clone(), ..self };
        position.check().map(|()| position)
    }

    fn play(&mut self, _: Seat, mv: Move, events: &mut Vec<Event>) {
        events.push(self.make(mv).unwrap_or(Event::Refused));
    }

    fn tick(&mut self, events: &mut Vec<Event>) {
        if self.is_writing() && self.ticks_left() > 0 {
            self.sheet_mut().ticks_used += 1;
            self.age_set_aside();
        }
        if self.ticks_left() == 0 {
            events.extend(self.submit(true));
        }
    }

    fn pinned_option(&self) -> Option<(&'static str, String)> {
        (self.config.rounds == 1).then(|| ("letter", char::from(self.round.letter).to_string()))
    }

    fn standing(&self) -> Standing {
        let (people, status) = (self.config.people, self.status());
        let score = (0..people.into()).map(|seat| self.total(seat)).max().unwrap_or(0);
        let ranking = match (people, self.is_vouched()) {
            (1, false) => Ranking::Ranked,
            (1, true) => Ranking::Marked,
            _ => Ranking::Unranked,
        };
        // A lone round's stamps tell all that its result will.
        let is_told = self.config.is_lone_round() && self.is_marked();
        let stake = if is_told { Stake::Nothing } else { Stake::Play };
        Standing { ranking, stake, ..Standing::new(status, score, self.medals(status)) }
    }
}

impl Position {
    /// `last` is the letter of the game before, whose answers the player has just seen.
    fn start(setup: &Setup, profile: &Profile, last: Option<Letter>) -> Self {
        let mut position = Self {
            config: Config::chosen(&setup.options),
            words: profile.words.clone(),
            phase: Phase::Writing(0),
            round: Round { letter: Letter::A, lang: None, sheets: Vec::new() },
            past: Vec::new(),
            set_aside: None,
            letter_random: Random::new(setup.seed, "letters"),
            rival_random: Random::new(setup.seed, "rival"),
        };
        position.deal(last);
        position
    }

    /// Starts a round on a letter that is not `last`, nor any that the match has had.
    fn deal(&mut self, last: Option<Letter>) {
        let is_allowed = |letter: Letter| self.config.has_rare || !RARE_LETTERS.contains(char::from(letter));
        let is_new = |letter: Letter| Some(letter) != last && self.past.iter().all(|it| it.letter != letter);
        let pool: Vec<_> = Letter::all().filter(|&letter| is_allowed(letter) && is_new(letter)).collect();
        let drawn = self.letter_random.pick(&pool).copied();
        let mut sheets = vec![Sheet::default(); self.config.people.into()];
        let round_ticks = self.config.round_ticks;
        sheets.extend(self.config.rival.map(|level| level.blank_sheet(round_ticks, &mut self.rival_random)));
        self.round = Round { letter: self.config.letter.or(drawn).unwrap_or(Letter::A), lang: None, sheets };
        self.phase = if self.config.people > 1 { Phase::Handover(0) } else { Phase::Writing(0) };
    }

    /// The people's in turn, then the rival's.
    pub fn seats(&self) -> Range<usize> {
        0..self.round.sheets.len()
    }

    /// The seat whose sheet is open.
    pub fn seat(&self) -> usize {
        match self.phase {
            Phase::Handover(seat) | Phase::Writing(seat) | Phase::Marked(seat) => seat.into(),
            Phase::Closed => 0,
        }
    }

    pub fn sheet(&self) -> &Sheet {
        &self.round.sheets[self.seat()]
    }

    fn sheet_mut(&mut self) -> &mut Sheet {
        let seat = self.seat();
        &mut self.round.sheets[seat]
    }

    /// Whether the notebook is open.
    pub fn is_open(&self) -> bool {
        !matches!(self.phase, Phase::Handover(_))
    }

    pub fn is_writing(&self) -> bool {
        matches!(self.phase, Phase::Writing(_))
    }

    pub fn is_marked(&self) -> bool {
        matches!(self.phase, Phase::Marked(_) | Phase::Closed)
    }

    pub fn is_decided(&self) -> bool {
        self.is_marked() && self.round_number() == self.config.rounds
    }

    /// From 1.
    pub fn round_number(&self) -> u32 {
        self.past.len() as u32 + 1
    }

    pub fn rounds(&self) -> impl Iterator<Item = &Round> {
        self.past.iter().chain([&self.round])
    }

    /// The rival, if it is the one in `seat`.
    pub fn rival_at(&self, seat: usize) -> Option<Level> {
        self.config.rival_at(seat)
    }

    pub fn ticks_left(&self) -> u32 {
        self.config.round_ticks - self.sheet().ticks_used
    }

    pub fn seconds_left(&self) -> u32 {
        self.ticks_left().div_ceil(TICKS_PER_SECOND)
    }

    /// Whether the lists have nothing for this round's letter in `category`.
    pub fn is_waived(&self, category: Category) -> bool {
        self.round.lang.is_some_and(|lang| lexicon::offered(lang, category, self.round.letter).is_empty())
    }

    /// What a full sheet would score.
    pub fn most_points(&self) -> u32 {
        let asked = Category::ALL.into_iter().filter(|&category| !self.is_waived(category)).count();
        asked as u32 * ANSWER_POINTS + FULL_SHEET_POINTS
    }

    /// The language of the categories, the keyboard and the words, when the menus are in `lang`.
    pub fn word_lang(&self, lang: Lang) -> Lang {
        self.round.lang.unwrap_or(lang)
    }

    pub fn is_vouched(&self) -> bool {
        self.rounds().flat_map(|round| &round.sheets).any(|sheet| sheet.is_vouched)
    }
}

impl Unite for Profile {
    fn unite(&mut self, other: Self) {
        other.words.words().iter().for_each(|word| self.words.add(word.clone()));
        self.alphabet.unite(other.alphabet);
    }
}
