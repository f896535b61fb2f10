//! Vectors, angles and hit shapes. The y axis points down, so angles run clockwise from east.
//!
//! Trigonometry comes from `libm`, whose answers are the same on every machine. The hit tests use
//! `&` and `|` in place of `&&` and `||`: with no branches, the grid can run eight at once.

pub use glam::{IVec2, Vec2, ivec2, vec2};

/// The vector of length one that points `degrees` clockwise from east.
pub fn heading(degrees: f32) -> Vec2 {
    let (sin, cos) = libm::sincosf(degrees.to_radians());
    vec2(cos, sin)
}

/// The angle of `direction`, from -180 to 180.
pub fn degrees_of(direction: Vec2) -> f32 {
    libm::atan2f(direction.y, direction.x).to_degrees()
}

/// The same angle, from 0 up to 360.
pub fn wrap_degrees(degrees: f32) -> f32 {
    // A tiny negative angle rounds up to exactly 360, which the second step takes to 0.
    degrees.rem_euclid(360.0) % 360.0
}

/// The shortest turn from one angle to another: positive is clockwise.
pub fn turn_between(from_degrees: f32, to_degrees: f32) -> f32 {
    wrap_degrees(to_degrees - from_degrees + 180.0) - 180.0
}

/// An area that can be asked what it touches.
pub trait Shape {
    /// The top-left and bottom-right corners of a box that holds the shape.
    fn bounds(&self) -> (Vec2, Vec2);

    /// Whether the shape and `disc` share any ground.
    fn touches(&self, disc: Disc) -> bool;
}

/// A filled circle: the shape of every body.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Disc {
    /// The centre.
    pub at: Vec2,
    /// Half the width.
    pub radius: f32,
}

impl Shape for Disc {
    fn bounds(&self) -> (Vec2, Vec2) {
        (self.at - self.radius, self.at + self.radius)
    }

    #[inline]
    fn touches(&self, disc: Disc) -> bool {
        shorter(disc.at - self.at, self.radius + disc.radius)
    }
}

/// A rectangle with level and upright sides, such as the part of an arena that is in view.
#[derive(Clone, Copy, Debug)]
pub struct Area {
    /// The top-left corner.
    pub min: Vec2,
    /// The bottom-right corner.
    pub max: Vec2,
}

impl Shape for Area {
    fn bounds(&self) -> (Vec2, Vec2) {
        (self.min, self.max)
    }

    #[inline]
    fn touches(&self, disc: Disc) -> bool {
        shorter(disc.at - disc.at.max(self.min).min(self.max), disc.radius)
    }
}

/// A square that may be turned to any angle.
#[derive(Clone, Copy, Debug)]
pub struct Square {
    /// The centre.
    pub at: Vec2,
    /// The way that one side faces. Length one.
    pub direction: Vec2,
    /// The length of each side.
    pub side: f32,
}

impl Shape for Square {
    fn bounds(&self) -> (Vec2, Vec2) {
        let reach = self.direction.abs().element_sum() * self.side / 2.0;
        (self.at - reach, self.at + reach)
    }

    #[inline]
    fn touches(&self, disc: Disc) -> bool {
        let beyond_edges = seen_along(self.direction, disc.at - self.at).abs() - self.side / 2.0;
        shorter(beyond_edges.max(Vec2::ZERO), disc.radius)
    }
}

/// A slice of a circle, no wider than half of it.
#[derive(Clone, Copy, Debug)]
pub struct Cone {
    tip: Vec2,
    direction: Vec2,
    radius: f32,
    /// The way that one straight edge runs, for a cone that faces east.
    edge: Vec2,
}

impl Cone {
    /// A cone that opens `width_degrees` wide around `direction`, which has length one.
    pub fn new(tip: Vec2, direction: Vec2, radius: f32, width_degrees: f32) -> Self {
        Self { tip, direction, radius, edge: heading(width_degrees / 2.0) }
    }
}

impl Shape for Cone {
    fn bounds(&self) -> (Vec2, Vec2) {
        // Along each axis the rim reaches farthest at a corner, unless the cone holds that axis.
        let reach = |axis: Vec2| {
            let seen = seen_along(self.direction, axis);
            let corner = seen.x * self.edge.x + seen.y.abs() * self.edge.y;
            self.radius * if seen.x >= self.edge.x { 1.0 } else { corner.max(0.0) }
        };
        let before = vec2(reach(Vec2::NEG_X), reach(Vec2::NEG_Y));
        (self.tip - before, self.tip + vec2(reach(Vec2::X), reach(Vec2::Y)))
    }

    #[inline]
    fn touches(&self, disc: Disc) -> bool {
        // Both halves are alike, so fold the disc onto one and test a single edge.
        let seen = seen_along(self.direction, disc.at - self.tip);
        let folded = vec2(seen.x, seen.y.abs());
        let between_edges = self.edge.perp_dot(folded) <= 0.0;
        (between_edges & shorter(folded, self.radius + disc.radius))
            | line_touches(self.edge, self.radius, folded, disc.radius)
    }
}

/// A straight path, such as the ground that a bullet covers in one tick.
#[derive(Clone, Copy, Debug)]
pub struct Segment {
    /// Where it starts.
    pub from: Vec2,
    /// The way that it runs. Length one.
    pub direction: Vec2,
    /// How far it runs.
    pub length: f32,
}

impl Segment {
    /// Where it ends.
    pub fn end(&self) -> Vec2 {
        self.from + self.direction * self.length
    }

    /// How far along the path it enters a `disc` that it touches.
    pub fn distance_to(&self, disc: Disc) -> f32 {
        let seen = seen_along(self.direction, disc.at - self.from);
        seen.x - (disc.radius * disc.radius - seen.y * seen.y).max(0.0).sqrt()
    }
}

impl Shape for Segment {
    fn bounds(&self) -> (Vec2, Vec2) {
        (self.from.min(self.end()), self.from.max(self.end()))
    }

    #[inline]
    fn touches(&self, disc: Disc) -> bool {
        line_touches(self.direction, self.length, disc.at - self.from, disc.radius)
    }
}

/// `offset` as seen by someone who faces `direction`: x is ahead, y is to their right.
#[inline]
fn seen_along(direction: Vec2, offset: Vec2) -> Vec2 {
    vec2(direction.dot(offset), direction.perp_dot(offset))
}

#[inline]
fn shorter(vector: Vec2, length: f32) -> bool {
    vector.length_squared() < length * length
}

/// Whether a line from the origin comes within `radius` of `point`.
#[inline]
fn line_touches(direction: Vec2, length: f32, point: Vec2, radius: f32) -> bool {
    let nearest = direction * direction.dot(point).max(0.0).min(length);
    shorter(point - nearest, radius)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::rng::Rng;

    /// Checks `shape` against a cloud of points known to fill it, about 0.02 apart.
    fn agrees_with_points(shape: &impl Shape, points: &[Vec2], rng: &mut Rng) {
        let (min, max) = shape.bounds();
        assert!(points.iter().all(|p| p.cmpge(min - 1e-4).all() && p.cmple(max + 1e-4).all()));
        for _ in 0..200 {
            let disc = Disc { at: rng.point(min - 0.4, max + 0.4), radius: rng.between(0.05, 0.3) };
            let gap = points.iter().map(|p| p.distance(disc.at)).fold(f32::MAX, f32::min);
            if (gap - disc.radius).abs() > 0.03 {
                assert_eq!(shape.touches(disc), gap < disc.radius, "{disc:?}");
            }
        }
    }

    #[test]
    fn each_shape_touches_what_its_points_touch() {
        let mut rng = Rng::new(1);
        let unit_square =
            || (0..=50).flat_map(|a| (0..=50).map(move |b| ivec2(a, b).as_vec2() / 50.0));
        for _ in 0..30 {
            let (at, degrees) = (rng.direction() * 3.0, rng.between(0.0, 360.0));
            let direction = heading(degrees);

            let points: Vec<_> =
                unit_square().map(|p| at + direction.rotate(p - 0.5) * 0.7).collect();
            agrees_with_points(&Square { at, direction, side: 0.7 }, &points, &mut rng);

            let points: Vec<_> = unit_square().map(|p| at + p * vec2(1.0, 0.4)).collect();
            agrees_with_points(&Area { min: at, max: at + vec2(1.0, 0.4) }, &points, &mut rng);

            let slice = |p: Vec2| at + heading(degrees + (p.x - 0.5) * 45.0) * p.y;
            let points: Vec<_> = unit_square().map(slice).collect();
            agrees_with_points(&Cone::new(at, direction, 1.0, 45.0), &points, &mut rng);

            let points: Vec<_> = (0..=50).map(|i| at + direction * (i as f32 / 50.0)).collect();
            agrees_with_points(&Segment { from: at, direction, length: 1.0 }, &points, &mut rng);
        }
    }

    #[test]
    fn turns_take_the_short_way_round() {
        assert_eq!(turn_between(350.0, 10.0), 20.0);
        assert_eq!(turn_between(10.0, 350.0), -20.0);
        assert_eq!(wrap_degrees(-1e-9), 0.0);
    }
}
