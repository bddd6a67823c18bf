//! Steam, dust, flying goods, floating numbers and the two finales. Each is a function of its age alone.

use isocade_engine::palette::*;
use isocade_engine::prelude::*;
use isocade_engine::raster::solid::{Pose, Scene, Style};

use super::{Moment, restaurant};
use crate::art::{TOY, animals, goods};
use crate::rules::{Standing, Trouble};
use crate::show::{Effect, Flourish};
use crate::{site, text};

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

pub fn steam(scene: &mut Scene, moment: &Moment, from: Vec3, plume: Plume) {
    const MOST_PUFFS: f32 = 7.0;
    let unit = moment.camera.pixels_per_unit() * plume.size;
    for puff in 0..plume.puffs {
        let life = (moment.time / 130.0 + (3 * puff) as f32 / MOST_PUFFS + 0.31 * plume.salt as f32).fract();
        let drift = vec2(1.3 * life * life + 0.3 * life * math::noise(puff, plume.salt), -1.7 * life);
        let center = moment.camera.project(from) + drift * unit;
        let radius = unit * (0.14 + 0.34 * life) * math::ease_out(3.0 * (1.0 - life));
        scene.image().fill_circle(center + 1.0, radius, plume.color.mix(NIGHT[4], 0.35).with_alpha(210));
        scene.image().fill_circle(center - 0.5, radius - 0.8, plume.color.with_alpha(225));
    }
}

/// Each effect with its age in ticks, and as a share of its life.
fn timed<'a>(moment: &'a Moment) -> impl Iterator<Item = (&'a Effect, f32, f32)> {
    moment.show.effects.iter().map(|effect| {
        let age = (effect.age as f32 - moment.lag).max(0.0);
        (effect, age, age / effect.flourish.ticks() as f32)
    })
}

fn spoke(index: u32, count: u32) -> Vec3 {
    let angle = math::TAU * index as f32 / count as f32 + 0.4;
    vec3(math::cos(angle), 0.0, math::sin(angle))
}

/// Burgers spout from the sign after a win.
fn fountain(scene: &mut Scene, moment: &Moment) {
    const BURGERS: u32 = 22;
    let age = moment.time_closed();
    for burger in 0..BURGERS {
        let time = age / 90.0 - math::noise(burger as i32, 0);
        let (flight, reach) = (time.fract(), 3.5 + 4.0 * math::noise(burger as i32, 1));
        let height = 3.4 * (1.0 - flight) + 1.8 * math::arc(flight);
        let at = site::RESTAURANT + (spoke(burger, BURGERS) * reach * flight).with_y(height);
        if time > 0.0 {
            scene.mesh(&goods::BURGER, Pose::at(at).scaled(1.5).turned_z(flight * reach), TOY);
        }
    }
}

pub fn draw_solids(scene: &mut Scene, moment: &Moment) {
    if moment.business.standing == Standing::Won {
        fountain(scene, moment);
    }
    for (&Effect { flourish, at, .. }, age, life) in timed(moment) {
        match flourish {
            Flourish::Exit { lane, look, is_fed } => {
                restaurant::leaving(scene, moment, at, age, (lane, look, is_fed))
            }
            Flourish::Meal { look, seat } => restaurant::dining(scene, moment, at, age, (look, seat)),
            Flourish::Toss => {
                let to = restaurant::stacked(moment.business.burgers.saturating_sub(1));
                scene.mesh(
                    &goods::BURGER,
                    at.with_y(0.6).lerp(to, life) + Vec3::Y * math::arc(life),
                    TOY.snapped(),
                );
            }
            Flourish::Grain { count, carried } => {
                let to = if carried { at.with_x(site::CROSSROADS.x) } else { site::GRAIN_STORE }.with_y(0.5);
                for cube in 0..count {
                    let flight = life * if carried { 3.0 } else { 1.6 } - 0.12 * cube as f32;
                    let point = (at + spoke(cube, count) * 0.5).lerp(to, flight.max(0.0))
                        + Vec3::Y * 1.6 * math::arc(flight);
                    if flight < 1.0 {
                        scene.mesh(
                            &goods::GRAIN,
                            Pose::at(point).turned_x(flight * 5.0),
                            Style::FLAT.outline(GOLD[0]),
                        );
                    }
                }
            }
            Flourish::Dust => {
                for puff in 0..8 {
                    let point =
                        at + (spoke(puff, 8) * (0.3 + 0.7 * math::ease_out(life))).with_y(0.2 + 0.3 * life);
                    scene.image().fill_circle(moment.camera.project(point), 5.0 * (1.0 - life), SAND[5]);
                }
            }
            Flourish::Sparkle => {
                for spark in 0..6 {
                    let point = at + (spoke(spark, 6) * math::ease_out(life)).with_y(0.6 + 0.7 * life);
                    twinkle(scene.image(), moment.camera.pixel(point), (4.9 * math::arc(life)) as i32, PAPER);
                }
            }
            Flourish::Crows => {
                for crow in 0..3 {
                    let way = spoke(crow, 3);
                    let pose = Pose::at(at + (way * 4.0 * life).with_y(0.4 + 9.0 * life * life))
                        .scaled(1.3)
                        .facing(way);
                    scene.mesh(&animals::CROW, pose, TOY);
                    for side in [1.0, -1.0] {
                        let wing = Pose::at(Vec3::Y * 0.25).stretched(vec3(side, 1.0, 1.0));
                        scene.mesh(&animals::WING, pose * wing.turned_z(side * math::wave(age, 10.0)), TOY);
                    }
                }
            }
            Flourish::Poke(_) | Flourish::Cash(_) => {}
        }
    }
}

fn twinkle(image: &mut Image, center: IVec2, arm: i32, color: Color) {
    image.fill_rect(Rect::new(center.x - arm, center.y, 2 * arm + 1, 1), color);
    image.fill_rect(Rect::new(center.x, center.y - arm, 1, 2 * arm + 1), color);
    image.fill_rect(
        Rect::new(center.x - arm / 3, center.y - arm / 3, arm / 3 * 2 + 1, arm / 3 * 2 + 1),
        color,
    );
}

pub fn draw_numbers(canvas: &mut Canvas, moment: &Moment) {
    let lang = canvas.lang();
    for (effect, _, life) in timed(moment) {
        let anchor = moment.camera.pixel(effect.at) - ivec2(0, 20 + (34.0 * math::ease_out(life)) as i32);
        let style = |face, color| TextStyle::hud(face).color(color).centered();
        match effect.flourish {
            _ if !canvas.screen.bounds.inset(36).contains(anchor.as_vec2()) => {}
            Flourish::Cash(amount @ 0..) => {
                canvas.text(
                    anchor,
                    TextStyle::banner(Face::Heading, &GREEN).centered(),
                    text::dollars(amount, lang),
                );
            }
            Flourish::Cash(amount) => {
                _ = canvas.text(anchor, style(Face::Bold, RED[5]), text::dollars(amount, lang))
            }
            Flourish::Grain { count, .. } => {
                canvas.text(anchor - ivec2(18, 0), style(Face::Bold, GOLD[4]), format_args!("+{count}"));
            }
            _ => {}
        }
    }
}

/// What washes over the whole scene: the glare of a drought, the dusk of a bankruptcy, the fireworks of a win.
pub fn draw_weather(canvas: &mut Canvas, moment: &Moment) {
    let (bounds, closed) = (canvas.screen.bounds, moment.time_closed());
    match moment.business.standing {
        Standing::Trading if moment.business.trouble() == Some(Trouble::Drought) => {
            let (fields, unit) = (moment.camera.project(site::plot(2)), moment.camera.pixels_per_unit());
            canvas.glow(fields - Vec2::X * unit, vec2(6.5, 3.6) * unit, ORANGE[4].with_alpha(120));
        }
        Standing::Trading => {}
        Standing::Bankrupt => {
            canvas.fill_rect(bounds, NIGHT[1].faded(0.55 * math::ease_out(closed / 60.0)));
            closed_sign(canvas, moment, closed);
        }
        Standing::Won | Standing::Retired => fireworks(canvas, closed),
    }
}

fn closed_sign(canvas: &mut Canvas, moment: &Moment, age: f32) {
    let fall = math::pop(math::progress(age, 25.0, 50.0));
    let board = Rect::around(moment.camera.pixel(site::RESTAURANT + vec3(0.0, 1.2, 2.0)), 104, 34);
    if age > 25.0 && canvas.screen.bounds.encloses(board) {
        let board = board.offset(0, (-60.0 * (1.0 - fall)) as i32);
        for x in [board.x + 14, board.right() - 14] {
            canvas.line(ivec2(x, board.y), ivec2(board.center().x, board.y - 22), PAPER);
        }
        canvas.panel(board, &RED);
        canvas.label(board, TextStyle::hud(Face::Heading).centered(), text::CLOSED.get(moment.screen.lang));
    }
}

fn fireworks(canvas: &mut Canvas, age: f32) {
    let size = canvas.screen.bounds.size().as_vec2();
    for (rocket, ramp) in (0..).zip([&GOLD, &PINK, &TEAL, &ORANGE, &PURPLE, &RED]) {
        let time = age / 80.0 - rocket as f32 / 6.0;
        let (volley, life) = (time as i32, time.max(0.0).fract());
        let center = size
            * vec2(0.1 + 0.8 * math::noise(rocket, volley), 0.2 + 0.35 * math::noise(volley, rocket + 9));
        for spark in (0..24).filter(|_| time > 0.0) {
            let way = spoke(spark, 24) * if spark % 2 == 0 { 62.0 } else { 38.0 };
            let at = center + vec2(way.x, way.z) * math::ease_out(life) + Vec2::Y * 24.0 * life * life;
            canvas.fill_circle(at, 4.2 * (1.0 - life), ramp[1]);
            canvas.fill_circle(at - 0.5, 3.2 * (1.0 - life), ramp[4]);
        }
    }
}
