//! Dresses a [`Figure`] as Santa.

use std::sync::OnceLock;

use isocade_engine::glam::Quat;
use isocade_engine::palette::{GOLD, GREEN, INK, NIGHT, PINK, RED, Ramp};
use isocade_engine::prelude::*;
use isocade_engine::raster::solid::{self, Mesh, Pose, Shape, Style};

use super::props::{PROPS, turned};
use crate::rules::Drink;
use crate::show::{Figure, Limb, Mood};

const FUR: Color = Color::hex(0xfffaf0);
const SKIN: Color = Color::hex(0xffc9a0);
const LEATHER: Color = Color::hex(0x352a48);
const HEAD_SCALE: f32 = 1.2;

/// What he wears.
pub struct Outfit {
    coat: Color,
    trousers: Color,
    /// For his sack and mittens.
    wool: &'static Ramp,
    /// Models what he has on his head besides the hat.
    headgear: Option<fn() -> Shape>,
    costume: OnceLock<Costume>,
}

pub static RED_SUIT: Outfit = Outfit::new(Color::hex(0xe8303f), RED[2], &GREEN, None);

impl Outfit {
    pub const fn new(
        coat: Color,
        trousers: Color,
        wool: &'static Ramp,
        headgear: Option<fn() -> Shape>,
    ) -> Self {
        Self { coat, trousers, wool, headgear, costume: OnceLock::new() }
    }

    fn costume(&self) -> &Costume {
        self.costume.get_or_init(|| sew(self))
    }
}

/// What shows on him besides his pose.
#[derive(Clone, Copy)]
pub struct Guise {
    pub outfit: &'static Outfit,
    pub drink: Drink,
    pub tipsiness: f32,
    pub is_drinking: bool,
    /// In ticks.
    pub time: f32,
}

impl Guise {
    /// For a still picture.
    pub fn posing(outfit: &'static Outfit, drink: Drink) -> Self {
        Self { outfit, drink, tipsiness: 0.2, is_drinking: false, time: 20.0 }
    }
}

/// The rigid parts.
struct Costume {
    coat: Mesh,
    brim: Mesh,
    headgear: Option<Mesh>,
}

fn sew(outfit: &Outfit) -> Costume {
    let band = |profile: &[(f32, f32)], color| turned(profile, 12, color);
    let coat = Mesh::new([
        band(&[(0.0, -0.52), (0.3, -0.49), (0.46, -0.41)], outfit.trousers),
        band(&[(0.44, -0.42), (0.56, -0.35), (0.56, -0.27), (0.5, -0.22)], FUR),
        band(
            &[(0.5, -0.24), (0.57, -0.1), (0.57, 0.08), (0.51, 0.28), (0.38, 0.48), (0.0, 0.62)],
            outfit.coat,
        ),
        band(&[(0.56, -0.14), (0.595, -0.13), (0.595, 0.02), (0.56, 0.03)], LEATHER),
        Shape::cuboid(0.3, 0.25, 0.08).at(0.0, -0.18, 0.58).color(GOLD[3]).glowing(),
        Shape::cuboid(0.15, 0.11, 0.08).at(0.0, -0.11, 0.595).color(LEATHER),
    ]);
    let brim = band(&[(0.2, -0.07), (0.34, -0.07), (0.385, 0.0), (0.34, 0.075), (0.2, 0.08)], FUR);
    Costume {
        coat,
        brim: brim.turned_x(-0.3).at(0.0, 0.24, -0.05).into(),
        headgear: outfit.headgear.map(|model| model().into()),
    }
}

pub fn draw(scene: &mut solid::Pass, figure: &Figure, guise: Guise) {
    let outfit = guise.outfit;
    let torso = Pose::at(figure.belly).rotated(figure.torso).squashed(figure.squash);
    for leg in figure.legs {
        scene.outlined(INK, |scene| {
            sleeve(scene, leg, 0.16, outfit.trousers);
            let ankle = Pose::at(leg.end).rotated(figure.hips);
            blob(scene, ankle, vec3(0.0, -0.02, 0.08), vec3(0.145, 0.115, 0.23), LEATHER);
            blob(scene, ankle, vec3(0.0, 0.11, 0.0), vec3(0.165, 0.075, 0.165), FUR);
        });
    }
    scene.outlined(INK, |scene| scene.mesh(&outfit.costume().coat, torso, Style::TOON));
    scene.outlined(INK, |scene| {
        // The sack on his back.
        blob(scene, torso, vec3(-0.1, 0.3, -0.58), vec3(0.42, 0.44, 0.36), outfit.wool[2]);
        blob(scene, torso, vec3(-0.32, 0.72, -0.5), vec3(0.13, 0.12, 0.13), GOLD[3]);
    });
    for arm in figure.arms {
        scene.outlined(INK, |scene| {
            sleeve(scene, arm, 0.135, outfit.coat);
            scene.sphere(arm.joint.lerp(arm.end, 0.72), 0.145, Style::TOON.tint(FUR));
            scene.sphere(arm.joint.lerp(arm.end, 1.25), 0.13, Style::TOON.tint(outfit.wool[3]));
        });
    }
    let head = Pose::at(figure.head_center()).rotated(figure.head).scaled(HEAD_SCALE);
    scene.outlined(INK, |scene| {
        face(scene, head, figure, guise);
        hat(scene, head, figure.hat, outfit);
    });
    if guise.is_drinking {
        let neck_down = head * Pose::at(vec3(0.42, 0.2, 0.72)).turned_x(-2.2).turned_y(0.75).scaled(0.75);
        scene.mesh(PROPS.drink(guise.drink), neck_down, Style::GLOSSY.outline(INK));
    }
    if figure.mood == Mood::Dazed {
        stars(scene, figure.head_center() + Vec3::Y * 0.85, guise.time);
    }
}

fn blob(scene: &mut solid::Pass, parent: Pose, at: Vec3, radii: Vec3, color: Color) {
    scene.ellipsoid(parent * Pose::at(at).stretched(radii), Style::TOON.tint(color));
}

fn bone(scene: &mut solid::Pass, from: Vec3, to: Vec3, radius: f32, color: Color) {
    let turn = Quat::from_rotation_arc(Vec3::Y, (to - from).normalize_or(Vec3::Y));
    let radii = vec3(radius, from.distance(to) / 2.0 + 0.8 * radius, radius);
    scene.ellipsoid(Pose::at(from.midpoint(to)).rotated(turn).stretched(radii), Style::TOON.tint(color));
}

fn sleeve(scene: &mut solid::Pass, limb: Limb, radius: f32, color: Color) {
    bone(scene, limb.root, limb.joint, radius, color);
    bone(scene, limb.joint, limb.end, 0.9 * radius, color);
}

fn hat(scene: &mut solid::Pass, head: Pose, hat: Limb, outfit: &Outfit) {
    outfit.costume().headgear.iter().for_each(|mesh| scene.mesh(mesh, head, Style::FLAT));
    scene.mesh(&outfit.costume().brim, head, Style::TOON);
    blob(scene, head, vec3(0.0, 0.33, -0.08), vec3(0.29, 0.22, 0.29), outfit.coat);
    bone(scene, hat.root, hat.joint, 0.18, outfit.coat);
    bone(scene, hat.joint, hat.end, 0.1, outfit.coat);
    scene.sphere(hat.joint.lerp(hat.end, 1.25), 0.125, Style::TOON.tint(FUR));
}

fn face(scene: &mut solid::Pass, head: Pose, figure: &Figure, guise: Guise) {
    let flush = if guise.drink == Drink::Wine { guise.tipsiness } else { 0.0 };
    blob(scene, head, Vec3::ZERO, Vec3::splat(0.33), SKIN);
    blob(scene, head, vec3(0.0, -0.02, -0.1), vec3(0.36, 0.27, 0.28), FUR);
    blob(scene, head, vec3(0.0, -0.27, 0.15), vec3(0.32, 0.22, 0.25), FUR);
    blob(scene, head, vec3(0.0, -0.42, 0.27), vec3(0.17, 0.15, 0.14), FUR);
    // A drunk's eyes do not quite agree.
    let wander = 0.02 * guise.tipsiness * math::wave(guise.time, 75.0);
    for side in [-1.0, 1.0] {
        blob(scene, head, vec3(0.24 * side, -0.17, 0.13), Vec3::splat(0.145), FUR);
        let cheek = RED[4].mix(PINK[3], 0.6 * flush);
        blob(scene, head, vec3(0.185 * side, -0.04, 0.235), Vec3::splat(0.088), cheek);
        let whisker = Pose::at(vec3(0.115 * side, -0.135, 0.365))
            .turned_z(if figure.mood == Mood::Alarmed { -0.3 } else { 0.15 } * side);
        scene.ellipsoid(head * whisker.stretched(vec3(0.135, 0.058, 0.07)), Style::UNLIT);
        let look = match figure.mood {
            Mood::Dazed => Vec2::from_angle(side * guise.time * 0.2 + 1.0) * 0.045,
            _ => vec2(0.028 * figure.gaze, wander * side),
        };
        let socket = head * Pose::at(vec3(0.115 * side, 0.095, 0.3)).turned_y(0.3 * side);
        eye(scene, socket, figure.mood, look, flush * (0.85 + 0.15 * side));
    }
    let gape = if figure.mood == Mood::Alarmed { vec3(0.08, 0.125, 0.07) } else { vec3(0.125, 0.07, 0.045) };
    scene.ellipsoid(head * Pose::at(vec3(0.0, -0.205, 0.365)).stretched(gape), Style::UNLIT.tint(RED[1]));
    let nose = Pose::at(vec3(0.0, -0.035, 0.385)).scaled(0.075 + 0.03 * flush);
    scene.ellipsoid(head * nose, Style::GLOSSY.dither(0.0).tint(RED[4].mix(RED[3], 0.3 + flush)));
}

fn eye(scene: &mut solid::Pass, socket: Pose, mood: Mood, look: Vec2, droop: f32) {
    let mut disc = |at: Vec3, radii: Vec2, color: Color| {
        scene.ellipsoid(socket * Pose::at(at).stretched(radii.extend(0.03)), Style::UNLIT.tint(color));
    };
    if mood == Mood::Blissful {
        disc(vec3(0.0, 0.0, 0.015), vec2(0.075, 0.05), INK);
        return disc(vec3(0.0, -0.035, 0.03), vec2(0.07, 0.045), SKIN);
    }
    let (white, pupil) = if mood == Mood::Merry { (0.072, 0.04) } else { (0.092, 0.032) };
    disc(Vec3::Z * 0.01, vec2(white, 1.1 * white) + 0.014, NIGHT[2]);
    disc(Vec3::Z * 0.028, vec2(white, 1.1 * white), Color::WHITE);
    disc(look.extend(0.05), vec2(pupil, 1.2 * pupil), INK);
    if mood == Mood::Merry && droop > 0.2 {
        disc(vec3(0.0, 0.085 - 0.04 * droop, 0.062), vec2(0.085, 0.045), SKIN.mix(RED[4], 0.4));
    }
}

fn stars(scene: &mut solid::Pass, center: Vec3, time: f32) {
    for index in 0..4 {
        let round = Vec2::from_angle(math::TAU * ((time / 70.0).fract() + index as f32 / 4.0)) * 0.72;
        let pose = Pose::at(center + vec3(round.x, 0.0, round.y)).turned_y(-0.65);
        scene.mesh(&PROPS.star, pose, Style::UNLIT.outline(INK));
    }
}
