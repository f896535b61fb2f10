//! Dirty rectangles: the parts of a frame that differ from the last. Comparing is far cheaper than
//! scaling and showing, so only those parts are sent on.

use crate::engine::geometry::{IVec2, ivec2};
use crate::engine::gfx::{Canvas, Color, HEIGHT, Rect, SCREEN, WIDTH, rect};
use crate::platform::viewport::CANVAS;

/// Frames are compared in tiles of this size.
const TILE_WIDTH: usize = 32;
const TILE_HEIGHT: i32 = 12;
const COLUMNS: usize = WIDTH as usize / TILE_WIDTH;
/// More rectangles than this cost more to send one by one than the whole frame does.
const MAX_RECTS: usize = 64;

/// Brings `shown` up to date with `canvas`, and leaves the parts that changed in `dirty`.
pub fn copy_changes(canvas: &Canvas, shown: &mut [Color], dirty: &mut Vec<Rect>) {
    dirty.clear();
    for top in (0..HEIGHT).step_by(TILE_HEIGHT as usize) {
        let mut changed = [false; COLUMNS];
        for y in top..top + TILE_HEIGHT {
            let old = &mut shown[(y * WIDTH) as usize..][..WIDTH as usize];
            copy_row(canvas.row(y), old, &mut changed);
        }
        let mut x = 0;
        for run in changed.chunk_by(|a, b| a == b) {
            let width = (run.len() * TILE_WIDTH) as i32;
            if run[0] {
                add(dirty, rect(x, top, width, TILE_HEIGHT));
            }
            x += width;
        }
    }
    if dirty.len() > MAX_RECTS {
        dirty.clear();
        dirty.push(SCREEN);
    }
}

fn copy_row(new: &[Color], old: &mut [Color], changed: &mut [bool; COLUMNS]) {
    if new == old {
        return;
    }
    let tiles = new.as_chunks::<TILE_WIDTH>().0.iter().zip(old.as_chunks::<TILE_WIDTH>().0);
    for ((new, old), changed) in tiles.zip(changed) {
        *changed = *changed || new != old;
    }
    old.copy_from_slice(new);
}

/// Each rectangle costs a request, so one that continues another downwards is joined to it.
fn add(dirty: &mut Vec<Rect>, new: Rect) {
    let is_above = |old: &&mut Rect| (old.x, old.width, old.bottom()) == (new.x, new.width, new.y);
    match dirty.iter_mut().rev().find(is_above) {
        Some(above) => above.height += new.height,
        None => dirty.push(new),
    }
}

/// The pixels of a scaled picture of this `size` that a part of the canvas has a say in.
pub fn scaled(part: Rect, size: IVec2) -> Rect {
    // At a scale that is not whole, pixels are blended with their neighbours.
    let part = if size % CANVAS == IVec2::ZERO { part } else { part.grown(1).clipped(SCREEN) };
    let corner = part.at(0, 0) * size / CANVAS;
    let end = (ivec2(part.right(), part.bottom()) * size + CANVAS - 1) / CANVAS;
    rect(corner.x, corner.y, end.x - corner.x, end.y - corner.y)
}

#[cfg(test)]
mod tests {
    use crate::engine::gfx::Paint;

    use super::*;

    #[test]
    fn only_the_tiles_that_changed_are_dirty() {
        let (mut canvas, mut dirty) = (Canvas::screen(), Vec::new());
        let mut shown: Vec<_> = canvas.rows().flatten().copied().collect();
        canvas.fill(rect(30, 10, 4, 4), Paint::Solid(1));
        canvas.put(ivec2(639, 13), 2);
        copy_changes(&canvas, &mut shown, &mut dirty);
        assert_eq!(dirty, [rect(0, 0, 64, 24), rect(608, 12, 32, 12)]);
        assert!(canvas.rows().flatten().eq(&shown));
        copy_changes(&canvas, &mut shown, &mut dirty);
        assert_eq!(dirty, []);
    }
}
