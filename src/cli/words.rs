//! `isocade words`.

use super::failure::Failure;
use super::shared::Shared;

/// Answers each line as soon as it is read, so that another program can converse with it.
#[cfg(feature = "bac")]
pub fn execute(shared: &Shared) -> Result<(), Failure> {
    use std::io::{self, ErrorKind, Write};

    use isocade_terminal::Lines;

    /// An answer that does not end within this is refused.
    const LONGEST_LINE_BYTES: usize = 4096;

    let lang = shared.lang.unwrap_or_else(super::shared::system_lang);
    let unreadable = |error| Failure::system(format_args!("cannot read standard input: {error}"));
    for line in Lines::new(io::stdin().lock(), LONGEST_LINE_BYTES) {
        let line = line.map_err(unreadable)?;
        line.check().map_err(|error| Failure::bad_input(format_args!("standard input: {error}")))?;
        if line.text.trim().is_empty() {
            continue;
        }
        let bad_line =
            |cause: &str| Failure::bad_input(format_args!("standard input, line {}: {cause}", line.number));
        let mut columns = line.text.split('\t').map(unquoted);
        let (category, answer) = (columns.next().zip(columns.next()))
            .ok_or_else(|| bad_line("expected a category, a tab and an answer"))?;
        let category = category.parse().map_err(|cause: String| bad_line(&cause))?;
        let is_whole = !line.is_cut || columns.next().is_some();
        let is_accepted = is_whole && isocade_bac::lexicon::accepts(lang, category, answer);
        match writeln!(io::stdout(), "{}", if is_accepted { "yes" } else { "no" }) {
            Ok(()) => {}
            Err(error) if error.kind() == ErrorKind::BrokenPipe => break,
            Err(error) => {
                return Err(Failure::system(format_args!("cannot write to standard output: {error}")));
            }
        }
    }
    Ok(())
}

/// A column without the quotes that a spreadsheet may put round it.
#[cfg(feature = "bac")]
fn unquoted(column: &str) -> &str {
    let column = column.trim();
    column.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')).unwrap_or(column)
}

#[cfg(not(feature = "bac"))]
pub fn execute(_: &Shared) -> Result<(), Failure> {
    Err(Failure::system("this build has no Petit Bac; build with the `bac` feature"))
}
