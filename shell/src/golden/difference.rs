//! How two frames differ, in figures and as a picture.

use isocade_engine::prelude::*;

/// How much of its light a pixel keeps in the picture of a difference, if it has not changed.
const UNCHANGED_LIGHT: f32 = 0.25;
const CHANGED: Color = Color::hex(0xff00ff);

/// How two pictures differ. Where only one of them has a pixel, that counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Difference {
    /// How many pixels differ.
    pub pixels: u32,
    /// The smallest rectangle that holds them.
    pub area: Rect,
    /// The most by which a channel of one differs.
    pub levels: u8,
}

impl Difference {
    /// `None` if the two are the same.
    pub fn between(expected: &Image, actual: &Image) -> Option<Self> {
        if expected.size() == actual.size() && expected.pixels() == actual.pixels() {
            return None;
        }
        let size = expected.size().max(actual.size());
        let mut difference = Self { pixels: 0, area: Rect::default(), levels: 0 };
        for (x, y) in (0..size.y).flat_map(|y| (0..size.x).map(move |x| (x, y))) {
            let [old, new] = [expected, actual].map(|image| pixel(image, x, y).to_be_bytes());
            if old != new {
                difference.pixels += 1;
                difference.area = difference.area.union(Rect::new(x, y, 1, 1));
                difference.levels =
                    old.iter().zip(new).map(|(old, new)| old.abs_diff(new)).fold(difference.levels, u8::max);
            }
        }
        Some(difference)
    }
}

/// The expected picture, the difference and the actual one, from left to right and equally wide.
pub fn side_by_side(expected: &Image, actual: &Image) -> Image {
    let size = expected.size().max(actual.size());
    let difference =
        Image::from_fn(size.x, size.y, |x, y| match (pixel(expected, x, y), pixel(actual, x, y)) {
            (old, new) if old != new => CHANGED,
            (_, same) => {
                let [_, red, green, blue] = same.to_be_bytes().map(f32::from);
                let grey = ((red + 2.0 * green + blue) / 4.0 * UNCHANGED_LIGHT) as u8;
                Color::rgb(grey, grey, grey)
            }
        });
    let mut sheet = Image::new(3 * size.x, size.y);
    for (column, image) in (0..).zip([expected, &difference, actual]) {
        sheet.copy_from(image, ivec2(column * size.x, 0));
    }
    sheet
}

/// Transparent outside the image.
fn pixel(image: &Image, x: i32, y: i32) -> u32 {
    if x < image.width() && y < image.height() { image.row(y)[x as usize] } else { 0 }
}
