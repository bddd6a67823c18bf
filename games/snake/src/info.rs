//! What the shell builds the title card, the controls card and the records from.

use isocade_engine::prelude::*;
use isocade_engine::words::caption;
use isocade_engine::{party, words};

use crate::gardens::rules::Stage;
use crate::text::{self, option};
use crate::view;

const MODES: &[Mode] = &[
    Mode::new("classic", option::CLASSIC),
    Mode::new("gardens", option::GARDENS),
    Mode::party("brawl", option::BRAWL),
];
const CLASSIC: &[&str] = &["classic"];
const PARTY: [GameOption; 2] = party::options(&["brawl"]);
const SPEEDS: &[Choice] = &[
    Choice::new("slow", option::SLOW),
    Choice::new("normal", option::NORMAL),
    Choice::new("fast", option::FAST),
];
const FIELDS: &[Choice] =
    &[Choice::new("40x30", Text::same("40 × 30")), Choice::new("20x15", Text::same("20 × 15"))];
const ARENAS: &[Choice] = &[
    Choice::new("classic", option::HEDGE),
    Choice::new("wrap", option::WRAP),
    Choice::new("walls", option::WALLS),
];
const PLAYERS: &[Choice] = &[Choice::new("1", option::SOLO), Choice::new("2", option::DUEL)];
const RIVALS: [Rival; 2] = [
    Rival { name: text::PLAYERS[0], color: &palette::GOLD },
    Rival { name: text::PLAYERS[1], color: &palette::BLUE },
];

pub const TURN: Control = Control {
    action: text::TURN,
    touch: &[Glyph::Swipe],
    mouse: &[Glyph::Click, Glyph::Drag],
    keys: &[Glyph::ARROWS, Glyph::WASD],
    pad: &[Glyph::DPad, Glyph::Stick],
};

pub const INFO: GameInfo = GameInfo {
    id: "snake",
    source_hash: env!("ISOCADE_SOURCE_HASH"),
    title: text::TITLE,
    short_title: text::TITLE,
    tagline: text::TAGLINE,
    accent: &palette::GREEN,
    cover: view::cover,
    song: include_str!("../assets/snake.song"),
    orientation: Orientation::Any,
    window: (800, 600),
    real_time: true,
    minutes: 2,
    pause_corner: Corner::TopRight,
    restart_corner: Corner::TopRight,
    restart_in_play: false,
    options: &[
        GameOption::modes(MODES),
        GameOption::choice("speed", option::SPEED, SPEEDS, "normal").only_in(CLASSIC),
        GameOption::choice("field", option::FIELD, FIELDS, "40x30")
            .suggesting(Device::Touch, "20x15")
            .only_in(CLASSIC),
        GameOption::choice("arena", option::ARENA, ARENAS, "classic").only_in(CLASSIC),
        GameOption::choice("players", option::PLAYERS, PLAYERS, "1").only_in(CLASSIC),
        GameOption::number("stage", option::STAGE, 0, Stage::COUNT as u32, "0")
            .hidden()
            .only_in(&["gardens"]),
        PARTY[0],
        PARTY[1],
    ],
    controls: &[
        TURN,
        Control {
            action: words::RESTART,
            touch: &[],
            mouse: &[],
            keys: &[Glyph::key("R")],
            pad: &[Glyph::Button(PadButton::Select)],
        },
    ],
    medals: Medal::three(text::MEDALS, text::FEATS),
    extras: Extras {
        rivals: Some(RIVALS),
        dailies: include_str!("../dailies.txt"),
        captions: &[("hedge", caption::DANGER), ("late", caption::HURRY), ("refuse", caption::REFUSED)],
        ..Extras::NONE
    },
};
