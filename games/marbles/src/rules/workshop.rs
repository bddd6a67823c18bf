//! Editing a track, with undo and redo, within a puzzle's limits if there is one.

use serde::{Deserialize, Serialize};

use super::catalogue::Puzzle;
use super::tuning::MAX_UNDOS;
use super::{Fault, Kind, Piece, Track};

/// Any edit: some pieces go and others come.
#[derive(Clone, Debug, Serialize, Deserialize)]
struct Edit {
    removed: Vec<Piece>,
    added: Vec<Piece>,
}

impl Edit {
    fn apply(&self, track: &Track) -> Result<Track, Fault> {
        let removed = Track::new(self.removed.iter().copied())?;
        let kept = track.pieces().iter().filter(|&&piece| !removed.contains(piece));
        Track::new(kept.chain(&self.added).copied())
    }

    fn inverse(self) -> Self {
        Self { removed: self.added, added: self.removed }
    }
}

/// The edits that would undo and redo, nearest last.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct History {
    undos: Vec<Edit>,
    redos: Vec<Edit>,
}

/// A track being built.
#[derive(Clone, Debug, Default)]
pub struct Workshop {
    track: Track,
    puzzle: Option<&'static Puzzle>,
    history: History,
}

impl Workshop {
    /// Free building, from `track`.
    pub fn sandbox(track: Track) -> Self {
        Self { track, ..Self::default() }
    }

    /// The start of `puzzle`.
    pub fn for_puzzle(puzzle: &'static Puzzle) -> Self {
        Self { track: puzzle.given.clone(), puzzle: Some(puzzle), history: History::default() }
    }

    /// Carries on from a save, if `track` keeps to the puzzle.
    pub fn resume(track: Track, puzzle: Option<&'static Puzzle>, history: History) -> Result<Self, Fault> {
        puzzle.map_or(Ok(()), |puzzle| puzzle.allows(&track))?;
        Ok(Self { track, puzzle, history })
    }

    /// The track as it stands.
    pub fn track(&self) -> &Track {
        &self.track
    }

    /// The puzzle being solved.
    pub fn puzzle(&self) -> Option<&'static Puzzle> {
        self.puzzle
    }

    /// What can be undone and redone.
    pub fn history(&self) -> &History {
        &self.history
    }

    /// How many more pieces of `kind` the puzzle offers; `None` in the sandbox.
    pub fn stock(&self, kind: Kind) -> Option<u32> {
        self.puzzle.map(|puzzle| puzzle.limit(kind).saturating_sub(self.track.count(kind)))
    }

    /// Whether `piece` belongs to the puzzle.
    pub fn is_locked(&self, piece: Piece) -> bool {
        self.puzzle.is_some_and(|puzzle| puzzle.given.contains(piece))
    }

    /// Whether [`place`](Self::place) would take `piece`.
    pub fn admits(&self, piece: Piece) -> Result<(), Fault> {
        if self.stock(piece.kind) == Some(0) { Err(Fault::NoneLeft) } else { self.track.admits(piece) }
    }

    /// Adds a piece.
    pub fn place(&mut self, piece: Piece) -> Result<(), Fault> {
        self.edit(Edit { removed: Vec::new(), added: vec![piece] })
    }

    /// Puts `new`, or nothing, in the place of `old`.
    pub fn change(&mut self, old: Piece, new: Option<Piece>) -> Result<(), Fault> {
        self.edit(Edit { removed: vec![old], added: Vec::from_iter(new) })
    }

    /// Swaps the whole track for another, as one edit.
    pub fn load(&mut self, track: &Track) -> Result<(), Fault> {
        self.edit(Edit { removed: self.track.pieces().to_vec(), added: track.pieces().to_vec() })
    }

    /// Removes all that the player may remove, as one edit.
    pub fn clear(&mut self) -> Result<(), Fault> {
        self.load(&self.puzzle.map(|puzzle| puzzle.given.clone()).unwrap_or_default())
    }

    /// Whether clearing would remove anything.
    pub fn can_clear(&self) -> bool {
        self.track.pieces().len() > self.puzzle.map_or(0, |puzzle| puzzle.given.pieces().len())
    }

    /// Whether there is an edit to undo.
    pub fn can_undo(&self) -> bool {
        !self.history.undos.is_empty()
    }

    /// Whether there is an edit to redo.
    pub fn can_redo(&self) -> bool {
        !self.history.redos.is_empty()
    }

    /// Takes back the latest edit, if any.
    pub fn undo(&mut self) {
        replay(&mut self.track, &mut self.history.undos, &mut self.history.redos);
    }

    /// Makes again the edit last taken back, if any.
    pub fn redo(&mut self) {
        replay(&mut self.track, &mut self.history.redos, &mut self.history.undos);
    }

    fn edit(&mut self, edit: Edit) -> Result<(), Fault> {
        let track = edit.apply(&self.track)?;
        self.puzzle.map_or(Ok(()), |puzzle| puzzle.allows(&track))?;
        self.track = track;
        if self.history.undos.len() == MAX_UNDOS {
            self.history.undos.remove(0);
        }
        self.history.undos.push(edit.inverse());
        self.history.redos.clear();
        Ok(())
    }
}

fn replay(track: &mut Track, from: &mut Vec<Edit>, to: &mut Vec<Edit>) {
    if let Some(edit) = from.pop()
        && let Ok(edited) = edit.apply(track)
    {
        *track = edited;
        to.push(edit.inverse());
    }
}
