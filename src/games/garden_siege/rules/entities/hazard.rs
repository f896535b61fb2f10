//! An attack that is marked on the ground before it lands.

use serde::Serialize;

use crate::engine::geometry::Vec2;
use crate::engine::time::{Ticks, ticks};
use crate::games::garden_siege::rules::ground::nearest_on;

/// A kind of marked attack.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum HazardKind {
    /// A Lobber Cart's throw.
    Lob,
    /// An ogre's blow.
    Smash,
    /// The line that an Elder Ogre's blow opens.
    Crack,
    /// The boss's foot.
    Stomp,
    /// One that the boss drops.
    Crate,
    /// The boss rolls it, and Snowdrop puts it out.
    FireBall,
    /// The boss rolls it, and Chili melts it.
    IceBall,
}

impl HazardKind {
    /// How long it is marked before it lands.
    pub fn warning(self) -> Ticks {
        ticks(if self == Self::Lob { 1.2 } else { 1.0 })
    }

    /// Whether it is thrown or rolled, and so can miss in fog.
    pub fn is_ranged(self) -> bool {
        !matches!(self, Self::Smash | Self::Crack | Self::Stomp)
    }

    /// Whether it rolls along a row once its warning is over.
    pub fn rolls(self) -> bool {
        matches!(self, Self::FireBall | Self::IceBall)
    }

    /// How far it covers, in tiles.
    pub fn radius(self) -> f32 {
        match self {
            Self::Smash => 1.5,
            Self::Stomp => 2.0,
            Self::Crack => 0.35,
            Self::Crate => 0.8,
            Self::Lob | Self::FireBall | Self::IceBall => 0.6,
        }
    }
}

/// One marked attack. It covers everything within its radius of the line from `position` to `to`.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Hazard {
    /// Which attack it is.
    pub kind: HazardKind,
    /// The id of the zombie that made it.
    pub owner: u32,
    /// Where that zombie was.
    pub origin: Vec2,
    /// In tiles.
    pub position: Vec2,
    /// The same as `position`, for a circle.
    pub to: Vec2,
    /// In tiles.
    pub radius: f32,
    /// How long until it lands or starts to roll.
    pub wait: Ticks,
    /// What it does to whatever it covers.
    pub damage: f32,
}

impl Hazard {
    /// How far `point` is outside it.
    pub fn gap_to(&self, point: Vec2) -> f32 {
        nearest_on(self.position, self.to, point).distance(point) - self.radius
    }
}
