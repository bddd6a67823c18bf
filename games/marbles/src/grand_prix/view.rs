//! Drawing. The desert and the track are painted once a round; a frame adds the pieces, the marbles and the crowd.

mod cover;
mod figures;
mod infield;
mod scenery;

use isocade_engine::FrameSize;
use isocade_engine::draw::star_outline;
use isocade_engine::palette::*;
use isocade_engine::party::{self, Roster, SEATS};
use isocade_engine::prelude::*;
use isocade_engine::raster::solid::{Camera, DepthBuffer, Layer, Pass};

pub use self::cover::cover;
use self::figures::{Brush, SQUASH};
use super::layout;
use super::rules::circuit::ROWS;
use super::rules::tuning::MARBLE_RADIUS;
use super::rules::{Gait, Phase, Race};
use super::show::{HOP_TICKS, PODIUM_SIZE, Show, TRAIL_TICKS};
use crate::view::SUN;

/// How far the sky shows below the scoreboard.
const SKYLINE_PX: i32 = 56;
const JOLT_TICKS: f32 = 26.0;

/// All that a frame shows.
#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub race: &'a Race,
    pub roster: &'a Roster,
    pub seed: u64,
    pub show: &'a Show,
}

impl Scene<'_> {
    /// Where `seat`'s marble was, `ticks` before this frame.
    fn center(&self, seat: usize, ticks: usize, fraction: f32) -> Vec3 {
        let trail = &self.show.figures[seat].trail;
        trail[ticks + 1].lerp(trail[ticks], fraction)
    }
}

/// What drawing keeps between frames.
#[derive(Default)]
pub struct Cache {
    depth_buffer: DepthBuffer,
    /// As wide as any frame, which shows its middle.
    desert: Picture<(u64, i32)>,
    /// With the seed of its circuit.
    track: Option<(u64, scenery::Model)>,
    scenery: Layer,
    crowd: infield::Crowd,
}

pub fn draw(scene: Scene, cache: &mut Cache, canvas: &mut Canvas) {
    let Scene { race, roster, seed, show } = scene;
    let (camera, fraction) = (&layout::camera(&canvas.screen), canvas.fraction);
    let (edge, is_calm) = (party::field(&canvas.screen).y + SKYLINE_PX, canvas.screen.reduced_motion);
    cache.crowd.update(seed, &race.circuit, roster);
    if cache.scenery.image().size() != canvas.size() {
        // To grow them would copy pixels that are of no more use.
        (cache.depth_buffer, cache.scenery) = Default::default();
    }
    cache.scenery.update(seed ^ (edge as u64) << 48, canvas.size(), camera, &SUN, |solids| {
        let size = solids.image().size();
        let widest = size.with_x(size.x.max(*FrameSize::LONG.end()));
        let desert = cache.desert.get(widest, (seed, edge), |image| scenery::paint_desert(image, edge, seed));
        solids.image().copy_from(desert, (size - widest) / 2);
        cache.track.take_if(|(made_for, _)| *made_for != seed);
        let (_, model) = cache.track.get_or_insert_with(|| (seed, scenery::Model::new(&race.circuit)));
        scenery::draw_track(solids, &race.circuit, model);
    });
    let time = if is_calm { 0.0 } else { show.clock.at(fraction) };
    let mut solids = cache.depth_buffer.begin_with(&cache.scenery, canvas, camera, &SUN);
    cache.crowd.draw(&mut solids, race, time as u32);
    scenery::paint_belt(solids.image(), camera, &race.circuit, time);
    draw_pieces(scene, solids.image(), camera, fraction);

    match (0..SEATS).find(|&seat| race.racers[seat].finish == Some(0)) {
        Some(winner) => infield::draw_podium(
            canvas,
            camera,
            race,
            math::pop(show.figures[winner].hop.1.at(fraction) / 16.0),
        ),
        None => infield::draw_sign(canvas, camera, race, show),
    }
    // Nothing may hide a marble, so they have a pass of their own.
    draw_marbles(scene, &mut cache.depth_buffer.begin(canvas, camera, &SUN), time, fraction);
    let origin = camera.origin().as_vec2();
    show.sparks.draw(canvas, origin);
    show.floaters.draw(canvas, |pixel| pixel + origin);
    show.shake.apply(canvas);
    show.scoreboard.draw(canvas, roster);
    match race.phase {
        Phase::Placing => draw_cursors(scene, canvas, camera, time),
        Phase::Lights => draw_grid_tags(scene, canvas, camera),
        _ => {}
    }
}

fn draw_pieces(Scene { race, roster, show, .. }: Scene, image: &mut Image, camera: &Camera, fraction: f32) {
    for row in 0..ROWS {
        let Some((piece, place)) = race.piece(row) else { continue };
        let jolt = math::wobble(show.jolts[row].at(fraction) / JOLT_TICKS, 2.0);
        let colour = roster.players[usize::from(piece.owner)].persona.colour;
        Brush::new(image, camera, layout::floor(&race.circuit, place), 1.0).piece(piece.kind, colour, jolt);
    }
}

fn draw_marbles(scene: Scene, solids: &mut Pass, time: f32, fraction: f32) {
    let Scene { race, roster, show, .. } = scene;
    let camera = solids.camera();
    let radius_px = MARBLE_RADIUS * camera.pixels_per_unit();
    let mut seats = [0, 1, 2, 3].map(|seat| (seat, scene.center(seat, 0, fraction)));
    seats
        .sort_unstable_by(|a, b| camera.to_view(a.1).z.total_cmp(&camera.to_view(b.1).z).then(a.0.cmp(&b.0)));
    for (seat, center) in seats {
        let (racer, ramp) = (&race.racers[seat], roster.players[seat].ramp());
        if racer.finish.is_some() || show.figures[seat].hop.1.at(fraction) < HOP_TICKS {
            continue;
        }
        let foot = camera.project(center.with_y(layout::floor(&race.circuit, racer.place).y));
        solids.image().fill_ellipse(foot + vec2(2.0, -2.0), vec2(1.0, SQUASH) * radius_px, INK.faded(0.45));
        let ends = [center, scene.center(seat, TRAIL_TICKS - 2, fraction)].map(|it| camera.project(it));
        let streaks: &[(f32, f32, Color)] = match racer.gait {
            Gait::Dashing => &[(1.5, 1.5, ramp[3]), (1.2, 1.0, ramp[5])],
            Gait::Boosted | Gait::Leaping => &[(1.3, 1.0, ramp[4].faded(0.85))],
            _ => &[(1.2, 0.75, ramp[4].faded(0.4))],
        };
        for &(length, width, color) in streaks {
            figures::paint_streak(
                solids.image(),
                [ends[0], ends[0].lerp(ends[1], length)],
                width * radius_px,
                color,
            );
        }
    }
    for (seat, center) in seats {
        let (racer, player) = (&race.racers[seat], &roster.players[seat]);
        let hop = (show.figures[seat].hop.1.at(fraction) / HOP_TICKS).min(1.0);
        let size = math::lerp(1.0, PODIUM_SIZE, if racer.finish.is_some() { hop } else { 1.0 - hop });
        let (pixel, angle) = (camera.project(center), racer.place.x / MARBLE_RADIUS);
        if racer.gait == Gait::Dashing && racer.finish.is_none() {
            solids.image().fill_circle(pixel, 1.5 * radius_px, player.ramp()[5].faded(0.7));
        }
        figures::draw_marble(solids, player.persona.colour, center, MARBLE_RADIUS * size, angle);
        if race.phase != Phase::Racing || racer.finish.is_some() {
            continue;
        }
        let above = pixel - Vec2::Y * (radius_px + 8.0);
        if matches!(racer.gait, Gait::Reeling | Gait::Stuck | Gait::Tossed) {
            for star in [0.0, 8.0, 16.0] {
                let swing = vec2(math::wave(time + star, 24.0), 0.3 * math::wave(time + star + 6.0, 24.0));
                solids.image().fill_polygon(
                    &star_outline(4.0).map(|it| it + above + Vec2::Y * 4.0 + swing * radius_px),
                    GOLD[4],
                );
            }
        } else if racer.has_nudge {
            figures::paint_bolt(solids.image(), above, player.ramp());
        }
    }
}

/// The free spots, and each piece in hand, tied to the spot where it would land.
fn draw_cursors(Scene { race, roster, show, .. }: Scene, canvas: &mut Canvas, camera: &Camera, time: f32) {
    let pixel_of = |spot| camera.project(layout::floor(&race.circuit, race.circuit.spot(spot))).round();
    for spot in race.free_spots() {
        canvas.fill_ellipse(pixel_of(spot), vec2(3.0, 2.0), PAPER.faded(0.55));
    }
    // People come last, so that no computer covers them.
    for (seat, player) in roster.players.iter().enumerate().rev() {
        let Some(spot) = race.racers[seat].cursor.and_then(|point| race.spot_near(point)) else { continue };
        let (ramp, unit) = (player.ramp(), camera.pixels_per_unit());
        let bob = 0.5 + 0.12 * math::wave(time + 9.0 * seat as f32, 40.0);
        let hand = layout::held(show.figures[seat].cursor.at(canvas.fraction)) + Vec3::Y * bob;
        for (size, color) in [(0.86, INK), (0.8, ramp[4]), (0.62, ramp[1])] {
            canvas.fill_ellipse(pixel_of(spot), vec2(1.0, SQUASH) * size * unit, color);
        }
        canvas.fill_capsule(pixel_of(spot), camera.project(hand), 1.5, ramp[4]);
        let size = 1.1 * math::pop(show.sign.at(canvas.fraction) / 14.0);
        Brush::new(canvas, camera, hand, size).piece(race.kind(), player.persona.colour, 0.0);
        player.draw_tag(canvas, camera.pixel(hand) - ivec2(0, unit as i32));
    }
}

/// The grid is too tight for four tags, so they fan out above it.
fn draw_grid_tags(scene: Scene, canvas: &mut Canvas, camera: &Camera) {
    const PITCH_PX: f32 = 52.0;
    let pixels = [0, 1, 2, 3].map(|seat| camera.project(scene.center(seat, 0, 1.0)));
    let (middle, radius) = (pixels.iter().sum::<Vec2>() / 4.0, MARBLE_RADIUS * camera.pixels_per_unit());
    let top = pixels.iter().fold(middle.y, |top, pixel| top.min(pixel.y)) - radius - 6.0;
    for (pixel, player) in pixels.into_iter().zip(&scene.roster.players) {
        let rank = pixels.iter().filter(|other| other.x < pixel.x).count();
        let tip = vec2(middle.x + (rank as f32 - 1.5) * PITCH_PX, top);
        canvas.fill_capsule(tip, pixel.move_towards(tip, radius + 2.0), 1.0, player.ramp()[4]);
        player.draw_tag(canvas, tip.as_ivec2());
    }
}
