//! Version 2 of `zombies.run`. postcard stores fields by position, so these types are frozen: a
//! change needs a `v3` beside them and a migration from this one. Rows of tables are stored by name.

use serde::{Deserialize, Serialize};

pub use super::v1::{Body, Honcho, Phase};
use crate::games::zombie_smash::data::{Difficulty, Trait, Weapon};

type Point = [f32; 2];

#[derive(Serialize, Deserialize)]
pub struct Run {
    pub battle: Battle,
    pub level: Level,
    pub phase: Phase,
    pub tick: u64,
    /// A level's number, and the players after it.
    pub checkpoint: Option<(u32, Vec<Player>)>,
    pub retries: u32,
}

#[derive(Serialize, Deserialize)]
pub struct Level {
    pub number: u32,
    pub clock: u32,
    pub planned: u32,
    pub wave_starts: Vec<u32>,
    pub spawn_times: Vec<u32>,
    pub honcho: Honcho,
}

#[derive(Serialize, Deserialize)]
pub struct Battle {
    pub players: Vec<Player>,
    pub zombies: Vec<Zombie>,
    pub bullets: Vec<Bullet>,
    pub dna: Vec<Point>,
    pub friendly_fire: bool,
    pub difficulty: Difficulty,
    /// Tickets drawn, and the winning one.
    pub drop_bag: (i32, i32),
    pub last_id: u32,
    pub rng: u64,
}

#[derive(Serialize, Deserialize)]
pub struct Player {
    pub body: Body,
    pub facing: f32,
    pub turning: i8,
    pub dna: u32,
    pub earned: u32,
    pub research: Vec<(Trait, u8)>,
    pub owned: Vec<Weapon>,
    pub carried: Vec<Weapon>,
    /// Rounds loaded, and spare.
    pub ammo: Vec<(Weapon, u32, u32)>,
    pub cooldown: u32,
    pub reloading: u32,
    pub invulnerable: u32,
    /// Kills and damage by each weapon, or by none.
    pub tally: Vec<(Option<Weapon>, u64, f64)>,
}

#[derive(Serialize, Deserialize)]
pub struct Zombie {
    pub body: Body,
    pub id: u32,
    pub kind: Kind,
    pub rising: u32,
    pub cooldown: u32,
}

#[derive(Serialize, Deserialize)]
pub enum Kind {
    Walker,
    Guard,
    Honcho,
}

#[derive(Serialize, Deserialize)]
pub struct Bullet {
    pub id: u32,
    pub owner: u8,
    pub weapon: Weapon,
    pub at: Point,
    pub direction: Point,
    pub zombies_hit: u32,
}
