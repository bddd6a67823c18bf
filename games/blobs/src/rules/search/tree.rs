//! Alpha-beta below the root, on an explicit stack, one node a call.

use super::net::Net;
use super::node::Node;
use super::picker::Picker;
use super::table::{Entry, Table};
use super::window::{Request, Verdict, Window};
use super::{BLOB, MAX_DEPTH, Score, eval};
use crate::rules::Ply;

/// Pruning applies this many plies from the leaves.
const PRUNING_DEPTH: u8 = 3;
/// A node this far above beta, per ply left, is not searched.
const SAFE_MARGIN: Score = BLOB;
/// After this many moves per ply left, only clones are tried.
const JUMP_TRIES: u32 = 4;

/// A node whose moves are being searched.
#[derive(Clone)]
struct Frame {
    node: Node,
    window: Window,
    picker: Picker,
    current: Ply,
    best: Option<Ply>,
}

impl Frame {
    /// Takes the score of the child just searched, if any, and says what to ask next of `current`'s child.
    #[inline]
    fn resume(&mut self, child_score: Option<Score>) -> Option<Request> {
        match child_score.map(|score| self.window.receive(-score)) {
            Some(Verdict::Again(request)) => return Some(request),
            Some(Verdict::Best) => self.best = Some(self.current),
            Some(Verdict::Rejected) | None => {}
        }
        let Window { request, best_score, moves_tried, .. } = self.window;
        if best_score >= request.beta {
            return None;
        }
        // While every move so far loses, none is skipped: a decisive score must be a proof.
        if may_prune(request)
            && moves_tried >= JUMP_TRIES * u32::from(request.depth)
            && !eval::is_decisive(best_score)
        {
            self.picker.skip_jumps();
        }
        self.current = self.picker.next(&self.node)?;
        Some(self.window.begin_move())
    }
}

#[inline]
fn may_prune(request: Request) -> bool {
    request.is_scout() && request.depth <= PRUNING_DEPTH
}

/// What is left to do after a visit.
pub enum Visit {
    /// Visit this node next.
    Next(Node, Request),
    /// The first node visited has this score, and the stack is empty.
    Scored(Score),
}

#[derive(Clone)]
pub struct Tree {
    stack: Vec<Frame>,
    table: Table,
    /// Without it, the plain evaluation judges.
    net: Option<Net>,
}

impl Tree {
    pub fn new(table: Table, net: Option<Net>) -> Self {
        Self { stack: Vec::with_capacity(MAX_DEPTH.into()), table, net }
    }

    /// The reply that the table expects.
    pub fn expected_move(&self, node: &Node) -> Option<Ply> {
        self.table.get(node.key()).map(|entry| entry.best)
    }

    /// Visits one node, then unwinds as far as the next one to visit.
    #[inline]
    pub fn visit(&mut self, node: Node, request: Request) -> Visit {
        let mut score = self.score_or_push(node, request);
        while let Some(frame) = self.stack.last_mut() {
            if let Some(request) = frame.resume(score) {
                return Visit::Next(frame.node.after(frame.current), request);
            }
            let Frame { node, window, best, .. } = frame;
            let entry = Entry {
                best: best.unwrap_or(Ply::Pass),
                score: window.best_score as i16,
                depth: window.request.depth,
                bound: window.bound(),
            };
            self.table.put(node.key(), entry);
            score = Some(window.best_score);
            self.stack.pop();
        }
        Visit::Scored(score.expect("a node is either scored or pushed"))
    }

    #[inline]
    fn estimate(&self, node: &Node) -> Score {
        self.net.as_ref().map_or_else(|| eval::estimate(node), |net| net.estimate(node))
    }

    #[inline]
    fn score_or_push(&mut self, node: Node, request: Request) -> Option<Score> {
        if let Some(score) = eval::final_score(&node) {
            return Some(score);
        }
        if request.depth == 0 {
            return Some(self.estimate(&node));
        }
        if may_prune(request) {
            let safe = self.estimate(&node) - SAFE_MARGIN * Score::from(request.depth);
            if safe >= request.beta && !eval::is_decisive(request.beta) {
                return Some(safe);
            }
        }
        let entry = self.table.get(node.key());
        if let Some(score) = entry.and_then(|entry| entry.answer(request)).filter(|_| request.is_scout()) {
            return Some(score);
        }
        let best = entry.map(|entry| entry.best);
        let picker = Picker::new(&node, best);
        self.stack.push(Frame { node, window: Window::new(request), picker, current: Ply::Pass, best });
        None
    }
}
