//! The game's figures. Lengths are in tiles, and chances and bonuses in percent.

mod arithmetic;
mod attributes;
mod constants;
mod gardeners;
mod items;
mod mechanisms;
mod plants;
mod stats;
mod threats;
mod traits;
mod unlocks;
mod waves;
mod zombies;

pub use arithmetic::{factor, round_down};
pub use attributes::{Attribute, AttributeRow, Attributes, Bonuses, DAMAGE_PER_POINT};
pub use constants::*;
pub use gardeners::{Gardener, GardenerRow};
pub use items::{Item, ItemRow, ItemSet, ItemSetRow, Rarity, RarityRow, fair_price};
pub use mechanisms::*;
pub use plants::{Plant, PlantRow, Role};
pub use stats::{EVERYWHERE, Stat, StatRow, Stats, Unit};
pub use threats::{Threat, ThreatRow};
pub use traits::{Growth, Trait};
pub use unlocks::{Objective, Reward, Unlock, UnlockRow, Wins};
pub use waves::{BOSS_WAVE, HURRY, Wave};
pub use zombies::{Behaviour, BodyType, Gear, ZombieKind, ZombieRow};
