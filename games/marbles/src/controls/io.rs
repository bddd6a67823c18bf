//! What the controls read on one tick, and where their moves and feedback go.

use isocade_engine::Stored;
use isocade_engine::prelude::*;

use crate::layout::Places;
use crate::rules::catalogue::Puzzle;
use crate::rules::{Move, Position, Profile};
use crate::text::Notice;

/// What the show should answer, although the position has not changed.
pub enum Feedback {
    Say(Notice),
    /// The notice is out of date.
    Hush,
    /// The cursor has jumped to a new slot.
    Pulse,
    SkipStandings,
}

pub struct Io<'a, 'tick> {
    pub position: &'a Position,
    pub profile: &'a mut Stored<Profile>,
    pub places: Places,
    pub tick: &'a mut Tick<'tick>,
    pub moves: &'a mut Moves<Move>,
    pub feedback: Vec<Feedback>,
}

impl Io<'_, '_> {
    /// Goes to the grid of `puzzle`, or of the sandbox, as the player left it.
    pub fn open(&mut self, puzzle: Option<&Puzzle>) {
        let work = |it: &Puzzle| Move::OpenPuzzle(it.number, self.profile.grid(puzzle));
        self.moves.push(puzzle.map_or(Move::OpenSandbox, work));
    }
}
