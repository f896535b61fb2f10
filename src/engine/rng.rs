//! Seeded pseudo-random numbers (a PRNG). There is no global generator: whoever needs chance owns a
//! stream of it, which is what keeps a game deterministic.

use std::ops::RangeInclusive;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::geometry::{Vec2, heading, vec2};

/// A stream of random numbers that its seed fixes for good.
#[derive(Clone, Debug)]
pub struct Rng(fastrand::Rng);

impl Rng {
    /// Starts a stream from a seed, or carries one on from its [`state`](Self::state).
    pub fn new(seed: u64) -> Self {
        Self(fastrand::Rng::with_seed(seed))
    }

    /// All that must be saved for the stream to carry on.
    pub fn state(&self) -> u64 {
        self.0.get_seed()
    }

    /// A seed for another stream.
    pub fn seed(&mut self) -> u64 {
        self.0.u64(..)
    }

    /// A whole number, both ends included.
    pub fn whole(&mut self, range: RangeInclusive<u32>) -> u32 {
        self.0.u32(range)
    }

    /// A number from `low` up to `high`.
    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        low + (high - low) * self.0.f32()
    }

    /// A number within `reach` of zero.
    pub fn spread(&mut self, reach: f32) -> f32 {
        self.between(-reach, reach)
    }

    /// True `percent` times in a hundred.
    pub fn chance(&mut self, percent: f32) -> bool {
        self.between(0.0, 100.0) < percent
    }

    /// One of `choices`, which must not be empty.
    pub fn pick<'a, T>(&mut self, choices: &'a [T]) -> &'a T {
        &choices[self.0.u32(..choices.len() as u32) as usize]
    }

    /// A point in the box between two corners.
    pub fn point(&mut self, min: Vec2, max: Vec2) -> Vec2 {
        vec2(self.between(min.x, max.x), self.between(min.y, max.y))
    }

    /// A vector of length one.
    pub fn direction(&mut self) -> Vec2 {
        heading(self.between(0.0, 360.0))
    }
}

impl Serialize for Rng {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        self.state().serialize(out)
    }
}

impl<'de> Deserialize<'de> for Rng {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        u64::deserialize(from).map(Self::new)
    }
}

/// Well-stirred bits that depend only on `number`: for looks that must not change between frames.
pub fn hash_u32(number: u32) -> u32 {
    Rng::new(number.into()).seed() as u32
}
