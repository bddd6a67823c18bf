//! What a player can do, and what comes of it.

use isocade_engine::Lang;
use serde::{Deserialize, Serialize};

use super::lexicon::Category;
use super::{Answer, Phase, Position, Sheet, Verdict, Vouched};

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
            Move::TakeBack => self.take_back(),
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
        let word_of = |sheet: &Sheet, category: Category| Vouched {
            lang,
            category,
            word: sheet.answers[category.index()].clone(),
        };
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
}
