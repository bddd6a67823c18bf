//! The gutter: a U-shaped shell carried along a path.
//!
//! Its section is a flat floor between two arcs, and always stands upright, so that pieces meet exactly on the
//! grid's planes. [`Trough::point`] gives the surface to the mesh and [`Trough::touch`] solves it for a marble.
//! No triangle is involved, so there is no edge to trip on.

use isocade_engine::prelude::*;

use super::touch::Touch;
use super::tuning::SKIN_M;

/// Half the width of a standard floor.
pub const FLOOR_M: f32 = 0.055;
/// The inner radius of the walls.
pub const WALL_RADIUS_M: f32 = 0.25;
/// How far round a standard wall goes. Past the vertical, it throws a climbing marble back in.
pub const LIP_RADIANS: f32 = 1.8;
/// Joined troughs overlap by this much, so that rounding leaves no gap.
const OVERLAP_M: f32 = 1e-3;
const BEND_CENTER: Vec2 = vec2(-0.5, 0.5);

/// The line along the middle of the floor.
#[derive(Clone, Copy, Debug)]
pub enum Path {
    /// Along X, `z` to the right of the middle: the cubic through two points, each given as (x, height, slope).
    Run { z: f32, from: Vec3, to: Vec3 },
    /// A level quarter circle from the back of the cell to its right side, banked on the outside.
    Bend,
    /// A bend and its mirror image, each cut off where they meet.
    Fork,
}

/// How wide the floor is along the way.
#[derive(Clone, Copy, Debug)]
pub enum Flare {
    /// Standard throughout.
    None,
    /// Wider by this much on each side at the start.
    Mouth(f32),
    /// Wider by this much on each side in the middle.
    Belly(f32),
}

/// A length of gutter.
#[derive(Clone, Copy, Debug)]
pub struct Trough {
    /// Where it goes.
    pub path: Path,
    /// How wide it is.
    pub flare: Flare,
    /// How far round its walls go, in radians; half a turn closes it.
    pub lip: f32,
    /// Which of the piece's ends its start and its finish are, if any.
    pub ends: [Option<usize>; 2],
}

/// The path's plane near a point, and that point's place in the section.
struct Station {
    along: f32,
    /// To the right of the path, and above it.
    offset: Vec2,
    /// How far past the start (negative) or the finish the point is.
    beyond_m: f32,
    forward: Vec3,
    slope: f32,
    /// The floor's half width, and its growth for each metre.
    floor: (f32, f32),
}

/// A smooth step from 0 to 1, and its slope.
fn step(t: f32) -> (f32, f32) {
    let t = t.clamp(0.0, 1.0);
    (math::ease_in_out(t), 6.0 * t * (1.0 - t))
}

/// The height and slope of a run at `x`. It carries straight on past its ends.
fn rise(from: Vec3, to: Vec3, x: f32) -> (f32, f32) {
    let (length, inside) = (to.x - from.x, x.clamp(from.x, to.x));
    let (t, mean) = ((inside - from.x) / length, (to.y - from.y) / length);
    let (square, cube) = (3.0 * mean - 2.0 * from.z - to.z, from.z + to.z - 2.0 * mean);
    let slope = from.z + t * (2.0 * square + 3.0 * t * cube);
    (from.y + length * t * (from.z + t * (square + t * cube)) + slope * (x - inside), slope)
}

impl Trough {
    /// The floor's half width at `along` (0 to 1), and how fast that changes with `along`.
    pub fn floor(&self, along: f32) -> (f32, f32) {
        const BELLY_TAPER: f32 = 0.42;
        let (extra, (share, slope), pace) = match self.flare {
            Flare::None => return (FLOOR_M, 0.0),
            Flare::Mouth(extra) => (extra, step(1.0 - along), -1.0),
            Flare::Belly(extra) => {
                (extra, step(along.min(1.0 - along) / BELLY_TAPER), (0.5 - along).signum() / BELLY_TAPER)
            }
        };
        (FLOOR_M + extra * share, extra * slope * pace)
    }

    /// How far round the wall on `side` (-1 left, 1 right) goes at `along`.
    pub fn lip(&self, along: f32, side: f32) -> f32 {
        const BANK_RADIANS: f32 = 0.75;
        let is_banked = side < 0.0 && !matches!(self.path, Path::Run { .. });
        self.lip + if is_banked { BANK_RADIANS * step(along.min(1.0 - along) * 6.0).0 } else { 0.0 }
    }

    /// The point `angle` round the wall on `side`, `depth` into the shell from its inner face.
    pub fn point(&self, along: f32, side: f32, angle: f32, depth: f32) -> Vec3 {
        let radius = WALL_RADIUS_M + depth;
        let right = side * (self.floor(along).0 + radius * math::sin(angle));
        let up = WALL_RADIUS_M - radius * math::cos(angle);
        match self.path {
            Path::Run { z, from, to } => {
                let x = math::lerp(from.x, to.x, along);
                vec3(x, rise(from, to, x).0 + up, z + right)
            }
            Path::Bend | Path::Fork => {
                let turn = along * math::FRAC_PI_2;
                let flat = BEND_CENTER + vec2(math::sin(turn), -math::cos(turn)) * (0.5 - right);
                vec3(flat.x, up, flat.y)
            }
        }
    }

    /// Reports each part of the shell that is within `reach` of `point`.
    ///
    /// Past an end that `is_joined`, the next piece answers alone: this one's rim would be a bump.
    pub fn touch(&self, point: Vec3, reach: f32, is_joined: [bool; 3], found: &mut impl FnMut(Touch)) {
        let is_mirrored = matches!(self.path, Path::Fork) && point.z < 0.0;
        let mirror = vec3(1.0, 1.0, if is_mirrored { -1.0 } else { 1.0 });
        let point = point * mirror;
        let station = self.station(point, point.x);
        let finish = self.ends[1].map(|it| it + usize::from(is_mirrored));
        let end = if station.beyond_m < 0.0 { self.ends[0] } else { finish };
        let farthest = if end.is_some_and(|end| is_joined[end]) { OVERLAP_M } else { reach };
        if station.beyond_m.abs() > farthest {
            return;
        }
        for part in [None, Some(-1.0), Some(1.0)] {
            let Some(rough) = self.nearest(&station, part).filter(|touch| touch.distance < reach) else {
                continue;
            };
            // On a slope the nearest point is not straight below: look again from where it seems to be.
            let touch = match self.path {
                Path::Run { .. } if rough.normal.x != 0.0 && station.beyond_m == 0.0 => {
                    let foot = point.x - rough.normal.x * rough.distance;
                    self.nearest(&self.station(point, foot), part).unwrap_or(rough)
                }
                _ => rough,
            };
            found(Touch { normal: touch.normal * mirror, ..touch });
        }
    }

    /// A run is taken as straight, with the slopes that it has at `foot_x`.
    fn station(&self, point: Vec3, foot_x: f32) -> Station {
        match self.path {
            Path::Run { z, from, to } => {
                let (length, ahead) = (to.x - from.x, point.x - foot_x);
                let along = ((foot_x - from.x) / length).clamp(0.0, 1.0);
                let ((height, slope), (width, growth)) = (rise(from, to, foot_x), self.floor(along));
                Station {
                    along,
                    offset: vec2(point.z - z, point.y - height - slope * ahead),
                    beyond_m: point.x - point.x.clamp(from.x, to.x),
                    forward: Vec3::X,
                    slope,
                    floor: (width + growth / length * ahead, growth / length),
                }
            }
            Path::Bend | Path::Fork => {
                let spoke = vec2(point.x - BEND_CENTER.x, BEND_CENTER.y - point.z);
                let inside = spoke.max(Vec2::ZERO);
                let direction = inside.normalize_or(Vec2::Y);
                Station {
                    along: math::atan2(direction.x, direction.y) / math::FRAC_PI_2,
                    offset: vec2(0.5 - inside.length(), point.y),
                    beyond_m: if spoke.x < 0.0 { spoke.x } else { -spoke.y.min(0.0) },
                    forward: vec3(direction.y, 0.0, direction.x),
                    slope: 0.0,
                    floor: (FLOOR_M, 0.0),
                }
            }
        }
    }

    /// The nearest point of the shell's face, or of the lip on one side, if that part faces the point.
    fn nearest(&self, station: &Station, lip_side: Option<f32>) -> Option<Touch> {
        const RADIUS: f32 = WALL_RADIUS_M + SKIN_M;
        let side = lip_side.unwrap_or(station.offset.x.signum());
        let (width, growth) = station.floor;
        // From the centre of the wall's arc: outwards and up.
        let spoke = vec2(station.offset.x * side - width, station.offset.y - WALL_RADIUS_M);
        let lip = self.lip(station.along, side);
        let is_past_lip = spoke.y > 0.0 && (spoke.x <= 0.0 || math::atan2(spoke.x, -spoke.y) > lip);
        let away = match (lip_side, is_past_lip) {
            (Some(_), true) => spoke - vec2(math::sin(lip), -math::cos(lip)) * RADIUS,
            (None, false) if spoke.x <= 0.0 => vec2(0.0, spoke.y + RADIUS),
            (None, false) => spoke - spoke.normalize_or(Vec2::NEG_Y) * RADIUS,
            _ => return None,
        };
        let (unit, flat_distance) = away.normalize_and_length();
        let gradient = station.forward * -(unit.x * growth + unit.y * station.slope)
            + station.forward.cross(Vec3::Y) * (unit.x * side)
            + Vec3::Y * unit.y;
        let (normal, stretch) = gradient.normalize_and_length();
        let beyond = if station.beyond_m.abs() > OVERLAP_M { station.beyond_m } else { 0.0 };
        Some(Touch::from_core(normal * (flat_distance / stretch) + station.forward * beyond, SKIN_M))
    }
}
