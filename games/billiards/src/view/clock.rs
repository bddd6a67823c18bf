//! The clock: a timer strapped to three sticks of dynamite.

use isocade_engine::TICKS_PER_SECOND;
use isocade_engine::palette::{BLUE, GOLD, GREEN, INK, NIGHT, PAPER, RED, Ramp, SAND, STONE};
use isocade_engine::prelude::*;

use crate::rules::tuning::PANIC_TICKS;
use crate::rules::{Outcome, Round};
use crate::show::Show;

/// The width of the dynamite, which the rest of the bar keeps clear of.
pub const WIDTH: i32 = 156;
const CASE: IVec2 = ivec2(104, 39);
/// Amber, since red is dim to those who do not see it.
const LED: Color = Color::hex(0xffb23c);
const PENALTY_TICKS: f32 = 30.0;

/// From 1 as each of the last ten seconds begins, down to 0.
fn pulse(round: &Round, fraction: f32) -> f32 {
    match round.ticks_left {
        Some(ticks) if ticks < PANIC_TICKS && round.outcome.is_none() => {
            let phase = ((ticks % TICKS_PER_SECOND) as f32 + 1.0 - fraction) / TICKS_PER_SECOND as f32;
            phase * phase
        }
        _ => 0.0,
    }
}

/// Reddens the edges of the room in time with the last seconds.
pub fn draw_panic(canvas: &mut Canvas, round: &Round) {
    let pulse = pulse(round, canvas.fraction);
    if pulse > 0.0 && !canvas.screen.reduced_motion {
        let size = canvas.size().as_vec2();
        canvas.vignette(size / 2.0, size * 0.72, RED[2].faded(0.4 * pulse));
    }
}

/// Where the timer's case rests.
pub fn case(screen: &Screen) -> Rect {
    Rect::around(center(screen), CASE.x, CASE.y)
}

fn center(screen: &Screen) -> IVec2 {
    ivec2(screen.safe.center().x, screen.safe.y + 23)
}

/// Draws the clock at the top centre.
pub fn draw(canvas: &mut Canvas, round: &Round, show: &Show) {
    let reduced_motion = canvas.screen.reduced_motion;
    let docked = math::progress(show.penalty_age.at(canvas.fraction), 0.0, PENALTY_TICKS);
    let pulse = pulse(round, canvas.fraction).max(1.0 - docked);
    let (swell, jolt) = if reduced_motion { (0.0, 0.0) } else { (pulse, math::wobble(docked, 4.0)) };
    let center = center(&canvas.screen) + ivec2((jolt * 6.0) as i32, 0);
    let ramp: &Ramp = if round.outcome == Some(Outcome::Cleared) { &GREEN } else { &RED };
    let (anchor, style) = paint(canvas, center, ramp, pulse, swell);
    if let Some(tenths) = round.tenths_left() {
        canvas.text(anchor, style, format_args!("{}:{:02}.{}", tenths / 600, tenths / 10 % 60, tenths % 10));
    } else {
        canvas.text(anchor, style, "-:--.-");
    }
}

/// Paints all but the lit digits, and returns their place and style. `pulse` brightens it and `swell` enlarges it.
pub fn paint(image: &mut Image, center: IVec2, ramp: &Ramp, pulse: f32, swell: f32) -> (IVec2, TextStyle) {
    image.glow(center.as_vec2(), vec2(110.0, 36.0) * (1.0 + 0.4 * swell), ramp[2].faded(0.3 + 0.5 * pulse));
    paint_dynamite(image, center);
    let case = Rect::around(center, CASE.x, CASE.y).inset(-(swell * 3.4) as i32);
    image.fill_rimmed(case.inset(-1), 5, &[INK, STONE[3].mix(ramp[5], pulse)]);
    image.fill_round_rect(Rect { y: case.y + 1, h: case.h - 1, ..case }, 4, STONE[1].mix(ramp[3], pulse));
    let glass = case.inset(3);
    image.fill_round_rect(glass, 2, Color::hex(0x12060f).mix(ramp[1], 0.4 * pulse));
    image.glow(center.as_vec2(), vec2(48.0, 16.0), ramp[2].with_alpha(40));
    image.fill_rect(Rect { h: 9, ..glass.inset(1) }, PAPER.with_alpha(12));

    let anchor = center - ivec2(Face::Segment.width("8:88.8") / 2 - 1, 11);
    TextStyle::new(Face::Segment, ramp[1].with_alpha(55)).paint(image, anchor, "8:88.8");
    let lit = if *ramp == RED { LED } else { ramp[4] };
    let outline = ramp[0].mix(ramp[2], 0.25 + 0.6 * pulse);
    (anchor, TextStyle::new(Face::Segment, lit.mix(ramp[4], pulse)).outlined(outline))
}

fn paint_dynamite(image: &mut Image, center: IVec2) {
    for (row, shift) in [(-1, 2), (1, -2), (0, 0)] {
        let stick = Rect::around(center + ivec2(shift, row * 10), WIDTH - 8 + 6 * i32::from(row == 0), 10);
        image.fill_rimmed(stick.inset(-1), 3, &[INK, SAND[2]]);
        let body = stick.inset_xy(2, 0);
        image.gradient(body, &[RED[2], RED[3], RED[2], RED[1], RED[0]]);
        image.fill_rect(Rect::new(body.x + 1, body.y + 2, body.w - 2, 1), RED[4]);
    }
    for (side, wire) in [(-1, GOLD[3]), (1, BLUE[3])] {
        let tape = Rect::around(center + ivec2(side * 62, 0), 7, 33);
        image.fill_rect(tape, INK);
        image.gradient(tape.inset(1), &[NIGHT[1], NIGHT[3], NIGHT[1], NIGHT[0]]);
        let bends = [(50, -12), (57, -19), (67, -20), (75, -15), (77, -8), (75, -2)];
        let bends = bends.map(|(x, y)| (center + ivec2(x, y) * side).as_vec2());
        for (width, color) in [(1.9, INK), (0.9, wire)] {
            bends.windows(2).for_each(|piece| image.fill_capsule(piece[0], piece[1], width, color));
        }
    }
}
