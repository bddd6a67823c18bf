//! The game's fixed facts.

use isocade_engine::prelude::*;

use crate::rules::catalogue::SHOWPIECE_NAMES;
use crate::rules::tuning::MAX_MARBLES;
use crate::view;

const fn showpiece(value: &'static str, index: usize) -> Choice {
    Choice { value, label: SHOWPIECE_NAMES[index] }
}

const TRACKS: &[Choice] = &[
    Choice::new("0", "My track", "Ma piste"),
    showpiece("1", 0),
    showpiece("2", 1),
    showpiece("3", 2),
    showpiece("4", 3),
    showpiece("5", 4),
    showpiece("6", 5),
];

pub const INFO: GameInfo = GameInfo {
    id: "marbles",
    source_hash: env!("ISOCADE_SOURCE_HASH"),
    title: Text::new("Marble Race Creator", "Créateur de Course de Billes"),
    short_title: Text::new("Marble Race", "Course de Billes"),
    tagline: Text::new(
        "Build a marble run in the desert, then let them roll.",
        "Bâtissez un circuit en plein désert, puis lâchez les billes.",
    ),
    accent: &palette::TEAL,
    cover: view::cover,
    song: include_str!("../assets/marbles.song"),
    orientation: Orientation::Landscape,
    window: (1280, 720),
    // A race needs no reflexes, and has its own starting lights.
    real_time: false,
    pause_corner: Corner::TopLeft,
    restart_corner: Corner::TopLeft,
    restart_in_play: false,
    options: &[
        GameOption::choice("track", Text::new("Track", "Piste"), TRACKS, "0"),
        GameOption::number("marbles", Text::new("Marbles", "Billes"), 1, MAX_MARBLES, "4")
            .offering(&[2, 4, 8, 12, 16]),
        GameOption::number("puzzle", Text::new("Puzzle", "Défi"), 0, 8, "0").hidden(),
    ],
    controls: &[
        Control {
            action: Text::new("Move", "Viser"),
            touch: &[],
            mouse: &[],
            keys: &[Glyph::ARROWS],
            pad: &[Glyph::DPad],
        },
        Control {
            action: Text::new("Place or edit", "Poser ou modifier"),
            touch: &[Glyph::Tap],
            mouse: &[Glyph::Click],
            keys: &[Glyph::ENTER],
            pad: &[Glyph::Button(PadButton::South)],
        },
        Control {
            action: Text::new("Piece", "Pièce"),
            touch: &[],
            mouse: &[],
            keys: &[Glyph::key("Tab")],
            pad: &[Glyph::Button(PadButton::L), Glyph::Button(PadButton::R)],
        },
        Control {
            action: Text::new("Race", "Course"),
            touch: &[],
            mouse: &[],
            keys: &[Glyph::key("P")],
            pad: &[Glyph::Button(PadButton::North)],
        },
        Control {
            action: Text::new("Slide to aim", "Glisser pour viser"),
            touch: &[Glyph::Swipe],
            mouse: &[],
            keys: &[],
            pad: &[],
        },
        Control {
            action: Text::new("Pan, zoom", "Vue"),
            touch: &[Glyph::Pinch],
            mouse: &[],
            keys: &[],
            pad: &[],
        },
        Control {
            action: Text::new("Pan", "Déplacer la vue"),
            touch: &[],
            mouse: &[Glyph::RightClick],
            keys: &[],
            pad: &[],
        },
        Control { action: Text::same("Zoom"), touch: &[], mouse: &[Glyph::Wheel], keys: &[], pad: &[] },
    ],
    medals: [
        Medal {
            name: Text::new("First Run", "Premier circuit"),
            goal: Text::new(
                "Bring every marble home on your own track.",
                "Menez toutes les billes au bout de votre piste.",
            ),
        },
        Medal {
            name: Text::new("Grand Design", "Grand ouvrage"),
            goal: Text::new(
                "Do it over 40\u{a0}m, with seven kinds of piece.",
                "Réussissez sur 40\u{a0}m, avec sept types de pièces.",
            ),
        },
        Medal {
            name: Text::new("Master Builder", "Maître d’œuvre"),
            goal: Text::new("Solve all eight puzzles.", "Relevez les huit défis."),
        },
    ],
    star: Some(Text::new("On a pasted track", "Sur une piste importée")),
};
