//! The words that the window and the terminal share.

use std::fmt::{self, Display};

use isocade_engine::EndingAction;
use isocade_engine::prelude::*;

use crate::coach::Topic;
use crate::controls::RETRY;
use crate::rules::{LAST_LEVEL, Mode, Phase, Run, Symbol};

pub const LEVEL: Text = Text::new("Level", "Niveau");
pub const TURNS: Text = Text::new("Turns", "Tours");
pub const PAR: Text = Text::new("Par", "Objectif");
pub const PAR_LEFT: Text = Text::new("Par left", "Marge");
pub const SCORE: Text = Text::same("Score");
pub const WAIT: Text = Text::new("Wait", "Attendre");
pub const BOMB: Text = Text::new("Bomb", "Bombe");
pub const HELD: Text = Text::new("Held: {}", "Piège\u{a0}: {}");
pub const EXTRA_TURN: Text = Text::new("Extra turn!", "Tour bonus\u{a0}!");
pub const NEXT: Text = Text::new("Next", "Continuer");
pub const LEAVE: Text = Text::same("Menu");
pub const TALLY: Text =
    Text::new("{} turns for a par of {}: +{}", "{} tours pour un objectif de {}\u{a0}: +{}");

const RETRY_PROMPT: Text = Text::new("Game Over! Retry?", "Perdu\u{a0}! Réessayer\u{a0}?");
const NEXT_PROMPT: Text = Text::new("Level Complete! Next?", "Niveau terminé\u{a0}! Continuer\u{a0}?");
const ANSWER_KEYS: Text = Text::new(" (y/n)", " (o/n)");
pub const EXIT_BEYOND: Text =
    Text::new("The door is this way. Be quick!", "La porte est par là. Faites vite\u{a0}!");
const VICTORY: Text = Text::new("You won in {} turns!", "Vous avez gagné en {} tours\u{a0}!");

/// The letter that the prompts give for yes. `y` works in both languages.
pub fn yes_letter(lang: Lang) -> char {
    lang.pick('y', 'o')
}

/// What is said when a level is over. A question names its letters only to someone who can type them.
pub fn prompt(run: &Run, device: Device, lang: Lang) -> Option<impl Display> {
    let text = match run.phase() {
        Phase::Exploring => return None,
        Phase::Caught => RETRY_PROMPT,
        Phase::Cleared => NEXT_PROMPT,
        Phase::Won => VICTORY,
    };
    let has_keys = run.phase() != Phase::Won && matches!(device, Device::Keyboard | Device::Mouse);
    let keys = if has_keys { ANSWER_KEYS.get(lang) } else { "" };
    Some(fmt::from_fn(move |out| write!(out, "{}{keys}", text.fill(lang, [&run.turns]))))
}

/// `2/3`, or `2` where there is no last level.
pub fn level(run: &Run) -> impl Display {
    fmt::from_fn(|out| match run.mode {
        Mode::Classic => write!(out, "{}/{LAST_LEVEL}", run.level),
        Mode::Endless => write!(out, "{}", run.level),
    })
}

pub const LEGEND: [(Symbol, Text); 6] = [
    (Symbol::Hero, Text::new("you", "vous")),
    (Symbol::Exit, Text::new("exit", "sortie")),
    (Symbol::Enemy, Text::new("enemy", "ennemi")),
    (Symbol::Trap, Text::new("trap", "piège")),
    (Symbol::Star, Text::new("extra turn", "tour bonus")),
    (Symbol::Wall, Text::new("wall", "mur")),
];

pub fn explanation(topic: Topic) -> Text {
    match topic {
        Topic::Exit => Text::new("Reach this door, and be quick.", "Atteignez cette porte au plus vite."),
        Topic::Enemy => Text::new(
            "Enemies step when you move or wait. Keep off their red tiles.",
            "Les ennemis font un pas à chaque tour. Évitez leurs cases rouges.",
        ),
        Topic::Star => {
            Text::new("A star freezes enemies for a turn.", "Une étoile fige les ennemis pendant un tour.")
        }
        Topic::Trap => Text::new("A trap holds you for two turns.", "Un piège vous retient deux tours."),
        Topic::Bomb => Text::new(
            "One bomb a level: it destroys the enemies next to you.",
            "Une bombe par niveau\u{a0}: elle détruit les ennemis voisins.",
        ),
        Topic::Par => Text::new(
            "Each turn uses up par. You score what is left at the door.",
            "Chaque tour entame la marge. Ce qu’il en reste à la sortie fait votre score.",
        ),
    }
}

pub fn ending(run: &Run, device: Device, lang: Lang) -> Option<Ending> {
    let is_caught = run.phase() == Phase::Caught;
    let detail = match is_caught {
        true => Text::new(
            "Try this level again, and your turns still count. Restart begins a new game.",
            "Un nouvel essai reprend ce niveau, et vos tours restent comptés. Redémarrer lance une autre partie.",
        ),
        false => Text::new("Daylight at last.", "Enfin la lumière du jour."),
    };
    let retry = is_caught.then(|| EndingAction {
        id: RETRY,
        // It does not start with an R, which is the letter of Restart beside it.
        label: lang.pick("Try again", "Nouvel essai").to_owned(),
        letter: Some(yes_letter(lang)),
    });
    let ending = Ending::new(prompt(run, device, lang)?)
        .detail(detail.get(lang))
        .figure(LEVEL.get(lang), level(run))
        .figure(TURNS.get(lang), run.turns)
        .figure(lang.pick("Enemies bombed", "Ennemis détruits"), run.kills)
        .figure(lang.pick("Retries", "Nouveaux essais"), run.retries);
    Some(ending.action(retry))
}
