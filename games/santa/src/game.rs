//! The game as the shell sees it.

use isocade_engine::prelude::*;
use serde::{Deserialize, Serialize};

use crate::best::{Profile, Tracker};
use crate::bot::Bot;
use crate::controls::Controls;
use crate::info::{self, Drink};
use crate::rules::{Event, Fall, Run, Stretch, Sway, Thing};
use crate::show::{Show, sound};
use crate::view;

/// How far ahead the report lists things: about what the frame shows.
const REPORTED_METRES: f32 = 10.0;

/// The part of a save that another release may drop.
#[derive(Debug, Serialize, Deserialize)]
pub struct Transient {
    controls: Controls,
    show: Show,
    tracker: Tracker,
}

impl Transient {
    fn new(run: &Run, seed: u64, tracker: Tracker) -> Self {
        Self { controls: Controls::default(), show: Show::new(run, seed), tracker }
    }
}

/// Sober Santa.
#[derive(Debug)]
pub struct Santa {
    run: Run,
    drink: Drink,
    profile: Profile,
    transient: Transient,
}

#[derive(Serialize)]
struct Report {
    bottles: u32,
    cookies: u32,
    distance: u32,
    sway: f32,
    tipsiness: f32,
    lean: f32,
    x: f32,
    steering: f32,
    half_width: f32,
    stretch: Stretch,
    on_ice: bool,
    stumbling: bool,
    flag: u32,
    fall: Option<Fall>,
    ahead: Vec<Thing>,
}

impl Santa {
    fn start(setup: &Setup, profile: Profile, tracker: Tracker) -> Self {
        let run = Run::new(setup.seed, tracker.flag(profile));
        Self { transient: Transient::new(&run, setup.seed, tracker), run, drink: Drink::of(setup), profile }
    }
}

impl Game for Santa {
    const INFO: &'static GameInfo = &info::INFO;

    type Rules = Run;
    type Transient = Transient;
    type Profile = Profile;
    type Cache = view::Cache;
    type Bot = Bot;

    fn new(setup: &Setup, profile: Profile) -> Self {
        Self::start(setup, profile, Tracker::default())
    }

    fn restart(&self, setup: &Setup, profile: Profile) -> Self {
        Self::start(setup, profile, self.transient.tracker.after(&self.run))
    }

    fn rules(&self) -> impl Serialize {
        &self.run
    }

    fn transient(&self) -> impl Serialize {
        &self.transient
    }

    fn restore(
        setup: &Setup,
        profile: Profile,
        run: Run,
        transient: Option<Transient>,
    ) -> Result<Self, Invalid> {
        run.validate()?;
        let transient = transient.unwrap_or_else(|| Transient::new(&run, setup.seed, Tracker::default()));
        Ok(Self { run, drink: Drink::of(setup), profile, transient })
    }

    fn layout(&self, _screen: &Screen, _layout: &mut Layout) {}

    fn tick(&mut self, tick: &mut Tick) {
        let Transient { controls, show, tracker } = &mut self.transient;
        let steering = controls.steering(tick.input, tick.screen);
        let mut events = arrayvec::ArrayVec::<Event, 32>::new();
        self.run.tick(steering, |event| events.push(event));
        show.tick(&self.run, &events, self.drink, tick);
        sound::accompany(&self.run, &events, tick);
        tracker.tick(&self.run, &mut self.profile, tick);
    }

    fn get_ready(&mut self, tick: &mut Tick) {
        self.transient.controls.steering(tick.input, tick.screen);
        self.transient.show.stand(&self.run);
    }

    fn draw(&self, cache: &mut view::Cache, canvas: &mut Canvas) {
        view::draw(cache, canvas, &self.run, &self.transient.show, self.drink, self.transient.controls.slide);
    }

    /// Over the wall at the lower left, where it hides none of the way ahead.
    fn lesson_area(&self, screen: &Screen) -> Option<Rect> {
        Some(Rect { w: 290, ..screen.safe })
    }

    fn countdown_center(&self, screen: &Screen) -> IVec2 {
        // Over the valley, so that it hides neither Santa nor the roof ahead.
        ivec2(screen.safe.right() - 80, screen.safe.y + 110)
    }

    fn status(&self) -> Status {
        if self.run.fall.is_some() { Status::Lost } else { Status::Playing }
    }

    fn stake(&self) -> Stake {
        if self.run.fall.is_some() { Stake::Nothing } else { Stake::Run }
    }

    fn score(&self) -> u32 {
        self.run.score()
    }

    fn medals(&self) -> [bool; 3] {
        info::medals(&self.run)
    }

    fn ending(&self, lang: Lang) -> Option<Ending> {
        let fall = self.run.fall.filter(|_| self.transient.show.is_over())?;
        Some(info::ending(&self.run, fall, self.drink, lang))
    }

    fn report(&self, _screen: &Screen) -> impl Serialize {
        let run @ Run { santa, roof, .. } = &self.run;
        let things = roof.things().map(|thing| Thing { z: thing.z - santa.z, ..thing });
        Report {
            bottles: run.bottles,
            cookies: run.cookies,
            distance: run.distance(),
            sway: Sway::strength(run.tipsiness()),
            tipsiness: run.tipsiness(),
            lean: run.sway.warning(),
            x: santa.x,
            steering: santa.steer,
            half_width: roof.half_width(santa.z),
            stretch: roof.stretch_at(santa.z).0,
            on_ice: roof.is_icy(santa.x, santa.z),
            stumbling: santa.stumble_ticks > 0,
            flag: run.flag,
            fall: run.fall,
            ahead: things.filter(|it| !it.touched && (0.0..REPORTED_METRES).contains(&it.z)).collect(),
        }
    }

    fn bot(&self, memory: &mut Bot, hands: &mut Hands) {
        memory.play(&self.run, hands);
    }
}
