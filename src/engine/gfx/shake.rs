//! Screen shake.

use crate::engine::geometry::IVec2;
use crate::engine::rng::Rng;

const KEPT_EACH_TICK: f32 = 0.8;

/// A shake that dies away.
#[derive(Debug, Default)]
pub struct Shake {
    /// How far to move the scene in this frame. It is never more than [`Shake::MAX_PIXELS`] each way.
    pub offset: IVec2,
    pixels: f32,
}

impl Shake {
    /// The farthest that a scene is moved, and so the margin that its backdrop needs.
    pub const MAX_PIXELS: i32 = 8;

    /// Shakes by up to this many pixels. Shakes do not add up, so a massacre stays watchable.
    pub fn kick(&mut self, pixels: f32) {
        self.pixels = self.pixels.max(pixels);
    }

    /// Moves on by a tick. `share` is how much shake the player wants, from 0 to 1.
    pub fn tick(&mut self, share: f32, rng: &mut Rng) {
        let max = IVec2::splat(Self::MAX_PIXELS);
        self.offset = (rng.direction() * self.pixels * share * 1.3).as_ivec2().clamp(-max, max);
        self.pixels *= KEPT_EACH_TICK;
    }
}
