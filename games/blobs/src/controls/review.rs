//! The controls of the review: its buttons, and taps on its chart.

use isocade_engine::prelude::*;
use serde::{Deserialize, Serialize};

use super::analyst::Analyst;
use crate::layout::review::{CLOSE, EARLIER, LATER, OPEN, RETRY, chart_x};
use crate::rules::{Move, Position};

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Review {
    pub analyst: Analyst,
    /// Whether it has been asked for, and awaits the analyst.
    is_wanted: bool,
    /// Whether it has been opened, after which the result needs no second fanfare.
    pub has_opened: bool,
}

impl Review {
    pub fn read(&mut self, position: &Position, tick: &Tick) -> Option<Move> {
        self.analyst.tick(position);
        let Some(game) = position.reviewed() else {
            self.is_wanted |= tick.activated(OPEN);
            let worst = self.analyst.worst().filter(|_| self.is_wanted)?;
            self.is_wanted = false;
            return Some(Move::Review(worst));
        };
        self.has_opened = true;
        let (here, mut choices) = (position.game().moves().len(), position.choices().map(|choice| choice.0));
        let panel = crate::layout::review::panel(tick.screen);
        let pointed = tick.input.contacts().next().filter(|contact| panel.contains(contact.start));
        let is_stepped = |way| tick.input.steps().any(|step| step == way);
        if tick.activated(RETRY) {
            Some(Move::Retry)
        } else if tick.activated(CLOSE) {
            Some(Move::CloseReview)
        } else if tick.activated(EARLIER) || is_stepped(Direction::Left) {
            choices.take_while(|&index| index < here).last().map(Move::Review)
        } else if tick.activated(LATER) || is_stepped(Direction::Right) {
            choices.find(|&index| index > here).map(Move::Review)
        } else {
            let x = pointed?.position.x as i32;
            let nearest = choices.min_by_key(|&index| chart_x(panel, game, index).abs_diff(x));
            nearest.filter(|&index| index != here).map(Move::Review)
        }
    }
}
