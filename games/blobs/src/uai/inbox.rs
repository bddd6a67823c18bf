//! The commands that have been read and not yet obeyed.

use std::collections::VecDeque;
use std::sync::mpsc::{self, Receiver, SyncSender, TryRecvError};
use std::{io, thread};

use super::Line;
use super::command::{Command, brief};

/// How far a search looks ahead for a `stop`. The rest of the input waits its turn.
const MOST_WAITING: usize = 10_000;
/// How far the reading thread runs ahead.
const CHANNEL_LINES: usize = 256;

/// A command or the reason that a line is none.
pub type Request = Result<Command, String>;

pub struct Inbox {
    receiver: Receiver<io::Result<Request>>,
    waiting: VecDeque<io::Result<Request>>,
    closed: bool,
}

impl Inbox {
    pub fn open(input: impl Iterator<Item = io::Result<Line>> + Send + 'static) -> io::Result<Self> {
        let (sender, receiver) = mpsc::sync_channel(CHANNEL_LINES);
        thread::Builder::new().name("uai input".into()).spawn(move || read_lines(input, &sender))?;
        Ok(Self { receiver, waiting: VecDeque::new(), closed: false })
    }

    /// Waits for the next line; `None` at the end of the input.
    pub fn next(&mut self) -> io::Result<Option<Request>> {
        self.waiting.pop_front().or_else(|| self.receiver.recv().ok()).transpose()
    }

    /// Takes in what has arrived, without waiting.
    pub fn poll(&mut self) {
        for _ in 0..CHANNEL_LINES.min(MOST_WAITING.saturating_sub(self.waiting.len())) {
            match self.receiver.try_recv() {
                Ok(line) => self.waiting.push_back(line),
                Err(error) => {
                    self.closed = error == TryRecvError::Disconnected;
                    break;
                }
            }
        }
    }

    /// Waits for one more line or the end of the input.
    pub fn wait(&mut self) {
        match self.receiver.recv() {
            Ok(line) => self.waiting.push_back(line),
            Err(_) => self.closed = true,
        }
    }

    /// Whether a search should give up waiting for `stop`: none can come, or the next search is asked for.
    pub fn has_moved_on(&self) -> bool {
        self.closed
            || self.waiting.len() >= MOST_WAITING
            || self.waiting.iter().any(|line| matches!(line, Ok(Ok(Command::Go(..)))))
    }

    /// Whether a `stop` is waiting. It keeps its place, so it ends every search asked for before it.
    pub fn has_stop(&self) -> bool {
        self.waiting.iter().any(|line| matches!(line, Ok(Ok(Command::Stop))))
    }

    pub fn has_quit(&self) -> bool {
        self.waiting.iter().any(|line| matches!(line, Ok(Ok(Command::Quit))))
    }

    /// Removes an `isready` that can be answered in mid-search: one that follows no other job and no `stop`.
    pub fn take_is_ready(&mut self) -> bool {
        let barrier =
            self.waiting.iter().position(|line| !matches!(line, Ok(Ok(Command::Position(_)) | Err(_))));
        let ready = barrier.filter(|&index| matches!(self.waiting[index], Ok(Ok(Command::IsReady))));
        ready.and_then(|index| self.waiting.remove(index)).is_some()
    }
}

fn read_lines(input: impl Iterator<Item = io::Result<Line>>, sender: &SyncSender<io::Result<Request>>) {
    let parse = |line: Line| Command::parse(&line).map_err(brief).transpose();
    for request in input.filter_map(|line| line.map(parse).transpose()) {
        let is_last = matches!(request, Err(_) | Ok(Ok(Command::Quit)));
        if sender.send(request).is_err() || is_last {
            return;
        }
    }
}
