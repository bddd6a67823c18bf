//! The rules: hands of six cards, dealt, written and marked, for one to four seats.

mod card;
mod deal;
mod marking;
mod moves;
mod profile;
mod rival;
mod sheet;
mod validate;
pub mod words;

use isocade_engine::prelude::*;
use serde::{Deserialize, Serialize};

pub use card::{Card, Suit};
pub use deal::{DEALT, letters};
pub use moves::{Event, Move};
pub use profile::Profile;
pub use rival::strong_suit;
pub use sheet::{FULL_SHEET_POINTS, Mark, Rarity, Sheet, Verdict};

use crate::rules::lexicon::{Category, Letter};
use crate::rules::{Config, Level};

/// A line of the sheet. It goes by the category that it holds in the classic game, as the pen and the layout do.
pub type Line = Category;

/// The rare words on one sheet that earn bronze, and the points in one game that earn silver.
const BRONZE_RARE_WORDS: usize = 3;
const SILVER_POINTS: u32 = 500;

/// What is going on, and for which seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Phase {
    /// Seven cards lie face up, and the letter is still a secret.
    Deal,
    /// The notebook is shut while it changes hands.
    Handover(u8),
    Writing(u8),
    /// Every sheet is marked, and this one is on show.
    Marked(u8),
    /// The player has seen the last sheet.
    Closed,
}

/// One hand, and what each seat made of it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Round {
    pub letter: Letter,
    pub cards: [Card; DEALT],
    /// The card that is thrown out.
    pub discard: Option<Card>,
    /// The language of its words, which is that of the menus when the deal ends.
    pub lang: Lang,
    /// The people's, then the rival's.
    pub sheets: Vec<Sheet>,
}

impl Round {
    /// The cards that stay, line by line.
    pub fn hand(&self) -> [Card; Line::COUNT] {
        let gap = self.cards.iter().position(|&card| Some(card) == self.discard).unwrap_or(Line::COUNT);
        std::array::from_fn(|line| self.cards[line + usize::from(line >= gap)])
    }

    pub fn card(&self, line: Line) -> Card {
        self.hand()[line.index()]
    }
}

/// A game of three or four hands.
#[derive(Clone, Serialize, Deserialize)]
pub struct Position {
    #[serde(skip)]
    pub config: Config,
    /// The words that the player has worn out in earlier games.
    #[serde(skip)]
    worn: Vec<String>,
    pub phase: Phase,
    pub round: Round,
    /// The rounds before it.
    pub past: Vec<Round>,
    deal_random: Random,
    /// For the rival's words and the teacher's examples.
    word_random: Random,
}

impl Rules for Position {
    type Move = Move;
    type Event = Event;
    type Profile = Profile;

    fn new(setup: &Setup, profile: &Profile) -> Self {
        let (config, mut deal_random) = (config(setup), Random::new(setup.seed, "deal"));
        Self {
            config,
            worn: worn(&config, profile),
            phase: Phase::Deal,
            round: deal::round(&config, &[], &mut deal_random),
            past: Vec::new(),
            deal_random,
            word_random: Random::new(setup.seed, "words"),
        }
    }

    fn validated(self, setup: &Setup, profile: &Profile) -> Result<Self, Invalid> {
        let config = config(setup);
        let position = Self { config, worn: worn(&config, profile), ..self };
        position.check().map(|()| position)
    }

    fn play(&mut self, _: Seat, mv: Move, events: &mut Vec<Event>) {
        events.push(self.make(mv).unwrap_or(Event::Refused));
    }

    fn tick(&mut self, events: &mut Vec<Event>) {
        if self.is_writing() && self.ticks_left() > 0 {
            self.sheet_mut().ticks_used += 1;
        }
        if self.ticks_left() == 0 {
            events.extend(self.submit(true));
        }
    }

    fn standing(&self) -> Standing {
        let (people, status) = (self.config.people, self.status());
        let score = (0..people.into()).map(|seat| self.total(seat)).max().unwrap_or(0);
        let ranking = match (people, self.is_vouched()) {
            (1, false) => Ranking::Ranked,
            (1, true) => Ranking::Marked,
            _ => Ranking::Unranked,
        };
        let is_earned = ranking == Ranking::Ranked;
        let medals = [
            people == 1 && self.rounds().any(|round| round.sheets[0].rare_count() >= BRONZE_RARE_WORDS),
            is_earned && score >= SILVER_POINTS,
            is_earned && status == Status::Won && self.config.rival == Some(Level::Hard),
        ];
        Standing { ranking, ..Standing::new(status, score, medals) }
    }
}

/// There are as many hands as let each person write first equally often.
fn config(setup: &Setup) -> Config {
    let config = Config::chosen(&setup.options);
    Config { rounds: if config.people.is_multiple_of(2) { 4 } else { 3 }, ..config }
}

/// The profile is one person's, so it is not held against those who share the notebook.
fn worn(config: &Config, profile: &Profile) -> Vec<String> {
    if config.people == 1 { profile.worn.clone() } else { Vec::new() }
}

impl Position {
    /// The seat whose sheet is open.
    pub fn seat(&self) -> usize {
        match self.phase {
            Phase::Handover(seat) | Phase::Writing(seat) | Phase::Marked(seat) => seat.into(),
            Phase::Deal => self.opener().into(),
            Phase::Closed => 0,
        }
    }

    /// The person who throws out a card and writes first in this round.
    pub fn opener(&self) -> u8 {
        self.past.len() as u8 % self.config.people
    }

    pub fn sheet(&self) -> &Sheet {
        &self.round.sheets[self.seat()]
    }

    fn sheet_mut(&mut self) -> &mut Sheet {
        let seat = self.seat();
        &mut self.round.sheets[seat]
    }

    pub fn awaits_discard(&self) -> bool {
        self.round.discard.is_none()
    }

    /// Whether the notebook is open.
    pub fn is_open(&self) -> bool {
        self.is_writing() || self.is_marked()
    }

    pub fn is_writing(&self) -> bool {
        matches!(self.phase, Phase::Writing(_))
    }

    pub fn is_marked(&self) -> bool {
        matches!(self.phase, Phase::Marked(_) | Phase::Closed)
    }

    pub fn is_decided(&self) -> bool {
        self.is_marked() && self.is_last_round()
    }

    pub fn is_last_round(&self) -> bool {
        self.round_number() == self.config.rounds
    }

    /// From 1.
    pub fn round_number(&self) -> u32 {
        self.past.len() as u32 + 1
    }

    pub fn rounds(&self) -> impl Iterator<Item = &Round> {
        self.past.iter().chain([&self.round])
    }

    pub fn ticks_left(&self) -> u32 {
        self.config.round_ticks - self.sheet().ticks_used
    }

    pub fn total(&self, seat: usize) -> u32 {
        self.rounds().map(|round| round.sheets[seat].points()).sum()
    }

    /// The seat with the most points, unless that is shared.
    pub fn leader(&self) -> Option<usize> {
        let seats = 0..self.round.sheets.len();
        let best = seats.clone().max_by_key(|&seat| self.total(seat))?;
        (seats.filter(|&seat| self.total(seat) == self.total(best)).count() == 1).then_some(best)
    }

    pub fn is_vouched(&self) -> bool {
        let mut marks = self.rounds().flat_map(|round| &round.sheets).flat_map(Sheet::marks);
        marks.any(|mark| mark.verdict == Verdict::Vouched)
    }

    fn status(&self) -> Status {
        match self.is_decided().then(|| self.leader()) {
            None => Status::Playing,
            Some(None) => Status::Draw,
            Some(Some(seat)) if self.config.rival_at(seat).is_some() => Status::Lost,
            Some(Some(_)) => Status::Won,
        }
    }
}
