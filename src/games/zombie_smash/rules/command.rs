//! What the rules are told in one tick. Keys, pads and the bot all come down to this.

use crate::engine::geometry::Vec2;
use crate::games::zombie_smash::data::PLAYERS;
use crate::games::zombie_smash::data::{Trait, Weapon};

/// What the players mean in one tick.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Command {
    /// Each player's moves.
    pub intents: [Intent; PLAYERS],
    /// What the player in the shop asks for.
    pub action: Option<ShopAction>,
    /// To bring in a second player.
    pub join: bool,
    /// To play on after a win, or to retry from the last shop after a loss.
    pub carry_on: bool,
}

/// What one player means to do in one tick.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Intent {
    /// The way to walk. A length of 1 or more is full speed.
    pub walk: Vec2,
    /// -1 to turn left, 1 to turn right.
    pub turn: i8,
    /// A way to face at once, in degrees, as a mouse or a stick gives it.
    pub aim: Option<f32>,
    /// Attack, if the weapon is ready.
    pub attack: bool,
    /// Take up the next weapon.
    pub next_weapon: bool,
    /// Start a reload.
    pub reload: bool,
}

/// Something that the player in the shop asks for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ShopAction {
    /// The next step of a trait.
    Research(Trait),
    /// A weapon.
    Buy(Weapon),
    /// One clip for a gun.
    BuyClip(Weapon),
    /// To take up a weapon, or to leave it behind if it is carried.
    Carry(Weapon),
    /// To carry one weapon in place of another.
    Swap {
        /// One that is owned, and not carried.
        take: Weapon,
        /// One that is carried.
        leave: Weapon,
    },
    /// To leave the shop.
    Done,
}
