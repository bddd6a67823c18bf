//! The three houses that exist.

use isocade_engine::prelude::*;
use serde::{Deserialize, Serialize};

use super::tuning::*;
use super::{House, Stretch, Thing, ThingKind};

/// The house behind Santa, the one under him and the one ahead.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Roof {
    /// The houses that he has run the whole length of.
    pub passed: u32,
    /// From back to front.
    pub houses: [House; 3],
    random: Random,
}

impl Roof {
    /// `build` is given the number of each house, and the stretch before it.
    pub fn new(seed: u64, mut build: impl FnMut(&mut Random, u32, Stretch) -> House) -> Self {
        let mut random = Random::new(seed, "roof");
        let first = build(&mut random, 0, Stretch::Plain);
        let second = build(&mut random, 1, first.stretch);
        Self { passed: 0, houses: [House::bare(Stretch::Plain), first, second], random }
    }

    /// Drops the house behind and builds one ahead, which moves the origin of Z on by a house.
    pub(crate) fn advance(&mut self, build: impl FnOnce(&mut Random, u32, Stretch) -> House) {
        self.passed = self.passed.saturating_add(1);
        self.houses.rotate_left(1);
        let number = self.passed.saturating_add(1);
        self.houses[2] = build(&mut self.random, number, self.houses[1].stretch);
    }

    /// The height of the tiles, which is zero on the ridge.
    pub fn height(x: f32) -> f32 {
        -PITCH * x.abs()
    }

    /// The point on the tiles at `x` and `z`.
    pub fn point(x: f32, z: f32) -> Vec3 {
        vec3(x, Self::height(x), z)
    }

    /// Each house with the Z at which it starts.
    pub fn placed_houses(&self) -> impl Iterator<Item = (f32, &House)> {
        [0.0, HOUSE_LENGTH, 2.0 * HOUSE_LENGTH].into_iter().zip(&self.houses)
    }

    /// Every thing, with its Z measured as Santa's is.
    pub fn things(&self) -> impl Iterator<Item = Thing> {
        self.placed_houses()
            .flat_map(|(start, house)| house.things.iter().map(move |&it| Thing { z: start + it.z, ..it }))
    }

    /// The stretch at `z`, and how far along it that is.
    pub fn stretch_at(&self, z: f32) -> (Stretch, f32) {
        let index = ((z / HOUSE_LENGTH) as usize).min(2);
        (self.houses[index].stretch, z - index as f32 * HOUSE_LENGTH)
    }

    /// How far from the ridge there is footing at `z`.
    pub fn half_width(&self, z: f32) -> f32 {
        let (stretch, along) = self.stretch_at(z);
        let is_on_planks = stretch == Stretch::Planks && along > PLANKS_START;
        if is_on_planks { PLANKS_HALF_WIDTH } else { stretch.half_width() }
    }

    /// Whether a fence runs along both eaves at `z`.
    pub fn is_fenced(&self, z: f32) -> bool {
        self.passed == 0 && z < HOUSE_LENGTH + FENCE_END
    }

    /// The wind's push at `z`.
    pub fn wind(&self, z: f32) -> f32 {
        let (Stretch::Gusts(side), along) = self.stretch_at(z) else { return 0.0 };
        let force: f32 =
            GUSTS.iter().map(|gust| math::arc(math::progress(along, gust.start, gust.end))).sum();
        side.sign() * GUST_SPEED * force
    }

    /// Whether there is ice at a point.
    pub fn is_icy(&self, x: f32, z: f32) -> bool {
        let covers = |ice: Thing| (vec2(x - ice.x, z - ice.z) / ice.kind.half_size()).length_squared() < 1.0;
        self.things().any(|thing| thing.kind == ThingKind::Ice && covers(thing))
    }

    pub(crate) fn validate(&self) -> Result<(), Invalid> {
        self.houses.iter().flat_map(|house| &house.things).try_for_each(|thing| {
            Invalid::range("a thing's x", thing.x, -WIDE_HALF_WIDTH, WIDE_HALF_WIDTH)?;
            Invalid::range("a thing's z", thing.z, 0.0, HOUSE_LENGTH)
        })
    }
}
