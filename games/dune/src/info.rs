//! What the shell builds the title card, the controls card and the records from.

use isocade_engine::Gallery;
use isocade_engine::prelude::*;
use isocade_engine::words::caption;

use crate::rules::profile::is_stored;
use crate::rules::story::{Origin, STORY};
use crate::{text, view};

pub const INFO: GameInfo = GameInfo {
    id: "dune",
    source_hash: env!("ISOCADE_SOURCE_HASH"),
    title: text::TITLE,
    short_title: text::SHORT_TITLE,
    tagline: text::TAGLINE,
    accent: &palette::SAND,
    cover: |image| view::cover(image, Origin::Surveyor),
    song: include_str!("../assets/dune.song"),
    orientation: Orientation::Any,
    window: (1280, 720),
    real_time: false,
    minutes: 20,
    pause_corner: Corner::TopRight,
    restart_corner: Corner::TopRight,
    // If it came only at an ending, it would push the other buttons along and stand where one of them was.
    restart_in_play: true,
    options: &[GameOption::choice(Origin::KEY, text::ORIGIN, &ORIGINS, Origin::Surveyor.id())],
    controls: &[
        Control {
            action: text::CHOOSE,
            touch: &[Glyph::Tap],
            mouse: &[Glyph::Click],
            keys: &[Glyph::key("A-D")],
            pad: &[Glyph::DPad, Glyph::Button(PadButton::South)],
        },
        Control {
            action: text::SCROLL,
            touch: &[Glyph::Scroll],
            mouse: &[Glyph::Wheel],
            keys: &[Glyph::key("←→")],
            pad: &[Glyph::Button(PadButton::L), Glyph::Button(PadButton::R)],
        },
        Control {
            action: text::FIGURES,
            touch: &[],
            mouse: &[],
            keys: &[Glyph::key("F")],
            pad: &[Glyph::Button(PadButton::West)],
        },
        Control {
            action: text::JOURNAL,
            touch: &[],
            mouse: &[],
            keys: &[Glyph::key("J")],
            pad: &[Glyph::Button(PadButton::North)],
        },
    ],
    medals: Medal::three(text::MEDALS, text::FEATS),
    extras: Extras {
        gallery: Some(GALLERY),
        star: Some(text::STAR),
        cover_with: Some(|image, options| view::cover(image, Origin::of(options))),
        dailies: include_str!("../dailies.txt"),
        captions: &[("worm", caption::DANGER)],
        ..Extras::NONE
    },
};

const ORIGINS: [Choice; 3] = [origin(Origin::Surveyor), origin(Origin::Conscript), origin(Origin::Novice)];

const fn origin(origin: Origin) -> Choice {
    Choice::new(origin.id(), text::ORIGINS[origin as usize])
}

const GALLERY: Gallery = Gallery {
    name: text::ENDINGS,
    count: |profile| {
        let found = STORY.endings().filter(|&ending| is_stored(ending, profile));
        (found.count() as u32, STORY.endings().count() as u32)
    },
    draw: |profile, canvas, area| view::draw_gallery(|ending| is_stored(ending, profile), area, canvas),
};
