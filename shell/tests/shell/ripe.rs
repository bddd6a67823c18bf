//! Ripe: pick the fruit before it falls. A whole game in one file, and the place to start a new one from.

use isocade_engine::palette::{GREEN, RED, TEAL};
use isocade_engine::prelude::*;
use serde::{Deserialize, Serialize};

const HANG_TICKS: u32 = seconds(2.0);
const ENDING_TICKS: u32 = seconds(0.5);

const INFO: GameInfo = GameInfo {
    id: "ripe",
    source_hash: env!("ISOCADE_SOURCE_HASH"),
    title: Text::new("Ripe", "À point"),
    short_title: Text::new("Ripe", "À point"),
    tagline: Text::new("Pick the fruit before it falls.", "Cueillez le fruit avant qu’il ne tombe."),
    accent: &TEAL,
    cover: |image| {
        image.gradient(image.bounds(), &TEAL[2..5]);
        image.fill_circle(image.size().as_vec2() / 2.0, image.height() as f32 / 4.0, RED[3]);
    },
    song: include_str!("../../assets/menu.song"),
    orientation: Orientation::Any,
    window: (1280, 720),
    real_time: true,
    pause_corner: Corner::TopRight,
    restart_corner: Corner::TopRight,
    restart_in_play: false,
    options: &[GameOption::number("goal", Text::new("Fruit to pick", "Fruits à cueillir"), 1, 99, "20")
        .offering(&[5, 20, 50])
        .suggesting(Device::Touch, "50")],
    controls: &[Control {
        action: Text::new("Pick", "Cueillir"),
        touch: &[Glyph::Tap],
        mouse: &[Glyph::Click],
        keys: &[Glyph::ENTER, Glyph::SPACE],
        pad: &[Glyph::Button(PadButton::South)],
    }],
    medals: [
        Medal { name: Text::new("Snack", "En-cas"), goal: Text::new("Pick 3.", "Cueillez-en 3.") },
        Medal { name: Text::new("Basket", "Panier"), goal: Text::new("Pick 20.", "Cueillez-en 20.") },
        Medal { name: Text::new("Harvest", "Récolte"), goal: Text::new("Pick 50.", "Cueillez-en 50.") },
    ],
    star: None,
};

/// All that a save holds.
#[derive(Serialize, Deserialize)]
pub struct Rules {
    picked: u32,
    ticks_left: u32,
}

/// A game in progress.
pub struct Ripe {
    goal: u32,
    rules: Rules,
    ticks_since_end: u32,
}

impl Game for Ripe {
    const INFO: &'static GameInfo = &INFO;
    type Rules = Rules;
    type Transient = u32;
    type Profile = ();
    type Cache = ();
    type Bot = ();

    fn new(setup: &Setup, (): ()) -> Self {
        let rules = Rules { picked: 0, ticks_left: HANG_TICKS };
        Self { goal: setup.options.number("goal"), rules, ticks_since_end: 0 }
    }

    fn rules(&self) -> impl Serialize {
        &self.rules
    }

    fn transient(&self) -> impl Serialize {
        self.ticks_since_end
    }

    fn restore(setup: &Setup, (): (), rules: Rules, transient: Option<u32>) -> Result<Self, Invalid> {
        let game = Self { rules, ticks_since_end: transient.unwrap_or(0), ..Self::new(setup, ()) };
        Invalid::range("picked", game.rules.picked, 0, game.goal)?;
        Invalid::range("ticks_left", game.rules.ticks_left, 0, HANG_TICKS)?;
        Ok(game)
    }

    fn layout(&self, screen: &Screen, layout: &mut Layout) {
        layout.add(Widget::world("fruit", screen.safe.centered(80, 80)).tappable().focusable(true));
    }

    fn tick(&mut self, tick: &mut Tick) {
        if self.status() != Status::Playing {
            self.ticks_since_end = ENDING_TICKS.min(self.ticks_since_end + 1);
        } else if tick.activated("fruit") {
            self.rules = Rules { picked: self.rules.picked + 1, ticks_left: HANG_TICKS };
            tick.sound("ui-select");
            tick.haptic(Haptic::SHORT);
        } else {
            self.rules.ticks_left -= 1;
        }
    }

    fn draw(&self, (): &mut (), canvas: &mut Canvas) {
        let Screen { bounds, safe, .. } = canvas.screen;
        let ripeness = 1.0 - self.rules.ticks_left as f32 / HANG_TICKS as f32;
        canvas.gradient(bounds, &TEAL[2..5]);
        canvas.fill_circle(safe.middle(), 40.0, GREEN[4].mix(RED[3], ripeness));
        canvas.text(safe.origin() + 12, TextStyle::hud(Face::Heading), self.score());
    }

    fn status(&self) -> Status {
        match self.rules {
            Rules { picked, .. } if picked == self.goal => Status::Won,
            Rules { ticks_left: 0, .. } => Status::Lost,
            _ => Status::Playing,
        }
    }

    fn score(&self) -> u32 {
        10 * self.rules.picked
    }

    fn medals(&self) -> [bool; 3] {
        [3, 20, 50].map(|needed| self.rules.picked >= needed)
    }

    fn ending(&self, lang: Lang) -> Option<Ending> {
        let banner = match self.status() {
            Status::Won => lang.pick("Well picked!", "Belle cueillette\u{a0}!"),
            _ => lang.pick("Splat", "Splotch"),
        };
        (self.ticks_since_end == ENDING_TICKS).then(|| Ending::new(banner).figure("Fruit", self.rules.picked))
    }

    fn report(&self, _: &Screen) -> impl Serialize {
        &self.rules
    }

    fn bot(&self, (): &mut (), hands: &mut Hands) {
        hands.wait(60);
        hands.tap_widget("fruit");
    }
}
