//! Deck: six cards out of 24, and more points for a rarer word.

mod bot;
mod controls;
mod info;
mod layout;
mod report;
pub mod rules;
mod show;
mod text;
pub(crate) mod view;

use isocade_engine::prelude::*;
use serde::{Deserialize, Serialize};

use controls::Controls;
use report::State;
use rules::{Event, Move, Phase, Position};
use show::Show;
use view::{Cache, Scene};

/// The mode `deck`.
#[derive(Clone, Serialize, Deserialize)]
pub struct Deck {
    controls: Controls,
    show: Show,
}

impl Game for Deck {
    const INFO: &'static GameInfo = &info::INFO;
    type Rules = Position;
    type Cache = Cache;
    type Bot = ();

    fn new(context: &mut Context<Position>, start: Start<Self>) -> Self {
        let before = if let Start::Restart(game) = start { Some(&game.controls) } else { None };
        Self { controls: Controls::new(before), show: Show::new(context.setup.seed) }
    }

    fn layout(&self, Context { position, .. }: &Context<Position>, screen: &Screen, layout: &mut Layout) {
        let now = self.controls.conditions(position, self.show.is_busy(position), screen);
        layout::lay_out(position, &self.controls.places(position, screen), now, screen, layout);
    }

    fn control(&mut self, context: &mut Context<Position>, tick: &mut Tick, moves: &mut Moves<Move>) {
        let (position, Self { controls, show }) = (&*context.position, self);
        controls.tick(position, show.is_busy(position), tick.input);
        // Before the moves, so that a stamp lands on the sheet that was on screen.
        show.tick(position, controls, tick);
        for feedback in controls.read(position, show.can_hurry(position), tick, moves) {
            show.acknowledge(position, feedback, tick);
        }
    }

    fn show(&mut self, context: &mut Context<Position>, events: &[Event], tick: &mut Tick) {
        let Context { position, profile, tips, .. } = context;
        for event in events {
            self.controls.follow(position, event, tick);
            self.show.answer(position, event, tick);
            if matches!(event, Event::HandedIn { .. }) && position.config.people == 1 {
                profile.edit().record(&position.round);
            }
        }
        self.show.teach(position, tips);
    }

    fn draw(&self, context: &Context<Position>, cache: &mut Cache, canvas: &mut Canvas) {
        let (position, Self { controls, show }) = (&*context.position, self);
        let places = &controls.places(position, &canvas.screen);
        view::draw(Scene { position, places, controls, show, profile: &context.profile }, cache, canvas);
    }

    fn activity(&self, Context { position, .. }: &Context<Position>) -> Activity {
        Activity {
            is_still: !position.is_writing() && self.show.is_still() && self.controls.keys.is_still(),
            awaits_player: !position.is_writing() && !self.show.is_busy(position),
            awaits_first_move: position.awaits_discard(),
            is_in_suspense: position.is_marked() && self.show.has_more_to_tell(position),
            result_delay: (position.phase == Phase::Closed).then_some(0),
        }
    }

    fn ending(&self, context: &Context<Position>, lang: Lang) -> Ending {
        text::ending(&context.position, lang)
    }

    fn report(&self, context: &Context<Position>, _: &Screen) -> impl Serialize {
        State::of(&context.position, &context.profile, &self.controls)
    }

    fn bot(&self, context: &Context<Position>, (): &mut (), hands: &mut Hands) {
        bot::play(&context.position, &self.controls, &self.show, hands);
    }
}
