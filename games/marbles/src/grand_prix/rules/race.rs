//! The heats: placing, the lights, the race and the podium.

use isocade_engine::TICK_SECONDS;
use isocade_engine::party::SEATS;
use isocade_engine::prelude::*;
use serde::{Deserialize, Serialize};

use super::circuit::{Circuit, EXTENT, LANES, ROWS, SPOTS};
use super::racer::{Gait, Racer};
use super::tuning::*;

/// Softer touches are not worth a sound.
const LEAST_CLACK: f32 = 1.5;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Move {
    /// Holds a direction on the ground. It moves the piece, and then leans the marble.
    Lean(Vec2),
    /// Places the piece, and then nudges the marble.
    Act,
    /// Places the piece on the free spot nearest to this one.
    Place(u8),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    Began(Phase),
    Placed {
        seat: usize,
        row: usize,
    },
    Nudged {
        seat: usize,
    },
    /// Its nudge is spent.
    Refused {
        seat: usize,
    },
    /// A marble met a piece, its own or a rival's.
    Met {
        seat: usize,
        row: usize,
    },
    Pricked {
        seat: usize,
    },
    Rammed {
        seat: usize,
        victim: usize,
    },
    Clacked {
        seat: usize,
        speed: f32,
    },
    LastLap,
    Finished {
        seat: usize,
        place: usize,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Phase {
    Placing,
    Lights,
    Racing,
    Podium,
    Over,
}

impl Phase {
    /// The longest that it lasts.
    pub fn ticks(self) -> u32 {
        [PLACING_TICKS, LIGHTS_TICKS, RACING_TICKS, PODIUM_TICKS, 0][self as usize]
    }
}

/// Each heat has its own. All speed their owner's marble, and catch the others.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Bumper,
    Puddle,
    Spring,
}

impl Kind {
    /// How near its middle a marble's must come.
    pub fn reach(self) -> f32 {
        if self == Self::Puddle { 1.1 } else { 1.0 }
    }
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Piece {
    pub kind: Kind,
    pub owner: u8,
    pub lane: u8,
}

/// All that the players can see.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Race {
    #[serde(skip)]
    pub circuit: Circuit,
    /// From 0.
    pub heat: u8,
    pub phase: Phase,
    pub ticks_left: u32,
    pub racers: [Racer; SEATS],
    /// By row. They stay from heat to heat.
    pub pieces: [Option<Piece>; ROWS],
}

impl Race {
    pub fn new(circuit: Circuit, random: &mut Random) -> Self {
        let (racers, pieces) = Default::default();
        let mut race =
            Self { circuit, heat: 0, phase: Phase::Placing, ticks_left: PLACING_TICKS, racers, pieces };
        race.line_up(random);
        race
    }

    /// The piece of this heat.
    pub fn kind(&self) -> Kind {
        [Kind::Bumper, Kind::Puddle, Kind::Spring][usize::from(self.heat)]
    }

    pub fn is_last_heat(&self) -> bool {
        self.heat + 1 == HEATS
    }

    pub fn points(&self) -> [u32; SEATS] {
        self.racers.each_ref().map(|racer| racer.points)
    }

    /// What `place` is worth in this heat.
    pub fn prize(&self, place: usize) -> u32 {
        if self.is_last_heat() { FINAL_POINTS[place] } else { PLACE_POINTS[place] }
    }

    /// How far a heat goes.
    pub fn goal(&self) -> f32 {
        LAPS as f32 * self.circuit.length
    }

    /// How far the leader has gone.
    pub fn front(&self) -> f32 {
        self.racers.iter().fold(f32::MIN, |front, racer| front.max(racer.place.x))
    }

    pub fn is_last_lap(&self) -> bool {
        self.front() >= self.goal() - self.circuit.length
    }

    /// The piece in `row`, and its place.
    pub fn piece(&self, row: usize) -> Option<(Piece, Vec2)> {
        self.pieces[row].map(|piece| (piece, self.circuit.spot(row * LANES + usize::from(piece.lane))))
    }

    pub fn is_free(&self, spot: usize) -> bool {
        self.pieces[spot / LANES].is_none() && self.circuit.cacti[spot / LANES].is_none()
    }

    pub fn free_spots(&self) -> impl Iterator<Item = usize> {
        (0..SPOTS).filter(|&spot| self.is_free(spot))
    }

    /// Where a piece that is held over `point` would land.
    pub fn spot_near(&self, point: Vec2) -> Option<usize> {
        let distance = |spot| self.circuit.point(self.circuit.spot(spot)).distance_squared(point);
        self.free_spots().min_by_key(|&spot| distance(spot).to_bits())
    }

    pub fn play(&mut self, seat: usize, mv: Move, events: &mut Vec<Event>) {
        let racer = &mut self.racers[seat];
        match (mv, racer.cursor) {
            (Move::Lean(way), _) => {
                racer.lean = if way.is_finite() { way.clamp_length_max(1.0) } else { Vec2::ZERO }
            }
            (Move::Act, Some(point)) => self.place(seat, point, events),
            (Move::Place(spot), Some(_)) if usize::from(spot) < SPOTS => {
                self.place(seat, self.circuit.point(self.circuit.spot(spot.into())), events)
            }
            (Move::Act, None) if self.phase == Phase::Racing && racer.finish.is_none() => {
                if std::mem::take(&mut racer.has_nudge) {
                    racer.start(Gait::Dashing);
                    events.push(Event::Nudged { seat });
                } else {
                    events.push(Event::Refused { seat });
                }
            }
            _ => {}
        }
    }

    fn place(&mut self, seat: usize, point: Vec2, events: &mut Vec<Event>) {
        self.racers[seat].cursor = None;
        if let Some(spot) = self.spot_near(point) {
            let (row, lane) = (spot / LANES, (spot % LANES) as u8);
            self.pieces[row] = Some(Piece { kind: self.kind(), owner: seat as u8, lane });
            events.push(Event::Placed { seat, row });
        }
    }

    pub fn tick(&mut self, random: &mut Random, events: &mut Vec<Event>) {
        self.ticks_left = self.ticks_left.saturating_sub(1);
        let is_due = self.ticks_left == 0;
        let next = match self.phase {
            Phase::Placing => self.carry_pieces(random, events).then_some(Phase::Lights),
            Phase::Lights => is_due.then_some(Phase::Racing),
            Phase::Racing => {
                self.roll(events);
                let after = if self.is_last_heat() { Phase::Over } else { Phase::Podium };
                self.flag_in(events).then_some(after)
            }
            Phase::Podium if is_due => {
                self.heat += 1;
                self.line_up(random);
                Some(Phase::Placing)
            }
            Phase::Podium | Phase::Over => None,
        };
        if let Some(phase) = next {
            (self.phase, self.ticks_left) = (phase, phase.ticks());
            events.push(Event::Began(phase));
        }
    }

    /// Fills the grid, with the fewest points in front and ties by lot, and hands out the pieces and nudges.
    fn line_up(&mut self, random: &mut Random) {
        let mut order = shuffled_seats(random);
        order.sort_by_key(|&seat| self.racers[seat].points);
        for (rank, seat) in order.into_iter().enumerate() {
            let Racer { lean, points, catches, wins, .. } = self.racers[seat];
            let place = vec2(-1.0 - 1.2 * rank as f32, if rank % 2 == 0 { -0.85 } else { 0.85 });
            let cursor = Some(self.circuit.at(self.circuit.row_along(2 + 5 * rank)).middle);
            self.racers[seat] =
                Racer { place, cursor, has_nudge: true, lean, points, catches, wins, ..Racer::default() };
        }
    }

    /// Moves the cursors, drops what is still held when time is up, and says whether all is placed.
    fn carry_pieces(&mut self, random: &mut Random, events: &mut Vec<Event>) -> bool {
        for Racer { cursor, lean, .. } in &mut self.racers {
            *cursor =
                cursor.map(|point| (point + *lean * CURSOR_SPEED * TICK_SECONDS).clamp(-EXTENT, EXTENT));
        }
        if self.ticks_left == 0 {
            shuffled_seats(random).into_iter().for_each(|seat| self.play(seat, Move::Act, events));
        }
        self.racers.iter().all(|racer| racer.cursor.is_none())
    }

    fn roll(&mut self, events: &mut Vec<Event>) {
        let (front, was_last_lap) = (self.front(), self.is_last_lap());
        for seat in 0..SEATS {
            if self.racers[seat].finish.is_none() {
                self.racers[seat].roll(&self.circuit, front);
            }
            if self.racers[seat].is_on_track() {
                self.meet_row(seat, events);
            }
        }
        for pair in [[0, 1], [2, 3], [0, 2], [1, 3], [0, 3], [1, 2]] {
            self.collide(pair, events);
        }
        for (seat, racer) in self.racers.iter_mut().enumerate() {
            let speed = racer.keep_in(&self.circuit);
            events.extend((speed > 2.0 * LEAST_CLACK).then_some(Event::Clacked { seat, speed: speed / 2.0 }));
        }
        events.extend((self.is_last_lap() && !was_last_lap).then_some(Event::LastLap));
    }

    fn meet_row(&mut self, seat: usize, events: &mut Vec<Event>) {
        let count = self.circuit.row_near(self.racers[seat].place.x);
        let (row, is_new) = (count % ROWS, count as u32 >= self.racers[seat].next_row);
        let (piece, racer) = (self.piece(row), &mut self.racers[seat]);
        if let Some(across) = self.circuit.cacti[row] {
            let offset = self.circuit.offset(vec2(self.circuit.row_along(row), across), racer.place);
            let overlap = MARBLE_RADIUS + CACTUS_RADIUS - offset.length();
            if overlap > 0.0 {
                // It only ever pushes aside, and away from a near kerb, so that no marble can be wedged.
                let side = if across.abs() > 1.0 { -across } else { offset.y };
                racer.place.y += side.signum() * overlap.min(0.2);
                if is_new {
                    racer.knock(side, racer.velocity.x * 0.7 * offset.y.abs());
                    racer.next_row = count as u32 + 1;
                    events.push(Event::Pricked { seat });
                }
            }
        }
        let Some((piece, place)) = piece.filter(|_| is_new && racer.gait != Gait::Dashing) else { return };
        let (offset, owner) = (self.circuit.offset(place, racer.place), usize::from(piece.owner));
        if offset.length() >= piece.kind.reach() {
            return;
        }
        racer.next_row = count as u32 + 1;
        match (piece.kind, owner == seat) {
            (Kind::Spring, true) => racer.start(Gait::Leaping),
            (_, true) => racer.start(Gait::Boosted),
            (Kind::Bumper, false) => racer.knock(offset.y, -2.0),
            (Kind::Puddle, false) => racer.start(Gait::Stuck),
            (Kind::Spring, false) => racer.start(Gait::Tossed),
        }
        if owner != seat {
            let owner = &mut self.racers[owner];
            owner.score(CATCH_POINTS);
            owner.catches = (owner.catches + 1).min(owner.points);
        }
        events.push(Event::Met { seat, row });
    }

    fn collide(&mut self, seats: [usize; 2], events: &mut Vec<Event>) {
        let Ok([first, second]) = self.racers.get_disjoint_mut(seats) else { return };
        let offset = self.circuit.offset(first.place, second.place);
        let overlap = 2.0 * MARBLE_RADIUS - offset.length();
        if overlap <= 0.0 || !first.is_on_track() || !second.is_on_track() {
            return;
        }
        let normal = offset.normalize_or(Vec2::Y);
        first.place -= normal * overlap / 2.0;
        second.place += normal * overlap / 2.0;
        let (rammer, victim, side, [seat, other]) =
            match [first.gait, second.gait].map(|it| it == Gait::Dashing) {
                [true, false] => (first, second, normal.y, seats),
                [false, true] => (second, first, -normal.y, [seats[1], seats[0]]),
                _ => {
                    let speed = (first.velocity - second.velocity).dot(normal).max(0.0);
                    first.velocity -= normal * speed * (1.0 + GLASS_BOUNCE) / 2.0;
                    second.velocity += normal * speed * (1.0 + GLASS_BOUNCE) / 2.0;
                    return events
                        .extend((speed > LEAST_CLACK).then_some(Event::Clacked { seat: seats[0], speed }));
                }
            };
        if victim.gait != Gait::Reeling {
            victim.knock(side, 0.2 * PACE);
            rammer.score(RAM_POINTS);
            events.push(Event::Rammed { seat, victim: other });
        }
    }

    /// Gives a place to each marble that is home, or to all when time is up, and says whether all have one.
    fn flag_in(&mut self, events: &mut Vec<Event>) -> bool {
        loop {
            let out = (0..SEATS).filter(|&seat| self.racers[seat].finish.is_none());
            let (place, along) = (SEATS - out.clone().count(), |seat: &usize| self.racers[*seat].place.x);
            let Some(seat) = out.max_by(|a, b| along(a).total_cmp(&along(b))) else { return true };
            if along(&seat) < self.goal() && self.ticks_left > 0 {
                return false;
            }
            let (prize, racer) = (self.prize(place), &mut self.racers[seat]);
            racer.finish = Some(place as u8);
            racer.score(prize);
            racer.wins = (racer.wins + u8::from(place == 0)).min(HEATS);
            self.ticks_left = self.ticks_left.min(STRAGGLER_TICKS);
            events.push(Event::Finished { seat, place });
        }
    }

    pub fn validate(&self) -> Result<(), Invalid> {
        Invalid::range("heat", self.heat, 0, HEATS - 1 - u8::from(self.phase == Phase::Podium))?;
        Invalid::range("ticks_left", self.ticks_left, 0, self.phase.ticks())?;
        for racer in &self.racers {
            racer.validate(&self.circuit)?;
            let is_in_time = racer.cursor.is_none() || self.phase == Phase::Placing;
            Invalid::unless(is_in_time, "a piece is still held after the placing")?;
        }
        for (piece, cactus) in self.pieces.iter().zip(self.circuit.cacti) {
            let Some(piece) = piece else { continue };
            Invalid::range("a piece's owner", piece.owner, 0, SEATS as u8 - 1)?;
            Invalid::range("a piece's lane", piece.lane, 0, LANES as u8 - 1)?;
            Invalid::unless(cactus.is_none(), "a piece shares its row with a cactus")?;
        }
        Ok(())
    }
}

fn shuffled_seats(random: &mut Random) -> [usize; SEATS] {
    let mut seats = [0, 1, 2, 3];
    random.shuffle(&mut seats);
    seats
}
