//! Fuses: a run of generated racks on one clock, where every bomb counts the shots that it has left.
//!
//! It is played with the classic game's cue, so it has no controls of its own but the perks' cards.

pub mod bot;
mod info;
mod layout;
mod report;
pub mod rules;
mod show;
mod text;
mod view;

use isocade_engine::prelude::*;
use serde::{Deserialize, Serialize};

use self::bot::Bot;
use self::report::State;
use self::rules::{Event, Move, Position};
use self::show::Show;
use self::view::Cache;
use crate::controls::{Controls, Hand};
use crate::layout::Places;
use crate::view::Scene;

/// A press this soon after a perk is picked is the same press again, and takes no shot.
const SECOND_PRESS_TICKS: u32 = seconds(0.7);

/// The mode `fuses`.
#[derive(Clone, Serialize, Deserialize)]
pub struct Fuses {
    controls: Controls,
    show: Show,
}

/// The cue, freshly aimed at the rack in play.
fn take_up_cue(position: &Position) -> Controls {
    let mut controls = Controls::opening(&position.settled.round);
    controls.has_begun = position.rack.round.shots > 0;
    controls
}

impl Game for Fuses {
    const INFO: &'static GameInfo = &info::INFO;
    type Rules = Position;
    type Cache = Cache;
    type Bot = Bot;

    fn new(Context { setup, position, tips, .. }: &mut Context<Position>, _: Start<Self>) -> Self {
        crate::show::tips::catch_up(&position.rack.round, tips);
        Self { controls: take_up_cue(position), show: Show::new(&position.rack, setup.seed) }
    }

    fn layout(&self, Context { position, .. }: &Context<Position>, screen: &Screen, layout: &mut Layout) {
        let picked = (self.controls.hand == Hand::Picking).then_some(self.controls.spin);
        crate::layout::lay_out_cue(&position.rack.round, picked, screen, layout);
        layout::lay_out_offer(self.show.offer(position), screen, layout);
    }

    fn control(
        &mut self,
        Context { position, .. }: &mut Context<Position>,
        tick: &mut Tick,
        moves: &mut Moves<Move>,
    ) {
        if self.show.deal_age.0 >= SECOND_PRESS_TICKS {
            moves.extend(self.controls.read_cue(&position.rack.round, tick).map(Move::Shoot));
        }
        let picked = layout::PERK_IDS.iter().zip(position.offer()).find(|(id, _)| tick.activated(id));
        moves.extend(picked.map(|(_, &perk)| Move::Pick(perk)));
    }

    fn show(&mut self, context: &mut Context<Position>, events: &[Event], tick: &mut Tick) {
        if events.contains(&Event::Dealt) {
            self.controls = take_up_cue(&context.position);
        }
        self.show.tick(&context.position.rack, events, context.end_age(), tick);
        show::lesson::note(&context.position.rack, events, &mut context.tips);
    }

    fn draw(&self, context: &Context<Position>, cache: &mut Cache, canvas: &mut Canvas) {
        let (Context { position, tips, .. }, Self { controls, show }) = (context, self);
        let (round, settled) = (&position.rack.round, &position.settled.round);
        let (places, end_age) = (Places::new(&canvas.screen), context.end_age());
        let scene = Scene { round, settled, places, controls, show: &show.table, tips, end_age };
        view::draw(scene, position, show, cache, canvas);
    }

    fn draw_reminder(&self, context: &Context<Position>, canvas: &mut Canvas, area: Rect) {
        view::held::draw(canvas, area, &context.position.rack);
    }

    fn activity(&self, context: &Context<Position>) -> Activity {
        let (rack, is_over) = (&context.position.rack, context.standing().is_over());
        Activity {
            awaits_player: !is_over && !rack.is_clock_running() && !rack.round.is_moving(),
            awaits_first_move: !self.controls.has_begun,
            result_delay: is_over.then(|| self.show.table.result_delay()),
            ..Activity::default()
        }
    }

    fn ending(&self, context: &Context<Position>, lang: Lang) -> Ending {
        text::ending(&context.position, lang)
    }

    fn report(&self, context: &Context<Position>, screen: &Screen) -> impl Serialize {
        State::of(&context.position, &self.controls, screen)
    }

    fn bot(&self, Context { position, setup, .. }: &Context<Position>, bot: &mut Bot, hands: &mut Hands) {
        let is_offering = !self.show.offer(position).is_empty();
        bot::play(position, self.controls.spin, is_offering, setup.seed, bot, hands);
    }
}
