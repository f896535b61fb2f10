//! From metres in the arena to pixels on the ground picture, and from there to the screen.

use crate::engine::geometry::{Area, IVec2, Vec2, ivec2};
use crate::engine::gfx::shake::Shake;
use crate::engine::gfx::{HEIGHT, Rect, WIDTH};

/// The arena fills the screen at this scale.
pub const PIXELS_PER_METRE: f32 = 80.0;
/// The ground picture runs this far past the screen, so that a shake never shows its edge.
pub const MARGIN: i32 = Shake::MAX_PIXELS;
pub const GROUND_SIZE: IVec2 = ivec2(WIDTH + 2 * MARGIN, HEIGHT + 2 * MARGIN);

pub fn on_ground(metres: Vec2) -> Vec2 {
    metres * PIXELS_PER_METRE + MARGIN as f32
}

/// The position in the arena under a screen pixel. It ignores shake, which must not move the aim.
pub fn in_arena(screen: IVec2) -> Vec2 {
    screen.as_vec2() / PIXELS_PER_METRE
}

/// The part of the arena under a part of the screen.
pub fn area_under(screen: Rect) -> Area {
    Area { min: in_arena(screen.at(0, 0)), max: in_arena(screen.at(screen.width, screen.height)) }
}

/// It never moves, but for its shake.
#[derive(Default)]
pub struct Camera {
    pub shake: Shake,
}

impl Camera {
    /// What to add to a pixel of the ground picture to get its pixel on the screen.
    pub fn offset(&self) -> IVec2 {
        -self.shake.offset - MARGIN
    }

    pub fn on_screen(&self, metres: Vec2) -> Vec2 {
        on_ground(metres) + self.offset().as_vec2()
    }
}
