//! Frames as PNG files.

use std::io::{BufRead, Seek};

use isocade_engine::FrameSize;
use isocade_engine::raster::Image;
use png::{
    ColorType, Decoder, DecodingError, DeflateCompression, Encoder, EncodingError, Filter, Transformations,
};

/// Why a file holds no frame.
#[derive(Debug, thiserror::Error)]
pub enum PictureError {
    /// It cannot be decoded.
    #[error("is damaged, or not a PNG ({0})")]
    Damaged(#[from] DecodingError),
    /// No frame has this width and height.
    #[error("has the wrong size, {0}x{1}")]
    Size(u32, u32),
}

/// An image as a PNG file.
pub fn to_png(image: &Image) -> Result<Vec<u8>, EncodingError> {
    encode(image, 6)
}

/// The same, sooner and larger, for a picture that nobody will keep.
pub fn to_quick_png(image: &Image) -> Result<Vec<u8>, EncodingError> {
    encode(image, 2)
}

fn encode(image: &Image, level: u8) -> Result<Vec<u8>, EncodingError> {
    let mut bytes = Vec::new();
    let mut encoder = Encoder::new(&mut bytes, image.width() as u32, image.height() as u32);
    encoder.set_color(ColorType::Rgb);
    encoder.set_deflate_compression(DeflateCompression::Level(level));
    // Pixel art repeats exactly, and a filter would only hide that from the compressor.
    encoder.set_filter(Filter::NoFilter);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&image.to_rgb())?;
    writer.finish()?;
    Ok(bytes)
}

/// A frame from a PNG file of any kind. Its size is checked before a pixel is read.
pub fn from_png(file: impl BufRead + Seek) -> Result<Image, PictureError> {
    let mut decoder = Decoder::new(file);
    decoder.set_transformations(Transformations::normalize_to_color8());
    let (width, height) = decoder.read_header_info()?.size();
    let size = FrameSize::new(width as i32, height as i32).ok_or(PictureError::Size(width, height))?.pixels();
    let mut reader = decoder.read_info()?;
    let mut bytes = vec![0; reader.output_buffer_size().unwrap_or_default()];
    let kind = reader.next_frame(&mut bytes)?.color_type;
    reader.finish()?;

    let mut image = Image::new(size.x, size.y);
    match kind {
        ColorType::Rgb => unpack(&mut image, &bytes, |[red, green, blue]| [0xff, red, green, blue]),
        ColorType::Rgba => unpack(&mut image, &bytes, |[red, green, blue, alpha]| [alpha, red, green, blue]),
        ColorType::GrayscaleAlpha => unpack(&mut image, &bytes, |[grey, alpha]| [alpha, grey, grey, grey]),
        // A palette has been expanded.
        ColorType::Grayscale | ColorType::Indexed => {
            unpack(&mut image, &bytes, |[grey]| [0xff, grey, grey, grey])
        }
    }
    Ok(image)
}

fn unpack<const SAMPLES: usize>(image: &mut Image, bytes: &[u8], argb: impl Fn([u8; SAMPLES]) -> [u8; 4]) {
    for (pixel, samples) in image.pixels_mut().iter_mut().zip(bytes.as_chunks().0) {
        *pixel = u32::from_be_bytes(argb(*samples));
    }
}
