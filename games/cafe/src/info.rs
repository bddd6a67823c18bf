//! What the shell builds the title card, the controls card and the records from.

use isocade_engine::prelude::*;

use crate::rules::tuning::GOAL_REPUTATION;
use crate::rules::{Books, OPTIONS, Outcome};
use crate::view;

const GOLD_DAY: u32 = 22;

pub const INFO: GameInfo = GameInfo {
    id: "cafe",
    source_hash: env!("ISOCADE_SOURCE_HASH"),
    title: Text::same("Café"),
    short_title: Text::same("Café"),
    tagline: Text::new(
        "Thirty days to make a small café pay.",
        "Trente jours pour faire prospérer un petit café.",
    ),
    accent: &palette::WOOD,
    cover: view::cover,
    song: include_str!("../assets/cafe.song"),
    orientation: Orientation::Any,
    window: (1280, 720),
    real_time: false,
    pause_corner: Corner::TopRight,
    restart_corner: Corner::TopLeft,
    // If it came only once the game was decided, it would give the last day away.
    restart_in_play: true,
    options: OPTIONS,
    controls: &[
        Control {
            action: Text::same("Actions"),
            touch: &[],
            mouse: &[],
            keys: &[Glyph::key("1-4")],
            pad: &[],
        },
        Control {
            action: Text::new("Choose", "Choisir"),
            touch: &[Glyph::Tap],
            mouse: &[Glyph::Click],
            keys: &[Glyph::ARROWS, Glyph::ENTER],
            pad: &[Glyph::DPad, Glyph::Button(PadButton::South)],
        },
        Control {
            action: Text::new("Quantity", "Quantité"),
            touch: &[],
            mouse: &[],
            keys: &[Glyph::key("← →")],
            pad: &[],
        },
        Control {
            action: Text::new("Hold to repeat", "Maintenir pour répéter"),
            touch: &[Glyph::Tap],
            mouse: &[Glyph::Click],
            keys: &[],
            pad: &[],
        },
        Control {
            action: Text::new("Buy", "Acheter"),
            touch: &[],
            mouse: &[],
            keys: &[],
            pad: &[Glyph::Button(PadButton::West)],
        },
        Control {
            action: Text::new("Brew", "Servir"),
            touch: &[],
            mouse: &[],
            keys: &[],
            pad: &[Glyph::Button(PadButton::North)],
        },
    ],
    medals: [
        Medal {
            name: Text::new("Local Favourite", "Bonne adresse"),
            goal: Text::new("Reach a reputation of 70.", "Atteignez 70 de réputation."),
        },
        Medal {
            name: Text::new("Going Concern", "Affaire qui tourne"),
            goal: Text::new("Win within the thirty days.", "Gagnez dans les trente jours."),
        },
        Medal {
            name: Text::new("Espresso", "Express"),
            goal: Text::new("Win by the end of day 22.", "Gagnez en 22 jours au plus."),
        },
    ],
    star: None,
};

pub fn medals_earned(books: &Books) -> [bool; 3] {
    let has_won = books.outcome == Some(Outcome::Won);
    [books.reputation >= GOAL_REPUTATION, has_won, has_won && books.day <= GOLD_DAY]
}
