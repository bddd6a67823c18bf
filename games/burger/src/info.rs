//! The fixed facts from which the shell builds its menus.

use isocade_engine::prelude::*;
use isocade_engine::words::caption;

use crate::franchise::rules::Stage;
use crate::text::{self, control, option};
use crate::view;

const MODES: &[Mode] = &[Mode::new("classic", option::CLASSIC), Mode::new("franchise", option::FRANCHISE)];
const RENTS: &[Choice] = &[
    Choice::new("low", option::LOW),
    Choice::new("normal", option::NORMAL),
    Choice::new("high", option::HIGH),
];

pub const INFO: GameInfo = GameInfo {
    id: "burger",
    source_hash: env!("ISOCADE_SOURCE_HASH"),
    title: text::TITLE,
    short_title: text::TITLE,
    tagline: text::TAGLINE,
    accent: &palette::GOLD,
    cover: view::cover,
    song: include_str!("../assets/burger.song"),
    orientation: Orientation::Landscape,
    window: (1280, 720),
    real_time: true,
    minutes: 20,
    pause_corner: Corner::TopRight,
    restart_corner: Corner::TopRight,
    restart_in_play: false,
    options: &[
        GameOption::modes(MODES),
        GameOption::choice("rent", option::RENT, RENTS, "normal").only_in(&["classic"]),
        GameOption::number("stage", option::STAGE, 0, Stage::COUNT as u32, "0")
            .hidden()
            .only_in(&["franchise"]),
    ],
    controls: &[
        Control { keys: &[Glyph::ARROWS], pad: &[Glyph::DPad], ..Control::new(control::SELECT) },
        Control {
            action: control::ACT,
            touch: &[Glyph::Tap],
            mouse: &[Glyph::Click],
            keys: &[Glyph::SPACE],
            pad: &[Glyph::Button(PadButton::South)],
        },
        Control {
            action: control::LOOK,
            touch: &[Glyph::Swipe],
            mouse: &[Glyph::Drag],
            keys: &[Glyph::key("1"), Glyph::key("2"), Glyph::key("3")],
            pad: &[Glyph::Button(PadButton::L), Glyph::Button(PadButton::R)],
        },
        Control { touch: &[Glyph::Pinch], mouse: &[Glyph::Wheel], ..Control::new(control::ZOOM) },
        Control {
            keys: &[Glyph::key("H"), Glyph::key("U")],
            pad: &[Glyph::Button(PadButton::West)],
            ..Control::new(control::INVEST)
        },
    ],
    medals: Medal::three(text::MEDALS, text::FEATS),
    extras: Extras {
        star: Some(text::LOW_RENT_STAR),
        dailies: include_str!("../dailies.txt"),
        captions: &[
            ("alarm", caption::DANGER),
            ("tock", caption::HURRY),
            ("caw", caption::DANGER),
            ("flies", caption::DANGER),
            ("grumble", caption::UNHAPPY),
            ("rush", caption::NEWS),
            ("honk", caption::CUSTOMER),
            ("ripe", caption::READY),
            ("refuse", caption::REFUSED),
        ],
        ..Extras::NONE
    },
};
