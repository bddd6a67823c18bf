//! What the shell builds the title card, the controls card and the records from.

use isocade_engine::party;
use isocade_engine::prelude::*;
use isocade_engine::words::caption;

use crate::text::{self, option};
use crate::view;

macro_rules! letters {
    ($($letter:ident)*) => {
        &[
            Choice::new("random", option::RANDOM),
            $(Choice::new(stringify!($letter), Text::same(stringify!($letter)))),*
        ]
    };
}

const MODES: &[Mode] = &[
    Mode::new("classic", option::CLASSIC),
    Mode::new("deck", option::DECK),
    Mode::party("buzzer", option::BUZZER),
];
const CLASSIC: &[&str] = &["classic"];
const WRITTEN: &[&str] = &["classic", "deck"];
const PARTY: [GameOption; 2] = party::options(&["buzzer"]);
const LETTERS: &[Choice] = letters!(A B C D E F G H I J K L M N O P Q R S T U V W X Y Z);
const PLAYERS: &[Choice] = &[
    Choice::new("1", option::SOLO),
    Choice::new("easy", option::EASY),
    Choice::new("medium", option::MEDIUM),
    Choice::new("hard", option::HARD),
    Choice::new("2", option::TWO_PLAYERS),
    Choice::new("3", option::THREE_PLAYERS),
    Choice::new("4", option::FOUR_PLAYERS),
];
const ROUNDS: &[Choice] = &[Choice::new("1", option::ONE_ROUND), Choice::new("5", option::FIVE_ROUNDS)];
const RARE: &[Choice] = &[Choice::new("off", option::LEFT_OUT), Choice::new("on", option::INCLUDED)];

pub const fn pad_only(action: Text, pad: &'static [Glyph]) -> Control {
    Control { action, touch: &[], mouse: &[], keys: &[], pad }
}

pub const INFO: GameInfo = GameInfo {
    id: "bac",
    source_hash: env!("ISOCADE_SOURCE_HASH"),
    title: text::TITLE,
    short_title: text::SHORT_TITLE,
    tagline: text::TAGLINE,
    accent: &palette::BLUE,
    cover: view::cover,
    song: concat!(include_str!("../assets/bac.song"), include_str!("../assets/sheet.song")),
    orientation: Orientation::Any,
    window: (1280, 720),
    real_time: true,
    minutes: 3,
    pause_corner: Corner::TopRight,
    restart_corner: Corner::TopLeft,
    restart_in_play: false,
    options: &[
        GameOption::modes(MODES),
        GameOption::choice("players", option::PLAYERS, PLAYERS, "1").only_in(WRITTEN),
        GameOption::choice("rounds", option::ROUNDS, ROUNDS, "1").only_in(CLASSIC),
        GameOption::number("seconds", option::SECONDS, 1, 999, "120")
            .offering(&[60, 90, 120, 180, 240])
            .suggesting(Device::Pad, "240")
            .only_in(WRITTEN),
        GameOption::choice("rare", Text::same("K W X Y Z"), RARE, "off").only_in(CLASSIC),
        GameOption::choice("letter", option::LETTER, LETTERS, "random").hidden().only_in(CLASSIC),
        PARTY[0],
        PARTY[1],
    ],
    controls: &[
        Control {
            action: text::WRITE,
            touch: &[Glyph::Tap],
            mouse: &[Glyph::Click],
            keys: &[Glyph::key("A-Z")],
            pad: &[Glyph::DPad, Glyph::Button(PadButton::South)],
        },
        Control { action: text::NEXT, touch: &[], mouse: &[], keys: &[Glyph::ENTER], pad: &[] },
        pad_only(text::ERASE, &[Glyph::Button(PadButton::East)]),
        Control {
            action: text::PICK_LINE,
            touch: &[Glyph::Tap],
            mouse: &[Glyph::Click],
            keys: &[Glyph::key("Tab"), Glyph::key("↑↓")],
            pad: &[Glyph::Button(PadButton::L), Glyph::Button(PadButton::R)],
        },
        pad_only(text::SUBMIT, &[Glyph::Button(PadButton::North)]),
    ],
    medals: Medal::three(text::MEDALS, text::FEATS),
    extras: Extras {
        star: Some(text::STAR),
        dailies: include_str!("../dailies.txt"),
        captions: &[("tick", caption::HURRY), ("hurry", caption::HURRY)],
        not_in_dailies: &["new-letter"],
        ..Extras::NONE
    },
};
