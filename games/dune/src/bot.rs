//! A prudent reader: it weighs each open choice by its odds, and never sees the dice.

use isocade_engine::prelude::*;

use crate::figures::Figure;
use crate::rules::Run;
use crate::story::{Branch, Change, Letter, Omen, Outcome};

/// Long enough for a scene to be written out and looked at.
const READING_TICKS: u32 = seconds(3.0);
/// Below this many measures, water comes before friendship.
const SHORT_OF_WATER: i32 = 8;
const DEED_WORTH: i32 = 130;
const DEFEAT_COST: i32 = 2000;

pub fn play(run: &Run, hands: &mut Hands) {
    if hands.tap_widget("back") {
        return;
    }
    hands.wait(READING_TICKS);
    hands.tap_widget(best_choice(run).map_or("finish", Letter::target));
}

pub fn best_choice(run: &Run) -> Option<Letter> {
    let open = run.choices().filter(|(_, branch)| run.lock(branch).is_none());
    open.max_by_key(|(_, branch)| expected_worth(run, branch)).map(|(letter, _)| letter)
}

fn expected_worth(run: &Run, branch: &Branch) -> i32 {
    let success = worth(run, &branch.success);
    branch.check.as_ref().map_or(success, |check| {
        let odds = run.odds_percent(check);
        (odds * success + (100 - odds) * worth(run, &check.failure)) / 100
    })
}

fn worth(run: &Run, outcome: &Outcome) -> i32 {
    let fate = outcome.next.and_then(|scene| scene.fate);
    let ending = fate.map_or(0, |fate| if fate.is_won { fate.points as i32 } else { -DEFEAT_COST });
    let changes = outcome.changes.iter().map(|&change| match change {
        Change::Figure(figure, amount) => amount * unit_worth(run, figure),
        Change::Gain(deed) if run.deeds.contains(&deed) => 0,
        _ if change.omen() == Omen::Good => DEED_WORTH,
        _ => -DEED_WORTH,
    });
    ending + changes.sum::<i32>()
}

fn unit_worth(run: &Run, figure: Figure) -> i32 {
    match figure {
        Figure::Survival | Figure::Diplomacy | Figure::Combat | Figure::Knowledge => 45,
        Figure::Water if run.figures.get(Figure::Water) < SHORT_OF_WATER => 80,
        Figure::Water => 30,
        Figure::Spice | Figure::Fremen => 10,
        Figure::Atreides => 5,
        Figure::Credits | Figure::Harkonnen => 0,
    }
}
