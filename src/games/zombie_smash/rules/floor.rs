//! The floor that bodies stay on: a rectangle with round corners, so that there is no nook to hide
//! in. Whatever looks solid stands outside it.
//!
//! It is every point within [`CORNER_RADIUS`] of a smaller rectangle, its core. So one clamp finds
//! the nearest point of the core, and the distance from that tells how far the edge is.

use crate::engine::geometry::{Disc, Vec2, vec2};

/// The top-left corner of its bounding box.
pub const MIN: Vec2 = vec2(0.25, 0.8);
/// The bottom-right one.
pub const MAX: Vec2 = vec2(7.75, 4.2);
/// The radius of each corner.
pub const CORNER_RADIUS: f32 = 1.5;
/// Its middle.
pub const CENTRE: Vec2 = vec2((MIN.x + MAX.x) / 2.0, (MIN.y + MAX.y) / 2.0);
/// A body that has been clamped to the edge may be this far over it, from rounding.
const TOLERANCE: f32 = 1e-5;

fn nearest_on_core(at: Vec2) -> Vec2 {
    at.max(MIN + CORNER_RADIUS).min(MAX - CORNER_RADIUS)
}

/// How far `at` is from the edge: a signed distance, negative outside, up to [`CORNER_RADIUS`].
pub fn depth(at: Vec2) -> f32 {
    CORNER_RADIUS - at.distance(nearest_on_core(at))
}

/// Whether `disc` lies wholly on it.
pub fn holds(disc: Disc) -> bool {
    depth(disc.at) >= disc.radius - TOLERANCE
}

/// The position nearest to `at` that is at least `margin` from the edge.
pub fn clamp(at: Vec2, margin: f32) -> Vec2 {
    let (core, reach) = (nearest_on_core(at), CORNER_RADIUS - margin);
    if at.distance_squared(core) <= reach * reach {
        at
    } else {
        core + (at - core).normalize() * reach
    }
}
