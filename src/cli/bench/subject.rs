//! The things that can be timed.

use std::hint::black_box;
use std::time::{Duration, Instant};
use std::vec;

use isocade_engine::input::Event;
use isocade_engine::raster::Image;
use isocade_engine::raster::reference::{Reference, SIZE, Workload};
use isocade_engine::{Plan, seconds};
use isocade_shell::App;

use crate::cli::failure::Failure;
use crate::cli::shared::Shared;
use crate::cli::start::Start;

/// A game is timed at its end, where the snake is longest, the business largest and the race on. This much of it
/// holds the warm-up and the timed frames.
const BUSY_TICKS: u32 = seconds(31.0);
/// A play that the bot has not ended by now is timed up to here.
const LONGEST_PLAY_TICKS: u32 = seconds(1800.0);

pub trait Subject {
    /// Makes the next frame, and says how long that took.
    fn next_frame(&mut self) -> Result<Duration, Failure>;
    /// The frame last made.
    fn image(&mut self) -> &Image;
    /// How many frames make a fair sample.
    fn timed_frames(&self) -> usize;
}

/// The reference scene or the game called `name`.
pub fn open(name: &str, shared: &Shared) -> Result<Box<dyn Subject>, Failure> {
    Ok(match Workload::from_name(name) {
        Some(workload) => {
            let image = Image::new(SIZE.x, SIZE.y);
            Box::new(ReferenceScene { reference: Reference::new(workload), image, frame: 0 })
        }
        None => {
            let start = Start::new(Some(name), shared)?;
            Box::new(GameScene { play: BotPlay::at_busy_part(&start)?, start })
        }
    })
}

struct ReferenceScene {
    reference: Reference,
    image: Image,
    frame: u32,
}

impl Subject for ReferenceScene {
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

/// The busy part of a game, for one seed after another.
struct GameScene {
    start: Start,
    play: BotPlay,
}

impl Subject for GameScene {
    fn next_frame(&mut self) -> Result<Duration, Failure> {
        if self.play.inputs.len() == 0 {
            self.start.header.seed = Some(self.start.header.seed.unwrap_or(0).wrapping_add(1));
            self.play = BotPlay::at_busy_part(&self.start)?;
        }
        let events = self.play.inputs.next().unwrap_or_default();
        let started = Instant::now();
        tick(&mut self.play.app, &events);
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

/// A replay of the bot's inputs, since choosing them costs a real player's machine nothing.
struct BotPlay {
    app: App,
    /// The events of each tick to come.
    inputs: vec::IntoIter<Vec<Event>>,
}

impl BotPlay {
    /// Has the bot play to the end, to learn where that is, then replays all but the busy part.
    fn at_busy_part(start: &Start) -> Result<Self, Failure> {
        let launch = || App::new(start.launch()).map_err(|error| start.launch_failure(&error));
        let (mut app, mut plan, mut inputs) = (launch()?, Plan::default(), Vec::new());
        while app.is_undecided() && inputs.len() < LONGEST_PLAY_TICKS as usize {
            let mut events = Vec::new();
            app.play_bot(&mut plan, &mut events);
            tick(&mut app, &events);
            inputs.push(events);
        }
        let busy = inputs.split_off(inputs.len().saturating_sub(BUSY_TICKS as usize));
        app = launch()?;
        inputs.iter().for_each(|events| tick(&mut app, events));
        // The first frame fills the caches.
        app.draw(1.0);
        Ok(Self { app, inputs: busy.into_iter() })
    }
}

fn tick(app: &mut App, events: &[Event]) {
    app.tick(events);
    app.outputs().for_each(drop);
}
