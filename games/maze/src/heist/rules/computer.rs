//! The computer's thieves. They weigh each step and leap against the best thing that it brings nearer. They do not
//! read the arrows of others, but guess that a rival will go straight on.

use arrayvec::ArrayVec;
use isocade_engine::party::{SEATS, Strength};
use isocade_engine::prelude::*;

use super::position::{ALARM_BEAT, BEATS, CHEST_GOLD, Event, Move, Position};
use super::vault::{HOMES, SIZE};
use crate::rules::Cell;

/// The quickest choose this long after a beat.
pub const REACTION_TICKS: u32 = 14;
/// What things are worth to a computer, in coins.
const CROWN_WORTH: f32 = 16.0;
const LEAP_COST: f32 = 0.22;
const STANDING_COST: f32 = 0.1;
const JOSTLING_COST: f32 = 0.09;
/// How strongly a coin in the sack pulls homeward, where one on the floor has a pull of 1.
const HOME_PULL: f32 = 0.7;

struct Skill {
    delay_ticks: u32,
    /// The chances, on each beat, of choosing nothing, of overlooking the monsters and of thinking of a leap.
    dithers: f32,
    overlooks: f32,
    leaps: f32,
    /// Whether it minds who is nearer to a treasure, and who could leap on it.
    is_wary: bool,
}

const SKILLS: [Skill; 3] = [
    Skill { delay_ticks: 8, dithers: 0.62, overlooks: 0.6, leaps: 0.1, is_wary: false },
    Skill { delay_ticks: 4, dithers: 0.33, overlooks: 0.25, leaps: 0.4, is_wary: false },
    Skill { delay_ticks: 0, dithers: 0.03, overlooks: 0.03, leaps: 1.0, is_wary: true },
];

/// Cells, each with its worth. The floor's gold leaves room for the rest, since some cells are walls.
type Goals = ArrayVec<(Cell, f32), { (SIZE.x * SIZE.y) as usize }>;

impl Position {
    pub(super) fn play_computers(&mut self, events: &mut Vec<Event>) {
        for (seat, strength) in self.lineup.0.into_iter().enumerate() {
            let Some(strength) = strength else { continue };
            let stagger = (seat as u32 + self.beat) % SEATS as u32;
            if self.age == REACTION_TICKS + SKILLS[strength as usize].delay_ticks + stagger {
                let mut random = self.random.clone();
                let choice = decide(self, seat, strength, &mut random);
                self.random = random;
                self.choose(seat, Move::Aim(choice.map(|(way, _)| way)), events);
                if choice.is_some_and(|(_, leaps)| leaps) {
                    self.choose(seat, Move::Leap, events);
                }
            }
        }
    }
}

/// The way to go, if any, and whether to leap.
pub fn decide(
    position: &Position,
    seat: usize,
    strength: Strength,
    random: &mut Random,
) -> Option<(Direction, bool)> {
    let (skill, thief) = (&SKILLS[strength as usize], &position.thieves[seat]);
    let is_watchful = !random.chance(skill.overlooks);
    let is_startled = is_watchful && position.is_deadly(thief.cell, thief.cell);
    if random.chance(skill.dithers) && !is_startled {
        return None;
    }
    let may_leap = thief.rest == 0 && random.chance(skill.leaps);
    let goals = goals(position, seat, skill);
    let mut worth = |to: Cell| {
        let pulls =
            goals.iter().map(|&(goal, worth)| worth / (position.vault().steps(goal, to) as f32 + 1.5));
        let is_lost = is_watchful && position.is_deadly(thief.cell, to);
        let risk = if skill.is_wary { exposure(position, seat, to) } else { 0.0 };
        pulls.fold(0.0, f32::max) * random.between(1.0, 1.04)
            - risk
            - if is_lost { 4.0 + 2.0 * thief.stake() as f32 } else { 0.0 }
    };
    let mut best = (worth(thief.cell) - STANDING_COST, None);
    for (way, strides) in Direction::ALL.into_iter().flat_map(|way| [(way, 1), (way, 2)]) {
        let Some(to) = position.reach(seat, way, strides).filter(|_| strides == 1 || may_leap) else {
            continue;
        };
        let value = match strides {
            2 => worth(to) - LEAP_COST + plunder(position, seat, [to - way.step(), to]),
            // The rival may stay, and then so does the thief.
            _ if rivals(seat).any(|rival| position.thieves[rival].cell == to) => {
                worth(to).min(worth(thief.cell)) - JOSTLING_COST
            }
            _ => worth(to),
        };
        if value > best.0 {
            best = (value, Some((way, strides == 2)));
        }
    }
    best.1
}

fn rivals(seat: usize) -> impl Iterator<Item = usize> {
    (0..SEATS).filter(move |&rival| rival != seat)
}

/// What a leap on `seat` would win.
fn booty(position: &Position, seat: usize) -> f32 {
    let thief = &position.thieves[seat];
    thief.sack.div_ceil(2) as f32 + if thief.has_crown { CROWN_WORTH } else { 0.0 }
}

fn goals(position: &Position, seat: usize, skill: &Skill) -> Goals {
    let (vault, thief, mut goals) = (position.vault(), &position.thieves[seat], Goals::new());
    let mut race_for = |cell: Cell, worth: f32| {
        let is_nearer =
            |rival: usize| vault.steps(cell, position.thieves[rival].cell) < vault.steps(cell, thief.cell);
        goals.push((cell, if skill.is_wary && rivals(seat).any(is_nearer) { 0.4 * worth } else { worth }));
    };
    for &cell in vault.floor.iter().filter(|&&cell| position.gold_at(cell) > 0) {
        race_for(cell, position.gold_at(cell).into());
    }
    if position.chest_warning().is_some_and(|beats| beats <= vault.steps(position.chest, thief.cell) + 1) {
        race_for(position.chest, CHEST_GOLD.into());
    }
    if position.loose_crown().is_some() || position.warning_of(ALARM_BEAT).is_some() {
        race_for(position.crown, CROWN_WORTH);
    }
    for rival in rivals(seat).filter(|&rival| thief.rest <= 1 && position.thieves[rival].cell != HOMES[rival])
    {
        goals.push((position.thieves[rival].cell, 0.25 * booty(position, rival)));
    }
    let (beats_left, way_home) = (BEATS - position.beat, vault.steps(HOMES[seat], thief.cell));
    if !thief.has_crown && way_home <= beats_left + 1 {
        let is_last_trip = beats_left <= way_home + 4;
        goals.push((HOMES[seat], thief.sack as f32 * if is_last_trip { 2.0 } else { HOME_PULL }));
    }
    goals
}

/// What a leap over and onto `cells` can expect to win.
fn plunder(position: &Position, seat: usize, cells: [Cell; 2]) -> f32 {
    let expected = |rival: usize| {
        let thief = &position.thieves[rival];
        let (mut hits, mut total) = (f32::from(cells.contains(&thief.cell)), 1.0);
        for way in Direction::ALL {
            let Some(cell) = position.reach(rival, way, 1) else { continue };
            let weight = if way == thief.facing { 3.0 } else { 1.0 };
            hits += weight * f32::from(cells.contains(&cell));
            total += weight;
        }
        booty(position, rival) * hits / total
    };
    0.7 * rivals(seat).map(expected).sum::<f32>()
}

/// What standing at `cell` can expect to lose to the leaps of rivals.
fn exposure(position: &Position, seat: usize, cell: Cell) -> f32 {
    let covers = |&rival: &usize| {
        let apart = (position.thieves[rival].cell - cell).abs();
        position.thieves[rival].rest == 0 && apart.min_element() == 0 && apart.max_element() <= 2
    };
    let threats = if cell == HOMES[seat] { 0 } else { rivals(seat).filter(covers).count() };
    0.15 * booty(position, seat) * threats as f32
}
