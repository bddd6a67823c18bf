//! Melee: four colours on one island, with one move each in every short turn.

mod bot;
mod controls;
mod info;
mod layout;
mod report;
#[doc(hidden)]
pub mod rules;
mod show;
mod view;

use isocade_engine::prelude::*;
use serde::{Deserialize, Serialize};

use crate::rules::Cell;
use controls::Controls;
use report::State;
use rules::{Event, Position};
use show::Show;
use view::{Cache, Scene};

/// The mode `melee`.
#[derive(Clone, Serialize, Deserialize)]
pub struct Melee {
    controls: Controls,
    show: Show,
}

impl Game for Melee {
    const INFO: &'static GameInfo = &info::INFO;
    type Rules = Position;
    type Cache = Cache;
    type Bot = bot::Bot;

    fn new(context: &mut Context<Position>, _: Start<Self>) -> Self {
        Self {
            controls: Controls::new(&context.position),
            show: Show::new(&context.position, context.setup.seed),
        }
    }

    fn layout(&self, _: &Context<Position>, screen: &Screen, layout: &mut Layout) {
        layout::lay_out(screen, layout);
    }

    fn control(&mut self, context: &mut Context<Position>, tick: &mut Tick, moves: &mut Moves<Cell>) {
        self.controls.read(&context.position, tick, moves);
    }

    fn show(&mut self, context: &mut Context<Position>, events: &[Event], tick: &mut Tick) {
        self.controls.follow(&context.position);
        self.show.tick(&context.position, &context.roster, events, tick);
    }

    fn draw(&self, context: &Context<Position>, cache: &mut Cache, canvas: &mut Canvas) {
        let (position, roster, Self { controls, show }) = (&*context.position, &context.roster, self);
        view::draw(
            Scene { position, roster, grid: &layout::grid(&canvas.screen), controls, show },
            cache,
            canvas,
        );
    }

    fn activity(&self, _: &Context<Position>) -> Activity {
        Activity { result_delay: Some(seconds(2.0)), ..Activity::default() }
    }

    fn ending(&self, context: &Context<Position>, lang: Lang) -> Ending {
        self.show.scoreboard.ending(&context.roster, lang)
    }

    fn report(&self, context: &Context<Position>, _: &Screen) -> impl Serialize {
        State::of(&context.position, &self.controls)
    }

    fn bot(&self, context: &Context<Position>, bot: &mut bot::Bot, hands: &mut Hands) {
        bot::play(&context.position, &self.controls, bot, hands);
    }
}
