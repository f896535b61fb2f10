//! The game itself. A [`RunState`] is all that the player owns, and is what a save holds. Each wave
//! is fought on a [`Field`] that is made from the run state, and leaves it alone until the wave ends.

mod adventure;
mod blasts;
mod boss;
mod bounty;
mod cards;
mod command;
mod defenders;
mod deployment;
mod entities;
mod event;
mod run_state;

mod behaviours;
mod damage;
mod field;
mod garden;
mod ground;
mod hazards;
mod hero;
mod item_entry;
mod movement;
mod pickups;
mod potted_plant;
mod shop;
mod shop_commands;
mod shots;
mod spawning;
mod support;
mod targeting;
#[cfg(test)]
mod tests;
mod visit;

pub use adventure::{Adventure, OPENING, Phase};
pub use command::{Command, Page, ShopCommand};
pub use damage::hits_to_kill;
pub use entities::card::Card;
pub use entities::defender::{Defender, Source};
pub use entities::hazard::{Hazard, HazardKind};
pub use entities::hero::Hero;
pub use entities::pickup::{Loot, Pickup};
pub use entities::shot::Shot;
pub use entities::zombie::{RISE, VAULT, Zombie, ZombieState};
pub use event::{DamageType, Event};
pub use field::Field;
pub use garden::{Garden, Plot, Pot};
pub use ground::{FIELD, Ground, centre_of, tile_at, tiles};
pub use item_entry::ItemEntry;
pub use potted_plant::{DamageDealt, PottedPlant};
pub use run_state::{RunState, Wallet};
pub use visit::{Offer, Visit};
