//! Scales the canvas to any size, for the systems that do not do it for us.
//!
//! Nearest-neighbour scaling by 2.1 makes every tenth pixel wider, so a scrolling picture shimmers.
//! Bilinear filtering blurs it. This is a box filter: a window pixel that lies inside one canvas
//! pixel copies it, and one that straddles two blends them by how much of each it covers.

use crate::engine::gfx::blend::fade;
use crate::engine::gfx::palette::mix;
use crate::engine::gfx::{Canvas, Color, HEIGHT, Rect, SCREEN, WIDTH};
use crate::platform::viewport::Viewport;

use super::dirty_rects::{copy_changes, scaled};

/// What one column or row of the window shows.
#[derive(Clone, Copy)]
struct Sample {
    /// A column or row of the canvas.
    index: u16,
    /// How many 256ths come from the one after it.
    weight: u16,
}

/// The samples that scale `from` pixels to `to`.
fn samples(from: i32, to: i32) -> Vec<Sample> {
    // In these units every edge and centre is a whole number.
    let (pixel, half_box) = (2 * to, from.min(to));
    let sample = |n: i32| {
        let start = (2 * n + 1) * from - half_box;
        let index = start / pixel;
        let overhang = (start + 2 * half_box - (index + 1) * pixel).max(0);
        Sample { index: index as u16, weight: (overhang * 128 / half_box) as u16 }
    };
    (0..to).map(sample).collect()
}

/// A window's pixels, and the frame that they show.
#[derive(Default)]
pub struct Scaler {
    viewport: Option<Viewport>,
    columns: Vec<Sample>,
    rows: Vec<Sample>,
    shown: Vec<Color>,
    dirty: Vec<Rect>,
    /// One canvas row, scaled sideways.
    row: Vec<Color>,
    window: Vec<Color>,
}

impl Scaler {
    /// The window's pixels for this frame, row by row.
    pub fn scale(&mut self, canvas: &Canvas, viewport: Viewport) -> &[Color] {
        self.shown.resize((WIDTH * HEIGHT) as usize, 0);
        copy_changes(canvas, &mut self.shown, &mut self.dirty);
        if self.viewport.replace(viewport) != Some(viewport) {
            self.columns = samples(WIDTH, viewport.area.width);
            self.rows = samples(HEIGHT, viewport.area.height);
            self.window = vec![0; viewport.window.element_product() as usize];
            self.dirty = vec![SCREEN];
        }
        while let Some(part) = self.dirty.pop() {
            self.redraw(canvas, viewport, scaled(part, viewport.size()));
        }
        &self.window
    }

    fn redraw(&mut self, canvas: &Canvas, viewport: Viewport, part: Rect) {
        let columns = &self.columns[part.x as usize..part.right() as usize];
        let mut loaded = None;
        let mut load = |index: u16, row: &mut Vec<Color>| {
            if loaded.replace(index) != Some(index) {
                scale_row(canvas.row(index.into()), columns, row);
            }
        };
        for y in part.y..part.bottom() {
            let Sample { index, weight } = self.rows[y as usize];
            let start = viewport.area.at(part.x, y);
            let start = (start.y * viewport.window.x + start.x) as usize;
            let pixels = &mut self.window[start..start + columns.len()];
            load(index, &mut self.row);
            pixels.copy_from_slice(&self.row);
            if weight > 0 {
                load(index + 1, &mut self.row);
                fade(pixels, &self.row, 256 - u32::from(weight));
            }
        }
    }
}

fn scale_row(from: &[Color], columns: &[Sample], to: &mut Vec<Color>) {
    to.clear();
    to.extend(columns.iter().map(|&Sample { index, weight }| match (usize::from(index), weight) {
        (index, 0) => from[index],
        (index, _) => mix(from[index], from[index + 1], weight.into()),
    }));
}

#[cfg(test)]
mod tests {
    use crate::engine::geometry::{IVec2, Vec2, ivec2, vec2};
    use crate::engine::gfx::{Paint, rect};
    use crate::engine::rng::Rng;

    use super::*;

    #[test]
    fn at_a_whole_scale_each_pixel_shows_the_canvas_pixel_that_a_click_there_hits() {
        let mut canvas = Canvas::screen();
        (0..WIDTH * HEIGHT).for_each(|n| canvas.put(ivec2(n % WIDTH, n / WIDTH), n as Color + 1));
        for window in [ivec2(640, 900), ivec2(1280, 720), ivec2(1999, 1081)] {
            let viewport = Viewport::new(window, true);
            for (n, &shown) in (0..).zip(Scaler::default().scale(&canvas, viewport)) {
                let under = canvas.get(viewport.to_canvas(ivec2(n % window.x, n / window.x)));
                assert_eq!(under.unwrap_or(0), shown);
            }
        }
    }

    #[test]
    fn a_scrolling_line_keeps_its_brightness_and_a_solid_middle() {
        let (viewport, mut scaler) = (Viewport::new(ivec2(1366, 768), false), Scaler::default());
        for x in 100..130 {
            let mut canvas = Canvas::screen();
            canvas.fill(SCREEN, Paint::Solid(0));
            canvas.fill(rect(x, 0, 1, HEIGHT), Paint::Solid(200));
            let row = &scaler.scale(&canvas, viewport)[..1366];
            assert!(row.iter().sum::<u32>().abs_diff(200 * 1365 / 640) <= 2 && row.contains(&200));
        }
    }

    #[test]
    fn redrawing_only_what_changed_gives_the_same_picture_at_any_size() {
        let mut rng = Rng::new(1);
        for window in [IVec2::ONE, ivec2(480, 320), ivec2(700, 900), ivec2(1366, 704)] {
            let viewport = Viewport::new(window, false);
            let (mut canvas, mut scaler) = (Canvas::screen(), Scaler::default());
            for _ in 0..8 {
                let centre = rng.point(Vec2::ZERO, vec2(640.0, 360.0));
                canvas.ring(centre, rng.between(1.0, 200.0), 1.0, Paint::Solid(0xf08040));
                assert!(
                    scaler.scale(&canvas, viewport) == Scaler::default().scale(&canvas, viewport)
                );
            }
        }
    }
}
