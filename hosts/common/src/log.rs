//! Standard error, which on Android leads to logcat. Unlike `eprintln!`, nothing here panics when it is closed.

use std::fmt::Display;
use std::io::{self, Write};

/// Messages quote their input, which can be megabytes long.
const LONGEST_MESSAGE: usize = 1000;

/// Says what the program is carrying on from.
pub fn warn(message: impl Display) {
    complain(format_args!("warning: {message}"));
}

/// Puts `message` on standard error as one plain line.
pub fn complain(message: impl Display) {
    // With standard error gone, there is nobody left to tell.
    let _ = writeln!(io::stderr(), "isocade: {}", plain_line(message));
}

/// `message`, cut short, and with nothing that a terminal would obey or XML would refuse.
pub fn plain_line(message: impl Display) -> String {
    let mut line =
        message.to_string().replace(|it: char| it.is_control() || matches!(it, '\u{fffe}' | '\u{ffff}'), " ");
    if let Some((cut, _)) = line.char_indices().nth(LONGEST_MESSAGE) {
        line.replace_range(cut.., "…");
    }
    line
}
