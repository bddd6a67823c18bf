//! A game from its first move: forced passes, undo and saving.

use isocade_engine::Invalid;
use serde::{Deserialize, Serialize};

use super::{Board, Event, Ply, Refusal, Side};

const SAVE_VERSION: u32 = 1;

/// A board and how it came about. Forced passes play themselves, so until the game is over the side to
/// move always has a blob to move.
///
/// It is saved as `{"version": 1, "start": FEN, "moves": ["a8b7", …]}`. Loading replays the moves, so it
/// can only yield a legal game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "Transcript", try_from = "Transcript")]
pub struct Match {
    start: Board,
    moves: Vec<Ply>,
    board: Board,
}

impl Match {
    /// A game that begins at `start`.
    pub fn new(start: Board) -> Self {
        let mut game = Self { start, moves: Vec::new(), board: start };
        game.pass_if_forced();
        game
    }

    /// The board now.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Where the game began.
    pub fn start(&self) -> &Board {
        &self.start
    }

    /// Every ply so far, passes included.
    pub fn moves(&self) -> &[Ply] {
        &self.moves
    }

    /// Plays a move, then the opponent's pass if it is forced. A refused move changes nothing.
    pub fn play(&mut self, ply: Ply) -> Result<Vec<Event>, Refusal> {
        let mut events = self.play_ply(ply)?;
        events.extend(self.pass_if_forced());
        Ok(events)
    }

    /// Whether [`undo`](Self::undo) has a move of this side to take back.
    pub fn can_undo(&self, side: Side) -> bool {
        self.last_ply_of(side).is_some()
    }

    /// The side that last moved a blob: whose move to take back when two people play.
    pub fn last_mover(&self) -> Option<Side> {
        self.moves.iter().rposition(|&ply| ply != Ply::Pass).map(|index| self.mover(index))
    }

    /// Takes back the last clone or jump of `side`, with all that followed, and returns it.
    pub fn undo(&mut self, side: Side) -> Option<Ply> {
        let index = self.last_ply_of(side)?;
        let undone = self.moves[index];
        *self = self.before(index);
        Some(undone)
    }

    /// Each ply, with the board on which it was played.
    pub fn turns(&self) -> impl Iterator<Item = (Board, Ply)> + Clone {
        self.moves
            .iter()
            .scan(self.start, |board, &ply| Some((std::mem::replace(board, board.after(ply)), ply)))
    }

    /// The match as it stood before the ply at `index`, which must be a clone or a jump.
    pub(super) fn before(&self, index: usize) -> Self {
        let moves = self.moves[..index].to_vec();
        Self {
            start: self.start,
            board: moves.iter().fold(self.start, |board, &ply| board.after(ply)),
            moves,
        }
    }

    fn mover(&self, index: usize) -> Side {
        if index.is_multiple_of(2) { self.start.turn } else { self.start.turn.other() }
    }

    fn last_ply_of(&self, side: Side) -> Option<usize> {
        (0..self.moves.len()).rfind(|&index| self.mover(index) == side && self.moves[index] != Ply::Pass)
    }

    fn play_ply(&mut self, ply: Ply) -> Result<Vec<Event>, Refusal> {
        let events = self.board.play(ply)?;
        self.moves.push(ply);
        Ok(events)
    }

    fn pass_if_forced(&mut self) -> Vec<Event> {
        // The rules refuse any pass that is not forced.
        self.play_ply(Ply::Pass).unwrap_or_default()
    }
}

#[derive(Clone, Serialize, Deserialize)]
struct Transcript {
    version: u32,
    start: String,
    moves: Vec<Ply>,
}

impl From<Match> for Transcript {
    fn from(game: Match) -> Self {
        Self { version: SAVE_VERSION, start: game.start.to_string(), moves: game.moves }
    }
}

impl TryFrom<Transcript> for Match {
    type Error = Invalid;

    fn try_from(Transcript { version, start, moves }: Transcript) -> Result<Self, Invalid> {
        Invalid::unless(
            version == SAVE_VERSION,
            format_args!("the match has version {version}, and this release reads version {SAVE_VERSION}"),
        )?;
        let start = start.parse().map_err(|cause| Invalid(format!("bad start position: {cause}")))?;
        let mut game = Self { start, moves: Vec::new(), board: start };
        for (number, ply) in (1..).zip(moves) {
            game.play_ply(ply)
                .map_err(|cause| Invalid(format!("move {number} ({ply}) is illegal: {cause}")))?;
        }
        game.pass_if_forced();
        Ok(game)
    }
}
