//! Finds the worst move of a finished match, a move a tick.

use serde::{Deserialize, Serialize};

use crate::rules::search::{BLOB, Limits, NODES_PER_TICK, Search};
use crate::rules::{Board, Ply, Position};

/// The plies that a move is judged by, itself included.
const DEPTH: u8 = 3;
/// A lead of more blobs than this counts as no larger, so that a slip in a decided game is no blunder.
const DECISIVE_LEAD: i32 = 16;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Analyst {
    judged: usize,
    /// The index of the ply that cost most, and that cost. A loser's ply comes before any of the winner's.
    worst: Option<(usize, (bool, i32))>,
    is_done: bool,
}

impl Analyst {
    pub fn tick(&mut self, position: &Position) {
        let Some(game) = position.finished().filter(|_| !self.is_done) else { return };
        let Some((index, board, ply)) = position.choices().nth(self.judged) else {
            self.is_done = true;
            return;
        };
        let has_won = game.board().outcome().is_some_and(|outcome| outcome.winner == Some(board.turn));
        let blame = (!has_won, cost(&board, ply));
        if self.worst.is_none_or(|(_, worst)| blame > worst) {
            self.worst = Some((index, blame));
        }
        self.judged += 1;
    }

    /// The index of the worst ply, once all have been judged.
    pub fn worst(&self) -> Option<usize> {
        self.worst.filter(|_| self.is_done).map(|(index, _)| index)
    }

    /// Whether even that ply gave away as much as a blob.
    pub fn has_found_fault(&self) -> bool {
        self.worst.is_some_and(|(_, (_, cost))| cost >= BLOB)
    }
}

/// How much worse `ply` is than the search's choice. Both are judged by the replies to them, at one depth.
fn cost(board: &Board, ply: Ply) -> i32 {
    let search = |board: &Board, depth, nodes| {
        let mut search = Search::new(board, Limits { depth, nodes, learned: false, ..Limits::NONE }, 0);
        search.step(nodes + 1);
        search
    };
    let limit = DECISIVE_LEAD * BLOB;
    let worth = |ply| {
        let after = board.after(ply);
        match after.outcome() {
            Some(outcome) => outcome.winner.map_or(0, |side| if side == board.turn { limit } else { -limit }),
            None => -search(&after, DEPTH - 1, NODES_PER_TICK / 4).score.clamp(-limit, limit),
        }
    };
    search(board, DEPTH, NODES_PER_TICK / 2).best_move().map_or(0, |best| worth(best) - worth(ply))
}
