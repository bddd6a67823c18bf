//! The one place where bytes become text: UTF-8, or UTF-16 if a byte-order mark says so. A browser
//! hands over text that it has decoded by the same rule.

use encoding_rs::{DecoderResult, UTF_8};

use super::{FileError, MAX_FILE_BYTES};

/// Decodes text that arrives in pieces.
pub struct Decoder(encoding_rs::Decoder);

impl Default for Decoder {
    fn default() -> Self {
        Self(UTF_8.new_decoder())
    }
}

impl Decoder {
    /// Adds `bytes` to `text`. It stops after any that are not text, and the error is how many it has used.
    pub fn decode(&mut self, bytes: &[u8], is_last: bool, text: &mut String) -> Result<(), usize> {
        text.reserve(self.0.max_utf8_buffer_length_without_replacement(bytes.len()).unwrap_or_default());
        match self.0.decode_to_string_without_replacement(bytes, text, is_last) {
            (DecoderResult::InputEmpty, _) => Ok(()),
            (_, used) => Err(used),
        }
    }
}

/// Decodes a whole file.
pub fn decode_text(bytes: &[u8]) -> Result<String, FileError> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(FileError::TooLarge);
    }
    let mut text = String::new();
    if Decoder::default().decode(bytes, true, &mut text).is_err() {
        let line = std::iter::successors(Some(&*text), |rest| split_line(rest).1).count();
        return Err(FileError::NotText { line });
    }
    text.shrink_to_fit();
    Ok(text)
}

/// The first line, and what follows its LF, CRLF or CR if it has one.
pub(crate) fn split_line(text: &str) -> (&str, Option<&str>) {
    let Some(end) = text.find(['\r', '\n']) else { return (text, None) };
    let (line, rest) = text.split_at(end);
    (line, Some(rest.strip_prefix("\r\n").unwrap_or(&rest[1..])))
}
