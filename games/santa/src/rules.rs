//! The run itself, in metres and ticks.
//!
//! Santa runs along +Z on a row of houses whose ridge is X = 0; +X is the player's right. Only three houses
//! exist at a time, and Z is measured from the start of the first, so numbers and memory stay small for ever.

mod body;
pub(crate) mod builder;
mod house;
mod profile;
mod roof;
mod sway;
pub mod tuning;

use isocade_engine::Options;
use isocade_engine::TICK_SECONDS;
use isocade_engine::prelude::*;
use serde::{Deserialize, Serialize};

pub use body::Body;
pub use house::{Fall, House, Side, Stretch, Thing, ThingKind};
pub use profile::Profile;
pub use roof::Roof;
pub use sway::Sway;
use tuning::*;

/// What is in the bottles. It changes the look and the words, never the run.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Drink {
    /// Green bottles, and hiccups.
    #[default]
    Wine,
    /// Mugs, and a sugar rush.
    Cocoa,
}

impl Drink {
    pub fn of(options: &Options) -> Self {
        if options.get("drink") == "cocoa" { Self::Cocoa } else { Self::Wine }
    }
}

/// What a player can do.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub enum Move {
    /// Steers from -1 (left) to 1, until the next move.
    Steer(f32),
}

/// What a tick can bring.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    /// A lurch with this signed peak is winding up.
    Hiccup(f32),
    Drank,
    Ate,
    /// He tripped on an aerial or brushed a wall.
    Stumbled(ThingKind),
    /// The first house's fence threw him back.
    Bounced,
    PassedFlag,
    /// He reached a new house, and every Z is now a house's length less.
    NextHouse,
    Fell(Fall),
}

/// All that decides a run. It is the lasting part of a save.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Position {
    pub bottles: u32,
    pub cookies: u32,
    /// The best distance when the run began, in metres; zero for no flag.
    pub flag: u32,
    /// How it ended, once it has.
    pub fall: Option<Fall>,
    pub santa: Body,
    pub sway: Sway,
    /// The houses round him.
    pub roof: Roof,
    /// The latest move. A save leaves it out, since nothing stays held through one.
    #[serde(skip)]
    pub steering: f32,
    #[serde(skip)]
    pub drink: Drink,
}

impl Rules for Position {
    type Move = Move;
    type Event = Event;
    type Profile = Profile;

    fn new(setup: &Setup, profile: &Profile) -> Self {
        Self { drink: Drink::of(&setup.options), ..Self::start(setup.seed, profile.best_distance) }
    }

    /// The last metres of this run may not be in the profile yet.
    fn restart(&self, setup: &Setup, profile: &Profile) -> Self {
        Self { flag: profile.best_distance.max(self.distance()), ..Self::new(setup, profile) }
    }

    fn validated(self, setup: &Setup, _: &Profile) -> Result<Self, Invalid> {
        self.validate()?;
        Ok(Self { drink: Drink::of(&setup.options), ..self })
    }

    fn play(&mut self, _: Seat, Move::Steer(steering): Move, _: &mut Vec<Event>) {
        if self.fall.is_none() && !steering.is_nan() {
            self.steering = steering.clamp(-1.0, 1.0);
        }
    }

    fn tick(&mut self, events: &mut Vec<Event>) {
        self.advance(events, builder::house);
    }

    fn lap(&self) -> Option<Lap> {
        Some(Lap::of_play(self.standing()))
    }

    fn standing(&self) -> Standing {
        let (score, distance, is_full) = (self.score(), self.distance(), self.bottles >= FULL_GAUGE_BOTTLES);
        let medals = [distance >= BRONZE_METRES, score >= SILVER_POINTS, is_full && distance >= GOLD_METRES];
        let (status, stake) =
            if self.fall.is_some() { (Status::Lost, Stake::Nothing) } else { (Status::Playing, Stake::Run) };
        Standing { stake, ..Standing::new(status, score, medals) }
    }
}

impl Position {
    /// A run from the start, with a flag at `flag` metres.
    pub fn start(seed: u64, flag: u32) -> Self {
        let build = |random: &mut Random, number, previous| match number {
            0 => builder::first_house(random),
            _ => builder::house(random, number, previous, 0.0),
        };
        Self { flag, ..Self::on(Roof::new(seed, build), seed) }
    }

    /// A run from the start of `roof`, with no flag.
    pub fn on(roof: Roof, seed: u64) -> Self {
        let santa = Body { z: HOUSE_LENGTH, ..Body::default() };
        let (sway, drink) = (Sway::new(seed), Drink::Wine);
        Self { bottles: 0, cookies: 0, flag: 0, fall: None, santa, sway, roof, steering: 0.0, drink }
    }

    /// Lets a tick pass. When a house is needed, `build` is given its number, the stretch before it and the gauge.
    pub fn advance(
        &mut self,
        events: &mut impl Extend<Event>,
        build: impl FnOnce(&mut Random, u32, Stretch, f32) -> House,
    ) {
        if self.fall.is_some() {
            return;
        }
        if let Some(peak) = self.sway.tick(self.tipsiness()) {
            events.extend([Event::Hiccup(peak)]);
        }
        let (z_before, distance_before) = (self.santa.z, self.distance());
        self.santa.advance(&self.roof, self.steering, self.sway.push());
        self.meet_fence(events);
        self.fall = self.meet_things(z_before, events).or_else(|| self.lost_footing());
        if self.santa.z >= 2.0 * HOUSE_LENGTH {
            self.santa.z -= HOUSE_LENGTH;
            let tipsiness = self.tipsiness();
            self.roof.advance(|random, number, previous| build(random, number, previous, tipsiness));
            events.extend([Event::NextHouse]);
        }
        let has_passed_flag = distance_before < self.flag && self.distance() >= self.flag;
        events.extend(self.fall.map(Event::Fell).or(has_passed_flag.then_some(Event::PassedFlag)));
    }

    pub fn score(&self) -> u32 {
        self.bottles.saturating_mul(BOTTLE_POINTS).saturating_add(self.cookies.saturating_mul(COOKIE_POINTS))
    }

    /// The gauge, from 0 to 1.
    pub fn tipsiness(&self) -> f32 {
        self.bottles.min(FULL_GAUGE_BOTTLES) as f32 / FULL_GAUGE_BOTTLES as f32
    }

    /// Whole metres run.
    pub fn distance(&self) -> u32 {
        self.metres_passed().saturating_add((self.santa.z - HOUSE_LENGTH) as u32)
    }

    fn metres_passed(&self) -> u32 {
        self.roof.passed.saturating_mul(HOUSE_LENGTH as u32)
    }

    /// The Z of the flag, if there is one.
    pub fn flag_z(&self) -> Option<f32> {
        (self.flag > 0)
            .then(|| (i64::from(self.flag) - i64::from(self.metres_passed())) as f32 + HOUSE_LENGTH)
    }

    fn meet_fence(&mut self, events: &mut impl Extend<Event>) {
        let santa = &mut self.santa;
        if self.roof.is_fenced(santa.z) && santa.x.abs() > FENCED_HALF_WIDTH {
            santa.x = santa.x.clamp(-FENCED_HALF_WIDTH, FENCED_HALF_WIDTH);
            if santa.stumble_ticks == 0 {
                santa.trip(Side::of(-santa.x));
                events.extend([Event::Bounced]);
            }
        }
    }

    fn lost_footing(&self) -> Option<Fall> {
        let half_width = self.roof.half_width(self.santa.z);
        let fall = if half_width == PLANKS_HALF_WIDTH { Fall::Gap } else { Fall::Edge };
        (self.santa.x.abs() > half_width + TOEHOLD).then_some(fall)
    }

    /// Things keep clear of the ends of their house, so only those of the one under him can be met.
    fn meet_things(&mut self, z_before: f32, events: &mut impl Extend<Event>) -> Option<Fall> {
        // Nothing ends a run between the fences, where the steering is learnt.
        let is_sheltered = self.roof.is_fenced(z_before);
        for thing in &mut self.roof.houses[1].things {
            let offset = vec2(self.santa.x - thing.x, self.santa.z - HOUSE_LENGTH - thing.z);
            match thing.kind {
                ThingKind::Bottle | ThingKind::Cookies if !thing.touched && offset.length() < REACH => {
                    thing.touched = true;
                    let (count, event) = match thing.kind {
                        ThingKind::Bottle => (&mut self.bottles, Event::Drank),
                        _ => (&mut self.cookies, Event::Ate),
                    };
                    *count = count.saturating_add(1);
                    events.extend([event]);
                }
                ThingKind::Aerial | ThingKind::Chimney | ThingKind::Dormer if overlaps(thing, offset) => {
                    let away = Side::of(offset.x);
                    if let Some(fall) = thing.kind.head_on_fall() {
                        if !is_sheltered && is_head_on(thing, offset.x, z_before) {
                            return Some(fall);
                        }
                        let beside = thing.x + away.sign() * (thing.kind.half_size().x + BODY_RADIUS);
                        self.santa.x = math::approach(self.santa.x, beside, SHOULDER_SPEED * TICK_SECONDS);
                    }
                    if !std::mem::replace(&mut thing.touched, true) {
                        self.santa.trip(away);
                        events.extend([Event::Stumbled(thing.kind)]);
                    }
                }
                _ => {}
            }
        }
        None
    }

    /// Checks a run that came from a file.
    pub fn validate(&self) -> Result<(), Invalid> {
        self.santa.validate()?;
        self.sway.validate()?;
        self.roof.validate()
    }
}

fn overlaps(thing: &Thing, offset: Vec2) -> bool {
    offset.abs().cmplt(thing.kind.half_size() + BODY_RADIUS).all()
}

/// Whether he has just reached the face of a wall with his middle inside its width.
fn is_head_on(wall: &Thing, offset_x: f32, z_before: f32) -> bool {
    let half = wall.kind.half_size();
    offset_x.abs() < half.x && z_before - HOUSE_LENGTH - wall.z <= -(half.y + BODY_RADIUS)
}
