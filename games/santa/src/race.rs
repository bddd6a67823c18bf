//! Race: four Santas on one roof. The first to each ribbon scores most, and gets the drink.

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
use self::layout::Places;
use self::report::State;
use self::rules::{Event, Move, Position};
use self::show::Show;
use self::view::{Cache, Scene};

/// Time for the winner to take a bow.
const RESULT_AGE: u32 = seconds(2.0);

/// The game in its mode `race`.
#[derive(Clone, Serialize, Deserialize)]
pub struct Race {
    show: Show,
}

impl Game for Race {
    const INFO: &'static GameInfo = &info::INFO;
    type Rules = Position;
    type Cache = Cache;
    type Bot = Bot;

    fn new(Context { setup, position, .. }: &mut Context<Position>, _: Start<Self>) -> Self {
        Self { show: Show::new(position, setup.seed) }
    }

    fn layout(&self, _: &Context<Position>, screen: &Screen, layout: &mut Layout) {
        let places = Places::new(screen);
        (layout.lesson, layout.countdown) = (Some(places.lesson), places.notice);
    }

    fn control(&mut self, context: &mut Context<Position>, tick: &mut Tick, moves: &mut Moves<Move>) {
        controls::play(&context.position, tick, moves);
    }

    fn show(&mut self, context: &mut Context<Position>, events: &[Event], tick: &mut Tick) {
        self.show.tick(&context.position, &context.roster, events, tick);
    }

    fn draw(&self, context: &Context<Position>, cache: &mut Cache, canvas: &mut Canvas) {
        let Context { position, roster, .. } = context;
        view::draw(Scene { position, roster, show: &self.show }, cache, canvas);
    }

    fn activity(&self, _: &Context<Position>) -> Activity {
        Activity { result_delay: Some(RESULT_AGE), ..Activity::default() }
    }

    fn ending(&self, context: &Context<Position>, lang: Lang) -> Ending {
        self.show.scoreboard.ending(&context.roster, lang)
    }

    fn report(&self, context: &Context<Position>, _: &Screen) -> impl Serialize {
        State::of(&context.position)
    }

    fn bot(&self, context: &Context<Position>, bot: &mut Bot, hands: &mut Hands) {
        bot::play(&context.position, bot, hands);
    }
}
