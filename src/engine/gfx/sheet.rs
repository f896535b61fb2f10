//! A numbered set of sprites that is baked a little at a time.
//!
//! Baking a crowd's every pose and angle would hold up a game's first frame. So a sprite is baked
//! when it is first drawn, and each frame bakes a few more until none is left.

use std::cell::{Cell, OnceCell};

use super::sprite::Sprite;

const BAKED_EACH_FRAME: usize = 6;

/// Sprites that are made from their numbers.
#[derive(Debug)]
pub struct SpriteSheet {
    sprites: Vec<OnceCell<Sprite>>,
    bake: fn(usize, f32) -> Sprite,
    scale: f32,
    /// Every sprite before this one has been baked.
    baked: Cell<usize>,
}

impl SpriteSheet {
    /// `count` sprites, each made by `bake` from its number and `scale`.
    pub fn new(count: usize, scale: f32, bake: fn(usize, f32) -> Sprite) -> Self {
        Self { sprites: vec![OnceCell::new(); count], bake, scale, baked: Cell::new(0) }
    }

    /// The sprite of this number.
    #[inline]
    pub fn get(&self, number: usize) -> &Sprite {
        self.sprites[number].get_or_init(|| (self.bake)(number, self.scale))
    }

    /// Bakes a few more. Call it once a frame.
    pub fn bake_ahead(&self) {
        let end = self.sprites.len().min(self.baked.get() + BAKED_EACH_FRAME);
        (self.baked.replace(end)..end).for_each(|number| _ = self.get(number));
    }
}

/// Which of `count` even steps round the circle is nearest to `degrees`.
#[inline]
pub fn nearest_angle(degrees: f32, count: usize) -> usize {
    // Whole turns are added so that rounding down works for any likely negative angle.
    ((degrees / 360.0 + 64.0) * count as f32 + 0.5) as u32 as usize % count
}

/// The angle of step `number` of `count`. Whole laps in `number` are ignored.
pub fn degrees_at(number: usize, count: usize) -> f32 {
    (number % count * 360) as f32 / count as f32
}
