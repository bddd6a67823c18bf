//! What the shell builds the title card, the controls card and the records from.

use isocade_engine::prelude::*;

use crate::rules::{Contest, Level, OPTIONS};
use crate::view;

const SILVER_TICKS: u32 = seconds(45.0);

pub const INFO: GameInfo = GameInfo {
    id: "bac",
    source_hash: env!("ISOCADE_SOURCE_HASH"),
    title: Text::new("Petit Bac", "Baccalauréat des Lettres"),
    short_title: Text::same("Petit Bac"),
    tagline: Text::new(
        "One letter, six words, and the clock is ticking.",
        "Une lettre, six mots, et le chrono qui tourne.",
    ),
    accent: &palette::BLUE,
    cover: view::cover,
    song: include_str!("../assets/bac.song"),
    orientation: Orientation::Any,
    window: (1280, 720),
    real_time: true,
    pause_corner: Corner::TopRight,
    restart_corner: Corner::TopLeft,
    restart_in_play: false,
    options: OPTIONS,
    controls: &[
        Control {
            action: Text::new("Write", "Écrire"),
            touch: &[Glyph::Tap],
            mouse: &[Glyph::Click],
            keys: &[Glyph::key("A-Z")],
            pad: &[Glyph::DPad, Glyph::Button(PadButton::South)],
        },
        Control {
            action: Text::new("Next", "Suivant"),
            touch: &[],
            mouse: &[],
            keys: &[Glyph::ENTER],
            pad: &[],
        },
        Control {
            action: Text::new("Erase", "Effacer"),
            touch: &[],
            mouse: &[],
            keys: &[],
            pad: &[Glyph::Button(PadButton::East)],
        },
        Control {
            action: Text::new("Pick a line", "Choisir la ligne"),
            touch: &[Glyph::Tap],
            mouse: &[Glyph::Click],
            keys: &[Glyph::key("Tab"), Glyph::key("↑↓")],
            pad: &[Glyph::Button(PadButton::L), Glyph::Button(PadButton::R)],
        },
        Control {
            action: Text::new("Submit", "Soumettre"),
            touch: &[],
            mouse: &[],
            keys: &[],
            pad: &[Glyph::Button(PadButton::North)],
        },
    ],
    medals: [
        Medal {
            name: Text::new("Gold Star", "Bon point"),
            goal: Text::new("Hand in a faultless sheet.", "Rendez une copie sans faute."),
        },
        Medal {
            name: Text::new("Quick Quill", "Plume agile"),
            goal: Text::new("Be faultless within 45 seconds.", "Faites un sans-faute en 45 secondes."),
        },
        Medal {
            name: Text::new("Top of the Class", "Prix d’excellence"),
            goal: Text::new(
                "Beat the hard rival over five rounds.",
                "Battez le rival difficile en cinq manches.",
            ),
        },
    ],
    star: Some(Text::new("A word that you vouched for", "Un mot accepté sur parole")),
};

/// Medals are for one person, and for sheets that owe nothing to a word that was vouched for.
pub fn medals_earned(contest: &Contest) -> [bool; 3] {
    let settings = contest.settings;
    let sheets = contest.rounds().map(|round| &round.sheets[0]);
    let faultless = sheets.filter(|sheet| settings.people == 1 && sheet.is_full() && !sheet.is_vouched);
    let quickest = faultless.map(|sheet| sheet.ticks_used).min();
    let is_great_match = settings.rival == Some(Level::Hard) && settings.rounds > 1 && !contest.is_vouched();
    [
        quickest.is_some(),
        quickest.is_some_and(|ticks| ticks <= SILVER_TICKS),
        is_great_match && contest.status() == Status::Won,
    ]
}
