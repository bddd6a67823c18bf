//! Reads commands a line at a time, whatever the bytes.

use std::io::{self, BufRead, Read};

use unicode_normalization::UnicodeNormalization;

/// No command is nearly this long, so the rest of a longer line is skipped and never held in memory.
const LONGEST_LINE_BYTES: u64 = 1024;

/// The next line, or `None` at the end of input. What cannot be read as text becomes U+FFFD, so that the
/// game refuses the line and no control character is ever echoed.
pub fn read(input: &mut impl BufRead) -> io::Result<Option<String>> {
    let mut bytes = Vec::new();
    let length = input.take(LONGEST_LINE_BYTES).read_until(b'\n', &mut bytes)? as u64;
    let is_cut = length == LONGEST_LINE_BYTES && !bytes.ends_with(b"\n");
    if is_cut {
        input.skip_until(b'\n')?;
    }
    let printable = |letter: char| match letter {
        _ if letter.is_whitespace() => ' ',
        _ if letter.is_control() => char::REPLACEMENT_CHARACTER,
        _ => letter,
    };
    let text = String::from_utf8_lossy(&bytes);
    let letters = text.trim_start_matches('\u{feff}').trim().nfc().map(printable);
    Ok((length > 0).then(|| letters.chain(is_cut.then_some(char::REPLACEMENT_CHARACTER)).collect()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_bytes_give_one_clean_command_a_line() {
        let long = format!("w{}\n", " ".repeat(100_000));
        let bytes = [b"\xef\xbb\xbfW \r\n\ncafe\xcc\x81\n\xff\x1b[2J\n", long.as_bytes(), b"last"].concat();
        let mut input = &bytes[..];
        let lines: Vec<String> = std::iter::from_fn(|| read(&mut input).unwrap()).collect();
        assert_eq!(lines, ["W", "", "café", "\u{fffd}\u{fffd}[2J", "w\u{fffd}", "last"]);
    }
}
