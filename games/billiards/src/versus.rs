//! Versus: four players shoot at once on one table, for the bombs of their colour and for each other.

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

use self::bot::Bot;
use self::controls::Controls;
use self::report::State;
use self::rules::{Event, Move, Position};
use self::show::Show;
use self::view::{Cache, Scene};

/// The mode `versus`.
#[derive(Clone, Serialize, Deserialize)]
pub struct Versus {
    controls: Controls,
    show: Show,
}

impl Game for Versus {
    const INFO: &'static GameInfo = &info::INFO;
    type Rules = Position;
    type Cache = Cache;
    type Bot = Bot;

    fn new(Context { setup, position, .. }: &mut Context<Position>, _: Start<Self>) -> Self {
        Self { controls: Controls::default(), show: Show::new(&position.round, setup.seed) }
    }

    fn layout(&self, context: &Context<Position>, screen: &Screen, layout: &mut Layout) {
        layout::lay_out(&context.position, screen, layout);
    }

    fn control(&mut self, context: &mut Context<Position>, tick: &mut Tick, moves: &mut Moves<Move>) {
        self.controls.read(&context.position, tick, moves);
    }

    fn show(&mut self, context: &mut Context<Position>, events: &[Event], tick: &mut Tick) {
        self.show.tick(&context.position.round, &context.roster, events, context.end_age(), tick);
    }

    fn draw(&self, context: &Context<Position>, cache: &mut Cache, canvas: &mut Canvas) {
        let (round, roster, places) =
            (&context.position.round, &context.roster, layout::places(&canvas.screen));
        view::draw(Scene { round, roster, places, show: &self.show }, cache, canvas);
    }

    fn activity(&self, _: &Context<Position>) -> Activity {
        Activity { result_delay: Some(show::AFTERMATH_TICKS), ..Activity::default() }
    }

    fn ending(&self, context: &Context<Position>, lang: Lang) -> Ending {
        self.show.scoreboard.ending(&context.roster, lang)
    }

    fn report(&self, context: &Context<Position>, screen: &Screen) -> impl Serialize {
        State::of(&context.position.round, screen)
    }

    fn bot(&self, context: &Context<Position>, bot: &mut Bot, hands: &mut Hands) {
        bot::play(&context.position, context.setup.seed, bot, hands);
    }
}
