//! What the 3D tests share.

use glam::Vec3;
use isocade_raster::Image;
use isocade_raster::solid::{Camera, DepthBuffer, Light, Pass};

/// One world unit to a pixel, with X right, Y up from the top edge, and Z towards the viewer.
pub fn front() -> Camera {
    Camera::new(0.0, 0.0, 1.0)
}

/// The world point that [`front`] shows at `x, y`.
pub fn at_pixel(x: f32, y: f32) -> Vec3 {
    Vec3::new(x, -y, 0.0)
}

/// What `draw` makes on a clear image.
pub fn render(side: i32, camera: Camera, draw: impl FnOnce(&mut Pass)) -> Image {
    let mut image = Image::new(side, side);
    draw(&mut DepthBuffer::default().begin(&mut image, &camera, &Light::DAY));
    image
}

pub fn covered(image: &Image) -> usize {
    image.pixels().iter().filter(|&&pixel| pixel != 0).count()
}
