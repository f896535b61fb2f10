//! A disc that has health and can be knocked back.

use serde::Serialize;

use crate::engine::geometry::{Disc, Vec2};
use crate::games::zombie_smash::data::PLAYERS;

/// What players and zombies have in common.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Body {
    /// Its centre.
    pub at: Vec2,
    /// Its size.
    pub radius: f32,
    /// It is dead at 0.
    pub hp: f32,
    /// How far it has yet to be thrown.
    pub knockback: Vec2,
    /// The id of each player's last bullet to hit it, so that a piercing one hits only once.
    pub shot_by: [u32; PLAYERS],
}

impl Body {
    /// A body at rest.
    pub fn new(at: Vec2, radius: f32, hp: f32) -> Self {
        Self { at, radius, hp, knockback: Vec2::ZERO, shot_by: [0; PLAYERS] }
    }

    /// Whether it has any HP left.
    pub fn alive(&self) -> bool {
        self.hp > 0.0
    }

    /// The ground that it covers.
    pub fn disc(&self) -> Disc {
        Disc { at: self.at, radius: self.radius }
    }
}
