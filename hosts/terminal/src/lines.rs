//! Reads a stream a line at a time, as each arrives and in bounded memory.

use std::io::{self, BufRead, ErrorKind};

use isocade_shell::store::{Decoder, FileError};

const MOST_DECODED_AT_ONCE: usize = 8192;

/// One line, without its LF, CRLF or CR.
#[derive(Debug, Default)]
pub struct Line {
    /// From 1.
    pub number: usize,
    /// With U+FFFD for any bytes that are not text.
    pub text: String,
    /// Whether it was too long, and its end was skipped.
    pub is_cut: bool,
    is_garbled: bool,
}

impl Line {
    /// Fails if any of it was not text.
    pub fn check(&self) -> Result<(), FileError> {
        if self.is_garbled { Err(FileError::NotText { line: self.number }) } else { Ok(()) }
    }
}

enum Piece {
    Letter(char),
    NotText,
    End,
}

/// The lines of a stream.
pub struct Lines<R> {
    input: R,
    longest_bytes: usize,
    decoder: Decoder,
    decoded: String,
    /// How many bytes of `decoded` have been used.
    taken: usize,
    /// Whether the bytes after those of `decoded` were not text.
    owes_fault: bool,
    has_ended: bool,
    /// A line is over at its CR, since the LF might never come.
    is_after_cr: bool,
    number: usize,
}

impl<R: BufRead> Lines<R> {
    /// Reads `input`, and cuts any line at `longest_bytes`.
    pub fn new(input: R, longest_bytes: usize) -> Self {
        let (decoder, decoded, taken, owes_fault, has_ended, is_after_cr, number) = Default::default();
        Self { input, longest_bytes, decoder, decoded, taken, owes_fault, has_ended, is_after_cr, number }
    }

    fn read_line(&mut self) -> io::Result<Option<Line>> {
        self.number += 1;
        let mut line = Line { number: self.number, ..Line::default() };
        loop {
            let piece = self.read_piece()?;
            let was_after_cr = std::mem::replace(&mut self.is_after_cr, matches!(piece, Piece::Letter('\r')));
            let letter = match piece {
                Piece::Letter('\n') if was_after_cr => continue,
                Piece::Letter('\n' | '\r') => return Ok(Some(line)),
                Piece::End => return Ok(Some(line).filter(|line| !line.text.is_empty())),
                Piece::Letter(letter) => letter,
                Piece::NotText => {
                    line.is_garbled = true;
                    char::REPLACEMENT_CHARACTER
                }
            };
            line.is_cut |= line.text.len() + letter.len_utf8() > self.longest_bytes;
            line.text.extend((!line.is_cut).then_some(letter));
        }
    }

    fn read_piece(&mut self) -> io::Result<Piece> {
        loop {
            if let Some(letter) = self.decoded[self.taken..].chars().next() {
                self.taken += letter.len_utf8();
                return Ok(Piece::Letter(letter));
            } else if std::mem::take(&mut self.owes_fault) {
                return Ok(Piece::NotText);
            } else if self.has_ended {
                return Ok(Piece::End);
            }
            let bytes = match self.input.fill_buf() {
                Ok(bytes) => &bytes[..bytes.len().min(MOST_DECODED_AT_ONCE)],
                Err(error) if error.kind() == ErrorKind::Interrupted => continue,
                Err(error) => return Err(error),
            };
            self.decoded.clear();
            let outcome = self.decoder.decode(bytes, bytes.is_empty(), &mut self.decoded);
            let used = outcome.err().unwrap_or(bytes.len());
            (self.taken, self.owes_fault, self.has_ended) = (0, outcome.is_err(), bytes.is_empty());
            self.input.consume(used);
        }
    }
}

impl<R: BufRead> Iterator for Lines<R> {
    type Item = io::Result<Line>;

    fn next(&mut self) -> Option<Self::Item> {
        self.read_line().transpose()
    }
}

#[cfg(test)]
mod tests {
    use std::io::BufReader;

    use super::*;

    /// Each line, or the number of one that is not text. How the bytes arrive must not matter.
    fn read(bytes: &[u8]) -> Vec<Result<String, usize>> {
        let [singly, at_once] = [1, 4096].map(|capacity| {
            let lines = Lines::new(BufReader::with_capacity(capacity, bytes), 8).map(Result::unwrap);
            lines.map(|line| line.check().map_err(|_| line.number).map(|()| line.text)).collect::<Vec<_>>()
        });
        assert_eq!(singly, at_once);
        at_once
    }

    #[test]
    fn every_marked_encoding_and_line_ending_reads_the_same() {
        let text = "\u{feff}é\r\n\r\n🐈\rtoo long a line\nlast";
        let little: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let big: Vec<u8> = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
        for bytes in [text.as_bytes(), &text.as_bytes()[3..], &little, &big] {
            assert_eq!(read(bytes), ["é", "", "🐈", "too long", "last"].map(|line| Ok(line.to_owned())));
        }
    }

    #[test]
    fn bytes_that_are_not_text_spoil_only_their_line() {
        assert_eq!(read(b"a\rZo\xe9\nb\n\xc3"), [Ok("a".to_owned()), Err(2), Ok("b".to_owned()), Err(4)]);
    }
}
