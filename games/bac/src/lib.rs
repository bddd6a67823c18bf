//! Petit Bac: six words that start with one letter, against the clock.
//!
//! [`lexicon`] holds the words, and also serves `isocade words`.

mod bot;
#[doc(hidden)]
pub mod buzzer;
mod controls;
#[doc(hidden)]
pub mod deck;
mod info;
mod layout;
mod report;
mod rules;
mod show;
mod text;
mod view;

use isocade_engine::prelude::*;
use serde::{Deserialize, Serialize};

pub use buzzer::Buzzer;
use controls::Controls;
pub use deck::Deck;
use layout::widgets::{self, Conditions};
use report::State;
pub use rules::lexicon;
use rules::{Event, Move, Phase, Position};
use show::{News, Show};
use view::{Cache, Scene};

/// The game.
#[derive(Clone, Serialize, Deserialize)]
pub struct PetitBac {
    controls: Controls,
    show: Show,
}

impl Game for PetitBac {
    const INFO: &'static GameInfo = &info::INFO;
    type Rules = Position;
    type Cache = Cache;
    type Bot = ();

    fn new(context: &mut Context<Position>, start: Start<Self>) -> Self {
        let before = if let Start::Restart(game) = start { Some(&game.controls) } else { None };
        Self { controls: Controls::new(before), show: Show::new(context.setup.seed) }
    }

    fn layout(&self, Context { position, .. }: &Context<Position>, screen: &Screen, layout: &mut Layout) {
        let (controls, is_busy) = (&self.controls, self.show.is_busy(position));
        let (places, has_keys) = (controls.places(position, screen), controls.shows_keys(position, screen));
        layout.lesson = places.lesson(screen, has_keys).filter(|_| position.is_writing());
        // On the last field, the keyboard's Next hands in the sheet.
        layout.about((position.phase, position.round_number(), controls.pen.field.next().is_none()));
        if let Some(page) = controls.my_words(screen) {
            let rows = page.rows().map(|(row, word)| (row, position.words.words().contains(word)));
            widgets::lay_out_my_words(rows, page.page_count(), &places, screen.lang, layout);
        } else {
            let now = Conditions { has_keys, is_typing: controls.is_typing(position, is_busy), is_busy };
            widgets::lay_out(position, &places, now, screen, layout);
        }
    }

    fn control(&mut self, context: &mut Context<Position>, tick: &mut Tick, moves: &mut Moves<Move>) {
        let (position, Self { controls, show }) = (&*context.position, self);
        controls.tick(position, show.is_busy(position), tick.input);
        // Before the moves, so that a stamp lands on the sheet that was on screen.
        show.tick(position, controls, tick);
        for feedback in controls.read(position, show.can_hurry(position), tick, moves) {
            show.acknowledge(position, feedback, tick);
        }
    }

    fn show(&mut self, context: &mut Context<Position>, events: &[Event], tick: &mut Tick) {
        let Context { position, profile, .. } = context;
        for event in events {
            self.controls.follow(position, event, tick);
            self.show.answer(position, event, tick);
            match event {
                Event::HandedIn { .. } => {
                    let mut alphabet = profile.alphabet.clone();
                    self.show.news = alphabet.record(position).map(|feat| News {
                        feat,
                        before: std::mem::replace(&mut profile.edit().alphabet, alphabet),
                    });
                }
                Event::Vouched { .. } | Event::WordToggled => profile.edit().words = position.words.clone(),
                _ => {}
            }
        }
        if position.is_writing() {
            show::sound_clock(position.ticks_left(), tick);
        }
    }

    fn draw(&self, context: &Context<Position>, cache: &mut Cache, canvas: &mut Canvas) {
        let (position, Self { controls, show }) = (&*context.position, self);
        let places = &controls.places(position, &canvas.screen);
        let alphabet = show.shown_alphabet(position, &context.profile.alphabet);
        view::draw(Scene { position, places, controls, show, alphabet }, cache, canvas);
    }

    fn activity(&self, context: &Context<Position>) -> Activity {
        let (position, [.., has_beaten_rival]) = (&context.position, context.standing().medals);
        let is_rival_unread = has_beaten_rival && position.phase == Phase::Marked(0);
        Activity {
            is_still: !position.is_writing() && self.show.is_still() && self.controls.is_still(),
            awaits_player: !position.is_writing() && !self.show.is_busy(position),
            is_in_suspense: position.is_marked() && (is_rival_unread || !self.show.is_stamped(position)),
            result_delay: (position.phase == Phase::Closed).then_some(0),
            ..Activity::default()
        }
    }

    fn ending(&self, context: &Context<Position>, lang: Lang) -> Ending {
        text::ending(&context.position, &context.profile.alphabet, self.show.feat(), lang)
    }

    fn report(&self, context: &Context<Position>, screen: &Screen) -> impl Serialize {
        State::of(&context.position, &context.profile, &self.controls, screen)
    }

    fn bot(&self, context: &Context<Position>, (): &mut (), hands: &mut Hands) {
        bot::play(&context.position, &self.controls, &self.show, hands);
    }
}
