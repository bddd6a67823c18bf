//! `isocade words`.

use super::{Failure, Shared};

/// Answers each line as soon as it is read, so that another program can converse with it.
#[cfg(feature = "bac")]
pub fn execute(shared: &Shared) -> Result<(), Failure> {
    use std::io::{self, BufRead, ErrorKind, Read, Write};

    /// The rest of a longer line is skipped unread, and its answer refused.
    const LONGEST_LINE_BYTES: u64 = 4096;

    let lang = shared.lang.unwrap_or_else(super::shared::system_lang);
    let unreadable = |error| Failure::system(format_args!("cannot read standard input: {error}"));
    let (mut input, mut line) = (io::stdin().lock(), Vec::new());
    for number in 1_u64.. {
        line.clear();
        let length =
            (&mut input).take(LONGEST_LINE_BYTES).read_until(b'\n', &mut line).map_err(unreadable)?;
        if length == 0 {
            break;
        }
        let is_cut = length as u64 == LONGEST_LINE_BYTES && !line.ends_with(b"\n");
        if is_cut {
            input.skip_until(b'\n').map_err(unreadable)?;
        }
        let text = String::from_utf8_lossy(&line);
        let text = text.trim_start_matches('\u{feff}');
        if text.trim().is_empty() {
            continue;
        }
        let bad_line =
            |cause: &str| Failure::bad_input(format_args!("standard input, line {number}: {cause}"));
        let (category, answer) =
            text.split_once('\t').ok_or_else(|| bad_line("expected a category, a tab and an answer"))?;
        let category = category.trim().parse().map_err(|cause: String| bad_line(&cause))?;
        let is_whole = !is_cut && !answer.contains(char::REPLACEMENT_CHARACTER);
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

#[cfg(not(feature = "bac"))]
pub fn execute(_: &Shared) -> Result<(), Failure> {
    Err(Failure::system("this build has no Petit Bac; build with the `bac` feature"))
}
