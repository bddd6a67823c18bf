//! The game's words.

use std::fmt::{self, Display};

use isocade_engine::prelude::*;

use crate::coach::Hint;
use crate::desk::Notice;
use crate::rules::catalogue::PUZZLE_NAMES;
use crate::rules::mishap::Cause;
use crate::rules::{Fate, Kind, Marble, Track};

pub const RACE: Text = Text::new("Race!", "Course\u{a0}!");
pub const BUILD: Text = Text::new("Build", "Atelier");
pub const GO: Text = Text::new("GO!", "Partez\u{a0}!");
pub const SHOWPIECES: Text = Text::new("6 showpieces", "6 modèles");
pub const SANDBOX: Text = Text::new("Back to my track", "Revenir à ma piste");
pub const LOAD: Text = Text::new("Open", "Ouvrir");
pub const SAVE_HERE: Text = Text::new("Save here", "Enregistrer ici");
pub const REPLACE: Text = Text::new("Replace it?", "Remplacer\u{a0}?");
pub const DELETE: Text = Text::new("Delete", "Supprimer");
pub const DELETE_IT: Text = Text::new("Delete it?", "La supprimer\u{a0}?");
pub const RENAME: Text = Text::new("Rename", "Renommer");
pub const COPY: Text = Text::new("Copy code", "Copier le code");
pub const EXPORT: Text = Text::new("Export file", "Exporter");
pub const PASTE: Text = Text::new("Paste a track", "Coller une piste");
pub const OPEN_FILE: Text = Text::new("Open a file", "Ouvrir un fichier");
pub const SHARING: Text = Text::new(
    "Send your track to a friend as a code or a file.\n\nTo open theirs, copy it and paste it here. Yours stays in “Recent”.",
    "Envoyez votre piste à un ami, sous forme de code ou de fichier.\n\nPour ouvrir la sienne, copiez-la et collez-la ici. La vôtre reste dans «\u{a0}Récentes\u{a0}».",
);
pub const NOTHING_RECENT: Text = Text::new(
    "When you clear a track, or put another in its place, it is kept here.",
    "Quand vous effacez une piste ou la remplacez par une autre, elle est conservée ici.",
);
pub const TRACK_STAYS: Text = Text::new("Your track stays as it is.", "Votre piste reste telle quelle.");
pub const SLOT: Text = Text::new("Track {}", "Piste {}");
pub const FREE_SLOT: Text = Text::new("Empty", "Vide");
pub const LAST_RACED: Text = Text::new("Last raced", "Dernière course");
pub const SPACE: Text = Text::new("Space", "Espace");
pub const LEVEL: Text = Text::new("Level {}", "Niveau {}");

pub const RESULTS: Text = Text::new("Results", "Classement");
pub const CONTINUE: Text = Text::new("Continue", "Continuer");
pub const PHOTO_FINISH: Text = Text::new("Photo finish!", "Photo-finish\u{a0}!");
pub const SOLVED: Text = Text::new("Solved!", "Défi relevé\u{a0}!");
pub const ALMOST: Text = Text::new("Almost!", "Presque\u{a0}!");
pub const NO_FINISHER: Text = Text::new("No finisher", "Aucune arrivée");
pub const TIME_UP: Text = Text::new("The three minutes are up.", "Les trois minutes sont écoulées.");
pub const ALL_NEEDED: Text = Text::new(
    "Only {} of {} got home: all must.",
    "Seulement {} sur {} à l’arrivée\u{a0}: il les faut toutes.",
);
pub const SUMMARY: Text = Text::new(
    "Home: {} of {}. Run: {}\u{a0}m. Lead changes: {}.",
    "Arrivées\u{a0}: {} sur {}. Parcours\u{a0}: {}\u{a0}m. Changements de tête\u{a0}: {}.",
);
pub const BORROWED: Text = Text::new(
    "Home: {} of {}. Showpieces do not count for records.",
    "Arrivées\u{a0}: {} sur {}. Les modèles ne comptent pas pour les records.",
);
pub const PASTED: Text = Text::new(
    "Home: {} of {}. An imported track earns no medal.",
    "Arrivées\u{a0}: {} sur {}. Pas de médaille sur une piste importée.",
);
pub const NEXT_PUZZLE: Text = Text::new("Next puzzle", "Défi suivant");
pub const BACK_TO_BUILDING: Text = Text::new("Back to building", "Retour à l’atelier");

const COLORS: [Text; 8] = [
    Text::new("Red", "Rouge"),
    Text::new("Blue", "Bleue"),
    Text::new("Green", "Verte"),
    Text::new("Yellow", "Jaune"),
    Text::new("Purple", "Mauve"),
    Text::same("Orange"),
    Text::new("Teal", "Cyan"),
    Text::new("Pink", "Rose"),
];

/// The colour of the marble with this number, from 0, and a suffix for the second eight, which repeat the colours.
fn name_parts(number: usize, lang: Lang) -> (&'static str, &'static str) {
    (COLORS[number % COLORS.len()].get(lang), if number < COLORS.len() { "" } else { "\u{a0}II" })
}

/// The name of the marble with this number.
pub fn marble(number: usize, lang: Lang) -> impl Display {
    let (color, suffix) = name_parts(number, lang);
    fmt::from_fn(move |out| write!(out, "{color}{suffix}"))
}

/// That this marble wins. In French a colour needs its article.
pub fn wins(number: usize, lang: Lang) -> impl Display {
    let (color, suffix) = name_parts(number, lang);
    fmt::from_fn(move |out| match lang {
        Lang::En => write!(out, "{color}{suffix} wins!"),
        Lang::Fr => {
            out.write_str(if color.starts_with('O') { "L’" } else { "La " })?;
            color.chars().try_for_each(|letter| letter.to_ascii_lowercase().fmt(out))?;
            write!(out, "{suffix} gagne\u{a0}!")
        }
    })
}

/// A marble's time, or why it has none.
pub fn result(marble: &Marble, lang: Lang) -> impl Display {
    fmt::from_fn(move |out| match marble.fate {
        Fate::Finished(time) => write!(out, "{}\u{a0}s", lang.decimal(time.into(), 2)),
        Fate::Fallen => out.write_str(lang.pick("Fell", "Chute")),
        _ if marble.is_done() => out.write_str(lang.pick("Stuck", "À l’arrêt")),
        _ => out.write_str(lang.pick("Too slow", "Trop lente")),
    })
}

/// What a track with no name is called.
pub fn piece_count(track: &Track, lang: Lang) -> impl Display {
    let count = track.pieces().len();
    let noun = if count == 1 { lang.pick("piece", "pièce") } else { lang.pick("pieces", "pièces") };
    fmt::from_fn(move |out| write!(out, "{} {noun}", lang.number(count as i64)))
}

pub fn hint(hint: Hint) -> Text {
    match hint {
        Hint::PlaceSpawner => Text::new("Place the spawner on the sand.", "Posez le départ sur le sable."),
        Hint::Continue(_) => Text::new(
            "Pick a piece from the bar, and put it on this arrow.",
            "Choisissez une pièce en bas et posez-la sur la flèche.",
        ),
        Hint::Take(Kind::Finish) => {
            Text::new("When you are ready, add a finish.", "Pour terminer, posez une arrivée.")
        }
        Hint::Take(Kind::Booster) => Text::new(
            "Marbles slow down on the flat: add a booster.",
            "À plat, les billes ralentissent\u{a0}: ajoutez un turbo.",
        ),
        Hint::Take(_) => Text::new(
            "Marbles slow down on the flat: add a ramp.",
            "À plat, les billes ralentissent\u{a0}: ajoutez une rampe.",
        ),
        Hint::Race => Text::new("Let them roll!", "Lâchez les billes\u{a0}!"),
        Hint::Mend(found) => mishap(found.cause),
    }
}

/// For a tip that points at the place.
pub fn mishap(cause: Cause) -> Text {
    match cause {
        Cause::Stall => Text::new(
            "Out of speed! Put a ramp or a booster before this.",
            "Plus d’élan\u{a0}! Placez une rampe ou un turbo en amont.",
        ),
        Cause::Gap => Text::new(
            "The track stops here:\njoin it to a finish.",
            "La piste s’arrête ici\u{a0}:\nreliez-la à une arrivée.",
        ),
        Cause::Spill => Text::new(
            "A marble flew off and ended here. Channels keep them in.",
            "Une bille éjectée a fini ici. Les tunnels les retiennent.",
        ),
    }
}

/// For the result screen.
pub fn remedy(cause: Cause) -> Text {
    match cause {
        Cause::Stall => Text::new(
            "They ran out of speed: add ramps or a booster.",
            "Elles manquent d’élan\u{a0}: ajoutez des rampes ou un turbo.",
        ),
        Cause::Gap => Text::new(
            "The track has a gap: join it to a finish.",
            "La piste est coupée\u{a0}: reliez-la à une arrivée.",
        ),
        Cause::Spill => Text::new(
            "They flew off: slow them down, or use channels.",
            "Elles sortent de la piste\u{a0}: freinez-les ou posez des tunnels.",
        ),
    }
}

fn tool(kind: Kind) -> Text {
    let (english, french) = match kind {
        Kind::Spawner => ("Spawner: where the marbles start.", "Départ\u{a0}: les billes partent d’ici."),
        Kind::Straight => ("Straight: a level gutter.", "Ligne droite\u{a0}: une gouttière à plat."),
        Kind::Curve => {
            ("Curve: it bends to the side that you pick.", "Virage\u{a0}: il tourne du côté que vous visez.")
        }
        Kind::Ramp => {
            ("Ramp: one level down, and more speed.", "Rampe\u{a0}: un niveau de moins, de l’élan en plus.")
        }
        Kind::Channel => ("Channel: nothing jumps out of it.", "Tunnel\u{a0}: aucune bille ne s’en échappe."),
        Kind::Finish => {
            ("Finish: first under the banner wins.", "Arrivée\u{a0}: la première sous la banderole gagne.")
        }
        Kind::Cactus => ("Cactus: solid scenery.", "Cactus\u{a0}: un obstacle décoratif."),
        Kind::Rock => ("Rock: solid scenery.", "Rocher\u{a0}: un obstacle décoratif."),
        Kind::Splitter => {
            ("Splitter: forks a track, or joins two.", "Fourche\u{a0}: sépare la piste, ou en réunit deux.")
        }
        Kind::Funnel => (
            "Funnel: shuffles the pack, five levels down.",
            "Entonnoir\u{a0}: brasse les billes sur cinq niveaux.",
        ),
        Kind::Booster => ("Booster: speed enough to climb.", "Turbo\u{a0}: de quoi remonter les pentes."),
        Kind::Jump => ("Jump: through the hoop, one level down.", "Tremplin\u{a0}: un saut dans le cerceau."),
        Kind::Pegs => (
            "Peg field: anyone’s race, two levels down.",
            "Champ de clous\u{a0}: tout se rejoue, sur deux niveaux.",
        ),
    };
    Text::new(english, french)
}

pub fn notice(notice: &Notice, lang: Lang) -> impl Display {
    fmt::from_fn(move |out| {
        let text = match *notice {
            Notice::Fault(ref fault) => return fault.words(lang).fmt(out),
            Notice::Puzzle(number) => {
                let goal = Text::new(
                    "{}: bring all four marbles home.",
                    "{}\u{a0}: menez les quatre billes à l’arrivée.",
                );
                return goal.fill(lang, [&PUZZLE_NAMES[number as usize - 1].get(lang)]).fmt(out);
            }
            Notice::Missing { spawner: true, finish: true } => {
                Text::new("A race needs a spawner and a finish.", "Il manque un départ et une arrivée.")
            }
            Notice::Missing { spawner: true, .. } => {
                Text::new("A race needs a spawner.", "Il manque un départ.")
            }
            Notice::Missing { .. } => Text::new("A race needs a finish.", "Il manque une arrivée."),
            Notice::Tool(kind) => tool(kind),
            Notice::Climbs => Text::new(
                "You have reached the sand: this ramp climbs.",
                "Vous êtes au sol\u{a0}: cette rampe remonte.",
            ),
            Notice::Cleared => {
                Text::new("Cleared. Undo brings it all back.", "Tout est effacé. Vous pouvez annuler.")
            }
            Notice::Imported(false) => Text::new("Track imported.", "Piste importée."),
            Notice::Imported(true) => Text::new(
                "Track imported. The old one is in the library, under “Recent”.",
                "Piste importée. L’ancienne est dans la bibliothèque, sous «\u{a0}Récentes\u{a0}».",
            ),
            Notice::Replaced => Text::new(
                "The old track is in the library, under “Recent”.",
                "L’ancienne piste est dans la bibliothèque, sous «\u{a0}Récentes\u{a0}».",
            ),
            Notice::Full => Text::new(
                "The library is full. Delete its oldest track?",
                "La bibliothèque est pleine. Supprimer la piste la plus ancienne\u{a0}?",
            ),
            Notice::Kept => Text::new("Track saved.", "Piste enregistrée."),
        };
        out.write_str(text.get(lang))
    })
}
