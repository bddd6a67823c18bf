//! The run-length format that `isocade_raster::Image::from_baked` reads, and that its module describes.

use resvg::tiny_skia::Pixmap;

const MAX_PACKET_PIXELS: usize = 128;
const REPEAT: u8 = 128;

pub fn encode(picture: &Pixmap) -> Vec<u8> {
    let mut bytes = b"ISI1".to_vec();
    bytes
        .extend([picture.width(), picture.height()].into_iter().flat_map(|side| (side as u16).to_le_bytes()));
    let mut rest = picture.pixels();
    while let Some(first) = rest.first() {
        let ahead = &rest[..rest.len().min(MAX_PACKET_PIXELS)];
        let repeats = ahead.iter().take_while(|&pixel| pixel == first).count();
        let (flag, count, stored) = if repeats > 1 {
            (REPEAT, repeats, 1)
        } else {
            let before_next_run = ahead.windows(2).position(|pair| pair[0] == pair[1]).unwrap_or(ahead.len());
            (0, before_next_run, before_next_run)
        };
        bytes.push(flag | (count - 1) as u8);
        bytes.extend(rest[..stored].iter().flat_map(|p| [p.blue(), p.green(), p.red(), p.alpha()]));
        rest = &rest[count..];
    }
    bytes
}
