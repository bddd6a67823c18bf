//! Teaching: the rules along the far rail and the controls along the near one, where they hide no ball and no pocket.

use isocade_engine::draw::Prompt;
use isocade_engine::palette::{GOLD, INK, PAPER, RED, STONE};
use isocade_engine::prelude::*;

use super::{Scene, hud};
use crate::controls::{Hand, prompts};
use crate::layout::Places;
use crate::rules::CUE;
use crate::rules::tuning::SCRATCH_SECONDS;
use crate::show::tips::Tip;
use crate::text::tip;

const DEMONSTRATION_TICKS: u32 = seconds(1.8);
const PLATE_HEIGHT: i32 = 21;
const TOKEN_WIDTH: i32 = 15;

/// Draws the rules that the player may not know yet.
pub fn draw_rules(canvas: &mut Canvas, Scene { round, places, tips, .. }: Scene) {
    let (is_new, lang) = (Tip::Basics.is_due(tips), canvas.lang());
    let [left, right] = places.rail_middles(-1.0);
    if Tip::BlackBombs.is_due(tips) && round.has_blacks() {
        let token = draw_rule(canvas, left, RED[3], tip::BLACK.get(lang));
        canvas.fill_circle(token.as_vec2(), 6.0, STONE[3]);
        hud::paint_small_bomb(canvas, token, [INK, STONE[0], STONE[4]]);
    } else if is_new {
        let token = draw_rule(canvas, left, GOLD[1], tip::RED.get(lang));
        hud::paint_small_bomb(canvas, token, [RED[1], RED[3], RED[5]]);
    }
    if is_new && round.ticks_left.is_some() {
        let words = fill!(tip::SCRATCH, lang, seconds = SCRATCH_SECONDS);
        let token = draw_rule(canvas, right, GOLD[1], words).as_vec2();
        canvas.fill_circle(token - Vec2::Y * 2.0, 5.5, STONE[3]);
        canvas.fill_circle(token - vec2(0.6, 2.6), 4.6, PAPER);
    }
}

/// Returns the place for a picture of the ball that the rule is about.
pub fn draw_rule(canvas: &mut Canvas, middle: IVec2, rim: Color, words: impl std::fmt::Display) -> IVec2 {
    let width = TOKEN_WIDTH + canvas.width_of(Face::Text, &words);
    let corner = draw_plate(canvas, middle, rim, width);
    canvas.text(corner + ivec2(TOKEN_WIDTH, 4), TextStyle::new(Face::Text, PAPER), words);
    corner + ivec2(5, 11)
}

/// A plaque screwed to a rail. Returns the corner of its contents, which are `width` across.
fn draw_plate(canvas: &mut Canvas, middle: IVec2, rim: Color, width: i32) -> IVec2 {
    let plate = Rect::around(middle, width + 12, PLATE_HEIGHT);
    canvas.fill_rimmed(plate, 4, &[rim, INK]);
    plate.origin() + ivec2(6, 2)
}

/// Draws the controls: first those that make a shot, then those that refine it.
pub fn draw_controls(canvas: &mut Canvas, Scene { places, tips, .. }: Scene) {
    let controls = match canvas.screen.device {
        _ if !Tip::Basics.is_due(tips) => return,
        Device::Touch => [prompts::PULL, prompts::SLIDE_BACK],
        Device::Mouse => [prompts::PULL, prompts::CANCEL],
        _ if Tip::FirstShot.is_due(tips) => [prompts::AIM, prompts::HOLD],
        _ => [prompts::FINE_AIM, prompts::SPIN],
    };
    draw_prompts(canvas, places, controls);
}

/// Draws a plaque for each of `controls` on the near rail.
pub fn draw_prompts(canvas: &mut Canvas, places: Places, controls: [Control; 2]) {
    let Screen { device, lang, .. } = canvas.screen;
    for (control, middle) in controls.iter().zip(places.rail_middles(1.0)) {
        let prompt = Prompt { glyphs: control.glyphs(device), action: control.action.get(lang) };
        let corner = draw_plate(canvas, middle, GOLD[1], prompt.width(lang));
        prompt.draw(canvas, corner);
    }
}

/// Shows a first drag, until the player takes up the cue. Only the first table has room for it.
pub fn draw_tip(canvas: &mut Canvas, scene @ Scene { round, places, controls, show, tips, .. }: Scene) {
    let Screen { device, lang, safe, .. } = canvas.screen;
    let is_new = Tip::FirstShot.is_due(tips) && round.table == 1;
    if is_new && controls.hand == Hand::Free && !super::has_buttons(device) {
        draw_demonstration(canvas, scene);
        let cue = Rect::around(places.pixel(round.balls[CUE].position).as_ivec2(), 26, 26);
        canvas.tip(cue, safe.inset_xy(4, 48), &[], tip::PULL.get(lang), canvas.time(show.ticks));
    }
}

/// A hand that draws back beside the cue, again and again.
fn draw_demonstration(canvas: &mut Canvas, Scene { round, places, controls, show, .. }: Scene) {
    let Screen { device, lang, reduced_motion, .. } = canvas.screen;
    let phase = canvas.time(show.ticks % DEMONSTRATION_TICKS + 1) / DEMONSTRATION_TICKS as f32;
    let drawn = if reduced_motion { 1.0 } else { math::ease_in_out(math::progress(phase, 0.15, 0.7)) };
    let back = -controls.aim().direction();
    let below = back.perp() * back.x.signum();
    let start = (places.pixel(round.balls[CUE].position) + back * 20.0 + below * 42.0).round();
    let finger = (start + back * 70.0 * drawn).round();
    canvas.stroke_circle(start, 8.0, 1.0, PAPER);
    canvas.fill_capsule(start, finger, 1.0, GOLD[4]);
    canvas.fill_circle(finger, 9.0, GOLD[4].with_alpha(90));
    let glyph = if device == Device::Touch { Glyph::Tap } else { Glyph::Click };
    glyph.paint(canvas, finger.as_ivec2() - ivec2(7, 4), lang);
}
