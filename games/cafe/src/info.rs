//! What the shell builds the title card, the controls card and the records from.

use isocade_engine::prelude::*;
use isocade_engine::words::caption;

use crate::text::{self, action, control, option};
use crate::view;

const MODES: &[Mode] = &[Mode::new("classic", option::CLASSIC), Mode::new("proprietor", option::PROPRIETOR)];
const CLASSIC: &[&str] = &["classic"];
const MILKS: &[Choice] = &[Choice::new("keeps", option::KEEPS), Choice::new("spoils", option::SPOILS)];
const MARKETS: &[Choice] = &[Choice::new("steady", option::STEADY), Choice::new("wild", option::WILD)];
const RIVALS: &[Choice] = &[Choice::new("none", option::NONE), Choice::new("van", option::VAN)];

pub const CHOOSE: Control = Control {
    action: control::CHOOSE,
    touch: &[Glyph::Tap],
    mouse: &[Glyph::Click],
    keys: &[Glyph::ARROWS, Glyph::ENTER],
    pad: &[Glyph::DPad, Glyph::Button(PadButton::South)],
};

pub const INFO: GameInfo = GameInfo {
    id: "cafe",
    source_hash: env!("ISOCADE_SOURCE_HASH"),
    title: text::TITLE,
    short_title: text::TITLE,
    tagline: text::TAGLINE,
    accent: &palette::WOOD,
    cover: view::cover,
    song: include_str!("../assets/cafe.song"),
    orientation: Orientation::Any,
    window: (1280, 720),
    real_time: false,
    minutes: 15,
    pause_corner: Corner::TopRight,
    restart_corner: Corner::TopLeft,
    // If it came only once the game was decided, it would give the last day away.
    restart_in_play: true,
    options: &[
        GameOption::modes(MODES),
        GameOption::choice("milk", option::MILK, MILKS, "keeps").only_in(CLASSIC),
        GameOption::choice("market", option::MARKET, MARKETS, "steady").only_in(CLASSIC),
        GameOption::choice("rival", option::RIVAL, RIVALS, "none").only_in(CLASSIC),
    ],
    controls: &[
        Control { keys: &[Glyph::key("1-4")], ..Control::new(control::ACTIONS) },
        CHOOSE,
        Control { keys: &[Glyph::key("← →")], ..Control::new(control::QUANTITY) },
        Control { touch: &[Glyph::Tap], mouse: &[Glyph::Click], ..Control::new(control::REPEAT) },
        Control { pad: &[Glyph::Button(PadButton::West)], ..Control::new(action::SHORT_NAMES[0]) },
        Control { pad: &[Glyph::Button(PadButton::North)], ..Control::new(action::SHORT_NAMES[1]) },
    ],
    medals: Medal::three(text::MEDALS, text::FEATS),
    extras: Extras {
        dailies: include_str!("../dailies.txt"),
        captions: &[("grumble", caption::UNHAPPY), ("event", caption::NEWS), ("error", caption::REFUSED)],
        ..Extras::NONE
    },
};
