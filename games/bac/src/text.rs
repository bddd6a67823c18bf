//! The words on screen.

use std::fmt::{self, Display};

use isocade_engine::prelude::*;

use crate::lexicon::{Category, Letter};
use crate::rules::{Contest, Level, Verdict};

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
pub const MISSPELT: Text = Text::new("Spelling mistake", "Faute d’orthographe");
pub const ONE_ROUND: Text = Text::new("One round", "Une manche");
pub const IN_ALL: Text = Text::new("in all", "au total");
pub const OUT_OF: Text = Text::new("out of {}", "sur {}");
pub const BEST: Text = Text::new("Best {}", "Record {}");
pub const FIRST_STEP: Text = Text::new("Starts with {}…", "Commence par {}…");
pub const TAKE_BACK: Text = Text::new("Back to letter {}", "Revenir à la lettre {}");
pub const BACKSPACE: Text = Text::new("Backspace", "Retour arrière");
pub const WAIVED: Text = Text::new("None: skip it", "Rien\u{a0}: passez");
pub const PASS_TO: Text = Text::new("Pass the notebook to", "Passez le cahier au");
pub const TIME_UP: Text = Text::new("Pens down!", "Posez les stylos\u{a0}!");
pub const NEXT: Text = Text::new("Next", "Suivant");
pub const DONE: Text = Text::new("Done", "Fini");
pub const MY_WORDS: Text = Text::new("My words", "Mes mots");
pub const BACK: Text = Text::new("Back", "Retour");
pub const REMOVED: Text = Text::new("Removed", "Retiré");
pub const NO_WORDS: Text = Text::new(
    "None yet. “It’s real!” adds a word here.",
    "Aucun mot. «\u{a0}Ça\u{a0}existe\u{a0}» en ajoute un.",
);
pub const WORDS_RULE: Text =
    Text::new("Your words earn points,\nbut no medals.", "Vos mots comptent,\nmais sans médaille.");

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
