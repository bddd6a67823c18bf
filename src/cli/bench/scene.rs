//! The things that can be timed.

use std::hint::black_box;
use std::time::{Duration, Instant};

use isocade_engine::input::Event;
use isocade_engine::raster::Image;
use isocade_engine::raster::reference::{Reference, SIZE, Workload};
use isocade_engine::{Plan, seconds};
use isocade_shell::App;

use crate::cli::start::Start;
use crate::cli::{Failure, Shared};

/// Played but not timed, since little happens in a game's first moments.
const OPENING_TICKS: u32 = seconds(5.0);

pub trait Scene {
    /// Makes the next frame, and says how long that took.
    fn next_frame(&mut self) -> Result<Duration, Failure>;
    /// The frame last made.
    fn image(&mut self) -> &Image;
    /// How many frames make a fair sample.
    fn timed_frames(&self) -> usize;
}

/// The reference scene or the game called `name`.
pub fn open(name: &str, shared: &Shared) -> Result<Box<dyn Scene>, Failure> {
    Ok(match Workload::from_name(name) {
        Some(workload) => {
            let image = Image::new(SIZE.x, SIZE.y);
            Box::new(ReferenceScene { reference: Reference::new(workload), image, frame: 0 })
        }
        None => {
            let start = Start::new(Some(name), shared)?;
            Box::new(GameScene { play: BotPlay::past_opening(&start)?, start })
        }
    })
}

struct ReferenceScene {
    reference: Reference,
    image: Image,
    frame: u32,
}

impl Scene for ReferenceScene {
    fn next_frame(&mut self) -> Result<Duration, Failure> {
        let started = Instant::now();
        self.reference.draw(black_box(&mut self.image), self.frame);
        self.frame += 1;
        Ok(started.elapsed())
    }

    fn image(&mut self) -> &Image {
        &self.image
    }

    /// As many as the peer renderer is timed over.
    fn timed_frames(&self) -> usize {
        200
    }
}

/// A game's bot, playing one seed after another.
struct GameScene {
    start: Start,
    play: BotPlay,
}

impl Scene for GameScene {
    fn next_frame(&mut self) -> Result<Duration, Failure> {
        if !self.play.app.is_undecided() {
            self.start.header.seed = Some(self.start.header.seed.unwrap_or(0).wrapping_add(1));
            self.play = BotPlay::past_opening(&self.start)?;
        }
        self.play.think();
        let started = Instant::now();
        self.play.tick();
        black_box(self.image());
        Ok(started.elapsed())
    }

    fn image(&mut self) -> &Image {
        self.play.app.draw(1.0)
    }

    fn timed_frames(&self) -> usize {
        seconds(30.0) as usize
    }
}

struct BotPlay {
    app: App,
    plan: Plan,
    events: Vec<Event>,
}

impl BotPlay {
    fn past_opening(start: &Start) -> Result<Self, Failure> {
        let app = App::new(start.launch()).map_err(|error| start.launch_failure(&error))?;
        let mut play = Self { app, plan: Plan::default(), events: Vec::new() };
        for _ in 0..OPENING_TICKS {
            play.think();
            play.tick();
        }
        // The first frame fills the caches.
        play.app.draw(1.0);
        Ok(play)
    }

    /// Has the bot choose its inputs, which costs a real player's machine nothing.
    fn think(&mut self) {
        self.events.clear();
        if self.app.is_undecided() {
            self.app.play_bot(&mut self.plan, &mut self.events);
        }
    }

    fn tick(&mut self) {
        self.app.tick(&self.events);
        self.app.outputs().for_each(drop);
    }
}
