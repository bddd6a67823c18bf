//! An image's contents, for goldens, reports and screenshots.

use twox_hash::XxHash64;

use crate::Image;

// Pixels are hashed as they lie in memory.
const _: () = assert!(cfg!(target_endian = "little"));

impl Image {
    /// A digest of the size and the pixels, the same on every platform: XXH64, seeded with the size.
    pub fn hash(&self) -> u64 {
        XxHash64::oneshot(
            (self.width() as u64) << 32 | self.height() as u64,
            bytemuck::cast_slice(self.pixels()),
        )
    }

    /// Red, green and blue bytes, row after row, as seen over black.
    pub fn to_rgb(&self) -> Vec<u8> {
        let rgb = |pixel: &u32| {
            let [_, red, green, blue] = pixel.to_be_bytes();
            [red, green, blue]
        };
        self.pixels().iter().map(rgb).collect::<Vec<_>>().into_flattened()
    }
}
