//! Proprietor: a season with a coffee cart. It has the classic game's people and weather, and rules of its own.

pub mod bot;
mod controls;
mod info;
mod layout;
mod report;
pub mod rules;
mod show;
mod terminal;
mod text;
mod view;

use isocade_engine::OpenTerminal;
use isocade_engine::prelude::*;
use serde::{Deserialize, Serialize};

use self::controls::Controls;
use self::layout::{Page, Places};
use self::report::State;
use self::rules::{Event, Move, Position};
use self::show::Show;
use self::show::tips::Tip;
use self::view::{Cache, Scene};

/// The mode.
#[derive(Clone, Serialize, Deserialize)]
pub struct Proprietor {
    controls: Controls,
    show: Show,
}

impl Proprietor {
    fn tip(&self, Context { position, tips, .. }: &Context<Position>) -> Option<Tip> {
        (self.controls.page == Page::Shop).then(|| Tip::now(position, tips))?
    }
}

impl Game for Proprietor {
    const INFO: &'static GameInfo = &info::INFO;
    const TERMINAL: Option<OpenTerminal<Position>> = Some(terminal::open);

    type Rules = Position;
    type Cache = Cache;
    type Bot = ();

    fn new(context: &mut Context<Position>, _: Start<Self>) -> Self {
        let controls = Controls::new(&context.position);
        Self { show: Show::new(&context.position, controls.page), controls }
    }

    fn layout(&self, context: &Context<Position>, screen: &Screen, layout: &mut Layout) {
        let (places, page) = (Places::new(screen), self.controls.page);
        layout::lay_out(&context.position, page, &places, screen.lang, layout);
        // A medal is announced there too. None comes before the third day, by when the lesson is over.
        let may_have_medal = context.position.books.day > 2;
        layout.lesson = match page {
            Page::Shop if may_have_medal || self.tip(context).is_none() => Some(places.street),
            Page::Evening if may_have_medal => Some(places.medal()),
            _ => None,
        };
    }

    fn control(&mut self, context: &mut Context<Position>, tick: &mut Tick, moves: &mut Moves<Move>) {
        self.controls.read(&context.position, self.show.is_day_over(), tick, moves);
    }

    fn show(&mut self, context: &mut Context<Position>, events: &[Event], tick: &mut Tick) {
        for event in events {
            self.controls.answer(event, &context.position, tick);
            self.show.answer(event, &mut context.tips, tick);
        }
        self.show.tick(&context.position, self.controls.page, self.tip(context), tick);
    }

    fn draw(&self, context: &Context<Position>, cache: &mut Cache, canvas: &mut Canvas) {
        let (position, places) = (&*context.position, &Places::new(&canvas.screen));
        view::draw(Scene { position, places, page: self.controls.page, show: &self.show }, cache, canvas);
    }

    fn activity(&self, _: &Context<Position>) -> Activity {
        let page = self.controls.page;
        Activity {
            is_in_suspense: page == Page::Day,
            awaits_player: !matches!(page, Page::Day | Page::End),
            result_delay: (page == Page::End && self.show.page_age.0 >= show::ENDING_TICKS).then_some(0),
            ..Activity::default()
        }
    }

    fn ending(&self, context: &Context<Position>, lang: Lang) -> Ending {
        text::ending(&context.position.books, lang)
    }

    fn report(&self, context: &Context<Position>, _: &Screen) -> impl Serialize {
        State::of(&context.position, self.controls.page)
    }

    fn bot(&self, context: &Context<Position>, (): &mut (), hands: &mut Hands) {
        bot::play(&context.position, self.controls.page, hands);
    }
}
