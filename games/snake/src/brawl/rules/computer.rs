//! The computer players. Each chooses as it enters a cell, so it is a fifth of a second behind what happens next.

use isocade_engine::party::Strength;
use isocade_engine::prelude::*;

use super::brawler::{DASH_STEPS, GRACE, MAX_DASHES};
use super::{Brawler, MOLE_TICKS, Move, Obstacle, Position, STEP, hedge};
use crate::rules::Cell;

// What it minds, each as the length of the detour that it would make instead.
const CRASH: i32 = 1000;
const DEAD_END: i32 = 100;
const SHOOTS: i32 = 8;
const RIVALS_WAY: i32 = 6;
const LOST_RACE: i32 = 5;
/// How many steps it looks ahead for a dead end.
const FORESIGHT: u32 = 4;
/// A mole digs this many cells ahead of a snake.
const AMBUSH: i32 = 3;
/// The chance, on each tick, that a mole which stands still thinks again.
const STIRRING: f32 = 0.1;

/// The chances of what it does.
struct Habits {
    /// That it thinks at all on entering a cell.
    attention: f32,
    /// That it only keeps out of trouble, and wants nothing.
    dawdling: f32,
    /// That it presses the button when that would pay.
    boldness: f32,
    /// That it turns away in time once it is blocked.
    reflex: f32,
}

/// By strength.
const HABITS: [Habits; 3] = [
    Habits { attention: 0.7, dawdling: 0.8, boldness: 0.08, reflex: 0.45 },
    Habits { attention: 0.82, dawdling: 0.55, boldness: 0.25, reflex: 0.55 },
    Habits { attention: 0.95, dawdling: 0.1, boldness: 0.6, reflex: 0.7 },
];

/// Where to go next, and whether to press the button.
#[derive(Clone, Copy, Debug)]
pub struct Plan {
    pub way: Direction,
    pub acts: bool,
}

/// What the computer in `seat`, if there is one, does on this tick.
pub(super) fn moves(position: &mut Position, seat: usize, has_stepped: bool) -> [Option<Move>; 2] {
    let Some(strength) = position.lineup.0[seat] else { return [None; 2] };
    let (habits, brawler) = (&HABITS[strength as usize], &position.brawlers[seat]);
    let is_due = match brawler.progress {
        STEP if brawler.is_mole() => !position.is_resting(seat) && position.random.chance(STIRRING),
        STEP.. => {
            let is_last_chance = brawler.progress + brawler.speed() >= STEP + GRACE;
            is_last_chance && position.random.chance(habits.reflex)
        }
        // A dash is too fast to steer.
        _ => has_stepped && brawler.dash == 0 && position.random.chance(habits.attention),
    };
    if !is_due {
        return [None; 2];
    }
    let is_keen = !position.random.chance(habits.dawdling);
    let Plan { way, acts } = plan(position, seat, strength, is_keen);
    [Some(Move::Turn(way)), (acts && position.random.chance(habits.boldness)).then_some(Move::Act)]
}

/// The choice of a computer of this `strength` that makes no slip. Unless it `is_keen`, it only avoids a crash.
pub fn plan(position: &Position, seat: usize, strength: Strength, is_keen: bool) -> Plan {
    let own = &position.brawlers[seat];
    if own.is_mole() {
        return plan_ambush(position, seat);
    }
    let (ahead, side) = (own.heading.step(), own.heading.step().perp());
    let ways = [ahead, side, -side].map(|step| Direction::nearest(step.as_vec2()));
    let goal = goal(position, seat, strength).filter(|_| is_keen);
    let cost = |&way: &Direction| {
        let cell = own.head() + way.step();
        danger(position, seat, cell, strength) + goal.map_or(0, |goal| distance(cell, goal))
    };
    let way = ways.into_iter().min_by_key(cost).unwrap_or(own.heading);
    if own.charges == 0 {
        return Plan { way, acts: false };
    }
    // Only the hard one turns aside to bite.
    let lines = if strength == Strength::Hard { &ways[..] } else { &[way] };
    let is_prey = |cell| matches!(position.obstacle(cell), Some(Obstacle::Snake(other, _)) if other != seat && !position.is_shielded(other));
    let bites = |&&way: &&Direction| line(own, way).take(3).any(is_prey) && can_dash(position, seat, way);
    if let Some(&way) = lines.iter().find(bites) {
        return Plan { way, acts: true };
    }
    let is_rich = own.charges == MAX_DASHES || position.is_golden();
    let is_in_line = line(own, way).skip(1).any(|cell| Some(cell) == goal);
    Plan { way, acts: is_rich && is_in_line && can_dash(position, seat, way) }
}

/// The apple to go for. The hard one leaves those that a rival is nearer to.
fn goal(position: &Position, seat: usize, strength: Strength) -> Option<Cell> {
    let lawn = hedge::coming_lawn(position.ticks);
    let apples = position.apples.iter().copied().filter(|&apple| hedge::holds(lawn, apple));
    apples.min_by_key(|&apple| {
        let own = distance(position.brawlers[seat].head(), apple);
        let is_lost =
            strength == Strength::Hard && rivals(position, seat).any(|it| distance(it.head(), apple) < own);
        own + LOST_RACE * i32::from(is_lost)
    })
}

fn danger(position: &Position, seat: usize, cell: Cell, strength: Strength) -> i32 {
    if !position.is_clear(cell) {
        return CRASH;
    }
    let overgrowth = distance(cell, hedge::nearest(hedge::coming_lawn(position.ticks), cell));
    let is_contested =
        strength == Strength::Hard && rivals(position, seat).any(|it| it.head() + it.heading.step() == cell);
    let is_dead_end =
        strength > Strength::Easy && !has_way_on(position, position.brawlers[seat].head(), cell, FORESIGHT);
    SHOOTS * overgrowth + RIVALS_WAY * i32::from(is_contested) + DEAD_END * i32::from(is_dead_end)
}

/// Whether a snake that has come to `cell` from `last` can take `steps` more.
fn has_way_on(position: &Position, last: Cell, cell: Cell, steps: u32) -> bool {
    let leads_on =
        |next| next != last && position.is_clear(next) && has_way_on(position, cell, next, steps - 1);
    steps == 0 || Direction::ALL.into_iter().map(|way| cell + way.step()).any(leads_on)
}

/// Whether a dash would keep off the hedge, its shoots and the snake's own body.
fn can_dash(position: &Position, seat: usize, way: Direction) -> bool {
    let (own, lawn) = (&position.brawlers[seat], hedge::coming_lawn(position.ticks));
    line(own, way).all(|cell| hedge::holds(lawn, cell) && own.body().all(|it| it != cell))
}

/// A mole heads off the nearest snake, and at the last makes for an apple to come up by.
fn plan_ambush(position: &Position, seat: usize) -> Plan {
    let own = &position.brawlers[seat];
    let is_digging = own.charges > 0 && position.age(seat) < MOLE_TICKS * 5 / 6;
    let ahead_of = |snake: &Brawler, steps: i32| snake.head() + snake.heading.step() * steps;
    let ambush =
        rivals(position, seat).map(|it| ahead_of(it, AMBUSH)).min_by_key(|&it| distance(own.head(), it));
    let goal = ambush.filter(|_| is_digging).or_else(|| goal(position, seat, Strength::Normal));
    let offset = goal.map(|goal| goal - own.head()).filter(|&offset| offset != IVec2::ZERO);
    let is_in_the_way = |snake: &Brawler| (2..=AMBUSH).any(|steps| ahead_of(snake, steps) == own.head());
    Plan {
        way: offset.map_or(own.heading, |offset| Direction::nearest(offset.as_vec2())),
        acts: own.charges > 0 && rivals(position, seat).any(is_in_the_way),
    }
}

/// The other snakes.
fn rivals(position: &Position, seat: usize) -> impl Iterator<Item = &Brawler> {
    let others = position.brawlers.iter().enumerate().filter(move |&(other, _)| other != seat);
    others.map(|(_, brawler)| brawler).filter(|brawler| !brawler.is_mole())
}

/// The cells of a dash.
fn line(brawler: &Brawler, way: Direction) -> impl Iterator<Item = Cell> {
    (1..=DASH_STEPS as i32).map(move |steps| brawler.head() + way.step() * steps)
}

fn distance(from: Cell, to: Cell) -> i32 {
    from.manhattan_distance(to) as i32
}
