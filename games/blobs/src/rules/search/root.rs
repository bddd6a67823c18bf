//! The top of the search: the candidate moves, their seeded bonuses and the deepening loop.

use std::cmp::Reverse;

use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::eval::{self, INFINITY};
use super::level::LEARNED_NODE_COST;
use super::net::Net;
use super::node::Node;
use super::table::Table;
use super::tree::{Tree, Visit};
use super::window::{Request, Verdict, Window};
use super::{BLOB, Limits, MAX_DEPTH, Score};
use crate::rules::{Board, Ply};

/// Keeps a bonus from passing for a won game.
const MAX_WHIM: u16 = 20 * BLOB as u16;
/// After this many plies without a clone, a sporting side that is not ahead makes no more idle jumps.
const STALLING_PLIES: u32 = 6;

/// Whether a search wants more nodes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    /// Step again.
    Thinking,
    /// [`Search::best_move`] is final.
    Done,
}

#[derive(Clone, Copy)]
struct Candidate {
    ply: Ply,
    bonus: Score,
}

/// The choice of one move. It allocates only when it is made.
#[derive(Clone)]
pub struct Search {
    board: Board,
    limits: Limits,
    /// Best first.
    candidates: Vec<Candidate>,
    window: Window,
    tree: Tree,
    /// The node to visit; `None` once the search is done.
    next: Option<(Node, Request)>,
    /// Positions visited so far.
    pub nodes: u64,
    /// The deepest iteration finished, in plies.
    pub depth: u8,
    /// The worth of the best move, once `depth` is above 0.
    pub score: Score,
}

impl Search {
    /// Prepares a search. One seed can serve a whole game, since it is mixed with the position.
    pub fn new(board: &Board, limits: Limits, seed: u64) -> Self {
        let mut search = Self {
            board: *board,
            limits,
            candidates: candidates(board, limits, seed),
            window: iteration(1),
            tree: Tree::new(Table::for_nodes(limits.nodes), limits.learned.then(|| Net::new(board.floor))),
            next: None,
            nodes: 0,
            depth: 0,
            score: 0,
        };
        if limits.depth > 0 && limits.nodes > 0 && !search.candidates.is_empty() {
            let request = search.window.begin_move();
            search.next = Some(search.child(request));
        }
        search
    }

    /// Prepares a search for advice, which is the same whenever the position is.
    pub fn hint(board: &Board) -> Self {
        Self::new(board, Limits::HINT, 0)
    }

    /// Visits at most `node_budget` positions, and fewer with the net, so that a budget takes about the same time.
    pub fn step(&mut self, node_budget: u64) -> Progress {
        let node_budget = node_budget.div_ceil(if self.limits.learned { LEARNED_NODE_COST } else { 1 });
        let pause = self.nodes.saturating_add(node_budget).min(self.limits.nodes);
        let mut next = self.next;
        while let Some((node, request)) = next.filter(|_| self.nodes < pause) {
            self.nodes += 1;
            next = match self.tree.visit(node, request) {
                Visit::Next(node, request) => Some((node, request)),
                Visit::Scored(score) => self.resume(-score).map(|request| self.child(request)),
            };
        }
        self.next = next.filter(|_| self.nodes < self.limits.nodes);
        if self.next.is_some() { Progress::Thinking } else { Progress::Done }
    }

    /// The best move so far: legal from the start, and `None` only if the game is over.
    pub fn best_move(&self) -> Option<Ply> {
        self.candidates.first().map(|candidate| candidate.ply)
    }

    /// The best move and the legal replies that the search expects.
    pub fn line(&self) -> Vec<Ply> {
        let mut board = self.board;
        let mut line = Vec::new();
        let mut next = self.best_move();
        while let Some(ply) =
            next.filter(|&ply| board.check(ply).is_ok() && line.len() < self.depth.max(1).into())
        {
            line.push(ply);
            board = board.after(ply);
            next = self.tree.expected_move(&Node::new(&board));
        }
        line
    }

    fn current(&self) -> usize {
        self.window.moves_tried as usize - 1
    }

    /// The current candidate's child. Shifting its window by the bonus keeps the cut-offs exact.
    fn child(&self, request: Request) -> (Node, Request) {
        let Candidate { ply, bonus } = self.candidates[self.current()];
        let shifted = Request { alpha: request.alpha + bonus, beta: request.beta + bonus, ..request };
        (Node::new(&self.board).after(ply), shifted)
    }

    /// Takes the current candidate's score and says what to ask next, if anything.
    fn resume(&mut self, score: Score) -> Option<Request> {
        let current = self.current();
        match self.window.receive(score + self.candidates[current].bonus) {
            Verdict::Again(request) => return Some(request),
            Verdict::Best => {
                self.candidates[..=current].rotate_right(1);
                self.score = score;
            }
            Verdict::Rejected => {}
        }
        if current + 1 == self.candidates.len() {
            self.depth += 1;
            let is_forced = self.candidates.len() == 1;
            if is_forced || eval::is_decisive(self.score) || self.depth >= self.limits.depth.min(MAX_DEPTH) {
                return None;
            }
            self.window = iteration(self.depth + 1);
        }
        Some(self.window.begin_move())
    }
}

fn iteration(depth: u8) -> Window {
    Window::new(Request { depth, alpha: -INFINITY, beta: INFINITY })
}

/// The legal moves, by what they gain at once plus their bonus; the seed breaks ties.
fn candidates(board: &Board, limits: Limits, seed: u64) -> Vec<Candidate> {
    let node = Node::new(board);
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed ^ node.key());
    let whim = limits.whim.min(MAX_WHIM);
    // Drawn per landing cell, or jumps would win by being many.
    let bonuses: [Score; 64] = std::array::from_fn(|_| (random.next_u32() % (u32::from(whim) + 1)) as Score);
    let gain = |ply| -node.after(ply).lead() - node.lead();
    let bonus = |ply| match ply {
        // A jump that converts nothing looks absurd, so whim never favours one.
        Ply::Blob { to, .. } if gain(ply) > 0 => bonuses[to.index()],
        _ => 0,
    };
    let mut candidates: Vec<_> =
        board.legal_moves().map(|ply| Candidate { ply, bonus: bonus(ply) }).collect();
    let is_stalling = node.plies_since_clone >= STALLING_PLIES && node.lead() <= 0;
    if limits.sporting && is_stalling && candidates.iter().any(|it| gain(it.ply) > 0) {
        candidates.retain(|it| gain(it.ply) > 0);
    }
    candidates.sort_by_cached_key(|it| (Reverse(gain(it.ply) * BLOB + it.bonus), random.next_u32()));
    candidates
}
