//! Tracks as JSON files, as pasted text and as saves hold them.

use isocade_engine::prelude::*;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::Value;

pub use super::code::to_code;
use super::tuning::{MAX_PASTED_MB, MAX_PIECES};
use super::{Fault, Heading, Kind, Piece, Track, code};

const VERSION: u32 = 1;

/// The text of a track file, with one piece to a line.
pub fn to_json(track: &Track) -> String {
    let line = |&Piece { kind, cell: IVec2 { x, y: z }, level, heading }: &Piece| {
        let (kind, turn) = (kind.id(), heading.quarters());
        format!(r#"    {{"kind": "{kind}", "x": {x}, "z": {z}, "level": {level}, "turn": {turn}}}"#)
    };
    let lines: Vec<_> = track.pieces().iter().map(line).collect();
    format!("{{\n  \"version\": {VERSION},\n  \"pieces\": [\n{}\n  ]\n}}\n", lines.join(",\n"))
}

/// The piece of a file's `record`, whose `number` counts from 1.
fn piece_of(record: &Value, number: u32) -> Result<Piece, Fault> {
    let bad = |field: &str| Fault::BadField(number, field.to_owned());
    let whole = |field| {
        let is_whole = |value: &f64| f64::from(*value as i32) == *value;
        record[field].as_f64().filter(is_whole).map(|value| value as i32).ok_or_else(|| bad(field))
    };
    let name = record["kind"].as_str().ok_or_else(|| bad("kind"))?;
    let kind = Kind::ALL.into_iter().find(|kind| kind.id().eq_ignore_ascii_case(name));
    // It comes from outside, and may have to be shown.
    let plain = name.chars().take(24).map(|c| if c == ' ' || c.is_ascii_graphic() { c } else { '?' });
    Ok(Piece {
        kind: kind.ok_or_else(|| Fault::UnknownPiece(plain.collect()))?,
        cell: ivec2(whole("x")?, whole("z")?),
        level: whole("level")?,
        heading: Heading::new(whole("turn")?),
    })
}

fn from_records(records: &Value) -> Result<Track, Fault> {
    let records = records.as_array().ok_or(Fault::NotATrack)?;
    if records.len() > MAX_PIECES {
        return Err(Fault::TooMany);
    }
    let pieces = records.iter().zip(1..).map(|(record, number)| piece_of(record, number));
    Track::new(pieces.collect::<Result<Vec<_>, _>>()?)
}

/// The track in a parsed track file.
pub fn from_document(document: &Value) -> Result<Track, Fault> {
    if document["version"].as_u64().is_some_and(|version| version > VERSION.into()) {
        return Err(Fault::Newer);
    }
    from_records(&document["pieces"])
}

/// The track in pasted text: a track file, or a code among any other words.
pub fn from_text(text: &str) -> Result<Track, Fault> {
    if text.len() > MAX_PASTED_MB << 20 {
        return Err(Fault::TooLong);
    }
    if !text.trim_start().starts_with('{') {
        return code::find(text);
    }
    let track = match serde_json::from_str(text) {
        Ok(document) => from_document(&document),
        Err(error) if error.is_eof() => Err(Fault::Truncated),
        Err(error) => Err(Fault::Syntax(error.line() as u32)),
    };
    // A message may start with a brace too.
    track.or_else(|fault| code::find(text).or(Err(fault)))
}

impl Serialize for Track {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&code::to_stored(self))
    }
}

/// From a code, or from a list of pieces as in a file.
impl<'de> Deserialize<'de> for Track {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let track = match Value::deserialize(deserializer)? {
            Value::String(text) => code::from_stored(&text),
            records => from_records(&records),
        };
        track.map_err(serde::de::Error::custom)
    }
}
