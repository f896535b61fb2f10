//! Fits the canvas into a window by a whole number, so that every pixel is the same square.

use wide::bytemuck::cast;
use wide::f32x4;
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
}

/// How many canvas pixels are compared with the last frame's at a time.
const PIECE: usize = 32;
/// Changes are reported for this many canvas rows at a time.
const BAND: i32 = 12;

/// Keeps a scaled picture up to date. Most of a frame is the same as the last, and comparing is
/// far cheaper than enlarging, so only the pieces that changed are done again.
pub struct Scaler {
    pub fit: Fit,
    /// The canvas as it was last enlarged.
    shown: Vec<Color>,
}

impl Scaler {
    /// A scaler for a picture that starts out black.
    pub fn new(fit: Fit) -> Self {
        Self { fit, shown: vec![0; (WIDTH * HEIGHT) as usize] }
    }

    /// Updates `pixels`, which hold [`Fit::area`] in rows `stride` apart, and tells `changed`
    /// which parts of them are new.
    pub fn update(
        &mut self,
        canvas: &Canvas,
        pixels: &mut [Color],
        stride: usize,
        changed: &mut dyn FnMut(Rect),
    ) {
        let scale = self.fit.scale;
        let rows = self.fit.area().height / scale;
        for top in (0..rows).step_by(BAND as usize) {
            let bottom = rows.min(top + BAND);
            let spans = (top..bottom).filter_map(|y| self.update_row(canvas, y, pixels, stride));
            if let Some((left, right)) = spans.reduce(|a, b| (a.0.min(b.0), a.1.max(b.1))) {
                changed(rect(
                    left as i32 * scale,
                    top * scale,
                    (right - left) as i32 * scale,
                    (bottom - top) * scale,
                ));
            }
        }
    }

    /// Gives the first column that changed and the one past the last, if any did.
    fn update_row(
        &mut self,
        canvas: &Canvas,
        y: i32,
        pixels: &mut [Color],
        stride: usize,
    ) -> Option<(usize, usize)> {
        let (area, scale) = (self.fit.area(), self.fit.scale as usize);
        // A window that is too small shows only the canvas's middle.
        let (skipped, width) = (area.at(0, 0) - self.fit.corner, area.width as usize / scale);
        let row = &canvas.row(y + skipped.y)[skipped.x as usize..][..width];
        let shown = &mut self.shown[y as usize * width..][..width];
        if row == shown {
            return None;
        }
        let mut pieces =
            row.chunks(PIECE).zip(shown.chunks(PIECE)).map(|(new, old)| new != old).enumerate();
        let (mut left, mut right) = (width, 0);
        while let Some((first, _)) = pieces.find(|(_, differs)| *differs) {
            left = left.min(first * PIECE);
            right = pieces.find(|(_, differs)| !differs).map_or(width, |(piece, _)| piece * PIECE);
            let run = &row[first * PIECE..right];
            let start = (y as usize * stride + first * PIECE) * scale;
            let wide = start..start + run.len() * scale;
            widen(run, &mut pixels[wide.clone()], scale);
            (1..scale).for_each(|copy| pixels.copy_within(wide.clone(), start + copy * stride));
        }
        shown[left..right].copy_from_slice(&row[left..right]);
        Some((left, right))
    }
}

/// Repeats each pixel `scale` times.
fn widen(from: &[Color], to: &mut [Color], scale: usize) {
    match scale {
        1 => to.copy_from_slice(from),
        // A canvas that is scaled is shown whole, so its pixels come in fours.
        2 => {
            for ([left, right], &four) in
                to.as_chunks_mut::<4>().0.as_chunks_mut().0.iter_mut().zip(from.as_chunks::<4>().0)
            {
                let four: f32x4 = cast(four);
                (*left, *right) = (cast(four.unpack_lo(four)), cast(four.unpack_hi(four)));
            }
        }
        // Four copies are stored at once, and the next pixel's store covers any that were too many.
        _ => {
            for (start, &color) in (0..to.len()).step_by(scale).zip(from) {
                match to[start..].first_chunk_mut() {
                    Some(four) if scale <= 4 => *four = four_whole(color).to_array(),
                    _ => to[start..start + scale].fill(color),
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use zombie_smash::engine::gfx::Paint;
    use zombie_smash::engine::rng::Rng;

    use super::*;

    #[test]
    fn at_any_size_each_window_pixel_shows_the_canvas_pixel_that_a_click_there_hits() {
        let (mut canvas, mut rng) = (Canvas::screen(), Rng::new(1));
        (0..WIDTH * HEIGHT).for_each(|n| canvas.put(ivec2(n % WIDTH, n / WIDTH), n as Color + 1));
        for (width, height, scale) in
            [(1, 1, 1), (301, 900, 1), (1280, 720, 2), (1999, 1081, 3), (3840, 2160, 6)]
        {
            let fit = Fit::new(ivec2(width, height));
            let (area, mut scaler) = (fit.area(), Scaler::new(fit));
            let mut pixels = vec![0; (area.width * area.height) as usize];
            // The window is sent only the parts that are said to have changed.
            let mut window = pixels.clone();
            for _ in 0..20 {
                let centre = rng.point(Default::default(), ivec2(WIDTH, HEIGHT).as_vec2());
                canvas.ring(
                    centre,
                    rng.between(1.0, 200.0),
                    1.0,
                    Paint::Solid(rng.seed() as Color),
                );
                let mut changes = Vec::new();
                scaler.update(&canvas, &mut pixels, area.width as usize, &mut |part| {
                    changes.push(part)
                });
                for (part, y) in
                    changes.iter().flat_map(|part| (part.y..part.bottom()).map(move |y| (part, y)))
                {
                    let row = (y * area.width + part.x) as usize
                        ..(y * area.width + part.right()) as usize;
                    window[row.clone()].copy_from_slice(&pixels[row]);
                }
            }
            assert_eq!(fit.scale, scale);
            for (n, &shown) in (0..).zip(&window) {
                assert_eq!(
                    canvas.get(fit.to_canvas(area.at(n % area.width, n / area.width))),
                    Some(shown)
                );
            }
        }
    }
}
