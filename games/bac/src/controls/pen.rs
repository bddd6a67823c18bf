//! The caret, and what it does to an answer.

use isocade_engine::prelude::*;
use serde::{Deserialize, Serialize};

use crate::layout;
use crate::rules::Answer;
use crate::rules::lexicon::Category;

/// A change to the text or the caret of a field.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edit {
    Type(char),
    Backspace,
    Delete,
    Left,
    Right,
    Home,
    End,
}

/// A way from one field to another. They all wrap round.
#[derive(Clone, Copy)]
pub enum Step {
    To(Category),
    Previous,
    Next,
    Tab { is_backward: bool },
}

/// A button that Tab reaches after the fields.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Stop {
    Submit,
    NewLetter,
}

/// Where the player is writing.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Pen {
    pub field: Category,
    /// Counted from the end, so that zero suits any answer.
    characters_after: usize,
    /// Where Tab has taken the focus, if out of the fields.
    pub stop: Option<Stop>,
}

impl Pen {
    /// At the end of a field.
    pub fn at(field: Category) -> Self {
        Self { field, ..Self::default() }
    }

    /// The number of characters before the caret.
    pub fn caret(&self, answer: &Answer) -> usize {
        answer.length().saturating_sub(self.characters_after)
    }

    /// Makes an edit, and says whether it changed anything.
    pub fn edit(&mut self, answer: &mut Answer, edit: Edit) -> bool {
        self.stop = None;
        let (caret, length) = (self.caret(answer), answer.length());
        let moved = match edit {
            Edit::Type(character) => answer.insert(caret, character),
            Edit::Backspace => caret.checked_sub(1).filter(|&place| answer.remove(place)),
            Edit::Delete => answer.remove(caret).then_some(caret),
            Edit::Left => caret.checked_sub(1),
            Edit::Right => (caret < length).then_some(caret + 1),
            Edit::Home => (caret > 0).then_some(0),
            Edit::End => (caret < length).then_some(length),
        };
        moved.map(|caret| self.characters_after = answer.length() - caret).is_some()
    }

    /// Puts the caret in the gap nearest to `x`, for an answer written in `area`.
    pub fn point_at(&mut self, answer: &Answer, area: Rect, x: i32) {
        let (face, slide) = layout::lettering(answer, answer.before(self.caret(answer)), area.w);
        let distance = |&place: &usize| (area.x - slide + face.width(answer.before(place)) - x).abs();
        self.characters_after = answer.length() - (0..=answer.length()).min_by_key(distance).unwrap_or(0);
    }

    /// Tab goes round the six fields, `@submit` and, if it is there, `@new-letter`.
    pub fn stepped(self, step: Step, has_new_letter: bool) -> Self {
        let is_backward = match step {
            Step::To(field) => return Self::at(field),
            Step::Previous => return Self::at(self.field.previous().unwrap_or(Category::Produce)),
            Step::Next => return Self::at(self.field.next().unwrap_or(Category::Country)),
            Step::Tab { is_backward } => is_backward,
        };
        let on = |stop| Self { stop: Some(stop), ..self };
        let last_stop = if has_new_letter { Stop::NewLetter } else { Stop::Submit };
        match (self.stop, is_backward) {
            (None, false) => self.field.next().map_or(on(Stop::Submit), Self::at),
            (None, true) => self.field.previous().map_or(on(last_stop), Self::at),
            (Some(stop), false) if stop == last_stop => Self::at(Category::Country),
            (Some(_), false) => on(Stop::NewLetter),
            (Some(Stop::Submit), true) => Self::at(Category::Produce),
            (Some(Stop::NewLetter), true) => on(Stop::Submit),
        }
    }
}
