//! Ripe: pick the fruit before it falls. A whole game in one file, and the place to start a new one from.

use isocade_engine::palette::{GREEN, RED, TEAL};
use isocade_engine::prelude::*;
use serde::{Deserialize, Serialize};

mod text {
    isocade_engine::text_tables!();
}

const HANG_TICKS: u32 = seconds(2.0);

/// All that decides a play, and all that a save must keep.
#[derive(Clone, Serialize, Deserialize)]
pub struct Position {
    picked: u32,
    ticks_left: u32,
    #[serde(skip)]
    goal: u32,
}

impl Rules for Position {
    /// There is one move, to pick, and one event, that a fruit was picked.
    type Move = ();
    type Event = ();
    type Profile = ();

    fn new(setup: &Setup, (): &()) -> Self {
        Self { picked: 0, ticks_left: HANG_TICKS, goal: setup.options.number("goal") }
    }

    fn validated(self, setup: &Setup, (): &()) -> Result<Self, Invalid> {
        let goal = setup.options.number("goal");
        Invalid::range("picked", self.picked, 0, goal)?;
        Invalid::range("ticks_left", self.ticks_left, 0, HANG_TICKS)?;
        Ok(Self { goal, ..self })
    }

    fn play(&mut self, _: Seat, (): (), events: &mut Vec<()>) {
        if !self.standing().is_over() {
            (self.picked, self.ticks_left) = (self.picked + 1, HANG_TICKS + 1);
            events.push(());
        }
    }

    fn tick(&mut self, _: &mut Vec<()>) {
        self.ticks_left =
            if self.picked == self.goal { HANG_TICKS } else { self.ticks_left.saturating_sub(1) };
    }

    fn standing(&self) -> Standing {
        let status = match self.ticks_left {
            _ if self.picked == self.goal => Status::Won,
            0 => Status::Lost,
            _ => Status::Playing,
        };
        let standing = Standing::new(status, 10 * self.picked, [3, 20, 50].map(|it| self.picked >= it));
        Standing { stake: if standing.is_over() { Stake::Nothing } else { Stake::Play }, ..standing }
    }
}

/// The game. A larger one keeps its cursors and particles here.
#[derive(Clone, Serialize, Deserialize)]
pub struct Ripe;

impl Game for Ripe {
    const INFO: &'static GameInfo = &GameInfo {
        id: "ripe",
        source_hash: env!("ISOCADE_SOURCE_HASH"),
        title: text::TITLE,
        short_title: text::TITLE,
        tagline: text::TAGLINE,
        accent: &TEAL,
        cover: |image| {
            image.gradient(image.bounds(), &TEAL[2..5]);
            image.fill_circle(image.size().as_vec2() / 2.0, image.height() as f32 / 4.0, RED[3]);
        },
        song: include_str!("../../shell/assets/menu.song"),
        orientation: Orientation::Any,
        window: (1280, 720),
        real_time: true,
        minutes: 1,
        pause_corner: Corner::TopRight,
        restart_corner: Corner::TopRight,
        restart_in_play: false,
        options: &[GameOption::number("goal", text::GOAL, 1, 99, "20")
            .offering(&[5, 20, 50])
            .suggesting(Device::Touch, "50")],
        controls: &[Control {
            action: text::PICK,
            touch: &[Glyph::Tap],
            mouse: &[Glyph::Click],
            keys: &[Glyph::ENTER, Glyph::SPACE],
            pad: &[Glyph::Button(PadButton::South)],
        }],
        medals: Medal::three(text::MEDALS, text::FEATS),
        extras: Extras::NONE,
    };
    type Rules = Position;
    type Cache = ();
    type Bot = ();

    fn new(_: &mut Context<Position>, _: Start<Self>) -> Self {
        Self
    }

    fn layout(&self, _: &Context<Position>, screen: &Screen, layout: &mut Layout) {
        layout.add(Widget::world("fruit", screen.safe.centered(80, 80)).tappable().focusable(true));
    }

    fn control(&mut self, _: &mut Context<Position>, tick: &mut Tick, moves: &mut Moves<()>) {
        moves.extend(tick.activated("fruit").then_some(()));
    }

    fn show(&mut self, _: &mut Context<Position>, events: &[()], tick: &mut Tick) {
        for () in events {
            tick.sound("ui-select");
            tick.haptic(Haptic::SHORT);
        }
    }

    fn draw(&self, context: &Context<Position>, (): &mut (), canvas: &mut Canvas) {
        let Screen { bounds, safe, .. } = canvas.screen;
        let ripeness = 1.0 - context.position.ticks_left as f32 / HANG_TICKS as f32;
        canvas.gradient(bounds, &TEAL[2..5]);
        canvas.fill_circle(safe.middle(), 40.0, GREEN[4].mix(RED[3], ripeness));
        canvas.text(safe.origin() + 12, TextStyle::hud(Face::Heading), context.standing().score);
    }

    fn ending(&self, context: &Context<Position>, lang: Lang) -> Ending {
        let banner = if context.standing().status == Status::Won { text::WON } else { text::LOST };
        Ending::new(banner.get(lang)).figure(text::FRUIT.get(lang), context.position.picked)
    }

    fn report(&self, context: &Context<Position>, _: &Screen) -> impl Serialize {
        &*context.position
    }

    fn bot(&self, _: &Context<Position>, (): &mut (), hands: &mut Hands) {
        hands.wait(60);
        hands.tap_widget("fruit");
    }
}
