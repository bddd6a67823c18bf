//! Depths: ten floors of tactics on one life. It has the classic game's dungeon and hero, and rules of its own.

mod bot;
mod controls;
mod info;
mod layout;
mod report;
pub mod rules;
mod show;
mod terminal;
mod text;
mod view;

use isocade_engine::OpenTerminal;
use isocade_engine::prelude::*;
use serde::{Deserialize, Serialize};

pub use self::bot::SIGHT as BOTS_SIGHT;
use self::controls::Controls;
use self::layout::{Overlays, Places};
use self::report::State;
use self::rules::{Event, Move, Phase, Position};
use self::show::Show;
use self::view::{Cache, Scene};

/// The mode.
#[derive(Clone, Serialize, Deserialize)]
pub struct Depths {
    controls: Controls,
    show: Show,
}

impl Game for Depths {
    const INFO: &'static GameInfo = &info::INFO;
    const TERMINAL: Option<OpenTerminal<Position>> = Some(terminal::open);

    type Rules = Position;
    type Cache = Cache;
    type Bot = ();

    fn new(context: &mut Context<Position>, start: Start<Self>) -> Self {
        let mut show = Show::new(&context.position.floor);
        if !matches!(start, Start::Load) {
            show.floor_age = Age(0);
        }
        Self { controls: Controls::default(), show }
    }

    fn layout(&self, context: &Context<Position>, screen: &Screen, layout: &mut Layout) {
        let overlays = Overlays {
            is_guide_open: self.controls.guide_page.is_some(),
            is_offer_ready: self.show.is_offer_ready(),
            has_note: self.controls.note().is_some(),
        };
        layout::lay_out(&context.position, &Places::new(screen), overlays, layout);
    }

    fn control(&mut self, context: &mut Context<Position>, tick: &mut Tick, moves: &mut Moves<Move>) {
        // A second press on a relic must not play a floor that has not been seen.
        if context.position.depth == 1 || self.show.floor_age.0 >= show::OPENING_TICKS {
            self.controls.read(&context.position, &Places::new(tick.screen), tick, moves);
        }
    }

    fn show(&mut self, context: &mut Context<Position>, events: &[Event], tick: &mut Tick) {
        self.show.tick(&context.position, events, Places::new(tick.screen).lattice, tick);
        self.show.tutor.tick(&context.position, &mut context.tips);
    }

    fn draw(&self, context: &Context<Position>, cache: &mut Cache, canvas: &mut Canvas) {
        let (position, Self { controls, show }) = (&*context.position, self);
        let (places, time) = (&Places::new(&canvas.screen), canvas.time(show.clock));
        view::draw(Scene { position, floor: &position.floor, show, controls, places, time }, cache, canvas);
    }

    fn activity(&self, context: &Context<Position>) -> Activity {
        Activity {
            awaits_player: context.position.phase() != Phase::Descending && self.controls.goal.is_none(),
            result_delay: Some(crate::show::VERDICT_TICKS),
            ..Activity::default()
        }
    }

    fn ending(&self, context: &Context<Position>, lang: Lang) -> Ending {
        text::ending(&context.position, lang)
    }

    fn report(&self, context: &Context<Position>, _: &Screen) -> impl Serialize {
        State::of(&context.position)
    }

    fn bot(&self, context: &Context<Position>, (): &mut (), hands: &mut Hands) {
        bot::play(&context.position, hands);
    }
}
