//! One line of `isocade doctor`.

use std::fmt;

/// What was found of one part of the machine.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finding {
    part: &'static str,
    state: String,
    fix: Option<&'static str>,
}

impl Finding {
    /// All is well.
    pub fn good(part: &'static str, state: impl fmt::Display) -> Self {
        Self { part, state: state.to_string().replace(char::is_control, " "), fix: None }
    }

    /// Something is wrong, and `fix` says what to do.
    pub fn problem(part: &'static str, state: impl fmt::Display, fix: &'static str) -> Self {
        Self { fix: Some(fix), ..Self::good(part, state) }
    }
}

impl fmt::Display for Finding {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{:<14}{}", format!("{}:", self.part), self.state)?;
        self.fix.map_or(Ok(()), |fix| write!(out, "\n{:<14}{fix}", "  fix:"))
    }
}
