//! Obeys commands and writes the answers.

use std::fmt::Display;
use std::io::{self, Write};
use std::time::{Duration, Instant};

use super::command::{Command, start_board};
use super::go::Go;
use super::inbox::Inbox;
use crate::rules::search::{Progress, Search};
use crate::rules::{Board, Ply};

/// Nodes between looks at the clock and the input.
const SLICE_NODES: u64 = 1_000;
/// How long a bounded search may go on after `quit`, so that a short piped script gets whole answers.
const QUIT_GRACE: Duration = Duration::from_millis(500);
/// `perft` looks for a `stop` between subtrees of this depth.
const PERFT_SLICE_DEPTH: u8 = 4;

pub struct Session<W> {
    inbox: Inbox,
    output: W,
    board: Board,
    quit_seen: Option<Instant>,
}

impl<W: Write> Session<W> {
    pub fn new(inbox: Inbox, output: W) -> Self {
        Self { inbox, output, board: start_board(), quit_seen: None }
    }

    pub fn run(mut self) -> io::Result<()> {
        while let Some(line) = self.inbox.next()? {
            match line {
                Ok(Command::Uai) => {
                    self.say(concat!("id name Isocade ", env!("CARGO_PKG_VERSION")))?;
                    self.say("id author the Isocade project")?;
                    self.say("uaiok")?;
                }
                Ok(Command::IsReady) => self.say("readyok")?,
                Ok(Command::Position(board)) => self.board = board,
                Ok(Command::Go(go, remark)) => {
                    if let Some(remark) = remark {
                        self.say(format_args!("info string {remark}"))?;
                    }
                    self.think(go)?;
                }
                Ok(Command::Perft(depth)) => match self.perft(self.board, depth) {
                    Some(nodes) => self.say(format_args!("nodes {nodes}"))?,
                    None => self.say("info string perft stopped")?,
                },
                Ok(Command::Stop) => {}
                Ok(Command::Quit) => break,
                Err(error) => self.say(format_args!("info string {error}"))?,
            }
        }
        Ok(())
    }

    fn say(&mut self, line: impl Display) -> io::Result<()> {
        writeln!(self.output, "{line}")?;
        self.output.flush()
    }

    fn think(&mut self, go: Go) -> io::Result<()> {
        let started = Instant::now();
        let time = go.time(self.board.turn);
        let mut search = Search::new(&self.board, go.limits(), 0);
        let mut reported_depth = 0;
        while search.step(SLICE_NODES) == Progress::Thinking
            && time.is_none_or(|time| started.elapsed() < time)
            && !self.is_interrupted(go)?
        {
            if search.depth > reported_depth {
                reported_depth = search.depth;
                self.report(&search, started.elapsed())?;
            }
        }
        self.report(&search, started.elapsed())?;
        while go.is_infinite && !self.is_interrupted(go)? {
            self.inbox.wait();
        }
        self.say(format_args!("bestmove {}", notation(search.best_move().unwrap_or(Ply::Pass))))
    }

    /// Answers `isready`, and says whether the input ends the search.
    fn is_interrupted(&mut self, go: Go) -> io::Result<bool> {
        self.inbox.poll();
        while self.inbox.take_is_ready() {
            self.say("readyok")?;
        }
        let grace_is_over =
            self.inbox.has_quit() && self.quit_seen.get_or_insert_with(Instant::now).elapsed() >= QUIT_GRACE;
        Ok(self.inbox.has_stop() || grace_is_over || (go.is_infinite && self.inbox.has_moved_on()))
    }

    fn report(&mut self, search: &Search, elapsed: Duration) -> io::Result<()> {
        if search.best_move().is_none() {
            return self.say("info string the game is over");
        }
        let (depth, score, nodes, ms) = (search.depth, search.score, search.nodes, elapsed.as_millis());
        let nps = u128::from(nodes) * 1_000_000 / elapsed.as_micros().max(1);
        let line = search.line().into_iter().map(notation).collect::<Vec<_>>().join(" ");
        self.say(format_args!(
            "info depth {depth} score cp {score} nodes {nodes} time {ms} nps {nps} pv {line}"
        ))
    }

    /// `None` if it was stopped.
    fn perft(&mut self, board: Board, depth: u8) -> Option<u64> {
        if depth <= PERFT_SLICE_DEPTH {
            return Some(board.perft(depth));
        }
        self.inbox.poll();
        if self.inbox.has_stop() {
            return None;
        }
        board.legal_moves().map(|ply| self.perft(board.after(ply), depth - 1)).sum()
    }
}

/// A ply as the protocol writes it: a clone is just its landing cell.
fn notation(ply: Ply) -> String {
    match ply {
        Ply::Blob { to, .. } if ply.is_clone() => to.to_string(),
        _ => ply.to_string(),
    }
}
