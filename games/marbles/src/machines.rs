//! Machines: puzzles in which marbles set off one by one, and must reach the right cups in the right order.
//!
//! The grid, its editor and its drawing are the classic game's. This adds goals, stars, hints and a map.

mod controls;
mod info;
mod layout;
mod report;
pub mod rules;
mod show;
mod text;
mod view;

use std::mem::discriminant;

use isocade_engine::prelude::*;
use serde::{Deserialize, Serialize};

use self::controls::Controls;
use self::rules::Position;
use self::show::{RESULT_TICKS, Show};
use crate::bot::{self, Bot};
use crate::layout::Places;
use crate::rules::{Event, Move};

/// The edition.
#[derive(Clone, Serialize, Deserialize)]
pub struct Machines {
    controls: Controls,
    show: Show,
}

impl Game for Machines {
    const INFO: &'static GameInfo = &info::INFO;
    type Rules = Position;
    type Cache = view::Cache;
    type Bot = Bot;

    fn new(context: &mut Context<Position>, start: Start<Self>) -> Self {
        let Context { setup, position, tips, .. } = &*context;
        let previous = if let Start::Restart(game) = start { Some(&game.controls) } else { None };
        let mut controls = Controls::new(position, previous);
        // A newcomer has nothing to choose from, and starts on the first puzzle.
        if matches!(start, Start::New) && setup.options.number("stage") == 0 && position.stars.total() > 0 {
            controls.open_map();
        }
        Self { show: Show::new(setup.seed, position, tips, controls.has_map()), controls }
    }

    fn layout(&self, Context { position, .. }: &Context<Position>, screen: &Screen, layout: &mut Layout) {
        let (Self { controls, show }, is_running) = (self, position.grid.race.is_some());
        let (bench, hint) = (&controls.grid.bench, controls.hint(position));
        layout.about((is_running, bench.popup.as_ref().map(discriminant), bench.placed, controls.has_hint));
        // The lesson shares a strip with clues, tips and the legend of the keys or pad.
        let is_pointing = matches!(screen.device, Device::Touch | Device::Mouse);
        let is_free = !is_running && bench.popup.is_none() && show.grid.notice.value().is_none();
        layout.lesson = (is_pointing && is_free).then(|| Places::new(screen).field);
        if controls.has_map() {
            return layout::map(position, screen, layout);
        }
        if position.has_missed() {
            return layout.add(layout::mend_button(screen));
        }
        controls.grid.widgets(false).lay_out(&position.grid, screen, layout);
        if !is_running && controls.grid.has_view_buttons() {
            layout.add(layout::hint_button(screen).selected(hint.is_some()).focusable(bench.popup.is_some()));
        }
        if let Some(piece) = hint.filter(|_| !is_running && bench.popup.is_none()) {
            layout.add(layout::hinted(piece, &controls.grid.lens.camera_at(screen, 1.0)));
        }
    }

    fn control(&mut self, context: &mut Context<Position>, tick: &mut Tick, moves: &mut Moves<Move>) {
        let Self { controls, show } = self;
        let feedback = controls.read(context, tick, moves);
        show.grid.begin_tick(&context.position.grid, &controls.grid, feedback, moves.is_empty(), tick);
    }

    fn show(&mut self, context: &mut Context<Position>, events: &[Event], tick: &mut Tick) {
        let Self { controls, show } = self;
        let mishap = show.grid.spectacle.mishap_on(context.position.grid.track());
        controls.follow(context, events, mishap.map(|mishap| mishap.place), tick);
        let focus = show.answer(context, events, &controls.grid, tick);
        controls.grid.glide(&context.position.grid, focus, tick);
    }

    fn draw(&self, context: &Context<Position>, cache: &mut Self::Cache, canvas: &mut Canvas) {
        let (position, Self { controls, show }) = (&*context.position, self);
        let grid = crate::view::Scene {
            position: &position.grid,
            places: &Places::new(&canvas.screen),
            camera: &controls.grid.lens.camera_at(&canvas.screen, canvas.fraction),
            controls: &controls.grid,
            show: &show.grid,
            end_age: context.end_age(),
            hint: controls.hint(position),
        };
        view::draw(view::Scene { grid, position, controls, show }, cache, canvas);
    }

    fn activity(&self, context: &Context<Position>) -> Activity {
        let is_over = context.end_age() >= RESULT_TICKS;
        let is_at_rest =
            (context.position.grid.race.is_none() || is_over) && self.controls.grid.lens.is_still();
        Activity {
            is_still: is_at_rest && self.show.grid.is_still(),
            awaits_player: is_at_rest,
            // A miss gets no result screen, which would hide the machine that is to be mended.
            result_delay: (!context.position.has_missed()).then_some(RESULT_TICKS),
            ..Activity::default()
        }
    }

    fn ending(&self, context: &Context<Position>, lang: Lang) -> Ending {
        text::ending(&context.position, lang)
    }

    fn report(&self, context: &Context<Position>, _: &Screen) -> impl Serialize {
        report::State::of(&context.position, &self.controls)
    }

    fn bot(&self, context: &Context<Position>, bot: &mut Bot, hands: &mut Hands) {
        bot::play(context.setup.seed, &context.position.grid, &self.controls.grid, bot, hands);
    }
}
