//! The game's state as `sim` reports it.

use serde::Serialize;

use super::rules::{Horde, Player};
use crate::games::zombie_smash::report as shared;

/// The `state` of the JSON report.
#[derive(Serialize)]
pub struct Report {
    players: Vec<PlayerReport>,
    zombies: Vec<ZombieReport>,
    planned: usize,
    kills: u64,
    boss: Option<BossReport>,
    threat: usize,
    map: &'static str,
    peak: u32,
}

#[derive(Serialize)]
struct PlayerReport {
    #[serde(flatten)]
    shared: shared::PlayerReport,
    hunter: &'static str,
    mutations: Vec<&'static str>,
    offer: Vec<&'static str>,
}

#[derive(Serialize)]
struct ZombieReport {
    #[serde(flatten)]
    shared: shared::ZombieReport,
    kind: String,
}

#[derive(Serialize)]
struct BossReport {
    name: &'static str,
    hp: f32,
}

impl Report {
    /// A report on `game`.
    pub fn new(game: &Horde) -> Self {
        let zombies = game.crowd.members().iter().enumerate().map(|(index, zombie)| {
            let (position, row) = (game.crowd.position(index), zombie.breed.row());
            ZombieReport {
                shared: shared::ZombieReport {
                    x: position.x,
                    y: position.y,
                    radius: row.radius,
                    hp: zombie.hp,
                },
                kind: row.name.to_ascii_lowercase(),
            }
        });
        Self {
            players: game.players.iter().map(PlayerReport::new).collect(),
            zombies: zombies.collect(),
            planned: game.crowd.len(),
            kills: game.tally.kills,
            boss: game.boss.map(|boss| BossReport { name: boss.breed.row().name, hp: boss.hp }),
            threat: game.options.threat as usize + 1,
            map: game.options.map.row().name,
            peak: game.tally.peak_crowd,
        }
    }
}

impl PlayerReport {
    fn new(player: &Player) -> Self {
        let (weapon, slot) = (player.weapon(), player.slots[0]);
        let clips = slot.clips().filter(|_| slot.weapon == weapon);
        Self {
            shared: shared::PlayerReport {
                x: player.position.x,
                y: player.position.y,
                facing: player.facing,
                hp: player.hp,
                dna: player.dna,
                weapon: weapon.name().to_ascii_lowercase(),
                ammo: clips.map(|_| slot.loaded),
                clips,
            },
            hunter: player.hunter.row().name,
            mutations: player.mutations.iter().map(|mutation| mutation.row().name).collect(),
            offer: player.offer.iter().map(|mutation| mutation.row().name).collect(),
        }
    }
}
