//! What the players mean in one tick.

use super::super::data::MAX_PLAYERS;
use crate::engine::geometry::Vec2;

/// One tick's input to the rules.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Command {
    /// For each player.
    pub intents: [Intent; MAX_PLAYERS],
    /// Add a player, if there is room.
    pub join: bool,
    /// Go on after a win.
    pub play_on: bool,
}

/// What one player means to do.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Intent {
    /// The way to walk or drive. A length under one is slower.
    pub walk: Vec2,
    /// -1 to turn left, 1 to turn right.
    pub turn: i8,
    /// A way to face at once, in degrees clockwise from east.
    pub aim: Option<f32>,
    /// Attack, if the weapon is ready.
    pub attack: bool,
    /// Dash, or leave the truck.
    pub dash: bool,
    /// Take up the next weapon.
    pub next_weapon: bool,
    /// Start a reload.
    pub reload: bool,
    /// The answer to an offer of mutations.
    pub pick: Option<Pick>,
}

/// An answer to an offer of mutations.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pick {
    /// The card with this index.
    Card(usize),
    /// Other cards, for one of the player's rerolls.
    Reroll,
}
