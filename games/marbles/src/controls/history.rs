//! The edits that can be undone and redone.

use serde::{Deserialize, Serialize};

use crate::rules::tuning::MAX_PIECES;
use crate::rules::{Edit, Move};

/// The most edits that can be undone.
const MAX_UNDOS: usize = 200;
/// The most pieces, in all, of the whole tracks that undoing can bring back. It bounds the size of a save.
const MAX_UNDO_PIECES: usize = 2 * MAX_PIECES;

/// The edits that would undo and redo, nearest last.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct History {
    undos: Vec<Edit>,
    redos: Vec<Edit>,
}

impl History {
    /// What would take back the latest edit.
    pub fn undo(&self) -> Option<&Edit> {
        self.undos.last()
    }

    /// What would make again the edit last taken back.
    pub fn redo(&self) -> Option<&Edit> {
        self.redos.last()
    }

    /// Notes a move that the rules have made, with its `inverse`.
    pub fn record(&mut self, mv: &Move, inverse: Option<&Edit>) {
        let (Self { undos, redos }, Some(inverse)) = (self, inverse.cloned()) else { return };
        match mv {
            Move::Undo(_) => {
                undos.pop();
                redos.push(inverse);
            }
            Move::Redo(_) => {
                redos.pop();
                undos.push(inverse);
            }
            _ => {
                undos.push(inverse);
                redos.clear();
                while undos.len() > MAX_UNDOS || whole_pieces(undos) > MAX_UNDO_PIECES {
                    undos.remove(0);
                }
            }
        }
    }
}

fn whole_pieces(edits: &[Edit]) -> usize {
    edits.iter().filter(|edit| matches!(edit, Edit::Whole(_))).map(|edit| edit.pieces().len()).sum()
}
