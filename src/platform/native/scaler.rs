//! Enlarges the canvas by a whole number, for the systems that do not do it for us.

use crate::engine::gfx::{Canvas, Color, HEIGHT, WIDTH, rect};
use wide::bytemuck::cast;
use wide::f32x4;

use crate::platform::viewport::Viewport;

/// Draws `canvas` in its place among the `window`'s pixels.
pub fn enlarge(canvas: &Canvas, fit: Viewport, window: &mut [Color]) {
    let whole = rect(fit.corner.x, fit.corner.y, WIDTH * fit.scale, HEIGHT * fit.scale);
    // A window that is too small shows only the canvas's middle.
    let area = whole.clipped(rect(0, 0, fit.window.x, fit.window.y));
    let (first, scale) = (fit.to_canvas(area.at(0, 0)), fit.scale as usize);
    for (y, top) in (first.y..).zip((area.y..area.bottom()).step_by(scale)) {
        let start = |row: i32| ((top + row) * fit.window.x + area.x) as usize;
        let wide = start(0)..start(0) + area.width as usize;
        let row = &canvas.row(y)[first.x as usize..][..wide.len() / scale];
        widen(row, &mut window[wide.clone()], scale);
        (1..fit.scale).for_each(|copy| window.copy_within(wide.clone(), start(copy)));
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
                    Some(four) if scale <= 4 => *four = [color; 4],
                    _ => to[start..start + scale].fill(color),
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::engine::geometry::ivec2;

    use super::*;

    #[test]
    fn at_any_size_each_window_pixel_shows_the_canvas_pixel_that_a_click_there_hits() {
        let mut canvas = Canvas::screen();
        (0..WIDTH * HEIGHT).for_each(|n| canvas.put(ivec2(n % WIDTH, n / WIDTH), n as Color + 1));
        for (width, height, scale) in
            [(1, 1, 1), (301, 900, 1), (1280, 720, 2), (1999, 1081, 3), (3840, 2160, 6)]
        {
            let (fit, mut window) =
                (Viewport::new(ivec2(width, height)), vec![0; (width * height) as usize]);
            enlarge(&canvas, fit, &mut window);
            assert_eq!(fit.scale, scale);
            for (n, &shown) in (0..).zip(&window) {
                let under = canvas.get(fit.to_canvas(ivec2(n % width, n / width)));
                assert_eq!(under.unwrap_or(0), shown);
            }
        }
    }
}
