//! Brawl: four snakes on one lawn, while the hedge closes in.

mod bot;
mod controls;
mod info;
#[doc(hidden)]
pub mod layout;
mod report;
#[doc(hidden)]
pub mod rules;
mod show;
mod view;

use isocade_engine::prelude::*;
use serde::{Deserialize, Serialize};

use layout::Pitch;
use report::State;
use rules::{Event, Move, Position};
use show::Show;
use view::{Cache, Scene};

/// Long enough to see who has the crown.
const RESULT_TICKS: u32 = seconds(1.6);

/// The mode `brawl`.
#[derive(Clone, Serialize, Deserialize)]
pub struct Brawl {
    show: Show,
}

impl Game for Brawl {
    const INFO: &'static GameInfo = &info::INFO;
    type Rules = Position;
    type Cache = Cache;
    type Bot = ();

    fn new(context: &mut Context<Position>, _: Start<Self>) -> Self {
        Self { show: Show::new(context.setup.seed, &context.position) }
    }

    fn layout(&self, context: &Context<Position>, screen: &Screen, layout: &mut Layout) {
        layout::lay_out(&context.position, screen, layout);
    }

    fn control(&mut self, context: &mut Context<Position>, tick: &mut Tick, moves: &mut Moves<Move>) {
        controls::read(&context.position, tick, moves);
    }

    fn show(&mut self, context: &mut Context<Position>, events: &[Event], tick: &mut Tick) {
        self.show.tick(&context.position, &context.roster, events, tick);
    }

    fn draw(&self, context: &Context<Position>, cache: &mut Cache, canvas: &mut Canvas) {
        let (position, roster, pitch) = (&*context.position, &context.roster, &Pitch::new(&canvas.screen));
        view::draw(Scene { position, roster, pitch, show: &self.show }, cache, canvas);
    }

    fn activity(&self, _: &Context<Position>) -> Activity {
        Activity { result_delay: Some(RESULT_TICKS), ..Activity::default() }
    }

    fn ending(&self, context: &Context<Position>, lang: Lang) -> Ending {
        self.show.scoreboard.ending(&context.roster, lang)
    }

    fn report(&self, context: &Context<Position>, _: &Screen) -> impl Serialize {
        State::of(&context.position)
    }

    fn bot(&self, context: &Context<Position>, (): &mut (), hands: &mut Hands) {
        bot::play(&context.position, hands);
    }
}
