//! The fixed facts from which the shell builds its menus.

use isocade_engine::Options;
use isocade_engine::prelude::*;

pub const BRONZE_SALES: u32 = 150;

const RENTS: &[Choice] = &[
    Choice::new("low", "Low", "Modéré"),
    Choice::new("normal", "Normal", "Normal"),
    Choice::new("high", "High", "Élevé"),
];

pub fn rent_percent(options: &Options) -> u32 {
    match options.get("rent") {
        "low" => 60,
        "high" => 200,
        _ => 100,
    }
}

pub const INFO: GameInfo = GameInfo {
    id: "burger",
    source_hash: env!("ISOCADE_SOURCE_HASH"),
    title: Text::same("Burger Tycoon"),
    short_title: Text::same("Burger Tycoon"),
    tagline: Text::new(
        "Grow it, raise it, grill it, sell it. And mind the rent.",
        "Du champ au drive, bâtissez un empire. Gare au loyer\u{a0}!",
    ),
    accent: &palette::GOLD,
    cover: crate::view::cover,
    song: include_str!("../assets/burger.song"),
    orientation: Orientation::Landscape,
    window: (1280, 720),
    real_time: true,
    pause_corner: Corner::TopRight,
    restart_corner: Corner::TopRight,
    restart_in_play: false,
    options: &[GameOption::choice("rent", Text::new("Rent", "Loyer"), RENTS, "normal")],
    controls: &[
        Control {
            action: Text::new("Select", "Choisir"),
            touch: &[],
            mouse: &[],
            keys: &[Glyph::ARROWS],
            pad: &[Glyph::DPad],
        },
        Control {
            action: Text::new("Sow, reap, send", "Semer, récolter"),
            touch: &[Glyph::Tap],
            mouse: &[Glyph::Click],
            keys: &[Glyph::SPACE],
            pad: &[Glyph::Button(PadButton::South)],
        },
        Control {
            action: Text::new("Look around", "Faire défiler"),
            touch: &[Glyph::Swipe],
            mouse: &[Glyph::Drag],
            keys: &[Glyph::key("1"), Glyph::key("2"), Glyph::key("3")],
            pad: &[Glyph::Button(PadButton::L), Glyph::Button(PadButton::R)],
        },
        Control {
            action: Text::new("Zoom", "Zoomer"),
            touch: &[Glyph::Pinch],
            mouse: &[Glyph::Wheel],
            keys: &[],
            pad: &[],
        },
        Control {
            action: Text::new("Hire, upgrade", "Investir"),
            touch: &[],
            mouse: &[],
            keys: &[Glyph::key("H"), Glyph::key("U")],
            pad: &[Glyph::Button(PadButton::West)],
        },
    ],
    medals: [
        Medal {
            name: Text::new("Local favourite", "Bonne adresse"),
            goal: Text::new("Sell 150 burgers in one game.", "Vendez 150 burgers en une partie."),
        },
        Medal {
            name: Text::new("Tycoon", "Magnat"),
            goal: Text::new("Meet all twenty goals.", "Atteignez les vingt objectifs."),
        },
        Medal {
            name: Text::new("Fast food", "Restauration rapide"),
            goal: Text::new("Meet them all within twenty days.", "Atteignez-les tous en vingt jours."),
        },
    ],
    star: Some(Text::new("With a low rent", "Avec un loyer réduit")),
};
