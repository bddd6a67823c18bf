//! A race, from the starting lights to the last marble.
//!
//! Rapier remembers more than where bodies are, so a world rebuilt from a save would drift from one that never
//! stopped. Every race therefore rebuilds its world from the marbles alone at regular checkpoints. A save is the
//! last checkpoint and the tick: loading replays half a second at most, and gives the same bits.

use arrayvec::ArrayVec;
use isocade_engine::TICK_SECONDS;
use isocade_engine::prelude::*;
use serde::{Deserialize, Serialize};

use super::course::{self, Signposts};
use super::design::{FINISH_LINE_X, SEATS};
use super::tuning::*;
use super::works::{Tally, Works};
use super::{Fate, Fault, Kind, Marble, Physics, Piece, Resistance, Track};

/// Impulses below these, in metres a second, are a marble leaning on something.
const LEAST_CLACK: f32 = 0.12;
const LEAST_THUD: f32 = 0.9;

/// A list with room for every marble, which needs no allocation.
pub type PerMarble<T> = ArrayVec<T, { MAX_MARBLES as usize }>;

/// Something that happened on a tick. Marbles are numbered from 0.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Incident {
    /// A starting light came on.
    Light,
    /// The clock started.
    Go,
    /// A marble hit another, and its speed changed by this much.
    Clack(usize, f32),
    /// A marble hit the course, and its speed changed by this much.
    Thud(usize, f32),
    /// A marble rolled onto a piece of this kind.
    Entered(usize, Kind),
    /// A marble set a mechanism off: it opened a gate, left a seesaw, took a loop or was sent to the left.
    Tripped(usize, Kind),
    /// A marble took the lead from another.
    Lead(usize),
    Finished(usize),
    Fell(usize),
}

/// All that changes in a race, apart from rapier's memory.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Field {
    marbles: Vec<Marble>,
    leader: u8,
    lead_changes: u32,
    /// A bit for each kind of piece that a marble has rolled over.
    kinds_met: u32,
    #[serde(default)]
    works: Works,
    /// Whether the marbles run a machine, one by one, and do not race.
    #[serde(default)]
    is_in_file: bool,
}

impl Field {
    fn physics(&self, track: &Track) -> Physics {
        Physics::new(track, if self.is_in_file { Resistance::Even } else { Resistance::Rolling })
    }
}

/// A race as a save holds it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SavedRace {
    tick: u32,
    checkpoint: Field,
}

/// A race in progress, or over.
#[derive(Clone)]
pub struct Race {
    track: Track,
    signposts: Signposts,
    physics: Physics,
    field: Field,
    checkpoint: Field,
    tick: u32,
    rolling_speed: f32,
}

impl Race {
    /// Whether `track` has a spawner and a finish.
    pub fn check(track: &Track) -> Result<(), Fault> {
        let [spawner, finish, cup] = [Kind::Spawner, Kind::Finish, Kind::Cup].map(|it| track.count(it) == 0);
        let finish = finish && cup;
        if spawner || finish { Err(Fault::Missing { spawner, finish }) } else { Ok(()) }
    }

    /// Draws lots for the seats of `count` marbles, among all the spawners.
    pub fn new(track: &Track, count: u32, seed: u64) -> Result<Self, Fault> {
        Self::check(track)?;
        let mut random = Random::new(seed, "grid");
        let spawners: Vec<_> = track.pieces().iter().filter(|piece| piece.kind == Kind::Spawner).collect();
        let seat = |place: usize| {
            let (spawner, turn) = (spawners[place % spawners.len()], place / spawners.len());
            let launch = vec3(random.between(LAUNCH_M_S.0, LAUNCH_M_S.1), 0.0, random.between(-0.1, 0.1));
            let fate = Fate::Waiting(COUNTDOWN_TICKS + (turn / SEATS.len()) as u32 * WAVE_TICKS);
            let position = spawner.to_world(SEATS[turn % SEATS.len()]);
            let velocity = spawner.heading.rotate(launch.with_y(-0.35 * launch.x));
            Marble { fate, ..Marble::rolling(position, velocity) }
        };
        let mut marbles: Vec<_> = (0..count.clamp(1, MAX_MARBLES) as usize).map(seat).collect();
        random.shuffle(&mut marbles);
        Ok(Self::at(track, Field { marbles, ..Field::default() }, 0))
    }

    /// Lets marbles go one by one, in the order of the numbers in `feed`. Nothing is left to chance.
    pub fn in_file(track: &Track, feed: &[usize]) -> Result<Self, Fault> {
        Self::check(track)?;
        let spawner = track.pieces().iter().find(|piece| piece.kind == Kind::Spawner);
        let spawner = spawner.ok_or(Fault::Missing { spawner: true, finish: false })?;
        let velocity = spawner.heading.rotate(vec3(1.0, -0.35, 0.0) * LAUNCH_M_S.0);
        let seated = Marble::rolling(spawner.to_world(SEATS[0].with_z(0.0)), velocity);
        let mut marbles = vec![seated; feed.len()];
        for (turn, &number) in (0..).zip(feed) {
            marbles[number].fate = Fate::Waiting(COUNTDOWN_TICKS + turn * FILE_TICKS);
        }
        Ok(Self::at(track, Field { marbles, is_in_file: true, ..Field::default() }, 0))
    }

    fn at(track: &Track, field: Field, tick: u32) -> Self {
        Self {
            track: track.clone(),
            signposts: Signposts::new(track),
            physics: field.physics(track),
            checkpoint: field.clone(),
            field,
            tick,
            rolling_speed: 0.0,
        }
    }

    /// What [`restore`](Self::restore) needs.
    pub fn save(&self) -> SavedRace {
        SavedRace { tick: self.tick, checkpoint: self.checkpoint.clone() }
    }

    /// Validates a saved race, and brings it to its tick.
    pub fn restore(track: &Track, SavedRace { tick, checkpoint }: SavedRace) -> Result<Self, Invalid> {
        Invalid::unless(Self::check(track).is_ok(), "a race needs a spawner and a finish")?;
        Invalid::range("the race's tick", tick, 0, COUNTDOWN_TICKS + RACE_TICKS)?;
        Invalid::range("the number of marbles", checkpoint.marbles.len(), 1, MAX_MARBLES as usize)?;
        Invalid::range("leader", checkpoint.leader.into(), 0, checkpoint.marbles.len() - 1)?;
        Invalid::range("lead_changes", checkpoint.lead_changes, 0, RACE_TICKS)?;
        checkpoint.marbles.iter().try_for_each(Marble::validate)?;
        checkpoint.works.validate(track, &checkpoint.marbles)?;
        let mut race = Self::at(track, checkpoint, tick - tick % CHECKPOINT_TICKS);
        (0..tick % CHECKPOINT_TICKS).for_each(|_| race.tick(&mut |_| {}));
        Ok(race)
    }

    /// Every marble, by number.
    pub fn marbles(&self) -> &[Marble] {
        &self.field.marbles
    }

    /// Whether it was started by [`in_file`](Self::in_file).
    pub fn is_in_file(&self) -> bool {
        self.field.is_in_file
    }

    /// What the piece with this number has seen, if it is a mechanism or a thrill.
    pub fn tally(&self, piece: usize) -> Tally {
        self.field.works.tally(piece)
    }

    /// The count of each piece of `kind` that has one.
    pub fn counts(&self, kind: Kind) -> impl Iterator<Item = u32> {
        self.field.works.counts(&self.track, kind)
    }

    /// The cup that `marble` has come to rest in.
    pub fn cup_of(&self, marble: &Marble) -> Option<Piece> {
        let (_, piece) = course::piece_around(&self.track, marble.position)?;
        (piece.kind == Kind::Cup && marble.time().is_some()).then_some(piece)
    }

    /// Whether `marble` waits at a gate that lacks its count.
    pub fn is_barred(&self, marble: &Marble) -> bool {
        self.field.works.is_barred(&self.track, marble, self.marbles().len())
    }

    /// Ticks since the first starting light.
    pub fn ticks(&self) -> u32 {
        self.tick
    }

    /// The race clock.
    pub fn seconds(&self) -> f32 {
        self.tick.saturating_sub(COUNTDOWN_TICKS) as f32 * TICK_SECONDS
    }

    pub fn is_over(&self) -> bool {
        // A file of marbles would jostle at the foot of a loop until the clock ran out.
        let is_jammed = self.is_in_file() && self.marbles().iter().any(Marble::is_turned_back);
        is_jammed || self.tick >= COUNTDOWN_TICKS + RACE_TICKS || self.marbles().iter().all(Marble::is_done)
    }

    pub fn finished(&self) -> usize {
        self.marbles().iter().filter_map(Marble::time).count()
    }

    pub fn fallen(&self) -> usize {
        self.marbles().iter().filter(|marble| marble.fate == Fate::Fallen).count()
    }

    pub fn lead_changes(&self) -> u32 {
        self.field.lead_changes
    }

    /// How many kinds of piece marbles have rolled over.
    pub fn variety(&self) -> u32 {
        self.field.kinds_met.count_ones()
    }

    /// The speed of the fastest marble that is touching the track, in metres a second.
    pub fn rolling_speed(&self) -> f32 {
        self.rolling_speed
    }

    /// The marbles' numbers by place: finishers by time, then the nearest to a finish, and the fallen last.
    pub fn standings(&self) -> PerMarble<usize> {
        let rank = |number: usize| {
            let marble = &self.marbles()[number];
            let margin = if number == usize::from(self.field.leader) { LEAD_MARGIN_M } else { 0.0 };
            match marble.fate {
                Fate::Finished(time) => (0, time),
                Fate::Rolling if marble.is_on_sand() => (3, marble.remaining_m),
                Fate::Rolling => (1, marble.remaining_m - margin),
                Fate::Waiting(_) => (2, 0.0),
                Fate::Fallen => (4, marble.remaining_m),
            }
        };
        let mut numbers: PerMarble<_> = (0..self.marbles().len()).collect();
        numbers.sort_by(|&a, &b| rank(a).0.cmp(&rank(b).0).then(rank(a).1.total_cmp(&rank(b).1)));
        numbers
    }

    /// The seconds between the first two finishers.
    pub fn winning_margin(&self) -> Option<f32> {
        let mut times = self.standings().into_iter().map_while(|number| self.marbles()[number].time());
        times.next().zip(times.next()).map(|(first, second)| second - first)
    }

    /// Whether the win was too close to see.
    pub fn is_photo_finish(&self) -> bool {
        self.winning_margin().is_some_and(|margin| margin < PHOTO_FINISH_S)
    }

    /// Advances a sixtieth of a second, unless the race is over.
    pub fn tick(&mut self, report: &mut impl FnMut(Incident)) {
        if self.is_over() {
            return;
        }
        match self.tick {
            COUNTDOWN_TICKS => report(Incident::Go),
            ..COUNTDOWN_TICKS if self.tick.is_multiple_of(COUNTDOWN_TICKS / 3) => report(Incident::Light),
            _ => {}
        }
        if self.tick >= COUNTDOWN_TICKS {
            self.release();
            self.roll(report);
            self.board(report);
            if !self.is_in_file() {
                self.follow_lead(report);
            }
        }
        self.tick += 1;
        if self.tick.is_multiple_of(CHECKPOINT_TICKS) {
            self.checkpoint.clone_from(&self.field);
            self.physics = self.field.physics(&self.track);
        }
    }

    fn release(&mut self) {
        let marbles = &mut self.field.marbles;
        for number in 0..marbles.len() {
            let Marble { fate, position, still_ticks, .. } = marbles[number];
            if matches!(fate, Fate::Waiting(due) if due <= self.tick) {
                let blocks = |it: &Marble| {
                    it.fate == Fate::Rolling && it.position.distance(position) < 2.0 * MARBLE_RADIUS_M
                };
                (marbles[number].fate, marbles[number].still_ticks) = match marbles.iter().any(blocks) {
                    true => (fate, REST_TICKS.min(still_ticks + 1)),
                    false => (Fate::Rolling, 0),
                };
            }
        }
    }

    fn roll(&mut self, report: &mut impl FnMut(Incident)) {
        let before: PerMarble<_> = self.marbles().iter().map(|it| it.position).collect();
        let felt = self.physics.tick(&mut self.field.marbles);
        let clock = self.seconds();
        self.carry(report);
        // A marble that waits in a mechanism has come to rest only if no other can come to free it.
        let is_deadlock = self.marbles().iter().all(|it| it.is_done() || self.is_barred(it));
        self.rolling_speed = 0.0;
        let rolling = self.field.marbles.iter_mut().enumerate().filter(|(_, it)| it.fate == Fate::Rolling);
        for (number, marble) in rolling {
            let (from, to, felt) = (before[number], marble.position, felt[number]);
            let speed = marble.velocity.length();
            marble.travelled_m += from.distance(to);
            let is_still = speed < REST_SPEED_M_S && (marble.ride.is_none() || is_deadlock);
            marble.still_ticks = if is_still { REST_TICKS.min(marble.still_ticks + 1) } else { 0 };
            marble.remaining_m = match self.signposts.remaining_m(&self.track, to) {
                Some(remaining) => remaining,
                None if marble.remaining_m < Signposts::LOST_M => marble.remaining_m,
                None => Signposts::LOST_M + to.y.max(0.0),
            };
            if felt.load > 0.0 && !marble.is_on_sand() {
                self.rolling_speed = self.rolling_speed.max(speed);
            }
            if felt.clack > LEAST_CLACK {
                report(Incident::Clack(number, felt.clack));
            } else if felt.thud > LEAST_THUD {
                report(Incident::Thud(number, felt.thud));
            }
            if to.y < -FALLEN_DEPTH_M {
                marble.fate = Fate::Fallen;
                report(Incident::Fell(number));
            }
            let Some((index, piece)) = course::piece_around(&self.track, to) else { continue };
            if course::piece_around(&self.track, from).is_none_or(|(previous, _)| previous != index) {
                self.field.kinds_met |= u32::from(!piece.kind.is_scenery()) << piece.kind as u32;
                // Those that carry a marble count it as they take it in.
                if piece.kind == Kind::Chimes || (piece.kind.is_thrill() && !piece.kind.is_mechanism()) {
                    self.field.works.count(index, self.tick);
                }
                report(Incident::Entered(number, piece.kind));
            }
            let (from, to) = (piece.to_local(from), piece.to_local(to));
            if piece.kind == Kind::Finish && to.x >= FINISH_LINE_X && to.z.abs() < 0.36 {
                // The instant within the tick settles photo finishes.
                let share = ((FINISH_LINE_X - from.x) / (to.x - from.x).max(1e-6)).clamp(0.0, 1.0);
                marble.fate = Fate::Finished(clock + share * TICK_SECONDS);
                report(Incident::Finished(number));
            }
        }
    }

    /// Moves the marbles that are in mechanisms.
    fn carry(&mut self, report: &mut impl FnMut(Incident)) {
        let (clock, Field { marbles, works, .. }) = (self.seconds(), &mut self.field);
        for number in 0..marbles.len() {
            if marbles[number].fate == Fate::Rolling && works.carry(&self.track, marbles, number) {
                marbles[number].fate = Fate::Finished(clock);
                report(Incident::Finished(number));
            }
        }
    }

    /// Hands to the mechanisms the marbles that have reached them.
    fn board(&mut self, report: &mut impl FnMut(Incident)) {
        let Field { marbles, works, .. } = &mut self.field;
        for number in 0..marbles.len() {
            if marbles[number].fate == Fate::Rolling
                && let Some(incident) = works.board(&self.track, marbles, number, self.tick)
            {
                report(incident);
            }
        }
    }

    fn follow_lead(&mut self, report: &mut impl FnMut(Incident)) {
        const SETTLING_S: f32 = 1.0;
        let first = self.standings()[0];
        let marble = self.marbles()[first];
        // Orbits in a bowl swap places all the time, and decide nothing.
        let piece = course::piece_around(&self.track, marble.position);
        let is_orbiting = piece.is_some_and(|(_, piece)| course::is_in_bowl(piece, marble.position));
        if first != usize::from(self.field.leader) && !is_orbiting {
            self.field.leader = first as u8;
            if self.seconds() > SETTLING_S && !marble.is_on_sand() {
                self.field.lead_changes += 1;
                report(Incident::Lead(first));
            }
        }
    }
}
