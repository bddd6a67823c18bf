//! What came of each test.

use std::fmt::{self, Display};
use std::path::PathBuf;
use std::time::Duration;

use isocade_host::log::plain_line;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// A script is broken, one of its steps failed, or a file could not be written.
    Broken,
    /// A reference differs, or is missing or unused, which `--update` can mend.
    Stale,
    Added,
    Changed,
    Removed,
}

impl Kind {
    pub fn is_failure(self) -> bool {
        matches!(self, Self::Broken | Self::Stale)
    }

    pub fn label(self) -> &'static str {
        match self {
            Self::Broken | Self::Stale => "FAILED",
            Self::Added => "added",
            Self::Changed => "changed",
            Self::Removed => "removed",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Medium {
    /// The expected frame, the difference and the actual frame, side by side.
    Sheet,
    Frame,
    Sound,
    Clip,
}

/// A file that shows what happened.
pub struct Evidence {
    pub medium: Medium,
    pub path: PathBuf,
}

/// A failure, or a change that `--update` made.
pub struct Finding {
    pub kind: Kind,
    /// One plain line, which starts with the file that it concerns.
    pub text: String,
    pub evidence: Option<Evidence>,
}

impl Finding {
    pub fn new(kind: Kind, text: impl Display) -> Self {
        Self { kind, text: plain_line(text), evidence: None }
    }
}

impl Display for Finding {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{:8}{}", self.kind.label(), self.text)?;
        self.evidence.iter().try_for_each(|it| write!(out, "\n{:8}see {}", "", plain_line(it.path.display())))
    }
}

#[derive(Default)]
pub struct Outcome {
    /// The path of the script, or of a reference that has none, as a plain line.
    pub name: String,
    /// How many references were as expected.
    pub matched: usize,
    pub findings: Vec<Finding>,
    pub time: Duration,
}

impl Outcome {
    pub fn has_failed(&self) -> bool {
        self.findings.iter().any(|finding| finding.kind.is_failure())
    }
}

pub struct Totals {
    pub passed: usize,
    pub failed: usize,
    matched: usize,
    others: [(Kind, usize); 4],
}

impl Totals {
    pub fn of(outcomes: &[Outcome]) -> Self {
        let failed = outcomes.iter().filter(|outcome| outcome.has_failed()).count();
        let count = |kind| outcomes.iter().flat_map(|it| &it.findings).filter(|it| it.kind == kind).count();
        Self {
            passed: outcomes.len() - failed,
            failed,
            matched: outcomes.iter().map(|outcome| outcome.matched).sum(),
            others: [Kind::Stale, Kind::Added, Kind::Changed, Kind::Removed].map(|kind| (kind, count(kind))),
        }
    }

    pub fn tests(&self) -> String {
        format!("{} passed, {} failed", self.passed, self.failed)
    }

    pub fn references(&self) -> String {
        let others = self.others.iter().filter(|(_, count)| *count > 0);
        let others: String =
            others.map(|(kind, count)| format!(", {count} {}", kind.label().to_lowercase())).collect();
        format!("{} matched{others}", self.matched)
    }
}
