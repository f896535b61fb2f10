//! The characters that the campaign and Horde share, and how they are posed.
//!
//! All stand upright in a three-quarter view, with their origin at the hips, and are mirrored to
//! face left. Each pose comes from a short list, so the sprite cache soon holds every one.

pub mod hunter;
pub mod undead;

use crate::engine::geometry::vec2;
use crate::engine::gfx::Pose;

/// How many frames a walk cycle has.
pub const WALK_FRAMES: usize = 4;

/// How far the near leg is forward in a frame of the walk cycle, from -1 to 1.
fn stride(frame: usize) -> f32 {
    [0.0, 1.0, 0.0, -1.0][frame % WALK_FRAMES]
}

/// `pose`, mirrored if it is to face left.
pub fn facing(pose: Pose, left: bool) -> Pose {
    Pose { scale: pose.scale * vec2(if left { -1.0 } else { 1.0 }, 1.0), ..pose }
}
