//! The commands that have been read and not yet obeyed.

use std::{
    collections::VecDeque,
    io::{self, BufRead, Read},
    sync::mpsc::{self, Receiver, SyncSender, TryRecvError},
    thread,
};

use super::command::{Command, LineError};

/// Many times the longest game.
const MAX_LINE_BYTES: usize = 1 << 18;
/// How far the reading thread runs ahead.
const CHANNEL_LINES: usize = 256;

/// A command or the reason that a line is none.
pub type Line = Result<Command, LineError>;

pub struct Inbox {
    receiver: Receiver<io::Result<Line>>,
    waiting: VecDeque<io::Result<Line>>,
    closed: bool,
}

impl Inbox {
    pub fn open(input: impl BufRead + Send + 'static) -> io::Result<Self> {
        let (sender, receiver) = mpsc::sync_channel(CHANNEL_LINES);
        thread::Builder::new().name("uai input".into()).spawn(move || read_lines(input, &sender))?;
        Ok(Self { receiver, waiting: VecDeque::new(), closed: false })
    }

    /// Waits for the next line; `None` at the end of the input.
    pub fn next(&mut self) -> io::Result<Option<Line>> {
        self.waiting.pop_front().or_else(|| self.receiver.recv().ok()).transpose()
    }

    /// Takes in what has arrived, without waiting.
    pub fn poll(&mut self) {
        for _ in 0..CHANNEL_LINES {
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

    /// Whether the input has ended.
    pub fn is_closed(&self) -> bool {
        self.closed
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

fn read_lines(mut input: impl BufRead, sender: &SyncSender<io::Result<Line>>) {
    while let Some(line) = read_line(&mut input).transpose() {
        let is_last = matches!(line, Err(_) | Ok(Ok(Command::Quit)));
        if sender.send(line).is_err() || is_last {
            return;
        }
    }
}

/// The next line that is not blank.
fn read_line(input: &mut impl BufRead) -> io::Result<Option<Line>> {
    loop {
        let mut bytes = Vec::new();
        if input.take(MAX_LINE_BYTES as u64 + 1).read_until(b'\n', &mut bytes)? == 0 {
            return Ok(None);
        }
        if bytes.len() > MAX_LINE_BYTES && !bytes.ends_with(b"\n") {
            input.skip_until(b'\n')?;
            return Ok(Some(Err(LineError::TooLong(MAX_LINE_BYTES))));
        }
        if let Some(line) = Command::parse(&bytes).transpose() {
            return Ok(Some(line));
        }
    }
}
