//! Version 1 of `zombies.run`. postcard stores fields by position, so these types are frozen.

use serde::{Deserialize, Serialize};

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
pub enum Phase {
    Fighting,
    Cleared(u32),
    Shopping(u8),
    Won,
    Lost,
}

#[derive(Serialize, Deserialize)]
pub struct Level {
    pub number: u32,
    pub clock: u32,
    pub planned: u32,
    pub arrivals: Vec<u32>,
    pub honcho: Honcho,
}

#[derive(Serialize, Deserialize)]
pub enum Honcho {
    Away,
    Coming,
    /// Ticks to his next summons, and zombies owed.
    Here(u32, u32),
}

#[derive(Serialize, Deserialize)]
pub struct Battle {
    pub players: Vec<Player>,
    pub zombies: Vec<Zombie>,
    pub bullets: Vec<Bullet>,
    pub dna: Vec<Point>,
    pub friendly_fire: bool,
    pub last_id: u32,
    pub rng: u64,
}

#[derive(Serialize, Deserialize)]
pub struct Body {
    pub at: Point,
    pub hp: f32,
    pub knock: Point,
    pub shot_by: [u32; 2],
}

/// Weapons and traits are numbered in the order that the shop lists them.
#[derive(Serialize, Deserialize)]
pub struct Player {
    pub body: Body,
    pub facing: f32,
    pub turning: i8,
    pub dna: u32,
    pub research: [u8; 4],
    pub owned: [bool; 7],
    pub carried: Vec<u8>,
    /// Rounds loaded, and spare.
    pub ammo: [[u32; 2]; 7],
    pub cooldown: u32,
    pub reloading: u32,
    pub shield: u32,
    pub kills: [u64; 8],
    pub damage: [f64; 8],
}

#[derive(Serialize, Deserialize)]
pub struct Zombie {
    pub body: Body,
    pub id: u32,
    pub is_honcho: bool,
    pub rising: u32,
    pub blow: u32,
}

#[derive(Serialize, Deserialize)]
pub struct Bullet {
    pub id: u32,
    pub owner: u8,
    pub weapon: u8,
    pub at: Point,
    pub direction: Point,
    pub zombies_hit: u32,
}
