//! The race itself, on the classic game's three houses.
//!
//! The middle of the pack moves at a set pace, and each runner gains or loses ground on it. So the camera never
//! waits, nobody is left behind, and every round takes the same time.

mod computer;
mod course;
mod runner;
pub mod tuning;

use isocade_engine::TICK_SECONDS;
use isocade_engine::party::{Contest, Lineup, SEATS, places};
use isocade_engine::prelude::*;
use serde::{Deserialize, Serialize};

pub use self::computer::Computer;
pub use self::runner::Runner;
use self::tuning::*;
use crate::rules::tuning::{BODY_RADIUS, FENCED_HALF_WIDTH, HOUSE_LENGTH, REACH, SHOULDER_SPEED, TOEHOLD};
use crate::rules::{Roof, Side, ThingKind};

/// Where the runners start, in an order that the seed sets.
const LANES: [f32; SEATS] = [-1.95, -0.65, 0.65, 1.95];

/// What a seat can do.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub enum Move {
    /// Steers from -1 (left) to 1, until the next move.
    Steer(f32),
    Barge,
}

/// What happened, and to which seat.
pub type Event = (usize, Incident);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Incident {
    Dashed,
    /// He cannot barge yet.
    Refused,
    /// He ran into a rival.
    Bumped,
    /// A rival's barge hit him.
    Knocked,
    /// His barge put a rival off the roof.
    Toppled,
    /// A lurch with this signed peak is winding up.
    Hiccup(f32),
    /// He reached a sheet of ice.
    Glided,
    Ate,
    Stumbled(ThingKind),
    /// He passed a ribbon, in this place from 0.
    Passed {
        place: usize,
        points: u32,
    },
    Fell,
    Landed,
}

/// All that decides a race.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Position {
    pub ticks: u32,
    pub runners: [Runner; SEATS],
    /// The houses round the middle of the pack.
    pub roof: Roof,
    computers: [Computer; SEATS],
    random: Random,
    #[serde(skip)]
    pub lineup: Lineup,
}

impl Contest for Position {
    fn between(lineup: Lineup, seed: u64) -> Self {
        let (mut random, mut lanes) = (Random::new(seed, "race"), LANES);
        random.shuffle(&mut lanes);
        let runners = lanes.map(|x| Runner::new(x, &mut random));
        Self {
            ticks: 0,
            runners,
            roof: Roof::new(seed, course::house),
            computers: lanes.map(Computer::in_lane),
            random,
            lineup,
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
        Invalid::range("ticks", self.ticks, 0, ROUND_TICKS)?;
        Invalid::unless(
            self.roof.passed == self.houses_run(),
            "its roof is not where its clock puts the pack",
        )?;
        self.roof.validate()?;
        self.runners.iter().try_for_each(Runner::validate)?;
        self.computers.iter().try_for_each(Computer::validate)?;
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
        self.play_computers(events);
        self.advance_pack();
        (0..SEATS).for_each(|seat| self.advance_runner(seat, events));
        // From the front, so that no seat has first call on a plate or a ribbon.
        let order = self.order();
        for (rank, &front) in order.iter().enumerate() {
            order[rank + 1..].iter().for_each(|&back| self.jostle(front, back, events));
        }
        for seat in self.order() {
            if !self.runners[seat].is_away() {
                self.meet_things(seat, events);
                self.keep_footing(seat, events);
            }
            self.pass_ribbon(seat, events);
        }
    }

    fn standing(&self) -> Standing {
        let (points, mut medals) = (self.points(), [false; 3]);
        for (seat, _) in self.lineup.people() {
            let (runner, has_won) = (&self.runners[seat], self.is_over() && places(points)[seat] == 0);
            medals[0] |= runner.ribbons >= MEDAL_COUNT;
            medals[1] |= runner.topples >= MEDAL_COUNT;
            medals[2] |= has_won && runner.drinks == MAX_DRINKS && !runner.has_fallen;
        }
        self.lineup.standing(points, self.is_over(), medals)
    }
}

impl Position {
    pub fn is_over(&self) -> bool {
        self.ticks >= ROUND_TICKS
    }

    pub fn ticks_left(&self) -> u32 {
        ROUND_TICKS - self.ticks
    }

    pub fn points(&self) -> [u32; SEATS] {
        self.runners.each_ref().map(|runner| runner.points)
    }

    /// The Z on the roof that lies `metres` from the start.
    pub fn z_of(&self, metres: f32) -> f32 {
        metres + (1.0 - self.roof.passed as f32) * HOUSE_LENGTH
    }

    /// The Z of the middle of the pack.
    pub fn pack_z(&self) -> f32 {
        self.z_of(metres(self.ticks))
    }

    pub fn ribbon_z(&self, leg: u32) -> f32 {
        self.z_of(ribbon_metres(leg))
    }

    /// How many ribbons have been broken.
    pub fn legs(&self) -> u32 {
        self.runners.iter().map(|runner| runner.legs).max().unwrap_or(0)
    }

    /// The seats from front to back. Lanes, which the seed deals, settle a dead heat.
    pub fn order(&self) -> [usize; SEATS] {
        let ahead_of = |seat: usize, other: usize| {
            let (own, rival) = (&self.runners[seat].body, &self.runners[other].body);
            (rival.z, rival.x, other) > (own.z, own.x, seat)
        };
        let mut order = [0; SEATS];
        (0..SEATS).for_each(|seat| order[(0..SEATS).filter(|&other| ahead_of(seat, other)).count()] = seat);
        order
    }

    fn houses_run(&self) -> u32 {
        (metres(self.ticks) / HOUSE_LENGTH) as u32
    }

    fn make(&mut self, seat: usize, mv: Move, events: &mut Vec<Event>) {
        let runner = &mut self.runners[seat];
        match mv {
            Move::Steer(steering) if steering.is_nan() => {}
            Move::Steer(steering) => runner.steering = steering.clamp(-1.0, 1.0),
            Move::Barge if runner.can_barge() => {
                (runner.recharge_ticks, runner.has_hit) = (RECHARGE_TICKS, false);
                events.push((seat, Incident::Dashed));
            }
            Move::Barge => events.push((seat, Incident::Refused)),
        }
    }

    /// All decide before any moves, so that none sees what another is about to do.
    fn play_computers(&mut self, events: &mut Vec<Event>) {
        let (mut computers, mut random) = (self.computers, self.random.clone());
        let decisions: [_; SEATS] =
            std::array::from_fn(|seat| computers[seat].decide(self, seat, self.lineup.0[seat]?, &mut random));
        (self.computers, self.random) = (computers, random);
        for (seat, decision) in decisions.into_iter().enumerate() {
            let Some((steering, barges)) = decision else { continue };
            self.make(seat, Move::Steer(steering), events);
            if barges {
                self.make(seat, Move::Barge, events);
            }
        }
    }

    fn advance_pack(&mut self) {
        self.ticks += 1;
        if self.roof.passed < self.houses_run() {
            self.roof.advance(course::house);
            self.runners.iter_mut().for_each(|runner| runner.body.z -= HOUSE_LENGTH);
        }
    }

    fn advance_runner(&mut self, seat: usize, events: &mut Vec<Event>) {
        let (pack_z, runner) = (self.pack_z(), &mut self.runners[seat]);
        if runner.is_away() {
            runner.float(pack_z);
            return events.extend((!runner.is_away()).then_some((seat, Incident::Landed)));
        }
        if runner.drinks > 0 {
            events.extend(runner.sway.tick(runner.tipsiness()).map(|peak| (seat, Incident::Hiccup(peak))));
        }
        runner.run(&self.roof, pack_z, pace(self.ticks));
        runner.body.z = runner.body.z.clamp(pack_z + LEAD.0, pack_z + LEAD.1);
    }

    /// Settles the barges and the bump between two runners. If both are dashing, both are knocked.
    fn jostle(&mut self, front: usize, back: usize, events: &mut Vec<Event>) {
        let offset = self.runners[front].spot() - self.runners[back].spot();
        let distance = offset.length();
        if distance >= BARGE_REACH || self.runners[front].is_away() || self.runners[back].is_away() {
            return;
        }
        let side = Side::of(offset.x).sign();
        for (barger, victim, way) in [(back, front, side), (front, back, -side)] {
            let is_in_reach = barger == back || offset.y < BARGE_REACH_BEHIND;
            if is_in_reach && self.runners[barger].is_dashing() && self.runners[victim].can_be_barged() {
                self.runners[barger].has_hit = true;
                self.runners[victim].knock(Side::of(way), barger);
                events.push((victim, Incident::Knocked));
            }
        }
        if distance >= BELLY_WIDTH {
            return;
        }
        let closing = (self.runners[back].body.drift - self.runners[front].body.drift) * side;
        // Mostly sideways, so that the faster slips past and nobody is pushed to a ribbon.
        let apart = vec2(side * 0.25, 0.1 * offset.y) * (BELLY_WIDTH - distance);
        for (seat, way) in [(front, 1.0), (back, -1.0)] {
            let body = &mut self.runners[seat].body;
            (body.x, body.z) = (body.x + way * apart.x, body.z + way * apart.y);
            if closing > 0.0 && body.stumble_ticks == 0 {
                body.drift = way * side * BUMP_SPEED;
                // Two who only lean on each other touch many times a second.
                events.extend((closing > BUMP_SPEED).then_some((seat, Incident::Bumped)));
            }
        }
    }

    /// Things keep clear of the ends of their house, so only those of the one under him can be met.
    fn meet_things(&mut self, seat: usize, events: &mut Vec<Event>) {
        let runner = &mut self.runners[seat];
        let index = ((runner.body.z / HOUSE_LENGTH) as usize).min(2);
        let along = runner.body.z - index as f32 * HOUSE_LENGTH;
        for thing in &mut self.roof.houses[index].things {
            let (offset, half) = (vec2(runner.body.x - thing.x, along - thing.z), thing.kind.half_size());
            if offset.y.abs() > half.y + REACH {
                continue;
            }
            let depth = half + BODY_RADIUS - offset.abs();
            match thing.kind {
                ThingKind::Cookies if !thing.touched && offset.length() < REACH => {
                    thing.touched = true;
                    runner.score(COOKIE_POINTS);
                    events.push((seat, Incident::Ate));
                }
                ThingKind::Ice if (offset / (half + BODY_RADIUS / 2.0)).length_squared() < 1.0 => {
                    events.extend((runner.glide_ticks == 0).then_some((seat, Incident::Glided)));
                    runner.glide_ticks = GLIDE_TICKS;
                }
                ThingKind::Aerial if !thing.touched && depth.min_element() > 0.0 => {
                    thing.touched = true;
                    runner.body.trip(Side::of(offset.x));
                    events.push((seat, Incident::Stumbled(thing.kind)));
                }
                ThingKind::Chimney | ThingKind::Dormer if depth.min_element() > 0.0 => {
                    // There is no roof beyond a dormer.
                    let away = Side::of(if thing.kind == ThingKind::Dormer { -thing.x } else { offset.x });
                    let body = &mut runner.body;
                    if body.stumble_ticks == 0 {
                        body.trip(away);
                        events.push((seat, Incident::Stumbled(thing.kind)));
                    }
                    body.x += away.sign() * depth.x.min(SHOULDER_SPEED * TICK_SECONDS);
                    body.drift = away.sign() * (away.sign() * body.drift).max(0.0);
                    if offset.y < 0.0 && depth.y < depth.x {
                        body.z -= depth.y;
                    }
                }
                _ => {}
            }
        }
    }

    fn keep_footing(&mut self, seat: usize, events: &mut Vec<Event>) {
        let (pack_z, runner) = (self.pack_z(), &mut self.runners[seat]);
        if self.roof.is_fenced(runner.body.z) {
            runner.body.x = runner.body.x.clamp(-FENCED_HALF_WIDTH, FENCED_HALF_WIDTH);
        } else if runner.body.x.abs() > self.roof.half_width(runner.body.z) + TOEHOLD {
            let culprit = runner.barged_by.filter(|_| runner.grace_ticks > 0).map(usize::from);
            runner.fall(pack_z, &mut self.random);
            events.push((seat, Incident::Fell));
            if let Some(culprit) = culprit {
                let barger = &mut self.runners[culprit];
                barger.topples = (barger.topples + 1).min(MAX_POINTS);
                barger.score(TOPPLE_POINTS);
                events.push((culprit, Incident::Toppled));
            }
        }
    }

    fn pass_ribbon(&mut self, seat: usize, events: &mut Vec<Event>) {
        let leg = self.runners[seat].legs;
        if leg < LEGS && self.runners[seat].body.z >= self.ribbon_z(leg) {
            let place = self.runners.iter().filter(|rival| rival.legs > leg).count();
            let (runner, points) = (&mut self.runners[seat], ribbon_points(leg, place));
            runner.legs += 1;
            runner.score(points);
            if place == 0 {
                (runner.ribbons, runner.drinks) = (runner.ribbons + 1, (runner.drinks + 1).min(MAX_DRINKS));
            }
            events.push((seat, Incident::Passed { place, points }));
        }
    }
}
