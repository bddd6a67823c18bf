//! What the menus show, and the words of the result screen.

use isocade_engine::prelude::*;

use crate::rules::tuning::FULL_GAUGE_BOTTLES;
use crate::rules::{Fall, Run};

const BRONZE_METRES: u32 = 150;
const SILVER_POINTS: u32 = 1500;
const GOLD_METRES: u32 = 600;

/// What is in the bottles. It changes the look and the words, never the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Drink {
    /// Green bottles, and hiccups.
    Wine,
    /// Mugs, and a sugar rush.
    Cocoa,
}

impl Drink {
    pub fn of(setup: &Setup) -> Self {
        if setup.options.get("drink") == "cocoa" { Self::Cocoa } else { Self::Wine }
    }

    /// The name of the gauge.
    pub fn gauge(self) -> Text {
        match self {
            Self::Wine => Text::new("Tipsiness", "Ivresse"),
            Self::Cocoa => Text::new("Sugar rush", "Excès de sucre"),
        }
    }

    fn servings(self) -> Text {
        match self {
            Self::Wine => Text::new("Bottles", "Bouteilles"),
            Self::Cocoa => Text::new("Mugs", "Tasses"),
        }
    }
}

pub const INFO: GameInfo = GameInfo {
    id: "santa",
    source_hash: env!("ISOCADE_SOURCE_HASH"),
    title: Text::new("Sober Santa", "Père Noël sobre"),
    short_title: Text::new("Sober Santa", "Père Noël sobre"),
    tagline: Text::new(
        "Every sip brings more cookies, and more wobble. Keep him on the roof!",
        "Plus il boit, plus il y a de biscuits… et plus il tangue. Gardez-le sur le toit\u{a0}!",
    ),
    accent: &palette::RED,
    cover: crate::view::cover,
    song: include_str!("../assets/santa.song"),
    orientation: Orientation::Landscape,
    window: (1280, 720),
    real_time: true,
    pause_corner: Corner::TopRight,
    restart_corner: Corner::TopRight,
    restart_in_play: false,
    options: &[GameOption::choice(
        "drink",
        Text::new("Drink", "Boisson"),
        &[Choice::new("wine", "Wine", "Vin"), Choice::new("cocoa", "Cocoa", "Chocolat")],
        "wine",
    )],
    controls: &[
        Control {
            action: Text::new("Steer", "Diriger"),
            touch: &[],
            mouse: &[],
            keys: &[Glyph::key("←"), Glyph::key("→")],
            pad: &[Glyph::Stick, Glyph::DPad],
        },
        Control {
            action: Text::new("Steer (lower half)", "Diriger (bas de l’écran)"),
            touch: &[Glyph::Swipe],
            mouse: &[Glyph::Drag],
            keys: &[],
            pad: &[],
        },
    ],
    medals: [
        Medal {
            name: Text::new("Roof Legs", "Pied de couvreur"),
            goal: Text::new("Run 150 m.", "Parcourez 150\u{a0}m."),
        },
        Medal {
            name: Text::new("Midnight Feast", "Réveillon"),
            goal: Text::new("Score 1,500 points.", "Marquez 1\u{202f}500 points."),
        },
        Medal {
            name: Text::new("Perfectly Fine", "Tout va très bien"),
            goal: Text::new("Reach 600 m with a full gauge.", "Atteignez 600\u{a0}m, jauge pleine."),
        },
    ],
    star: None,
};

pub const METRES: Text = Text::same("{}\u{a0}m");

pub fn medals(run: &Run) -> [bool; 3] {
    let is_full = run.bottles >= FULL_GAUGE_BOTTLES;
    [run.distance() >= BRONZE_METRES, run.score() >= SILVER_POINTS, is_full && run.distance() >= GOLD_METRES]
}

pub fn ending(run: &Run, fall: Fall, drink: Drink, lang: Lang) -> Ending {
    let detail = match fall {
        Fall::Edge => {
            Text::new("The roof stopped there. Santa did not.", "Le toit s’est arrêté. Pas le père Noël.")
        }
        Fall::Gap => Text::new(
            "He saw two bridges, and took the other one.",
            "Il a vu deux passerelles et a pris la mauvaise.",
        ),
        Fall::Chimney => {
            Text::new("One goes down a chimney, not through it.", "Une cheminée, ça se prend par le haut.")
        }
        Fall::Dormer => {
            Text::new("That dormer came out of nowhere.", "Cette lucarne lui a refusé la priorité.")
        }
    };
    let count = |count: u32| lang.number(count.into()).to_string();
    let metres = |metres: u32| METRES.fill(lang, [&count(metres)]).to_string();
    Ending::new(lang.pick("Ho ho… ouch!", "Ho ho… aïe\u{a0}!"))
        .detail(detail.get(lang))
        .figure(drink.servings().get(lang), count(run.bottles))
        .figure(lang.pick("Cookies", "Biscuits"), count(run.cookies))
        .figure("Distance", metres(run.distance()))
        .figure(lang.pick("Farthest", "Meilleure distance"), metres(run.flag.max(run.distance())))
}
