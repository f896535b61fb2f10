//! The sprite blitter.
//!
//! Testing each pixel for transparency is slow, so a sprite is compiled once into a list of
//! copies. Each opaque span becomes blocks of eight pixels, the last stepping back to overlap the
//! one before; shorter spans use blocks of four, or single pixels. A copy of a fixed size is one or two
//! machine instructions, and the canvas's guard band stands in for clipping.

use super::canvas::{Canvas, GUARD, REACH, SCREEN, SCREEN_STRIDE};
use super::palette::Color;
use super::rect::Rect;
use crate::engine::geometry::{IVec2, ivec2};

/// The colour that stands for "nothing here". It is not in the palette.
pub const CLEAR: Color = 0;

/// A small picture with holes, no wider than the screen, ready to be drawn quickly.
#[derive(Clone, Debug, Default)]
pub struct Sprite {
    /// Where the picture lies, seen from the point that it is drawn at.
    area: Rect,
    eights: Vec<Block<8>>,
    fours: Vec<Block<4>>,
    ones: Vec<Block<1>>,
}

#[derive(Clone, Debug)]
struct Block<const N: usize> {
    /// How far from the sprite's top-left corner the pixels go, in the screen's memory.
    offset: u32,
    pixels: [Color; N],
}

impl Sprite {
    /// Compiles `picture`. Its pixel at `origin` will land on the point that it is drawn at.
    pub fn new(picture: &Canvas, origin: IVec2) -> Self {
        let mut sprite =
            Self { area: picture.area().moved(-origin.x, -origin.y), ..Self::default() };
        for (y, row) in picture.rows().enumerate() {
            let mut offset = y * SCREEN_STRIDE as usize;
            for span in row.split(|&pixel| pixel == CLEAR) {
                match span.len() {
                    0 => {}
                    1..4 => cut(&mut sprite.ones, span, offset),
                    4..8 => cut(&mut sprite.fours, span, offset),
                    _ => cut(&mut sprite.eights, span, offset),
                }
                offset += span.len() + 1;
            }
        }
        sprite.eights.shrink_to_fit();
        sprite.fours.shrink_to_fit();
        sprite.ones.shrink_to_fit();
        sprite
    }

    /// Where the picture lies, seen from the point that it is drawn at.
    pub fn area(&self) -> Rect {
        self.area
    }

    /// Draws the sprite as it is.
    pub fn draw(&self, canvas: &mut Canvas, at: IVec2) {
        let area = self.area.moved(at.x, at.y);
        if canvas.guard != GUARD || area.width.max(area.height) > GUARD {
            return self.draw_with(canvas, at, &|color| color);
        }
        if area.right() > 0 && area.bottom() > 0 && area.x < SCREEN.width && area.y < SCREEN.height
        {
            let corner = canvas.index(area.x, area.y);
            let Some(target) = canvas.pixels[corner..].first_chunk_mut() else { return };
            copy(&self.eights, target);
            copy(&self.fours, target);
            copy(&self.ones, target);
        }
    }

    /// Draws the sprite with its colours changed, one pixel at a time, on a canvas of any size.
    pub fn draw_with(&self, canvas: &mut Canvas, at: IVec2, recolor: &dyn Fn(Color) -> Color) {
        let corner = self.area.at(at.x, at.y);
        let mut put = |offset: u32, pixels: &[Color]| {
            let start =
                corner + ivec2(offset as i32 % SCREEN_STRIDE, offset as i32 / SCREEN_STRIDE);
            for (x, &color) in (start.x..).zip(pixels) {
                canvas.put(start.with_x(x), recolor(color));
            }
        };
        let put: &mut dyn FnMut(u32, &[Color]) = &mut put;
        self.eights.iter().for_each(|block| put(block.offset, &block.pixels));
        self.fours.iter().for_each(|block| put(block.offset, &block.pixels));
        self.ones.iter().for_each(|block| put(block.offset, &block.pixels));
    }
}

/// Covers a span of at least `N` pixels with blocks.
fn cut<const N: usize>(blocks: &mut Vec<Block<N>>, span: &[Color], offset: usize) {
    for start in (0..span.len()).step_by(N).map(|start| start.min(span.len() - N)) {
        let pixels = std::array::from_fn(|pixel| span[start + pixel]);
        blocks.push(Block { offset: (offset + start) as u32, pixels });
    }
}

#[inline(always)]
fn copy<const N: usize>(blocks: &[Block<N>], target: &mut [Color; REACH]) {
    for block in blocks {
        let start = usize::from(block.offset as u16);
        target[start..start + N].copy_from_slice(&block.pixels);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::rng::Rng;

    /// The plain blitter: try every pixel.
    fn draw_plainly(picture: &Canvas, canvas: &mut Canvas, corner: IVec2) {
        for (y, row) in (0..).zip(picture.rows()) {
            for (x, &color) in (0..).zip(row).filter(|(_, color)| **color != CLEAR) {
                canvas.put(corner + ivec2(x, y), color);
            }
        }
    }

    #[test]
    fn sprites_match_the_plain_blitter_on_and_off_every_edge() {
        let mut rng = Rng::new(3);
        let (mut fast, mut plain) = (Canvas::screen(), Canvas::screen());
        for _ in 0..150 {
            let mut picture = Canvas::new(rng.whole(1..=60) as i32, rng.whole(1..=60) as i32);
            let opaque_percent = rng.between(30.0, 100.0);
            for n in 0..3600 {
                if rng.chance(opaque_percent) {
                    picture.put(ivec2(n % 60, n / 60), rng.whole(1..=0xffffff));
                }
            }
            let origin = picture.area().centre();
            let sprite = Sprite::new(&picture, origin);
            for _ in 0..40 {
                let at = ivec2(rng.whole(0..=760) as i32, rng.whole(0..=480) as i32) - 60;
                sprite.draw(&mut fast, at);
                draw_plainly(&picture, &mut plain, at - origin);
            }
            assert!(fast.rows().eq(plain.rows()));
        }
    }
}
