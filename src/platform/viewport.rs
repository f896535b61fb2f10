//! Where the canvas lies in a window: as large as fits, centred, and letterboxed in black.

use crate::engine::geometry::{IVec2, ivec2};
use crate::engine::gfx::{HEIGHT, Rect, WIDTH, rect};

/// The canvas's size in its own pixels.
pub const CANVAS: IVec2 = ivec2(WIDTH, HEIGHT);
/// A whole-number scale is the sharpest, so it is preferred if it is this share of the largest.
const NEARLY_FULL: f32 = 0.97;

/// Where the canvas lies in a window.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    /// The window's size.
    pub window: IVec2,
    /// The window pixels that show the canvas.
    pub area: Rect,
}

impl Viewport {
    /// Fills the window's width or height, or with `integer_scale` comes as near to that as a
    /// whole number can.
    pub fn new(window: IVec2, integer_scale: bool) -> Self {
        let largest = (window.as_vec2() / CANVAS.as_vec2()).min_element();
        let whole = largest.floor();
        let use_whole = whole >= 1.0 && (integer_scale || whole >= largest * NEARLY_FULL);
        let scale = if use_whole { whole } else { largest };
        let size = (CANVAS.as_vec2() * scale).round().as_ivec2().max(IVec2::ONE);
        let corner = (window - size) / 2;
        Self { window, area: rect(corner.x, corner.y, size.x, size.y) }
    }

    /// The picture's size in window pixels.
    pub fn size(self) -> IVec2 {
        ivec2(self.area.width, self.area.height)
    }

    /// The canvas pixel under a window pixel's centre. Far outside the canvas, it stays just
    /// outside.
    pub fn to_canvas(self, position: IVec2) -> IVec2 {
        let half_pixels = (position - self.area.at(0, 0)) * 2 + 1;
        (half_pixels * CANVAS).div_euclid(self.size() * 2).clamp(IVec2::NEG_ONE, CANVAS)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_picture_fills_the_window_unless_a_whole_scale_nearly_does_or_is_asked_for() {
        for (window, filling, whole) in [
            (ivec2(480, 320), rect(0, 25, 480, 270), rect(0, 25, 480, 270)),
            (ivec2(1024, 600), rect(0, 12, 1024, 576), rect(192, 120, 640, 360)),
            (ivec2(1366, 704), rect(57, 0, 1252, 704), rect(363, 172, 640, 360)),
            (ivec2(1300, 740), rect(10, 10, 1280, 720), rect(10, 10, 1280, 720)),
            (ivec2(3840, 2160), rect(0, 0, 3840, 2160), rect(0, 0, 3840, 2160)),
        ] {
            let areas = [false, true].map(|integer| Viewport::new(window, integer).area);
            assert_eq!(areas, [filling, whole]);
        }
    }

    #[test]
    fn the_pictures_corners_are_the_canvas_corners() {
        let viewport = Viewport::new(ivec2(1366, 704), false);
        let points = [ivec2(56, 0), ivec2(57, 0), ivec2(1308, 703), ivec2(9000, 704)];
        let expected = [ivec2(-1, 0), IVec2::ZERO, CANVAS - 1, CANVAS];
        assert_eq!(points.map(|point| viewport.to_canvas(point)), expected);
    }
}
