//! The exact surfaces that pieces are made of.

use isocade_engine::prelude::*;

use super::touch::Touch;
use super::trough::Trough;
use super::tuning::SKIN_M;

/// A surface, in a piece's own space.
#[derive(Clone, Copy, Debug)]
pub enum Form {
    Trough(Trough),
    /// A shell spun about the Y axis, through these (radius, height) points from its throat to its rim.
    Bowl(&'static [Vec2]),
    /// All within a radius of the segment between two points.
    Rod(Vec3, Vec3, f32),
    /// A box between its least and greatest corners.
    Block(Vec3, Vec3),
}

impl Form {
    /// Reports each part of it that is within `reach` of `point`. `is_joined` is for each end of the piece.
    pub fn touch(&self, point: Vec3, reach: f32, is_joined: [bool; 3], found: &mut impl FnMut(Touch)) {
        let mut offer = |touch: Touch| {
            if touch.distance < reach {
                found(touch);
            }
        };
        match *self {
            Self::Trough(trough) => trough.touch(point, reach, is_joined, &mut offer),
            Self::Rod(from, to, radius) => offer(Touch::from_core(off_segment(point, from, to).0, radius)),
            Self::Block(min, max) => offer(Touch::from_core(point - point.clamp(min, max), 0.0)),
            Self::Bowl(profile) => {
                let (outward, radius) = point.with_y(0.0).normalize_and_length();
                let flat = vec3(radius, point.y, 0.0);
                let mut passed_previous = true;
                for (index, pair) in profile.windows(2).enumerate() {
                    let (away, along) = off_segment(flat, pair[0].extend(0.0), pair[1].extend(0.0));
                    // A corner counts only where neither of its segments is nearer.
                    if (along > 0.0 || passed_previous) && (along < 1.0 || index + 2 == profile.len()) {
                        offer(Touch::from_core(outward * away.x + Vec3::Y * away.y, SKIN_M));
                    }
                    passed_previous = along >= 1.0;
                }
            }
        }
    }
}

/// The way to `point` from the nearest point of a segment, and how far along the segment that is.
fn off_segment(point: Vec3, from: Vec3, to: Vec3) -> (Vec3, f32) {
    let along = ((point - from).dot(to - from) / from.distance_squared(to).max(1e-9)).clamp(0.0, 1.0);
    (point - from.lerp(to, along), along)
}
