//! Blob Wars: Ataxx with jelly.
//!
//! With the `uai` feature, `uai` lets other programs play against the computer's search.

mod bot;
mod controls;
mod info;
mod layout;
#[doc(hidden)]
pub mod melee;
#[doc(hidden)]
pub mod puzzles;
mod report;
#[doc(hidden)]
pub mod rules;
mod show;
mod text;
#[cfg(feature = "uai")]
pub mod uai;
mod view;

use isocade_engine::prelude::*;
use serde::{Deserialize, Serialize};

use bot::Bot;
use controls::Controls;
use layout::Places;
pub use melee::Melee;
pub use puzzles::Puzzles;
use report::State;
use rules::{Event, Move, Position};
use show::Show;
use view::{Cache, Scene};

/// The game.
#[derive(Clone, Serialize, Deserialize)]
pub struct BlobWars {
    controls: Controls,
    show: Show,
}

impl Game for BlobWars {
    const INFO: &'static GameInfo = &info::INFO;
    type Rules = Position;
    type Cache = Cache;
    type Bot = Bot;

    fn new(Context { setup, position, tips, .. }: &mut Context<Position>, _: Start<Self>) -> Self {
        Self {
            controls: Controls::new(position, setup.seed),
            show: Show::new(position.board(), setup.seed, tips),
        }
    }

    fn layout(&self, context: &Context<Position>, screen: &Screen, layout: &mut Layout) {
        let places = Places::new(screen, &context.position);
        layout.lesson = self.show.tip.value().is_none().then_some(places.lesson);
        layout.turn = context.position.seat_to_move();
        layout::lay_out(&context.position, &places, screen, layout);
    }

    fn control(&mut self, context: &mut Context<Position>, tick: &mut Tick, moves: &mut Moves<Move>) {
        let grid = Places::new(tick.screen, &context.position).grid;
        if let Some(intent) = self.controls.read(&context.position, &grid, self.show.is_busy(), tick, moves) {
            self.show.answer(intent, tick);
        }
    }

    fn show(&mut self, context: &mut Context<Position>, events: &[Event], tick: &mut Tick) {
        let position = &*context.position;
        if !events.is_empty() {
            self.controls.follow(position, events);
            self.show.perform(events, position, tick);
            show::mark_learnt(position, &mut context.tips);
        }
        let grid = Places::new(tick.screen, position).grid;
        self.show.tick(position, &self.controls, &grid, context.end_age(), tick);
    }

    fn draw(&self, context: &Context<Position>, cache: &mut Cache, canvas: &mut Canvas) {
        let (position, Self { controls, show }) = (&*context.position, self);
        let places = Places::new(&canvas.screen, position);
        view::draw(&Scene::new(position, &places, controls, show, context.end_age(), canvas), cache, canvas);
    }

    fn activity(&self, context: &Context<Position>) -> Activity {
        let result_delay = Some(if self.controls.review.has_opened { 0 } else { self.show.result_delay() });
        Activity {
            is_still: self.show.is_asleep(),
            awaits_player: context.position.awaits_person() || context.position.reviewed().is_some(),
            result_delay,
            ..Activity::default()
        }
    }

    fn ending(&self, context: &Context<Position>, lang: Lang) -> Ending {
        text::ending(&context.position, layout::review::OPEN, lang)
    }

    fn report(&self, context: &Context<Position>, _: &Screen) -> impl Serialize {
        State::of(&context.position, &self.controls)
    }

    fn bot(&self, context: &Context<Position>, bot: &mut Bot, hands: &mut Hands) {
        bot::play(&context.position, &self.controls, &self.show, bot, hands);
    }
}
