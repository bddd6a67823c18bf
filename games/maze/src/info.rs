//! What the shell builds the title card, the controls card and the records from.

use isocade_engine::party;
use isocade_engine::prelude::*;
use isocade_engine::words::caption;

use crate::layout::widgets::{BOMB_BUTTON, WAIT_BUTTON};
use crate::text::{self, action, option};
use crate::view;

const MODES: &[Mode] = &[
    Mode::new("classic", option::CLASSIC),
    Mode { is_endless: true, ..Mode::new("endless", option::ENDLESS) },
    Mode::new("depths", option::DEPTHS),
    Mode::party("heist", option::HEIST),
];
const PARTY: [GameOption; 2] = party::options(&["heist"]);
const VIEWS: &[Choice] = &[Choice::new("dungeon", option::DUNGEON), Choice::new("ascii", option::ASCII)];

pub const INFO: GameInfo = GameInfo {
    id: "maze",
    source_hash: env!("ISOCADE_SOURCE_HASH"),
    title: text::TITLE,
    short_title: text::TITLE,
    tagline: text::TAGLINE,
    accent: &palette::PURPLE,
    cover: view::cover,
    song: include_str!("../assets/maze.song"),
    orientation: Orientation::Any,
    window: (1280, 720),
    real_time: false,
    minutes: 10,
    pause_corner: Corner::TopRight,
    restart_corner: Corner::BottomRight,
    restart_in_play: false,
    options: &[
        GameOption::modes(MODES),
        GameOption::choice("view", option::VIEW, VIEWS, "dungeon")
            .cosmetic()
            .only_in(&["classic", "endless"]),
        PARTY[0],
        PARTY[1],
    ],
    controls: &[
        Control { action: action::WALK, touch: &[Glyph::Tap], mouse: &[Glyph::Click], keys: &[], pad: &[] },
        Control { action: action::RUN, touch: &[Glyph::Swipe], mouse: &[Glyph::Drag], keys: &[], pad: &[] },
        Control {
            action: action::STEP,
            touch: &[],
            mouse: &[],
            keys: &[Glyph::ARROWS, Glyph::WASD],
            pad: &[Glyph::DPad, Glyph::Stick],
        },
        Control {
            action: action::BOMB,
            touch: &[],
            mouse: &[],
            keys: &[Glyph::key("B")],
            pad: &[Glyph::Button(BOMB_BUTTON)],
        },
        Control {
            action: action::WAIT,
            touch: &[],
            mouse: &[],
            keys: &[Glyph::SPACE],
            pad: &[Glyph::Button(WAIT_BUTTON)],
        },
    ],
    medals: Medal::three(text::MEDALS, text::FEATS),
    extras: Extras {
        star: Some(text::STAR),
        dailies: include_str!("../dailies.txt"),
        captions: &[
            ("alarm", caption::DANGER),
            ("roar", caption::DANGER),
            ("fuse", caption::DANGER),
            ("wake", caption::DANGER),
            ("rattle", caption::DANGER),
            ("bomb", caption::BLAST),
        ],
        ..Extras::NONE
    },
};
