//! A coin, a sun or a slice, lying on the field.

use serde::Serialize;

use crate::engine::geometry::Vec2;
use crate::engine::time::Ticks;
use crate::games::garden_siege::data::Currency;

/// How near a click or the hero must be to a pickup.
const PICKUP_RADIUS: f32 = 0.6;

/// What a pickup is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Loot {
    /// The commonest coin.
    Silver,
    /// A better one.
    Gold,
    /// The best.
    Diamond,
    /// It grows plants and pays for cards.
    Sun,
    /// It heals.
    Slice,
}

impl Loot {
    /// Whether it is this kind of money.
    pub fn is(self, currency: Currency) -> bool {
        match currency {
            Currency::Sun => self == Self::Sun,
            Currency::Coin => matches!(self, Self::Silver | Self::Gold | Self::Diamond),
        }
    }
}

/// Something that lies on the field.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Pickup {
    /// What it is.
    pub loot: Loot,
    /// The coins, sun or health that it gives.
    pub worth: u32,
    /// In tiles.
    pub position: Vec2,
    /// How long it has lain.
    pub age: Ticks,
}

impl Pickup {
    /// Whether a click or a step at `point` takes it.
    pub fn is_under(&self, point: Vec2) -> bool {
        self.position.distance(point) < PICKUP_RADIUS
    }
}
