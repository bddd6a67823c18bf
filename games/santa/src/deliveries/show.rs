//! The classic show, with flying presents, notices and the sleigh's take-off.

mod parcel;
mod sound;
mod tips;

use arrayvec::ArrayVec;
use isocade_engine::palette::{GOLD, GREEN, PAPER, RED, TEAL};
use isocade_engine::prelude::*;
use isocade_engine::raster::flat::{Particle, Shape};
use serde::{Deserialize, Serialize};

pub use self::parcel::Parcel;
pub use self::tips::Tip;
use super::rules::tuning::TOP_MULTIPLIER;
use super::rules::{District, Event, Mission, Outfit, Position};
use crate::rules::tuning::HOUSE_LENGTH;
use crate::rules::{Event as RunEvent, Roof, Side, ThingKind};
use crate::show::{self, CUT_AGE, chip};
use crate::text::night;

const NOTICE_TICKS: u32 = seconds(2.5);
/// How long he takes to hop into the sleigh.
const BOARDING_TICKS: f32 = 30.0;
/// From where he stops to his seat.
pub const SEAT: Vec3 = vec3(0.0, 0.25, 1.6);
/// The sleigh has left every frame by this age.
const FLIGHT_TICKS: f32 = 240.0;

/// News, which waits its turn.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub enum Notice {
    District(District),
    Mission(Mission),
    Outfit(Outfit),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Show {
    pub run: show::Show,
    pub parcels: ArrayVec<Parcel, 4>,
    /// The score as drawn, which counts up to the true one.
    pub score: u32,
    /// Since the stake, the multiplier or the button last changed.
    pub stake_age: Age,
    pub multiplier_age: Age,
    pub press_age: Age,
    /// Since he ran into an animal.
    pub scare_age: Age,
    pub notice: Timed<Notice>,
    waiting: ArrayVec<Notice, 6>,
    pub tip: Timed<Tip>,
    /// The outfit that this night has earned.
    pub earned: Option<Outfit>,
}

/// How far the sleigh has flown, `age` ticks after he reached it.
pub fn flight(age: f32) -> Vec3 {
    let seconds = (age.min(FLIGHT_TICKS) - 1.5 * BOARDING_TICKS).max(0.0) / 60.0;
    vec3(0.4, 1.25, 2.4) * seconds * seconds
}

impl Show {
    pub fn new(position: &Position, seed: u64) -> Self {
        Self {
            run: show::Show::new(&position.run, seed),
            parcels: ArrayVec::new(),
            score: position.score(),
            stake_age: Age::OLD,
            multiplier_age: Age::OLD,
            press_age: Age::OLD,
            scare_age: Age::OLD,
            notice: Timed::default(),
            waiting: ArrayVec::new(),
            tip: Timed::default(),
            earned: None,
        }
    }

    /// Advances a tick, in which `events` happened.
    pub fn tick(
        &mut self,
        position: &Position,
        events: &[Event],
        end_age: u32,
        tips: &mut Tips,
        tick: &mut Tick,
    ) {
        if position.has_reached_sleigh() {
            self.fly(position, end_age);
        } else {
            let happenings: ArrayVec<_, 32> = events.iter().filter_map(|&event| as_classic(event)).collect();
            self.run.tick(&position.run, &happenings, end_age >= CUT_AGE, tick);
        }
        if tick.is_held {
            return;
        }
        self.age(position, tick);
        for &event in events {
            self.react(position, event, tick.screen.lang);
            sound::play(position, event, tick);
        }
        sound::accompany(position, tick);
        tips::follow(&mut self.tip, position, tips);
    }

    pub fn earn(&mut self, outfit: Outfit, tick: &mut Tick) {
        self.earned = Some(outfit);
        self.announce(Notice::Outfit(outfit));
        tick.sound("outfit");
    }

    fn announce(&mut self, notice: Notice) {
        // There is room for all that one night can bring.
        let _ = self.waiting.try_push(notice);
    }

    fn age(&mut self, position: &Position, tick: &mut Tick) {
        for age in [&mut self.stake_age, &mut self.multiplier_age, &mut self.press_age, &mut self.scare_age] {
            age.tick();
        }
        self.score += (position.score() - self.score).div_ceil(8);
        self.notice.tick(NOTICE_TICKS);
        if self.notice.value().is_none() && !self.waiting.is_empty() {
            self.notice.start(self.waiting.remove(0));
        }
        for mut parcel in std::mem::take(&mut self.parcels) {
            if parcel.tick() {
                self.parcels.push(parcel);
            } else if parcel.is_delivered && !self.run.is_in_the_street {
                self.sparkle(self.run.on_screen(parcel.to), GOLD[4], 10);
                tick.sound("plop");
            }
        }
    }

    /// He hops into his seat, and the sleigh takes him off in a trail of stars.
    fn fly(&mut self, position: &Position, end_age: u32) {
        self.run.stand(&position.run);
        let (age, santa) = (end_age as f32, position.run.santa);
        let hop = math::progress(age, 0.0, BOARDING_TICKS);
        let to_seat = Vec3::Z * santa.z + SEAT - Roof::point(santa.x, santa.z);
        self.run.figure.now =
            self.run.figure.now.moved(to_seat * hop + Vec3::Y * math::arc(hop) + flight(age));
        if hop == 1.0 && age < FLIGHT_TICKS {
            let runners = self.run.on_screen(self.run.figure.now.belly - vec3(0.0, 0.8, 0.9));
            self.sparkle(runners, GOLD[4], 1);
        }
    }

    fn react(&mut self, position: &Position, event: Event, lang: Lang) {
        let (head, santa) = (self.run.on_screen(self.run.figure.now.head_center()), position.run.santa);
        let beside = head + vec2(62.0, -6.0);
        let floaters = &mut self.run.particles.floaters;
        match event {
            Event::Run(RunEvent::NextHouse) => {
                self.parcels.iter_mut().for_each(|parcel| parcel.shift(-HOUSE_LENGTH))
            }
            Event::Run(RunEvent::Drank) => {
                let color = if position.multiplier() == TOP_MULTIPLIER { RED[4] } else { GREEN[5] };
                floaters.add(head + vec2(-40.0, -14.0), color, format_args!("×{}", position.multiplier()));
                self.multiplier_age = Age(0);
            }
            Event::Delivered { at, points, is_close } => {
                floaters.add(beside, GOLD[4], format_args!("+{}", lang.number(points.into())));
                if is_close {
                    floaters.add(beside - Vec2::Y * 14.0, TEAL[4], night::CLOSE.get(lang));
                }
                self.stake_age = Age(0);
                self.throw(Parcel::into_chimney(self.run.figure.now.belly, at), Side::of(at.x - santa.x));
            }
            Event::Wasted => {
                floaters.add(beside, RED[5], night::WASTED.get(lang));
                self.throw(
                    Parcel::overboard(self.run.figure.now.belly, Side::of(santa.x)),
                    Side::of(santa.x),
                );
            }
            Event::Skipped => floaters.add(beside + Vec2::Y * 14.0, PAPER, night::SKIPPED.get(lang)),
            Event::Banked(points) => {
                floaters.add(
                    beside,
                    GREEN[5],
                    fill!(night::BANKED, lang, points = lang.number(points.into())),
                );
                let coin = Particle { shape: Shape::Confetti, size: 6.0, life_ticks: 60, ..chip(head) };
                self.run.particles.sparks.burst_in(
                    &[GOLD[3], GOLD[4], GOLD[5]],
                    coin,
                    (8 + points / 60).min(60),
                    4.5,
                );
                (self.run.score_age, self.multiplier_age) = (Age(0), Age(0));
            }
            Event::Robbed(points) => {
                floaters.add(beside, RED[4], fill!(night::ROBBED, lang, points = lang.number(points.into())));
                self.sparkle(head, PAPER, 14);
                (self.scare_age, self.stake_age) = (Age(0), Age(0));
            }
            Event::TrippedOnCat => self.scare_age = Age(0),
            Event::Entered(district) => self.announce(Notice::District(district)),
            Event::Accomplished(mission) => self.announce(Notice::Mission(mission)),
            Event::Run(_) | Event::TrippedOnSignpost | Event::ReachedSleigh => {}
        }
    }

    fn throw(&mut self, parcel: Parcel, side: Side) {
        self.run.acting.toss(side);
        self.press_age = Age(0);
        // Reloading keeps fewer than this in the air.
        let _ = self.parcels.try_push(parcel);
    }

    fn sparkle(&mut self, at: Vec2, color: Color, count: u32) {
        let star = Particle { shape: Shape::Star, size: 8.0, color, gravity: 0.02, ..chip(at) };
        self.run.particles.sparks.burst(star, count, 2.6);
    }
}

/// What the classic show should act out for `event`.
fn as_classic(event: Event) -> Option<RunEvent> {
    match event {
        Event::Run(happening) => Some(happening),
        Event::TrippedOnCat | Event::TrippedOnSignpost => Some(RunEvent::Stumbled(ThingKind::Chimney)),
        _ => None,
    }
}
