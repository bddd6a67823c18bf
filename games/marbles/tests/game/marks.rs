//! The marks that tell marbles apart.

use isocade_engine::prelude::*;
use isocade_marbles::marks::draw;
use isocade_marbles::rules::tuning::MAX_MARBLES;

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
