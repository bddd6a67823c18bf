//! What the shell's menus say about the game.

use isocade_engine::input::PadButton::{East, North, South, West};
use isocade_engine::prelude::*;

use crate::{text, view};

const LEVELS: &[Choice] = &[
    Choice { value: "easy", label: text::LEVELS[0] },
    Choice { value: "normal", label: text::LEVELS[1] },
    Choice { value: "hard", label: text::LEVELS[2] },
    Choice { value: "master", label: text::LEVELS[3] },
];
const SIZES: &[Choice] = &[
    Choice::new("6", "6 × 6", "6 × 6"),
    Choice::new("7", "7 × 7", "7 × 7"),
    Choice::new("8", "8 × 8", "8 × 8"),
];
const HOLES: &[Choice] = &[
    Choice::new("open", "None", "Aucun"),
    Choice::new("pillars", "Four pits", "Quatre fosses"),
    Choice::new("well", "Well", "Puits"),
    Choice::new("notches", "Notches", "Encoches"),
    Choice::new("gates", "Gates", "Portes"),
];

pub const INFO: GameInfo = GameInfo {
    id: "blobs",
    source_hash: env!("ISOCADE_SOURCE_HASH"),
    title: Text::new("Blob Wars", "Guerres de Blobs"),
    short_title: Text::new("Blob Wars", "Guerres de Blobs"),
    tagline: Text::new(
        "Split, leap, and win the whole island over to your jelly.",
        "Dédoublez-vous, bondissez et ralliez toute l’île à votre gelée.",
    ),
    accent: &palette::PINK,
    cover: view::cover,
    song: include_str!("../assets/blobs.song"),
    orientation: Orientation::Any,
    window: (1280, 720),
    real_time: false,
    pause_corner: Corner::TopRight,
    restart_corner: Corner::TopLeft,
    restart_in_play: true,
    options: &[
        GameOption::choice("level", Text::new("Level", "Niveau"), LEVELS, "normal"),
        GameOption::number("players", Text::new("Players", "Joueurs"), 1, 2, "1"),
        GameOption::choice("size", Text::new("Board", "Plateau"), SIZES, "8"),
        GameOption::choice("holes", Text::new("Holes", "Trous"), HOLES, "open"),
    ],
    controls: &[
        Control {
            action: Text::new("A blob, then a cell", "Un blob, puis une case"),
            touch: &[Glyph::Tap],
            mouse: &[Glyph::Click],
            keys: &[Glyph::ARROWS, Glyph::ENTER],
            pad: &[Glyph::DPad, Glyph::Button(South)],
        },
        Control {
            action: Text::new("Next", "Suivant"),
            touch: &[],
            mouse: &[],
            keys: &[Glyph::key("Tab")],
            pad: &[Glyph::Button(PadButton::L), Glyph::Button(PadButton::R)],
        },
        Control {
            action: Text::new("Let go", "Lâcher"),
            touch: &[],
            mouse: &[],
            keys: &[],
            pad: &[Glyph::Button(East)],
        },
        Control {
            action: Text::new("Undo, hint", "Annuler, conseil"),
            touch: &[],
            mouse: &[],
            keys: &[Glyph::key("U"), Glyph::key("H")],
            pad: &[Glyph::Button(West), Glyph::Button(North)],
        },
    ],
    medals: [
        Medal {
            name: Text::new("Top Blob", "Chef de gelée"),
            goal: Text::new("Beat the computer.", "Battez l’ordinateur."),
        },
        Medal {
            name: Text::new("Big Gulp", "Grande bouchée"),
            goal: Text::new(
                "Convert six of the computer’s blobs at once.",
                "Prenez six blobs d’un coup à l’ordinateur.",
            ),
        },
        Medal {
            name: Text::new("Royal Jelly", "Gelée royale"),
            goal: Text::new("Beat Master with no undo or hint.", "Battez le Maître sans aucune aide."),
        },
    ],
    star: Some(Text::new("With a hint or an undo", "Avec un indice ou un coup annulé")),
};
