//! What the rules report. Each event carries its own details, because by the time that it is read
//! its zombie may be gone.

use super::command::ShopAction;
use super::zombie::Kind;
use crate::engine::geometry::Vec2;
use crate::games::zombie_smash::data::Weapon;

/// Something that happened during a tick. Players are numbered from 0.
#[derive(Clone, Copy, Debug, PartialEq)]
#[expect(missing_docs, reason = "each variant's line covers its fields")]
pub enum Event {
    /// A swing, a shot, or one tick of flame.
    Attacked { player: usize, weapon: Weapon },
    /// How many zombies one swing, one tick of flame or one bullet so far has hit.
    Landed { weapon: Weapon, zombies: u32 },
    /// A gun fired its last round.
    RanDry { player: usize },
    /// A player began to reload.
    ReloadBegan { player: usize },
    /// The clip is in.
    Reloaded { player: usize },
    /// A player took up another weapon.
    Switched { player: usize },
    /// A bullet crossed this ground.
    BulletFlew { weapon: Weapon, from: Vec2, to: Vec2 },

    /// A zombie began to rise from the ground.
    ZombieSpawned { at: Vec2, kind: Kind },
    /// A zombie reared back to strike.
    ZombieWoundUp { at: Vec2 },
    /// A zombie was hurt, and lives.
    ZombieHit(Hit),
    /// A zombie died.
    ZombieKilled(Hit),
    /// An attack glanced off the Head Honcho's shield.
    Deflected { at: Vec2, direction: Vec2 },
    /// The Head Honcho can now be hurt.
    ShieldBroke { at: Vec2 },
    /// `by` is the other player's weapon, or nothing for a zombie's blow.
    PlayerHurt { player: usize, direction: Vec2, by: Option<Weapon> },
    /// A player died.
    PlayerDied { player: usize, by_partner: bool },
    /// A kill left DNA.
    DnaDropped { at: Vec2 },
    /// A player picked DNA up.
    DnaTaken { player: usize, at: Vec2 },

    /// A level began.
    LevelBegan,
    /// A wave after the first was announced.
    WaveBegan,
    /// A second player came in.
    PlayerJoined,
    /// The Head Honcho called up more zombies.
    HonchoSummoned { at: Vec2 },
    /// A level's last zombie died.
    LevelCleared,
    /// A player's turn in the shop began.
    ShopOpened,
    /// An action in the shop was carried out.
    Shopped(ShopAction),
    /// The Head Honcho died.
    Won,
    /// The last player died.
    Lost,
}

/// Harm done to a zombie.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hit {
    /// Which zombie.
    pub id: u32,
    /// What kind it is.
    pub kind: Kind,
    /// Where it stood.
    pub at: Vec2,
    /// The way that the blow was going.
    pub direction: Vec2,
    /// What did it, or nothing for a blast.
    pub weapon: Option<Weapon>,
}
