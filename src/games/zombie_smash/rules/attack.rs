//! Bullets, and the hitbox of each kind of attack.

use serde::Serialize;

use super::player::Player;
use crate::engine::geometry::{Cone, Disc, Segment, Shape, Square, Vec2};
use crate::games::zombie_smash::data::{Hitbox, SWING_GAP, Weapon};

/// A shot in flight.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Bullet {
    /// Tells it from its owner's other bullets.
    pub id: u32,
    /// The player who fired it.
    pub owner: usize,
    /// The gun that fired it.
    pub weapon: Weapon,
    /// Where it has got to.
    pub at: Vec2,
    /// The way that it flies, with length one.
    pub direction: Vec2,
    /// How many zombies it has passed through.
    pub zombies_hit: u32,
}

/// The ground that an attack would cover.
#[derive(Clone, Copy, Debug)]
pub enum Attack {
    /// A swing.
    Swing(Square),
    /// A tick of flame.
    Flame(Cone),
    /// The whole line of fire.
    Shot(Segment),
}

impl Attack {
    /// An attack by `player` with `weapon`, from where they stand now.
    pub fn new(player: &Player, weapon: Weapon) -> Self {
        let (at, direction) = (player.body.at, player.direction());
        match weapon.row().hitbox {
            Hitbox::Square { side } => Self::Swing(Square {
                at: at + direction * (SWING_GAP + side / 2.0),
                direction,
                side,
            }),
            Hitbox::Cone { radius, degrees } => {
                Self::Flame(Cone::new(at, direction, radius, degrees))
            }
            Hitbox::Bullet { speed, .. } => {
                Self::Shot(Segment { from: at, direction, length: speed })
            }
        }
    }

    /// Whether it would reach `disc`.
    pub fn touches(&self, disc: Disc) -> bool {
        match self {
            Self::Swing(square) => square.touches(disc),
            Self::Flame(cone) => cone.touches(disc),
            Self::Shot(line) => line.touches(disc),
        }
    }
}
