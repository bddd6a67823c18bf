//! The words of play and of the ending, in both languages.

use isocade_engine::minutes_and_seconds;
use isocade_engine::prelude::*;

use crate::day::Hour;
use crate::rules::{Outcome, Player, Round};

pub const SCORE: Text = Text::same("Score");
pub const STREAK: Text = Text::new("Streak", "Série");
pub const GOAL: Text = Text::new("Goal", "Objectif");
pub const BEST: Text = Text::new("To beat", "À battre");
pub const BEST_BEATEN: Text = Text::new("Best beaten!", "Record battu\u{a0}!");
pub const APPLES_EATEN: Text = Text::new("{} apples!", "{} pommes\u{a0}!");
const LENGTH: Text = Text::new("Length", "Longueur");
const APPLES: Text = Text::new("Apples", "Pommes");
const BEST_STREAK: Text = Text::new("Best streak", "Meilleure série");
const TIME: Text = Text::new("Time", "Durée");

/// How a player on `device` sets the snake going.
pub fn start_prompt(device: Device) -> Text {
    match device {
        Device::Touch => Text::new("Swipe to start", "Glissez pour partir"),
        Device::Mouse => Text::new("Click to start", "Cliquez pour partir"),
        Device::Keyboard => Text::new("Press an arrow to start", "Une flèche pour partir"),
        Device::Pad => Text::new("Press a direction to start", "Une direction pour partir"),
    }
}

pub fn player_name(player: Player) -> Text {
    [Text::new("Gold", "Jaune"), Text::new("Blue", "Bleu")][player]
}

pub fn hour_name(hour: Hour) -> Text {
    match hour {
        Hour::Morning => Text::new("Morning", "Le matin"),
        Hour::Golden => Text::new("Golden hour", "L’heure dorée"),
        Hour::Dusk => Text::new("Dusk falls", "Le soir tombe"),
        Hour::Night => Text::new("Moonlight", "Clair de lune"),
    }
}

pub fn banner(outcome: Outcome) -> Text {
    match outcome {
        Outcome::Crashed => Text::same("Game Over"),
        Outcome::Filled => Text::new("You win!", "Victoire\u{a0}!"),
        Outcome::Winner(0) => Text::new("Gold wins!", "Le jaune gagne\u{a0}!"),
        Outcome::Winner(_) => Text::new("Blue wins!", "Le bleu gagne\u{a0}!"),
        Outcome::Tie => Text::new("Draw", "Match nul"),
    }
}

pub fn ending(round: &Round, outcome: Outcome, lang: Lang) -> Ending {
    let ending = Ending::new(banner(outcome).get(lang)).detail(detail(round, outcome).get(lang));
    let ending = match &round.snakes[..] {
        [snake] => ending
            .figure(APPLES.get(lang), lang.number(snake.meals().into()))
            .figure(LENGTH.get(lang), lang.number(snake.body.len() as i64))
            .figure(BEST_STREAK.get(lang), lang.number(snake.best_streak.into())),
        both => both.iter().enumerate().fold(ending, |ending, (player, snake)| {
            ending.figure(player_name(player).get(lang), lang.number(snake.points().into()))
        }),
    };
    ending.figure(TIME.get(lang), minutes_and_seconds(round.steps / round.settings.cells_per_second))
}

fn detail(round: &Round, outcome: Outcome) -> Text {
    if round.food.is_none() {
        return Text::new("Not a blade of grass is left.", "Il ne reste plus un brin d’herbe.");
    }
    let snake = &round.snakes[0];
    let is_in_field = round.settings.field.contains(snake.head() + snake.heading.step());
    match (outcome, round.target(snake)) {
        (Outcome::Tie, _) => {
            Text::new("Both crashed at once.", "Les deux serpents se sont cognés en même temps.")
        }
        (Outcome::Winner(_), _) => {
            Text::new("The last snake sliding wins.", "Le dernier serpent en piste l’emporte.")
        }
        (_, Some(_)) => Text::new("You bit your own tail.", "Vous vous êtes mordu la queue."),
        _ if is_in_field => Text::new("You ran into a wall.", "Vous avez heurté un muret."),
        _ => Text::new("You ran into the hedge.", "Vous avez foncé dans la haie."),
    }
}
