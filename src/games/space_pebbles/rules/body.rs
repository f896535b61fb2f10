//! A moving circle on a field whose opposite edges are joined.

use serde::Serialize;

use crate::engine::geometry::{Disc, Segment, Shape, Vec2, vec2};
use crate::engine::time::{TICK_SECONDS, Ticks};
use crate::games::space_pebbles::data::{CENTRE, FIELD};

/// What ships, rocks, shots, pickups and blasts have in common.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Body {
    /// Its centre.
    pub at: Vec2,
    /// In pixels a second.
    pub velocity: Vec2,
    /// Its hit circle.
    pub radius: f32,
    /// How long ago it appeared.
    pub age: Ticks,
    /// It is still coming in from outside. Until it is wholly on the field, it does not wrap.
    pub arriving: bool,
}

impl Body {
    /// A body that has just appeared on the field.
    pub fn new(at: Vec2, velocity: Vec2, radius: f32) -> Self {
        Self { at: wrapped(at), velocity, radius, age: 0, arriving: false }
    }

    /// Coasts for one tick. Nothing in space slows it.
    pub fn drift(&mut self) {
        self.age += 1;
        self.at += self.velocity * TICK_SECONDS;
        if self.arriving {
            self.arriving = (self.at - CENTRE).abs().cmpgt(CENTRE - self.radius).any();
        } else {
            self.at = wrapped(self.at);
        }
    }

    /// How far its centre is beyond the edge. This is 0 unless it is arriving.
    pub fn distance_outside(&self) -> f32 {
        self.at.distance(self.at.clamp(Vec2::ZERO, FIELD))
    }

    /// The shortest way from here to `other`, which may be across an edge.
    #[inline]
    pub fn offset_to(&self, other: &Self) -> Vec2 {
        let straight = other.at - self.at;
        if self.arriving || other.arriving { straight } else { shortest(straight) }
    }

    /// The empty space between the two, which is negative if they overlap.
    pub fn gap_to(&self, other: &Self) -> f32 {
        self.offset_to(other).length() - self.radius - other.radius
    }

    /// Whether the two overlap.
    pub fn touches(&self, other: &Self) -> bool {
        self.gap_to(other) < 0.0
    }

    /// Whether the two overlapped at any moment of the last tick. A shot covers more than its own
    /// width in a tick, so asking only where it is now would let it skip a small rock.
    #[inline]
    pub fn swept(&self, other: &Self) -> bool {
        let target = Disc { at: self.offset_to(other), radius: self.radius + other.radius };
        let way_back = (other.velocity - self.velocity) * TICK_SECONDS;
        // Nearly every pair is far apart, and this rough test spares them the exact one.
        if target.at.abs().cmpgt(way_back.abs() + target.radius).any() {
            return false;
        }
        let (direction, length) = (way_back.normalize_or(Vec2::X), way_back.length());
        Segment { from: Vec2::ZERO, direction, length }.touches(target)
    }
}

/// The same position, brought back on to the field if it has crossed an edge.
pub fn wrapped(at: Vec2) -> Vec2 {
    CENTRE + shortest(at - CENTRE)
}

/// An offset of more than half the field is shorter the other way round.
#[inline]
fn shortest(offset: Vec2) -> Vec2 {
    let along = |part: f32, size: f32| {
        if part.abs() > size / 2.0 { part - size.copysign(part) } else { part }
    };
    vec2(along(offset.x, FIELD.x), along(offset.y, FIELD.y))
}
