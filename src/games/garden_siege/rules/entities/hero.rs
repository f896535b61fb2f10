//! The gardener on the field.

use serde::Serialize;

use crate::engine::geometry::Vec2;
use crate::engine::time::Ticks;
use crate::games::garden_siege::data::GRACE;
use crate::games::garden_siege::rules::ground::FIELD;

/// The gardener.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Hero {
    /// In tiles.
    pub position: Vec2,
    /// The way that the hero is walking, of length one, or else zero.
    pub walk: Vec2,
    /// The way that the hero last walked.
    pub heading: Vec2,
    /// At 0 the run is lost.
    pub health: u32,
    /// How long until the hero can be hurt again.
    pub invulnerable: Ticks,
    /// Regeneration, summed over the ticks since it last healed.
    pub regeneration: u32,
    /// Whether a death has been cancelled in this wave.
    pub revived: bool,
}

impl Hero {
    /// A hero in the middle of the field, safe for the first moments.
    pub fn new(health: u32) -> Self {
        let (position, walk, heading) = (FIELD / 2.0, Vec2::ZERO, Vec2::X);
        Self {
            position,
            walk,
            heading,
            health,
            invulnerable: GRACE,
            regeneration: 0,
            revived: false,
        }
    }
}
