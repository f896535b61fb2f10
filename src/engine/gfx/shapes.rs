//! The scanline rasteriser: fills polygons and round shapes by cutting them into spans, row by row.
//!
//! A pixel is painted if its centre is inside, with no anti-aliasing, so edges stay crisp and two
//! shapes that share an edge never paint a pixel twice.

use std::ops::Range;

use super::canvas::{Canvas, Paint};
use crate::engine::geometry::{Vec2, vec2};

/// The most times that one row may cross a polygon's outline.
const MAX_CROSSINGS: usize = 32;

/// The pixels whose centres lie from `low` up to `high`.
fn covered(low: f32, high: f32) -> Range<i32> {
    let first_from = |edge: f32| {
        // Rounds up. `ceil` would be a library call on the oldest processors.
        let toward_zero = (edge - 0.5) as i32;
        toward_zero + i32::from((toward_zero as f32) < edge - 0.5)
    };
    first_from(low)..first_from(high)
}

impl Canvas {
    fn rows_between(&self, top: f32, bottom: f32) -> Range<i32> {
        let rows = covered(top, bottom);
        rows.start.max(0)..rows.end.min(self.area().height)
    }

    /// Fills a polygon, which may be concave. A scanline is inside between each pair of
    /// crossings with its edges: the even-odd rule.
    pub fn polygon(&mut self, corners: &[Vec2], paint: Paint) {
        let Some(&last) = corners.last() else { return };
        let (min, max) =
            corners.iter().fold((last, last), |(min, max), &p| (min.min(p), max.max(p)));
        for y in self.rows_between(min.y, max.y) {
            let scanline = y as f32 + 0.5;
            let (mut crossings, mut count, mut from) = ([0.0; MAX_CROSSINGS], 0, last);
            for &to in corners {
                if (from.y <= scanline) != (to.y <= scanline) && count < MAX_CROSSINGS {
                    let x = from.x + (to.x - from.x) * (scanline - from.y) / (to.y - from.y);
                    let index = crossings[..count].partition_point(|&earlier| earlier < x);
                    crossings.copy_within(index..count, index + 1);
                    crossings[index] = x;
                    count += 1;
                }
                from = to;
            }
            for pair in crossings[..count].chunks_exact(2) {
                self.span(y, covered(pair[0], pair[1]), paint);
            }
        }
    }

    /// Fills an ellipse whose axes are horizontal and vertical.
    pub fn ellipse(&mut self, centre: Vec2, radii: Vec2, paint: Paint) {
        for y in self.rows_between(centre.y - radii.y, centre.y + radii.y) {
            let half = radii.x * half_chord(1.0, (y as f32 + 0.5 - centre.y) / radii.y);
            self.span(y, covered(centre.x - half, centre.x + half), paint);
        }
    }

    /// Fills a circle.
    pub fn disc(&mut self, centre: Vec2, radius: f32, paint: Paint) {
        self.ellipse(centre, vec2(radius, radius), paint);
    }

    /// Fills the band that runs `thickness` inward from a circle's rim.
    pub fn ring(&mut self, centre: Vec2, radius: f32, thickness: f32, paint: Paint) {
        for y in self.rows_between(centre.y - radius, centre.y + radius) {
            let height = y as f32 + 0.5 - centre.y;
            let outer = half_chord(radius, height);
            let inner = half_chord((radius - thickness).max(0.0), height);
            self.span(y, covered(centre.x - outer, centre.x - inner), paint);
            self.span(y, covered(centre.x + inner, centre.x + outer), paint);
        }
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
