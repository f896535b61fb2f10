//! The rules. They know nothing of pixels, sound, keys, files or the clock.
//!
//! A [`Battle`] is bodies fighting in an arena. A [`Campaign`] wraps one in levels and shops, and a
//! [`Horde`] in one endless stand.

mod attacks;
mod battle;
mod campaign;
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

pub use attacks::{Attack, Bullet};
pub use battle::Battle;
pub use campaign::{Campaign, Checkpoint, Command, Phase};
pub use event::{Event, Wound};
pub use horde::Horde;
pub use level::{Honcho, Level};
pub use movement::Body;
pub use player::{Ammo, Intent, Player, Tally};
pub use shop::Order;
pub use supplies::{Crate, Supplies, Supply};
pub use zombie::{Kind, Zombie};
