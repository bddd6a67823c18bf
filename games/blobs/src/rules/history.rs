//! A game from its first move: forced passes, undo and saving.

use serde::{Deserialize, Serialize};

use super::{Event, FenError, Move, Position, Refusal, Side};

const SAVE_VERSION: u32 = 1;

/// A position and how it came about. Forced passes play themselves, so until the game is over the side to
/// move always has a blob to move.
///
/// It is saved as `{"version": 1, "start": FEN, "moves": ["a8b7", …]}`. Loading replays the moves, so it
/// can only yield a legal game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "Saved", try_from = "Saved")]
pub struct Match {
    start: Position,
    moves: Vec<Move>,
    position: Position,
}

impl Match {
    /// A game that begins at `start`.
    pub fn new(start: Position) -> Self {
        let mut game = Self { start, moves: Vec::new(), position: start };
        game.pass_if_forced();
        game
    }

    /// The position now.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// Where the game began.
    pub fn start(&self) -> &Position {
        &self.start
    }

    /// Every ply so far, passes included.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// Plays a move, then the opponent's pass if it is forced. A refused move changes nothing.
    pub fn play(&mut self, mv: Move) -> Result<Vec<Event>, Refusal> {
        let mut events = self.play_ply(mv)?;
        events.extend(self.pass_if_forced());
        Ok(events)
    }

    /// Whether [`undo`](Self::undo) has a move of this side to take back.
    pub fn can_undo(&self, side: Side) -> bool {
        self.last_ply_of(side).is_some()
    }

    /// The side that last moved a blob: whose move to take back when two people play.
    pub fn last_mover(&self) -> Option<Side> {
        self.moves.iter().rposition(|&mv| mv != Move::Pass).map(|ply| self.mover(ply))
    }

    /// Takes back the last clone or jump of `side`, with all that followed, and returns it.
    pub fn undo(&mut self, side: Side) -> Option<Move> {
        let ply = self.last_ply_of(side)?;
        let undone = self.moves[ply];
        self.moves.truncate(ply);
        self.position = self.moves.iter().fold(self.start, |position, &mv| position.after(mv));
        Some(undone)
    }

    fn mover(&self, ply: usize) -> Side {
        if ply.is_multiple_of(2) { self.start.turn() } else { self.start.turn().other() }
    }

    fn last_ply_of(&self, side: Side) -> Option<usize> {
        (0..self.moves.len()).rfind(|&ply| self.mover(ply) == side && self.moves[ply] != Move::Pass)
    }

    fn play_ply(&mut self, mv: Move) -> Result<Vec<Event>, Refusal> {
        let events = self.position.play(mv)?;
        self.moves.push(mv);
        Ok(events)
    }

    fn pass_if_forced(&mut self) -> Vec<Event> {
        // The rules refuse any pass that is not forced.
        self.play_ply(Move::Pass).unwrap_or_default()
    }
}

#[derive(Serialize, Deserialize)]
struct Saved {
    version: u32,
    start: String,
    moves: Vec<Move>,
}

#[derive(Debug, thiserror::Error)]
enum LoadError {
    #[error("the match has version {0}, and this release reads version {SAVE_VERSION}")]
    Version(u32),
    #[error("bad start position: {0}")]
    Start(#[from] FenError),
    #[error("move {number} ({mv}) is illegal: {refusal}")]
    Move { number: usize, mv: Move, refusal: Refusal },
}

impl From<Match> for Saved {
    fn from(game: Match) -> Self {
        Self { version: SAVE_VERSION, start: game.start.to_string(), moves: game.moves }
    }
}

impl TryFrom<Saved> for Match {
    type Error = LoadError;

    fn try_from(saved: Saved) -> Result<Self, LoadError> {
        if saved.version != SAVE_VERSION {
            return Err(LoadError::Version(saved.version));
        }
        let start = saved.start.parse()?;
        let mut game = Self { start, moves: Vec::new(), position: start };
        for (number, mv) in (1..).zip(saved.moves) {
            game.play_ply(mv).map_err(|refusal| LoadError::Move { number, mv, refusal })?;
        }
        game.pass_if_forced();
        Ok(game)
    }
}
