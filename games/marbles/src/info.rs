//! What the shell builds the title card, the controls card and the records from.

use isocade_engine::party;
use isocade_engine::prelude::*;
use isocade_engine::words::caption;

use crate::rules::tuning::MAX_MARBLES;
use crate::text::{self, SHOWPIECES, control, option};
use crate::view;

const TRACKS: &[Choice] = &[
    Choice::new("0", option::MY_TRACK),
    Choice::new("1", SHOWPIECES[0]),
    Choice::new("2", SHOWPIECES[1]),
    Choice::new("3", SHOWPIECES[2]),
    Choice::new("4", SHOWPIECES[3]),
    Choice::new("5", SHOWPIECES[4]),
    Choice::new("6", SHOWPIECES[5]),
];

const MODES: &[Mode] = &[
    Mode::new("classic", option::CLASSIC),
    Mode::new("machines", option::MACHINES),
    Mode::party("grand-prix", option::GRAND_PRIX),
];
const CLASSIC: &[&str] = &["classic"];
const PARTY: [GameOption; 2] = party::options(&["grand-prix"]);

pub const INFO: GameInfo = GameInfo {
    id: "marbles",
    source_hash: env!("ISOCADE_SOURCE_HASH"),
    title: text::TITLE,
    short_title: text::SHORT_TITLE,
    tagline: text::TAGLINE,
    accent: &palette::TEAL,
    cover: view::cover,
    song: include_str!("../assets/marbles.song"),
    orientation: Orientation::Landscape,
    window: (1280, 720),
    // A race needs no reflexes, and has its own starting lights.
    real_time: false,
    minutes: 5,
    pause_corner: Corner::TopLeft,
    restart_corner: Corner::TopLeft,
    restart_in_play: false,
    options: &[
        GameOption::modes(MODES),
        GameOption::choice("track", option::TRACK, TRACKS, "0").only_in(CLASSIC),
        GameOption::number("marbles", option::MARBLES, 1, MAX_MARBLES, "4")
            .offering(&[2, 4, 8, 12, 16])
            .only_in(CLASSIC),
        GameOption::number("puzzle", option::PUZZLE, 0, 8, "0").hidden().only_in(CLASSIC),
        GameOption::number("stage", option::STAGE, 0, text::machines::NAMES.len() as u32, "0")
            .hidden()
            .only_in(&["machines"]),
        PARTY[0],
        PARTY[1],
    ],
    controls: &[
        Control { keys: &[Glyph::ARROWS], pad: &[Glyph::DPad], ..Control::new(control::AIM) },
        Control {
            action: control::PLACE_OR_EDIT,
            touch: &[Glyph::Tap],
            mouse: &[Glyph::Click],
            keys: &[Glyph::ENTER],
            pad: &[Glyph::Button(PadButton::South)],
        },
        Control { keys: view::TAB, pad: view::SHOULDERS, ..Control::new(control::PIECE) },
        Control {
            keys: &[Glyph::key("P")],
            pad: &[Glyph::Button(PadButton::North)],
            ..Control::new(control::RACE)
        },
        Control { touch: &[Glyph::Swipe], ..Control::new(control::SLIDE) },
        Control { touch: &[Glyph::Pinch], ..Control::new(control::PAN_AND_ZOOM) },
        Control { mouse: &[Glyph::RightClick], ..Control::new(control::PAN) },
        Control { mouse: &[Glyph::Wheel], ..Control::new(control::ZOOM) },
    ],
    medals: Medal::three(text::MEDALS, text::FEATS),
    extras: Extras {
        star: Some(text::STAR),
        kept: Some(text::TRACK_STAYS),
        dailies: include_str!("../dailies.txt"),
        captions: &[("fall", caption::FALL), ("home", caption::HOME)],
        ..Extras::NONE
    },
};
