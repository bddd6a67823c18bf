//! Reads text and JSON as people and their editors write them.

mod decode;
mod json;

use crate::text;
use isocade_engine::{Invalid, Text};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use unicode_normalization::UnicodeNormalization;

pub(crate) use self::decode::split_line;
pub use self::decode::{Decoder, decode_text};
pub(crate) use self::json::Allowance;

/// The size of the largest file that is read. Hosts read one byte more, and no further.
pub const MAX_FILE_BYTES: usize = 16 << 20;
/// The version of every stored format.
pub(super) const FORMAT_VERSION: u64 = 1;

/// Why a file cannot be used. Each message follows the file's name.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FileError {
    /// It is over [`MAX_FILE_BYTES`].
    #[error("it is larger than the limit of 16 MB")]
    TooLarge,
    /// It is over the named limit on JSON.
    #[error("it holds more than the limit of {0}")]
    TooMuch(&'static str),
    /// It holds nothing.
    #[error("it is empty")]
    Empty,
    /// It is not text.
    #[error("line {line} is not UTF-8 text; save the file as UTF-8")]
    NotText {
        /// Where decoding stopped.
        line: usize,
    },
    /// It is not JSON.
    #[error("it is not valid JSON: {0}")]
    Syntax(String),
    /// A later release wrote it.
    #[error("it has format version {0}, from a newer Isocade; this one reads up to version {FORMAT_VERSION}")]
    Newer(u64),
    /// It holds a document that only another build has a place for.
    #[error("it holds {0:?}, which this Isocade does not know; it may be from a newer one")]
    Unknown(String),
    /// Its contents are wrong.
    #[error(transparent)]
    Invalid(#[from] Invalid),
}

impl FileError {
    /// The cause in a few words, for a screen. The message has the particulars, in English.
    pub fn summary(&self) -> Text {
        match self {
            Self::TooLarge | Self::TooMuch(_) => text::FILE_TOO_LARGE,
            Self::Empty => text::FILE_EMPTY,
            Self::NotText { .. } => text::FILE_NOT_TEXT,
            Self::Syntax(_) | Self::Invalid(_) => text::FILE_DAMAGED,
            Self::Newer(_) | Self::Unknown(_) => text::FILE_TOO_NEW,
        }
    }
}

/// Parses JSON into one canonical form: accents composed, and `500.0` the same as `500`.
pub fn parse_json(bytes: &[u8]) -> Result<Value, FileError> {
    parse_json_text(&decode_text(bytes)?)
}

pub(crate) fn parse_json_text(text: &str) -> Result<Value, FileError> {
    if text.len() > MAX_FILE_BYTES {
        return Err(FileError::TooLarge);
    }
    if text.trim().is_empty() {
        return Err(FileError::Empty);
    }
    let mut allowance = Allowance::FULL;
    allowance.parse(text)
}

fn composed(text: String) -> String {
    if text.is_ascii() { text } else { text.nfc().collect() }
}

pub(crate) fn canonical(value: Value) -> Value {
    /// Beyond this, a float no longer stands for one whole number.
    const EXACT: f64 = (1_u64 << 53) as f64;
    match value {
        Value::String(text) => Value::String(composed(text)),
        Value::Array(items) => items.into_iter().map(canonical).collect(),
        Value::Object(fields) => {
            fields.into_iter().map(|(key, value)| (composed(key), canonical(value))).collect()
        }
        Value::Number(number) => match number.as_f64() {
            // Comparing bits leaves negative zero alone, whose sign a simulation may depend on.
            Some(float) if float.abs() < EXACT && (float as i64 as f64).to_bits() == float.to_bits() => {
                Value::from(float as i64)
            }
            _ => Value::Number(number),
        },
        other => other,
    }
}

/// Converts JSON to a type. An error says which field is at fault.
pub(crate) fn typed<T: DeserializeOwned>(value: &Value) -> Result<T, Invalid> {
    serde_path_to_error::deserialize(value).map_err(Invalid::because)
}

/// Reads a stored document, whose `version` must be one that this release knows.
pub(crate) fn open<T: DeserializeOwned>(document: Value) -> Result<T, FileError> {
    Invalid::unless(document.is_object(), "it is not a JSON object")?;
    match document["version"].as_u64() {
        Some(FORMAT_VERSION) => Ok(typed(&document)?),
        Some(newer @ FORMAT_VERSION..) => Err(FileError::Newer(newer)),
        _ => Err(Invalid::because("its \"version\" is missing or not a positive whole number").into()),
    }
}

/// The inverse of [`open`].
pub(crate) fn document(contents: &impl Serialize) -> Value {
    let mut document = serde_json::to_value(contents).unwrap_or_default();
    document["version"] = FORMAT_VERSION.into();
    document
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn every_way_of_saving_a_file_reads_the_same() {
        let clean = parse_json(r#"{"café": 500, "b": [1.5]}"#.as_bytes()).unwrap();
        let edited = "\u{feff}{\r\n\"b\": [1.50],\r\n\"cafe\u{301}\": 5e2\r\n}\r\n";
        let little: Vec<u8> = edited.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let big: Vec<u8> = edited.encode_utf16().flat_map(u16::to_be_bytes).collect();
        for bytes in [edited.as_bytes(), &little, &big] {
            assert_eq!(parse_json(bytes).as_ref(), Ok(&clean));
        }
    }

    #[test]
    fn refusals_name_their_cause() {
        assert_eq!(parse_json(b" \n"), Err(FileError::Empty));
        assert_eq!(parse_json(b"{\n\"caf\xe9\": 1}"), Err(FileError::NotText { line: 2 }));
        assert_eq!(parse_json(b"{\r\r\n\"caf\xe9\": 1}"), Err(FileError::NotText { line: 3 }));
        assert_eq!(parse_json(b"\xff\xfe1\0\n\0\0\xd8"), Err(FileError::NotText { line: 2 }));
        assert!(matches!(parse_json(b"{} x"), Err(FileError::Syntax(_))));
        assert_eq!(parse_json(&vec![b' '; MAX_FILE_BYTES + 1]), Err(FileError::TooLarge));
        assert!(parse_json(b"{\"a\":\n").unwrap_err().to_string().contains("line 2"));
        assert!(matches!(parse_json(&[b'['; 100_000]), Err(FileError::Syntax(_))));
        assert_eq!(open::<Value>(json!({"version": 2})), Err(FileError::Newer(2)));
    }
}
