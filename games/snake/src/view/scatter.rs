//! Where things grow. All of it follows from position alone, so the garden keeps no random state.

use isocade_engine::prelude::*;
use isocade_engine::raster::flat::Mottle;

/// A fixed value in 0..1 for a place; each `salt` gives another.
pub fn chance(at: Vec2, salt: i32) -> f32 {
    math::noise(at.x as i32 + 1009 * salt, at.y as i32)
}

/// The one of `items` that belongs to a place.
pub fn pick<T: Copy>(items: &[T], at: Vec2, salt: i32) -> T {
    items[(chance(at, salt) * items.len() as f32) as usize]
}

/// One point in each square of a grid over `area`, placed at random within it.
pub fn scatter(area: Rect, spacing: i32) -> impl Iterator<Item = Vec2> {
    let corners = (0..=area.h / spacing).flat_map(move |y| (0..=area.w / spacing).map(move |x| ivec2(x, y)));
    corners.map(move |corner| {
        let jitter = vec2(chance(corner.as_vec2(), spacing), chance(corner.as_vec2(), -spacing));
        (area.origin().as_vec2() + (corner.as_vec2() + jitter) * spacing as f32).floor()
    })
}

/// Points in an ellipse, about `spacing` apart in its middle and thinning out toward its edge.
pub fn drift(center: Vec2, radii: Vec2, spacing: i32) -> impl Iterator<Item = Vec2> {
    let bed = Rect::around(center.as_ivec2(), 2 * radii.x as i32, 2 * radii.y as i32);
    scatter(bed, spacing).filter(move |&at| ((at - center) / radii).length() < 0.3 + 0.8 * chance(at, 2))
}

/// Points about `spacing` apart all round the edge of `rect`, clockwise from its top left corner.
pub fn round_the_edge(rect: Rect, spacing: f32) -> impl Iterator<Item = Vec2> {
    let (origin, size) = (rect.origin().as_vec2(), rect.size().as_vec2());
    let corners = [Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y, Vec2::ZERO].map(|corner| origin + corner * size);
    (0..4).flat_map(move |side| {
        let (from, to) = (corners[side], corners[side + 1]);
        let count = (from.distance(to) / spacing) as i32;
        (0..count).map(move |step| from.lerp(to, step as f32 / count as f32))
    })
}

/// Rolling values in 0..1, with hills about `scale` pixels apart.
pub fn hills(point: Vec2, scale: f32) -> f32 {
    let (corner, share) = ((point / scale).as_ivec2(), (point / scale).fract().map(math::ease_in_out));
    let row = |y| math::lerp(math::noise(corner.x, y), math::noise(corner.x + 1, y), share.x);
    math::lerp(row(corner.y), row(corner.y + 1), share.y)
}

/// [`hills`] for every pixel of `area`, which is far faster than asking for each.
pub fn hills_over(area: Rect, scale: Vec2) -> Mottle {
    let cell = |scale: f32| {
        move |pixel: i32| {
            let place = pixel as f32 / scale;
            (place as i32, math::ease_in_out(place.fract()))
        }
    };
    Mottle::new(area, cell(scale.x), cell(scale.y), math::noise)
}
