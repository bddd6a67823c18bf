//! Café: thirty days to make a small café pay, in the window or in text.
//!
//! The rules settle a whole day at once, and the window then acts it out.

#[doc(hidden)]
pub mod bot;
mod controls;
mod info;
mod layout;
#[doc(hidden)]
pub mod proprietor;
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

use controls::Controls;
use layout::{TIP_HEIGHT, widgets};
pub use proprietor::Proprietor;
use report::State;
use rules::{Event, Move, Position};
use show::Show;
use show::tips::{self, Tip};
use terminal::Menus;
use view::{Cache, Scene};

/// The game.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Cafe {
    controls: Controls,
    show: Show,
}

impl Cafe {
    fn tip(&self, Context { position, tips, .. }: &Context<Position>) -> Option<Tip> {
        self.show.is_morning(position).then(|| Tip::now(position, &self.controls, tips))?
    }
}

impl Game for Cafe {
    const INFO: &'static GameInfo = &info::INFO;
    const TERMINAL: Option<OpenTerminal<Position>> = Some(|| Box::new(Menus::default()));
    type Rules = Position;
    type Cache = Cache;
    type Bot = ();

    fn new(_: &mut Context<Position>, _: Start<Self>) -> Self {
        Self::default()
    }

    fn layout(&self, context: &Context<Position>, screen: &Screen, layout: &mut Layout) {
        let (places, order) = (self.controls.places(screen), self.controls.order);
        widgets::lay_out(&context.position, &places, order, self.show.day.is_some(), layout);
        layout.lesson = places.strip().and_then(|strip| match self.tip(context) {
            None => Some(strip),
            // A medal may come on the last morning, and is announced above the warning.
            Some(Tip::LastDay) => Some(Rect { h: strip.h - TIP_HEIGHT, ..strip }),
            Some(_) => None,
        });
    }

    fn control(&mut self, context: &mut Context<Position>, tick: &mut Tick, moves: &mut Moves<Move>) {
        let (position, Self { controls, show }) = (&context.position, self);
        show.tick(position, controls.sheet, tick);
        let feedback = controls.read(position, show.day.is_some(), tick, moves);
        show.acknowledge(feedback, position, controls.sheet, tick);
    }

    fn show(&mut self, context: &mut Context<Position>, events: &[Event], tick: &mut Tick) {
        for event in events {
            self.controls.answer(event, tick);
            self.show.answer(event, &context.position, tick);
        }
        tips::mark_followed(&context.position, self.controls.sheet, events, &mut context.tips);
    }

    fn draw(&self, context: &Context<Position>, cache: &mut Cache, canvas: &mut Canvas) {
        let (position, Self { controls, show }) = (&*context.position, self);
        let (places, tip, end_age) = (&controls.places(&canvas.screen), self.tip(context), context.end_age());
        view::draw(Scene { position, places, controls, show, tip, end_age }, cache, canvas);
    }

    fn activity(&self, _: &Context<Position>) -> Activity {
        let is_in_suspense = self.show.day.is_some();
        Activity {
            is_in_suspense,
            awaits_player: !is_in_suspense,
            result_delay: Some(show::ENDING_TICKS),
            ..Activity::default()
        }
    }

    fn ending(&self, context: &Context<Position>, lang: Lang) -> Ending {
        text::ending(&context.position.books, lang).unwrap_or_default()
    }

    fn report(&self, context: &Context<Position>, _: &Screen) -> impl Serialize {
        State::of(&context.position)
    }

    fn bot(&self, context: &Context<Position>, (): &mut (), hands: &mut Hands) {
        bot::play(&context.position, &self.controls, &self.show, hands);
    }
}
