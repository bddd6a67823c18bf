//! What the shell builds the title card, the controls card and the records from.

use isocade_engine::party;
use isocade_engine::prelude::*;
use isocade_engine::words::caption;

use crate::controls::prompts::*;
use crate::rules::{LAST_TABLE, TIMED};
use crate::text::{self, option};
use crate::view;

const PRACTICE: &str = "practice";
const VERSUS: &str = "versus";
const MODES: &[Mode] = &[
    Mode::new(TIMED, option::TIMED),
    Mode { is_ranked: false, ..Mode::new(PRACTICE, option::PRACTICE) },
    Mode::new("fuses", option::FUSES),
    Mode::party(VERSUS, option::VERSUS),
];
const PARTY_OPTIONS: [GameOption; 2] = party::options(&[VERSUS]);

pub const INFO: GameInfo = GameInfo {
    id: "billiards",
    source_hash: env!("ISOCADE_SOURCE_HASH"),
    title: text::TITLE,
    short_title: text::SHORT_TITLE,
    tagline: text::TAGLINE,
    accent: &palette::ORANGE,
    cover: view::cover::cover,
    song: include_str!("../assets/billiards.song"),
    orientation: Orientation::Landscape,
    window: (1280, 720),
    real_time: true,
    minutes: 3,
    pause_corner: Corner::TopRight,
    restart_corner: Corner::TopLeft,
    restart_in_play: true,
    options: &[
        GameOption::number("table", option::TABLE, 1, LAST_TABLE, "1").only_in(&[TIMED, PRACTICE]),
        GameOption::modes(MODES),
        PARTY_OPTIONS[0],
        PARTY_OPTIONS[1],
    ],
    controls: &[PULL, AIM, HOLD, FINE_AIM, SPIN, SLIDE_BACK, CANCEL],
    medals: Medal::three(text::MEDALS, text::FEATS),
    extras: Extras {
        dailies: include_str!("../dailies.txt"),
        captions: &[
            ("alarm", caption::HURRY),
            ("tick", caption::HURRY),
            ("boom", caption::BLAST),
            ("blast", caption::BLAST),
        ],
        ..Extras::NONE
    },
};
