//! The game in text. Each command is answered with the whole board, a line of news and a prompt.

use isocade_engine::prelude::*;
use isocade_engine::terminal::{Ink, Page, Terminal};

use crate::rules::{Event, Move, Phase, Refusal, Run, Symbol};
use crate::{Live, Maze, text};

const KEYS: Text = Text::new(
    "w a s d: move   .: wait   b: bomb   q: quit",
    "z q s d\u{a0}: bouger   .\u{a0}: attendre   b\u{a0}: bombe   x\u{a0}: quitter",
);
const UNKNOWN: Text = Text::new(
    "Unknown command. Use w, a, s, d, . or b, in lower case.",
    "Commande inconnue. Tapez z, q, s, d, . ou b, en minuscules.",
);
const YES_OR_NO: Text = Text::new("Answer y or n.", "Répondez par o ou n.");
const FAREWELL: Text = Text::new("Goodbye. Score: {}", "Au revoir. Score\u{a0}: {}");

/// A sentence under the board.
type News = (Ink, String);

impl Terminal for Maze {
    fn open(&mut self, page: &mut Page) {
        describe(&self.run, &[], page);
    }

    fn answer(&mut self, command: &str, page: &mut Page) {
        let lang = page.lang;
        let news = match self.run.phase() {
            _ if command == lang.pick("q", "x") => None,
            _ if command.is_empty() => Some(Vec::new()),
            Phase::Exploring => Some(act(&mut self.run, command, lang)),
            _ => reply(&mut self.run, command, lang),
        };
        // The window may take this game up later, with nothing left to animate.
        self.live = Live::at_rest(&self.run);
        match news {
            Some(news) => describe(&self.run, &news, page),
            None => page.line(Ink::Plain, FAREWELL.fill(lang, [&self.run.score])).quits = true,
        }
    }

    fn takes_single_keys(&self) -> bool {
        true
    }
}

fn act(run: &mut Run, command: &str, lang: Lang) -> Vec<News> {
    // French keyboards have Z and Q where others have W and A. The arrows arrive as `w` and `a` on both.
    let action = match (command, lang) {
        ("w", _) | ("z", Lang::Fr) => Move::Step(Direction::Up),
        ("a", _) | ("q", Lang::Fr) => Move::Step(Direction::Left),
        ("s", _) => Move::Step(Direction::Down),
        ("d", _) => Move::Step(Direction::Right),
        (".", _) => Move::Wait,
        ("b", _) => Move::Bomb,
        _ => return error(UNKNOWN, lang),
    };
    match run.play(action) {
        Ok(events) => events.iter().filter_map(|event| tell(event, run, lang)).collect(),
        Err(Refusal::Wall(_)) => error(Text::new("A wall is in the way.", "Un mur barre le passage."), lang),
        Err(Refusal::NoBomb) => {
            error(Text::new("You have no bomb left.", "Vous n’avez plus de bombe."), lang)
        }
        Err(Refusal::LevelOver) => error(YES_OR_NO, lang),
    }
}

/// Answers the question that ends a level; `None` is no.
fn reply(run: &mut Run, command: &str, lang: Lang) -> Option<Vec<News>> {
    match (command.to_lowercase().as_str(), lang) {
        ("y" | "yes", _) | ("o" | "oui", Lang::Fr) => {
            run.carry_on();
            Some(Vec::new())
        }
        ("n" | "no" | "non", _) => None,
        _ => Some(error(YES_OR_NO, lang)),
    }
}

fn error(text: Text, lang: Lang) -> Vec<News> {
    vec![(Ink::Error, text.get(lang).to_owned())]
}

fn tell(event: &Event, run: &Run, lang: Lang) -> Option<News> {
    let (ink, english, french) = match event {
        Event::Stepped(_) | Event::Waited => return None,
        Event::Escaped(points) => {
            let tally = text::TALLY.fill(lang, [&run.level_turns, &run.plan.par(), points]).to_string();
            return Some((Ink::Good, tally));
        }
        Event::Struggled(_) if run.attempt.held == 0 => (Ink::Notice, "You pull free.", "Vous vous dégagez."),
        Event::Struggled(_) => (Ink::Notice, "The trap holds you.", "Le piège vous retient."),
        Event::PickedUp => (
            Ink::Good,
            "Extra turn: the enemies will not answer your next action.",
            "Tour bonus\u{a0}: les ennemis ne répondront pas à votre prochaine action.",
        ),
        Event::Trapped => {
            (Ink::Bad, "A trap! It holds you for two turns.", "Un piège\u{a0}! Il vous retient deux tours.")
        }
        Event::Bombed(victims) => {
            let toll = Text::new("Boom! Enemies destroyed: {}.", "Boum\u{a0}! Ennemis détruits\u{a0}: {}.");
            return Some((Ink::Notice, toll.fill(lang, [&victims.len()]).to_string()));
        }
        Event::Caught => (Ink::Bad, "An enemy has caught you.", "Un ennemi vous tombe dessus."),
    };
    Some((ink, lang.pick(english, french).to_owned()))
}

fn ink_of(symbol: Symbol) -> Ink {
    match symbol {
        Symbol::Hero => Ink::Own,
        Symbol::Exit | Symbol::Star => Ink::Good,
        Symbol::Enemy => Ink::Error,
        Symbol::Trap => Ink::Notice,
        Symbol::Wall => Ink::Plain,
        Symbol::Floor => Ink::Faint,
    }
}

fn describe(run: &Run, news: &[News], page: &mut Page) {
    let lang = page.lang;
    page.clears_screen = true;
    status_line(run, page);
    for cell in run.plan.cells() {
        let symbol = run.symbol_at(cell);
        page.span(ink_of(symbol), symbol.letter());
        if cell.x == run.plan.size().x - 1 {
            page.end_line();
        }
    }
    for (index, (symbol, name)) in text::LEGEND.into_iter().enumerate() {
        page.span(Ink::Plain, if index == 0 { "" } else { "  " }).span(ink_of(symbol), symbol.letter());
        page.span(Ink::Faint, format_args!(" {}", name.get(lang)));
    }
    page.end_line().line(Ink::Faint, KEYS.get(lang));
    for (ink, sentence) in news {
        page.paragraph(*ink, sentence);
    }
    match text::prompt(run, Device::Keyboard, lang) {
        Some(victory) if run.phase() == Phase::Won => page.line(Ink::Title, victory).quits = true,
        Some(question) => _ = page.span(Ink::Title, question).span(Ink::Plain, ' '),
        None => _ = page.span(Ink::Plain, "> "),
    }
}

fn status_line(run: &Run, page: &mut Page) {
    let lang = page.lang;
    let figures = [
        (text::TURNS, run.turns),
        (text::PAR, run.plan.par()),
        (text::SCORE, run.score),
        (Text::new("Bombs", "Bombes"), run.attempt.bombs),
        (Text::new("Extra turns", "Bonus"), run.attempt.extra_turns),
    ];
    page.span(Ink::Title, format_args!("{} {}", text::LEVEL.get(lang), text::level(run)));
    for (name, value) in figures {
        page.span(Ink::Plain, format_args!("  {} ", name.get(lang))).span(Ink::Own, value);
    }
    if run.attempt.held > 0 {
        page.span(Ink::Plain, "  ").span(Ink::Bad, text::HELD.fill(lang, [&run.attempt.held]));
    }
    page.end_line();
}
