//! The cue ball and the bombs: lit spheres, with caps, fuses and shadows.

use isocade_engine::glam::Quat;
use isocade_engine::palette::{GOLD, INK, ORANGE, PAPER, RED, SAND, STONE};
use isocade_engine::prelude::*;
use isocade_engine::raster::solid::{self, Camera, DepthBuffer, Light, Pose, Style};

use super::Scene;
use super::decals::Decals;
use super::sample::Lamp;
use crate::rules::Kind;
use crate::show::{self, Figure};

const SINK_TICKS: f32 = 20.0;
const POP_TICKS: f32 = 16.0;
/// A bomb swells and glows for this long before it bursts.
const SWELL_TICKS: f32 = 14.0;

/// Smaller balls than this shrink their decals.
const MIN_DECAL: i32 = 20;
/// The colour of shadows on the cloth.
pub const SHADOW: Color = Color::hex(0x06141e);

/// One ball as it appears in this frame.
#[derive(Clone, Copy, Debug)]
pub struct Sprite {
    pub kind: Kind,
    /// The number stencilled on a red bomb, or 0 for none.
    pub number: usize,
    /// The colour of a red bomb that is not red.
    pub casing: Option<Color>,
    /// In pixels.
    pub center: Vec2,
    /// In pixels.
    pub radius: f32,
    pub turn: Quat,
    /// The way to the lamp across the table, up to a length of about one.
    pub to_lamp: Vec2,
    /// A colour that it fades towards, and how far.
    pub flash: (Color, f32),
}

impl Sprite {
    /// An upright ball under the lamp.
    pub fn new(kind: Kind, center: Vec2, radius: f32) -> Self {
        let (turn, to_lamp, flash) = (Quat::IDENTITY, Vec2::ZERO, (INK, 0.0));
        Self { kind, number: 1, casing: None, center, radius, turn, to_lamp, flash }
    }

    /// Paints its shadow, which stretches away from the lamp.
    pub fn paint_shadow(&self, image: &mut Image) {
        let away = (vec2(0.14, 0.24) - self.to_lamp * 0.5) * self.radius;
        let (near, far) = (self.center + away * 0.5, self.center + away * 1.5);
        image.fill_capsule(near, far, self.radius * 1.08, SHADOW.with_alpha(55));
        image.fill_circle(self.center + away, self.radius, SHADOW.with_alpha(105));
    }

    /// Paints a bomb's cap and cord, pointing `way`, and returns where the cord ends.
    pub fn paint_fuse(&self, image: &mut Image, way: Vec2, left: f32) -> Vec2 {
        let place = |offset: Vec2| self.center + offset * self.radius;
        let cord = show::fuse_cord(way, left).map(place);
        let width = (self.radius * 0.075).max(1.0);
        for (width, color) in [(width + 0.9, INK), (width, SAND[3])] {
            cord.windows(2).for_each(|piece| image.fill_capsule(piece[0], piece[1], width, color));
        }
        let edge = 1.0 / self.radius;
        let metal = if self.kind == Kind::Red { &GOLD } else { &STONE };
        for (grow, from, to, color) in [
            (edge, -0.28, 0.28, INK),
            (0.0, -0.28, 0.28, metal[1]),
            (0.0, -0.28, 0.08, metal[2]),
            (0.0, -0.2, -0.06, metal[5]),
        ] {
            let (low, high, from, to) = (0.86 - grow, 1.22 + grow, from - grow, to + grow);
            let corners = [(low, from), (high, from), (high, to), (low, to)];
            image.fill_polygon(&corners.map(|(out, across)| place(way * out + way.perp() * across)), color);
        }
        cord[3]
    }
}

/// Paints the burning end of a fuse; `flicker` runs from 0 to 1.
pub fn paint_ember(image: &mut Image, at: Vec2, radius: f32, flicker: f32) {
    image.glow(at, Vec2::splat(radius * (0.7 + 0.2 * flicker)), ORANGE[3].with_alpha(150));
    let (long, short) = (radius * (0.34 + 0.22 * flicker), radius * 0.13);
    let points: [Vec2; 8] = std::array::from_fn(|index| {
        let way = Vec2::from_angle(index as f32 * math::TAU / 8.0 + flicker * 5.0);
        at + way * if index % 2 == 0 { long } else { short }
    });
    image.fill_polygon(&points, GOLD[4]);
    image.fill_circle(at, radius * 0.15, Color::WHITE);
}

/// Draws spheres, and keeps what that needs.
#[derive(Default)]
pub struct Painter {
    depth_buffer: DepthBuffer,
    decals: Decals,
}

impl Painter {
    /// Paints `sprites`, with decals made for balls of `radius` pixels.
    pub fn paint(&mut self, image: &mut Image, radius: f32, sprites: impl IntoIterator<Item = Sprite>) {
        let diameter = (2 * radius as i32).max(MIN_DECAL);
        if self.decals.dot.width() != diameter {
            self.decals = Decals::new(diameter);
        }
        let mut scene = self.depth_buffer.begin(image, &Camera::new(0.0, 0.0, 1.0), &Light::LAMP);
        sprites.into_iter().for_each(|sprite| paint_sphere(&mut scene, &self.decals, sprite));
    }

    /// Paints a bare cue ball of any size.
    pub fn paint_plain(&mut self, image: &mut Image, center: Vec2, radius: f32) {
        let mut scene = self.depth_buffer.begin(image, &Camera::new(0.0, 0.0, 1.0), &light(Vec2::ZERO));
        scene.sphere(vec3(center.x, -center.y, 0.0), radius, Style::GLOSSY.tint(PAPER).outline(INK));
    }
}

fn light(to_lamp: Vec2) -> Light {
    Light {
        direction: vec3(to_lamp.x * 0.55 - 0.42, 0.62 - to_lamp.y * 0.4, 0.62).normalize(),
        color: Color::hex(0xfffaf0),
        shadow: Color::hex(0x6a5a8c),
        haze: Color::hex(0x0c0818),
        rim: Color::hex(0xffd9a0),
    }
}

fn paint_sphere(scene: &mut solid::Pass, decals: &Decals, sprite: Sprite) {
    let (tint, decal) = match sprite.kind {
        Kind::Cue => (Color::hex(0xf4f0ea), Some(&decals.dot)),
        Kind::Red => (
            sprite.casing.unwrap_or(Color::hex(0xf62a38)),
            sprite.number.checked_sub(1).map(|index| &decals.numbers[index]),
        ),
        Kind::Black => (Color::hex(0x2c2a40), Some(&decals.skull)),
    };
    let style = Style::GLOSSY.gloss(0.0).rim(0.55).dither(0.2).tint(tint).outline(INK);
    let style = decal.map_or(style, |decal| style.texture(decal));
    let pose = Pose::at(vec3(sprite.center.x, -sprite.center.y, 0.0)).rotated(sprite.turn);
    scene.set_light(&light(sprite.to_lamp));
    scene.ellipsoid(pose.scaled(sprite.radius), style.flash(sprite.flash.0, sprite.flash.1));

    // The lamp's reflection is painted, out by the rim, where the true one would blot the number.
    let way = (sprite.to_lamp * 0.25 + vec2(-0.85, -0.55)).normalize();
    let glint = |radians: f32| sprite.center + way.rotate(Vec2::from_angle(radians)) * sprite.radius * 0.71;
    let (image, strength) = (scene.image(), 1.0 - sprite.flash.1);
    if sprite.kind == Kind::Red {
        // Red and green are alike to one man in twelve, so a pale band sets the bomb off from the cloth.
        image.stroke_circle(sprite.center, sprite.radius + 0.3, 2.0, SAND[5].faded(0.9 * strength));
    }
    image.fill_capsule(glint(-0.25), glint(0.25), sprite.radius * 0.18, PAPER.faded(0.3 * strength));
    image.fill_capsule(glint(-0.14), glint(0.2), sprite.radius * 0.12, Color::WHITE.faded(1.2 * strength));
}

/// The balls that can be seen in this frame.
fn sprites(scene: Scene<'_>, fraction: f32) -> impl Iterator<Item = (Sprite, &Figure)> {
    let Scene { round, places, show, end_age, .. } = scene;
    show.figures.iter().enumerate().filter_map(move |(index, figure)| {
        let age = figure.age.at(fraction);
        let mut point = figure.trail[0].lerp(figure.trail[1], fraction.into());
        let mut size = math::pop(age / POP_TICKS);
        let to_lamp = (Lamp::OVERHEAD.center - point.as_vec2()) / Lamp::OVERHEAD.reach;
        let mut flash = (INK, 0.22 * (1.0 - Lamp::OVERHEAD.brightness(point.x as f32, point.y as f32)));
        if round.balls[index].pocketed {
            let hole = figure.hole.filter(|_| age < SINK_TICKS)?;
            point = point.lerp(hole, math::ease_out(age / SINK_TICKS * 1.6).into());
            (size, flash.1) = (1.0 - 0.45 * age / SINK_TICKS, flash.1.max(age / SINK_TICKS));
        } else if let Some(delay) = figure.blast_delay {
            let swell = math::progress(end_age as f32 + 1.0 - delay as f32, -SWELL_TICKS, 0.0);
            (size, flash) = (1.0 + 0.35 * swell * swell, (GOLD[5], swell * swell));
        } else if round.is_lost() {
            // The cue ball survives, under soot.
            flash.1 = flash.1.max(0.62 * math::progress(end_age as f32, 5.0, 29.0));
        }
        let turn = figure.turns[0].lerp(figure.turns[1], fraction);
        let sprite = Sprite::new(round.kind(index), places.pixel(point).round(), places.scale * size);
        let (number, casing) = figure.dress.map_or((index, None), |dress| (0, Some(dress.casing)));
        let sprite = Sprite { number, casing, turn, to_lamp, flash, ..sprite };
        figure.blast_age(end_age).is_none().then_some((sprite, figure))
    })
}

/// Draws what the balls cast on the cloth: shadows, the light of their fuses, and streaks of speed.
pub fn draw_shadows(canvas: &mut Canvas, scene @ Scene { places, show, .. }: Scene) {
    for (sprite, figure) in sprites(scene, canvas.fraction).filter(|(_, it)| it.hole.is_none()) {
        if sprite.kind == Kind::Red && figure.is_lit() {
            let at = sprite.center + figure.fuse * places.scale * 1.6;
            let flicker = math::noise(show.ticks as i32 / 4, sprite.number as i32);
            canvas.glow(at, Vec2::splat(places.scale * (2.3 + 0.15 * flicker)), GOLD[3].with_alpha(48));
        }
        sprite.paint_shadow(canvas);
        let travel = (figure.trail[1] - figure.trail[0]).as_vec2() * places.scale;
        let color = if sprite.kind == Kind::Cue { PAPER } else { RED[4] };
        let color = color.faded(0.16 * math::progress(travel.length(), 4.0, 12.0));
        for (ticks, width) in [(1.0, 0.9), (2.2, 0.6)].into_iter().filter(|_| color.alpha() > 0) {
            canvas.fill_capsule(sprite.center, sprite.center - travel * ticks, sprite.radius * width, color);
        }
    }
}

/// Draws the balls and their fuses. A black bomb's is not lit.
pub fn draw(canvas: &mut Canvas, painter: &mut Painter, scene @ Scene { round, places, show, .. }: Scene) {
    let fraction = canvas.fraction;
    painter.paint(canvas, places.scale, sprites(scene, fraction).map(|(sprite, _)| sprite));
    for (sprite, figure) in sprites(scene, fraction).filter(|(_, it)| it.hole.is_none()) {
        match sprite.kind {
            Kind::Cue => {}
            Kind::Black => _ = sprite.paint_fuse(canvas, figure.fuse, 0.5),
            Kind::Red if !figure.is_lit() => _ = sprite.paint_fuse(canvas, figure.fuse, figure.cord(round)),
            Kind::Red => {
                let ember = sprite.paint_fuse(canvas, figure.fuse, figure.cord(round));
                let flicker = math::noise(show.ticks as i32 / 3, sprite.number as i32);
                paint_ember(canvas, ember, sprite.radius, flicker);
            }
        }
    }
}
