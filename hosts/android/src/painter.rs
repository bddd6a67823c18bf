//! Puts frames in a small buffer, which the display's hardware stretches over the window.
//!
//! That stretch is bilinear, and would blur a bare frame. So the frame is doubled first: a 720p phone gets
//! exact pixels, and a finer screen gets nearly crisp ones for the same work.

use isocade_engine::glam::IVec2;
use isocade_engine::raster::{Image, Rect};
use isocade_host::Frame;
use isocade_host::upscale::Upscaler;
use isocade_host::viewport::Viewport;

use crate::system::{Buffer, System};

const LARGEST_SCALE: i32 = 2;

#[derive(Default)]
pub struct Painter {
    /// The frame in Android's order of channels. Swapping before the upscale is a quarter of the work.
    swapped: Image,
    upscaler: Option<Upscaler>,
}

impl Painter {
    pub fn present(&mut self, frame: Frame, system: &mut impl System) -> Result<(), String> {
        let Frame { image, viewport, scanlines } = frame;
        if self.swapped.size() != image.size() {
            self.swapped.reset(image.width(), image.height());
        }
        for (swapped, pixel) in self.swapped.pixels_mut().iter_mut().zip(image.pixels()) {
            *swapped = pixel.swap_bytes() >> 8;
        }
        let small = shrunk(viewport);
        system.present(small.window, |Buffer { pixels, stride }| {
            // The padding after each row is painted as more border.
            let padded = Viewport { window: small.window.with_x(stride), ..small };
            Upscaler::cached(&mut self.upscaler, padded, scanlines).draw(&self.swapped, pixels);
        })
    }
}

/// `viewport`, borders and all, shrunk until its picture is at most [`LARGEST_SCALE`] times the frame.
pub fn shrunk(viewport: Viewport) -> Viewport {
    let Viewport { window, picture, source, .. } = viewport;
    let size = picture.size().min(source * LARGEST_SCALE);
    let shrink = |length: IVec2| (length * size + picture.size() / 2) / picture.size();
    let origin = shrink(picture.origin());
    Viewport {
        window: shrink(window).max(origin + size),
        picture: Rect::new(origin.x, origin.y, size.x, size.y),
        ..viewport
    }
}
