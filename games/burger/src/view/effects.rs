//! Steam, dust, flying goods and floating numbers. Each is a function of its age alone.

use isocade_engine::draw::twinkle;
use isocade_engine::palette::*;
use isocade_engine::prelude::*;
use isocade_engine::raster::solid::{self, Pose, Style};

use super::art::{TOY, animals, goods};
use super::{Scene, bus, restaurant};
use crate::layout::site;
use crate::rules::{Lane, Trouble};
use crate::show::{Effect, Flourish};
use crate::text;

/// A column of steam or smoke.
#[derive(Clone, Copy)]
pub struct Plume {
    pub color: Color,
    pub puffs: i32,
    /// 1 for a chimney.
    pub size: f32,
    /// Sets plumes out of step.
    pub salt: i32,
}

pub fn steam(solids: &mut solid::Pass, scene: Scene, from: Vec3, plume: Plume) {
    const MOST_PUFFS: f32 = 7.0;
    let unit = scene.camera.pixels_per_unit() * plume.size;
    for puff in 0..plume.puffs {
        let life = (scene.time / 130.0 + (3 * puff) as f32 / MOST_PUFFS + 0.31 * plume.salt as f32).fract();
        let drift = vec2(1.3 * life * life + 0.3 * life * math::noise(puff, plume.salt), -1.7 * life);
        let center = scene.camera.project(from) + drift * unit;
        let radius = unit * (0.14 + 0.34 * life) * math::ease_out(3.0 * (1.0 - life));
        solids.image().fill_circle(center + 1.0, radius, plume.color.mix(NIGHT[4], 0.35).with_alpha(210));
        solids.image().fill_circle(center - 0.5, radius - 0.8, plume.color.with_alpha(225));
    }
}

/// Each effect with its age in ticks, and as a share of its life.
fn timed(scene: Scene<'_>) -> impl Iterator<Item = (&Effect, f32, f32)> {
    scene.show.effects.iter().map(move |effect| {
        let age = (effect.age as f32 - scene.lag).max(0.0);
        (effect, age, age / effect.flourish.ticks() as f32)
    })
}

/// One of `count` level directions, evenly spread.
pub fn spoke(index: u32, count: u32) -> Vec3 {
    let angle = math::TAU * index as f32 / count as f32 + 0.4;
    vec3(math::cos(angle), 0.0, math::sin(angle))
}

pub fn draw_solids(solids: &mut solid::Pass, scene: Scene) {
    for (&Effect { flourish, at, .. }, age, life) in timed(scene) {
        match flourish {
            Flourish::Exit { lane: Lane::Counter, look, is_fed } => {
                restaurant::walking_off(solids, scene, at, age, look, is_fed)
            }
            Flourish::Exit { look, is_fed, .. } => {
                restaurant::driving_off(solids, scene, at, age, look, is_fed)
            }
            Flourish::Meal { look, seat } => restaurant::dining(solids, scene, at, age, look, seat),
            Flourish::Toss => {
                let to = restaurant::stacked(scene.position.burgers.saturating_sub(1));
                let point = at.with_y(0.6).lerp(to, life) + Vec3::Y * math::arc(life);
                solids.mesh(&goods::BURGER, point, TOY.snapped());
            }
            Flourish::Throw => {
                let point = at.lerp(site::BUS_STOP.with_y(1.0), life) + Vec3::Y * 2.2 * math::arc(life);
                solids.mesh(&goods::BURGER, Pose::at(point).scaled(1.2).turned_z(-math::TAU * life), TOY);
            }
            Flourish::Departure => bus::leaving(solids, scene, life),
            Flourish::Grain { count, carried } => {
                let to = if carried { at.with_x(site::CROSSROADS.x) } else { site::GRAIN_STORE }.with_y(0.5);
                for cube in 0..count {
                    let flight = life * if carried { 3.0 } else { 1.6 } - 0.12 * cube as f32;
                    let point = (at + spoke(cube, count) * 0.5).lerp(to, flight.max(0.0))
                        + Vec3::Y * 1.6 * math::arc(flight);
                    if flight < 1.0 {
                        let pose = Pose::at(point).turned_x(flight * 5.0);
                        solids.mesh(&goods::GRAIN, pose, Style::FLAT.outline(GOLD[0]));
                    }
                }
            }
            Flourish::Dust => {
                for puff in 0..8 {
                    let point =
                        at + (spoke(puff, 8) * (0.3 + 0.7 * math::ease_out(life))).with_y(0.2 + 0.3 * life);
                    solids.image().fill_circle(scene.camera.project(point), 5.0 * (1.0 - life), SAND[5]);
                }
            }
            Flourish::Sparkle => {
                for spark in 0..6 {
                    let point = at + (spoke(spark, 6) * math::ease_out(life)).with_y(0.6 + 0.7 * life);
                    twinkle(solids.image(), scene.camera.pixel(point), (4.9 * math::arc(life)) as i32, PAPER);
                }
            }
            Flourish::Crows => {
                for crow in 0..3 {
                    let way = spoke(crow, 3);
                    let point = at + (way * 4.0 * life).with_y(0.4 + 9.0 * life * life);
                    let pose = Pose::at(point).scaled(1.3).facing(way);
                    solids.mesh(&animals::CROW, pose, TOY);
                    for side in [1.0, -1.0] {
                        let wing = Pose::at(Vec3::Y * 0.25).stretched(vec3(side, 1.0, 1.0));
                        solids.mesh(&animals::WING, pose * wing.turned_z(side * math::wave(age, 10.0)), TOY);
                    }
                }
            }
            Flourish::Poke(_) | Flourish::Cash(_) => {}
        }
    }
}

pub fn draw_numbers(canvas: &mut Canvas, scene: Scene) {
    let lang = canvas.lang();
    for (effect, _, life) in timed(scene) {
        let anchor = scene.camera.pixel(effect.at) - ivec2(0, 20 + (34.0 * math::ease_out(life)) as i32);
        let style = |color| TextStyle::hud(Face::Bold).color(color).centered();
        match effect.flourish {
            _ if !canvas.screen.bounds.inset(36).contains(anchor.as_vec2()) => {}
            Flourish::Cash(amount) => {
                let gain = TextStyle::banner(Face::Heading, &GREEN).centered();
                let style = if amount < 0 { style(RED[5]) } else { gain };
                canvas.text(anchor, style, text::dollars(amount, lang));
            }
            Flourish::Grain { count, .. } => {
                canvas.text(anchor - ivec2(18, 0), style(GOLD[4]), format_args!("+{count}"));
            }
            _ => {}
        }
    }
}

/// The glare over the fields.
pub fn draw_drought(canvas: &mut Canvas, scene: Scene) {
    if scene.position.is_trading() && scene.position.trouble() == Some(Trouble::Drought) {
        let (fields, unit) = (scene.camera.project(site::plot(2)), scene.camera.pixels_per_unit());
        canvas.glow(fields - Vec2::X * unit, vec2(6.5, 3.6) * unit, ORANGE[4].with_alpha(120));
    }
}
