//! The camera on the roof.
//!
//! Santa runs towards the viewer and to the right, so that his face shows, the player's left is the screen's left,
//! and the way ahead takes the frame's diagonal. Even the narrowest frame shows all of it.

use isocade_engine::prelude::*;
use isocade_engine::raster::solid::Camera;

const PIXELS_PER_METRE: f32 = 46.0;
/// One metre along the ridge. Whole pixels, so that the picture does not twitch when the origin moves on a house.
pub const METRE_AHEAD: Vec2 = vec2(26.0, 22.0);

/// The view, magnified by `zoom`, with the world's origin at the top left.
pub fn camera(zoom: f32) -> Camera {
    let yaw = math::asin(METRE_AHEAD.x / PIXELS_PER_METRE);
    let pitch = math::asin(METRE_AHEAD.y / (PIXELS_PER_METRE * math::cos(yaw)));
    Camera::new(-yaw, pitch, PIXELS_PER_METRE * zoom)
}

/// Where the point that the camera follows appears in a frame.
pub fn anchor(frame: Rect) -> IVec2 {
    ivec2(frame.w / 2 - 76 - (frame.w - 480) / 8, 146)
}
