//! A prudent reader: it weighs each open choice by its odds, and never sees the dice.

use isocade_engine::prelude::*;

use crate::layout::widgets::choice_id;
use crate::rules::story::{Branch, Change, Letter, Omen, Outcome};
use crate::rules::{Figure, Position};

/// Long enough for a scene to be written out and looked at.
const READING_TICKS: u32 = seconds(3.0);
/// Below this many measures, water comes before friendship.
const SHORT_OF_WATER: i32 = 8;
const DEED_WORTH: i32 = 130;
const DEFEAT_COST: i32 = 2000;

pub fn play(position: &Position, hands: &mut Hands) {
    if hands.tap_widget("back") {
        return;
    }
    hands.wait(READING_TICKS);
    hands.tap_widget(best_choice(position).map_or("finish", choice_id));
}

pub fn best_choice(position: &Position) -> Option<Letter> {
    position
        .open_choices()
        .max_by_key(|(_, branch)| expected_worth(position, branch))
        .map(|(letter, _)| letter)
}

fn expected_worth(position: &Position, branch: &Branch) -> i32 {
    let success = worth(position, &branch.success);
    branch.check.as_ref().map_or(success, |check| {
        let odds = position.odds_percent(check);
        (odds * success + (100 - odds) * worth(position, &check.failure)) / 100
    })
}

fn worth(position: &Position, outcome: &Outcome) -> i32 {
    let fate = outcome.next.and_then(|scene| scene.fate);
    let ending = fate.map_or(0, |fate| if fate.is_won { fate.points as i32 } else { -DEFEAT_COST });
    let changes = outcome.changes.iter().map(|&change| match change {
        Change::Figure(figure, amount) => amount * unit_worth(position, figure),
        Change::Gain(deed) if position.deeds.contains(&deed) => 0,
        _ if change.omen() == Omen::Good => DEED_WORTH,
        _ => -DEED_WORTH,
    });
    ending + changes.sum::<i32>()
}

fn unit_worth(position: &Position, figure: Figure) -> i32 {
    match figure {
        Figure::Survival | Figure::Diplomacy | Figure::Combat | Figure::Knowledge => 45,
        Figure::Water if position.figures.get(Figure::Water) < SHORT_OF_WATER => 80,
        Figure::Water => 30,
        Figure::Spice | Figure::Fremen => 10,
        Figure::Atreides => 5,
        Figure::Credits | Figure::Harkonnen => 0,
    }
}
