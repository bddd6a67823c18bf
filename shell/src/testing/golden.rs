//! Compares frames and sound with the files that were approved.

use std::fs;
use std::io::Cursor;
use std::path::Path;

use isocade_engine::prelude::*;

use crate::run;
use crate::trial::sound_hash;

const HOW_TO_UPDATE: &str = "If it is right, run again with ISOCADE_UPDATE_GOLDENS=1.";

fn is_updating() -> bool {
    std::env::var_os("ISOCADE_UPDATE_GOLDENS").is_some_and(|value| value == "1")
}

pub(super) fn write(path: &Path, bytes: &[u8]) {
    let written = path.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| fs::write(path, bytes));
    written.unwrap_or_else(|error| panic!("cannot write {}: {error}", path.display()));
}

fn write_png(path: &Path, image: &Image) {
    write(path, &run::png(image).expect("a frame has a size that PNG allows"));
}

pub(super) fn read_png(path: &Path) -> Option<Image> {
    let mut decoder = png::Decoder::new(Cursor::new(fs::read(path).ok()?));
    decoder.set_transformations(png::Transformations::normalize_to_color8());
    let mut reader = decoder.read_info().ok()?;
    let mut bytes = vec![0; reader.output_buffer_size()?];
    let frame = reader.next_frame(&mut bytes).ok().filter(|frame| frame.color_type.samples() >= 3)?;
    Some(Image::from_fn(frame.width as i32, frame.height as i32, |x, y| {
        let at = y as usize * frame.line_size + x as usize * frame.color_type.samples();
        Color::rgb(bytes[at], bytes[at + 1], bytes[at + 2])
    }))
}

/// On a mismatch, writes the expected frame, the difference and the actual frame side by side.
#[track_caller]
pub(super) fn compare_frame(actual: &Image, golden: &Path, failure: &Path) {
    let failure = failure.with_extension("png");
    assert!(
        actual.pixels().iter().all(|pixel| pixel >> 24 == 0xff),
        "the frame has pixels that nothing painted"
    );
    let expected = read_png(golden).unwrap_or_default();
    if expected.size() == actual.size() && expected.pixels() == actual.pixels() {
        return;
    }
    if is_updating() {
        return write_png(golden, actual);
    }
    let size = expected.size().max(actual.size());
    let pixel =
        |image: &Image, x, y| (y < image.height()).then(|| image.row(y).get(x as usize).copied()).flatten();
    let is_changed = |x, y| pixel(&expected, x, y) != pixel(actual, x, y);
    let difference =
        Image::from_fn(size.x, size.y, |x, y| Color::hex(if is_changed(x, y) { 0xff00ff } else { 0 }));
    let mut sheet = Image::new(3 * size.x, size.y);
    for (column, image) in (0..).zip([&expected, &difference, actual]) {
        sheet.copy_from(image, ivec2(column * size.x, 0));
    }
    write_png(&failure, &sheet);
    panic!("the frame differs from {}\nLook at {}. {HOW_TO_UPDATE}", golden.display(), failure.display());
}

/// On a mismatch, writes the sound as a WAV file.
#[track_caller]
pub(super) fn compare_audio(frames: &[[i16; 2]], golden: &Path, failure: &Path) {
    let failure = failure.with_extension("wav");
    let actual = format!("{:016x}\n", sound_hash(frames));
    if fs::read_to_string(golden).is_ok_and(|expected| expected.trim() == actual.trim()) {
        return;
    }
    if is_updating() {
        return write(golden, actual.as_bytes());
    }
    write(&failure, &isocade_engine::sounds::wav(frames));
    panic!("the sound differs from {}\nReview {}. {HOW_TO_UPDATE}", golden.display(), failure.display());
}
