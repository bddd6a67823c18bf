//! Standard output and error. Unlike `println!`, nothing here panics when they are closed.

use std::fmt::Display;
use std::io::{self, ErrorKind, Write};

use serde::Serialize;

use super::Failure;

/// Messages quote their input, which can be megabytes long.
const LONGEST_MESSAGE: usize = 1000;

/// Prints a line. A reader that has had enough, as `head` has, is no failure.
pub fn print(line: impl Display) -> Result<(), Failure> {
    match writeln!(io::stdout(), "{line}") {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            Err(Failure::system(format_args!("cannot write to standard output: {error}")))
        }
        _ => Ok(()),
    }
}

pub fn print_json(value: &impl Serialize) -> Result<(), Failure> {
    print(serde_json::to_string(value).map_err(Failure::system)?)
}

pub fn warn(message: impl Display) {
    complain(format_args!("warning: {message}"));
}

/// Puts `message` on standard error as one plain line.
pub fn complain(message: impl Display) {
    let mut line = message.to_string().replace(char::is_control, " ");
    if let Some((cut, _)) = line.char_indices().nth(LONGEST_MESSAGE) {
        line.replace_range(cut.., "…");
    }
    // With standard error gone, there is nobody left to tell.
    let _ = writeln!(io::stderr(), "isocade: {line}");
}
