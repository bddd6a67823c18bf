//! Sands of Arrakis: interactive fiction, and unofficial fan fiction, in the world of Dune.

#[doc(hidden)]
pub mod bot;
mod controls;
mod info;
#[doc(hidden)]
pub mod layout;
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
use layout::Places;
use report::State;
use rules::{Event, Move, Position};
use show::Show;
use view::{Cache, Scene};

/// The game.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct SandsOfArrakis {
    controls: Controls,
    show: Show,
}

impl Game for SandsOfArrakis {
    const INFO: &'static GameInfo = &info::INFO;
    const TERMINAL: Option<OpenTerminal<Position>> = Some(terminal::open);
    type Rules = Position;
    type Cache = Cache;
    type Bot = ();

    fn new(context: &mut Context<Position>, _: Start<Self>) -> Self {
        // A choice in the terminal leads here, and not to `show`.
        note(context);
        let mut game = Self::default();
        game.controls.begin_scene(&context.position, &context.profile);
        game
    }

    fn layout(
        &self,
        Context { position, profile, .. }: &Context<Position>,
        screen: &Screen,
        layout: &mut Layout,
    ) {
        let places = Places::new(screen, position, self.controls.sheet);
        // Whoever has made a choice knows how, and its outcome needs the room.
        layout.lesson = position.trail.is_empty().then(|| places.lesson());
        if self.controls.is_skipping() {
            layout::widgets::lay_out_skipping(&places, screen, layout);
        } else if !self.controls.is_finished {
            layout::widgets::lay_out(position, profile, &places, screen, layout);
        }
    }

    fn control(&mut self, context: &mut Context<Position>, tick: &mut Tick, moves: &mut Moves<Move>) {
        self.show.tick(&self.controls);
        self.controls.read(context, self.show.progress(), tick, moves);
    }

    fn show(&mut self, context: &mut Context<Position>, events: &[Event], tick: &mut Tick) {
        if events.iter().any(|event| matches!(event, Event::Chose | Event::Replayed)) {
            note(context);
            self.controls.begin_scene(&context.position, &context.profile);
            self.show.begin_scene(&context.position, tick);
        } else if events.iter().any(|event| matches!(event, Event::UsedAbility)) {
            self.show.begin_aid(&context.position, tick);
        }
        self.show.accompany(&context.position, tick);
    }

    fn draw(&self, context: &Context<Position>, cache: &mut Cache, canvas: &mut Canvas) {
        let (Context { position, profile, .. }, Self { controls, show }) = (context, self);
        let places = &Places::new(&canvas.screen, position, controls.sheet);
        view::draw(Scene { position, profile, places, controls, show }, cache, canvas);
    }

    fn activity(&self, _: &Context<Position>) -> Activity {
        Activity {
            awaits_player: !self.controls.is_skipping(),
            result_delay: self.controls.is_finished.then_some(0),
            ..Activity::default()
        }
    }

    fn ending(&self, context: &Context<Position>, lang: Lang) -> Ending {
        text::ending(&context.position, &context.profile, lang)
    }

    fn report(&self, context: &Context<Position>, _: &Screen) -> impl Serialize {
        State::of(&context.position, self.controls.sheet)
    }

    fn bot(&self, context: &Context<Position>, (): &mut (), hands: &mut Hands) {
        bot::play(&context.position, hands);
    }
}

/// Brings the profile up to date. It is stored only if it has learned something.
fn note(Context { position, profile, .. }: &mut Context<Position>) {
    let mut noted = profile.clone();
    noted.note(position);
    if noted != **profile {
        *profile.edit() = noted;
    }
}
