//! Maze: a turn-based dungeon, in the window and in the terminal.

#[doc(hidden)]
pub mod bot;
mod controls;
#[doc(hidden)]
pub mod depths;
#[doc(hidden)]
pub mod heist;
mod info;
#[doc(hidden)]
pub mod layout;
mod report;
#[doc(hidden)]
pub mod rules;
mod show;
mod terminal;
mod text;
mod view;

use isocade_engine::OpenTerminal;
use isocade_engine::prelude::*;
use serde::{Deserialize, Serialize};

pub use depths::Depths;
pub use heist::Heist;

use controls::Controls;
use layout::{Places, View};
use report::State;
use rules::{Event, Move, Phase, Position};
use show::{Bubble, Show};
use view::{Cache, Scene};

/// The game.
#[derive(Clone, Serialize, Deserialize)]
pub struct Maze {
    controls: Controls,
    show: Show,
    /// The one in use, which decides how the result screen puts its question.
    device: Device,
}

impl Game for Maze {
    const INFO: &'static GameInfo = &info::INFO;
    const TERMINAL: Option<OpenTerminal<Position>> = Some(terminal::open);
    type Rules = Position;
    type Cache = Cache;
    type Bot = ();

    fn new(context: &mut Context<Position>, _: Start<Self>) -> Self {
        let show = Show::new(&context.position, Bubble::new(&context.tips));
        Self { controls: Controls::default(), show, device: Device::Keyboard }
    }

    fn layout(&self, context: &Context<Position>, screen: &Screen, layout: &mut Layout) {
        let places = Places::new(screen, context);
        let (offset, is_guide_open) = (places.offset(self.show.camera.at(1.0)), self.controls.is_guide_open);
        layout::widgets::lay_out(&context.position, &places, offset, is_guide_open, screen.lang, layout);
    }

    fn control(&mut self, context: &mut Context<Position>, tick: &mut Tick, moves: &mut Moves<Move>) {
        let places = Places::new(tick.screen, context);
        self.device = tick.screen.device;
        self.controls.read(&context.position, &places, places.offset(self.show.camera.at(1.0)), tick, moves);
    }

    fn show(&mut self, context: &mut Context<Position>, events: &[Event], tick: &mut Tick) {
        let (position, places) = (&context.position, Places::new(tick.screen, context));
        self.show.tick(position, events, &places, tick);
        if places.view == View::Dungeon {
            self.show.bubble.tick(position, events, &mut context.tips);
        }
        if position.phase() != Phase::Exploring {
            self.controls = Controls::default();
        }
    }

    fn draw(&self, context: &Context<Position>, cache: &mut Cache, canvas: &mut Canvas) {
        let (position, Self { controls, show, .. }) = (&*context.position, self);
        let places = &Places::new(&canvas.screen, context);
        let (offset, time) = (places.offset(show.camera.at(canvas.fraction)), canvas.time(show.clock));
        let end_age = if position.phase() == Phase::Cleared { show.exit_age.0 } else { context.end_age() };
        view::draw(Scene { position, show, controls, places, offset, time, end_age }, cache, canvas);
    }

    fn activity(&self, _: &Context<Position>) -> Activity {
        Activity {
            awaits_player: self.controls.walk.is_at_rest(),
            result_delay: Some(show::VERDICT_TICKS),
            ..Activity::default()
        }
    }

    fn ending(&self, context: &Context<Position>, lang: Lang) -> Ending {
        text::ending(&context.position, self.device, lang)
    }

    fn report(&self, context: &Context<Position>, _: &Screen) -> impl Serialize {
        State::of(&context.position)
    }

    fn bot(&self, context: &Context<Position>, (): &mut (), hands: &mut Hands) {
        bot::play(&context.position, hands);
    }
}
