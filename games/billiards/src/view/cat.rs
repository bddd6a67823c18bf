//! The villain's white cat, who watches the cue ball from a cushion beside the table.

use isocade_engine::glam::DVec2;
use isocade_engine::palette::{GOLD, GREEN, INK, NIGHT, PINK, PURPLE, STONE};
use isocade_engine::prelude::*;

use super::sketch::{GLOOM, Sketch};
use crate::layout::Places;

/// Where she sits, in ball radii.
const SEAT: Vec2 = vec2(24.9, -3.2);
const FUR: Color = Color::hex(0xdedaf0);
const BLINK_PERIOD_TICKS: u32 = seconds(3.7);
const TAIL_PERIOD_TICKS: u32 = seconds(2.5);

/// What she makes of the table.
#[derive(Clone, Copy)]
pub struct Watch {
    /// The point that she looks at.
    pub point: DVec2,
    /// Whether her eyes are wide.
    pub is_alert: bool,
    pub is_sooty: bool,
}

/// Whether a frame is wide enough to show her whole.
pub fn has_room(frame: Rect, places: Places) -> bool {
    places.origin.x + (SEAT.x + 1.0) * places.scale < frame.w as f32
}

/// Paints what never moves: her cushion and body.
fn paint_body(sketch: &mut Sketch) {
    sketch.place(SEAT.x, SEAT.y + 1.7, 0.0);
    sketch.puck(1.65, GOLD[2]);
    sketch.disc(0.0, 0.0, 1.5, PURPLE[2]);
    for (grow, color) in [(0.1, INK), (0.0, NIGHT[5])] {
        sketch.disc(0.0, -0.1, 1.05 + grow, color);
        sketch.disc(0.0, -0.9, 0.8 + grow, color);
    }
    sketch.stroke(&[(-0.1, -0.9), (-0.1, 0.0)], 0.7, Color::WHITE);
    for x in [-0.4, 0.25] {
        sketch.stroke(&[(x, 0.3), (x, 0.85)], 0.33, NIGHT[4]);
        sketch.stroke(&[(x, 0.1), (x, 0.82)], 0.25, Color::WHITE);
    }
}

/// Draws her. A blast leaves her head and tail black with soot.
pub fn draw(canvas: &mut Canvas, watch: Watch, ticks: u32, places: Places) {
    paint_body(&mut Sketch::new(canvas, places, GLOOM));
    let seat = (places.origin + SEAT * places.scale).round();
    let size = places.scale / 12.0;
    let sway = if canvas.screen.reduced_motion { 0.0 } else { 1.0 };
    let time = canvas.time(ticks % TAIL_PERIOD_TICKS + 1) + TAIL_PERIOD_TICKS as f32;
    let tail = [0.0, 1.0, 2.0, 3.0].map(|joint: f32| {
        let swing = sway * math::wave(time - 18.0 * joint, TAIL_PERIOD_TICKS as f32);
        seat + vec2(9.0 + joint * (2.2 * swing - 1.0), 29.0 + 6.0 * joint) * size
    });
    let fur = if watch.is_sooty { STONE[1] } else { FUR };
    let gaze = (places.pixel(watch.point) - seat).normalize_or_zero();
    let head = (seat + gaze * 2.5).round();
    for (grow, color) in [(1.0, INK), (0.0, fur)] {
        tail.windows(2).for_each(|piece| canvas.fill_capsule(piece[0], piece[1], 2.4 + grow, color));
        for side in [-1.0, 1.0] {
            let ear = [vec2(10.0 + grow, -1.0), vec2(9.5 + grow, -13.0 - 2.0 * grow), vec2(1.0 - grow, -7.0)];
            canvas.fill_polygon(&ear.map(|corner| head + corner * vec2(side, 1.0)), color);
        }
        canvas.fill_ellipse(head, vec2(11.0, 8.0) + grow, color);
    }
    let face = (head + gaze * 2.0).round().as_ivec2();
    let is_blinking = ticks % BLINK_PERIOD_TICKS < 8 && !watch.is_alert;
    let height = if watch.is_sooty || watch.is_alert { 5 } else { 3 };
    for side in [-1, 1] {
        canvas.fill_rect(Rect::around(head.as_ivec2() + ivec2(side * 7, -8), 2, 3), PINK[4]);
        let eye = face + ivec2(side * 4, -1);
        if is_blinking {
            canvas.fill_rect(Rect::around(eye, 5, 1), INK);
        } else {
            canvas.fill_rect(Rect::around(eye, 5, height), GREEN[3]);
            canvas.fill_rect(Rect::around(eye + (gaze * 1.3).as_ivec2() * IVec2::X, 1, height), INK);
            canvas.fill_rect(Rect::around(eye - ivec2(0, height / 2 + 1), 5, 1), INK);
        }
        canvas.line(face + ivec2(side * 5, 3), face + ivec2(side * 11, 4), NIGHT[4]);
    }
    canvas.fill_rect(Rect::around(face + ivec2(0, 3), 3, 2), PINK[3]);
}
