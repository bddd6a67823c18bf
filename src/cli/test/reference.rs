//! Reference files: a frame as a PNG, or a hash as a line of text.

use std::fs;
use std::io::{self, Cursor, Write};
use std::path::Path;

use isocade_engine::raster::Image;
use isocade_host::storage::{Replacement, read_stored};
use isocade_shell::golden::Difference;
use isocade_shell::picture::{PictureError, from_png, to_png};
use isocade_shell::script::Subject;
use isocade_shell::store::decode_text;

const HASH_DIGITS: usize = 16;

/// What a run has to compare with a reference.
#[derive(Clone, Copy)]
pub enum Sample<'a> {
    Frame(&'a Image),
    Hash(u64),
}

/// How a reference fails to match.
pub struct Mismatch {
    pub reason: String,
    /// The reference's frame, if it has one.
    pub expected: Option<Image>,
}

impl Mismatch {
    pub fn of_file(path: &Path, fault: impl std::fmt::Display) -> Self {
        Self { reason: format!("the reference {} {fault}", path.display()), expected: None }
    }
}

pub fn compare(path: &Path, actual: Sample) -> Result<(), Mismatch> {
    let bytes = read_stored(path)
        .map_err(|error| Mismatch::of_file(path, format_args!("cannot be read: {error}")))?;
    let bytes = bytes.ok_or_else(|| Mismatch::of_file(path, "is missing"))?;
    match actual {
        Sample::Frame(actual) => compare_frame(path, &bytes, actual),
        Sample::Hash(actual) => match hash(&bytes) {
            Some(expected) if expected == actual => Ok(()),
            Some(expected) => Err(Mismatch {
                reason: format!("it differs: its hash is {actual:016x}, and not {expected:016x}"),
                expected: None,
            }),
            None => Err(Mismatch::of_file(path, "is damaged: it must hold a hash of 16 hexadecimal digits")),
        },
    }
}

fn compare_frame(path: &Path, png: &[u8], actual: &Image) -> Result<(), Mismatch> {
    let wrong_size = |error| {
        Mismatch::of_file(path, format_args!("{error}: the frame is {}x{}", actual.width(), actual.height()))
    };
    let expected = from_png(Cursor::new(png)).map_err(|error| match error {
        PictureError::Size(..) => wrong_size(error),
        PictureError::Damaged(_) => Mismatch::of_file(path, error),
    })?;
    let reason = if expected.size() != actual.size() {
        wrong_size(PictureError::Size(expected.width() as u32, expected.height() as u32)).reason
    } else if let Some(Difference { pixels, area, levels }) = Difference::between(&expected, actual) {
        let count =
            if pixels == 1 { "1 pixel differs".to_owned() } else { format!("{pixels} pixels differ") };
        let (right, bottom) = (area.right() - 1, area.bottom() - 1);
        format!("{count}, from ({}, {}) to ({right}, {bottom}), by up to {levels} of 255", area.x, area.y)
    } else {
        return Ok(());
    };
    Err(Mismatch { reason, expected: Some(expected) })
}

fn hash(bytes: &[u8]) -> Option<u64> {
    let text = decode_text(bytes).ok()?;
    u64::from_str_radix(text.trim(), 16).ok().filter(|_| text.trim().len() == HASH_DIGITS)
}

/// Whether a file that is named like a reference holds one, and not some other picture or text.
pub fn looks_like_one(path: &Path) -> bool {
    let Ok(Some(bytes)) = read_stored(path) else { return false };
    match path.extension().is_some_and(|extension| extension == Subject::Frame.extension()) {
        true => from_png(Cursor::new(bytes)).is_ok(),
        false => hash(&bytes).is_some(),
    }
}

/// Replaces the reference in one step.
pub fn write(path: &Path, actual: Sample) -> io::Result<()> {
    let bytes = match actual {
        Sample::Frame(frame) => to_png(frame)?,
        Sample::Hash(hash) => format!("{hash:016x}\n").into_bytes(),
    };
    // Writing through a link could reach outside the folder, and into a pipe could wait for ever.
    if fs::symlink_metadata(path).is_ok_and(|found| !found.is_file()) {
        fs::remove_file(path)?;
    }
    // With always the same name, the next update clears what an interrupted one left.
    let draft = format!(".{}.tmp", path.file_name().unwrap_or_default().to_string_lossy());
    let mut file = Replacement::create_as(path, &draft)?;
    file.write_all(&bytes)?;
    file.commit()
}
