//! What happened in a tick. Places are in tiles.

use super::{Loot, Order, Source, Threat};
use crate::engine::geometry::Vec2;
use crate::games::garden_siege::data::{Deed, Kind, Missile, Zone};

/// How harm reached a zombie.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Way {
    /// Something hit it.
    Shot(Missile),
    /// It stood in a blast.
    Blast,
    /// It stood beside a hit, or struck something thorny.
    Splash,
    /// A plant swallowed or bit it.
    Jaws,
    /// Another zombie struck it.
    Brawl,
}

/// A past-tense fact.
#[derive(Clone, Copy, Debug, PartialEq)]
#[expect(missing_docs, reason = "each variant's line covers its fields")]
pub enum Event {
    /// A wave began.
    WaveBegan,
    /// The wave ended, and paid its dues.
    WaveCleared,
    /// The hero died.
    Lost,
    /// An order was carried out.
    Ordered(Order),
    /// A plant yielded these coins between waves.
    ShopYield(u32),
    /// Something counted towards an unlock.
    Did(Deed),

    /// A grave appeared, or a zombie came in from the right.
    Arrived { kind: Kind, at: Vec2 },
    /// A zombie was still there when the wave ended.
    Left { at: Vec2 },
    /// A zombie lost health.
    Hit { at: Vec2, direction: Vec2, damage: u32, critical: bool, way: Way },
    /// A zombie died.
    Killed { kind: Kind, at: Vec2, direction: Vec2, way: Way },
    /// A zombie lost its gear or balloon, or the boss one of its parts.
    Stripped { kind: Kind, at: Vec2 },
    /// A zombie changed sides.
    Charmed { at: Vec2 },
    /// A zombie vaulted, charged or threw something.
    Lunged { at: Vec2 },
    /// A marked attack landed.
    Landed { threat: Threat, at: Vec2, to: Vec2, radius: f32 },

    /// Something was shot or thrown.
    Fired { missile: Missile, at: Vec2 },
    /// A blast covered everything within `radius` of a line.
    Blasted { source: Source, zone: Zone, from: Vec2, to: Vec2, radius: f32 },
    /// The field froze.
    Froze { at: Vec2 },
    /// Something was drawn from one place to another.
    Pulled { from: Vec2, to: Vec2 },
    /// A decoy was struck, and perhaps fell.
    DecoyHit { at: Vec2, fell: bool },
    /// A card was picked up.
    Picked,
    /// A card was placed.
    Placed { at: Vec2 },
    /// A card could not be picked up or placed, for this reason.
    Refused(&'static str),

    /// The player gained a pickup, or was paid as if by one.
    Collected { loot: Loot, at: Vec2, worth: u32 },
    /// The hero lost health.
    Hurt(u32),
    /// The hero regained health.
    Healed(u32),
    /// A ranged attack missed in the fog.
    Missed,
    /// The hero's death was cancelled.
    Revived,
    /// The hero went down one hole and came up the other.
    Warped { from: Vec2 },
}

/// The events of the tick so far.
#[derive(Clone, Debug)]
pub struct Events(pub Vec<Event>);

impl Events {
    /// Adds one. It is kept out of line, because it is called from dozens of places.
    pub fn push(&mut self, event: Event) {
        self.0.push(event);
    }
}
