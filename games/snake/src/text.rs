//! The words of play and of the ending, in both languages.

use isocade_engine::prelude::*;

use crate::rules::{Outcome, Player, Round};

pub const SCORE: Text = Text::same("Score");
pub const STREAK: Text = Text::new("Streak", "Série");
const LENGTH: Text = Text::new("Length", "Longueur");
const APPLES: Text = Text::new("Apples", "Pommes");
const BEST_STREAK: Text = Text::new("Best streak", "Meilleure série");
const TIME: Text = Text::new("Time", "Durée");

pub fn player_name(player: Player) -> Text {
    [Text::new("Gold", "Or"), Text::new("Blue", "Azur")][player]
}

pub fn banner(outcome: Outcome) -> Text {
    match outcome {
        Outcome::Crashed => Text::same("Game Over"),
        Outcome::Filled => Text::new("You win!", "Victoire\u{a0}!"),
        Outcome::Winner(0) => Text::new("Gold wins!", "Or gagne\u{a0}!"),
        Outcome::Winner(_) => Text::new("Blue wins!", "Azur gagne\u{a0}!"),
        Outcome::Tie => Text::new("Draw", "Match nul"),
    }
}

/// How to restart before the result screen is up.
pub fn restart_prompt(device: Device) -> Text {
    match device {
        Device::Keyboard | Device::Mouse => Text::new("Press R to restart", "Appuyez sur R pour redémarrer"),
        Device::Pad => Text::new("Press Select to restart", "Appuyez sur Select pour redémarrer"),
        Device::Touch => Text::new("Tap the round arrow to restart", "Touchez la flèche ronde pour rejouer"),
    }
}

pub fn ending(round: &Round, outcome: Outcome, lang: Lang) -> Ending {
    let figure = |name: Text, value: u32| (name.get(lang).to_owned(), lang.number(value.into()).to_string());
    let mut figures = match &round.snakes[..] {
        [snake] => vec![
            figure(APPLES, snake.meals()),
            figure(LENGTH, snake.body.len() as u32),
            figure(BEST_STREAK, snake.best_streak.into()),
        ],
        both => both
            .iter()
            .enumerate()
            .map(|(player, snake)| figure(player_name(player), snake.points()))
            .collect(),
    };
    let seconds = round.steps / round.settings.cells_per_second;
    figures.push((TIME.get(lang).to_owned(), format!("{}:{:02}", seconds / 60, seconds % 60)));
    Ending {
        banner: banner(outcome).get(lang).to_owned(),
        detail: detail(round, outcome).get(lang).to_owned(),
        figures,
        action: None,
    }
}

fn detail(round: &Round, outcome: Outcome) -> Text {
    if round.food.is_none() {
        return Text::new("Not a blade of grass is left.", "Il ne reste plus un brin d’herbe.");
    }
    let snake = &round.snakes[0];
    let is_in_field = round.settings.field.contains(snake.head() + snake.heading.step());
    match (outcome, round.target(snake)) {
        (Outcome::Tie, _) => Text::new("Both crashed at once.", "Les deux se sont cognés en même temps."),
        (Outcome::Winner(_), _) => {
            Text::new("The last snake sliding.", "Le dernier serpent en piste l’emporte.")
        }
        (_, Some(_)) => Text::new("You bit your own tail.", "Vous vous êtes mordu la queue."),
        _ if is_in_field => Text::new("You ran into a wall.", "Vous avez heurté un muret."),
        _ => Text::new("You ran into the hedge.", "Vous avez foncé dans la haie."),
    }
}
