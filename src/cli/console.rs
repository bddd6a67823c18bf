//! Standard output and error. Unlike `println!`, nothing here panics when they are closed.

use std::fmt::Display;
use std::io::{self, ErrorKind, Write};

pub use isocade_host::log::warn;
use serde::Serialize;

use super::failure::Failure;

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
