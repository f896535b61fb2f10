//! The rules. They know nothing of pixels, sound, keys, files or the clock.
//!
//! A [`Battle`] is bodies fighting in an arena. A [`Campaign`] wraps one in levels and shops, and a
//! [`Horde`] in one endless stand.

mod attack;
mod battle;
mod body;
mod campaign;
mod combat;
mod command;
mod event;
mod horde;
mod level;
mod movement;
mod player;
mod shop;
mod supplies;
#[cfg(test)]
mod tests;
mod zombie;
mod zombie_ai;

pub use attack::{Attack, Bullet};
pub use battle::Battle;
pub use body::Body;
pub use campaign::{Campaign, Checkpoint, Phase};
pub use command::{Command, Intent, ShopAction};
pub use event::{Event, Hit};
pub use horde::Horde;
pub use level::{Honcho, Level};
pub use player::{Ammo, Player, Tally};
pub use supplies::{Crate, Supplies, Supply};
pub use zombie::{Kind, Zombie};
