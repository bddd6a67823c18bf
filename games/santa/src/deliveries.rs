//! Deliveries: one night across three districts, with presents to drop and a stake to bank.

pub mod bot;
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

use self::bot::Bot;
use self::layout::Places;
use self::report::State;
use self::rules::{Event, Move, Outfit, Position};
use self::show::Show;
use self::view::{Cache, Scene};
use crate::controls::Controls;
use crate::show::{CUT_AGE, RESULT_AGE};

/// The game in its mode `deliveries`.
#[derive(Clone, Serialize, Deserialize)]
pub struct Deliveries {
    controls: Controls,
    show: Show,
    /// What he set out in. One that he earns on the way waits for the next night.
    outfit: Outfit,
}

impl Deliveries {
    fn result_age(&self) -> u32 {
        if self.controls.has_skipped { 0 } else { RESULT_AGE }
    }
}

impl Game for Deliveries {
    const INFO: &'static GameInfo = &info::INFO;
    type Rules = Position;
    type Cache = Cache;
    type Bot = Bot;

    fn new(Context { setup, position, profile, .. }: &mut Context<Position>, _: Start<Self>) -> Self {
        Self {
            controls: Controls::default(),
            show: Show::new(position, setup.seed),
            outfit: profile.outfit(&setup.options),
        }
    }

    fn layout(&self, context: &Context<Position>, screen: &Screen, layout: &mut Layout) {
        let places = Places::new(screen);
        (layout.lesson, layout.countdown) = (Some(places.run.lesson), places.run.countdown);
        if !context.position.is_over() {
            layout.add(Widget::world("drop", places.drop));
        }
    }

    fn control(&mut self, context: &mut Context<Position>, tick: &mut Tick, moves: &mut Moves<Move>) {
        if context.position.is_over() {
            self.controls.slide = None;
            // A press for the next present is still on its way, so none is heeded until the cut.
            if context.end_age() >= CUT_AGE {
                self.controls.skip(context.end_age(), self.show.run.is_in_the_street, tick);
            }
        } else {
            controls::play(&mut self.controls, &context.position, tick, moves);
        }
    }

    fn show(&mut self, context: &mut Context<Position>, events: &[Event], tick: &mut Tick) {
        let end_age = context.end_age();
        let Context { position, profile, tips, .. } = context;
        self.show.tick(position, events, end_age, tips, tick);
        for event in events {
            if let Event::Accomplished(mission) = *event
                && profile.edit().done.insert(mission)
            {
                let reward = Outfit::ALL.into_iter().find(|outfit| outfit.price() == profile.done.len());
                reward.into_iter().for_each(|outfit| self.show.earn(outfit, tick));
            }
        }
    }

    fn draw(&self, context: &Context<Position>, cache: &mut Cache, canvas: &mut Canvas) {
        let (Context { position, tips, .. }, Self { controls, show, outfit }) = (context, self);
        let (places, end_age) = (&Places::new(&canvas.screen), context.end_age());
        let run = crate::view::Scene {
            position: &position.run,
            ghost: context.ghost().map(|ghost| &ghost.run),
            places: &places.run,
            controls,
            show: &show.run,
            tips,
            end_age,
        };
        let has_result = position.is_over() && end_age >= self.result_age();
        view::draw(Scene { run, position, places, show, outfit: *outfit, has_result }, cache, canvas);
    }

    fn draw_reminder(&self, context: &Context<Position>, canvas: &mut Canvas, area: Rect) {
        view::gallery::draw(&context.profile, Some(&context.position), canvas, area);
    }

    fn activity(&self, _: &Context<Position>) -> Activity {
        Activity { result_delay: Some(self.result_age()), ..Activity::default() }
    }

    fn ending(&self, context: &Context<Position>, lang: Lang) -> Ending {
        text::ending(&context.position, &context.profile, self.show.earned, lang)
    }

    fn report(&self, context: &Context<Position>, screen: &Screen) -> impl Serialize {
        State::of(&context.position, self.outfit, screen)
    }

    fn bot(&self, context: &Context<Position>, bot: &mut Bot, hands: &mut Hands) {
        bot::play(&context.position, bot, hands);
    }
}
