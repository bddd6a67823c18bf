//! Seeded random streams.

use glam::Vec2;
use rand::rngs::Xoshiro128PlusPlus;
use rand::{Rng, SeedableRng};
use serde::{Deserialize, Serialize};

use crate::math;

/// One stream of xoshiro128++. Keep one per purpose, so that a new sparkle cannot change a maze.
///
/// Ranges are derived here, not by `rand`, whose distributions may change between its versions. None of
/// them loops, so no saved state can hang a game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Random(Xoshiro128PlusPlus);

impl Random {
    /// The stream that `seed` gives for `purpose`.
    pub fn new(seed: u64, purpose: &str) -> Self {
        let key = math::stable_hash(seed.to_le_bytes().into_iter().chain(purpose.bytes()));
        Self(Xoshiro128PlusPlus::seed_from_u64(key))
    }

    /// 32 random bits.
    pub fn bits(&mut self) -> u32 {
        self.0.next_u32()
    }

    /// A number in `0..bound`; zero if that is empty.
    pub fn below(&mut self, bound: u32) -> u32 {
        ((u64::from(self.bits()) * u64::from(bound)) >> 32) as u32
    }

    /// A whole number from `low` to `high`, both included.
    pub fn int(&mut self, low: i32, high: i32) -> i32 {
        low.saturating_add_unsigned(self.below(high.abs_diff(low).saturating_add(1)))
    }

    /// A number in 0..1.
    pub fn unit(&mut self) -> f32 {
        (self.bits() >> 8) as f32 / (1 << 24) as f32
    }

    /// A number in `low..high`.
    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        math::lerp(low, high, self.unit())
    }

    /// True with `probability`.
    pub fn chance(&mut self, probability: f32) -> bool {
        self.unit() < probability
    }

    /// A vector of length one.
    pub fn direction(&mut self) -> Vec2 {
        let angle = self.between(0.0, math::TAU);
        Vec2::new(math::cos(angle), math::sin(angle))
    }

    /// One of `items`, if there are any.
    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        items.get(self.below(items.len() as u32) as usize)
    }

    /// Puts `items` in a random order.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last as u32 + 1) as usize);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_saved_form_gives_the_published_xoshiro_sequence() {
        let mut random: Random = serde_json::from_str(r#"{"s": [1, 2, 3, 4]}"#).unwrap();
        assert_eq!([(); 4].map(|()| random.bits()), [641, 1_573_767, 3_222_811_527, 3_517_856_514]);
    }

    #[test]
    fn seeding_is_pinned_and_purposes_are_independent() {
        assert_eq!(
            [Random::new(0, "food").bits(), Random::new(0, "sparks").bits()],
            [462_413_841, 3_267_599_022]
        );
    }

    #[test]
    fn ranges_reach_both_ends_and_no_further() {
        let mut random = Random::new(1, "test");
        let rolls: Vec<i32> = (0..200).map(|_| random.int(-2, 2)).collect();
        assert_eq!((rolls.iter().min(), rolls.iter().max()), (Some(&-2), Some(&2)));
        assert_eq!(random.pick::<u8>(&[]), None);
    }
}
