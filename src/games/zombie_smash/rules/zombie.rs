//! One zombie's state.

use serde::Serialize;

use super::body::Body;
use crate::engine::time::Ticks;
use crate::games::zombie_smash::data::ZOMBIE_COOLDOWN;

/// The kinds of zombie.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Kind {
    /// An ordinary one.
    Walker,
    /// An ordinary one of the Head Honcho's guard. He cannot be hurt while any of them stands.
    Guard,
    /// The boss.
    Honcho,
}

/// One of the walking dead.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Zombie {
    /// Where it is and how hurt.
    pub body: Body,
    /// Tells it from every other for as long as it lives.
    pub id: u32,
    /// What kind it is.
    pub kind: Kind,
    /// Until it is out of the ground.
    pub rising: Ticks,
    /// Until it can start another blow. The first part of this is the wind-up.
    pub cooldown: Ticks,
}

impl Zombie {
    /// How many ticks ago its last blow began, or more than any blow lasts.
    pub fn attack_age(&self) -> Ticks {
        ZOMBIE_COOLDOWN - self.cooldown
    }
}
