//! Puzzles: 120 endings in which one move wins, in eight chapters.
//!
//! Each is a classic match with a limit on its moves, so this borrows the classic selection, show and scene whole.

mod bot;
mod controls;
mod info;
mod layout;
mod report;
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

/// The mode `puzzles`.
#[derive(Clone, Serialize, Deserialize)]
pub struct Puzzles {
    controls: Controls,
    show: Show,
}

impl Game for Puzzles {
    const INFO: &'static GameInfo = &info::INFO;
    type Rules = Position;
    type Cache = view::Cache;
    type Bot = bot::Bot;

    fn new(Context { position, .. }: &mut Context<Position>, _: Start<Self>) -> Self {
        Self { controls: Controls::new(position), show: Show::new(position) }
    }

    fn layout(&self, context: &Context<Position>, screen: &Screen, layout: &mut Layout) {
        layout::lay_out(&context.position, self.controls.page(&context.position), screen, layout);
    }

    fn control(&mut self, context: &mut Context<Position>, tick: &mut Tick, moves: &mut Moves<Move>) {
        if let Some(intent) = self.controls.read(&context.position, tick, moves) {
            self.show.board.answer(intent, tick);
        }
    }

    fn show(&mut self, context: &mut Context<Position>, events: &[Event], tick: &mut Tick) {
        self.controls.follow(&context.position, events);
        self.show.tick(&context.position, &self.controls, events, tick);
        if events.contains(&Event::Recorded) {
            *context.profile.edit() = context.position.records.clone();
        }
    }

    fn draw(&self, context: &Context<Position>, cache: &mut view::Cache, canvas: &mut Canvas) {
        view::draw(&context.position, &self.controls, &self.show, cache, canvas);
    }

    fn activity(&self, context: &Context<Position>) -> Activity {
        let position = &*context.position;
        let awaits_player = match self.controls.page(position) {
            Page::Board => {
                position.turn() == Some(crate::rules::Side::Red) && !self.controls.board.wants_hint
            }
            Page::Map(_) | Page::Card => true,
            Page::Farewell => false,
        };
        Activity { is_still: self.show.board.is_asleep(), awaits_player, ..Activity::default() }
    }

    fn ending(&self, context: &Context<Position>, lang: Lang) -> Ending {
        text::ending(&context.position, layout::ONWARD, lang)
    }

    fn report(&self, context: &Context<Position>, _: &Screen) -> impl Serialize {
        State::of(&context.position, &self.controls)
    }

    fn bot(&self, context: &Context<Position>, bot: &mut bot::Bot, hands: &mut Hands) {
        bot::play(&context.position, &self.controls, bot, hands);
    }
}
