//! Blast Billiards: pool against the clock, where the object balls are lit bombs.

mod bot;
mod controls;
#[doc(hidden)]
pub mod fuses;
mod info;
mod layout;
mod report;
#[doc(hidden)]
pub mod rules;
mod show;
mod text;
#[doc(hidden)]
pub mod versus;
mod view;

use isocade_engine::prelude::*;
use serde::{Deserialize, Serialize};

use bot::Bot;
use controls::{Controls, Hand};
pub use fuses::Fuses;
use layout::Places;
use report::State;
use rules::{Event, Move, Outcome, Position};
use show::Show;
pub use versus::Versus;
use view::{Cache, Scene};

/// The game.
#[derive(Clone, Serialize, Deserialize)]
pub struct Billiards {
    controls: Controls,
    show: Show,
}

impl Game for Billiards {
    const INFO: &'static GameInfo = &info::INFO;
    type Rules = Position;
    type Cache = Cache;
    type Bot = Bot;

    fn new(Context { setup, position, tips, .. }: &mut Context<Position>, _: Start<Self>) -> Self {
        show::tips::catch_up(&position.round, tips);
        Self { controls: Controls::new(position), show: Show::new(&position.round, setup.seed) }
    }

    fn layout(&self, Context { position, .. }: &Context<Position>, screen: &Screen, layout: &mut Layout) {
        let picked = (self.controls.hand == Hand::Picking).then_some(self.controls.spin);
        layout::lay_out(position, picked, screen, layout);
    }

    fn control(&mut self, context: &mut Context<Position>, tick: &mut Tick, moves: &mut Moves<Move>) {
        self.controls.read(&context.position.round, tick, moves);
    }

    fn show(&mut self, context: &mut Context<Position>, events: &[Event], tick: &mut Tick) {
        let round = &context.position.round;
        self.show.tick(round, events, context.end_age(), tick);
        for event in events {
            match event {
                Event::Struck(..) => show::tips::note_shot(round, &mut context.tips),
                Event::Ended(Outcome::Cleared) => tick.remember("table", context.profile.edit().win(round)),
                _ => {}
            }
        }
    }

    fn draw(&self, context: &Context<Position>, cache: &mut Cache, canvas: &mut Canvas) {
        let (Context { position, tips, .. }, Self { controls, show }) = (context, self);
        let (places, end_age) = (Places::new(&canvas.screen), context.end_age());
        let (round, settled) = (&position.round, &position.settled);
        let scene = Scene { round, settled, places, controls, show, tips, end_age };
        view::draw(scene, &view::Classic(scene), cache, canvas);
    }

    fn activity(&self, context: &Context<Position>) -> Activity {
        let result_delay = context.standing().is_over().then(|| self.show.result_delay());
        let round = &context.position.round;
        let awaits_player = round.ticks_left.is_none() && round.is_ready();
        Activity {
            awaits_player,
            awaits_first_move: !self.controls.has_begun,
            result_delay,
            ..Activity::default()
        }
    }

    fn ending(&self, context: &Context<Position>, lang: Lang) -> Ending {
        text::ending(&context.position, lang)
    }

    fn report(&self, context: &Context<Position>, screen: &Screen) -> impl Serialize {
        State::of(&context.position.round, &self.controls, screen)
    }

    fn bot(&self, context: &Context<Position>, bot: &mut Bot, hands: &mut Hands) {
        bot::play(&context.position.round, self.controls.spin, context.setup.seed, bot, hands);
    }
}
