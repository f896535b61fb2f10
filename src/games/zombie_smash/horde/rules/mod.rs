//! Horde's rules. [`Horde`] is the whole state, and `advance` is one tick.

mod attacks;
mod barriers;
mod behaviour;
mod blasts;
mod bosses;
mod chance;
mod command;
mod crates;
mod damage;
mod effects;
mod event;
mod hazards;
mod hunters;
mod mutating;
mod night;
mod player;
mod shots;
mod spawning;
mod state;
mod terrain;
#[cfg(test)]
mod tests;
mod things;
mod triggers;
mod truck;
mod zombie;

pub use self::command::{Command, Intent, Pick};
pub use self::event::{Cause, Event, Wound};
pub use self::player::{Charge, Player, Slot};
pub use self::state::{Dna, Horde, Options, Phase, Tally};
pub use self::terrain::{Barrier, Terrain};
pub use self::things::*;
pub use self::zombie::{Action, Condition, Zombie};
