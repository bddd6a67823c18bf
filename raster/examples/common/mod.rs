//! What the examples share.

use std::error::Error;
use std::fs::File;
use std::path::Path;

use isocade_raster::Image;

/// Writes `image` as an RGB PNG.
pub fn save_png(image: &Image, path: &Path) -> Result<(), Box<dyn Error>> {
    let file = File::create(path).map_err(|error| format!("cannot write {}: {error}", path.display()))?;
    let mut encoder = png::Encoder::new(file, image.width() as u32, image.height() as u32);
    encoder.set_color(png::ColorType::Rgb);
    Ok(encoder.write_header()?.write_image_data(&image.to_rgb())?)
}
