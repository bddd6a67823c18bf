//! Marble Race Creator: build a marble run in a desert sandbox, then race on it.

mod bot;
mod controls;
#[doc(hidden)]
pub mod grand_prix;
mod info;
mod layout;
#[doc(hidden)]
pub mod machines;
mod report;
#[doc(hidden)]
pub mod rules;
mod show;
#[doc(hidden)]
pub mod text;
mod view;

use std::mem::discriminant;

use isocade_engine::prelude::*;
use serde::{Deserialize, Serialize};

pub use grand_prix::GrandPrix;
pub use machines::Machines;
#[doc(hidden)]
pub use view::marks;

use bot::Bot;
use controls::Controls;
use layout::widgets::Popup;
use layout::{Places, library};
use report::State;
use rules::{Event, Move, Position};
use show::Show;
use text::Notice;
use view::{Cache, Scene};

/// The game.
#[derive(Clone, Serialize, Deserialize)]
pub struct Marbles {
    controls: Controls,
    show: Show,
}

impl Game for Marbles {
    const INFO: &'static GameInfo = &info::INFO;
    type Rules = Position;
    type Cache = Cache;
    type Bot = Bot;

    fn new(context: &mut Context<Position>, start: Start<Self>) -> Self {
        let has_replaced = controls::keep_opening_tracks(&mut context.profile, &context.position);
        let news = match start {
            Start::Import => Some(Notice::Imported(has_replaced)),
            _ => has_replaced.then_some(Notice::Replaced),
        };
        let previous = if let Start::Restart(game) = start { Some(&game.controls) } else { None };
        let show = Show::new(context.setup.seed, &context.position, &context.tips, news);
        Self { controls: Controls::new(&context.position, previous), show }
    }

    fn layout(&self, context: &Context<Position>, screen: &Screen, layout: &mut Layout) {
        let (position, Self { controls, show }) = (&context.position, self);
        let (is_racing, bench) = (position.race.is_some(), &controls.bench);
        // The bare scene has no widget for the double-tap guard to compare. Undoing and raising stay quick.
        layout.about((is_racing, bench.popup.as_ref().map(discriminant), bench.placed));
        let has_board = show.spectacle.board_age(context.end_age()).is_some();
        controls.widgets(has_board).lay_out(position, screen, layout);
        match bench.popup.filter(|_| !is_racing) {
            Some(Popup::Library(tab)) => {
                library::lay_out(&position.workshop, &context.profile, tab, screen, layout)
            }
            Some(Popup::Naming(..)) => library::keyboard(screen, layout),
            _ => {}
        }
        // Keys and pads have a legend that stays, in the same strip.
        let is_pointing = matches!(screen.device, Device::Touch | Device::Mouse);
        let is_free = || bench.popup.is_none() && !show.is_strip_taken(show.tip(position, controls));
        layout.lesson = (is_pointing && !is_racing && is_free()).then(|| Places::new(screen).field);
    }

    fn control(&mut self, context: &mut Context<Position>, tick: &mut Tick, moves: &mut Moves<Move>) {
        let Self { controls, show } = self;
        let feedback = controls.read(context, tick, moves);
        show.begin_tick(&context.position, controls, feedback, moves.is_empty(), tick);
    }

    fn show(&mut self, context: &mut Context<Position>, events: &[Event], tick: &mut Tick) {
        let Self { controls, show } = self;
        let mishap = show.spectacle.mishap_on(context.position.track());
        let news = controls.follow(context, events, mishap.map(|mishap| mishap.place), tick);
        for event in events {
            show.answer(event, &context.position, &controls.lens, tick);
            show::tips::mark_followed(event, &context.position, &mut context.tips);
        }
        show.say(news);
        let (status, end_age) = (context.standing().status, context.end_age());
        let focus = show.spectacle.end_tick(&context.position, status, end_age, controls, tick);
        controls.glide(&context.position, focus, tick);
    }

    fn draw(&self, context: &Context<Position>, cache: &mut Cache, canvas: &mut Canvas) {
        let (position, profile, Self { controls, show }) = (&*context.position, &*context.profile, self);
        let (places, end_age) = (&Places::new(&canvas.screen), context.end_age());
        let camera = &controls.lens.camera_at(&canvas.screen, canvas.fraction);
        view::draw(
            Scene { position, places, camera, controls, show, end_age, hint: None },
            profile,
            cache,
            canvas,
        );
    }

    fn activity(&self, context: &Context<Position>) -> Activity {
        let delay = self.show.spectacle.result_delay();
        let is_at_rest = context.position.race.is_none() || context.end_age() >= delay;
        Activity {
            is_still: is_at_rest && self.show.is_still() && self.controls.lens.is_still(),
            awaits_player: is_at_rest && self.controls.lens.is_still(),
            result_delay: Some(delay),
            ..Activity::default()
        }
    }

    fn ending(&self, context: &Context<Position>, lang: Lang) -> Ending {
        context.position.outcome().map(|outcome| text::ending(outcome, lang)).unwrap_or_default()
    }

    fn report(&self, context: &Context<Position>, _: &Screen) -> impl Serialize {
        State::of(&context.position, &self.controls)
    }

    fn bot(&self, context: &Context<Position>, bot: &mut Bot, hands: &mut Hands) {
        bot::play(context.setup.seed, &context.position, &self.controls, bot, hands);
    }
}
