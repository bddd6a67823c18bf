//! Shapes made by moving a 2D profile: lathes, extrusions and sweeps.

use glam::{Quat, Vec2, Vec3, vec2, vec3};

use super::Shape;
use super::shape::Corner;

/// A profile that bends by more than about 50 degrees keeps a sharp edge there.
const CREASE_COSINE: f32 = 0.64;

/// One side of a profile, with the normal at each end.
struct Segment {
    ends: [Vec2; 2],
    normals: [Vec2; 2],
}

/// A place that the profile passes through, and the directions that its X and Y take there.
#[derive(Clone, Copy)]
struct Frame {
    origin: Vec3,
    x: Vec3,
    y: Vec3,
}

impl Frame {
    fn corner(self, point: Vec2, normal: Vec2, uv: Vec2) -> Corner {
        let position = self.origin + self.x * point.x + self.y * point.y;
        Corner { position, normal: self.x * normal.x + self.y * normal.y, uv }
    }
}

impl Shape {
    /// A profile of (radius, height) points, listed from the bottom up, spun about the Y axis: bottles, hats, cups.
    /// Start and end at radius 0 to close it. Gentle bends are smooth and sharp ones stay sharp.
    pub fn lathe(profile: &[Vec2], sides: u32) -> Self {
        let mut segments = segments(profile);
        for segment in &mut segments {
            for (end, normal) in segment.ends.iter().zip(&mut segment.normals) {
                if end.x == 0.0 && normal.y.abs() > 0.85 {
                    *normal = vec2(0.0, normal.y.signum());
                }
            }
        }
        let spoke = |way: Vec2| Frame { origin: Vec3::ZERO, x: vec3(way.x, 0.0, -way.y), y: Vec3::Y };
        let mut frames: Vec<_> = Self::circle(1.0, sides).into_iter().map(spoke).collect();
        frames.push(frames[0]);
        skin(&segments, &frames, |segment| segment.normals.iter().any(|normal| normal.x != 0.0))
    }

    /// A prism that stands on the ground. The outline is any simple polygon of (x, z) points.
    pub fn extrusion(outline: &[Vec2], height: f32) -> Self {
        let frame = |y: f32| Frame { origin: vec3(0.0, y, 0.0), x: Vec3::X, y: Vec3::Z };
        solid(outline, &[frame(height.min(0.0)), frame(height.max(0.0))])
    }

    /// A simple polygon carried along `path`, with both ends capped: gutters, rails, pipes. The profile's X points
    /// to the right of travel and its Y up; it never banks, unless the path goes vertical.
    pub fn sweep(profile: &[Vec2], path: &[Vec3]) -> Self {
        let mut path = path.to_vec();
        path.dedup();
        let heading = |from: usize| (path[from + 1] - path[from]).normalize_or_zero();
        let stations: Vec<_> = match path.len() {
            0 | 1 => Vec::new(),
            len => (0..len).map(|i| (path[i], heading(i.max(1) - 1) + heading(i.min(len - 2)))).collect(),
        };
        Self::sweep_along(profile, &stations)
    }

    /// A [`sweep`](Self::sweep) with the direction of travel given at each point, so that pieces join exactly.
    pub fn sweep_along(profile: &[Vec2], points_and_directions: &[(Vec3, Vec3)]) -> Self {
        let mut previous: Option<(Vec3, Vec3)> = None;
        let frames = points_and_directions.iter().map(|&(origin, direction)| {
            let ahead = direction.normalize_or(Vec3::NEG_Z);
            let level = ahead.cross(Vec3::Y).try_normalize();
            let carried =
                previous.map(|(was_ahead, right)| Quat::from_rotation_arc(was_ahead, ahead) * right);
            let right = match (level, carried) {
                // Through the vertical the level direction jumps, which would wring the shape.
                (Some(level), Some(carried)) if level.dot(carried) > 0.7 => level,
                _ => carried.or(level).unwrap_or(Vec3::X),
            };
            previous = Some((ahead, right));
            Frame { origin, x: right, y: right.cross(ahead) }
        });
        solid(profile, &frames.collect::<Vec<_>>())
    }
}

/// The walls and caps of a closed profile.
fn solid(profile: &[Vec2], frames: &[Frame]) -> Shape {
    let mut outline = profile.to_vec();
    outline.dedup();
    if outline.first() == outline.last() {
        outline.pop();
    }
    let (&[first, .., last], 3..) = (frames, outline.len()) else { return Shape::default() };
    if (0..outline.len()).map(|i| outline[i].perp_dot(outline[(i + 1) % outline.len()])).sum::<f32>() < 0.0 {
        outline.reverse();
    }
    let caps = triangulate(outline.clone());
    outline.push(outline[0]);
    let mut shape = skin(&segments(&outline), frames, |segment| {
        frames.len() > 2 || segment.normals[0] != segment.normals[1]
    });
    for [a, b, c] in caps {
        shape.push_triangle([a, b, c].map(|point| first.corner(point, Vec2::ZERO, point)), false);
        shape.push_triangle([c, b, a].map(|point| last.corner(point, Vec2::ZERO, point)), false);
    }
    shape
}

fn skin(segments: &[Segment], frames: &[Frame], is_smooth: impl Fn(&Segment) -> bool) -> Shape {
    let mut shape = Shape::default();
    for (i, pair) in frames.windows(2).enumerate() {
        for (j, segment) in segments.iter().enumerate() {
            let corner = |(along, end): (usize, usize)| {
                let uv = vec2(
                    (i + along) as f32 / (frames.len() - 1) as f32,
                    1.0 - (j + end) as f32 / segments.len() as f32,
                );
                pair[along].corner(segment.ends[end], segment.normals[end], uv)
            };
            shape.push_quad([(0, 0), (1, 0), (1, 1), (0, 1)].map(corner), is_smooth(segment));
        }
    }
    shape
}

/// The sides of a profile, which is closed if it ends where it starts. Normals point to the right of travel.
fn segments(profile: &[Vec2]) -> Vec<Segment> {
    let sides: Vec<_> =
        profile.windows(2).map(|pair| [pair[0], pair[1]]).filter(|[from, to]| from != to).collect();
    let (count, closed) = (sides.len(), profile.first() == profile.last());
    let normal = |i: usize| -(sides[i][1] - sides[i][0]).perp().normalize_or_zero();
    let blend = |i: usize, neighbour: usize, joined: bool| {
        let smooth = joined && normal(i).dot(normal(neighbour)) > CREASE_COSINE;
        if smooth { (normal(i) + normal(neighbour)).normalize_or_zero() } else { normal(i) }
    };
    let segment = |i: usize| Segment {
        ends: sides[i],
        normals: [
            blend(i, (i + count - 1) % count, closed || i > 0),
            blend(i, (i + 1) % count, closed || i + 1 < count),
        ],
    };
    (0..count).map(segment).collect()
}

/// Clips ears off an anticlockwise polygon. One that crosses itself is covered only in part.
fn triangulate(mut polygon: Vec<Vec2>) -> Vec<[Vec2; 3]> {
    let left_of = |from: Vec2, to: Vec2, point: Vec2| (to - from).perp_dot(point - from) >= 0.0;
    let mut triangles = Vec::new();
    while let count @ 3.. = polygon.len() {
        let ear_at = |i: usize| [polygon[(i + count - 1) % count], polygon[i], polygon[(i + 1) % count]];
        let is_ear = |&i: &usize| {
            let ear @ [a, b, c] = ear_at(i);
            let inside =
                |p: &Vec2| !ear.contains(p) && left_of(a, b, *p) && left_of(b, c, *p) && left_of(c, a, *p);
            left_of(a, b, c) && !polygon.iter().any(inside)
        };
        let Some(tip) = (0..count).find(is_ear) else { break };
        triangles.push(ear_at(tip));
        polygon.remove(tip);
    }
    triangles
}
