//! What the shell's menus say about the game.

use isocade_engine::input::PadButton::{East, North, South, West};
use isocade_engine::party;
use isocade_engine::prelude::*;
use isocade_engine::words::caption;

use crate::puzzles::rules::Stage;
use crate::text::{self, control, option};
use crate::view;

const PARTY: [GameOption; 2] = party::options(&["melee"]);
const MODES: &[Mode] = &[
    Mode::new("classic", option::CLASSIC),
    Mode::new("puzzles", option::PUZZLES),
    Mode::party("melee", option::MELEE),
];
const CLASSIC: &[&str] = &["classic"];
const LEVELS: &[Choice] = &[
    Choice::new("easy", text::LEVELS[0]),
    Choice::new("normal", text::LEVELS[1]),
    Choice::new("hard", text::LEVELS[2]),
    Choice::new("master", text::LEVELS[3]),
];
const SIZES: &[Choice] = &[
    Choice::new("6", Text::same("6 × 6")),
    Choice::new("7", Text::same("7 × 7")),
    Choice::new("8", Text::same("8 × 8")),
];
const HOLES: &[Choice] = &[
    Choice::new("open", option::OPEN),
    Choice::new("pillars", option::PILLARS),
    Choice::new("well", option::WELL),
    Choice::new("notches", option::NOTCHES),
    Choice::new("gates", option::GATES),
];

pub const INFO: GameInfo = GameInfo {
    id: "blobs",
    source_hash: env!("ISOCADE_SOURCE_HASH"),
    title: text::TITLE,
    short_title: text::TITLE,
    tagline: text::TAGLINE,
    accent: &palette::PINK,
    cover: view::cover,
    song: concat!(include_str!("../assets/blobs.song"), include_str!("../assets/effects.song")),
    orientation: Orientation::Any,
    window: (1280, 720),
    real_time: false,
    minutes: 5,
    pause_corner: Corner::TopRight,
    restart_corner: Corner::TopLeft,
    restart_in_play: true,
    options: &[
        GameOption::modes(MODES),
        GameOption::choice("level", option::LEVEL, LEVELS, "normal").only_in(CLASSIC),
        GameOption::number("players", option::PLAYERS, 1, 2, "1").only_in(CLASSIC),
        GameOption::choice("size", option::SIZE, SIZES, "8").only_in(CLASSIC),
        GameOption::choice("holes", option::HOLES, HOLES, "open").only_in(CLASSIC),
        GameOption::number("stage", option::STAGE, 0, Stage::COUNT as u32, "0")
            .hidden()
            .only_in(&["puzzles"]),
        PARTY[0],
        PARTY[1],
    ],
    controls: &[
        Control {
            action: control::CHOOSE,
            touch: &[Glyph::Tap],
            mouse: &[Glyph::Click],
            keys: &[Glyph::ARROWS, Glyph::ENTER],
            pad: &[Glyph::DPad, Glyph::Button(South)],
        },
        Control {
            action: control::NEXT,
            touch: &[],
            mouse: &[],
            keys: &[Glyph::key("Tab")],
            pad: &[Glyph::Button(PadButton::L), Glyph::Button(PadButton::R)],
        },
        Control { action: control::LET_GO, touch: &[], mouse: &[], keys: &[], pad: &[Glyph::Button(East)] },
        Control {
            action: control::HELP,
            touch: &[],
            mouse: &[],
            keys: &[Glyph::key("U"), Glyph::key("H")],
            pad: &[Glyph::Button(West), Glyph::Button(North)],
        },
    ],
    medals: Medal::three(text::MEDALS, text::FEATS),
    extras: Extras {
        star: Some(text::STAR),
        dailies: include_str!("../dailies.txt"),
        captions: &[("deny", caption::REFUSED)],
        not_in_dailies: &["hint"],
        ..Extras::NONE
    },
};
