//! Sparks, bubbles and floating words.

use isocade_engine::prelude::*;

use crate::show::Particles;

/// No floating words are wider, in pixels.
const WIDEST_WORDS: i32 = 104;

pub fn draw(canvas: &mut Canvas, particles: &Particles, anchor: Vec2) {
    let fraction = canvas.fraction;
    particles.sparks.draw(canvas, anchor);
    for bubble in &particles.bubbles {
        let center = (anchor + bubble.position - bubble.velocity * (1.0 - fraction)).round();
        let radius = bubble.radius * (1.0 - bubble.ticks_left as f32 / 70.0);
        canvas.fill_circle(center, radius, bubble.color.with_alpha(90));
        canvas.stroke_circle(center, radius + 1.0, 1.0, palette::NIGHT[2]);
        canvas.stroke_circle(center, radius, 1.0, bubble.color);
        canvas.fill_circle(center + vec2(0.35, -0.35) * radius, 0.25 * radius, Color::WHITE);
    }
}

/// Draws the floating words, to the right of `panel`.
pub fn draw_words(canvas: &mut Canvas, particles: &Particles, anchor: Vec2, panel: Rect) {
    let leftmost = (panel.right() + WIDEST_WORDS / 2) as f32;
    particles.floaters.draw(canvas, |position| (anchor + position).max(vec2(leftmost, f32::MIN)));
}
