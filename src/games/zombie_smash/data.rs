//! The game's figures. Lengths are in metres, and Speed 1 covers a metre a second.

use serde::Serialize;

use std::ops::RangeInclusive;

use crate::engine::geometry::{Vec2, vec2};
use crate::engine::time::{Ticks, ticks};

/// The most players in a campaign.
pub const PLAYERS: usize = 2;
/// The campaign's arena, which is one screen. Its rim is scenery.
pub const ARENA: Vec2 = vec2(8.0, 4.5);
/// The radius of a player or an ordinary zombie.
pub const BODY_RADIUS: f32 = 0.1;
/// How much farther from the floor's edge players stay than zombies do, which lets the dead get
/// round behind them.
pub const PLAYER_EDGE_MARGIN: f32 = 0.2;
/// How many weapons a player can carry.
pub const WEAPON_SLOTS: usize = 3;
/// Nothing hurts a player for this long after a level starts.
pub const START_INVULNERABILITY: Ticks = ticks(2.0);
/// How near a player's centre must come to pick something up.
pub const PICKUP_REACH: f32 = 0.22;
/// The degrees turned on each tick that a turn key is held. A tap of a few ticks stays within two
/// degrees, for aiming, and the last figure is 300 degrees a second.
pub const TURN_STEPS: [f32; 10] = [1.0, 0.25, 0.25, 0.25, 0.25, 1.5, 3.0, 4.0, 4.5, 5.0];

/// From a player's centre to the near side of a swing's square. It is out at arm's length, so a
/// swing reaches well ahead and leaves the flanks open.
pub const SWING_GAP: f32 = 0.18;

/// How far past its own body a zombie's blow reaches.
pub const ZOMBIE_REACH: f32 = 0.08;
/// How long a zombie rears back before its blow lands: time enough to see it and step away.
pub const WIND_UP: Ticks = ticks(0.45);
/// The time from one blow to the next.
pub const ZOMBIE_COOLDOWN: Ticks = ticks(2.0);
/// How long a zombie takes to claw out of the ground.
pub const RISING: Ticks = ticks(0.7);
/// The least distance from a living player at which a zombie may spawn.
pub const SPAWN_CLEARANCE: f32 = 1.0;
/// About how many of a level's zombies spawn at a player's back. The rest spawn anywhere.
pub const AMBUSHERS: f32 = 10.0;
/// The farthest from the player that they do.
pub const AMBUSH_RANGE: f32 = 1.6;

/// A level's zombies all arrive within this time, and the Head Honcho at its end.
pub const LEVEL_LENGTH: Ticks = ticks(120.0);
/// How many waves they come in.
pub const WAVE_COUNT: RangeInclusive<u32> = 3..=5;
/// The time from a wave's announcement to its first zombie.
pub const WAVE_WARNING: Ticks = ticks(0.6);
/// The time from its first zombie to its last.
pub const WAVE_LENGTH: Ticks = ticks(4.0);
/// The longest that an empty arena waits for its next zombie.
pub const MAX_LULL: Ticks = ticks(1.0);

/// When the Head Honcho's guard, which is his level's last wave, begins to spawn.
pub const GUARD_DUE: Ticks = LEVEL_LENGTH - ticks(0.6);
/// How long he takes to rise, during which nothing hurts him.
pub const ENTRANCE: Ticks = ticks(3.0);
/// The time between one of the Head Honcho's summons and the next.
pub const SUMMON_PERIOD: Ticks = ticks(10.0);
/// How many zombies he raises each time.
pub const SUMMON_COUNT: u32 = 5;

/// The figures that zombies of one kind share.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct ZombieStats {
    /// Its size.
    pub radius: f32,
    /// Metres a second.
    pub speed: f32,
    /// What it spawns with.
    pub hp: f32,
    /// What its blow deals.
    pub damage: f32,
}

/// The boss.
pub const HEAD_HONCHO: ZombieStats =
    ZombieStats { radius: 0.22, speed: 0.5, hp: 1000.0, damage: 50.0 };

/// The ordinary zombies of a campaign level.
pub fn walkers(level: u32) -> ZombieStats {
    let level = level as f32;
    ZombieStats { radius: BODY_RADIUS, speed: 0.25, hp: 100.0 + 2.0 * level, damage: 20.0 + level }
}

/// How many zombies a level may have for each player.
pub fn zombie_count(level: u32) -> RangeInclusive<u32> {
    20 + 5 * level..=30 + 5 * level
}

/// The first level for which [`honcho_percent`] is above nothing.
pub const FIRST_HONCHO_LEVEL: u32 = 22;

/// The chance that a level has the Head Honcho.
pub fn honcho_percent(level: u32) -> f32 {
    if level < 21 { 0.0 } else { 100.0 - 1000.0 / (level - 11) as f32 }
}

/// What sets a difficulty apart.
#[derive(Debug)]
pub struct DifficultyRow {
    /// What the screen and `--difficulty` call it.
    pub name: &'static str,
    /// What the damage that players take is multiplied by.
    pub damage_taken: f32,
}

crate::table! {
    /// How hard a run is.
    Difficulty: DifficultyRow {
        Normal => DifficultyRow { name: "Normal", damage_taken: 1.0 },
        Easy => DifficultyRow { name: "Easy", damage_taken: 0.5 },
    }
}

/// The price in DNA of each step of research.
pub const RESEARCH_PRICES: [u32; 6] = [2, 3, 5, 8, 10, 20];

/// One trait's figures.
#[derive(Debug)]
pub struct TraitRow {
    /// What the shop calls it.
    pub name: &'static str,
    /// Its value with no research, and then after each step.
    pub values: [f32; RESEARCH_PRICES.len() + 1],
}

/// Strength and Speed start at 1, and each step multiplies them.
const MULTIPLIED: [f32; 7] = {
    let (factors, mut values, mut step) = ([1.05, 1.05, 1.1, 1.1, 1.25, 1.5], [1.0; 7], 0);
    while step < factors.len() {
        values[step + 1] = values[step] * factors[step];
        step += 1;
    }
    values
};

crate::table! {
    /// Something about a player that research improves.
    Trait: TraitRow {
        /// Multiplies damage.
        Strength => TraitRow { name: "Strength", values: MULTIPLIED },
        /// Metres a second.
        Speed => TraitRow { name: "Speed", values: MULTIPLIED },
        /// Full health.
        Hp => TraitRow { name: "HP", values: [100.0, 110.0, 120.0, 140.0, 200.0, 250.0, 400.0] },
        /// The percentage of kills that drop DNA.
        Luck => TraitRow { name: "Luck", values: [10.0, 11.0, 12.0, 15.0, 20.0, 30.0, 50.0] },
    }
}

impl Trait {
    /// Its value after `steps` of research.
    pub fn value(self, steps: usize) -> f32 {
        self.row().values[steps]
    }
}

/// One weapon's figures.
#[derive(Debug)]
pub struct WeaponRow {
    /// What the screen and `--weapons` call it.
    pub name: &'static str,
    /// What one hit deals at a given Strength.
    pub damage: fn(f32) -> f32,
    /// The shape that is tested against bodies.
    pub hitbox: Hitbox,
    /// The time from one attack to the next.
    pub cooldown: Ticks,
    /// How far it throws what it hits.
    pub knockback: f32,
    /// Its ammunition, if it needs any.
    pub clip: Option<Clip>,
    /// In DNA.
    pub price: u32,
}

/// The ground that an attack covers.
#[derive(Clone, Copy, Debug, PartialEq)]
#[expect(missing_docs, reason = "each variant's line covers its fields")]
pub enum Hitbox {
    /// A square in front of the player.
    Square { side: f32 },
    /// A cone that opens from the player.
    Cone { radius: f32, degrees: f32 },
    /// A bullet, at `speed` metres a second.
    Bullet { speed: f32, pierces: bool },
}

/// A gun's ammunition.
#[derive(Clone, Copy, Debug)]
pub struct Clip {
    /// How many attacks it holds.
    pub rounds: u32,
    /// How long it takes to put in.
    pub reload: Ticks,
    /// In DNA.
    pub price: u32,
}

const BULLET: Hitbox = Hitbox::Bullet { speed: 10.0, pierces: false };

crate::table! {
    /// The seven weapons, cheapest first.
    Weapon: WeaponRow {
        Club => WeaponRow {
            name: "Club",
            damage: |strength| 20.0 * strength,
            hitbox: Hitbox::Square { side: 0.45 },
            cooldown: ticks(1.0),
            knockback: 0.3,
            clip: None,
            price: 0,
        },
        Katana => WeaponRow {
            name: "Katana",
            damage: |strength| 25.0 * strength,
            hitbox: Hitbox::Square { side: 0.55 },
            cooldown: ticks(0.7),
            knockback: 0.2,
            clip: None,
            price: 3,
        },
        Handgun => WeaponRow {
            name: "Handgun",
            damage: |strength| 35.0 * strength.sqrt(),
            hitbox: BULLET,
            cooldown: ticks(0.5),
            knockback: 0.0,
            clip: Some(Clip { rounds: 10, reload: ticks(2.0), price: 1 }),
            price: 10,
        },
        /// Deals 30 a second, a sixtieth at a time.
        Flamethrower => WeaponRow {
            name: "Flamethrower",
            damage: |strength| 30.0 * strength.sqrt() / 60.0,
            hitbox: Hitbox::Cone { radius: 1.0, degrees: 45.0 },
            cooldown: 1,
            knockback: 0.0,
            clip: Some(Clip { rounds: 500, reload: ticks(2.0), price: 2 }),
            price: 20,
        },
        Semiautomatic => WeaponRow {
            name: "Semiautomatic",
            damage: |strength| 20.0 * strength.sqrt(),
            hitbox: BULLET,
            cooldown: ticks(0.1),
            knockback: 0.0,
            clip: Some(Clip { rounds: 100, reload: ticks(2.0), price: 1 }),
            price: 25,
        },
        Sniper => WeaponRow {
            name: "Sniper",
            damage: |strength| 100.0 * strength.sqrt(),
            hitbox: Hitbox::Bullet { speed: 20.0, pierces: true },
            cooldown: ticks(1.0),
            knockback: 1.2,
            clip: Some(Clip { rounds: 5, reload: ticks(1.0), price: 1 }),
            price: 25,
        },
        Excalibur => WeaponRow {
            name: "Excalibur",
            damage: |strength| 100.0 * strength * strength,
            hitbox: Hitbox::Square { side: 0.7 },
            cooldown: ticks(0.5),
            knockback: 0.3,
            clip: None,
            price: 100,
        },
    }
}

impl Weapon {
    /// How many rounds its clip holds, which is 0 if it needs none.
    pub fn clip_rounds(self) -> u32 {
        self.row().clip.map_or(0, |clip| clip.rounds)
    }
}
