//! The Universal Ataxx Interface: the 7x7 engine as a line protocol.
//!
//! One thread reads and parses lines. The caller's thread obeys them in order, and looks at what is waiting
//! between slices of a search, which is how `stop` interrupts. A line that cannot be obeyed is answered
//! with `info string` and changes nothing.

mod command;
mod go;
mod inbox;
mod notation;
mod session;

use std::io::{self, BufRead, ErrorKind, Write};

/// Answers commands until `quit`, the end of the input or the closing of the output.
///
/// The reading thread ends with the input, or at its next line after this returns.
///
/// # Errors
///
/// Any failure to read or write, other than a closed pipe.
pub fn serve(input: impl BufRead + Send + 'static, output: impl Write) -> io::Result<()> {
    match session::Session::new(inbox::Inbox::open(input)?, output).run() {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        result => result,
    }
}
