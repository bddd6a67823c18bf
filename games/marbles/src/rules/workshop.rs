//! Editing a track, with undo and redo, within a puzzle's limits if there is one.

use serde::{Deserialize, Serialize};

use super::catalogue::Puzzle;
use super::tuning::{MAX_UNDO_PIECES, MAX_UNDOS};
use super::{Fault, Kind, Laid, Piece, Track};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(untagged)]
enum Edit {
    /// The first piece goes, and the second comes.
    Piece(Option<Laid>, Option<Laid>),
    /// This takes the place of the whole track.
    Whole(Track),
}

impl Edit {
    /// The edited track, and the edit that would bring `track` back.
    fn apply(self, track: &Track) -> Result<(Track, Self), Fault> {
        match self {
            Self::Piece(old, new) => {
                let kept = track.laid().filter(|it| old.is_none_or(|old| old.piece != it.piece));
                Ok((Track::of(kept.chain(new))?, Self::Piece(new, old)))
            }
            Self::Whole(other) => Ok((other, Self::Whole(track.clone()))),
        }
    }

    fn whole_pieces(&self) -> usize {
        match self {
            Self::Piece(..) => 0,
            Self::Whole(track) => track.pieces().len(),
        }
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
        self.edit(Edit::Piece(None, Some(Laid { piece, is_pasted: false })))
    }

    /// Puts `new`, or nothing, in the place of `old`.
    pub fn change(&mut self, old: Piece, new: Option<Piece>) -> Result<(), Fault> {
        let is_pasted = self.track.is_pasted(old);
        let laid = |piece| Laid { piece, is_pasted };
        self.edit(Edit::Piece(Some(laid(old)), new.map(laid)))
    }

    /// Swaps the whole track for another, as one edit. Loading the same track again is none.
    pub fn load(&mut self, track: &Track) -> Result<(), Fault> {
        if self.track.is_identical(track) { Ok(()) } else { self.edit(Edit::Whole(track.clone())) }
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

    /// Takes back the latest edit, if any. Returns whether that swapped the whole track.
    pub fn undo(&mut self) -> bool {
        replay(&mut self.track, &mut self.history.undos, &mut self.history.redos)
    }

    /// Makes again the edit last taken back, if any. Returns whether that swapped the whole track.
    pub fn redo(&mut self) -> bool {
        replay(&mut self.track, &mut self.history.redos, &mut self.history.undos)
    }

    fn edit(&mut self, edit: Edit) -> Result<(), Fault> {
        let (track, inverse) = edit.apply(&self.track)?;
        self.puzzle.map_or(Ok(()), |puzzle| puzzle.allows(&track))?;
        self.track = track;
        let History { undos, redos } = &mut self.history;
        undos.push(inverse);
        redos.clear();
        while undos.len() > MAX_UNDOS || undos.iter().map(Edit::whole_pieces).sum::<usize>() > MAX_UNDO_PIECES
        {
            undos.remove(0);
        }
        Ok(())
    }
}

fn replay(track: &mut Track, from: &mut Vec<Edit>, to: &mut Vec<Edit>) -> bool {
    let Some(Ok((edited, inverse))) = from.pop().map(|edit| edit.apply(track)) else { return false };
    let is_whole = matches!(inverse, Edit::Whole(_));
    *track = edited;
    to.push(inverse);
    is_whole
}
