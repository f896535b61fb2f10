//! The framebuffer: rows of pixels in memory. Every shape ends up as *spans* on it, which are runs
//! of pixels along one row, or *scanline*.
//!
//! A hidden *guard band* surrounds the screen's picture. A small sprite that hangs over an edge spills
//! into the band, so the sprite blitter needs no clipping.

use std::ops::Range;

use super::blend;
pub use super::blend::Paint;
use super::palette::Color;
use super::rect::{Rect, rect};
use crate::engine::geometry::IVec2;

/// The screen's width in pixels.
pub const WIDTH: i32 = 640;
/// The screen's height in pixels.
pub const HEIGHT: i32 = 360;
/// The whole screen.
pub const SCREEN: Rect = rect(0, 0, WIDTH, HEIGHT);

/// The colour key, which stands for a transparent pixel. It is not in the palette.
pub const CLEAR: Color = 0;

/// The depth of the screen's guard band. One row's right band is the next row's left.
pub(super) const GUARD: i32 = 48;
/// How far apart the screen's rows lie in memory.
pub(super) const SCREEN_STRIDE: i32 = WIDTH + GUARD;

/// This much of the screen's memory follows any pixel, so a 16-bit offset needs no bounds check.
pub(super) const OFFSET_RANGE: usize = (1 << 16) + 8;

/// A framebuffer: a picture to draw on.
#[derive(Clone, Default)]
pub struct Canvas {
    pub(super) pixels: Vec<Color>,
    area: Rect,
    guard: i32,
    /// What lay under the thing that [`Canvas::faded`] is drawing.
    underneath: Vec<Color>,
}

impl Canvas {
    /// A black canvas the size of the screen.
    pub fn screen() -> Self {
        Self::guarded(WIDTH, HEIGHT, GUARD)
    }

    /// A black canvas of any size.
    pub fn new(width: i32, height: i32) -> Self {
        Self::guarded(width, height, 0)
    }

    fn guarded(width: i32, height: i32, guard: i32) -> Self {
        let length = (width + guard) * (height + guard)
            + if guard > 0 { guard + OFFSET_RANGE as i32 } else { 0 };
        let area = rect(0, 0, width, height);
        Self { pixels: vec![0; length as usize], area, guard, ..Self::default() }
    }

    /// Makes it a clear canvas of this size, in the memory that it has. Its guard band is one
    /// pixel deep, so every pixel has four neighbours.
    pub(super) fn reset(&mut self, width: i32, height: i32) {
        self.pixels.clear();
        self.pixels.resize(((width + 1) * (height + 2) + 1) as usize, CLEAR);
        (self.area, self.guard) = (rect(0, 0, width, height), 1);
    }

    /// Whether it was made by [`Canvas::screen`].
    pub(super) fn is_screen(&self) -> bool {
        self.guard == GUARD
    }

    /// The visible picture.
    pub fn area(&self) -> Rect {
        self.area
    }

    /// How far apart its rows lie in memory.
    pub(super) fn stride(&self) -> usize {
        (self.area.width + self.guard) as usize
    }

    /// A pixel's index in memory.
    #[inline]
    pub(super) fn index(&self, x: i32, y: i32) -> usize {
        ((y + self.guard) * (self.area.width + self.guard) + x + self.guard) as usize
    }

    fn row_part(&self, y: i32, area: Rect) -> Range<usize> {
        self.index(area.x, y)..self.index(area.right(), y)
    }

    /// One row of the picture.
    pub fn row(&self, y: i32) -> &[Color] {
        &self.pixels[self.row_part(y, self.area)]
    }

    /// One row of the picture, to be changed.
    pub fn row_mut(&mut self, y: i32) -> &mut [Color] {
        let row = self.row_part(y, self.area);
        &mut self.pixels[row]
    }

    /// Every row, from the top.
    pub fn rows(&self) -> impl Iterator<Item = &[Color]> {
        (0..self.area.height).map(|y| self.row(y))
    }

    /// The colour of one pixel, if it is on the picture.
    pub fn get(&self, at: IVec2) -> Option<Color> {
        self.area.contains(at).then(|| self.pixels[self.index(at.x, at.y)])
    }

    /// Sets one pixel, if it is on the picture.
    #[inline]
    pub fn put(&mut self, at: IVec2, color: Color) {
        if self.area.contains(at) {
            let index = self.index(at.x, at.y);
            self.pixels[index] = color;
        }
    }

    /// Paints the part of row `y` that lies in `columns` and on the picture.
    pub fn span(&mut self, y: i32, columns: Range<i32>, paint: Paint) {
        self.fill(rect(columns.start, y, columns.end.saturating_sub(columns.start), 1), paint);
    }

    /// Paints spans that are given as a row on the picture, and columns that may not be.
    #[inline]
    pub(super) fn spans(&mut self, spans: impl Iterator<Item = (i32, Range<i32>)>, paint: Paint) {
        let (width, stride, origin) = (self.area.width, self.stride(), self.index(0, 0));
        let clipped = spans.map(|(y, columns)| {
            let row = origin + y as usize * stride;
            let left = columns.start.max(0).min(width);
            row + left as usize..row + columns.end.min(width).max(left) as usize
        });
        blend::paint(&mut self.pixels, clipped, paint);
    }

    /// Paints a rectangle.
    pub fn fill(&mut self, area: Rect, paint: Paint) {
        let Rect { x, y, width, height } = area.clipped(self.area);
        let (first, stride) = (self.index(x, y), self.stride());
        let starts = (0..height as usize).map(|row| first + row * stride);
        if width > 0 {
            blend::paint(
                &mut self.pixels,
                starts.map(|start| start..start + width as usize),
                paint,
            );
        }
    }

    /// Paints the outermost pixels of a rectangle.
    pub fn frame(&mut self, area: Rect, paint: Paint) {
        self.fill(area.part(0, 0, area.width, 1), paint);
        self.fill(area.part(0, area.height - 1, area.width, 1), paint);
        self.fill(area.part(0, 1, 1, area.height - 2), paint);
        self.fill(area.part(area.width - 1, 1, 1, area.height - 2), paint);
    }

    /// Blits all of `source`, with its top-left corner at `corner`.
    pub fn paste(&mut self, source: &Canvas, corner: IVec2) {
        self.blit_rows(source, corner, <[Color]>::copy_from_slice);
    }

    /// Blits `source` but for its [`CLEAR`] pixels, with its top-left corner at `corner`.
    pub(super) fn paste_keyed(&mut self, source: &Canvas, corner: IVec2) {
        self.blit_rows(source, corner, |target, row| {
            for (pixel, &color) in target.iter_mut().zip(row) {
                *pixel = if color == CLEAR { *pixel } else { color };
            }
        });
    }

    fn blit_rows(&mut self, source: &Canvas, corner: IVec2, copy: impl Fn(&mut [Color], &[Color])) {
        let to = source.area.moved(corner.x, corner.y).clipped(self.area);
        let from = to.moved(-corner.x, -corner.y);
        for row in 0..if to.width > 0 { to.height } else { 0 } {
            let target = self.row_part(to.y + row, to);
            copy(&mut self.pixels[target], &source.pixels[source.row_part(from.y + row, from)]);
        }
    }

    /// Lets `draw` work inside `area`, then keeps only `opacity` 256ths of what it did.
    pub fn faded(&mut self, area: Rect, opacity: u32, draw: &mut dyn FnMut(&mut Canvas)) {
        let area = area.clipped(self.area);
        if opacity >= 256 || area.width == 0 {
            return draw(self);
        }
        let mut underneath = std::mem::take(&mut self.underneath);
        underneath.clear();
        for y in area.y..area.bottom() {
            underneath.extend_from_slice(&self.pixels[self.row_part(y, area)]);
        }
        draw(self);
        for (y, old_row) in (area.y..).zip(underneath.chunks(area.width as usize)) {
            let row = self.row_part(y, area);
            blend::fade(&mut self.pixels[row], old_row, opacity);
        }
        self.underneath = underneath;
    }
}
