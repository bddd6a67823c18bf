//! Sober Santa: an endless rooftop run with a Santa who has had too much cheer.

mod bot;
mod controls;
#[doc(hidden)]
pub mod deliveries;
mod info;
mod layout;
#[doc(hidden)]
pub mod race;
mod report;
#[doc(hidden)]
pub mod rules;
mod show;
mod text;
mod view;

use isocade_engine::prelude::*;
use serde::{Deserialize, Serialize};

use bot::Bot;
use controls::Controls;
pub use deliveries::Deliveries;
use layout::Places;
pub use race::Race;
use report::State;
use rules::{Event, Move, Position, Profile};
use show::Show;
use view::{Cache, Scene};

/// A record run passes several metres a second, and each store is a write to disk.
const STORE_PERIOD_TICKS: u32 = seconds(3.0);

/// The game.
#[derive(Clone, Serialize, Deserialize)]
pub struct Santa {
    controls: Controls,
    show: Show,
    /// Since the best distance was stored.
    store_age: Age,
}

impl Game for Santa {
    const INFO: &'static GameInfo = &info::INFO;
    type Rules = Position;
    type Cache = Cache;
    type Bot = Bot;

    fn new(Context { setup, position, profile, .. }: &mut Context<Position>, start: Start<Self>) -> Self {
        if matches!(start, Start::Restart(_)) {
            Profile::record(profile, position.flag);
        }
        Self { controls: Controls::default(), show: Show::new(position, setup.seed), store_age: Age(0) }
    }

    fn layout(&self, _: &Context<Position>, screen: &Screen, layout: &mut Layout) {
        let places = Places::new(screen);
        (layout.lesson, layout.countdown) = (Some(places.lesson), places.countdown);
    }

    fn control(&mut self, context: &mut Context<Position>, tick: &mut Tick, moves: &mut Moves<Move>) {
        match context.position.fall {
            None => self.controls.steer(&context.position, tick, moves),
            Some(_) => self.controls.skip(context.end_age(), self.show.is_in_the_street, tick),
        }
    }

    fn show(&mut self, context: &mut Context<Position>, events: &[Event], tick: &mut Tick) {
        let is_cut_due = self.controls.has_skipped || context.end_age() >= show::CUT_AGE;
        let Context { position, profile, tips, .. } = context;
        self.show.tick(position, events, is_cut_due, tick);
        if !tick.is_held {
            show::tips::mark_read(position, tips);
            self.store_age.tick();
            let is_due = position.fall.is_some() || self.store_age.0 >= STORE_PERIOD_TICKS;
            if is_due && Profile::record(profile, position.distance()) {
                self.store_age = Age(0);
            }
        }
    }

    fn draw(&self, context: &Context<Position>, cache: &mut Cache, canvas: &mut Canvas) {
        let (Context { position, tips, .. }, Self { controls, show, .. }) = (context, self);
        let (places, end_age) = (&Places::new(&canvas.screen), context.end_age());
        view::draw(
            Scene { position, ghost: context.ghost(), places, controls, show, tips, end_age },
            cache,
            canvas,
        );
    }

    fn activity(&self, _: &Context<Position>) -> Activity {
        let delay = if self.controls.has_skipped { 0 } else { show::RESULT_AGE };
        Activity { result_delay: Some(delay), ..Activity::default() }
    }

    fn ending(&self, context: &Context<Position>, lang: Lang) -> Ending {
        text::ending(&context.position, lang)
    }

    fn report(&self, context: &Context<Position>, screen: &Screen) -> impl Serialize {
        State::of(&context.position, screen)
    }

    fn bot(&self, context: &Context<Position>, bot: &mut Bot, hands: &mut Hands) {
        bot::play(&context.position, bot, hands);
    }
}
