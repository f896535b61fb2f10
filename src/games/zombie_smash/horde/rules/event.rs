//! What the rules report. Each event carries its own details, because by the time that it is read
//! its zombie may be gone.

use super::super::data::{
    BossAttack, Breed, Effect, Mutation, Source, Strike, Supply, Tile, Weapon,
};
use super::things::BlastKind;
use crate::engine::geometry::Vec2;

/// Something that happened during a tick. Players are numbered from 0.
#[derive(Clone, Copy, Debug, PartialEq)]
#[expect(missing_docs, reason = "each variant's line covers its fields")]
pub enum Event {
    /// One swing, shot or puff of flame. A mutation can make several in a tick, each its own way.
    /// A shot's `radius` and `degrees` are 0.
    Attacked { player: usize, weapon: Weapon, direction: Vec2, radius: f32, degrees: f32 },
    /// How many zombies one swing, one puff of flame or one shot so far has hit.
    Landed { weapon: Weapon, zombies: u32 },
    /// A player began to reload.
    ReloadBegan { player: usize },
    /// The clip is in.
    Reloaded { player: usize },
    /// A player took up another weapon, by choice or because one ran dry.
    Switched { player: usize },
    /// A dash began.
    Dashed { player: usize, direction: Vec2 },
    /// A shot bounced, or ended on a wall.
    Ricocheted { position: Vec2 },
    /// A player lost HP.
    PlayerHurt { player: usize, direction: Vec2, damage: f32, cause: Cause },
    /// A player gained HP.
    Healed { player: usize, hp: f32 },
    /// A player went down.
    PlayerFell { player: usize, cause: Cause },
    /// A player got up, by a friend's help or a mutation's.
    Revived { player: usize },
    /// A player joined the run.
    Joined { player: usize },

    /// A zombie was hurt, and lives. Burning does not report this.
    ZombieHit(Wound),
    /// A zombie died.
    ZombieKilled(Wound),
    /// A riot cop's shield stopped a blow.
    Blocked { position: Vec2 },
    /// A special breed began its own attack: a spitter spat, a screamer screamed, a brute roared.
    Signalled { breed: Breed, position: Vec2 },
    /// The night's first of a breed came.
    BreedJoined(Breed),
    /// A surge will come in three seconds, from this side of the players. Length one.
    SurgeAnnounced { from: Vec2 },
    /// It began to pour in.
    SurgeBegan,
    /// It stopped.
    LullBegan,
    /// A boss began to rise.
    BossArrived { breed: Breed, position: Vec2 },
    /// It signalled an attack.
    BossSignalled { attack: BossAttack, position: Vec2 },
    /// It entered another phase, counted from 0.
    BossEnraged { phase: usize },
    /// It died.
    BossKilled { breed: Breed, position: Vec2 },

    /// A mutation, ability, crate or friendly strike set this off. Zones and orbiters do not
    /// report their pulses.
    Triggered { effect: Effect, position: Vec2 },
    /// A blast began. Its wave is in [`Horde::blasts`](super::Horde::blasts) while it spreads.
    Exploded { kind: BlastKind, position: Vec2, radius: f32 },
    /// Lightning made one leap.
    Arced { from: Vec2, to: Vec2 },
    /// A mark appeared on the ground.
    Marked { strike: Strike, position: Vec2 },
    /// What was marked landed.
    Struck { strike: Strike, position: Vec2, radius: f32 },
    /// A fence or barricade is giving way. `damage` runs from 0 to 1.
    Creaked { position: Vec2, damage: f32 },
    /// It burst, and the tile with this index is now rubble.
    Burst { index: usize, tile: Tile, position: Vec2, direction: Vec2 },
    /// A player got into the truck.
    Boarded { player: usize },
    /// They got out.
    Alighted { player: usize },

    /// A crate hit the ground.
    CrateLanded { position: Vec2 },
    /// A player opened one.
    Supplied { player: usize, supply: Supply, weapon: Option<Weapon>, position: Vec2 },
    /// A player picked DNA up.
    DnaTaken { player: usize },
    /// The DNA bar filled, and play waits.
    MutationsOffered,
    /// A player asked for other cards.
    Rerolled { player: usize },
    /// A player picked one.
    Mutated { player: usize, mutation: Mutation },

    /// The Head Honcho died, and the sun began to rise.
    SunRose,
    /// The sunrise is over.
    Won,
    /// The last player fell.
    Lost,
}

/// What hurt a player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// One of this breed, by a blow or by its own attack.
    Zombie(Breed),
    /// A pool of acid.
    Acid,
    /// A barrel, a pump or the truck, as it exploded.
    Fuel,
    /// Another player's weapon.
    Friend,
}

/// Harm done to a zombie.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Wound {
    /// What it is.
    pub breed: Breed,
    /// Where it stood.
    pub position: Vec2,
    /// The way that the blow was going. Length one, or zero.
    pub direction: Vec2,
    /// What did it.
    pub source: Source,
    /// Whether it was on fire.
    pub burning: bool,
    /// Whether it was frozen.
    pub frozen: bool,
}
