//! The rules: rounds of writing and marking, for one to four seats. Nothing here knows of pixels.

mod alphabet;
mod answer;
mod marking;
mod personal;
mod rival;
mod settings;
mod standings;
mod swap;
mod validate;

use isocade_engine::TICKS_PER_SECOND;
use isocade_engine::prelude::*;
use serde::{Deserialize, Serialize};

pub use alphabet::{Alphabet, Feat};
pub use answer::Answer;
pub use marking::{Mark, Sheet, Verdict};
pub use personal::{PersonalList, Vouched};
pub use rival::Level;
pub use settings::{OPTIONS, Settings};

use crate::lexicon::{self, Category, Letter};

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
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Profile {
    pub words: PersonalList,
    #[serde(default)]
    pub alphabet: Alphabet,
}

/// A single round or a match.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Contest {
    #[serde(skip)]
    pub settings: Settings,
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

impl Contest {
    /// `last` is the letter of the game before, whose answers the player has just seen.
    pub fn new(settings: Settings, seed: u64, last: Option<Letter>) -> Self {
        let mut contest = Self {
            settings,
            phase: Phase::Writing(0),
            round: Round { letter: Letter::A, lang: None, sheets: Vec::new() },
            past: Vec::new(),
            set_aside: None,
            letter_random: Random::new(seed, "letters"),
            rival_random: Random::new(seed, "rival"),
        };
        contest.deal(last);
        contest
    }

    /// Starts a round on a letter that is not `last`, nor any that the match has had.
    fn deal(&mut self, last: Option<Letter>) {
        let is_allowed =
            |letter: Letter| self.settings.has_rare || !RARE_LETTERS.contains(char::from(letter));
        let is_new = |letter: Letter| Some(letter) != last && self.past.iter().all(|it| it.letter != letter);
        let pool: Vec<_> = Letter::all().filter(|&letter| is_allowed(letter) && is_new(letter)).collect();
        let drawn = self.letter_random.pick(&pool).copied();
        let mut sheets = vec![Sheet::default(); self.settings.people.into()];
        let round_ticks = self.settings.round_ticks;
        sheets
            .extend(self.settings.rival.map(|level| level.blank_sheet(round_ticks, &mut self.rival_random)));
        self.round =
            Round { letter: self.settings.letter.or(drawn).unwrap_or(Letter::A), lang: None, sheets };
        self.phase = if self.settings.people > 1 { Phase::Handover(0) } else { Phase::Writing(0) };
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

    pub fn is_writing(&self) -> bool {
        matches!(self.phase, Phase::Writing(_))
    }

    pub fn is_marked(&self) -> bool {
        matches!(self.phase, Phase::Marked(_) | Phase::Closed)
    }

    pub fn is_decided(&self) -> bool {
        self.is_marked() && self.round_number() == self.settings.rounds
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
        self.settings.rival.filter(|_| seat == usize::from(self.settings.people))
    }

    pub fn ticks_left(&self) -> u32 {
        self.settings.round_ticks - self.sheet().ticks_used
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

    /// The answer being written, if any may be.
    pub fn answer_mut(&mut self, category: Category) -> Option<&mut Answer> {
        self.is_writing().then(|| &mut self.sheet_mut().answers[category.index()])
    }

    /// Runs the clock, and says whether time is up.
    pub fn tick(&mut self) -> bool {
        if self.is_writing() && self.ticks_left() > 0 {
            self.sheet_mut().ticks_used += 1;
            self.age_set_aside();
        }
        self.is_writing() && self.ticks_left() == 0
    }

    /// Hands in the open sheet. After the last, all are marked.
    pub fn submit(&mut self, personal: &PersonalList) {
        let Phase::Writing(seat) = self.phase else { return };
        self.set_aside = None;
        if seat + 1 < self.settings.people {
            self.phase = Phase::Handover(seat + 1);
            return;
        }
        let (lang, letter) = (self.round.lang.unwrap_or_default(), self.round.letter);
        if let (Some(level), Some(sheet)) = (self.settings.rival, self.round.sheets.last_mut()) {
            sheet.answers = level.write(lang, letter, &mut self.rival_random);
        }
        self.round.sheets.iter_mut().for_each(|sheet| sheet.mark(lang, letter, personal));
        self.phase = Phase::Marked(0);
    }

    /// Opens the notebook, or turns to the next sheet, the next round or the result.
    pub fn move_on(&mut self) {
        match self.phase {
            Phase::Handover(seat) => self.phase = Phase::Writing(seat),
            Phase::Marked(seat) if seat + 1 < self.settings.seats() => self.phase = Phase::Marked(seat + 1),
            Phase::Marked(_) if self.is_decided() => self.phase = Phase::Closed,
            Phase::Marked(_) => {
                self.past.push(self.round.clone());
                self.deal(None);
            }
            Phase::Writing(_) | Phase::Closed => {}
        }
    }

    pub fn can_vouch(&self, category: Category) -> bool {
        let is_unknown = self.sheet().mark_of(category).is_some_and(|mark| mark.verdict == Verdict::Unknown);
        is_unknown && self.phase != Phase::Closed && self.rival_at(self.seat()).is_none()
    }

    /// Adds an unknown answer to `personal`, and marks every sheet of the round again.
    pub fn vouch(&mut self, category: Category, personal: &mut PersonalList) {
        if !self.can_vouch(category) {
            return;
        }
        let (lang, letter) = (self.round.lang.unwrap_or_default(), self.round.letter);
        let word_of = |sheet: &Sheet, category: Category| Vouched {
            lang,
            category,
            word: sheet.answers[category.index()].clone(),
        };
        personal.add(word_of(self.sheet(), category));
        // A word that has scored in this round keeps its points, even if it has since left the list.
        let mut known = personal.clone();
        for sheet in &self.round.sheets {
            let has_scored = |&it: &Category| sheet.mark_of(it).is_some_and(|mark| mark.is_personal);
            Category::ALL.into_iter().filter(has_scored).for_each(|it| known.add(word_of(sheet, it)));
        }
        self.sheet_mut().is_vouched = true;
        self.round.sheets.iter_mut().for_each(|sheet| sheet.mark(lang, letter, &known));
    }

    /// The seconds that this round's sheet took, if one person made it faultless without vouching.
    pub fn faultless_seconds(&self) -> Option<u16> {
        let sheet = &self.round.sheets[0];
        let counts = self.settings.people == 1 && sheet.is_full() && !sheet.is_vouched;
        counts.then_some((sheet.ticks_used / TICKS_PER_SECOND) as u16)
    }

    pub fn is_vouched(&self) -> bool {
        self.rounds().flat_map(|round| &round.sheets).any(|sheet| sheet.is_vouched)
    }
}
