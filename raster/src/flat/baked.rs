//! Reads the images that `isocade-bake` writes at build time.
//!
//! The format is little-endian: the tag `ISI1`, a 16-bit width and height, then packets of premultiplied
//! 32-bit pixels. A packet's first byte is its pixel count less one, plus 128 if a single pixel follows, to
//! be repeated.

use crate::Image;

/// Why bytes are not a baked image.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BakedError {
    /// The tag or the size is missing.
    #[error("not a baked image: the header is missing")]
    NoHeader,
    /// A side is over [`Image::MAX_SIDE`].
    #[error("the baked image is over {} pixels on a side", Image::MAX_SIDE)]
    TooLarge,
    /// The packets hold too few pixels or too many.
    #[error("the baked image's pixels do not match its size")]
    WrongLength,
}

impl Image {
    /// Decodes what `isocade-bake` wrote. [`baked!`](crate::baked) does this once for a named picture.
    pub fn from_baked(bytes: &[u8]) -> Result<Self, BakedError> {
        let Some((&[w0, w1, h0, h1], mut packets)) =
            bytes.strip_prefix(b"ISI1").and_then(<[u8]>::split_first_chunk)
        else {
            return Err(BakedError::NoHeader);
        };
        let [width, height] = [[w0, w1], [h0, h1]].map(|side| i32::from(u16::from_le_bytes(side)));
        if width.max(height) > Self::MAX_SIDE {
            return Err(BakedError::TooLarge);
        }
        let mut image = Self::new(width, height);
        let mut unfilled = image.pixels_mut();
        while let Some(&head) = packets.split_off_first() {
            let count = usize::from(head % 128) + 1;
            let stored = if head >= 128 { 1 } else { count };
            let source = packets.split_off(..4 * stored).ok_or(BakedError::WrongLength)?;
            let target = unfilled.split_off_mut(..count).ok_or(BakedError::WrongLength)?;
            match source.as_chunks().0 {
                &[repeated] => target.fill(u32::from_le_bytes(repeated)),
                all => {
                    target.iter_mut().zip(all).for_each(|(pixel, &bytes)| *pixel = u32::from_le_bytes(bytes))
                }
            }
        }
        if unfilled.is_empty() { Ok(image) } else { Err(BakedError::WrongLength) }
    }
}

/// The `&'static Image` of `NAME.svg`, which the calling crate's build script baked with
/// `isocade_bake::svg_folder`.
///
/// Each use holds its own copy, decoded when first reached and kept for good, so wrap a picture that is used
/// twice in a function, and take a large one from [`unbaked!`](crate::unbaked).
#[macro_export]
macro_rules! baked {
    ($name:literal) => {{
        static IMAGE: ::std::sync::LazyLock<$crate::Image> =
            ::std::sync::LazyLock::new(|| $crate::unbaked!($name));
        ::std::sync::LazyLock::force(&IMAGE)
    }};
}

/// As [`baked!`](crate::baked), but decodes a new `Image` each time, and keeps nothing.
#[macro_export]
macro_rules! unbaked {
    ($name:literal) => {
        $crate::Image::from_baked(include_bytes!(concat!(env!("OUT_DIR"), "/", $name, ".image")))
            .expect(concat!("the build script baked ", $name, ".svg"))
    };
}
