//! A counter that can be played in text, and that panics when told to.

use isocade_engine::OpenTerminal;
use isocade_engine::prelude::*;
use isocade_engine::terminal::{Ink, Page, Terminal};
use serde::{Deserialize, Serialize};

use crate::Ripe;

/// The count at which it writes a save that it cannot read back, as a game with a bug might.
pub const UNLUCKY: u32 = 13;

const MODES: &[Mode] =
    &[Mode::new("classic", Text::same("Classic")), Mode::new("other", Text::same("Other"))];

#[derive(Clone, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Count {
    count: u32,
}

impl Rules for Count {
    /// The new count.
    type Move = u32;
    type Event = ();
    type Profile = ();

    fn new(_: &Setup, (): &()) -> Self {
        Self { count: 0 }
    }

    fn validated(self, _: &Setup, (): &()) -> Result<Self, Invalid> {
        Invalid::unless(self.count != UNLUCKY, "it cannot be restored").map(|()| self)
    }

    fn play(&mut self, _: Seat, count: u32, _: &mut Vec<()>) {
        self.count = count;
    }

    fn standing(&self) -> Standing {
        let status = if (3..UNLUCKY).contains(&self.count) { Status::Won } else { Status::Playing };
        Standing { can_carry_on: self.count == 3, ..Standing::new(status, self.count, [false; 3]) }
    }
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Brittle {
    #[serde(skip)]
    fails_to_draw: bool,
}

impl Game for Brittle {
    const INFO: &'static GameInfo = &GameInfo {
        id: "brittle",
        real_time: false,
        minutes: 1,
        options: &[GameOption::modes(MODES)],
        extras: Extras { star: Some(Text::same("With help")), ..Extras::NONE },
        ..*Ripe::INFO
    };
    const TERMINAL: Option<OpenTerminal<Count>> = Some(|| Box::new(Self::default()));
    type Rules = Count;
    type Cache = ();
    type Bot = ();

    fn new(_: &mut Context<Count>, _: Start<Self>) -> Self {
        Self::default()
    }

    fn layout(&self, _: &Context<Count>, _: &Screen, _: &mut Layout) {}

    fn control(&mut self, context: &mut Context<Count>, tick: &mut Tick, moves: &mut Moves<u32>) {
        assert!(!tick.input.shortcut('t'), "told to fail in a tick");
        self.fails_to_draw = tick.input.held(Key::D);
        moves.extend(tick.input.shortcut('u').then_some(UNLUCKY));
        moves.extend(tick.input.pressed(Action::Confirm).then_some(context.position.count + 1));
    }

    fn show(&mut self, context: &mut Context<Count>, _: &[()], tick: &mut Tick) {
        if tick.input.shortcut('l') {
            context.tips.mark("learnt");
        }
    }

    fn draw(&self, _: &Context<Count>, (): &mut (), canvas: &mut Canvas) {
        canvas.clipped(Rect::new(0, 0, 1, 1), |_| assert!(!self.fails_to_draw, "told to fail in drawing"));
        canvas.clear(Color::BLACK);
    }

    fn activity(&self, _: &Context<Count>) -> Activity {
        Activity { result_delay: Some(0), ..Activity::default() }
    }

    fn ending(&self, _: &Context<Count>, _: Lang) -> Ending {
        Ending::default()
    }

    fn report(&self, context: &Context<Count>, _: &Screen) -> impl Serialize {
        serde_json::json!({"has_learnt": context.tips.has_seen("learnt")})
    }

    fn bot(&self, _: &Context<Count>, (): &mut (), _: &mut Hands) {}
}

impl Terminal<Count> for Brittle {
    fn open(&mut self, context: &Context<Count>, page: &mut Page) {
        page.span(Ink::Plain, context.position.count);
    }

    fn control(&mut self, context: &Context<Count>, command: &str, page: &mut Page, moves: &mut Moves<u32>) {
        match command {
            "save" => page.save_and_quit(),
            _ => moves.push(context.position.count + 1),
        }
    }

    fn show(&mut self, context: &Context<Count>, _: &[()], page: &mut Page) {
        self.open(context, page);
    }
}
