//! Buzzer: four pupils race to pick the word that fits, and pelt whoever is ahead.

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

use layout::Places;
use report::State;
use rules::{Event, Move, Position};
use show::Show;
use view::{Cache, Scene};

/// Long enough to read the last question's marks.
const RESULT_DELAY_TICKS: u32 = seconds(2.2);

/// The mode `buzzer`.
#[derive(Clone, Serialize, Deserialize)]
pub struct Buzzer {
    show: Show,
}

impl Game for Buzzer {
    const INFO: &'static GameInfo = &info::INFO;
    type Rules = Position;
    type Cache = Cache;
    type Bot = ();

    fn new(context: &mut Context<Position>, _: Start<Self>) -> Self {
        Self { show: Show::new(&context.position, context.setup.seed) }
    }

    fn layout(&self, context: &Context<Position>, screen: &Screen, layout: &mut Layout) {
        layout::lay_out(&context.position, screen, layout);
    }

    fn control(&mut self, context: &mut Context<Position>, tick: &mut Tick, moves: &mut Moves<Move>) {
        controls::read(&context.position, tick, moves);
    }

    fn show(&mut self, context: &mut Context<Position>, events: &[Event], tick: &mut Tick) {
        self.show.tick(&context.position, tick);
        events.iter().for_each(|&event| self.show.answer(&context.position, &context.roster, event, tick));
    }

    fn draw(&self, context: &Context<Position>, cache: &mut Cache, canvas: &mut Canvas) {
        let (position, places) = (&*context.position, &Places::new(&canvas.screen));
        view::draw(Scene { position, places, roster: &context.roster, show: &self.show }, cache, canvas);
    }

    fn activity(&self, context: &Context<Position>) -> Activity {
        let awaits_player = context.standing().is_over();
        Activity { awaits_player, result_delay: Some(RESULT_DELAY_TICKS), ..Activity::default() }
    }

    fn ending(&self, context: &Context<Position>, lang: Lang) -> Ending {
        self.show.scoreboard.ending(&context.roster, lang)
    }

    fn report(&self, context: &Context<Position>, screen: &Screen) -> impl Serialize {
        State::of(&context.position, screen.lang)
    }

    fn bot(&self, context: &Context<Position>, (): &mut (), hands: &mut Hands) {
        bot::play(&context.position, hands);
    }
}
