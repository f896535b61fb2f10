//! The mouse's crosshair, in the campaign and in Horde.

use crate::engine::geometry::IVec2;
use crate::engine::gfx::palette::{BONE, INK, RED};
use crate::engine::gfx::{Canvas, Paint, Rect};

/// Draws it round `centre`, with its four arms opened by `spread`, from 0 to 1.
pub fn draw(centre: IVec2, spread: f32, is_reloading: bool, screen: &mut Canvas) {
    let arm_distance = 5 + (spread.min(1.0) * 5.0) as i32;
    for (color, margin) in [(INK, 1), (if is_reloading { RED[3] } else { BONE }, 0)] {
        for direction in [IVec2::ZERO, IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y] {
            let size = direction.abs() * 4 + 1;
            let arm = Rect::around(centre + direction * arm_distance, size.x, size.y);
            screen.fill(arm.grown(margin), Paint::Solid(color));
        }
    }
}
