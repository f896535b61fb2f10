//! What happened in a tick. Positions are in tiles.

use super::command::ShopCommand;
use super::entities::defender::Source;
use super::entities::hazard::HazardKind;
use super::entities::pickup::Loot;
use super::run_state::Wallet;
use crate::engine::geometry::Vec2;
use crate::games::garden_siege::data::{Objective, Projectile, ZombieKind, Zone};

/// How harm reached a zombie.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum DamageType {
    /// Something hit it.
    Shot(Projectile),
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
    /// A wave's first tick ran.
    WaveBegan,
    /// The wave ended, and paid its dues.
    WaveCleared,
    /// The hero died.
    Lost,
    /// The boss was beaten.
    Won,
    /// An elite died, and paid for the rest of its wave.
    BountyPaid(Wallet),
    /// A command was carried out.
    Shopped(ShopCommand),
    /// A plant yielded these coins between waves.
    ShopYield(u32),
    /// Something counted towards an unlock.
    Counted(Objective),

    /// A grave appeared, or a zombie came in from the right.
    Spawned { kind: ZombieKind, position: Vec2 },
    /// A zombie was still there when the wave ended.
    Left { position: Vec2 },
    /// A zombie lost health.
    Hit { position: Vec2, direction: Vec2, damage: u32, critical: bool, damage_type: DamageType },
    /// A zombie died.
    Killed { kind: ZombieKind, position: Vec2, direction: Vec2, damage_type: DamageType },
    /// A zombie lost its gear or balloon, or the boss one of its parts.
    Stripped { kind: ZombieKind, position: Vec2 },
    /// A zombie changed sides.
    Charmed { position: Vec2 },
    /// A zombie vaulted, charged or threw something.
    Lunged { position: Vec2 },
    /// A marked attack landed.
    Landed { kind: HazardKind, position: Vec2, to: Vec2, radius: f32 },

    /// Something was shot or thrown.
    Fired { projectile: Projectile, position: Vec2 },
    /// A blast covered everything within `radius` of a line.
    Blasted { source: Source, zone: Zone, from: Vec2, to: Vec2, radius: f32 },
    /// A freeze spread from here over the whole field.
    Froze { position: Vec2 },
    /// Something was drawn from one position to another.
    Pulled { from: Vec2, to: Vec2 },
    /// A decoy was struck, and perhaps fell.
    DecoyHit { position: Vec2, fell: bool },
    /// A card was picked up.
    Picked,
    /// A card was played here.
    Placed { position: Vec2 },
    /// A card could not be picked up or placed, for this reason.
    Refused(&'static str),

    /// The player gained a pickup, or was paid as if by one.
    Collected { loot: Loot, position: Vec2, worth: u32 },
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
