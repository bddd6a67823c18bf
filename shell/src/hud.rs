//! What the shell shows over a game in play: corner buttons, the lesson, the countdown and new medals.

use isocade_engine::palette::{GOLD, GREEN, NIGHT, PAPER};
use isocade_engine::prelude::*;

use crate::menus::art;
use crate::text;

const BEAT_TICKS: u32 = seconds(0.5);
pub const COUNTDOWN_TICKS: u32 = 3 * BEAT_TICKS;
pub const LESSON_TICKS: u32 = seconds(10.0);
pub const MEDAL_TICKS: u32 = seconds(3.0);
const STRIP_HEIGHT: i32 = 23;
/// How long a strip takes to slide in or out.
const SLIDE_TICKS: f32 = 14.0;

pub fn lay_out(info: &GameInfo, is_over: bool, screen: &Screen, layout: &mut Layout) {
    let pause = screen.corner(info.pause_corner, 0);
    layout.add(Widget::hud("pause", pause, Icon::Pause).pad(PadButton::Start).silent());
    if is_over || info.restart_in_play {
        let rect = screen.corner(info.restart_corner, i32::from(info.restart_corner == info.pause_corner));
        layout.add(Widget::hud("restart", rect, Icon::Restart).pad(PadButton::Select).letter('r'));
    }
}

pub fn countdown_sound(ticks_left: u32) -> Option<&'static str> {
    if ticks_left == 1 { Some("ui-go") } else { ticks_left.is_multiple_of(BEAT_TICKS).then_some("ui-count") }
}

pub fn draw_countdown(canvas: &mut Canvas, center: IVec2, ticks_left: u32) {
    if ticks_left == 0 {
        return;
    }
    let number = ticks_left.div_ceil(BEAT_TICKS);
    let age = canvas.time(number * BEAT_TICKS - ticks_left + 1);
    let radius = 18.0 + 14.0 * math::pop(age / 12.0);
    let ramp = if number == 1 { &GREEN } else { &GOLD };
    canvas.fill_circle(center.as_vec2(), radius + 1.0, palette::INK);
    canvas.fill_circle(center.as_vec2(), radius, ramp[3]);
    canvas.fill_circle(center.as_vec2(), radius - 4.0, NIGHT[1]);
    canvas.text(center - ivec2(0, 14), TextStyle::banner(Face::Display, ramp).centered(), number);
}

/// As many lines of the controls card as fit across `area`, for the device in use.
pub fn draw_lesson(canvas: &mut Canvas, info: &GameInfo, area: Rect, played: u32) {
    const GAP: i32 = 14;

    if played >= LESSON_TICKS {
        return;
    }
    let Screen { lang, device, .. } = canvas.screen;
    let spans = info.prompts(device, lang).scan(0, |x, prompt| {
        let start = *x;
        *x += prompt.width(lang) + GAP;
        (*x + 4 <= area.w).then_some((start, *x, prompt))
    });
    let Some((_, width, _)) = spans.clone().last() else { return };
    let leaving = math::progress(canvas.time(played), LESSON_TICKS as f32 - SLIDE_TICKS, LESSON_TICKS as f32);
    let plate = strip(area, width);
    let open = plate.centered(width, (plate.h as f32 * (1.0 - leaving)) as i32);
    canvas.plate(open);
    canvas.clipped(open, |canvas| {
        for (start, _, prompt) in spans {
            prompt.draw(canvas, plate.origin() + ivec2(GAP / 2 + start, 3));
        }
    });
}

/// Announces a medal where the lesson goes, which games keep clear.
pub fn draw_new_medal(canvas: &mut Canvas, info: &GameInfo, area: Rect, medal: usize, ticks: u32) {
    let lang = canvas.lang();
    let Some(name) = info.medals.get(medal).map(|medal| medal.name.get(lang)) else { return };
    let heading = text::NEW_MEDAL.get(lang);
    let time = canvas.time(ticks);
    let shown = math::pop(time / SLIDE_TICKS) * math::ease_out((MEDAL_TICKS as f32 - time) / SLIDE_TICKS);
    let plate = strip(area, Face::Text.width(heading) + Face::Bold.width(name) + 52);
    let open = plate.centered((plate.w as f32 * shown) as i32, plate.h);
    canvas.plate(open);
    canvas.stroke_round_rect(open, 6, 1, GOLD[3]);
    canvas.clipped(open.inset_xy(2, -10), |canvas| {
        art::medal(canvas, plate.origin() + ivec2(19, 6), medal, true);
        let heading = canvas.text(plate.origin() + ivec2(37, 7), TextStyle::new(Face::Text, PAPER), heading);
        canvas.text(ivec2(heading.right() + 5, heading.y), TextStyle::new(Face::Bold, GOLD[4]), name);
    });
}

/// Where a strip goes in play. A game with no place for a `lesson` has its buttons along the bottom.
pub fn room_for_strip(screen: &Screen, lesson: Option<Rect>) -> Rect {
    lesson.unwrap_or(Rect { h: screen.safe.h / 3, ..screen.safe })
}

/// One line along the bottom of `area`. It is opaque, since it may lie over the game's own figures.
pub fn draw_strip(canvas: &mut Canvas, area: Rect, ramp: &palette::Ramp, words: impl std::fmt::Display) {
    let plate = strip(area, canvas.width_of(Face::Bold, &words) + 20);
    canvas.fill_round_rect(plate, 6, palette::INK);
    canvas.stroke_round_rect(plate, 6, 1, ramp[3]);
    canvas.label(plate, TextStyle::new(Face::Bold, PAPER).centered(), words);
}

/// The `row`th line along the top of the screen, filled by `share`.
pub fn draw_thread(canvas: &mut Canvas, row: i32, share: f32, ramp: &palette::Ramp) {
    let safe = canvas.screen.safe;
    let line = Rect { y: safe.y + 3 * row, h: 3, ..safe };
    canvas.fill_rect(line, palette::INK);
    canvas.fill_rect(Rect { w: (line.w as f32 * share.min(1.0)) as i32, h: 2, ..line }, ramp[4]);
}

/// A plate along the bottom of `area`.
fn strip(area: Rect, width: i32) -> Rect {
    Rect::new(area.center().x - width / 2, area.bottom() - STRIP_HEIGHT - 4, width, STRIP_HEIGHT)
}
