//! What is written over a race: the lights, the clock, the marbles' places and the winner.

use isocade_engine::palette::*;
use isocade_engine::prelude::*;

use super::marbles::{Ball, balls, draw_bead};
use super::{Scene, prompts, standings};
use crate::rules::tuning::{COUNTDOWN_TICKS, MARBLE_RADIUS_M};
use crate::rules::{Fate, Race};
use crate::show::colors::marble_colors;
use crate::show::racing::CHEER_TICKS;
use crate::show::tips::Tip;
use crate::text;

/// The places that are written on their marbles. The leader has a crown instead.
const TAGS: [&str; 4] = ["", "2", "3", "4"];
/// A tag would hide a smaller marble, and so floats over it.
const LEAST_WEARING_RADIUS_PX: i32 = 9;
const GO_TICKS: u32 = 36;

pub fn draw(scene: Scene, race: &Race, canvas: &mut Canvas) {
    let (Scene { position, places, end_age, .. }, spectacle) = (scene, &scene.show.spectacle);
    draw_tags(scene, race, canvas);
    if let Some(age) = spectacle.board_age(end_age) {
        let share_left = spectacle.share_of_standings_left(end_age);
        return standings::draw_board(race, places.results_panel(race), age, share_left, canvas);
    }
    if end_age >= spectacle.result_delay() {
        return;
    }
    standings::draw_side(race, &spectacle.runners, places.is_narrow, canvas);
    let mishap = spectacle.mishap_on(position.track()).filter(|_| position.status() == Status::Lost);
    if let Some(mishap) = mishap {
        prompts::draw_tip(scene, Tip::Mend(mishap), end_age, canvas);
    }
    if mishap.is_none() && race.finished() > 0 && (spectacle.cheer_ticks < CHEER_TICKS || race.is_over()) {
        draw_winner(race, places.play, canvas.time(spectacle.cheer_ticks), canvas);
    } else {
        draw_clock(race, canvas);
    }
}

fn draw_clock(race: &Race, canvas: &mut Canvas) {
    let (safe, lang) = (canvas.screen.safe, canvas.lang());
    let clock = Rect::new(safe.center().x - 42, safe.y + 8, 84, 28);
    canvas.plate(clock);
    if race.ticks() <= COUNTDOWN_TICKS {
        draw_lights(canvas, clock, race.ticks());
    } else {
        let time = lang.decimal(race.seconds().into(), 1);
        canvas.label(clock.inset_xy(8, 0), TextStyle::new(Face::Heading, PAPER).centered(), time);
    }
    if let Some(age @ 1..GO_TICKS) = race.ticks().checked_sub(COUNTDOWN_TICKS) {
        let bounce = (14.0 * (math::pop(canvas.time(age) / 12.0) - 1.0)) as i32;
        let style = TextStyle::banner(Face::Display, &GREEN).centered();
        canvas.text(ivec2(safe.center().x, safe.y + 42 + bounce), style, text::race::GO.get(lang));
    }
}

fn draw_lights(canvas: &mut Canvas, area: Rect, ticks: u32) {
    for (light, lit) in (0..).zip([&RED, &ORANGE, &GOLD]) {
        let center = area.offset(24 * (light - 1), 0).middle();
        draw_bead(canvas, center, 9.0, if ticks > light as u32 * COUNTDOWN_TICKS / 3 { lit } else { &NIGHT });
    }
}

/// A ribbon in the winner's colour, which unrolls over the podium.
fn draw_winner(race: &Race, play_button: Rect, age: f32, canvas: &mut Canvas) {
    const TAIL: i32 = 22;
    let (safe, lang, winner) = (canvas.screen.safe, canvas.lang(), race.standings()[0]);
    let (ramp, words) = (marble_colors(winner), text::WINNERS[winner].get(lang));
    let room = 2 * (play_button.x - safe.center().x - TAIL - 16);
    let is_roomy = canvas.width_of(Face::Display, words) <= room;
    let face = if is_roomy { Face::Display } else { Face::Heading };
    let width = canvas.width_of(face, words) + 28;
    let whole = Rect::around(ivec2(safe.center().x, safe.y + 28), width, face.cap_height() + 16);
    let ribbon = whole.centered((width as f32 * math::pop(age / 14.0)) as i32, whole.h);
    for (edge, way) in [(ribbon.x, -1), (ribbon.right(), 1)] {
        let tail = [(-8, 0), (TAIL, 0), (TAIL / 2, ribbon.h / 2), (TAIL, ribbon.h), (-8, ribbon.h)];
        let points = tail.map(|(out, down)| ivec2(edge + out * way, ribbon.y + 6 + down).as_vec2());
        fill_outlined(canvas, points, ramp[1]);
    }
    canvas.fill_rect(ribbon.inset(-1), INK);
    canvas.gradient(ribbon, &[ramp[3], ramp[2], ramp[2]]);
    canvas.stroke_rect(ribbon.inset(2), GOLD[4]);
    canvas.clipped(ribbon, |canvas| {
        let style = TextStyle::new(face, PAPER).outlined(ramp[0]).shadowed(ramp[0]).centered();
        canvas.label(whole.offset(0, -1), style, words);
    });
    if race.is_photo_finish() {
        let style = TextStyle::banner(Face::Heading, &GOLD).centered();
        canvas.text(ivec2(whole.center().x, whole.bottom() + 7), style, text::race::PHOTO_FINISH.get(lang));
    }
}

fn fill_outlined<const N: usize>(image: &mut Image, points: [Vec2; N], color: Color) {
    for way in Direction::ALL {
        image.fill_polygon(&points.map(|point| point + way.step().as_vec2()), INK);
    }
    image.fill_polygon(&points, color);
}

/// A crown on the leader, and on the next three their places. In a pack, a tag above one would seem to be another's,
/// so it is worn on the rim, clear of the mark.
fn draw_tags(Scene { camera, show, .. }: Scene, race: &Race, canvas: &mut Canvas) {
    const CROWN: [(f32, f32); 7] =
        [(-6.0, 0.0), (-7.5, -10.0), (-3.0, -6.0), (0.0, -12.0), (3.0, -6.0), (7.5, -10.0), (6.0, 0.0)];
    let (runners, is_under_way) = (&show.spectacle.runners, race.marbles().len() > 1 && !race.is_over());
    for Ball { marble, runner, center, size, .. } in balls(race, runners, camera, canvas.fraction) {
        let is_tagged = marble.time().is_some() || (is_under_way && marble.fate == Fate::Rolling);
        let Some(tag) = TAGS.get(usize::from(runner.place)).filter(|_| is_tagged) else { continue };
        let radius = (MARBLE_RADIUS_M * size * camera.pixels_per_unit()) as i32;
        let is_worn = marble.fate == Fate::Rolling && radius >= LEAST_WEARING_RADIUS_PX;
        let above = |pixels: i32| camera.pixel(center) - IVec2::Y * pixels;
        if runner.place == 0 {
            let foot = above(if is_worn { radius - 4 } else { radius + 3 }).as_vec2();
            fill_outlined(canvas, CROWN.map(|corner| foot + Vec2::from(corner) * size.max(1.0)), GOLD[4]);
        } else {
            let corner =
                if is_worn { above(radius + 1) + IVec2::X * (radius - 3) } else { above(radius + 13) };
            TextStyle::hud(Face::Bold).centered().paint(canvas, corner, tag);
        }
    }
}
