//! The scanline rasteriser: fills polygons and round shapes by cutting them into spans, row by row.
//!
//! A pixel is painted if its centre is inside, with no anti-aliasing, so edges stay crisp and two
//! shapes that share an edge never paint a pixel twice.

use std::ops::Range;

use arrayvec::ArrayVec;

use super::canvas::{Canvas, Paint};
use crate::engine::geometry::{Vec2, vec2};

/// The columns at which one scanline crosses a polygon's edges, in order. Any past 32 are dropped.
type Crossings = ArrayVec<i32, 32>;
/// A polygon is filled this many scanlines at a time, so that their crossings fit on the stack.
const BAND: usize = 32;

/// The first pixel whose centre is at or past `edge`.
#[inline]
fn first_pixel_from(edge: f32) -> i32 {
    // Rounds up. `ceil` would be a library call on the oldest processors.
    let toward_zero = (edge - 0.5) as i32;
    toward_zero.saturating_add(i32::from((toward_zero as f32) < edge - 0.5))
}

/// The pixels whose centres lie from `low` up to `high`.
#[inline]
fn covered(low: f32, high: f32) -> Range<i32> {
    first_pixel_from(low)..first_pixel_from(high)
}

/// One step of an insertion sort, which is the fastest kind for so few.
#[inline]
fn insert_in_order(crossings: &mut Crossings, mut column: i32) {
    for earlier in crossings.iter_mut() {
        (*earlier, column) = (column.min(*earlier), column.max(*earlier));
    }
    _ = crossings.try_push(column);
}

impl Canvas {
    fn rows_between(&self, top: f32, bottom: f32) -> Range<i32> {
        let rows = covered(top, bottom);
        rows.start.max(0)..rows.end.min(self.area().height)
    }

    /// Fills a polygon, which may be concave. A scanline is inside between each pair of its
    /// crossings with the edges: the even-odd rule.
    pub fn polygon(&mut self, corners: &[Vec2], paint: Paint) {
        let Some(&last) = corners.last() else { return };
        let (top, bottom) = corners.iter().fold((last.y, last.y), |(top, bottom), corner| {
            (top.min(corner.y), bottom.max(corner.y))
        });
        let rows = self.rows_between(top, bottom);
        let mut crossings = [const { Crossings::new_const() }; BAND];
        for first in rows.clone().step_by(BAND) {
            let band = first..rows.end.min(first + BAND as i32);
            let crossings = &mut crossings[..band.len()];
            crossings.iter_mut().for_each(Crossings::clear);

            // Each edge visits only the scanlines that it crosses.
            let (mut from, mut from_row) = (last, first_pixel_from(last.y));
            for &to in corners {
                let to_row = first_pixel_from(to.y);
                for y in from_row.min(to_row).max(band.start)..from_row.max(to_row).min(band.end) {
                    let x = from.x + (to.x - from.x) * (y as f32 + 0.5 - from.y) / (to.y - from.y);
                    insert_in_order(&mut crossings[(y - first) as usize], first_pixel_from(x));
                }
                (from, from_row) = (to, to_row);
            }
            let spans = band.zip(&*crossings).flat_map(|(y, columns)| {
                columns.as_chunks().0.iter().map(move |&[left, right]| (y, left..right))
            });
            self.spans(spans, paint);
        }
    }

    /// Fills an ellipse whose axes are horizontal and vertical.
    pub fn ellipse(&mut self, centre: Vec2, radii: Vec2, paint: Paint) {
        let spans = self.rows_between(centre.y - radii.y, centre.y + radii.y).map(|y| {
            let half = radii.x * half_chord(1.0, (y as f32 + 0.5 - centre.y) / radii.y);
            (y, covered(centre.x - half, centre.x + half))
        });
        self.spans(spans, paint);
    }

    /// Fills a circle.
    pub fn disc(&mut self, centre: Vec2, radius: f32, paint: Paint) {
        self.ellipse(centre, vec2(radius, radius), paint);
    }

    /// Fills the band that runs `thickness` inward from a circle's rim.
    pub fn ring(&mut self, centre: Vec2, radius: f32, thickness: f32, paint: Paint) {
        let spans = self.rows_between(centre.y - radius, centre.y + radius).flat_map(|y| {
            let height = y as f32 + 0.5 - centre.y;
            let outer = half_chord(radius, height);
            let inner = half_chord((radius - thickness).max(0.0), height);
            [(-outer, -inner), (inner, outer)]
                .map(|(a, b)| (y, covered(centre.x + a, centre.x + b)))
        });
        self.spans(spans, paint);
    }

    /// Draws a straight line of any width, with square ends.
    pub fn line(&mut self, from: Vec2, to: Vec2, width: f32, paint: Paint) {
        let side = (to - from).normalize_or_zero().perp() * width / 2.0;
        self.polygon(&[from + side, to + side, to - side, from - side], paint);
    }
}

/// Half the width of a circle at `height` from its centre.
fn half_chord(radius: f32, height: f32) -> f32 {
    (radius * radius - height * height).max(0.0).sqrt()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::geometry::ivec2;
    use crate::engine::rng::Rng;

    /// The plain test: a point is inside if a ray from it crosses the outline an odd number of times.
    fn inside(corners: &[Vec2], point: Vec2) -> bool {
        let edges = corners.iter().zip(corners.iter().cycle().skip(1));
        let crossed = edges.filter(|(a, b)| {
            (a.y <= point.y) != (b.y <= point.y)
                && a.x + (b.x - a.x) * (point.y - a.y) / (b.y - a.y) > point.x
        });
        crossed.count() % 2 == 1
    }

    #[test]
    fn polygons_fill_exactly_the_pixels_inside_them() {
        let mut rng = Rng::new(2);
        for _ in 0..200 {
            let corners: Vec<_> = (0..rng.whole(3..=9))
                .map(|_| rng.point(Vec2::splat(-10.0), Vec2::splat(50.0)))
                .collect();
            let mut canvas = Canvas::new(40, 40);
            // Glow adds up, so a pixel that is painted twice would show as 2.
            canvas.polygon(&corners, Paint::Glow(1));
            for pixel in (0..1600).map(|n| ivec2(n % 40, n / 40)) {
                let expected = inside(&corners, pixel.as_vec2() + 0.5);
                assert_eq!(canvas.get(pixel), Some(expected.into()), "{pixel} of {corners:?}");
            }
        }
    }

    #[test]
    fn a_ring_is_a_disc_less_a_smaller_one() {
        let (centre, mut ring, mut discs) =
            (vec2(14.3, 2.1), Canvas::new(30, 30), Canvas::new(30, 30));
        ring.ring(centre, 12.0, 4.0, Paint::Glow(1));
        discs.disc(centre, 12.0, Paint::Solid(1));
        discs.disc(centre, 8.0, Paint::Solid(0));
        assert!(ring.rows().eq(discs.rows()));
        assert_eq!(ring.get(ivec2(14, 12)), Some(1));
    }
}
