//! The Universal Ataxx Interface: the 7x7 engine as a line protocol.
//!
//! One thread reads and parses lines. The caller's thread obeys them in order, and looks at what is waiting
//! between slices of a search, which is how `stop` interrupts. A line that cannot be obeyed is answered
//! with `info string` and changes nothing, but every `go` gets its `bestmove`.

mod command;
#[doc(hidden)]
pub mod go;
mod inbox;
mod session;

use std::io::{self, ErrorKind, Write};

/// Many times the longest game.
pub const MAX_LINE_BYTES: usize = 1 << 18;

/// A line of input.
#[derive(Clone, Debug)]
pub struct Line {
    /// As much of it as could be read.
    pub text: String,
    /// Why that is not all of it.
    pub fault: Option<String>,
}

/// Answers commands until `quit`, the end of the input or the closing of the output.
///
/// The reading thread ends with the input, or at its next line after this returns.
///
/// # Errors
///
/// Any failure to read or write, other than a closed pipe.
pub fn serve(
    input: impl Iterator<Item = io::Result<Line>> + Send + 'static,
    output: impl Write,
) -> io::Result<()> {
    match session::Session::new(inbox::Inbox::open(input)?, output).run() {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        result => result,
    }
}
