//! Sprites, and the blitter that copies them to the framebuffer.
//!
//! Testing each pixel for transparency is slow, so these are *compiled sprites*: each is turned
//! once into a list of copies. An opaque span becomes blocks of eight pixels, the last stepping back
//! to overlap the one before; shorter spans use blocks of four, or single pixels. A copy of a fixed
//! size is one or two machine instructions, and the canvas's guard band stands in for clipping.

use std::ops::Range;

pub use super::canvas::CLEAR;
use super::canvas::{Canvas, GUARD, HEIGHT, OFFSET_RANGE, SCREEN_STRIDE, WIDTH};
use super::palette::Color;
use super::rect::Rect;
use crate::engine::geometry::{IVec2, ivec2};

/// The offsets of a sprite this tall fit in 16 bits.
const MAX_UNCLIPPED_ROWS: i32 = u16::MAX as i32 / SCREEN_STRIDE;

/// A small picture with transparent parts, no wider than the screen, ready to be drawn quickly.
#[derive(Clone, Debug, Default)]
pub struct Sprite {
    atlas: Atlas,
    region: Region,
}

impl Sprite {
    /// Compiles `picture`. Its pixel at `origin` will land on the point that it is drawn at.
    pub fn new(picture: &Canvas, origin: IVec2) -> Self {
        let mut atlas = Atlas::default();
        let region = atlas.add(picture, origin);
        atlas.eights.shrink_to_fit();
        atlas.fours.shrink_to_fit();
        atlas.ones.shrink_to_fit();
        Self { atlas, region }
    }

    /// Its bounding box, relative to the point that it is drawn at.
    pub fn area(&self) -> Rect {
        self.region.area
    }

    /// Blits the sprite.
    #[inline]
    pub fn draw(&self, canvas: &mut Canvas, at: IVec2) {
        let Atlas { eights, fours, ones } = &self.atlas;
        Blocks { eights, fours, ones }.blit(canvas, self.area().moved(at.x, at.y));
    }

    /// Blits the sprite with its colours changed.
    pub fn draw_with(&self, canvas: &mut Canvas, at: IVec2, recolor: &impl Fn(Color) -> Color) {
        let corner = self.area().at(at.x, at.y);
        self.atlas.blocks(&self.region).blit_clipped(canvas, corner, recolor);
    }
}

/// The compiled pixels of any number of sprites, which share its memory.
#[derive(Clone, Debug, Default)]
pub(super) struct Atlas {
    eights: Vec<Block<8>>,
    fours: Vec<Block<4>>,
    ones: Vec<Block<1>>,
}

/// One sprite's part of an [`Atlas`].
#[derive(Clone, Debug, Default)]
pub(super) struct Region {
    /// The bounding box, relative to the point that the sprite is drawn at.
    area: Rect,
    eights: Range<usize>,
    fours: Range<usize>,
    ones: Range<usize>,
}

#[derive(Clone, Debug)]
struct Block<const N: usize> {
    /// How far from the sprite's top-left corner the pixels go, in the screen's memory.
    offset: u32,
    pixels: [Color; N],
}

impl Atlas {
    /// An empty atlas with room for this many blocks of each size.
    pub fn with_capacity(blocks: usize) -> Self {
        Self {
            eights: Vec::with_capacity(blocks),
            fours: Vec::with_capacity(blocks),
            ones: Vec::with_capacity(blocks),
        }
    }

    /// How many blocks it holds of its commonest size.
    pub fn block_count(&self) -> usize {
        self.eights.len().max(self.fours.len()).max(self.ones.len())
    }

    /// Forgets every sprite, and keeps the memory.
    pub fn clear(&mut self) {
        self.eights.clear();
        self.fours.clear();
        self.ones.clear();
    }

    /// Compiles `picture`, whose pixel at `origin` will land on the point that it is drawn at.
    pub fn add(&mut self, picture: &Canvas, origin: IVec2) -> Region {
        let (eights, fours, ones) = (self.eights.len(), self.fours.len(), self.ones.len());
        for (y, row) in picture.rows().enumerate() {
            let mut offset = y * SCREEN_STRIDE as usize;
            for span in row.split(|&pixel| pixel == CLEAR) {
                match span.len() {
                    0 => {}
                    1..4 => cut(&mut self.ones, span, offset),
                    4..8 => cut(&mut self.fours, span, offset),
                    _ => cut(&mut self.eights, span, offset),
                }
                offset += span.len() + 1;
            }
        }
        Region {
            area: picture.area().moved(-origin.x, -origin.y),
            eights: eights..self.eights.len(),
            fours: fours..self.fours.len(),
            ones: ones..self.ones.len(),
        }
    }

    /// Blits one of its sprites.
    pub fn draw(&self, region: &Region, canvas: &mut Canvas, at: IVec2) {
        self.blocks(region).blit(canvas, region.area.moved(at.x, at.y));
    }

    fn blocks(&self, region: &Region) -> Blocks<'_> {
        Blocks {
            eights: &self.eights[region.eights.clone()],
            fours: &self.fours[region.fours.clone()],
            ones: &self.ones[region.ones.clone()],
        }
    }
}

/// Covers a span of at least `N` pixels with blocks.
fn cut<const N: usize>(blocks: &mut Vec<Block<N>>, span: &[Color], offset: usize) {
    for start in (0..span.len()).step_by(N).map(|start| start.min(span.len() - N)) {
        let pixels = span[start..start + N].try_into().expect("the slice is N long");
        blocks.push(Block { offset: (offset + start) as u32, pixels });
    }
}

/// The blocks of one sprite.
#[derive(Clone, Copy)]
struct Blocks<'a> {
    eights: &'a [Block<8>],
    fours: &'a [Block<4>],
    ones: &'a [Block<1>],
}

impl Blocks<'_> {
    /// Copies them so that their bounding box lands on `area`.
    #[inline]
    fn blit(self, canvas: &mut Canvas, area: Rect) {
        let Rect { x, y, height, .. } = area;
        let fits_the_guard_band = x >= -GUARD && y >= -GUARD && area.right() <= WIDTH + GUARD;
        if canvas.is_screen() && fits_the_guard_band && y < HEIGHT && height <= MAX_UNCLIPPED_ROWS {
            let corner = canvas.index(x, y);
            let Some(target) = canvas.pixels[corner..].first_chunk_mut() else { return };
            copy(self.eights, target);
            copy(self.fours, target);
            copy(self.ones, target);
        } else if area.right() > 0
            && area.bottom() > 0
            && x < canvas.area().width
            && y < canvas.area().height
        {
            self.blit_clipped(canvas, area.at(0, 0), |color| color);
        }
    }

    /// The general way, for a sprite and a canvas of any size.
    fn blit_clipped(self, canvas: &mut Canvas, corner: IVec2, recolor: impl Fn(Color) -> Color) {
        copy_clipped(self.eights, canvas, corner, &recolor);
        copy_clipped(self.fours, canvas, corner, &recolor);
        copy_clipped(self.ones, canvas, corner, &recolor);
    }
}

#[inline]
fn copy<const N: usize>(blocks: &[Block<N>], target: &mut [Color; OFFSET_RANGE]) {
    for block in blocks {
        let start = usize::from(block.offset as u16);
        target[start..start + N].copy_from_slice(&block.pixels);
    }
}

fn copy_clipped<const N: usize>(
    blocks: &[Block<N>],
    canvas: &mut Canvas,
    corner: IVec2,
    recolor: impl Fn(Color) -> Color,
) {
    let (stride, Rect { width, height, .. }) = (SCREEN_STRIDE as u32, canvas.area());
    for block in blocks {
        let start = corner + ivec2((block.offset % stride) as i32, (block.offset / stride) as i32);
        if !(0..height).contains(&start.y) {
            continue;
        }
        let pixels = block.pixels.map(&recolor);
        if (0..=width - N as i32).contains(&start.x) {
            let index = canvas.index(start.x, start.y);
            canvas.pixels[index..index + N].copy_from_slice(&pixels);
        } else {
            (start.x..).zip(pixels).for_each(|(x, color)| canvas.put(start.with_x(x), color));
        }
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
            let mut picture = Canvas::new(rng.whole(1..=60) as i32, rng.whole(1..=110) as i32);
            let opaque_percent = rng.between(30.0, 100.0);
            for n in 0..6600 {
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
