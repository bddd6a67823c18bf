//! The story in a terminal or on a pipe.

use std::fmt::Display;

use isocade_engine::prelude::*;
use isocade_engine::terminal::{Ink, Page, Terminal};

use crate::rules::story::{Letter, Omen, Person, STORY};
use crate::rules::{Event, Figure, Move, Position, Profile, Refusal};
use crate::text::passages::{self, Sink};
use crate::text::{self, command, terminal};

pub fn open() -> Box<dyn Terminal<Position>> {
    Box::new(Prompt)
}

struct Prompt;

impl Terminal<Position> for Prompt {
    fn open(&mut self, context: &Context<Position>, page: &mut Page) {
        let lang = page.lang;
        page.paragraph(Ink::Title, text::TITLE.get(lang)).paragraph(Ink::Faint, terminal::HELP.get(lang));
        tell(context, page);
        self.show(context, &[], page);
    }

    fn control(&mut self, context: &Context<Position>, line: &str, page: &mut Page, moves: &mut Moves<Move>) {
        let (lang, typed) = (page.lang, line.to_lowercase());
        let typed = typed.trim_end_matches(['.', ')']);
        let is = |words: Text| Lang::ALL.iter().any(|&lang| words.get(lang).split(' ').any(|it| it == typed));
        match Letter::ALL.into_iter().find(|letter| typed.chars().eq([letter.key()])) {
            Some(letter) => moves.push(Move::Choose(letter)),
            _ if typed.is_empty() || is(command::LOOK) => tell(context, page),
            _ if is(command::FIGURES) => passages::figures(&context.position, lang, page),
            _ if is(command::JOURNAL) => passages::journal(&context.position, lang, page),
            _ if is(command::ENDINGS) => list_endings(&context.profile, page),
            _ if is(command::HELP) => page.passage(Ink::Faint, terminal::HELP.get(lang)),
            _ if is(command::QUIT) => page.paragraph(Ink::Faint, terminal::SAVED.get(lang)).save_and_quit(),
            _ => complain(page),
        }
    }

    fn show(&mut self, context: &Context<Position>, events: &[Event], page: &mut Page) {
        let lang = page.lang;
        for event in events {
            match *event {
                Event::Chose => tell(context, page.end_line()),
                Event::Refused(Refusal::Locked(need)) => page.passage(Ink::Error, text::need(need, lang)),
                Event::Refused(Refusal::NoSuchChoice) => complain(page),
            }
        }
        if !page.quits {
            page.span(Ink::Notice, "> ");
        }
    }
}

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

    fn figures(&mut self, figures: &[Figure], position: &Position, lang: Lang) {
        let named = |&figure: &Figure| {
            format!("{}\u{a0}{}", text::name(figure).get(lang), position.figures.get(figure))
        };
        self.paragraph(Ink::Notice, figures.iter().map(named).collect::<Vec<_>>().join(", "));
    }

    fn sequel(&mut self, _: Person, text: &str) {
        self.end_line().prose(text);
    }
}

fn tell(Context { position, profile, .. }: &Context<Position>, page: &mut Page) {
    let lang = page.lang;
    passages::outcome(position, lang, page);
    passages::scene(position, lang, page);
    if !position.is_over() {
        page.end_line();
    }
    for (letter, branch) in position.choices() {
        let ink = if position.lock(branch).is_some() { Ink::Faint } else { Ink::Plain };
        let terms =
            text::terms(position, branch, lang).map(|terms| format!(" ({terms})")).unwrap_or_default();
        page.span(Ink::Notice, format_args!("{}. ", letter.capital()));
        page.paragraph(ink, format_args!("{}{terms}", branch.label.get(lang)));
    }
    if position.is_over() {
        passages::epilogue(position, lang, page);
        passages::reckoning(position, lang, page);
        page.paragraph(Ink::Notice, fill!(terminal::SCORE, lang, score = position.score()));
        page.paragraph(Ink::Faint, text::found(profile.count(), lang));
        page.quits = true;
    }
}

fn list_endings(profile: &Profile, page: &mut Page) {
    let lang = page.lang;
    page.passage(Ink::Title, text::found(profile.count(), lang));
    for ending in STORY.endings().filter(|&ending| profile.has(ending)) {
        let (title, verdict) = (ending.title.get(lang), text::verdict(ending, lang));
        page.paragraph(Ink::Plain, format_args!("{title} ({verdict})"));
    }
}

fn complain(page: &mut Page) {
    let lang = page.lang;
    page.paragraph(Ink::Error, terminal::UNKNOWN.get(lang)).paragraph(Ink::Faint, terminal::HELP.get(lang));
}
