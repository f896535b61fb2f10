//! Where things are on the screen, which the view and the controls must agree on.

use crate::engine::geometry::{IVec2, Vec2, ivec2, vec2};
use crate::engine::gfx::{Rect, rect};

/// A tile's side, in pixels.
pub const TILE: f32 = 32.0;
/// The height of the bar above the field.
pub const HUD_HEIGHT: i32 = 40;
/// From the middle of a body, which is its position in the rules, down to its feet.
pub const FEET: Vec2 = vec2(0.0, 10.0);
/// Where the coin counter's picture is.
pub const COINS_POSITION: IVec2 = ivec2(12, 28);
/// Where the sun counter's picture is.
pub const SUN_POSITION: IVec2 = ivec2(82, 28);

/// The pixel at a position on the field.
pub fn to_pixels(tiles: Vec2) -> Vec2 {
    tiles * TILE + vec2(0.0, HUD_HEIGHT as f32)
}

/// The position on the field at a pixel.
pub fn to_tiles(pixel: IVec2) -> Vec2 {
    (pixel.as_vec2() - vec2(0.0, HUD_HEIGHT as f32)) / TILE
}

/// The corner of the bar that holds the Hurry button, or a giant's health.
pub const HURRY_BUTTON: Rect = rect(516, 22, 119, 13);

/// Where the card in a slot is drawn.
pub fn card_area(slot: usize) -> Rect {
    rect(158 + slot as i32 * 44, 3, 41, 33)
}

/// Just under half of the screen, at one side.
pub fn results_panel(is_on_the_right: bool) -> Rect {
    rect(if is_on_the_right { 328 } else { 4 }, 4, 308, 352)
}
