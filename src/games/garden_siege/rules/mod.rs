//! The game itself. An [`Estate`] is all that the player owns, and is what a save holds. Each wave
//! is fought on a [`Field`] that is made from the estate, and leaves it alone until the wave ends.

mod adventure;
mod blasts;
mod boss;
mod cards;
mod command;
mod defender;
mod estate;
mod event;
mod exhibition;
mod field;
mod garden;
mod ground;
mod habits;
mod hazards;
mod hero;
mod orders;
mod pickups;
mod shop;
mod shots;
mod spawning;
mod strikes;
mod support;
#[cfg(test)]
mod tests;
mod ware;
mod zombie;

pub use adventure::{Adventure, OPENING, Page, Phase};
pub use cards::Card;
pub use command::{Command, Order};
pub use defender::{Defender, Source};
pub use estate::{Estate, Purse};
pub use event::{Event, Events, Way};
pub use field::{FIELD, Field};
pub use garden::{Garden, Growing, Place, Pot};
pub use ground::{Ground, centre_of, tile_at, tiles};
pub use hazards::{Hazard, Threat};
pub use hero::Hero;
pub use pickups::{Loot, Pickup};
pub use shop::Visit;
pub use shots::Shot;
pub use ware::Ware;
pub use zombie::{Act, RISE, VAULT, Zombie};
