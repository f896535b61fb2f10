//! A sprite sheet: a numbered set of sprites, baked lazily.
//!
//! Baking a crowd's every pose and angle would hold up a game's first frame. So a sprite is baked
//! when it is first drawn, and each frame bakes a few more until none is left.

use std::cell::{Cell, OnceCell};

use super::sprite::Sprite;

const BAKED_EACH_FRAME: usize = 6;

/// Sprites that are made from their indices.
#[derive(Debug)]
pub struct SpriteSheet {
    sprites: Vec<OnceCell<Sprite>>,
    bake: fn(usize, f32) -> Sprite,
    scale: f32,
    /// Every sprite before this one has been baked.
    baked: Cell<usize>,
}

impl SpriteSheet {
    /// `count` sprites, each made by `bake` from its index and `scale`.
    pub fn new(count: usize, scale: f32, bake: fn(usize, f32) -> Sprite) -> Self {
        Self { sprites: vec![OnceCell::new(); count], bake, scale, baked: Cell::new(0) }
    }

    /// The sprite at this index.
    #[inline]
    pub fn get(&self, index: usize) -> &Sprite {
        self.sprites[index].get_or_init(|| (self.bake)(index, self.scale))
    }

    /// Bakes a few more. Call it once a frame.
    pub fn bake_ahead(&self) {
        let end = self.sprites.len().min(self.baked.get() + BAKED_EACH_FRAME);
        (self.baked.replace(end)..end).for_each(|index| _ = self.get(index));
    }
}

/// Which of `count` even steps round the circle is nearest to `degrees`.
#[inline]
pub fn nearest_angle(degrees: f32, count: usize) -> usize {
    // Whole turns are added so that rounding down works for any likely negative angle.
    ((degrees / 360.0 + 64.0) * count as f32 + 0.5) as u32 as usize % count
}

/// The angle of step `index` of `count`. Whole laps in `index` are ignored.
pub fn degrees_at(index: usize, count: usize) -> f32 {
    (index % count * 360) as f32 / count as f32
}
