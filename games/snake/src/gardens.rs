//! Gardens: forty designed levels, in five gardens.

mod bot;
mod controls;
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

use controls::Controls;
use layout::Page;
use report::State;
use rules::{Event, Move, Position};
use show::Show;
use view::{Cache, Scene};

/// The mode `gardens`.
#[derive(Clone, Serialize, Deserialize)]
pub struct Gardens {
    controls: Controls,
    show: Show,
}

impl Game for Gardens {
    const INFO: &'static GameInfo = &info::INFO;
    type Rules = Position;
    type Cache = Cache;
    type Bot = ();

    fn new(context: &mut Context<Position>, _: Start<Self>) -> Self {
        Self {
            controls: Controls::default(),
            show: Show::new(context.setup.seed, &context.position, &context.tips),
        }
    }

    fn layout(&self, context: &Context<Position>, screen: &Screen, layout: &mut Layout) {
        layout::lay_out(&context.position, self.controls.page(&context.position), screen, layout);
    }

    fn control(&mut self, context: &mut Context<Position>, tick: &mut Tick, moves: &mut Moves<Move>) {
        self.controls.read(&context.position, tick, moves);
    }

    fn show(&mut self, context: &mut Context<Position>, events: &[Event], tick: &mut Tick) {
        let Context { position, profile, tips, .. } = context;
        self.show.tick(position, &self.controls, events, tips, tick);
        if events.contains(&Event::Improved) {
            profile.edit().absorb(&position.records);
        }
    }

    fn draw(&self, context: &Context<Position>, cache: &mut Cache, canvas: &mut Canvas) {
        let (position, Self { controls, show }) = (&*context.position, self);
        view::draw(
            Scene {
                position,
                ghost: context.ghost(),
                places: &layout::places(&canvas.screen),
                controls,
                show,
            },
            cache,
            canvas,
        );
    }

    fn activity(&self, context: &Context<Position>) -> Activity {
        let is_waiting = match self.controls.page(&context.position) {
            Page::Map(_) | Page::Stars => true,
            Page::Level => context.position.attempt.as_ref().is_some_and(|attempt| !attempt.has_begun()),
            Page::Farewell => false,
        };
        Activity { awaits_first_move: is_waiting, awaits_player: is_waiting, ..Activity::default() }
    }

    fn ending(&self, context: &Context<Position>, lang: Lang) -> Ending {
        text::ending(&context.position, layout::ONWARD, lang)
    }

    fn report(&self, context: &Context<Position>, _: &Screen) -> impl Serialize {
        State::of(&context.position, self.controls.page(&context.position))
    }

    fn bot(&self, context: &Context<Position>, (): &mut (), hands: &mut Hands) {
        bot::play(&context.position, &self.controls, &self.show, hands);
    }
}
