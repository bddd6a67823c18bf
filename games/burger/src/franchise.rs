//! Franchise: twelve sites, each a six-minute day with a contract, scarce land and a twist.

#[doc(hidden)]
pub mod bot;
mod controls;
mod info;
mod layout;
mod report;
#[doc(hidden)]
pub mod rules;
mod show;
mod text;
mod view;

use isocade_engine::prelude::*;
use serde::{Deserialize, Serialize};

use bot::Bot;
use controls::Controls;
use layout::{Page, Places};
use report::State;
use rules::{Event, Move, Position};
use show::Show;
use view::{Cache, Scene};

/// The mode `franchise`.
#[derive(Clone, Serialize, Deserialize)]
pub struct Franchise {
    controls: Controls,
    show: Show,
}

impl Game for Franchise {
    const INFO: &'static GameInfo = &info::INFO;
    type Rules = Position;
    type Cache = Cache;
    type Bot = Bot;

    fn new(_: &mut Context<Position>, _: Start<Self>) -> Self {
        Self { controls: Controls::default(), show: Show::default() }
    }

    fn layout(&self, Context { position, .. }: &Context<Position>, screen: &Screen, layout: &mut Layout) {
        let Controls { cursor, is_fast, .. } = self.controls;
        layout::lay_out(
            position,
            self.controls.page(position),
            cursor,
            is_fast,
            &Places::new(screen),
            layout,
        );
    }

    fn control(&mut self, context: &mut Context<Position>, tick: &mut Tick, moves: &mut Moves<Move>) {
        self.controls.read(&context.position, tick, moves);
    }

    fn show(&mut self, context: &mut Context<Position>, events: &[Event], tick: &mut Tick) {
        let end_age = context.end_age();
        let Context { position, profile, tips, .. } = context;
        self.show.tick(position, &self.controls, events, tips, tick);
        show::ring_stars(&position.outlet, end_age, tick);
        if events.contains(&Event::Closed) && position.outlet.stars() > 0 {
            profile.edit().absorb(&position.records);
        }
    }

    fn draw(&self, context: &Context<Position>, cache: &mut Cache, canvas: &mut Canvas) {
        let (position, Self { controls, show }) = (&*context.position, self);
        let (page, places) = (controls.page(position), &Places::new(&canvas.screen));
        let scene = Scene {
            position,
            outlet: &position.outlet,
            page,
            places,
            show,
            camera: &places.camera_over(&position.outlet, page, canvas.time(controls.sheet_age.0 + 1)),
            time: canvas.time(show.clock + 1),
            end_age: context.end_age().min(Age::OLD.0),
            lag: if page == Page::Yard { (1.0 - canvas.fraction) * controls.pace() as f32 } else { 0.0 },
        };
        view::draw(scene, cache, canvas);
    }

    fn activity(&self, Context { position, .. }: &Context<Position>) -> Activity {
        Activity {
            awaits_first_move: matches!(self.controls.page(position), Page::Map | Page::Contract),
            awaits_player: !matches!(self.controls.page(position), Page::Yard | Page::Closing),
            result_delay: Some(show::CLOSING_TICKS),
            ..Activity::default()
        }
    }

    fn ending(&self, context: &Context<Position>, lang: Lang) -> Ending {
        text::ending(&context.position.outlet, layout::MAP, lang)
    }

    fn report(&self, context: &Context<Position>, _: &Screen) -> impl Serialize {
        State::of(&context.position, &self.controls, &self.show)
    }

    fn bot(&self, context: &Context<Position>, bot: &mut Bot, hands: &mut Hands) {
        bot::play(&context.position, self.controls.page(&context.position), bot, hands);
    }
}
