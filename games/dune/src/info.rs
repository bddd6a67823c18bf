//! What the shell builds the title card, the controls card and the records from.

use isocade_engine::prelude::*;

use crate::rules::Run;
use crate::story::{Moment, STORY, SceneId};
use crate::{gallery, text, view};

pub const INFO: GameInfo = GameInfo {
    id: "dune",
    source_hash: env!("ISOCADE_SOURCE_HASH"),
    title: Text::new("Sands of Arrakis", "Les Sables d’Arrakis"),
    short_title: Text::new("Sands of Arrakis", "Sables d’Arrakis"),
    tagline: Text::new(
        "Forty stolen coats, a hidden lake, ten measures of water.",
        "Quarante habits volés, un lac caché, dix mesures d’eau.",
    ),
    accent: &palette::SAND,
    cover: view::cover,
    song: include_str!("../assets/dune.song"),
    orientation: Orientation::Any,
    window: (1280, 720),
    real_time: false,
    pause_corner: Corner::TopRight,
    restart_corner: Corner::TopRight,
    // If it came only at an ending, it would push the other buttons along and stand where one of them was.
    restart_in_play: true,
    options: &[],
    controls: &[
        Control {
            action: Text::new("Choose", "Choisir"),
            touch: &[Glyph::Tap],
            mouse: &[Glyph::Click],
            keys: &[Glyph::key("A-D")],
            pad: &[Glyph::DPad, Glyph::Button(PadButton::South)],
        },
        Control {
            action: Text::new("Scroll", "Défiler"),
            touch: &[Glyph::Scroll],
            mouse: &[Glyph::Wheel],
            keys: &[Glyph::key("←→")],
            pad: &[Glyph::Button(PadButton::L), Glyph::Button(PadButton::R)],
        },
        Control {
            action: Text::new("Figures", "Fiche"),
            touch: &[],
            mouse: &[],
            keys: &[Glyph::key("F")],
            pad: &[Glyph::Button(PadButton::West)],
        },
        Control {
            action: Text::same("Journal"),
            touch: &[],
            mouse: &[],
            keys: &[Glyph::key("J")],
            pad: &[Glyph::Button(PadButton::North)],
        },
    ],
    medals: [
        Medal {
            name: Text::new("Guest", "Hôte"),
            goal: Text::new("Reach Sietch Kharif alive.", "Atteignez le sietch Kharif."),
        },
        Medal {
            name: Text::new("Friend", "Fidèle"),
            goal: Text::new("Save the lake and win the Fremen.", "Sauvez le lac et ralliez les Fremen."),
        },
        Medal {
            name: Text::new("Bridge", "Pont"),
            goal: Text::new("Unite the Fremen and the Duke.", "Unissez les Fremen et le Duc."),
        },
    ],
    star: None,
};

pub const GALLERY: isocade_engine::Gallery = isocade_engine::Gallery {
    name: text::ENDINGS,
    count: |profile| {
        let found = STORY.endings().filter(|&ending| gallery::is_stored(ending, profile));
        (found.count() as u32, STORY.endings().count() as u32)
    },
    draw: |profile, canvas, area| {
        view::draw_gallery(|ending| gallery::is_stored(ending, profile), area, canvas)
    },
};

pub fn medals_earned(run: &Run) -> [bool; 3] {
    let has_seen =
        |id| SceneId::called(id).is_some_and(|scene| run.has_lived(Moment { scene, choice: None }));
    [has_seen("threshold"), run.status() == Status::Won, has_seen("two-waters")]
}
