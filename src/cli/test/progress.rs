//! The results as they come, on standard output; and on a terminal, a count under them.

use std::io::{self, IsTerminal, Write};

use super::outcome::{Outcome, Totals};
use crate::cli::console;
use crate::cli::failure::Failure;

pub struct Progress {
    done: usize,
    failed: usize,
    total: usize,
    /// The width of the count, or `None` if there is no terminal for it.
    count_width: Option<usize>,
    /// The tests go on if printing fails, so that their files are still written.
    printed: Result<(), Failure>,
}

impl Progress {
    pub fn new(total: usize) -> Self {
        let count_width = io::stderr().is_terminal().then_some(0);
        let mut progress = Self { done: 0, failed: 0, total, count_width, printed: Ok(()) };
        progress.show_count();
        progress
    }

    /// Counts one more test as done, and prints `outcomes`.
    pub fn advance(&mut self, outcomes: &[Outcome]) {
        self.replace_count("");
        for outcome in outcomes {
            outcome.findings.iter().for_each(|finding| self.print(&finding.to_string()));
            if outcome.findings.is_empty() {
                self.print(&format!("{:8}{}", "ok", outcome.name));
            }
            self.failed += usize::from(outcome.has_failed());
        }
        self.done += 1;
        self.show_count();
    }

    pub fn finish(mut self, totals: &Totals) -> Result<(), Failure> {
        self.replace_count("");
        self.print(&format!("\nreferences: {}\ntests: {}", totals.references(), totals.tests()));
        self.printed
    }

    fn print(&mut self, text: &str) {
        if self.printed.is_ok() {
            self.printed = console::print(text);
        }
    }

    fn show_count(&mut self) {
        self.replace_count(&format!("{} of {} done, {} failed", self.done, self.total, self.failed));
    }

    fn replace_count(&mut self, count: &str) {
        if let Some(width) = &mut self.count_width {
            // A terminal that has gone needs no count.
            let _ = write!(io::stderr(), "{count:width$}\r");
            *width = count.len();
        }
    }
}
