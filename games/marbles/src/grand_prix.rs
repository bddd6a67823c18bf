//! Grand Prix: a party mode. Four marbles race three heats round a circuit that their owners fill with traps.
//!
//! The desert, the glass and the crowd are the classic game's. The track and its physics are its own.

mod bot;
mod controls;
mod info;
mod layout;
mod report;
pub mod rules;
mod show;
mod view;

use isocade_engine::prelude::*;
use serde::{Deserialize, Serialize};

use self::rules::{Event, Move, Position};
use self::show::{RESULT_TICKS, Show};

/// The edition.
#[derive(Clone, Serialize, Deserialize)]
pub struct GrandPrix {
    show: Show,
}

impl Game for GrandPrix {
    const INFO: &'static GameInfo = &info::INFO;
    type Rules = Position;
    type Cache = view::Cache;
    type Bot = bot::Bot;

    fn new(context: &mut Context<Position>, _: Start<Self>) -> Self {
        Self { show: Show::new(context.setup.seed, &context.position.race) }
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

    fn draw(&self, context: &Context<Position>, cache: &mut Self::Cache, canvas: &mut Canvas) {
        let (race, roster, seed) = (&context.position.race, &context.roster, context.setup.seed);
        view::draw(view::Scene { race, roster, seed, show: &self.show }, cache, canvas);
    }

    fn activity(&self, context: &Context<Position>) -> Activity {
        let awaits_player = context.end_age() >= RESULT_TICKS;
        Activity { awaits_player, result_delay: Some(RESULT_TICKS), ..Activity::default() }
    }

    fn ending(&self, context: &Context<Position>, lang: Lang) -> Ending {
        self.show.scoreboard.ending(&context.roster, lang)
    }

    fn report(&self, context: &Context<Position>, _: &Screen) -> impl Serialize {
        report::State::of(&context.position.race)
    }

    fn bot(&self, context: &Context<Position>, bot: &mut Self::Bot, hands: &mut Hands) {
        bot.play(context.setup.seed, &context.position, hands);
    }
}
