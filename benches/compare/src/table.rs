//! Results as Markdown.

use std::fmt::{self, Display};

/// A bound on a figure.
#[derive(Clone, Copy)]
pub enum Target {
    AtLeast(f64),
    AtMost(f64),
}

impl Target {
    /// The cell that states the bound, in `unit`, and whether `figure` keeps to it.
    pub fn judge(self, figure: f64, unit: &str) -> String {
        match self {
            Self::AtLeast(bound) => format!("≥ {bound}{unit}: {}", mark(figure >= bound)),
            Self::AtMost(bound) => format!("≤ {bound}{unit}: {}", mark(figure <= bound)),
        }
    }
}

pub fn mark(is_met: bool) -> &'static str {
    if is_met { "met" } else { "**missed**" }
}

/// A titled table whose first column names the rows, and whose others hold figures.
pub struct Table<const COLUMNS: usize> {
    title: &'static str,
    headings: [&'static str; COLUMNS],
    rows: Vec<[String; COLUMNS]>,
}

impl<const COLUMNS: usize> Table<COLUMNS> {
    pub fn new(title: &'static str, headings: [&'static str; COLUMNS]) -> Self {
        Self { title, headings, rows: Vec::new() }
    }

    pub fn add(&mut self, row: [String; COLUMNS]) {
        self.rows.push(row);
    }
}

impl<const COLUMNS: usize> Display for Table<COLUMNS> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let (headings, rule) = (self.headings.join(" | "), "--:|".repeat(COLUMNS - 1));
        write!(out, "### {}\n\n| {headings} |\n|---|{rule}", self.title)?;
        self.rows.iter().try_for_each(|row| write!(out, "\n| {} |", row.join(" | ")))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_figure_is_judged_before_it_is_rounded() {
        let mut table = Table::new("Speed", ["Work", "Target"]);
        table.add(["a".into(), Target::AtLeast(12.0).judge(11.99, "x")]);
        table.add(["b".into(), Target::AtMost(1.5).judge(1.5, "x")]);
        let rows = "| a | ≥ 12x: **missed** |\n| b | ≤ 1.5x: met |";
        assert_eq!(table.to_string(), format!("### Speed\n\n| Work | Target |\n|---|--:|\n{rows}"));
    }
}
