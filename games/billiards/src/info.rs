//! What the menus show of the game, and the words of its endings.

use isocade_engine::prelude::*;
use isocade_engine::{EndingAction, TICKS_PER_SECOND};

use crate::rules::{LAST_TABLE, Outcome, Rack, Round};

const MODES: &[Choice] =
    &[Choice::new("timed", "Timed", "Chrono"), Choice::new("practice", "Practice", "Entraînement")];

pub const PULL: Control = Control {
    action: Text::new("Pull back, let go", "Reculer, lâcher"),
    touch: &[Glyph::Scroll],
    mouse: &[Glyph::Drag],
    keys: &[],
    pad: &[],
};
pub const AIM: Control = Control {
    action: Text::new("Aim", "Viser"),
    touch: &[],
    mouse: &[],
    keys: &[Glyph::key("←→")],
    pad: &[Glyph::Stick, Glyph::DPad],
};
pub const HOLD: Control = Control {
    action: Text::new("Hold, let go", "Doser, lâcher"),
    touch: &[],
    mouse: &[],
    keys: &[Glyph::SPACE],
    pad: &[Glyph::Button(PadButton::South)],
};
pub const FINE_AIM: Control = Control {
    action: Text::new("Fine aim", "Ajuster"),
    touch: &[],
    mouse: &[],
    keys: &[Glyph::key("↑↓")],
    pad: &[Glyph::Button(PadButton::L), Glyph::Button(PadButton::R)],
};
pub const SPIN: Control = Control {
    action: Text::new("Spin", "Effet"),
    touch: &[],
    mouse: &[],
    keys: &[Glyph::key("E")],
    pad: &[Glyph::Button(PadButton::West)],
};
pub const SLIDE_BACK: Control = Control {
    action: Text::new("Slide back to cancel", "Revenir pour annuler"),
    touch: &[Glyph::Scroll],
    mouse: &[],
    keys: &[],
    pad: &[],
};
pub const CANCEL: Control = Control {
    action: Text::new("Cancel", "Annuler"),
    touch: &[],
    mouse: &[Glyph::RightClick],
    keys: &[],
    pad: &[],
};

pub const INFO: GameInfo = GameInfo {
    id: "billiards",
    source_hash: env!("ISOCADE_SOURCE_HASH"),
    title: Text::new("Blast Billiards", "Blast Billiards\u{a0}: Édition Bombe à Retardement"),
    short_title: Text::same("Blast Billiards"),
    tagline: Text::new(
        "Pocket the red bombs in 100 seconds. Beware the black!",
        "100 secondes pour empocher les bombes rouges. Gare aux noires\u{a0}!",
    ),
    accent: &palette::ORANGE,
    cover: crate::view::cover,
    song: include_str!("../assets/billiards.song"),
    orientation: Orientation::Landscape,
    window: (1280, 720),
    real_time: true,
    pause_corner: Corner::TopRight,
    restart_corner: Corner::TopLeft,
    restart_in_play: true,
    options: &[
        GameOption::number("table", Text::same("Table"), 1, LAST_TABLE, "1"),
        GameOption::choice("mode", Text::same("Mode"), MODES, "timed"),
    ],
    controls: &[PULL, AIM, HOLD, FINE_AIM, SPIN, SLIDE_BACK, CANCEL],
    medals: [
        Medal {
            name: Text::new("Bomb Squad", "Démineur"),
            goal: Text::new("Clear a table in time.", "Videz une table à temps."),
        },
        Medal {
            name: Text::new("Cool Head", "Sang-froid"),
            goal: Text::new("Win with a minute to spare.", "Gagnez avec une minute d’avance."),
        },
        Medal {
            name: Text::new("World Saved", "Monde sauvé"),
            goal: Text::new("Clear table 12 in time.", "Videz la table 12 à temps."),
        },
    ],
    star: None,
};

/// The result screen's words for a round that ended in `outcome`.
pub fn ending(round: &Round, outcome: Outcome, can_undo: bool, lang: Lang) -> Ending {
    let cleared = Text::new("Table {}, {}, is safe.", "Table {}, «\u{a0}{}\u{a0}»\u{a0}: danger écarté.");
    let (banner, detail) = match outcome {
        Outcome::Cleared => (
            lang.pick("Defused!", "Désamorcé\u{a0}!"),
            cleared.fill(lang, [&round.table, &Rack::numbered(round.table).name.get(lang)]).to_string(),
        ),
        Outcome::TimeUp => (
            lang.pick("Boom!", "Boum\u{a0}!"),
            lang.pick("The clock ran out.", "Le temps est écoulé.").into(),
        ),
        Outcome::BlackBomb => (
            lang.pick("Boom!", "Boum\u{a0}!"),
            lang.pick("The cue ball hit a black bomb first.", "La blanche a d’abord touché une bombe noire.")
                .into(),
        ),
    };
    let pocketed = usize::from(round.reds) - round.bombs_left();
    let mut ending = Ending::new(banner)
        .detail(detail)
        .figure(lang.pick("Bombs", "Bombes"), format_args!("{pocketed}/{}", round.reds))
        .figure(lang.pick("Shots", "Coups"), round.shots)
        .figure(lang.pick("Scratches", "Fautes"), round.scratches);
    if let Some(ticks) = round.ticks_left {
        // Rounded up, as on the clock.
        let seconds = lang.decimal(f64::from((ticks * 10).div_ceil(TICKS_PER_SECOND)) / 10.0, 1);
        ending = ending.figure(lang.pick("Time left", "Temps restant"), format_args!("{seconds}\u{a0}s"));
    }
    let action = |id, label: &str, letter| EndingAction { id, label: label.into(), letter: Some(letter) };
    let action = match outcome {
        Outcome::Cleared => {
            (round.table < LAST_TABLE).then(|| action("next", lang.pick("Next table", "Table suivante"), 't'))
        }
        _ => can_undo.then(|| action("undo", lang.pick("Undo the shot", "Annuler le coup"), 'u')),
    };
    ending.action(action)
}
