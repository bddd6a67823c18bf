//! The words of the game in play and of its result.

use isocade_engine::prelude::*;

use crate::contest::Contest;
use crate::rules::{self, Outcome, Side};

/// In the order of [`Level::ALL`](crate::search::Level::ALL).
pub const LEVELS: [Text; 4] = [
    Text::new("Easy", "Facile"),
    Text::same("Normal"),
    Text::new("Hard", "Difficile"),
    Text::new("Master", "Maître"),
];
pub const UNDO: Text = Text::new("Undo", "Annuler");
pub const HINT: Text = Text::new("Hint", "Conseil");
pub const SEEKING: Text = Text::new("Let’s see…", "Voyons voir…");
pub const CLONE: Text = Text::same("Clone");
pub const JUMP: Text = Text::new("Jump", "Saut");
pub const PICK: Text = Text::new("Pick a red blob.", "Choisissez un blob rouge.");
pub const CLONE_MEANS: Text = Text::new("Clone: +1 blob", "Clone\u{a0}: +1 blob");
pub const JUMP_MEANS: Text = Text::new("Jump: leaves its cell", "Saut\u{a0}: quitte sa case");
pub const CONVERT: Text = Text::new(
    "Land next to blue blobs to turn them red.\nThe bigger side wins.",
    "Posez-vous à côté des bleus\u{a0}: ils deviennent rouges.\nLes plus nombreux gagnent.",
);
pub const DRAW_IN: Text = Text::new("Draw in {}", "Nul dans {}");

/// What the bar says, to be filled with `count`.
pub fn free_cells(count: u32) -> Text {
    match count {
        0 => Text::new("Island full", "Île pleine"),
        1 => Text::new("{} free cell", "{} case libre"),
        _ => Text::new("{} free cells", "{} cases libres"),
    }
}

/// What stands under a side's score.
pub fn name(side: Side) -> Text {
    match side {
        Side::Red => Text::new("Red", "Rouges"),
        Side::Blue => Text::new("Blue", "Bleus"),
    }
}

/// Who plays `side`, against the computer.
pub fn player(contest: &Contest, side: Side) -> Option<Text> {
    let level = contest.computer()?;
    Some(if side == Side::Red { Text::new("You", "Vous") } else { LEVELS[level as usize] })
}

/// Whose turn it is.
pub fn turn(contest: &Contest) -> Text {
    match (contest.computer(), contest.position().turn()) {
        (Some(_), Side::Red) => Text::new("Your turn", "À vous\u{a0}!"),
        (Some(_), Side::Blue) => Text::new("Blue’s turn", "Aux Bleus…"),
        (None, Side::Red) => Text::new("Red’s turn", "Aux Rouges"),
        (None, Side::Blue) => Text::new("Blue’s turn", "Aux Bleus"),
    }
}

/// That `side` had no move.
pub fn pass(contest: &Contest, side: Side) -> Text {
    match (contest.computer(), side) {
        (Some(_), Side::Red) => Text::new("No move: you pass", "Aucun coup\u{a0}: vous passez"),
        (None, Side::Red) => Text::new("No move: Red passes", "Aucun coup\u{a0}: les Rouges passent"),
        (_, Side::Blue) => Text::new("No move: Blue passes", "Aucun coup\u{a0}: les Bleus passent"),
    }
}

/// Who won.
pub fn verdict(contest: &Contest, outcome: Outcome) -> Text {
    match (contest.computer(), outcome.winner) {
        (_, None) => Text::new("Draw", "Match nul"),
        (Some(_), Some(Side::Red)) => Text::new("You win!", "Victoire\u{a0}!"),
        (Some(_), Some(Side::Blue)) => Text::new("You lose", "Défaite"),
        (None, Some(Side::Red)) => Text::new("Red wins!", "Victoire rouge\u{a0}!"),
        (None, Some(Side::Blue)) => Text::new("Blue wins!", "Victoire bleue\u{a0}!"),
    }
}

/// The result screen's words.
pub fn ending(contest: &Contest, outcome: Outcome, lang: Lang) -> Ending {
    let detail = match outcome.ending {
        rules::Ending::WipedOut => lang.pick("Only one colour is left.", "Il ne reste qu’une couleur."),
        rules::Ending::BoardFull => lang.pick("The island is full.", "L’île est pleine à craquer."),
        rules::Ending::Blocked => lang.pick("Nobody can move.", "Plus personne ne peut bouger."),
        rules::Ending::NoClones => lang.pick("100 moves without a clone.", "100 coups sans aucun clone."),
    };
    let ending = Ending::new(verdict(contest, outcome).get(lang))
        .detail(detail)
        .figure(name(Side::Red).get(lang), contest.position().count(Side::Red))
        .figure(name(Side::Blue).get(lang), contest.position().count(Side::Blue));
    if contest.computer().is_none() {
        return ending;
    }
    ending
        .figure(lang.pick("Your moves", "Vos coups"), contest.red_moves())
        .figure(lang.pick("Best catch", "Meilleure prise"), contest.best_catch())
}
