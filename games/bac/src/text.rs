//! The words on screen.

use std::fmt::{self, Display};

use isocade_engine::prelude::*;

use crate::lexicon::{Category, Letter};
use crate::rules::{Contest, Level, Sheet, Verdict};

pub const SUBMIT: Text = Text::new("Submit", "Soumettre");
pub const NEW_LETTER: Text = Text::new("New Letter", "Nouvelle Lettre");
pub const CONTINUE: Text = Text::new("Continue", "Continuer");
pub const READY: Text = Text::new("My turn!", "À moi\u{a0}!");
pub const VOUCH: Text = Text::new("It’s\nreal!", "Ça\nexiste");
pub const TIME: Text = Text::new("Time", "Temps");
pub const SCORE: Text = Text::same("Score");
pub const ROUND: Text = Text::new("Round {}/{}", "Manche {}/{}");
pub const WORDS_IN: Text = Text::new("Letter {}", "Mots en {}");
pub const EXAMPLE: Text = Text::new("Try:", "Ex.\u{a0}:");
pub const WAIVED: Text = Text::new("None: skip it", "Rien\u{a0}: passez");
pub const PASS_TO: Text = Text::new("Pass the notebook to", "Passez le cahier au");
pub const TIME_UP: Text = Text::new("Pens down!", "Posez les stylos\u{a0}!");
pub const NEXT: Text = Text::new("Next", "Suivant");
pub const DONE: Text = Text::new("Done", "Fini");

pub fn category(category: Category) -> Text {
    match category {
        Category::Country => Text::new("Country", "Pays"),
        Category::Animal => Text::same("Animal"),
        Category::Name => Text::new("First name", "Prénom"),
        Category::Object => Text::new("Object", "Objet"),
        Category::Job => Text::new("Job", "Métier"),
        Category::Produce => Text::new("Fruit/Vegetable", "Fruit/Légume"),
    }
}

/// Why an answer scored nothing.
pub fn reason(verdict: Verdict, letter: Letter, lang: Lang) -> impl Display {
    let reason = match verdict {
        Verdict::Valid => Text::same(""),
        Verdict::Waived => Text::new("Waived: none for {}", "Dispense\u{a0}: rien en {}"),
        Verdict::Empty => Text::new("No answer", "Pas de réponse"),
        Verdict::WrongLetter => Text::new("Must start with {}", "Il fallait un mot en {}"),
        Verdict::Repeated => Text::new("Already used", "Déjà utilisé"),
        Verdict::Unknown => Text::new("Unknown word", "Mot inconnu"),
        Verdict::Misplaced(Category::Country) => Text::new("That’s a country", "C’est un pays"),
        Verdict::Misplaced(Category::Animal) => Text::new("That’s an animal", "C’est un animal"),
        Verdict::Misplaced(Category::Name) => Text::new("That’s a name", "C’est un prénom"),
        Verdict::Misplaced(Category::Object) => Text::new("That’s an object", "C’est un objet"),
        Verdict::Misplaced(Category::Job) => Text::new("That’s a job", "C’est un métier"),
        Verdict::Misplaced(Category::Produce) => Text::new("That’s a fruit or veg", "C’est un fruit/légume"),
    };
    fmt::from_fn(move |out| reason.fill(lang, [&letter]).fmt(out))
}

/// What the teacher writes at the foot of a sheet.
pub fn remark(sheet: &Sheet) -> Text {
    match sheet.verdicts().filter(|&verdict| verdict == Verdict::Valid).count() {
        _ if sheet.is_full() => Text::new("Full marks!", "Sans faute\u{a0}!"),
        0 => Text::new("Daydreaming?", "Dans la lune\u{a0}?"),
        1 | 2 => Text::new("Could do better", "Peut mieux faire"),
        3 => Text::new("Halfway there", "Encourageant"),
        4 => Text::new("Good work", "Bon travail"),
        _ => Text::new("So close!", "Presque\u{a0}!"),
    }
}

pub fn seat(contest: &Contest, seat: usize) -> Text {
    match (contest.rival_at(seat), seat) {
        (Some(Level::Easy), _) => Text::new("Snail", "Escargot"),
        (Some(Level::Medium), _) => Text::new("Fox", "Renard"),
        (Some(Level::Hard), _) => Text::new("Owl", "Hibou"),
        _ if contest.settings.people == 1 => Text::new("You", "Vous"),
        (None, 0) => Text::new("Player 1", "Joueur 1"),
        (None, 1) => Text::new("Player 2", "Joueur 2"),
        (None, 2) => Text::new("Player 3", "Joueur 3"),
        (None, _) => Text::new("Player 4", "Joueur 4"),
    }
}

pub fn clock(seconds: u32) -> impl Display {
    fmt::from_fn(move |out| write!(out, "{}:{:02}", seconds / 60, seconds % 60))
}

pub fn ending(contest: &Contest, lang: Lang) -> Ending {
    let mut ending = if contest.settings.seats() == 1 { alone(contest, lang) } else { versus(contest, lang) };
    if contest.is_vouched() && ending.detail.is_empty() {
        ending.detail =
            lang.pick("★ With a word that was vouched for.", "★ Avec un mot admis sur parole.").into();
    }
    ending
}

fn alone(contest: &Contest, lang: Lang) -> Ending {
    let verdicts = || contest.rounds().flat_map(|round| round.sheets[0].verdicts());
    let valid = verdicts().filter(|&verdict| verdict == Verdict::Valid).count();
    let asked = verdicts().filter(|&verdict| verdict != Verdict::Waived).count();
    let letters: Vec<_> = contest.rounds().map(|round| round.letter.to_string()).collect();
    let (banner, letters_label) = match contest.settings.rounds {
        1 => (remark(contest.sheet()), Text::new("Letter", "Lettre")),
        _ => (Text::new("School’s out!", "L’école est finie\u{a0}!"), Text::new("Letters", "Lettres")),
    };
    let figures = [
        (letters_label, letters.join(" ")),
        (Text::new("Words", "Mots"), format!("{valid}/{asked}")),
        (TIME, clock(contest.seconds_used(0)).to_string()),
    ];
    let figures = figures.map(|(label, value)| (label.get(lang).to_owned(), value)).into();
    Ending { banner: banner.get(lang).to_owned(), figures, ..Ending::default() }
}

fn versus(contest: &Contest, lang: Lang) -> Ending {
    let seats = 0..contest.round.sheets.len();
    let name = |index| seat(contest, index).get(lang);
    let banner = match contest.leader() {
        None => lang.pick("A draw", "Ex æquo").to_owned(),
        Some(0) if contest.settings.people == 1 => lang.pick("You win!", "Gagné\u{a0}!").to_owned(),
        Some(winner) => Text::new("{} wins!", "{} gagne\u{a0}!").fill(lang, [&name(winner)]).to_string(),
    };
    let is_level =
        |winner| seats.clone().any(|it| it != winner && contest.total(it) == contest.total(winner));
    let detail = match contest.leader().is_some_and(is_level) {
        true => lang
            .pick("Level on points: the quicker pen wins.", "À égalité, la plume la plus rapide l’emporte."),
        false => "",
    };
    let figures = seats.map(|index| (name(index).to_owned(), contest.total(index).to_string())).collect();
    Ending { banner, detail: detail.to_owned(), figures, action: None }
}
