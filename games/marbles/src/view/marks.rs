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

/// Paints the mark of marble `number`, from 0, on a ball of `radius`, leaving out the pixels that `is_covered`.
/// The first eight are white with a dark edge, and the second eight dark on a white disc.
pub fn draw(image: &mut Image, number: usize, center: Vec2, radius: f32, is_covered: impl Fn(Vec2) -> bool) {
    if radius < LEAST_RADIUS_PX {
        return;
    }
    let reach = ((0.42 * radius) as i32).max(3);
    let (is_white, disc) = (number < SHAPES.len(), 1.3 * reach as f32 + 0.8);
    let (fill, edge) = if is_white { (Color::WHITE, INK) } else { (INK, Color::WHITE) };
    let is_inside = |offset: IVec2| {
        offset.abs().max_element() <= reach && SHAPES[number % SHAPES.len()](offset.as_vec2() / reach as f32)
    };
    let span = || -(disc as i32)..=disc as i32;
    for offset in span().flat_map(|y| span().map(move |x| ivec2(x, y))) {
        let pixel = center.floor().as_ivec2() + offset;
        let is_near = match is_white {
            true => is_inside(offset) || Direction::ALL.iter().any(|way| is_inside(offset + way.step())),
            false => offset.as_vec2().length() <= disc,
        };
        if is_near && !is_covered(pixel.as_vec2() + 0.5) {
            image.fill_rect(Rect::new(pixel.x, pixel.y, 1, 1), if is_inside(offset) { fill } else { edge });
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::tuning::MAX_MARBLES;

    /// Marks are painted in white and ink alone, so those that differ on one grey differ without colour.
    #[test]
    fn any_two_marks_differ_in_many_pixels_at_every_size() {
        for radius in [6.0, 7.5, 12.5, 24.0] {
            let picture = |number| {
                let mut image = Image::from_fn(32, 32, |_, _| Color::hex(0x808080));
                draw(&mut image, number, Vec2::splat(16.0), radius, |_| false);
                image
            };
            let pictures: Vec<_> = (0..MAX_MARBLES as usize).map(picture).collect();
            for (a, first) in pictures.iter().enumerate() {
                for (b, second) in pictures.iter().enumerate().skip(a + 1) {
                    let unlike = first.pixels().iter().zip(second.pixels()).filter(|(a, b)| a != b).count();
                    assert!(unlike >= 16, "marks {a} and {b} differ in {unlike} pixels at radius {radius}");
                }
            }
        }
    }
}
