//! A counter that can be played in text, and that panics when told to.

use isocade_engine::prelude::*;
use isocade_engine::terminal::{Ink, Page, Terminal};
use serde::Serialize;

use crate::ripe::Ripe;

/// The count at which it writes a save that it cannot read back, as a game with a bug might.
pub const UNLUCKY: u32 = 13;

const MODES: &[Choice] =
    &[Choice::new("classic", "Classic", "Classique"), Choice::new("other", "Other", "Autre")];
const MODE: GameOption = GameOption::choice("mode", Text::same("Mode"), MODES, "classic");

pub struct Brittle {
    count: u32,
    fails_to_draw: bool,
}

impl Game for Brittle {
    const INFO: &'static GameInfo = &GameInfo {
        id: "brittle",
        real_time: false,
        options: &[MODE],
        star: Some(Text::same("With help")),
        ..*Ripe::INFO
    };
    type Rules = u32;
    type Transient = ();
    type Profile = ();
    type Cache = ();
    type Bot = ();

    fn new(_: &Setup, (): ()) -> Self {
        Self { count: 0, fails_to_draw: false }
    }

    fn rules(&self) -> impl Serialize {
        self.count
    }

    fn transient(&self) -> impl Serialize {}

    fn restore(_: &Setup, (): (), count: u32, _: Option<()>) -> Result<Self, Invalid> {
        Invalid::unless(count != UNLUCKY, "it cannot be restored")?;
        Ok(Self { count, fails_to_draw: false })
    }

    fn layout(&self, _: &Screen, _: &mut Layout) {}

    fn tick(&mut self, tick: &mut Tick) {
        assert!(!tick.input.shortcut('t'), "told to fail in a tick");
        self.fails_to_draw = tick.input.held(Key::D);
        self.count = if tick.input.shortcut('u') { UNLUCKY } else { self.count };
        self.count += u32::from(tick.input.pressed(Action::Confirm));
    }

    fn draw(&self, (): &mut (), canvas: &mut Canvas) {
        canvas.clipped(Rect::new(0, 0, 1, 1), |_| assert!(!self.fails_to_draw, "told to fail in drawing"));
        canvas.clear(Color::BLACK);
    }

    fn status(&self) -> Status {
        if (3..UNLUCKY).contains(&self.count) { Status::Won } else { Status::Playing }
    }

    fn can_carry_on(&self) -> bool {
        self.count == 3
    }

    fn score(&self) -> u32 {
        self.count
    }

    fn medals(&self) -> [bool; 3] {
        [false; 3]
    }

    fn ending(&self, _: Lang) -> Option<Ending> {
        Some(Ending::default())
    }

    fn report(&self, _: &Screen) -> impl Serialize {}

    fn bot(&self, (): &mut (), _: &mut Hands) {}

    fn terminal(&mut self) -> Option<&mut dyn Terminal> {
        Some(self)
    }
}

impl Terminal for Brittle {
    fn open(&mut self, page: &mut Page) {
        page.span(Ink::Plain, self.count);
    }

    fn answer(&mut self, command: &str, page: &mut Page) {
        match command {
            "save" => page.save_and_quit(),
            _ => self.count += 1,
        }
        self.open(page);
    }
}
