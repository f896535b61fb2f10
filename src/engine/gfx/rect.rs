//! Rectangles of whole pixels, for layout.

use crate::engine::geometry::{IVec2, ivec2};

/// A rectangle, by its top-left corner and size.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rect {
    /// The leftmost column.
    pub x: i32,
    /// The top row.
    pub y: i32,
    /// How many columns it covers.
    pub width: i32,
    /// How many rows it covers.
    pub height: i32,
}

/// A short way to write a [`Rect`].
pub const fn rect(x: i32, y: i32, width: i32, height: i32) -> Rect {
    Rect { x, y, width, height }
}

impl Rect {
    /// A rectangle of this size with `centre` in its middle.
    pub const fn around(centre: IVec2, width: i32, height: i32) -> Self {
        rect(centre.x - width / 2, centre.y - height / 2, width, height)
    }

    /// The first column past its right edge.
    pub const fn right(self) -> i32 {
        self.x + self.width
    }

    /// The first row past its bottom edge.
    pub const fn bottom(self) -> i32 {
        self.y + self.height
    }

    /// The middle.
    pub const fn centre(self) -> IVec2 {
        self.at(self.width / 2, self.height / 2)
    }

    /// The point that lies this far from its top-left corner.
    pub const fn at(self, x: i32, y: i32) -> IVec2 {
        ivec2(self.x + x, self.y + y)
    }

    /// A rectangle that is positioned relative to this one's top-left corner.
    pub const fn part(self, x: i32, y: i32, width: i32, height: i32) -> Self {
        rect(self.x + x, self.y + y, width, height)
    }

    /// The same size, somewhere else.
    pub const fn moved(self, x: i32, y: i32) -> Self {
        self.part(x, y, self.width, self.height)
    }

    /// Larger by `margin` on every side, or smaller if it is negative.
    pub const fn grown(self, margin: i32) -> Self {
        self.part(-margin, -margin, self.width + 2 * margin, self.height + 2 * margin)
    }

    /// Whether the pixel at `point` is inside.
    pub fn contains(self, point: IVec2) -> bool {
        (self.x..self.right()).contains(&point.x) && (self.y..self.bottom()).contains(&point.y)
    }

    /// The pixels that lie in both.
    pub fn clipped(self, to: Self) -> Self {
        let (x, y) = (self.x.clamp(to.x, to.right()), self.y.clamp(to.y, to.bottom()));
        let (right, bottom) = (self.right().min(to.right()), self.bottom().min(to.bottom()));
        rect(x, y, (right - x).max(0), (bottom - y).max(0))
    }
}
