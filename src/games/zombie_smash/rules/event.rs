//! What the rules report. Each event carries its own details, because by the time that it is read
//! its zombie may be gone.

use super::{Kind, Order, Supply};
use crate::engine::geometry::Vec2;
use crate::games::zombie_smash::data::Weapon;

/// Something that happened during a tick. Players are numbered from 0.
#[derive(Clone, Copy, Debug, PartialEq)]
#[allow(missing_docs)]
pub enum Event {
    /// A swing, a shot, or one tick of flame.
    Attacked {
        player: usize,
        weapon: Weapon,
    },
    /// How many zombies one swing, one tick of flame or one bullet so far has hit.
    Landed {
        weapon: Weapon,
        zombies: u32,
    },
    /// An attack with a gun that has nothing left.
    Clicked {
        player: usize,
    },
    ReloadBegan {
        player: usize,
    },
    Reloaded {
        player: usize,
    },
    Switched {
        player: usize,
    },
    /// A bullet crossed this ground.
    BulletFlew {
        weapon: Weapon,
        from: Vec2,
        to: Vec2,
    },

    ZombieRose {
        at: Vec2,
        kind: Kind,
    },
    ZombieWoundUp {
        at: Vec2,
    },
    ZombieHit(Wound),
    ZombieKilled(Wound),
    /// `by` is the other player's weapon, or nothing for a zombie's blow.
    PlayerHurt {
        player: usize,
        direction: Vec2,
        by: Option<Weapon>,
    },
    PlayerDied {
        player: usize,
        by_partner: bool,
    },
    DnaDropped {
        at: Vec2,
    },
    DnaTaken {
        player: usize,
        at: Vec2,
    },

    LevelBegan,
    HonchoSummoned {
        at: Vec2,
    },
    LevelCleared,
    ShopOpened,
    Ordered(Order),
    CrateLanded {
        at: Vec2,
    },
    Supplied {
        player: usize,
        supply: Supply,
    },
    Won,
    Lost,
}

/// Harm done to a zombie.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Wound {
    /// Which zombie.
    pub id: u32,
    /// What sort it is.
    pub kind: Kind,
    /// Where it stood.
    pub at: Vec2,
    /// The way that the blow was going.
    pub direction: Vec2,
    /// What did it, or nothing for a blast.
    pub weapon: Option<Weapon>,
}
