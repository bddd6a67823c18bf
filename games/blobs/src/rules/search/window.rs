//! Principal variation search at one node, as a state machine.
//!
//! The first move gets the whole window. A later one only has to be shown no better: with a null window, and
//! less deeply the later it comes. If it surprises, it is searched again in earnest.

use super::{Score, eval::INFINITY};

/// Moves at a node that are never reduced.
const FULL_DEPTH_MOVES: u32 = 2;

/// A question about a node: its score at this depth, exact only between `alpha` and `beta`.
#[derive(Clone, Copy, Debug)]
pub struct Request {
    pub depth: u8,
    pub alpha: Score,
    pub beta: Score,
}

impl Request {
    /// Whether it only asks which side of a bound the score lies.
    #[inline]
    pub fn is_scout(self) -> bool {
        self.beta - self.alpha == 1
    }
}

/// What a child's score means for its move.
pub enum Verdict {
    /// Ask this of the same child.
    Again(Request),
    /// The best move so far, and good enough to matter.
    Best,
    /// Go on to the next move.
    Rejected,
}

#[derive(Clone, Copy, Debug)]
enum Probe {
    Reduced,
    Scout,
    Full,
}

#[derive(Clone, Debug)]
pub struct Window {
    pub request: Request,
    pub best_score: Score,
    pub moves_tried: u32,
    probe: Probe,
}

impl Window {
    #[inline]
    pub fn new(request: Request) -> Self {
        Self { request, best_score: -INFINITY, moves_tried: 0, probe: Probe::Full }
    }

    /// The first question about the next move's child.
    #[inline]
    pub fn begin_move(&mut self) -> Request {
        self.moves_tried += 1;
        self.ask(match self.moves_tried {
            1 => Probe::Full,
            _ if self.reduction() > 0 => Probe::Reduced,
            _ => Probe::Scout,
        })
    }

    /// Takes the current move's score, from this node's side.
    #[inline]
    pub fn receive(&mut self, score: Score) -> Verdict {
        let improves = score > self.alpha();
        match self.probe {
            Probe::Reduced if improves => Verdict::Again(self.ask(Probe::Scout)),
            Probe::Scout if improves && score < self.request.beta => Verdict::Again(self.ask(Probe::Full)),
            _ => {
                self.best_score = self.best_score.max(score);
                if improves { Verdict::Best } else { Verdict::Rejected }
            }
        }
    }

    #[inline]
    pub fn bound(&self) -> Bound {
        if self.best_score >= self.request.beta {
            Bound::AtLeast
        } else if self.best_score > self.request.alpha {
            Bound::Exact
        } else {
            Bound::AtMost
        }
    }

    #[inline]
    fn alpha(&self) -> Score {
        self.request.alpha.max(self.best_score)
    }

    /// Plies taken off the current move: one more each time its place in the order doubles twice.
    #[inline]
    fn reduction(&self) -> u8 {
        if self.request.depth < 3 || self.moves_tried <= FULL_DEPTH_MOVES {
            return 0;
        }
        (1 + self.moves_tried.ilog2() as u8 / 2).min(self.request.depth - 2)
    }

    #[inline]
    fn ask(&mut self, probe: Probe) -> Request {
        self.probe = probe;
        let (depth, alpha) = (self.request.depth - 1, self.alpha());
        let scout = Request { depth, alpha: -alpha - 1, beta: -alpha };
        match probe {
            Probe::Reduced => Request { depth: depth - self.reduction(), ..scout },
            Probe::Scout => scout,
            Probe::Full => Request { alpha: -self.request.beta, ..scout },
        }
    }
}

/// How a score relates to the true one.
#[derive(Clone, Copy, Debug)]
pub enum Bound {
    Exact,
    AtLeast,
    AtMost,
}
