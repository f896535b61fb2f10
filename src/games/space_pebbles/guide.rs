//! How to play, as the title screen and the Help page tell it.

use super::assets::art;
use crate::engine::info::{Tip, tip};

/// The first four are also on the title screen.
pub const TIPS: &[Tip] = &[
    tip(&art::DART, "Fly", "No brakes: turn round and thrust to stop."),
    tip(&art::STONE, "Shoot", "Rocks split. The more you score, the more come."),
    tip(&art::BOOST, "Shield", "Hold it to bounce rocks off. Boosts refill it."),
    tip(&art::CRAB, "Team up", "Player 2 can join at any time. One score for both."),
    tip(&art::BOMB, "Bomb, from 1,000", "Touch it or shoot it. It spares ships."),
    tip(&art::LEVEL_UP, "Level Up, from 1,500", "Twin shot, then spread, then piercing."),
    tip(&art::WARNING, "Warning, from 3,000", "A meteor is about to come in here."),
    tip(&art::DART, "Extra ship, every 5,000", "It brings back a player who is out."),
    tip(&art::METEOR, "Meteor", "Shoot it down for a small shield boost."),
];
