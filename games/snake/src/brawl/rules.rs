//! The rules of a brawl. Each seat is a snake, or for a few seconds after a crash a mole.

mod brawler;
pub mod computer;
pub mod hedge;
mod validate;

use isocade_engine::party::{Contest, Lineup, SEATS, places};
use isocade_engine::prelude::*;
use serde::{Deserialize, Serialize};

pub use brawler::{Brawler, MOLE_TICKS, REST_TICKS, START_LENGTH, STEP};
use hedge::SIZE;

use crate::rules::Cell;

pub const ROUND_TICKS: u32 = seconds(75.0);
/// A tie for first place is played on for at most this long.
pub const TIE_BREAK_TICKS: u32 = seconds(8.0);
/// From here on, every apple is golden.
pub const GOLDEN_TICK: u32 = ROUND_TICKS - seconds(10.0);
pub const GOLDEN_POINTS: u32 = 3;
/// For biting a rival, or putting one out.
pub const HIT_POINTS: u32 = 3;
/// What the leader loses at each bite or crash. Nobody else ever loses any.
pub const CROWN_POINTS: u32 = 1;
/// A molehill is harmless while it rises, so that it can be dodged.
pub const RISE_TICKS: u32 = seconds(0.3);
pub const HILL_TICKS: u32 = seconds(4.5);
const MAX_POINTS: u32 = 999;
/// Apples grow until there are this many. Spilt ones can make more.
const APPLES: usize = 3;
const MAX_APPLES: usize = 9;
/// A new snake cannot be bitten for this long, or a rival could wait by its hole.
pub const SHIELD_TICKS: u32 = seconds(2.0);
/// A snake comes up at least this many steps from any other's head.
const ELBOW_ROOM: u32 = 4;
/// It keeps the mole's heading if this many cells are clear that way.
const RUNWAY: usize = 5;

/// What a seat can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Move {
    Turn(Direction),
    /// A snake dashes, and a mole digs.
    Act,
}

/// Something that happened on a tick. A `usize` is a seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Turned(usize),
    /// The button did nothing.
    Refused(usize),
    Stepped(usize),
    Dashed(usize),
    Ate(usize),
    /// This seat's snake lost its tail at a cell.
    Bitten(usize, Cell),
    Crashed(usize),
    Scored(usize, i32),
    Dug(usize),
    /// A molehill has gone.
    Flattened(Cell),
    Hatched(usize),
    AppleAppeared(Cell),
    HedgeStirred,
    HedgeClosed,
    Ripened,
    Tied,
    Ended,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Molehill {
    pub cell: Cell,
    pub seat: usize,
    /// The tick on which it was dug.
    pub since: u32,
}

/// What stands on a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    Hedge,
    /// With the seat that dug it.
    Molehill(usize),
    /// With its seat, and how many cells behind its head this is.
    Snake(usize, usize),
}

/// Everything that decides a round.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Position {
    #[serde(skip)]
    pub lineup: Lineup,
    pub brawlers: [Brawler; SEATS],
    pub apples: Vec<Cell>,
    pub molehills: Vec<Molehill>,
    pub ticks: u32,
    /// Whether a person has bitten a rival, and has tripped one with a molehill.
    feats: [bool; 2],
    random: Random,
}

impl Contest for Position {
    fn between(lineup: Lineup, seed: u64) -> Self {
        let mut random = Random::new(seed, "brawl");
        // They chase each other round the lawn, so that nobody opens with a head-on crash.
        let (top, side) = (ivec2(8, 2), ivec2(3, 8));
        let mut starts = [
            (top, Direction::Right),
            (side, Direction::Up),
            (SIZE - 1 - top, Direction::Left),
            (SIZE - 1 - side, Direction::Down),
        ];
        random.shuffle(&mut starts);
        Self {
            lineup,
            brawlers: starts.map(|(head, heading)| Brawler::new(head, heading)),
            apples: starts.iter().map(|&(head, heading)| head + 3 * heading.step()).collect(),
            molehills: Vec::new(),
            ticks: 0,
            feats: [false; 2],
            random,
        }
    }
}

impl Rules for Position {
    type Move = Move;
    type Event = Event;
    type Profile = ();

    fn new(setup: &Setup, (): &()) -> Self {
        Self::between(Lineup::of(&setup.options), setup.seed)
    }

    fn validated(self, setup: &Setup, (): &()) -> Result<Self, Invalid> {
        validate::check(&self)?;
        Ok(Self { lineup: Lineup::of(&setup.options), ..self })
    }

    fn play(&mut self, seat: Seat, mv: Move, events: &mut Vec<Event>) {
        if let Some(seat) = self.lineup.person(seat).filter(|_| !self.is_over()) {
            self.make(seat, mv, events);
        }
    }

    fn tick(&mut self, events: &mut Vec<Event>) {
        if self.is_over() {
            return;
        }
        self.ticks += 1;
        self.age_the_lawn(events);
        // Chance decides who is first to a cell that two reach on one tick.
        let first = self.random.below(SEATS as u32) as usize;
        for seat in (first..first + SEATS).map(|seat| seat % SEATS) {
            let last = self.brawlers[seat].head();
            self.advance(seat, events);
            let has_stepped = self.brawlers[seat].head() != last;
            for mv in computer::moves(self, seat, has_stepped).into_iter().flatten() {
                self.make(seat, mv, events);
            }
        }
        self.grow_apple(events);
        events.extend(match self.ticks {
            _ if self.is_over() => Some(Event::Ended),
            GOLDEN_TICK => Some(Event::Ripened),
            ROUND_TICKS => Some(Event::Tied),
            _ => None,
        });
    }

    fn standing(&self) -> Standing {
        let is_over = self.is_over();
        let is_flawless = |seat: usize| self.lineup.0[seat].is_none() && !self.brawlers[seat].has_crashed;
        let medals = [self.feats[0], self.feats[1], is_over && self.leader().is_some_and(is_flawless)];
        self.lineup.standing(self.points(), is_over, medals)
    }
}

impl Position {
    pub fn points(&self) -> [u32; SEATS] {
        self.brawlers.each_ref().map(|brawler| brawler.points)
    }

    /// The seat that is ahead of all the others, and so wears the crown.
    pub fn leader(&self) -> Option<usize> {
        let ranks = places(self.points());
        let mut firsts = (0..SEATS).filter(|&seat| ranks[seat] == 0);
        firsts.next().filter(|_| firsts.next().is_none())
    }

    pub fn is_over(&self) -> bool {
        self.ticks >= ROUND_TICKS && (self.leader().is_some() || self.ticks >= ROUND_TICKS + TIE_BREAK_TICKS)
    }

    pub fn ticks_left(&self) -> u32 {
        ROUND_TICKS.saturating_sub(self.ticks)
    }

    pub fn is_golden(&self) -> bool {
        self.ticks >= GOLDEN_TICK
    }

    /// The cells inside the hedge.
    pub fn lawn(&self) -> Rect {
        hedge::lawn(self.ticks)
    }

    /// The ticks since `seat` last became a snake or a mole.
    pub fn age(&self, seat: usize) -> u32 {
        self.ticks - self.brawlers[seat].since
    }

    /// Whether `seat` is keeping still, so that its player can find it after a change.
    pub fn is_resting(&self, seat: usize) -> bool {
        self.age(seat) < REST_TICKS
    }

    pub fn is_shielded(&self, seat: usize) -> bool {
        self.age(seat) < SHIELD_TICKS
    }

    pub fn obstacle(&self, cell: Cell) -> Option<Obstacle> {
        if !hedge::holds(self.lawn(), cell) {
            return Some(Obstacle::Hedge);
        }
        let snake = self.brawlers.iter().enumerate().find_map(|(seat, brawler)| {
            brawler.body().position(|it| it == cell).map(|depth| Obstacle::Snake(seat, depth))
        });
        let is_in_the_way = |hill: &&Molehill| hill.cell == cell && self.ticks - hill.since >= RISE_TICKS;
        snake.or_else(|| self.molehills.iter().find(is_in_the_way).map(|hill| Obstacle::Molehill(hill.seat)))
    }

    /// Whether nothing stands on `cell`, or is about to.
    fn is_clear(&self, cell: Cell) -> bool {
        self.obstacle(cell).is_none() && self.molehills.iter().all(|hill| hill.cell != cell)
    }

    fn make(&mut self, seat: usize, mv: Move, events: &mut Vec<Event>) {
        let is_resting = self.is_resting(seat);
        let brawler = &mut self.brawlers[seat];
        let cell = brawler.head();
        match mv {
            Move::Turn(direction) => events.extend(brawler.steer(direction).then_some(Event::Turned(seat))),
            Move::Act if is_resting || brawler.charges == 0 || brawler.dash > 0 => {
                events.push(Event::Refused(seat));
            }
            Move::Act if !brawler.is_mole() => {
                brawler.start_dash();
                events.push(Event::Dashed(seat));
            }
            Move::Act if self.molehills.iter().any(|hill| hill.cell == cell) => {
                events.push(Event::Refused(seat));
            }
            Move::Act => {
                brawler.charges -= 1;
                self.apples.retain(|&apple| apple != cell);
                self.molehills.push(Molehill { cell, seat, since: self.ticks });
                events.push(Event::Dug(seat));
            }
        }
    }

    /// Wears molehills down, and closes the hedge when that is due.
    fn age_the_lawn(&mut self, events: &mut Vec<Event>) {
        let (ticks, lawn) = (self.ticks, self.lawn());
        self.flatten(|hill| ticks - hill.since >= HILL_TICKS || !hedge::holds(lawn, hill.cell), events);
        if hedge::CLOSINGS.contains(&(ticks + hedge::WARNING_TICKS)) {
            events.push(Event::HedgeStirred);
        }
        if !hedge::CLOSINGS.contains(&ticks) {
            return;
        }
        events.push(Event::HedgeClosed);
        self.apples.retain(|&apple| hedge::holds(lawn, apple));
        for seat in 0..SEATS {
            let caught = self.brawlers[seat].body().position(|cell| !hedge::holds(lawn, cell));
            match caught {
                Some(0) => self.knock_out(seat, None, events),
                Some(depth) => self.shed(seat, depth, events),
                None => {}
            }
            let brawler = &mut self.brawlers[seat];
            if !hedge::holds(lawn, brawler.head()) {
                brawler.place(hedge::nearest(lawn, brawler.head()));
            }
        }
    }

    fn flatten(&mut self, is_due: impl Fn(&Molehill) -> bool, events: &mut Vec<Event>) {
        self.molehills.retain(|hill| {
            events.extend(is_due(hill).then_some(Event::Flattened(hill.cell)));
            !is_due(hill)
        });
    }

    fn advance(&mut self, seat: usize, events: &mut Vec<Event>) {
        if self.is_resting(seat) {
            return;
        }
        let (lawn, age) = (self.lawn(), self.age(seat));
        let brawler = &mut self.brawlers[seat];
        brawler.progress += brawler.speed();
        if brawler.progress < STEP {
            return;
        }
        if !brawler.is_mole() {
            self.slither(seat, events);
        } else if age < MOLE_TICKS && hedge::holds(lawn, brawler.target()) {
            brawler.step(false);
            events.push(Event::Stepped(seat));
        } else {
            brawler.progress = STEP;
            if age >= MOLE_TICKS {
                self.hatch(seat, events);
            }
        }
    }

    /// Takes a snake's next step, if it can be taken.
    fn slither(&mut self, seat: usize, events: &mut Vec<Event>) {
        let snake = &self.brawlers[seat];
        let (target, is_dashing) = (snake.target(), snake.dash > 0);
        match self.obstacle(target) {
            None => {}
            // Its own tail is leaving.
            Some(Obstacle::Snake(other, depth)) if other == seat && depth + 1 == snake.length => {}
            Some(Obstacle::Snake(other, depth))
                if other != seat && is_dashing && !self.is_shielded(other) =>
            {
                self.bite(seat, other, depth, events);
            }
            Some(Obstacle::Molehill(_)) if is_dashing => self.flatten(|hill| hill.cell == target, events),
            Some(obstacle) => return self.stall(seat, obstacle, events),
        }
        let meal = self.apples.iter().position(|&apple| apple == target);
        self.brawlers[seat].step(meal.is_some());
        events.push(Event::Stepped(seat));
        if let Some(index) = meal {
            self.apples.remove(index);
            events.push(Event::Ate(seat));
            self.score(seat, if self.is_golden() { GOLDEN_POINTS as i32 } else { 1 }, events);
        }
    }

    /// Holds a snake against `obstacle`, and crashes it once its grace has run out.
    fn stall(&mut self, seat: usize, obstacle: Obstacle, events: &mut Vec<Event>) {
        self.brawlers[seat].dash = 0;
        if self.brawlers[seat].has_grace() {
            return;
        }
        let culprit = match obstacle {
            Obstacle::Snake(other, 0) if self.brawlers[other].target() == self.brawlers[seat].head() => {
                self.knock_out(other, None, events);
                None
            }
            Obstacle::Molehill(other) if other != seat => {
                self.feats[1] |= self.lineup.0[other].is_none();
                Some(other)
            }
            Obstacle::Snake(other, _) if other != seat => Some(other),
            _ => None,
        };
        self.knock_out(seat, culprit, events);
    }

    fn bite(&mut self, seat: usize, victim: usize, depth: usize, events: &mut Vec<Event>) {
        self.feats[0] |= self.lineup.0[seat].is_none();
        events.push(Event::Bitten(victim, self.brawlers[victim].path[depth]));
        // A dash up a snake's back takes several cells, and is one hit.
        let is_first = !std::mem::replace(&mut self.brawlers[seat].has_bitten, true);
        if depth == 0 {
            self.knock_out(victim, Some(seat), events);
        } else {
            self.shed(victim, depth, events);
            if is_first {
                self.settle(victim, Some(seat), events);
            }
        }
    }

    fn knock_out(&mut self, seat: usize, culprit: Option<usize>, events: &mut Vec<Event>) {
        self.shed(seat, 1, events);
        self.brawlers[seat].burrow(self.ticks);
        events.push(Event::Crashed(seat));
        self.settle(seat, culprit, events);
    }

    /// Pays for a hit on `victim`.
    fn settle(&mut self, victim: usize, culprit: Option<usize>, events: &mut Vec<Event>) {
        if self.leader() == Some(victim) {
            self.score(victim, -(CROWN_POINTS.min(self.brawlers[victim].points) as i32), events);
        }
        if let Some(culprit) = culprit {
            self.score(culprit, HIT_POINTS as i32, events);
        }
    }

    fn score(&mut self, seat: usize, change: i32, events: &mut Vec<Event>) {
        let points = &mut self.brawlers[seat].points;
        *points = points.saturating_add_signed(change).min(MAX_POINTS);
        events.push(Event::Scored(seat, change));
    }

    /// Cuts a snake down to `length`. Of the cells that it had earned and now loses, every other one leaves an apple.
    fn shed(&mut self, seat: usize, length: usize, events: &mut Vec<Event>) {
        let old_length = std::mem::replace(&mut self.brawlers[seat].length, length);
        for depth in (length.max(START_LENGTH)..old_length).step_by(2) {
            let cell = self.brawlers[seat].path[depth];
            if self.apples.len() < MAX_APPLES && self.is_clear(cell) {
                self.apples.push(cell);
                events.push(Event::AppleAppeared(cell));
            }
        }
    }

    /// Brings a mole up as a snake, on the nearest cell that is fair to everyone. If there is none, it waits.
    fn hatch(&mut self, seat: usize, events: &mut Vec<Event>) {
        let (mole, lawn) = (&self.brawlers[seat], hedge::coming_lawn(self.ticks));
        let run = |from: Cell, way: Direction| {
            let ahead = (1..=RUNWAY as i32).map(|steps| from + way.step() * steps);
            ahead.take_while(|&cell| hedge::holds(lawn, cell) && self.is_clear(cell)).count()
        };
        let is_fair = |&cell: &Cell| {
            let is_far = |it: &Brawler| it.is_mole() || it.head().manhattan_distance(cell) >= ELBOW_ROOM;
            self.brawlers.iter().all(is_far) && self.is_clear(cell) && !self.apples.contains(&cell)
        };
        let nearest = hedge::cells(lawn).filter(is_fair).min_by_key(|it| it.distance_squared(mole.head()));
        let Some(cell) = nearest else { return };
        let merit = |&way: &Direction| (run(cell, way), way == mole.heading);
        let heading = Direction::ALL.into_iter().max_by_key(merit).unwrap_or(mole.heading);
        self.brawlers[seat].hatch(cell, heading, self.ticks);
        events.push(Event::Hatched(seat));
    }

    /// Tries one cell a tick. None is next to the hedge, where a beginner could not turn in time.
    fn grow_apple(&mut self, events: &mut Vec<Event>) {
        if self.apples.len() >= APPLES {
            return;
        }
        let bed = hedge::coming_lawn(self.ticks).inset(1);
        let cell = bed.origin() + ivec2(self.random.int(0, bed.w - 1), self.random.int(0, bed.h - 1));
        if self.is_clear(cell) && !self.apples.contains(&cell) {
            self.apples.push(cell);
            events.push(Event::AppleAppeared(cell));
        }
    }
}
