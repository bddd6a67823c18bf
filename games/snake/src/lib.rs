//! Snake, in a garden seen from above.

mod bot;
#[doc(hidden)]
pub mod brawl;
mod controls;
#[doc(hidden)]
pub mod gardens;
mod info;
#[doc(hidden)]
pub mod layout;
mod report;
#[doc(hidden)]
pub mod rules;
mod show;
mod text;
mod view;

use isocade_engine::prelude::*;
use serde::{Deserialize, Serialize};

use bot::Bot;
pub use brawl::Brawl;
use controls::Controls;
pub use gardens::Gardens;
use layout::Places;
use report::State;
use rules::{Event, Move, Position, Serpent};
use show::Show;
use view::{Cache, Scene};

/// The game.
#[derive(Clone, Serialize, Deserialize)]
pub struct Snake {
    controls: Controls,
    show: Show,
}

impl Game for Snake {
    const INFO: &'static GameInfo = &info::INFO;
    type Rules = Position;
    type Cache = Cache;
    type Bot = Bot;

    fn new(Context { setup, position, profile, .. }: &mut Context<Position>, _: Start<Self>) -> Self {
        // A round that is carried on may itself have set the best.
        let to_beat = profile.get(&position.config).filter(|&best| best != position.points());
        Self { controls: Controls::default(), show: Show::new(setup.seed, to_beat) }
    }

    fn layout(&self, context: &Context<Position>, screen: &Screen, layout: &mut Layout) {
        let (position, controls) = (&context.position, &self.controls);
        let places = Places::new(screen, &position.config);
        layout.lesson =
            Some(places.lesson_area(position.snakes.iter().map(Serpent::head).chain(position.food)));
        if position.outcome().is_none() {
            layout::lay_out_stones(&places, layout);
        } else if controls.allows_retry(screen.device) && !show::is_verdict_read(controls, context.end_age())
        {
            layout::lay_out_retry(&places, screen.lang, layout);
        }
    }

    fn control(&mut self, context: &mut Context<Position>, tick: &mut Tick, moves: &mut Moves<Move>) {
        let places = Places::new(tick.screen, &context.position.config);
        self.controls.read(&context.position, &places, tick, moves);
    }

    fn show(&mut self, context: &mut Context<Position>, events: &[Event], tick: &mut Tick) {
        let Context { position, profile, .. } = context;
        self.show.tick(position, events, &Places::new(tick.screen, &position.config), tick);
        // At each meal, since a round may be left or restarted before it ends.
        let counts = events.iter().any(|event| matches!(event, Event::Ate(_) | Event::Ended(_)));
        if counts && profile.is_beaten_by(&position.config, position.points()) {
            profile.edit().set(&position.config, position.points());
        }
    }

    fn draw(&self, context: &Context<Position>, cache: &mut Cache, canvas: &mut Canvas) {
        let (position, Self { controls, show }) = (&*context.position, self);
        let places = &Places::new(&canvas.screen, &position.config);
        let (ghost, end_age) = (context.ghost(), context.end_age());
        view::draw(Scene { position, ghost, places, controls, show, end_age }, cache, canvas);
    }

    fn activity(&self, context: &Context<Position>) -> Activity {
        Activity {
            awaits_first_move: self.controls.is_waiting(&context.position),
            result_delay: self.controls.is_calm().then_some(show::VERDICT_TICKS),
            ..Activity::default()
        }
    }

    fn ending(&self, context: &Context<Position>, lang: Lang) -> Ending {
        text::ending(&context.position, lang)
    }

    fn report(&self, context: &Context<Position>, _: &Screen) -> impl Serialize {
        State::of(&context.position)
    }

    fn bot(&self, context: &Context<Position>, bot: &mut Bot, hands: &mut Hands) {
        bot::play(&context.position, bot, hands);
    }
}
