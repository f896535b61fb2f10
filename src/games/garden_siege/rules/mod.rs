//! The game itself. A [`RunState`] is all that the player owns, and is what a save holds. Each wave
//! is fought on a [`Field`] that is made from the run state, and leaves it alone until the wave ends.

mod adventure;
mod blasts;
mod boss;
mod bounty;
mod cards;
mod command;
mod defender;
mod deployment;
mod event;
mod run_state;

mod behaviors;
mod damage;
mod field;
mod garden;
mod ground;
mod hazards;
mod hero;
mod item_entry;
mod pickups;
mod shop;
mod shop_commands;
mod shots;
mod spawning;
mod support;
mod targeting;
#[cfg(test)]
mod tests;
mod zombie;

pub use adventure::{Adventure, OPENING, Page, Phase};
pub use cards::Card;
pub use command::{Command, ShopCommand};
pub use damage::hits_to_kill;
pub use defender::{Defender, Source};
pub use event::{DamageType, Event};
pub use field::{FIELD, Field};
pub use garden::{DamageDealt, Garden, Plot, Pot, PottedPlant};
pub use ground::{Ground, centre_of, tile_at, tiles};
pub use hazards::{Hazard, HazardKind};
pub use hero::Hero;
pub use item_entry::ItemEntry;
pub use pickups::{Loot, Pickup};
pub use run_state::{RunState, Wallet};
pub use shop::{Offer, Visit};
pub use shots::Shot;
pub use zombie::{RISE, VAULT, Zombie, ZombieState};
