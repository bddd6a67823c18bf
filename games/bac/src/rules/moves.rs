//! What a player can do, and what comes of it.

use isocade_engine::{Lang, seconds};
use serde::{Deserialize, Serialize};

use super::lexicon::{Category, Letter};
use super::{Answer, Phase, Position, Sheet, Verdict, Vouched};

/// How far into a new round the one that it wiped can still be had back.
const REGRET_TICKS: u32 = seconds(8.0);

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Move {
    /// Gives a round that has none the language of its words.
    SetLanguage(Lang),
    /// Replaces an answer on the open sheet.
    Write(Category, Answer),
    Submit,
    ChangeLetter,
    /// Returns to the sheet that a change of letter wiped.
    TakeBack,
    /// Opens the notebook, or turns to the next sheet, the next round or the result.
    Continue,
    Vouch(Category),
    /// Removes a word from the personal list, or puts it back.
    ToggleWord(Vouched),
}

/// `Turned` says that another page has come up, and which phase that begins.
pub enum Event {
    LanguageSet,
    Wrote,
    HandedIn { is_time_up: bool },
    Turned(Phase),
    Vouched { category: Category, has_filled_sheet: bool },
    WordToggled,
    Refused,
}

impl Position {
    /// `None` if the move is refused.
    pub(super) fn make(&mut self, mv: Move) -> Option<Event> {
        match mv {
            Move::SetLanguage(_) if self.round.lang.is_some() => None,
            Move::SetLanguage(lang) => {
                self.round.lang = Some(lang);
                Some(Event::LanguageSet)
            }
            Move::Write(category, answer) => self.is_writing().then(|| {
                self.sheet_mut().answers[category.index()] = answer;
                Event::Wrote
            }),
            Move::Submit => self.submit(false),
            Move::ChangeLetter => self.change_letter(),
            Move::TakeBack => {
                self.round = self.set_aside.take()?;
                Some(Event::Turned(self.phase))
            }
            Move::Continue => self.turn_page(),
            Move::Vouch(category) => self.can_vouch(category).then(|| self.vouch(category)),
            Move::ToggleWord(word) => {
                self.words.toggle(&word);
                Some(Event::WordToggled)
            }
        }
    }

    /// Hands in the open sheet. After the last, all are marked.
    pub(super) fn submit(&mut self, is_time_up: bool) -> Option<Event> {
        let Phase::Writing(seat) = self.phase else { return None };
        self.set_aside = None;
        if seat + 1 < self.config.people {
            self.phase = Phase::Handover(seat + 1);
        } else {
            self.mark();
        }
        Some(Event::HandedIn { is_time_up })
    }

    fn mark(&mut self) {
        let (lang, letter) = (self.round.lang.unwrap_or_default(), self.round.letter);
        if let (Some(level), Some(sheet)) = (self.config.rival, self.round.sheets.last_mut()) {
            sheet.answers = level.write(lang, letter, &mut self.rival_random);
        }
        self.round.sheets.iter_mut().for_each(|sheet| sheet.mark(lang, letter, &self.words));
        self.phase = Phase::Marked(0);
    }

    fn turn_page(&mut self) -> Option<Event> {
        match self.phase {
            Phase::Handover(seat) => self.phase = Phase::Writing(seat),
            Phase::Marked(seat) if seat + 1 < self.config.seats() => self.phase = Phase::Marked(seat + 1),
            Phase::Marked(_) if self.is_decided() => self.phase = Phase::Closed,
            Phase::Marked(_) => {
                self.past.push(self.round.clone());
                self.deal(None);
            }
            Phase::Writing(_) | Phase::Closed => return None,
        }
        Some(Event::Turned(self.phase))
    }

    pub fn can_vouch(&self, category: Category) -> bool {
        let is_unknown = self.sheet().mark_of(category).is_some_and(|mark| mark.verdict == Verdict::Unknown);
        is_unknown && self.phase != Phase::Closed && self.rival_at(self.seat()).is_none()
    }

    /// Adds an unknown answer to the personal list, and marks every sheet of the round again.
    fn vouch(&mut self, category: Category) -> Event {
        let was_full = self.sheet().is_full();
        let (lang, letter) = (self.round.lang.unwrap_or_default(), self.round.letter);
        let word_of =
            |sheet: &Sheet, category| Vouched { lang, category, word: sheet.answer(category).clone() };
        self.words.add(word_of(self.sheet(), category));
        // A word that has scored in this round keeps its points, even if it has since left the list.
        let mut known = self.words.clone();
        for sheet in &self.round.sheets {
            let has_scored = |&it: &Category| sheet.mark_of(it).is_some_and(|mark| mark.is_personal);
            Category::ALL.into_iter().filter(has_scored).for_each(|it| known.add(word_of(sheet, it)));
        }
        self.sheet_mut().is_vouched = true;
        self.round.sheets.iter_mut().for_each(|sheet| sheet.mark(lang, letter, &known));
        Event::Vouched { category, has_filled_sheet: self.sheet().is_full() && !was_full }
    }

    /// Only a lone round can be started afresh: in a match, that would dodge a hard letter.
    pub fn can_change_letter(&self) -> bool {
        self.config.is_lone_round() && self.phase != Phase::Closed
    }

    /// Wipes a sheet that is being written. A marked one has a score, so what follows it is another play.
    fn change_letter(&mut self) -> Option<Event> {
        if !self.can_change_letter() || !self.is_writing() {
            return None;
        }
        if !self.sheet().is_blank() {
            self.set_aside = Some(self.round.clone());
        }
        self.deal(Some(self.round.letter));
        Some(Event::Turned(self.phase))
    }

    /// The letter of the round that can be had back.
    pub fn letter_set_aside(&self) -> Option<Letter> {
        self.set_aside.as_ref().map(|round| round.letter)
    }

    /// The old round's clock runs on, or changing the letter would buy time to think.
    pub(super) fn age_set_aside(&mut self) {
        let (is_regretted, round_ticks) = (self.sheet().ticks_used < REGRET_TICKS, self.config.round_ticks);
        self.set_aside.take_if(|round| {
            round.sheets[0].ticks_used += 1;
            !is_regretted || round.sheets[0].ticks_used >= round_ticks
        });
    }
}
