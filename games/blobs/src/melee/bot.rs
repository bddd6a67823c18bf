//! The bot plays each person's seat as a hard computer would, with that seat's pad.

use isocade_engine::party::{SEATS, Strength};
use isocade_engine::prelude::*;

use super::controls::{Controls, Cursor};
use super::rules::{Position, TURN_TICKS, computer};
use crate::rules::{Cell, CellSet};

const LOOKS_AT: u32 = seconds(1.4);
/// By then it takes whatever its cursor is on.
const LAST_CHANCE: u32 = TURN_TICKS - 12;
const MOST_STEPS: u32 = 5;

/// The cell that each seat is after.
pub type Bot = [Option<Cell>; SEATS];

pub fn play(position: &Position, controls: &Controls, bot: &mut Bot, hands: &mut Hands) {
    let now = position.ticks % TURN_TICKS;
    for (seat, _) in position.lineup.people() {
        let (targets, cursor) = (position.island.targets(seat), controls.cursors[seat]);
        if position.has_moved[seat] || now < LOOKS_AT {
            bot[seat] = None;
            continue;
        }
        let random = &mut Random::new(position.ticks.into(), "bot");
        let choose = || computer::choose(&position.island, seat, Strength::Hard, random);
        bot[seat] = bot[seat].filter(|&cell| targets.contains(cell)).or_else(choose);
        let goal = bot[seat].filter(|&goal| goal != cursor.cell && now < LAST_CHANCE);
        let way =
            goal.and_then(|goal| (0..MOST_STEPS).find_map(|steps| way_to(goal, cursor, targets, steps)));
        hands.play_seat(seat, way.map_or(Vec2::ZERO, |way| way.step().as_vec2()), way.is_none());
    }
    hands.wait(3);
    position.lineup.people().for_each(|(seat, _)| hands.play_seat(seat, Vec2::ZERO, false));
    hands.wait(3);
}

/// The first press of a way to `goal` that takes `more` presses after it.
fn way_to(goal: Cell, cursor: Cursor, targets: CellSet, more: u32) -> Option<Direction> {
    Direction::ALL.into_iter().find(|&way| {
        let next = cursor.stepped(way, targets);
        if more == 0 { next.cell == goal } else { way_to(goal, next, targets, more - 1).is_some() }
    })
}
