//! One member of the crowd. Its position and radius are the crowd's to keep.

use serde::{Deserialize, Serialize};

use super::super::data::{Breed, beats};
use crate::engine::geometry::Vec2;
use crate::engine::time::TICK_SECONDS;

/// What a zombie is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Action {
    /// Following the flow. The timer is the wait until it may attack.
    Walking,
    /// Clawing out of the ground.
    Rising,
    /// Rearing back for a blow.
    WindingUp,
    /// About to charge along its heading.
    Bracing,
    /// Charging.
    Charging,
    /// Standing to spit or scream, or, for a boss, to attack.
    Casting,
    /// A boss underground, where nothing can touch it.
    Hidden,
}

/// What has been done to a zombie.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Condition {
    /// Nothing.
    Normal,
    /// It runs.
    Hasted,
    /// It is a block of ice.
    Frozen,
    /// It fights its own kind, and then drops.
    Turned,
}

/// A zombie. Its timers count beats, which keeps it small enough to sort on every tick.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Zombie {
    /// The way that it faces. Length one.
    pub heading: Vec2,
    /// How fast it has been thrown, in metres a tick.
    pub velocity: Vec2,
    /// How fast it is trying to walk, in metres a tick.
    pub stride: f32,
    /// It is dead at 0.
    pub hp: f32,
    /// Stays with it for life, and tells it from its neighbours. Numbers are reused.
    pub id: u16,
    /// What it is.
    pub breed: Breed,
    /// What it is doing.
    pub action: Action,
    /// Until that ends.
    pub action_beats: u8,
    /// What has been done to it.
    pub condition: Condition,
    /// Until that wears off.
    pub condition_beats: u8,
    /// Until its fire goes out, or 0.
    pub burning_beats: u8,
    /// How many more bodies its fire can pass through.
    pub heat: u8,
    /// Above 0 for a moment after a hit.
    pub flash_beats: u8,
    /// The player who lit or turned it.
    pub owner: u8,
}

impl Zombie {
    /// How long a body burns.
    pub const BURN: u8 = beats(1.6);

    /// The pressure at which it stops walking. A charge stops for nothing.
    #[inline(always)]
    pub fn max_pressure(&self) -> f32 {
        if self.action == Action::Charging { f32::MAX } else { self.breed.row().max_pressure }
    }

    /// Sets it on fire, unless it is burning already or frozen.
    pub fn ignite(&mut self, heat: u8, owner: usize) {
        if self.burning_beats == 0 && self.is_target() && self.condition != Condition::Frozen {
            (self.burning_beats, self.heat, self.owner) = (Self::BURN, heat, owner as u8);
        }
    }

    /// Whether it has HP left. The dead leave the crowd at the end of the tick.
    #[inline(always)]
    pub fn is_alive(&self) -> bool {
        self.hp > 0.0
    }

    /// Whether it is alive, above ground, and against the players.
    #[inline(always)]
    pub fn is_target(&self) -> bool {
        self.is_alive() && self.action != Action::Hidden && self.condition != Condition::Turned
    }

    /// How hard it is to shove.
    #[inline(always)]
    pub fn mass(&self) -> f32 {
        match self.action {
            Action::Charging => 200.0,
            _ => self.breed.row().mass,
        }
    }

    /// Adds to its velocity what would give a walker this many metres a second.
    #[inline]
    pub fn throw(&mut self, velocity: Vec2) {
        self.velocity += velocity * (TICK_SECONDS / self.mass());
    }

    /// Stops, and starts an action that lasts this long.
    pub fn begin(&mut self, action: Action, beats: u8) {
        (self.action, self.action_beats, self.stride) = (action, beats, 0.0);
    }

    /// Bosses shrug every condition off, and haste does not replace another.
    pub fn afflict(&mut self, condition: Condition, beats: u8) {
        let is_free = matches!(self.condition, Condition::Normal | Condition::Hasted);
        if is_free && !self.breed.is_boss() {
            (self.condition, self.condition_beats) = (condition, beats);
        }
    }
}
