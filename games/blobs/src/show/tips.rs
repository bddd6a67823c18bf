//! Chooses what to teach. It goes by the match so far, so each tip ends once the player has done the thing.

use isocade_engine::prelude::*;
use serde::{Deserialize, Serialize};

use crate::rules::search::Level;
use crate::rules::{Cell, Position, Side};

/// The two kinds of tile are explained for this many of red's moves.
const EXPLAINED_MOVES: u32 = 3;
/// The stored names of the three tips.
pub const NAMES: [&str; 3] = ["pick", "tiles", "convert"];

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Tip {
    /// That this blob can be picked.
    Pick(Cell),
    /// What a clone and a jump are.
    Tiles,
    /// That this enemy can be converted.
    Convert(Cell),
}

/// Which tips the player had learnt before this play, in the order of [`NAMES`].
pub type Known = [bool; 3];

/// Marks each tip that has run its course in this match.
pub fn mark_learnt(position: &Position, seen: &mut Tips) {
    let moves = position.red_moves();
    let learnt = [moves > 0, moves >= EXPLAINED_MOVES, position.best_catch > 0];
    for (name, is_learnt) in NAMES.into_iter().zip(learnt) {
        if is_learnt && is_taught(position) {
            seen.mark(name);
        }
    }
}

/// Whoever picks a strong opponent knows the rules.
fn is_taught(position: &Position) -> bool {
    !matches!(position.computer, Some(Level::Hard | Level::Master))
}

pub fn choose(position: &Position, selected: Option<Cell>, known: Known) -> Option<Tip> {
    if !position.awaits_person() || !is_taught(position) {
        return None;
    }
    let [knows_picking, knows_tiles, knows_converting] = known;
    let (board, moves) = (position.board(), position.red_moves());
    if selected.is_some() {
        return (moves < EXPLAINED_MOVES && !knows_tiles).then_some(Tip::Tiles);
    }
    if board.turn != Side::Red || position.best_catch > 0 {
        return None;
    }
    let enemies = board.blobs(Side::Blue);
    match moves {
        0 if knows_picking => None,
        0 => board.movable(Side::Red).iter().last().map(Tip::Pick),
        _ if knows_converting => None,
        1 => enemies.iter().last().map(Tip::Convert),
        _ => (enemies & board.reach(Side::Red).grown()).first().map(Tip::Convert),
    }
}
