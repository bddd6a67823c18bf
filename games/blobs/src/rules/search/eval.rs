//! What a position is worth to the side to move: exactly once the game is over, and until then by the plain
//! evaluation of the lower levels.
//!
//! The count of blobs swings by up to 17 in a ply, so alone it says little. The evaluation adds what each
//! side's best move would gain, and prefers blobs that are hard to attack.

use super::{neighbours::Neighbours, node::Node};
use crate::rules::{CellSet, DRAW_PLIES};

/// Hundredths of a blob, in favour of the side to move. The [net](super::net) scores the odds of winning, on
/// about the same scale.
pub type Score = i32;

/// The worth of one blob.
pub const BLOB: Score = 100;
/// A won game, before its margin is added. No estimate comes near it.
const WIN: Score = 200 * BLOB;
/// Beyond every score.
pub const INFINITY: Score = 2 * WIN;

/// Per blob of lead that the mover's best move gains.
const OWN_THREAT: Score = 55;
/// Per blob of lead that the opponent's best move would gain.
const FOE_THREAT: Score = 20;
/// Per blob that touches an empty cell.
const EXPOSED: Score = 30;
/// Per blob beside the edge or a hole, where it has fewer sides to defend.
const SHELTERED: Score = 20;

/// Whether a score comes from the end of the game, give or take a level's whim.
#[inline]
pub fn is_decisive(score: Score) -> bool {
    score.abs() > WIN * 3 / 4
}

/// The score of a finished game. The margin counts, so that a lost game is still played sensibly.
#[inline]
pub fn final_score(node: &Node) -> Option<Score> {
    let reach = (node.own | node.foe).grown().grown() & node.empty;
    if node.own.is_empty() || node.foe.is_empty() || reach.is_empty() {
        Some(node.lead().signum() * WIN + node.lead() * BLOB)
    } else {
        (node.plies_since_clone >= DRAW_PLIES).then_some(0)
    }
}

/// The score of a game that goes on.
#[inline]
pub fn estimate(node: &Node) -> Score {
    let lead_on = |cells: CellSet| (node.own & cells).len() as i32 - (node.foe & cells).len() as i32;
    let shelter = (CellSet::ALL - node.own - node.foe - node.empty).grown() | CellSet::RIM;
    BLOB * node.lead() - EXPOSED * lead_on(node.empty.grown())
        + SHELTERED * lead_on(shelter)
        + OWN_THREAT * best_gain(node.own, node.foe, node.empty)
        - FOE_THREAT * best_gain(node.foe, node.own, node.empty)
}

/// The most that one move adds to the attackers' lead: two per conversion and one for a clone.
#[inline]
pub(super) fn best_gain(attackers: CellSet, victims: CellSet, empty: CellSet) -> i32 {
    let near = attackers.grown();
    let (conversions, targets) = Neighbours::of(victims).most(near.grown() & empty);
    2 * conversions + i32::from(!(targets & near).is_empty())
}
