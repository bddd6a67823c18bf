//! Burger Tycoon: run a supply chain from field to drive-through.

#[doc(hidden)]
pub mod bot;
mod controls;
#[doc(hidden)]
pub mod franchise;
mod info;
mod layout;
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
pub use franchise::Franchise;
use report::State;
use rules::{Event, Move, Position};
use show::Show;
use view::{Cache, Scene};

/// The game.
#[derive(Clone, Serialize, Deserialize)]
pub struct BurgerTycoon {
    controls: Controls,
    show: Show,
}

impl Game for BurgerTycoon {
    const INFO: &'static GameInfo = &info::INFO;
    type Rules = Position;
    type Cache = Cache;
    type Bot = Bot;

    fn new(Context { position, tips, .. }: &mut Context<Position>, _: Start<Self>) -> Self {
        Self { controls: Controls::default(), show: Show::new(position, tips) }
    }

    fn layout(&self, Context { position, .. }: &Context<Position>, screen: &Screen, layout: &mut Layout) {
        let places = self.controls.viewport.places(screen);
        layout::lay_out(position, &places, self.controls.selection, self.show.prompts(), layout);
    }

    fn control(&mut self, context: &mut Context<Position>, tick: &mut Tick, moves: &mut Moves<Move>) {
        if tick.is_held {
            return;
        }
        // Before the input, since a warning that expires now can no longer be confirmed.
        self.show.age(&context.position, self.controls.selection.office.is_none());
        for feedback in self.controls.read(&context.position, self.show.prompts(), tick, moves) {
            self.show.acknowledge(feedback, tick);
        }
    }

    fn show(&mut self, context: &mut Context<Position>, events: &[Event], tick: &mut Tick) {
        let Context { position, tips, .. } = context;
        if tick.is_held {
            return;
        }
        if !position.is_trading() {
            self.controls.turn_to_finale(tick.screen);
        }
        let places = &self.controls.viewport.places(tick.screen);
        events.iter().for_each(|&event| self.show.answer(event, places, tips, tick));
        if self.controls.is_running(position) {
            self.show.watch(position, places, tips, tick);
        }
    }

    fn draw(&self, context: &Context<Position>, cache: &mut Cache, canvas: &mut Canvas) {
        let (position, Self { controls, show }) = (&*context.position, self);
        let scene = Scene {
            position,
            places: &controls.viewport.places(&canvas.screen),
            controls,
            show,
            end_age: context.end_age(),
            holdup: show.weak_link.holdup(position),
            camera: &controls.viewport.camera(&canvas.screen, canvas.fraction),
            time: canvas.time(show.clock + 1),
            lag: if controls.is_running(position) { 1.0 - canvas.fraction } else { 0.0 },
        };
        view::draw(scene, cache, canvas);
    }

    fn activity(&self, _: &Context<Position>) -> Activity {
        Activity { result_delay: Some(show::FINALE_TICKS), ..Activity::default() }
    }

    fn ending(&self, context: &Context<Position>, lang: Lang) -> Ending {
        text::ending(&context.position, lang)
    }

    fn report(&self, context: &Context<Position>, screen: &Screen) -> impl Serialize {
        State::of(&context.position, &self.controls, &self.show, screen)
    }

    fn bot(&self, context: &Context<Position>, bot: &mut Bot, hands: &mut Hands) {
        bot::play(&context.position, &self.controls, bot, hands);
    }
}
