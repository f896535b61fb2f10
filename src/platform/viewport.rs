//! Fits the canvas into a window by a whole number, so that every pixel is the same square.

use crate::engine::geometry::{IVec2, ivec2};
use crate::engine::gfx::{HEIGHT, WIDTH};

/// Where the canvas lies in a window.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    /// The window's size.
    pub window: IVec2,
    /// How many window pixels one canvas pixel spans.
    pub scale: i32,
    /// The canvas's top-left corner. It is outside a window that is too small to hold it all.
    pub corner: IVec2,
}

impl Viewport {
    /// The largest whole scale that fits, centred.
    pub fn new(window: IVec2) -> Self {
        let canvas = ivec2(WIDTH, HEIGHT);
        let scale = (window / canvas).min_element().max(1);
        Self { window, scale, corner: (window - canvas * scale) / 2 }
    }

    /// The canvas pixel under a window pixel. Far outside the canvas, it stays just outside.
    pub fn to_canvas(self, at: IVec2) -> IVec2 {
        (at - self.corner)
            .div_euclid(IVec2::splat(self.scale))
            .clamp(IVec2::NEG_ONE, ivec2(WIDTH, HEIGHT))
    }
}
