//! What the shell builds the title card, the controls card and the records from.

use isocade_engine::prelude::*;
use isocade_engine::words;

use crate::rules::{OPTIONS, Round};
use crate::view;

const BRONZE_POINTS: u32 = 200;
const SILVER_STREAK: u16 = 10;
const GOLD_POINTS: u32 = 1000;

const TITLE: Text = Text::new("Snake", "Serpent");

pub const INFO: GameInfo = GameInfo {
    id: "snake",
    source_hash: env!("ISOCADE_SOURCE_HASH"),
    title: TITLE,
    short_title: TITLE,
    tagline: Text::new(
        "Eat every apple in the garden, and mind your tail.",
        "Croquez les pommes sans vous mordre la queue.",
    ),
    accent: &palette::GREEN,
    cover: view::cover,
    song: include_str!("../assets/snake.song"),
    orientation: Orientation::Any,
    window: (800, 600),
    real_time: true,
    pause_corner: Corner::TopRight,
    restart_corner: Corner::TopRight,
    restart_in_play: false,
    options: OPTIONS,
    controls: &[
        Control {
            action: Text::new("Turn", "Tourner"),
            touch: &[Glyph::Swipe],
            mouse: &[Glyph::Click, Glyph::Drag],
            keys: &[Glyph::ARROWS, Glyph::WASD],
            pad: &[Glyph::DPad, Glyph::Stick],
        },
        Control {
            action: words::RESTART,
            touch: &[],
            mouse: &[],
            keys: &[Glyph::key("R")],
            pad: &[Glyph::Button(PadButton::Select)],
        },
    ],
    medals: [
        Medal {
            name: Text::new("Grass Snake", "Couleuvre"),
            goal: Text::new("Score 200 points.", "Marquez 200 points."),
        },
        Medal {
            name: Text::new("Viper", "Vipère"),
            goal: Text::new("Eat 10 apples in one streak.", "Enchaînez 10 pommes sans traîner."),
        },
        Medal {
            name: Text::same("Anaconda"),
            goal: Text::new("Score 1,000 points.", "Marquez 1\u{202f}000 points."),
        },
    ],
    star: None,
};

/// Medals are for playing alone.
pub fn medals_earned(round: &Round) -> [bool; 3] {
    let [snake] = &round.snakes[..] else { return [false; 3] };
    [snake.points() >= BRONZE_POINTS, snake.best_streak >= SILVER_STREAK, snake.points() >= GOLD_POINTS]
}
