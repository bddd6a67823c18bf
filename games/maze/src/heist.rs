//! Heist: four thieves step on one beat, and race for gold past the monsters.

mod bot;
mod controls;
mod info;
mod layout;
mod report;
pub mod rules;
mod show;
mod view;

use isocade_engine::prelude::*;
use serde::{Deserialize, Serialize};

use self::controls::Controls;
use self::layout::Places;
use self::report::State;
use self::rules::{Event, Move, Position};
use self::show::Show;
use self::view::{Cache, Scene};
use crate::text::heist as text;

/// The mode.
#[derive(Clone, Serialize, Deserialize)]
pub struct Heist {
    controls: Controls,
    show: Show,
}

impl Game for Heist {
    const INFO: &'static GameInfo = &info::INFO;

    type Rules = Position;
    type Cache = Cache;
    type Bot = ();

    fn new(context: &mut Context<Position>, _: Start<Self>) -> Self {
        Self { controls: Controls::new(&context.position), show: Show::new(&context.position) }
    }

    fn layout(&self, context: &Context<Position>, screen: &Screen, layout: &mut Layout) {
        layout::lay_out(&context.position, &context.roster, &Places::new(screen), layout);
    }

    fn control(&mut self, context: &mut Context<Position>, tick: &mut Tick, moves: &mut Moves<Move>) {
        self.controls.read(&context.position, &Places::new(tick.screen), tick, moves);
    }

    fn show(&mut self, context: &mut Context<Position>, events: &[Event], tick: &mut Tick) {
        self.show.tick(&context.position, events, &Places::new(tick.screen), tick);
    }

    fn draw(&self, context: &Context<Position>, cache: &mut Cache, canvas: &mut Canvas) {
        let (position, roster, show) = (&*context.position, &context.roster, &self.show);
        let (places, time) = (&Places::new(&canvas.screen), canvas.time(show.clock));
        view::draw(Scene { position, roster, show, places, time }, cache, canvas);
    }

    fn activity(&self, _: &Context<Position>) -> Activity {
        Activity { result_delay: Some(crate::show::VERDICT_TICKS), ..Activity::default() }
    }

    fn ending(&self, context: &Context<Position>, lang: Lang) -> Ending {
        let ending = self.show.scoreboard.ending(&context.roster, lang);
        match context.position.wearer() {
            Some(seat) => {
                ending.detail(fill!(text::CROWNED, lang, name = context.roster.players[seat].name()))
            }
            None => ending,
        }
    }

    fn report(&self, context: &Context<Position>, _: &Screen) -> impl Serialize {
        State::of(&context.position)
    }

    fn bot(&self, context: &Context<Position>, (): &mut (), hands: &mut Hands) {
        bot::play(&context.position, hands);
    }
}
