//! What a marble feels of a surface.

use isocade_engine::prelude::*;

/// Where a surface is, as seen from a point near it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Touch {
    /// The unit vector from the surface to the point.
    pub normal: Vec3,
    pub distance: f32,
}

impl Touch {
    /// For a surface that lies `radius` from a core, given the way from the core's nearest point.
    pub fn from_core(away: Vec3, radius: f32) -> Self {
        Self { normal: away.normalize_or(Vec3::Y), distance: away.length() - radius }
    }
}
