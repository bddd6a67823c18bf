//! Turns commands into moves, and keeps the pen, our keyboard and the page of the player's words.

pub mod commands;
mod keys;
mod my_words;
mod pen;

use isocade_engine::prelude::*;
use isocade_engine::ui::Id;
use serde::{Deserialize, Serialize};

use commands::Command;
pub use keys::Keys;
pub use my_words::MyWords;
pub use pen::{Edit, Pen, Step, Stop};

use crate::layout::keyboard::Cap;
use crate::layout::{Page, Places};
use crate::rules::lexicon::Category;
use crate::rules::{Event, Move, Phase, Position};

/// Keys count as typing until they have been quiet this long.
pub const QUIET_TICKS: u32 = seconds(0.75);
/// By this age, a page of the player's words has been turned.
const TURN_TICKS: u32 = seconds(0.5);

/// What the player did, beyond what the events will say.
#[derive(Clone, Copy)]
pub enum Feedback {
    Edited { edit: Edit, has_changed: bool },
    PlacedCaret,
    EnteredField,
    Browsed,
    Hurried,
    StartedAgain,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Controls {
    pub pen: Pen,
    my_words: Option<MyWords>,
    pub keys: Keys,
}

impl Controls {
    /// After a restart, the player is at the same keys as `before`.
    pub fn new(before: Option<&Self>) -> Self {
        Self { pen: Pen::default(), my_words: None, keys: Keys::new(before.map(|it| &it.keys)) }
    }

    pub fn places(&self, position: &Position, screen: &Screen) -> Places {
        Places::new(screen, if position.is_writing() { self.keys.page(screen) } else { Page::Marked })
    }

    pub fn shows_keys(&self, position: &Position, screen: &Screen) -> bool {
        position.is_writing() && self.keys.shows_ours(screen)
    }

    /// The page of the player's words, if it is open. A kiosk never shows it, whatever a save says.
    pub fn my_words(&self, screen: &Screen) -> Option<&MyWords> {
        self.my_words.as_ref().filter(|_| !screen.kiosk)
    }

    /// Whether keys may still be meant for a field: when time runs out, fingers take a moment to stop.
    pub fn is_typing(&self, position: &Position, is_busy: bool) -> bool {
        position.is_writing() || is_busy || !self.keys.are_quiet()
    }

    pub fn is_still(&self) -> bool {
        self.keys.is_still() && self.my_words.as_ref().is_none_or(|page| page.age.0 >= TURN_TICKS)
    }

    pub fn tick(&mut self, position: &Position, is_busy: bool, input: &Input) {
        self.keys.tick(self.is_typing(position, is_busy), input);
        self.my_words.iter_mut().for_each(|page| page.age.tick());
    }

    pub fn read(
        &mut self,
        position: &Position,
        can_hurry: bool,
        tick: &mut Tick,
        moves: &mut Moves<Move>,
    ) -> Vec<Feedback> {
        if position.round.lang.is_none() {
            moves.push_early(Seat::Any, Move::SetLanguage(tick.screen.lang));
        }
        let commands =
            if tick.is_held { Vec::new() } else { commands::read(position, self.pen.stop, can_hurry, tick) };
        let mut feedback = Vec::new();
        // The answers as this tick's edits leave them, since several keys can come at once.
        let mut draft = None;
        for command in commands {
            let draft = draft.get_or_insert_with(|| position.sheet().answers.clone());
            let (field, screen) = (self.pen.field, tick.screen);
            let mut step = None;
            match command {
                Command::Make(mv) => {
                    // A round that it deals takes the language of the menus at once.
                    moves.extend([mv, Move::SetLanguage(screen.lang)]);
                    // What was meant for one page must not land on the next.
                    break;
                }
                Command::Edit(edit) => {
                    let has_changed = self.pen.edit(&mut draft[field.index()], edit);
                    self.keys.are_real |= screen.device == Device::Keyboard;
                    moves.push(Move::Write(field, draft[field.index()].clone()));
                    feedback.push(Feedback::Edited { edit, has_changed });
                }
                // A first tap goes to the end of a field. A second places the caret, and brings back our keyboard.
                Command::Point(category, x) if category == field && self.pen.stop.is_none() => {
                    self.pen.point_at(&draft[field.index()], self.places(position, screen).answer(field), x);
                    self.keys.are_real = false;
                    feedback.push(Feedback::PlacedCaret);
                }
                Command::Point(category, _) => step = Some(Step::To(category)),
                Command::Step(way) => step = Some(way),
                Command::Enter if field.next().is_some() => step = Some(Step::Next),
                Command::Enter => {
                    moves.push(Move::Submit);
                    break;
                }
                // The top ten has one line for each play, and a lone round is one person's.
                Command::StartAgain => {
                    tick.start_with("players", 1);
                    feedback.push(Feedback::StartedAgain);
                }
                Command::Hurry => feedback.push(Feedback::Hurried),
                Command::Browse(id) => feedback.extend(self.browse(id, position, moves)),
            }
            if let Some(step) = step {
                self.pen = self.pen.stepped(step, position.can_change_letter());
                if draft[self.pen.field.index()].is_empty() {
                    focus_initial(position, tick);
                }
                feedback.push(Feedback::EnteredField);
            }
        }
        self.keys.settle(tick);
        feedback
    }

    /// Answers a button of the player's words.
    fn browse(&mut self, id: Id, position: &Position, moves: &mut Moves<Move>) -> Option<Feedback> {
        match &*id {
            "my-words" => self.my_words = Some(MyWords::open(&position.words)),
            "back" => self.my_words = None,
            "page-previous" | "page-next" => self.my_words.as_mut()?.turn(id == *"page-previous"),
            _ => {
                let row = id.number_after("word-")?.checked_sub(1)?;
                moves.push(Move::ToggleWord(self.my_words.as_ref()?.rows().nth(row)?.1.clone()));
                return None;
            }
        }
        Some(Feedback::Browsed)
    }

    /// Keeps the pen on the open page.
    pub fn follow(&mut self, position: &Position, event: &Event, tick: &mut Tick) {
        match event {
            Event::HandedIn { .. } => self.pen = Pen::default(),
            Event::Turned(phase) => {
                // A sheet that is taken back has answers already.
                let is_empty = |it: &Category| position.sheet().answer(*it).is_empty();
                let field =
                    Category::ALL.into_iter().find(is_empty).filter(|_| matches!(phase, Phase::Writing(_)));
                (self.pen, self.my_words) = (Pen::at(field.unwrap_or_default()), None);
                focus_initial(position, tick);
            }
            _ => {}
        }
    }
}

/// Every answer starts with the same letter, so that is where a pad should be.
fn focus_initial(position: &Position, tick: &mut Tick) {
    tick.focus(Cap::of(position.round.letter));
}
