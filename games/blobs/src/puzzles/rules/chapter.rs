//! The eight chapters, and what it takes for a puzzle to show the idea of each.

use serde::{Deserialize, Serialize};

use super::puzzle::Puzzle;
use super::solver::{Solver, Unfinished, gain};
use crate::rules::{Board, CellSet, Ply, Side};

/// What a bait gives away, in blobs.
const BAIT: u32 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Chapter {
    /// The key is a clone that converts, and no move gains more.
    Bite,
    /// The key is a jump that converts, to a cell that no clone reaches, though red could clone elsewhere.
    Leap,
    /// The key is a clone. A jump gains more, and fails to a reply that converts from the cell that it left.
    Gap,
    /// The key is a jump to a cell that no clone reaches and that three blobs or more could jump to.
    Jumper,
    /// The key converts nothing, though another move converts two or more.
    Quiet,
    /// Blue passes at least twice in the main line, and could have moved at the start.
    Wall,
    /// Blue's best reply to the key converts four or more, and takes the lead.
    Bait,
    /// The key is a jump to a cell that a clone reaches too.
    Tempo,
}

impl Chapter {
    pub const ALL: [Self; 8] =
        [Self::Bite, Self::Leap, Self::Gap, Self::Jumper, Self::Quiet, Self::Wall, Self::Bait, Self::Tempo];
    pub const PUZZLES: usize = 15;

    /// The chapter `offset` places on, if there is one.
    pub fn beside(self, offset: isize) -> Option<Self> {
        Self::ALL.get((self as usize).checked_add_signed(offset)?).copied()
    }

    /// Whether `puzzle` shows this chapter's idea, as its variant states it.
    pub fn is_shown_by(self, puzzle: &Puzzle, solver: &mut Solver) -> Result<bool, Unfinished> {
        let Puzzle { ref board, key, .. } = *puzzle;
        let Some((_, to)) = key.ends() else { return Ok(false) };
        let (is_clone, could_clone) = (key.is_clone(), board.clone_to(to).is_some());
        let mut greedier = board.legal_moves().filter(|&ply| gain(board, ply) > gain(board, key));
        Ok(match self {
            Self::Bite => is_clone && catch(board, key) > 0 && greedier.next().is_none(),
            Self::Leap => !could_clone && catch(board, key) > 0 && board.legal_moves().any(Ply::is_clone),
            Self::Gap => {
                let mut is_punished = false;
                for jump in greedier.filter(|ply| is_clone && !ply.is_clone()) {
                    let after = board.after(jump);
                    is_punished |= solver.defence(&after, puzzle.plies() - 1)?.is_some_and(|reply| {
                        catch(&after, reply) > 0 && reply.ends().map(|it| it.1) == jump.ends().map(|it| it.0)
                    });
                }
                is_punished
            }
            Self::Jumper => !could_clone && (CellSet::two_from(to) & board.blobs(Side::Red)).len() >= 3,
            Self::Quiet => catch(board, key) == 0 && greedier.any(|ply| catch(board, ply) >= 2),
            Self::Wall => {
                let line = main_line(puzzle, solver)?;
                let passes = line.iter().skip(1).step_by(2).filter(|&&ply| ply == Ply::Pass).count();
                passes >= 2 && !board.reach(Side::Blue).is_empty()
            }
            Self::Bait => {
                let baited = board.after(key);
                solver.defence(&baited, puzzle.plies() - 1)?.is_some_and(|reply| {
                    let after = baited.after(reply);
                    catch(&baited, reply) >= BAIT && after.count(Side::Blue) > after.count(Side::Red)
                })
            }
            Self::Tempo => !is_clone && could_clone,
        })
    }
}

fn catch(board: &Board, ply: Ply) -> u32 {
    gain(board, ply) / 2
}

/// The quickest win against the best defence.
pub fn main_line(puzzle: &Puzzle, solver: &mut Solver) -> Result<Vec<Ply>, Unfinished> {
    let (mut board, mut line) = (puzzle.board, Vec::new());
    for plies in (1..=puzzle.plies()).rev() {
        let ply = match board.turn {
            Side::Red => solver.attack(&board, plies)?,
            Side::Blue => solver.defence(&board, plies)?,
        };
        line.extend(ply);
        board = ply.map_or(board, |ply| board.after(ply));
    }
    Ok(line)
}
