//! The tumble: a spinning ball of a belly that bounces, with limbs and a hat that hang from it as Verlet chains.

use isocade_engine::TICK_SECONDS;
use isocade_engine::glam::Quat;
use isocade_engine::prelude::*;
use serde::{Deserialize, Serialize};

use super::figure::{ARM_BONE, Figure, HAT_BONE, LEG_BONE, Limb, Mood, SIDES};
use crate::rules::{Fall, Position, Roof, Side};

/// In metres a second squared.
const GRAVITY: f32 = 12.0;
const BELLY_RADIUS: f32 = 0.5;
const LIMB_RADIUS: f32 = 0.13;
const BOUNCINESS: f32 = 0.5;
/// A landing at this speed, in metres a second, has a force of 1.
const HARD_LANDING: f32 = 10.0;
/// How far a limb is drawn outwards each tick, which keeps it out of his coat.
const SPLAY: f32 = 0.012;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum Place {
    Roof,
    AboveTheDrift,
    InTheDrift,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Ragdoll {
    pub figure: Figure,
    /// The pose a tick ago, which is the limbs' momentum.
    before: Figure,
    velocity: Vec3,
    /// The axis, times radians a second.
    spin: Vec3,
    place: Place,
}

impl Ragdoll {
    /// Takes over from `figure`: up and outwards from an edge, or backwards from a wall.
    pub fn thrown(figure: &Figure, position: &Position, fall: Fall) -> Self {
        let out = Side::of(position.santa.x).sign();
        let (velocity, spin, mood) = match fall {
            Fall::Edge | Fall::Gap => (vec3(1.3 * out, 5.6, 0.6), vec3(-2.0, 1.5, -6.5 * out), Mood::Alarmed),
            Fall::Chimney | Fall::Dormer => {
                (vec3(1.5 * out, 3.4, -1.8), vec3(-7.0, 1.0, -2.0 * out), Mood::Dazed)
            }
        };
        let figure = Figure { mood, squash: 0.7, ..*figure };
        Self { figure, before: figure, velocity, spin, place: Place::Roof }
    }

    /// Moves him above the frame, over a drift at the origin.
    pub fn drop_over_the_drift(&mut self) {
        self.velocity = Vec3::NEG_Y * 8.0;
        self.figure = self.figure.moved(Vec3::Y * 5.6 - self.figure.belly);
        self.before = self.figure.moved(-self.velocity * TICK_SECONDS);
        self.place = Place::AboveTheDrift;
    }

    /// Advances a tick, and returns the force of a landing, up to 1.
    pub fn tick(&mut self, roof: &Roof, clock: u32) -> Option<f32> {
        let before = std::mem::replace(&mut self.before, self.figure);
        let impact = self.move_belly(roof);
        self.turn(clock as f32);

        let (figure, is_seated) = (self.figure, self.place == Place::InTheDrift);
        let hang = |limb: Limb, before: Limb, root: Vec3, bone: f32, outwards: Vec3| {
            let follow = |point: Vec3, before: Vec3, parent: Vec3| {
                let sag = Vec3::NEG_Y * GRAVITY * TICK_SECONDS * TICK_SECONDS;
                let mut free = point + (point - before) * 0.9 + sag + figure.torso * outwards * SPLAY;
                free.y = free.y.max(self.floor(roof, free).map_or(f32::MIN, |floor| floor + LIMB_RADIUS));
                parent + (free - parent).normalize_or(Vec3::NEG_Y) * bone
            };
            let joint = follow(limb.joint, before.joint, root);
            Limb { root, joint, end: follow(limb.end, before.end, joint) }
        };
        let kick = if is_seated { vec3(0.0, 0.3, 2.0) } else { Vec3::NEG_Y };
        let arms = [0, 1].map(|i| {
            hang(figure.arms[i], before.arms[i], figure.shoulder(SIDES[i]), ARM_BONE, Vec3::X * SIDES[i])
        });
        let legs = [0, 1].map(|i| {
            let outwards = kick + Vec3::X * SIDES[i] * 0.8;
            hang(figure.legs[i], before.legs[i], figure.hip(SIDES[i]), LEG_BONE * 1.3, outwards)
        });
        let hat = hang(figure.hat, before.hat, figure.crown(), HAT_BONE, vec3(0.4, 0.22, 0.0));
        self.figure = Figure { arms, legs, hat, ..figure };
        impact
    }

    /// The height of what is under `point`, unless it has already fallen past it.
    fn floor(&self, roof: &Roof, point: Vec3) -> Option<f32> {
        if self.place != Place::Roof {
            return Some(0.0);
        }
        let height = Roof::height(point.x);
        (point.x.abs() < roof.half_width(point.z) && point.y > height - 0.2).then_some(height)
    }

    fn move_belly(&mut self, roof: &Roof) -> Option<f32> {
        self.velocity.y -= GRAVITY * TICK_SECONDS;
        self.figure.belly += self.velocity * TICK_SECONDS;
        self.figure.squash += (1.0 - self.figure.squash) * 0.15;
        let rest = self.floor(roof, self.figure.belly)? + BELLY_RADIUS;
        if self.figure.belly.y > rest || self.velocity.y > 0.0 {
            return None;
        }
        let force = (-self.velocity.y / HARD_LANDING).min(1.0);
        self.figure.belly.y = rest;
        self.figure.squash -= 0.4 * force;
        if self.place == Place::Roof {
            let downhill = Side::of(self.figure.belly.x).sign();
            self.velocity = vec3(3.0 * downhill, -self.velocity.y * BOUNCINESS, self.velocity.z * 0.5);
            self.spin = vec3(self.spin.x * 0.4, 2.0, -9.0 * downhill);
        } else {
            self.velocity.y *= if force > 0.2 { -0.22 } else { 0.0 };
            (self.place, self.figure.mood) = (Place::InTheDrift, Mood::Dazed);
        }
        Some(force).filter(|&force| force > 0.15)
    }

    fn turn(&mut self, time: f32) {
        let figure = &mut self.figure;
        let loll = if self.place == Place::InTheDrift {
            let seated = Quat::from_rotation_y(-0.55)
                * Quat::from_rotation_x(-0.25)
                * Quat::from_rotation_z(0.07 * math::wave(time, 90.0));
            figure.torso = figure.torso.lerp(seated, 0.25);
            figure.hips = figure.hips.lerp(seated * Quat::from_rotation_x(-0.9), 0.25);
            Vec2::from_angle(time * math::TAU / 90.0) * 0.16
        } else {
            figure.torso = (Quat::from_scaled_axis(self.spin * TICK_SECONDS) * figure.torso).normalize();
            figure.hips = figure.hips.lerp(figure.torso, 0.3);
            Vec2::from_angle(time * 0.3) * 0.5
        };
        let neck = Quat::from_rotation_z(loll.x) * Quat::from_rotation_x(loll.y * 0.6);
        figure.head = figure.head.lerp(figure.torso * neck, 0.35);
    }
}
