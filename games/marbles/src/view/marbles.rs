//! The marbles: glass, shadows and trails.

use isocade_engine::glam::Quat;
use isocade_engine::palette::*;
use isocade_engine::prelude::*;
use isocade_engine::raster::solid::{Camera, Pass, Pose, Spot, Style};

use super::marks;
use super::models::MODELS;
use crate::rules::tuning::{COUNTDOWN_TICKS, FILE_TICKS, MARBLE_RADIUS_M, WAVE_TICKS};
use crate::rules::{Fate, Marble, PerMarble, Piece, Race};
use crate::show::colors::marble_colors;
use crate::show::racing::{HOP_TICKS, Runner, TRAIL_TICKS};

/// For each of the first three: how far right of the finish and how high it floats, and its size.
const PODIUM: [(Vec2, f32); 3] = [(vec2(0.0, 1.55), 1.9), (vec2(-0.52, 1.36), 1.5), (vec2(0.48, 1.26), 1.3)];
/// How far down a shadow is looked for.
const SHADOW_REACH_M: f32 = 0.4;

/// A flat picture of a marble.
pub fn draw_bead(image: &mut Image, center: Vec2, radius: f32, ramp: &Ramp) {
    image.fill_circle(center, radius + 1.0, INK);
    image.fill_circle(center, radius, ramp[2]);
    image.fill_circle(center - radius * 0.15, radius * 0.8, ramp[3]);
    image.fill_circle(center - radius * 0.4, radius * 0.25, ramp[5]);
}

/// One glass marble, with the glint of the sun.
pub fn draw_glass(scene: &mut Pass, number: usize, center: Vec3, rotation: Quat, radius: f32) {
    draw_tinted(scene, marble_colors(number), center, rotation, radius);
}

/// The same, in any colour.
pub fn draw_tinted(scene: &mut Pass, ramp: &Ramp, center: Vec3, rotation: Quat, radius: f32) {
    let camera = scene.camera();
    let style = Style::JELLY.tint(ramp[3]).gloss(1.0).clarity(0.15).dither(0.0).outline(ramp[0]);
    scene.ellipsoid(Pose::at(center).rotated(rotation).scaled(radius), style.texture(&MODELS.swirl));
    let glint = center + camera.to_world(vec3(-0.36, 0.42, 0.84)) * radius;
    if scene.is_visible(glint) {
        let radius_px = radius * camera.pixels_per_unit() * 0.22;
        scene.image().fill_circle(camera.project(glint), radius_px, Color::WHITE);
    }
}

/// A marble as this frame shows it.
pub struct Ball<'a> {
    number: usize,
    pub marble: &'a Marble,
    pub runner: &'a Runner,
    pub center: Vec3,
    /// As a share of its true size.
    pub size: f32,
}

/// The marbles that have not gone.
pub fn balls<'a>(
    race: &'a Race,
    runners: &'a [Runner],
    camera: &Camera,
    fraction: f32,
) -> PerMarble<Ball<'a>> {
    let ball = |(number, (marble, runner)): (usize, (&'a Marble, &'a Runner))| {
        let (center, size) = match marble.fate {
            // Later waves are stacked over their seats, and sink as their turn comes.
            Fate::Waiting(due) => {
                let pace = if race.is_in_file() { FILE_TICKS } else { WAVE_TICKS };
                let waves = due.saturating_sub(race.ticks().max(COUNTDOWN_TICKS)) as f32 / pace as f32;
                let size = math::pop((race.ticks() as f32 + fraction - 3.0 * waves) / 14.0);
                (marble.position + Vec3::Y * waves.min(5.0) * 2.05 * MARBLE_RADIUS_M, size)
            }
            Fate::Rolling => (runner.trail[0].lerp(marble.position, fraction), 1.0),
            Fate::Finished(_) if race.cup_of(marble).is_some() => (marble.position, 1.0),
            // The first three rise to a podium over the banner, and the rest hop and vanish.
            Fate::Finished(own) => {
                let time = ((runner.home_ticks as f32 + fraction) / HOP_TICKS as f32).min(1.0);
                let place = race.marbles().iter().filter_map(Marble::time).filter(|&it| it < own).count();
                let (step, size) = match PODIUM.get(place) {
                    Some(&(step, size)) => (step, math::lerp(1.0, size, math::pop(time))),
                    None if time < 1.0 => (vec2(0.0, 0.6), math::ease_out((1.0 - time) * 2.0)),
                    None => return None,
                };
                let middle = Piece::floor(Piece::cell_at(marble.position), 0).with_y(marble.position.y);
                let perch = middle + camera.to_world(Vec3::X) * step.x + Vec3::Y * step.y;
                let swing = marble.velocity.with_y(0.0).normalize_or_zero() * 0.5 * math::arc(time * 1.5);
                (marble.position.lerp(perch, math::ease_in_out(time * 1.2)) + swing, size)
            }
            Fate::Fallen => return None,
        };
        Some(Ball { number, marble, runner, center, size })
    };
    race.marbles().iter().zip(runners).enumerate().filter_map(ball).collect()
}

/// Rays that wheel behind the winner on its podium.
fn draw_glory(scene: &mut Pass, winner: &Ball, clock: u32) {
    const RAYS: u8 = 10;
    let (camera, spin) = (scene.camera(), clock as f32 / 90.0);
    let reach = camera.pixels_per_unit() * math::pop(winner.runner.home_ticks as f32 / HOP_TICKS as f32);
    let center = camera.project(winner.center);
    for ray in 0..RAYS {
        let corner = |share: f32, length: f32| {
            let angle = spin + math::TAU * (f32::from(ray) + share) / f32::from(RAYS);
            center + vec2(math::cos(angle), math::sin(angle)) * reach * length
        };
        let length = if ray % 2 == 0 { 1.15 } else { 0.8 };
        let kite = [center, corner(-0.25, 0.7 * length), corner(0.0, length), corner(0.25, 0.7 * length)];
        scene.image().fill_polygon(&kite, GOLD[5].faded(0.6));
    }
}

pub fn draw(scene: &mut Pass, balls: &[Ball], clock: u32, fraction: f32) {
    if let Some(winner) =
        balls.iter().find(|it| it.runner.place == 0 && it.size > 1.0 && it.marble.time().is_some())
    {
        draw_glory(scene, winner, clock);
    }
    for &Ball { center, size, .. } in balls.iter().filter(|it| it.marble.time().is_none()) {
        let spot = |center| Spot::round(center, MARBLE_RADIUS_M * 1.2 * size).strength(0.7);
        scene.shadow(spot(center).reach(SHADOW_REACH_M, 0.0));
        if center.y > SHADOW_REACH_M {
            scene.shadow(spot(center.with_y(0.0)).strength(0.5));
        }
    }
    let camera = scene.camera();
    let toward = camera.to_world(Vec3::Z) * MARBLE_RADIUS_M;
    let disc = |&Ball { number, center, size, .. }: &Ball| Disc {
        number,
        center: camera.project(center),
        radius: MARBLE_RADIUS_M * size * camera.pixels_per_unit(),
        is_hidden: !scene.is_visible(center + toward + Vec3::Y * 0.07),
        nearness: center.dot(toward),
    };
    // Judged before any marble is drawn, so that only the track hides them.
    let discs = balls.iter().map(disc).collect();
    for &Ball { number, marble, runner, center, size } in balls {
        if marble.fate == Fate::Rolling {
            draw_trail(scene, runner, marble_colors(number)[4], center, fraction);
        }
        draw_glass(scene, number, center, marble.rotation, MARBLE_RADIUS_M * size);
    }
    draw_faces(scene.image(), discs);
}

/// A marble as it lies on screen.
struct Disc {
    number: usize,
    center: Vec2,
    radius: f32,
    /// Whether the track is in front of it.
    is_hidden: bool,
    nearness: f32,
}

/// Shows hidden marbles through the track, and turns each marble's mark to the viewer.
fn draw_faces(image: &mut Image, mut discs: PerMarble<Disc>) {
    discs.sort_unstable_by(|a, b| a.nearness.total_cmp(&b.nearness).then(a.number.cmp(&b.number)));
    for (index, &Disc { number, center, radius, is_hidden, .. }) in discs.iter().enumerate() {
        let is_covered =
            |pixel: Vec2| discs[index + 1..].iter().any(|it| it.center.distance(pixel) < it.radius);
        if is_hidden {
            let ramp = marble_colors(number);
            image.fill_circle(center, radius, ramp[3].faded(0.8));
            image.stroke_circle(center, radius + 0.5, 1.0, ramp[0]);
            image.fill_circle(center - 0.5 * radius, 0.16 * radius, ramp[5]);
        }
        marks::draw(image, number, center, radius, is_covered);
    }
}

/// A streak of the marble's colour, which narrows to nothing.
fn draw_trail(scene: &mut Pass, runner: &Runner, color: Color, center: Vec3, fraction: f32) {
    let (camera, mut ahead) = (scene.camera(), center);
    for (age, pair) in runner.trail.windows(2).enumerate() {
        let (point, left) = (pair[1].lerp(pair[0], fraction), 1.0 - age as f32 / TRAIL_TICKS as f32);
        if scene.is_visible(point) && point.distance(center) > MARBLE_RADIUS_M * 0.5 {
            let radius = 0.6 * left * MARBLE_RADIUS_M * camera.pixels_per_unit();
            let [from, to] = [ahead, point].map(|end| camera.project(end));
            scene.image().fill_capsule(from, to, radius, color.faded(0.55 * left));
        }
        ahead = point;
    }
}
