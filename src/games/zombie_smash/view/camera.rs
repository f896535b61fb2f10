//! From metres in the arena to pixels on the ground picture, and from there to the screen.

use crate::engine::geometry::{Area, IVec2, Vec2, ivec2};
use crate::engine::gfx::shake::Shake;
use crate::engine::gfx::{HEIGHT, Rect, SCREEN, WIDTH};
use crate::engine::rng::Rng;

/// The ground runs this far past the arena, so that a shake never shows its edge.
const MARGIN: i32 = Shake::MAX_PIXELS;
/// The art is drawn for this many pixels a metre.
const ART_PIXELS_PER_METRE: f32 = 80.0;

/// What part of the arena is on the screen, and how large.
pub struct Camera {
    pub pixels_per_metre: f32,
    /// The size of the whole ground picture.
    pub ground_size: IVec2,
    /// The ground pixel at the screen's top-left corner, shake included.
    pub corner: IVec2,
    pub shake: Shake,
}

impl Camera {
    pub fn new(arena: Vec2, pixels_per_metre: f32) -> Self {
        let ground_size = (arena * pixels_per_metre).as_ivec2() + 2 * MARGIN;
        Self {
            pixels_per_metre,
            ground_size,
            corner: IVec2::splat(MARGIN),
            shake: Shake::default(),
        }
    }

    /// The scale at which to draw the art.
    pub fn zoom(&self) -> f32 {
        self.pixels_per_metre / ART_PIXELS_PER_METRE
    }

    /// Centres on `focus` as far as the arena allows, with `shake_share` of any shake.
    pub fn follow(&mut self, focus: Vec2, shake_share: f32, rng: &mut Rng) {
        let (first, last) =
            (IVec2::splat(MARGIN), self.ground_size - MARGIN - ivec2(WIDTH, HEIGHT));
        let steady = (self.on_ground(focus).as_ivec2() - SCREEN.centre()).min(last).max(first);
        self.shake.tick(shake_share, rng);
        self.corner = steady + self.shake.offset;
    }

    pub fn on_ground(&self, metres: Vec2) -> Vec2 {
        metres * self.pixels_per_metre + MARGIN as f32
    }

    pub fn ground_to_screen(&self, ground: Vec2) -> Vec2 {
        ground - self.corner.as_vec2()
    }

    pub fn on_screen(&self, metres: Vec2) -> Vec2 {
        self.ground_to_screen(self.on_ground(metres))
    }

    pub fn in_arena(&self, screen: IVec2) -> Vec2 {
        (screen + self.corner - MARGIN).as_vec2() / self.pixels_per_metre
    }

    /// The part of the arena under a part of the screen.
    pub fn area_seen(&self, screen: Rect) -> Area {
        Area {
            min: self.in_arena(screen.at(0, 0)),
            max: self.in_arena(screen.at(screen.width, screen.height)),
        }
    }

    /// Whether a place is on the screen, or near enough for something there to show.
    pub fn sees(&self, metres: Vec2) -> bool {
        SCREEN.grown(24).contains(self.on_screen(metres).as_ivec2())
    }
}
