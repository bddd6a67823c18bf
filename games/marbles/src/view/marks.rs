//! The mark that each marble wears, so that it can be told from the others without its colour.

use isocade_engine::palette::INK;
use isocade_engine::prelude::*;

/// Whether a point is inside each shape. Both coordinates run from -1 to 1, rightwards and downwards.
const SHAPES: [fn(Vec2) -> bool; 8] = [
    // A ring, a triangle, a plus and a crescent.
    |point| (0.7..1.25).contains(&point.length()),
    |point| point.x.abs() < 0.55 * (point.y + 1.05),
    |point| point.abs().min_element() < 0.26,
    |point| point.distance(vec2(0.0, -0.1)) < 1.1 && point.distance(vec2(0.6, -0.4)) > 0.8,
    // A bar, a cross, a chequer and two posts.
    |point| point.y.abs() < 0.34,
    |point| (point.x.abs() - point.y.abs()).abs() < 0.34 && point.abs().element_sum() < 1.7,
    |point| point.x * point.y > 0.0 && point.length() < 1.3,
    |point| point.x.abs() > 0.45 && point.y.abs() < 0.85,
];
/// A smaller marble has no room for a mark.
const LEAST_RADIUS_PX: f32 = 4.0;
/// A row of a mark, with its disc, fits in 64 bits. No zoom makes one this large.
const MOST_REACH_PX: i32 = 22;

/// Paints the mark of marble `number`, from 0, on a ball of `radius`, leaving out the pixels that `is_covered`.
/// The first eight are white with a dark edge, and the second eight dark on a white disc.
pub fn draw(image: &mut Image, number: usize, center: Vec2, radius: f32, is_covered: impl Fn(Vec2) -> bool) {
    if radius < LEAST_RADIUS_PX {
        return;
    }
    let reach = ((0.42 * radius) as i32).clamp(3, MOST_REACH_PX);
    let (is_white, disc) = (number < SHAPES.len(), 1.3 * reach as f32 + 0.8);
    let (fill, edge) = if is_white { (Color::WHITE, INK) } else { (INK, Color::WHITE) };
    // A bit for each pixel of the shape, so that its edge needs no further test of it.
    let (mut rows, index) = ([0_u64; 64], |offset: i32| (offset + 32) as usize);
    for offset in square(reach).filter(|it| SHAPES[number % SHAPES.len()](it.as_vec2() / reach as f32)) {
        rows[index(offset.y)] |= 1 << index(offset.x);
    }
    for offset in square(disc as i32) {
        let (x, y, pixel) = (index(offset.x), index(offset.y), center.floor().as_ivec2() + offset);
        let is_near = match is_white {
            true => (rows[y - 1] | rows[y] << 1 | rows[y] | rows[y] >> 1 | rows[y + 1]) >> x & 1 == 1,
            false => offset.as_vec2().length() <= disc,
        };
        if is_near && !is_covered(pixel.as_vec2() + 0.5) {
            image.plot(pixel, if rows[y] >> x & 1 == 1 { fill } else { edge });
        }
    }
}

fn square(reach: i32) -> impl Iterator<Item = IVec2> {
    (-reach..reach + 1).flat_map(move |y| (-reach..reach + 1).map(move |x| ivec2(x, y)))
}
