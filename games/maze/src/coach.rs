//! Chooses what the first level explains: each thing once, as the hero comes upon it.

use isocade_engine::prelude::*;
use serde::{Deserialize, Serialize};

use crate::rules::{Cell, Phase, Run, Symbol};

/// A star, a trap or an enemy is explained from this near.
const NOTICE_STEPS: u32 = 3;
/// A tip is taken as read once it has been up for both of these.
const READING_TICKS: u32 = seconds(2.5);
const READING_TURNS: u32 = 2;

/// Something to explain, the most urgent first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Topic {
    Bomb,
    Enemy,
    Exit,
    Trap,
    Star,
    Par,
}

impl Topic {
    const ALL: [Self; 6] = [Self::Bomb, Self::Enemy, Self::Exit, Self::Trap, Self::Star, Self::Par];

    /// The cell that makes it worth saying now.
    fn subject(self, run: &Run) -> Option<Cell> {
        let attempt = &run.attempt;
        let is_near = |cell: &Cell| run.plan.is_within(*cell, attempt.hero, NOTICE_STEPS);
        let mut enemies = attempt.enemies.iter().map(|enemy| enemy.cell);
        match self {
            Self::Bomb => enemies.find(|&cell| attempt.bombs > 0 && attempt.is_in_blast(cell)),
            Self::Enemy => enemies.find(is_near),
            // Nothing else matters while an enemy is near.
            _ if enemies.any(|cell| is_near(&cell)) => None,
            Self::Exit => (run.turns < READING_TURNS).then(|| run.plan.exit()),
            Self::Trap => run.plan.find(Symbol::Trap).find(is_near),
            Self::Star => attempt.stars.iter().copied().find(is_near),
            Self::Par => Some(attempt.hero),
        }
    }
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Tip {
    pub topic: Topic,
    pub subject: Cell,
    /// In ticks.
    pub age: u32,
    first_turn: u32,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Coach {
    pub tip: Option<Tip>,
    /// For each topic, in all: a more urgent tip may interrupt it.
    shown_ticks: [u32; Topic::ALL.len()],
    read: [bool; Topic::ALL.len()],
}

impl Coach {
    pub fn tick(&mut self, run: &Run) {
        if let Some(tip) = &mut self.tip {
            let shown = &mut self.shown_ticks[tip.topic as usize];
            (tip.age, *shown) = ((tip.age + 1).min(READING_TICKS), (*shown + 1).min(READING_TICKS));
            self.read[tip.topic as usize] |=
                *shown == READING_TICKS && run.turns >= tip.first_turn + READING_TURNS;
        }
        let is_teaching = run.level == 1 && run.phase() == Phase::Exploring;
        let mut unread = Topic::ALL.into_iter().filter(|&topic| is_teaching && !self.read[topic as usize]);
        let due = unread.find_map(|topic| Some((topic, topic.subject(run)?)));
        self.tip = due.map(|(topic, subject)| match self.tip {
            Some(tip) if tip.topic == topic => Tip { subject, ..tip },
            _ => Tip { topic, subject, age: 0, first_turn: run.turns },
        });
    }
}
