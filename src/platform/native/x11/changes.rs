//! Finds which parts of a frame are new. Comparing is far cheaper than showing.

use crate::engine::gfx::{Canvas, Color, HEIGHT, Rect, WIDTH, rect};

/// How many pixels are compared at a time.
const PIECE: usize = 32;
/// Changes are reported for this many rows at a time.
const BAND: i32 = 12;

/// Brings `shown` up to date with `canvas`, and gives the part of each band of rows that changed.
pub fn copy_changes(
    canvas: &Canvas,
    shown: &mut [Color],
) -> [Option<Rect>; (HEIGHT / BAND) as usize] {
    std::array::from_fn(|band| {
        let top = band as i32 * BAND;
        let spans = (top..top + BAND).filter_map(|y| {
            copy_row(canvas.row(y), &mut shown[(y * WIDTH) as usize..][..WIDTH as usize])
        });
        let (left, right) = spans.reduce(|a, b| (a.0.min(b.0), a.1.max(b.1)))?;
        Some(rect(left as i32, top, (right - left) as i32, BAND))
    })
}

/// Gives the first column that changed and the one past the last, if any did.
fn copy_row(row: &[Color], shown: &mut [Color]) -> Option<(usize, usize)> {
    if row == shown {
        return None;
    }
    let pieces = || row.chunks(PIECE).zip(shown.chunks(PIECE));
    let left = pieces().position(|(new, old)| new != old)? * PIECE;
    let right = (pieces().rposition(|(new, old)| new != old)? + 1) * PIECE;
    shown[left..right].copy_from_slice(&row[left..right]);
    Some((left, right))
}

#[cfg(test)]
mod tests {
    use crate::engine::geometry::{Vec2, vec2};
    use crate::engine::gfx::Paint;
    use crate::engine::rng::Rng;

    use super::*;

    #[test]
    fn sending_only_the_changes_keeps_a_window_up_to_date() {
        let (mut canvas, mut rng) = (Canvas::screen(), Rng::new(1));
        let mut shown = vec![0; (WIDTH * HEIGHT) as usize];
        let mut window = shown.clone();
        for _ in 0..20 {
            let (centre, radius) =
                (rng.point(Vec2::ZERO, vec2(640.0, 360.0)), rng.between(1.0, 200.0));
            canvas.ring(centre, radius, 1.0, Paint::Solid(rng.seed() as Color));
            for part in copy_changes(&canvas, &mut shown).into_iter().flatten() {
                for y in part.y..part.bottom() {
                    let row = (y * WIDTH + part.x) as usize..(y * WIDTH + part.right()) as usize;
                    window[row.clone()].copy_from_slice(&shown[row]);
                }
            }
            assert!(canvas.rows().flatten().eq(&window));
        }
        assert!(copy_changes(&canvas, &mut shown).iter().all(Option::is_none));
    }
}
