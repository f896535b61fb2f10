//! Vectors, angles, and the shapes of collision detection. The y axis points down, so angles run
//! clockwise from east.
//!
//! Trigonometry comes from `libm`, whose answers are the same on every machine. The overlap tests are
//! the *narrow phase* to the grid's broad phase. They use SIMD: each instruction works on eight discs
//! at once, with no branches.

pub use glam::{IVec2, Vec2, ivec2, vec2};
use wide::f32x8;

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

/// A collision shape, which can be asked what discs it overlaps.
pub trait Shape {
    /// The top-left and bottom-right corners of its axis-aligned bounding box (AABB).
    fn bounds(&self) -> (Vec2, Vec2);

    /// Which of eight discs overlap the shape, as a bit mask.
    fn touches_eight(&self, centres: Points, radii: f32x8) -> u32;

    /// The least and greatest x that the shape can reach between two heights, if it can say better
    /// than its bounds do.
    #[inline(always)]
    fn x_range(&self, _top: f32, _bottom: f32) -> Option<(f32, f32)> {
        None
    }

    /// Whether the shape and `disc` overlap.
    fn touches(&self, disc: Disc) -> bool {
        let centres = Points { x: f32x8::splat(disc.at.x), y: f32x8::splat(disc.at.y) };
        self.touches_eight(centres, f32x8::splat(disc.radius)) != 0
    }
}

/// Eight points as a structure of arrays, one to each SIMD lane.
#[derive(Clone, Copy, Debug)]
pub struct Points {
    /// Every x.
    pub x: f32x8,
    /// Every y.
    pub y: f32x8,
}

impl Points {
    #[inline(always)]
    fn relative_to(self, origin: Vec2) -> Self {
        Self { x: self.x - f32x8::splat(origin.x), y: self.y - f32x8::splat(origin.y) }
    }

    /// In the local space of something that faces `direction`: x is ahead, and y is to its right.
    #[inline(always)]
    fn to_local(self, direction: Vec2) -> Self {
        Self {
            x: self.x * f32x8::splat(direction.x) + self.y * f32x8::splat(direction.y),
            y: self.y * f32x8::splat(direction.x) - self.x * f32x8::splat(direction.y),
        }
    }

    /// How far each lies outside the box that reaches `half` each way from the origin.
    #[inline(always)]
    fn outside_box(self, half: Vec2) -> Self {
        Self {
            x: (self.x.abs() - f32x8::splat(half.x)).fast_max(f32x8::ZERO),
            y: (self.y.abs() - f32x8::splat(half.y)).fast_max(f32x8::ZERO),
        }
    }

    /// How far each lies from the line that runs `length` east from the origin.
    #[inline(always)]
    fn offset_from_segment(self, length: f32) -> Self {
        Self { x: self.x - self.x.fast_max(f32x8::ZERO).fast_min(f32x8::splat(length)), y: self.y }
    }

    /// Which are nearer to the origin than their `lengths`, as a bit mask.
    #[inline(always)]
    fn within(self, lengths: f32x8) -> u32 {
        (self.x * self.x + self.y * self.y).simd_lt(lengths * lengths).to_bitmask()
    }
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
    #[inline]
    fn bounds(&self) -> (Vec2, Vec2) {
        (self.at - self.radius, self.at + self.radius)
    }

    #[inline(always)]
    fn touches_eight(&self, centres: Points, radii: f32x8) -> u32 {
        centres.relative_to(self.at).within(radii + f32x8::splat(self.radius))
    }
}

/// An axis-aligned rectangle, such as the part of an arena that is in view.
#[derive(Clone, Copy, Debug)]
pub struct Area {
    /// The top-left corner.
    pub min: Vec2,
    /// The bottom-right corner.
    pub max: Vec2,
}

impl Shape for Area {
    #[inline]
    fn bounds(&self) -> (Vec2, Vec2) {
        (self.min, self.max)
    }

    #[inline(always)]
    fn touches_eight(&self, centres: Points, radii: f32x8) -> u32 {
        centres
            .relative_to((self.min + self.max) / 2.0)
            .outside_box((self.max - self.min) / 2.0)
            .within(radii)
    }
}

/// A square that may be rotated to any angle: an oriented bounding box.
#[derive(Clone, Copy, Debug)]
pub struct Square {
    /// The centre.
    pub at: Vec2,
    /// The way that one side faces. Length one.
    pub direction: Vec2,
    /// The length of each side.
    pub side: f32,
}

impl Square {
    /// Its corners, in order.
    pub fn corners(&self) -> [Vec2; 4] {
        let corner = self.direction.rotate(Vec2::splat(self.side / 2.0));
        [corner, corner.perp(), -corner, -corner.perp()].map(|corner| self.at + corner)
    }
}

impl Shape for Square {
    #[inline]
    fn bounds(&self) -> (Vec2, Vec2) {
        let reach = self.direction.abs().element_sum() * self.side / 2.0;
        (self.at - reach, self.at + reach)
    }

    #[inline(always)]
    fn touches_eight(&self, centres: Points, radii: f32x8) -> u32 {
        centres
            .relative_to(self.at)
            .to_local(self.direction)
            .outside_box(Vec2::splat(self.side / 2.0))
            .within(radii)
    }
}

/// A sector of a circle, no wider than half of it.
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

    /// Its tip, and then points along its rim.
    pub fn outline(&self) -> [Vec2; 6] {
        let rim = |share: f32| self.direction.rotate(heading(degrees_of(self.edge) * share));
        [Vec2::ZERO, rim(-1.0), rim(-0.5), rim(0.0), rim(0.5), rim(1.0)]
            .map(|way| self.tip + way * self.radius)
    }
}

impl Shape for Cone {
    #[inline]
    fn bounds(&self) -> (Vec2, Vec2) {
        // Along each axis the rim reaches farthest at a corner, unless the cone holds that axis.
        let reach = |axis: Vec2| {
            let local = to_local(self.direction, axis);
            let corner = local.x * self.edge.x + local.y.abs() * self.edge.y;
            self.radius * if local.x >= self.edge.x { 1.0 } else { corner.max(0.0) }
        };
        let before = vec2(reach(Vec2::NEG_X), reach(Vec2::NEG_Y));
        (self.tip - before, self.tip + vec2(reach(Vec2::X), reach(Vec2::Y)))
    }

    #[inline(always)]
    fn touches_eight(&self, centres: Points, radii: f32x8) -> u32 {
        // Both halves are alike, so fold the discs onto one and test a single edge.
        let local = centres.relative_to(self.tip).to_local(self.direction);
        let from_edge = Points { y: local.y.abs(), ..local }.to_local(self.edge);
        let between_edges = from_edge.y.simd_le(f32x8::ZERO).to_bitmask();
        between_edges & local.within(radii + f32x8::splat(self.radius))
            | from_edge.offset_from_segment(self.radius).within(radii)
    }
}

/// A line segment, such as a bullet's path in one tick. Searching with one is a ray cast.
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
        let local = to_local(self.direction, disc.at - self.from);
        local.x - (disc.radius * disc.radius - local.y * local.y).max(0.0).sqrt()
    }
}

impl Shape for Segment {
    #[inline]
    fn bounds(&self) -> (Vec2, Vec2) {
        (self.from.min(self.end()), self.from.max(self.end()))
    }

    #[inline(always)]
    fn touches_eight(&self, centres: Points, radii: f32x8) -> u32 {
        centres
            .relative_to(self.from)
            .to_local(self.direction)
            .offset_from_segment(self.length)
            .within(radii)
    }

    #[inline(always)]
    fn x_range(&self, top: f32, bottom: f32) -> Option<(f32, f32)> {
        // A nearly horizontal line is left to its bounds, which spares a division by almost nothing.
        (self.direction.y.abs() > 0.01).then(|| {
            let slope = self.direction.x / self.direction.y;
            let [a, b] = [
                self.from.x + (top - self.from.y) * slope,
                self.from.x + (bottom - self.from.y) * slope,
            ];
            if a < b { (a, b) } else { (b, a) }
        })
    }
}

/// `offset` in the local space of something that faces `direction`: x is ahead, y is to its right.
#[inline]
fn to_local(direction: Vec2, offset: Vec2) -> Vec2 {
    vec2(direction.dot(offset), direction.perp_dot(offset))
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
