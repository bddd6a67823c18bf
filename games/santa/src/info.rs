//! What the shell builds the title card, the controls card and the records from.

use isocade_engine::party;
use isocade_engine::prelude::*;
use isocade_engine::words::caption;

use crate::text::{self, option};
use crate::view;

const MODES: &[Mode] = &[
    Mode::new("classic", option::CLASSIC),
    Mode::new("deliveries", option::DELIVERIES),
    Mode::party("race", option::RACE),
];
const PARTY: [GameOption; 2] = party::options(&["race"]);
const OUTFITS: &[Choice] = &[
    Choice::new("newest", option::NEWEST),
    Choice::new("red", option::OUTFITS[0]),
    Choice::new("reindeer", option::OUTFITS[1]),
    Choice::new("pirate", option::OUTFITS[2]),
    Choice::new("disco", option::OUTFITS[3]),
    Choice::new("angel", option::OUTFITS[4]),
    Choice::new("king", option::OUTFITS[5]),
];
const DISTRICTS: &[Choice] =
    &[Choice::new("auto", option::BY_PROGRESS), Choice::new("shuffled", option::SHUFFLED)];
const DRINKS: &[Choice] = &[Choice::new("wine", option::WINE), Choice::new("cocoa", option::COCOA)];

const ARROWS: &[Glyph] = &[Glyph::key("←"), Glyph::key("→")];
pub const STEER: Control =
    Control { action: text::STEER, touch: &[], mouse: &[], keys: ARROWS, pad: &[Glyph::Stick, Glyph::DPad] };
pub const STEER_BELOW: Control =
    Control { action: text::STEER_BELOW, touch: &[Glyph::Swipe], mouse: &[Glyph::Drag], keys: &[], pad: &[] };

pub const INFO: GameInfo = GameInfo {
    id: "santa",
    source_hash: env!("ISOCADE_SOURCE_HASH"),
    title: text::TITLE,
    short_title: text::TITLE,
    tagline: text::TAGLINE,
    accent: &palette::RED,
    cover: view::cover,
    song: include_str!("../assets/santa.song"),
    orientation: Orientation::Landscape,
    window: (1280, 720),
    real_time: true,
    minutes: 1,
    pause_corner: Corner::TopRight,
    restart_corner: Corner::TopRight,
    restart_in_play: false,
    options: &[
        GameOption::modes(MODES),
        GameOption::choice("drink", option::DRINK, DRINKS, "wine")
            .cosmetic()
            .only_in(&["classic", "deliveries"]),
        GameOption::choice("outfit", option::OUTFIT, OUTFITS, "newest").cosmetic().only_in(&["deliveries"]),
        GameOption::choice("districts", option::DISTRICTS, DISTRICTS, "auto")
            .hidden()
            .only_in(&["deliveries"]),
        PARTY[0],
        PARTY[1],
    ],
    controls: &[STEER, STEER_BELOW],
    medals: Medal::three(text::MEDALS, text::FEATS),
    extras: Extras {
        cover_with: Some(view::cover_with),
        dailies: include_str!("../dailies.txt"),
        captions: &[("hiccup", caption::DANGER), ("squawk", caption::DANGER), ("fall", caption::FALL)],
        ..Extras::NONE
    },
};
