//! A projectile in flight.

use serde::Serialize;

use super::zombie::Zombie;
use crate::engine::geometry::Vec2;
use crate::engine::time::Ticks;
use crate::games::garden_siege::data::{Pattern, Projectile};

/// Something in the air.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Shot {
    /// What it is.
    pub projectile: Projectile,
    /// How it flies.
    pub pattern: Pattern,
    /// The index of the defender whose stats it strikes with.
    pub owner: usize,
    /// In tiles.
    pub position: Vec2,
    /// A unit vector.
    pub direction: Vec2,
    /// In tiles.
    pub radius: f32,
    /// How long until it leaves, as a later part of a volley.
    pub wait: Ticks,
    /// How much farther it may fly. A pan with none left is on its way back.
    pub range: f32,
    /// The zombies that it has hit, each as its `Zombie::mark`.
    pub struck: u128,
}

impl Shot {
    /// Whether it may hit `zombie`. It never hits one twice.
    pub fn can_hit(&self, zombie: &Zombie) -> bool {
        self.struck & zombie.mark() == 0 && zombie.is_targetable_by(self.projectile)
    }
}
