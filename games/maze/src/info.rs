//! What the shell builds the title card, the controls card and the records from.

use isocade_engine::prelude::*;

use crate::rules::{LAST_LEVEL, Mode, OPTIONS, Phase, Run};
use crate::{controls, text, view};

const GOLD_LEVELS: u32 = 5;

const TITLE: Text = Text::new("Maze", "Labyrinthe");

pub const INFO: GameInfo = GameInfo {
    id: "maze",
    source_hash: env!("ISOCADE_SOURCE_HASH"),
    title: TITLE,
    short_title: TITLE,
    tagline: Text::new(
        "One lantern, one bomb. They move only when you do.",
        "Une lanterne, une bombe. Les ennemis ne bougent qu’après vous.",
    ),
    accent: &palette::PURPLE,
    cover: view::cover,
    song: include_str!("../assets/maze.song"),
    orientation: Orientation::Any,
    window: (1280, 720),
    real_time: false,
    pause_corner: Corner::TopRight,
    restart_corner: Corner::BottomRight,
    restart_in_play: false,
    options: OPTIONS,
    controls: &[
        Control {
            action: Text::new("Walk there", "Y aller"),
            touch: &[Glyph::Tap],
            mouse: &[Glyph::Click],
            keys: &[],
            pad: &[],
        },
        Control {
            action: Text::new("Hold to run", "Maintenir pour courir"),
            touch: &[Glyph::Swipe],
            mouse: &[Glyph::Drag],
            keys: &[],
            pad: &[],
        },
        Control {
            action: Text::new("Move", "Avancer"),
            touch: &[],
            mouse: &[],
            keys: &[Glyph::ARROWS, Glyph::WASD],
            pad: &[Glyph::DPad, Glyph::Stick],
        },
        Control {
            action: text::BOMB,
            touch: &[],
            mouse: &[],
            keys: &[Glyph::key("B")],
            pad: &[Glyph::Button(controls::BOMB_BUTTON)],
        },
        Control {
            action: text::WAIT,
            touch: &[],
            mouse: &[],
            keys: &[Glyph::SPACE],
            pad: &[Glyph::Button(controls::WAIT_BUTTON)],
        },
    ],
    medals: [
        Medal {
            name: Text::new("Daylight", "À l’air libre"),
            goal: Text::new("Clear three levels.", "Terminez trois niveaux."),
        },
        Medal {
            name: Text::new("Untouched", "Insaisissable"),
            goal: Text::new("Clear three levels with no retry.", "Terminez trois niveaux sans réessayer."),
        },
        Medal {
            name: Text::new("Ariadne’s Thread", "Fil d’Ariane"),
            goal: Text::new(
                "Clear 5 endless levels with no retry.",
                "Sans fin\u{a0}: 5 niveaux sans réessayer.",
            ),
        },
    ],
    star: Some(Text::new("After a retry", "Après un nouvel essai")),
};

pub fn medals_earned(run: &Run) -> [bool; 3] {
    let cleared = run.level - u32::from(matches!(run.phase(), Phase::Exploring | Phase::Caught));
    let is_out = cleared >= LAST_LEVEL;
    let is_untouched = is_out && run.retries == 0;
    [is_out, is_untouched, is_untouched && run.mode == Mode::Endless && cleared >= GOLD_LEVELS]
}
