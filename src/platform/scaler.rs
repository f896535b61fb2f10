//! Fits the canvas into a window by a whole number, so that every pixel is the same square.

use zombie_smash::engine::geometry::{IVec2, ivec2};
use zombie_smash::engine::gfx::{Canvas, Color, HEIGHT, Rect, WIDTH, rect};

/// Where the canvas lies in a window.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fit {
    /// The window's size.
    pub window: IVec2,
    /// How many window pixels one canvas pixel spans.
    pub scale: i32,
    /// The canvas's top-left corner. It is outside a window that is too small to hold it all.
    corner: IVec2,
}

impl Fit {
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

    /// The part of the window that the canvas covers.
    pub fn area(self) -> Rect {
        let whole = rect(self.corner.x, self.corner.y, WIDTH * self.scale, HEIGHT * self.scale);
        whole.clipped(rect(0, 0, self.window.x, self.window.y))
    }

    /// Writes the rows of [`area`](Self::area) from `first_row` down into `pixels`, until it is
    /// full. Its rows lie `stride` apart.
    pub fn enlarge(self, canvas: &Canvas, first_row: i32, pixels: &mut [Color], stride: usize) {
        let area = self.area();
        let (width, skipped) = (area.width as usize, (area.x - self.corner.x) as usize);
        let mut last_source = None;
        for (y, start) in (area.y + first_row..area.bottom()).zip((0..pixels.len()).step_by(stride))
        {
            let source = (y - self.corner.y) / self.scale;
            if last_source.replace(source) == Some(source) {
                pixels.copy_within(start - stride..start - stride + width, start);
                continue;
            }
            let (from, to) = (&canvas.row(source)[skipped..], &mut pixels[start..start + width]);
            match self.scale {
                // A scale that the compiler can see becomes vector shuffles.
                1 => to.copy_from_slice(&from[..width]),
                2 => widen(from, to, 2),
                3 => widen(from, to, 3),
                scale => widen(from, to, scale as usize),
            }
        }
    }
}

#[inline(always)]
fn widen(from: &[Color], to: &mut [Color], scale: usize) {
    to.chunks_exact_mut(scale).zip(from).for_each(|(run, &color)| run.fill(color));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn at_any_size_each_window_pixel_shows_the_canvas_pixel_that_a_click_there_hits() {
        let mut canvas = Canvas::screen();
        (0..WIDTH * HEIGHT).for_each(|n| canvas.put(ivec2(n % WIDTH, n / WIDTH), n as Color + 1));
        for (width, height, scale) in
            [(1, 1, 1), (301, 900, 1), (1280, 720, 2), (1999, 1081, 3), (2560, 1600, 4)]
        {
            let fit = Fit::new(ivec2(width, height));
            let area = fit.area();
            let mut pixels = vec![0; (area.width * area.height) as usize];
            fit.enlarge(&canvas, 0, &mut pixels, area.width as usize);
            assert_eq!(fit.scale, scale);
            for (n, &shown) in (0..).zip(&pixels) {
                assert_eq!(
                    canvas.get(fit.to_canvas(area.at(n % area.width, n / area.width))),
                    Some(shown)
                );
            }
        }
    }
}
