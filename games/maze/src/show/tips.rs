//! Chooses what the first level explains: each thing once, as the hero comes upon it.

use isocade_engine::prelude::*;
use serde::{Deserialize, Serialize};

use crate::rules::{Cell, Event, Phase, Position, Symbol};
use crate::text::tip;

/// A star, a trap or an enemy is explained from this near.
const NOTICE_STEPS: u32 = 3;
/// A tip is taken as read once it has been up for both of these.
const READING_TICKS: u32 = seconds(2.5);
const READING_TURNS: u32 = 2;

/// Something to explain, the most urgent first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Tip {
    Bomb,
    Enemy,
    Exit,
    Trap,
    Star,
    Par,
}

impl Tip {
    const ALL: [Self; 6] = [Self::Bomb, Self::Enemy, Self::Exit, Self::Trap, Self::Star, Self::Par];

    /// As stored among the tips seen.
    fn name(self) -> &'static str {
        ["bomb", "enemy", "exit", "trap", "star", "par"][self as usize]
    }

    pub fn text(self) -> Text {
        [tip::BOMB, tip::ENEMY, tip::EXIT, tip::TRAP, tip::STAR, tip::PAR][self as usize]
    }

    fn acted_on_by(event: &Event) -> &'static [Self] {
        match event {
            Event::Bombed(..) => &[Self::Bomb],
            Event::Waited => &[Self::Enemy],
            Event::PickedUp => &[Self::Star],
            Event::Escaped(_) => &[Self::Exit, Self::Par],
            _ => &[],
        }
    }

    /// The cell that makes it worth saying now.
    fn subject(self, position: &Position) -> Option<Cell> {
        let attempt = &position.attempt;
        let is_near = |cell: &Cell| position.grid.is_within(*cell, attempt.hero, NOTICE_STEPS);
        let mut enemies = attempt.enemy_cells();
        match self {
            Self::Bomb => attempt.bomb_target(),
            Self::Enemy => enemies.find(is_near),
            // Nothing else matters while an enemy is near.
            _ if enemies.any(|cell| is_near(&cell)) => None,
            Self::Exit => (position.turns < READING_TURNS).then(|| position.grid.exit()),
            Self::Trap => position.grid.find(Symbol::Trap).find(is_near),
            Self::Star => attempt.stars.iter().copied().find(is_near),
            Self::Par => Some(attempt.hero),
        }
    }
}

/// The tip on show, and how far the player has got with each.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Bubble {
    pub tip: Timed<Tip>,
    pub subject: Cell,
    first_turn: u32,
    /// For each tip, in all: a more urgent one may interrupt it.
    shown_ticks: [u32; Tip::ALL.len()],
    /// In this play or an earlier one. A tip that was only acted on may still come back in this play.
    is_read: [bool; Tip::ALL.len()],
}

impl Bubble {
    pub fn new(seen: &Tips) -> Self {
        Self { is_read: Tip::ALL.map(|tip| seen.has_seen(tip.name())), ..Self::default() }
    }

    pub fn tick(&mut self, position: &Position, events: &[Event], seen: &mut Tips) {
        if let Some(&tip) = self.tip.value() {
            let shown = &mut self.shown_ticks[tip as usize];
            *shown = (*shown + 1).min(READING_TICKS);
            if *shown == READING_TICKS && position.turns >= self.first_turn + READING_TURNS {
                self.is_read[tip as usize] = true;
                seen.mark(tip.name());
            }
        }
        let acted_on = events.iter().flat_map(Tip::acted_on_by);
        acted_on.filter(|&&tip| self.shown_ticks[tip as usize] > 0).for_each(|tip| seen.mark(tip.name()));

        let is_teaching = position.level == 1 && position.phase() == Phase::Exploring;
        let mut unread = Tip::ALL.into_iter().filter(|&tip| is_teaching && !self.is_read[tip as usize]);
        let (due, subject) = unread.find_map(|tip| Some((tip, tip.subject(position)?))).unzip();
        if due.as_ref() != self.tip.value() {
            self.first_turn = position.turns;
        }
        self.tip.follow(due);
        self.subject = subject.unwrap_or_default();
    }
}
