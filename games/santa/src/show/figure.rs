//! Santa's skeleton. Acting and the ragdoll both pose it, and the view dresses it.

use isocade_engine::Blend;
use isocade_engine::glam::Quat;
use isocade_engine::prelude::*;
use serde::{Deserialize, Serialize};

/// The sign of X for each of a pair of limbs.
pub const SIDES: [f32; 2] = [-1.0, 1.0];
/// The length of each half of an arm.
pub const ARM_BONE: f32 = 0.27;
/// The length of each half of a leg.
pub const LEG_BONE: f32 = 0.23;
/// The length of each half of the hat.
pub const HAT_BONE: f32 = 0.28;

/// What his face says.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mood {
    Merry,
    /// Eyes shut with pleasure.
    Blissful,
    Alarmed,
    Dazed,
}

/// Two bones, in world space.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Limb {
    pub root: Vec3,
    pub joint: Vec3,
    pub end: Vec3,
}

impl Limb {
    /// From the directions of its bones.
    pub fn along(root: Vec3, bone: f32, upper: Vec3, lower: Vec3) -> Self {
        let joint = root + upper.normalize_or(Vec3::NEG_Y) * bone;
        Self { root, joint, end: joint + lower.normalize_or(Vec3::NEG_Y) * bone }
    }

    fn lerp(self, to: Self, amount: f32) -> Self {
        let root = self.root.lerp(to.root, amount);
        Self { root, joint: self.joint.lerp(to.joint, amount), end: self.end.lerp(to.end, amount) }
    }

    fn moved(self, by: Vec3) -> Self {
        Self { root: self.root + by, joint: self.joint + by, end: self.end + by }
    }
}

/// One pose, in world space. Unturned, he faces +Z.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Figure {
    pub belly: Vec3,
    pub torso: Quat,
    pub head: Quat,
    /// Which way his boots point.
    pub hips: Quat,
    /// The height of his torso, as a ratio.
    pub squash: f32,
    pub arms: [Limb; 2],
    pub legs: [Limb; 2],
    pub hat: Limb,
    pub mood: Mood,
    /// Where he looks, from -1 (the player's left) to 1.
    pub gaze: f32,
}

impl Figure {
    fn on_torso(&self, local: Vec3) -> Vec3 {
        self.belly + self.torso * (local * vec3(1.0, self.squash, 1.0))
    }

    pub fn head_center(&self) -> Vec3 {
        self.on_torso(vec3(0.0, 0.56, 0.06)) + self.head * Vec3::Y * 0.26
    }

    pub(super) fn shoulder(&self, side: f32) -> Vec3 {
        self.on_torso(vec3(0.4 * side, 0.32, 0.0))
    }

    pub(super) fn hip(&self, side: f32) -> Vec3 {
        self.on_torso(vec3(0.22 * side, -0.34, 0.0))
    }

    pub(super) fn crown(&self) -> Vec3 {
        self.head_center() + self.head * vec3(0.0, 0.36, -0.1)
    }

    pub fn moved(&self, by: Vec3) -> Self {
        let (arms, legs) = (self.arms.map(|arm| arm.moved(by)), self.legs.map(|leg| leg.moved(by)));
        Self { belly: self.belly + by, arms, legs, hat: self.hat.moved(by), ..*self }
    }

    /// All of him, turned about his belly.
    pub fn turned(&self, turn: Quat) -> Self {
        let point = |point: Vec3| self.belly + turn * (point - self.belly);
        let limb = |it: Limb| Limb { root: point(it.root), joint: point(it.joint), end: point(it.end) };
        let [torso, head, hips] = [self.torso, self.head, self.hips].map(|part| turn * part);
        Self {
            torso,
            head,
            hips,
            arms: self.arms.map(limb),
            legs: self.legs.map(limb),
            hat: limb(self.hat),
            ..*self
        }
    }
}

impl Blend for Figure {
    fn blend(self, to: Self, amount: f32) -> Self {
        Self {
            belly: self.belly.lerp(to.belly, amount),
            torso: self.torso.lerp(to.torso, amount),
            head: self.head.lerp(to.head, amount),
            hips: self.hips.lerp(to.hips, amount),
            squash: math::lerp(self.squash, to.squash, amount),
            arms: [0, 1].map(|i| self.arms[i].lerp(to.arms[i], amount)),
            legs: [0, 1].map(|i| self.legs[i].lerp(to.legs[i], amount)),
            hat: self.hat.lerp(to.hat, amount),
            ..to
        }
    }
}
