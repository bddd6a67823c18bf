//! The story in a terminal or on a pipe.

use std::fmt::Display;

use isocade_engine::prelude::*;
use isocade_engine::terminal::{Ink, Page, Terminal};

use crate::SandsOfArrakis;
use crate::figures::Figure;
use crate::reading::Reading;
use crate::rules::Refusal;
use crate::rules::Run;
use crate::story::{Letter, Omen, Person, STORY};
use crate::text::{self, Sink};

const HELP: Text = Text::new(
    "Type the letter of a choice, or F (figures), J (journal), E (endings), L (look again), Q (save and quit).",
    "Tapez la lettre d’un choix, ou F (fiche), J (journal), E (fins), L (relire), Q (sauvegarder et quitter).",
);
const UNKNOWN: Text = Text::new("That is not one of the choices.", "Ce choix n’est pas proposé.");

impl Sink for Page {
    fn passage(&mut self, ink: Ink, text: impl Display) {
        if ink == Ink::Title {
            self.end_line();
        }
        self.paragraph(ink, text);
    }

    fn prose(&mut self, text: &str) {
        self.paragraph(Ink::Plain, text);
    }

    fn tag(&mut self, omen: Omen, text: impl Display) {
        let ink = match omen {
            Omen::Good => Ink::Good,
            Omen::Bad => Ink::Bad,
            Omen::TwoEdged => Ink::Notice,
        };
        self.paragraph(ink, text);
    }

    fn figures(&mut self, figures: &[Figure], run: &Run, lang: Lang) {
        let named =
            |&figure: &Figure| format!("{}\u{a0}{}", figure.name().get(lang), run.figures.get(figure));
        self.paragraph(Ink::Notice, figures.iter().map(named).collect::<Vec<_>>().join(", "));
    }

    fn sequel(&mut self, _: Person, text: &str) {
        self.end_line().prose(text);
    }
}

impl SandsOfArrakis {
    fn tell(&self, page: &mut Page) {
        let (run, lang) = (&self.run, page.lang);
        text::outcome(run, lang, page);
        text::scene(run, lang, page);
        if run.status() == Status::Playing {
            page.end_line();
        }
        for (letter, branch) in run.choices() {
            let ink = if run.lock(branch).is_some() { Ink::Faint } else { Ink::Plain };
            let terms = text::terms(run, branch, lang).map(|terms| format!(" ({terms})")).unwrap_or_default();
            page.span(Ink::Notice, format_args!("{}. ", letter.capital()));
            page.paragraph(ink, format_args!("{}{terms}", branch.label.get(lang)));
        }
        if run.status() != Status::Playing {
            text::epilogue(run, lang, page);
            text::reckoning(run, lang, page);
            page.paragraph(Ink::Notice, text::LABELLED.fill(lang, [&"Score", &run.score()]));
            page.paragraph(
                Ink::Faint,
                text::FOUND.fill(lang, [&self.gallery.count(), &STORY.endings().count()]),
            );
            page.quits = true;
        }
    }

    fn list_endings(&self, page: &mut Page) {
        let lang = page.lang;
        page.passage(Ink::Title, text::FOUND.fill(lang, [&self.gallery.count(), &STORY.endings().count()]));
        for ending in STORY.endings().filter(|&ending| self.gallery.has(ending)) {
            page.paragraph(
                Ink::Plain,
                format_args!("{} ({})", ending.title.get(lang), text::verdict(ending, lang)),
            );
        }
    }

    fn take_letter(&mut self, command: &str, page: &mut Page) {
        let lang = page.lang;
        let letter = Letter::ALL.into_iter().find(|letter| command.chars().eq([letter.key()]));
        match letter.ok_or(Refusal::NoSuchChoice).and_then(|letter| self.run.choose(letter)) {
            Ok(()) => {
                self.reading = Reading::default();
                if self.gallery.note(self.run.scene) {
                    page.store_profile(&self.gallery);
                }
                self.tell(page.end_line());
            }
            Err(Refusal::Locked(need)) => page.passage(Ink::Error, text::need(need, lang)),
            Err(Refusal::NoSuchChoice) => {
                page.paragraph(Ink::Error, UNKNOWN.get(lang)).paragraph(Ink::Faint, HELP.get(lang));
            }
        }
    }
}

impl Terminal for SandsOfArrakis {
    fn open(&mut self, page: &mut Page) {
        let lang = page.lang;
        page.paragraph(Ink::Title, Self::INFO.title.get(lang)).paragraph(Ink::Faint, HELP.get(lang));
        self.tell(page);
        prompt(page);
    }

    fn answer(&mut self, command: &str, page: &mut Page) {
        let lang = page.lang;
        match command.to_lowercase().trim_end_matches(['.', ')']) {
            "" | "l" | "look" | "relire" => self.tell(page),
            "f" | "figures" | "fiche" | "stats" => text::figures(&self.run, lang, page),
            "j" | "journal" => text::journal(&self.run, lang, page),
            "e" | "endings" | "fins" => self.list_endings(page),
            "?" | "h" | "help" | "aide" => page.passage(Ink::Faint, HELP.get(lang)),
            "q" | "quit" | "quitter" | "save" | "sauvegarder" => {
                page.passage(Ink::Faint, lang.pick("Game saved.", "Partie sauvegardée."));
                page.save_and_quit();
            }
            other => self.take_letter(other, page),
        }
        prompt(page);
    }
}

fn prompt(page: &mut Page) {
    if !page.quits {
        page.span(Ink::Notice, "> ");
    }
}
