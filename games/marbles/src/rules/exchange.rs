//! Tracks as JSON files and as text codes.
//!
//! A code is `MARBLES1.`, then base-64 digits: two for the number of pieces, four for each piece (kind and
//! turn, x, z, level) and three of a checksum.

use isocade_engine::prelude::*;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::Value;

use super::tuning::MAX_PIECES;
use super::{Fault, Heading, Kind, Piece, Track};

const VERSION: u32 = 1;
const CODE_NAME: &str = "MARBLES";
const CODE_VERSION: &str = "1.";
const DIGITS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

/// A piece as files and saves hold it.
#[derive(Serialize, Deserialize)]
struct Record {
    kind: String,
    x: i32,
    z: i32,
    level: i32,
    turn: i32,
}

#[derive(Deserialize)]
struct File {
    pieces: Vec<Record>,
}

fn records(track: &Track) -> impl Iterator<Item = Record> {
    track.pieces().iter().map(|piece| Record {
        kind: piece.kind.id().to_owned(),
        x: piece.cell.x,
        z: piece.cell.y,
        level: piece.level,
        turn: piece.heading.quarters(),
    })
}

fn from_records(records: &[Record]) -> Result<Track, Fault> {
    if records.len() > MAX_PIECES {
        return Err(Fault::TooMany);
    }
    let pieces = records.iter().map(|record| {
        let kind = Kind::ALL.into_iter().find(|kind| kind.id().eq_ignore_ascii_case(&record.kind));
        let kind = kind.ok_or_else(|| Fault::UnknownPiece(Fault::quote(&record.kind, 24)))?;
        Ok(Piece {
            kind,
            cell: ivec2(record.x, record.z),
            level: record.level,
            heading: Heading::new(record.turn),
        })
    });
    Track::new(pieces.collect::<Result<Vec<_>, _>>()?)
}

impl Serialize for Track {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(records(self))
    }
}

impl<'de> Deserialize<'de> for Track {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        from_records(&Vec::deserialize(deserializer)?).map_err(serde::de::Error::custom)
    }
}

/// The text of a track file, with one piece to a line.
pub fn to_json(track: &Track) -> String {
    let line = |Record { kind, x, z, level, turn }| {
        format!(r#"    {{"kind": "{kind}", "x": {x}, "z": {z}, "level": {level}, "turn": {turn}}}"#)
    };
    let lines: Vec<_> = records(track).map(line).collect();
    format!("{{\n  \"version\": {VERSION},\n  \"pieces\": [\n{}\n  ]\n}}\n", lines.join(",\n"))
}

/// The track in a parsed track file.
pub fn from_document(document: &Value) -> Result<Track, Fault> {
    if document["version"].as_u64().is_some_and(|version| version > VERSION.into()) {
        return Err(Fault::Newer);
    }
    document.get("pieces").ok_or(Fault::NotATrack)?;
    from_records(&File::deserialize(document).map_err(malformed)?.pieces)
}

fn malformed(error: serde_json::Error) -> Fault {
    if error.is_eof() { Fault::Truncated } else { Fault::Malformed(Fault::quote(&error.to_string(), 60)) }
}

fn checksum(digits: &[u8]) -> [u8; 3] {
    let hash = math::stable_hash(digits.iter().copied());
    [0, 20, 40].map(|shift| (hash >> shift) as u8 % 64)
}

/// The track as one word of text.
pub fn to_code(track: &Track) -> String {
    let count = track.pieces().len();
    let mut digits = vec![(count / 64) as u8, (count % 64) as u8];
    for Piece { kind, cell, level, heading } in track.pieces() {
        digits
            .extend([*kind as i32 * 4 + heading.quarters(), cell.x, cell.y, *level].map(|digit| digit as u8));
    }
    digits.extend(checksum(&digits));
    let body: String = digits.iter().map(|&digit| char::from(DIGITS[usize::from(digit)])).collect();
    format!("{CODE_NAME}{CODE_VERSION}{body}")
}

fn from_code(text: &str) -> Result<Track, Fault> {
    let code: String = text.chars().filter(|c| !c.is_whitespace()).collect();
    let rest = code.strip_prefix(CODE_NAME).ok_or(Fault::NotATrack)?;
    let Some(body) = rest.strip_prefix(CODE_VERSION) else {
        return Err(if rest.len() < CODE_VERSION.len() { Fault::Truncated } else { Fault::Newer });
    };
    let digits = body.bytes().map(|byte| DIGITS.iter().position(|&digit| digit == byte).map(|at| at as u8));
    let digits = digits.collect::<Option<Vec<_>>>().ok_or(Fault::Mistyped)?;
    let [high, low, ..] = digits[..] else { return Err(Fault::Truncated) };
    let count = usize::from(high) * 64 + usize::from(low);
    if count > MAX_PIECES {
        return Err(Fault::TooMany);
    }
    let signed = digits.split_at_checked(2 + 4 * count).filter(|(_, sum)| sum.len() >= 3);
    let (payload, sum) = signed.ok_or(Fault::Truncated)?;
    let pieces = payload[2..].as_chunks().0.iter().map(|&[first, x, z, level]| {
        let number = first / 4;
        let kind =
            *Kind::ALL.get(usize::from(number)).ok_or_else(|| Fault::UnknownPiece(number.to_string()))?;
        Ok(Piece {
            kind,
            cell: ivec2(x.into(), z.into()),
            level: level.into(),
            heading: Heading::new(first.into()),
        })
    });
    // A fault in the pieces says more than a wrong checksum does.
    let track = Track::new(pieces.collect::<Result<Vec<_>, _>>()?)?;
    if sum == checksum(payload) { Ok(track) } else { Err(Fault::Mistyped) }
}

/// The track in pasted text: a code, with any spaces and line breaks, or a track file.
pub fn from_text(text: &str) -> Result<Track, Fault> {
    let text = text.trim_start_matches('\u{feff}').trim();
    if text.starts_with('{') {
        from_document(&serde_json::from_str(text).map_err(malformed)?)
    } else {
        from_code(text)
    }
}
