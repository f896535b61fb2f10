//! Fits the canvas into a window by a whole number, so that every pixel is the same square.

use zombie_smash::engine::geometry::{IVec2, ivec2};
use zombie_smash::engine::gfx::{Canvas, Color, HEIGHT, Rect, WIDTH, rect};
use zombie_smash::engine::lanes::four_whole;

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

    /// Writes the picture for [`area`](Self::area) into `pixels`, whose rows lie `stride` apart.
    pub fn enlarge(self, canvas: &Canvas, pixels: &mut [Color], stride: usize) {
        let area = self.area();
        let (width, skipped) = (area.width as usize, (area.x - self.corner.x) as usize);
        let mut last_source = None;
        for (y, start) in (area.y..area.bottom()).zip((0..pixels.len()).step_by(stride)) {
            let source = (y - self.corner.y) / self.scale;
            if last_source.replace(source) == Some(source) {
                pixels.copy_within(start - stride..start - stride + width, start);
                continue;
            }
            let (from, to) = (&canvas.row(source)[skipped..], &mut pixels[start..start + width]);
            widen(from, to, self.scale as usize);
        }
    }
}

/// Repeats each pixel `scale` times. Four copies are stored at once whatever the scale, since the
/// next pixel's store covers any that were too many.
fn widen(from: &[Color], to: &mut [Color], scale: usize) {
    for (start, &color) in (0..to.len()).step_by(scale).zip(from) {
        match to[start..].first_chunk_mut() {
            Some(four) if scale <= 4 => *four = four_whole(color).to_array(),
            _ => to[start..start + scale].fill(color),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn at_any_size_each_window_pixel_shows_the_canvas_pixel_that_a_click_there_hits() {
        let mut canvas = Canvas::screen();
        (0..WIDTH * HEIGHT).for_each(|n| canvas.put(ivec2(n % WIDTH, n / WIDTH), n as Color + 1));
        for (width, height, scale) in
            [(1, 1, 1), (301, 900, 1), (1280, 720, 2), (1999, 1081, 3), (3840, 2160, 6)]
        {
            let fit = Fit::new(ivec2(width, height));
            let area = fit.area();
            let mut pixels = vec![0; (area.width * area.height) as usize];
            fit.enlarge(&canvas, &mut pixels, area.width as usize);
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
