//! The campaign's rules. They know nothing of pixels, sound, keys, files or the clock.
//!
//! A [`Battle`] is bodies fighting on the arena's [`floor`]. A [`Campaign`] wraps one in levels and
//! shops.

mod attack;
mod battle;
mod body;
mod campaign;
mod combat;
mod command;
mod drop_bag;
mod event;
pub mod floor;
mod level;
mod movement;
mod player;
mod shop;
mod spawning;
#[cfg(test)]
mod tests;
mod zombie;
mod zombie_ai;

pub use attack::{Attack, Bullet};
pub use battle::Battle;
pub use body::Body;
pub use campaign::{Campaign, Checkpoint, Phase};
pub use command::{Command, Intent, ShopAction};
pub use drop_bag::DropBag;
pub use event::{Event, Hit};
pub use level::{Honcho, Level};
pub use player::{Ammo, Player, Tally};
pub use zombie::{Kind, Zombie};
