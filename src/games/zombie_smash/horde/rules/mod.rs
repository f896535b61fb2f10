//! Horde's rules. [`Horde`] is the whole state, and `advance` is one tick.

mod command;
mod event;
mod player;
mod state;
mod terrain;
mod things;
mod zombie;

pub use self::command::{Command, Intent, Pick};
pub use self::event::{Event, Wound};
pub use self::player::{Charge, Player, Slot};
pub use self::state::{Dna, Horde, Options, Phase, Tally};
pub use self::terrain::{Barrier, Terrain};
pub use self::things::*;
pub use self::zombie::{Action, Condition, Zombie};
