//! The game's state as `sim` reports it.

use serde::Serialize;

use super::rules::{Campaign, Player};

/// The `state` of the JSON report.
#[derive(Serialize)]
pub struct Report {
    players: Vec<PlayerReport>,
    zombies: Vec<ZombieReport>,
    planned: u32,
    wave: usize,
    waves: usize,
    difficulty: String,
    kills: u64,
}

/// What both modes report of a player.
#[derive(Serialize)]
pub struct PlayerReport {
    pub x: f32,
    pub y: f32,
    pub facing: f32,
    pub hp: f32,
    pub dna: u32,
    pub weapon: String,
    pub ammo: Option<u32>,
    pub clips: Option<u32>,
}

/// What both modes report of a zombie.
#[derive(Serialize)]
pub struct ZombieReport {
    pub x: f32,
    pub y: f32,
    pub radius: f32,
    pub hp: f32,
}

impl Report {
    pub fn new(game: &Campaign) -> Self {
        let Campaign { battle, level, .. } = game;
        let bodies = battle.zombies.iter().map(|zombie| zombie.body);
        Self {
            players: battle.players.iter().map(PlayerReport::new).collect(),
            zombies: bodies
                .map(|body| ZombieReport {
                    x: body.at.x,
                    y: body.at.y,
                    radius: body.radius,
                    hp: body.hp,
                })
                .collect(),
            planned: level.planned,
            wave: level.wave(),
            waves: level.wave_starts.len(),
            difficulty: battle.difficulty.row().name.to_ascii_lowercase(),
            kills: battle.kills(),
        }
    }
}

impl PlayerReport {
    fn new(player: &Player) -> Self {
        let weapon = player.weapon();
        Self {
            x: player.body.at.x,
            y: player.body.at.y,
            facing: player.facing,
            hp: player.body.hp,
            dna: player.dna,
            weapon: weapon.row().name.to_ascii_lowercase(),
            ammo: weapon.row().clip.map(|_| player.ammo[weapon as usize].loaded),
            clips: player.clips(weapon),
        }
    }
}
