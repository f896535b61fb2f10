//! The course of a night, the five Threats, and what crates hold.

use crate::engine::geometry::{Vec2, vec2};
use crate::engine::time::{Ticks, ticks};

/// The most who can play at once.
pub const MAX_PLAYERS: usize = 4;
/// How much of the map is on the screen.
pub const VIEW: Vec2 = vec2(16.0, 9.0);
/// How far apart players may be, so that all of them stay well inside the picture.
pub const TETHER: Vec2 = vec2(12.5, 5.5);
/// A minute of the night.
pub const MINUTE: Ticks = ticks(60.0);
/// From dusk until the Head Honcho comes.
pub const NIGHT: Ticks = 12 * MINUTE;
/// How long the sunrise takes to cross the map, from east to west.
pub const SUNRISE: Ticks = ticks(9.0);
/// How often the crowd's size is noted for the results.
pub const CENSUS_PERIOD: Ticks = ticks(5.0);

/// From one surge to the next.
pub const SURGE_PERIOD: Ticks = ticks(40.0);
/// How long before a surge it is announced.
pub const SURGE_WARNING: Ticks = ticks(3.0);
/// How long a surge pours in. The rest of the period is a lull.
pub const SURGE_LENGTH: Ticks = ticks(14.0);

/// The DNA that the first mutation takes.
pub const FIRST_MUTATION_DNA: u32 = 16;
/// The DNA that each of the next three takes.
pub const EARLY_MUTATION_DNA: u32 = 62;
/// The DNA that each later one takes.
pub const MUTATION_DNA: u32 = 68;
/// How many mutations a player chooses from.
pub const CARDS: usize = 3;
/// The rerolls that a player starts with. Each boss gives one more.
pub const REROLLS: u32 = 3;

/// How long the truck runs.
pub const TRUCK_FUEL: Ticks = ticks(14.0);
/// The truck is a disc of this radius.
pub const TRUCK_RADIUS: f32 = 0.45;
/// How long a crate falls.
pub const CRATE_FALL: Ticks = ticks(1.5);
/// How long a crate waits, its fall included.
pub const CRATE_LIFE: Ticks = ticks(30.0);

/// One level of difficulty. It has the dangers of all those before it.
#[derive(Debug)]
pub struct ThreatRow {
    /// What the player sees.
    pub name: &'static str,
    /// The danger that it adds.
    pub text: &'static str,
    /// How many are alive at the night's peak, for one player.
    pub peak_crowd: f32,
    /// Multiplies zombies' HP.
    pub toughness: f32,
    /// Multiplies the damage that players take.
    pub ferocity: f32,
    /// Multiplies zombies' speed.
    pub pace: f32,
}

crate::table! {
    /// How hard the night is.
    Threat: ThreatRow {
        Restless => ThreatRow {
            name: "Restless", text: "Slow, frail and forgiving. For a first night.",
            peak_crowd: 11_500.0, toughness: 0.8, ferocity: 0.35, pace: 0.85,
        },
        Hungry => ThreatRow {
            name: "Hungry", text: "Diggers rise under anyone who stands still.",
            peak_crowd: 12_000.0, toughness: 1.0, ferocity: 1.0, pace: 1.0,
        },
        Rotten => ThreatRow {
            name: "Rotten", text: "Spitters and bloaters leave pools of acid.",
            peak_crowd: 13_000.0, toughness: 1.05, ferocity: 1.1, pace: 1.03,
        },
        Cunning => ThreatRow {
            name: "Cunning", text: "Surges come from two sides at once.",
            peak_crowd: 16_000.0, toughness: 1.12, ferocity: 1.22, pace: 1.06,
        },
        Apocalypse => ThreatRow {
            name: "Apocalypse", text: "A stampede of brutes leads every surge.",
            peak_crowd: 22_500.0, toughness: 1.22, ferocity: 1.4, pace: 1.1,
        },
    }
}

/// One kind of crate.
#[derive(Debug)]
pub struct SupplyRow {
    /// What the player sees.
    pub name: &'static str,
    /// How often it comes, against the others.
    pub weight: u32,
}

crate::table! {
    /// What a crate holds.
    Supply: SupplyRow {
        Ammo => SupplyRow { name: "Ammo", weight: 3 },
        Health => SupplyRow { name: "Health", weight: 2 },
        Weapon => SupplyRow { name: "Weapon", weight: 3 },
        /// Twice the attacks, and free ammunition.
        Frenzy => SupplyRow { name: "Frenzy", weight: 2 },
        /// Nothing hurts, and whatever the player touches bursts.
        Juggernaut => SupplyRow { name: "Juggernaut", weight: 1 },
        Bomb => SupplyRow { name: "Bomb", weight: 2 },
    }
}
