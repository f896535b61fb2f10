//! What each wave sends, and how much tougher it is than the first.

use serde::Serialize;

use super::threats::{Threat, ThreatRow};
use super::zombies::{BodyType, ZombieKind};
use crate::engine::time::{Ticks, ticks};

/// The wave that wins the game.
pub const BOSS_WAVE: u32 = 20;
/// How many times as fast a hurried wave runs.
pub const HURRY: u32 = 2;
/// The first wave that cannot be hurried.
const FIRST_ELITE_WAVE: u32 = 10;

/// One wave's spawning and difficulty.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Wave {
    /// From 1.
    pub number: u32,
    /// The run's difficulty.
    pub threat: Threat,
    /// How many zombies come at once.
    pub batch: u32,
    /// The time between batches.
    pub spawn_period: Ticks,
    /// The chance that each is a Shambler.
    pub shamblers: f32,
    /// The elite or boss that it opens with.
    pub elite: Option<ZombieKind>,
    /// How long it lasts. The boss's wave has no timer.
    pub length: Option<Ticks>,
    /// What the zombies' health is multiplied by.
    pub health: f32,
    /// What their damage is multiplied by.
    pub damage: f32,
    /// What their speed is multiplied by.
    pub speed: f32,
    /// What their attacks' reach is multiplied by.
    pub reach: f32,
}

impl Wave {
    /// The wave of this `number`, from 1.
    pub fn new(number: u32, threat: Threat) -> Self {
        let (wave, crowd) = (number as f32, number.saturating_sub(6).max(6));
        let (batch, seconds, shamblers) = match number {
            ..=4 => (6, 2.5, 100.0),
            5 => (6, 3.0, 75.0),
            6 => (6, 3.5, 60.0),
            7 | 8 => (6, 4.0, 50.0),
            9 => (6, 5.0, 50.0),
            FIRST_ELITE_WAVE => (4, 5.0, 50.0),
            11..=14 => (crowd, 4.0, 35.0),
            15 => (crowd, 5.0, 35.0),
            16..=19 => (crowd, 4.0, 25.0),
            BOSS_WAVE => (crowd, 8.0, 25.0),
            _ => (crowd, 4.0, 20.0),
        };
        let (health, damage) = match number {
            ..=4 => (1.0, 1.0),
            5..=8 => (wave / 3.0, wave / 4.0),
            9..=12 => (wave, wave / 3.0),
            13..=16 => (1.5 * wave, wave / 1.5),
            17..=20 => (3.0 * wave, wave),
            _ => (5.0 * wave, 1.5 * wave),
        };
        let (elite, length) = match number {
            ..=8 => (None, Some(30.0 + 2.5 * wave)),
            FIRST_ELITE_WAVE => (Some(ZombieKind::Ogre), Some(120.0)),
            BOSS_WAVE => (Some(ZombieKind::CryptBaron), None),
            15.. if number.is_multiple_of(5) => (Some(ZombieKind::ElderOgre), Some(120.0)),
            _ => (None, Some(60.0)),
        };
        let ThreatRow { health: toughness, damage: ferocity, waves_sooner, .. } = *threat.row();
        let has_company = number + waves_sooner >= ZombieKind::Leaper.row().first_wave;
        Self {
            number,
            threat,
            batch,
            spawn_period: ticks(seconds),
            shamblers: if has_company { f32::min(shamblers, 75.0) } else { shamblers },
            elite,
            length: length.map(ticks),
            health: if number <= 4 { health } else { health * toughness },
            damage: damage * ferocity,
            speed: 1.0 + ((wave - 4.0) * 0.08).clamp(0.0, 1.2),
            reach: if number < 5 { 1.0 } else { 1.0 + wave.min(8.0) / 10.0 },
        }
    }

    /// Whether it lasts until the Crypt Baron is dead.
    pub fn has_boss(&self) -> bool {
        self.elite == Some(ZombieKind::CryptBaron)
    }

    /// Whether it may be played at [`HURRY`] times the speed.
    pub fn can_hurry(&self) -> bool {
        self.number < FIRST_ELITE_WAVE
    }

    /// The small zombies that it may send, from the Shambler to the latest.
    pub fn kinds(&self) -> impl Iterator<Item = ZombieKind> + Clone + use<> {
        let reached = self.number + self.threat.row().waves_sooner;
        ZombieKind::ALL.iter().copied().filter(move |kind| {
            kind.row().first_wave <= reached && kind.row().body_type != BodyType::Giant
        })
    }

    /// The small zombie that is first met in it.
    pub fn newcomer(&self) -> Option<ZombieKind> {
        let met_before = Self { number: self.number - 1, ..*self }.kinds().last();
        self.kinds().last().filter(|&latest| self.number == 1 || Some(latest) != met_before)
    }
}
