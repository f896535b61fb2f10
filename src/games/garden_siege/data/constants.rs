//! The sizes, times and prices that belong to no table.

use super::mechanisms::{Ability, Mechanism, Pattern, Projectile};
use super::stats::Stat;
use crate::engine::time::{Ticks, ticks};

/// The field's width. The house is its left edge.
pub const COLUMNS: i32 = 20;
/// The field's height.
pub const ROWS: i32 = 10;
/// The most zombies on the field, graves and charmed ones included.
pub const MAX_ZOMBIES: usize = 80;

/// In tiles.
pub const HERO_RADIUS: f32 = 0.25;
/// In tiles a second.
pub const HERO_SPEED: f32 = 3.0;
/// Max Health before anything is bought.
pub const HERO_HEALTH: i32 = 20;
/// How long nothing hurts the hero after a hit.
pub const INVULNERABILITY: Ticks = ticks(0.45);
/// How long nothing hurts the hero at the start of a wave.
pub const GRACE: Ticks = ticks(2.0);
/// How long one point of Regeneration takes to heal 1.
pub const REGENERATION_PERIOD: Ticks = ticks(20.0);
/// The hero's own weapon, before attributes.
pub static PAN: Ability = Ability::new(
    Mechanism::Shot(Pattern::Returning, Projectile::Pan),
    &[(Stat::Damage, 5.0), (Stat::Cooldown, 0.8), (Stat::Reach, 3.0), (Stat::Speed, 13.0)],
);

/// What a silver coin is worth.
pub const SILVER: u32 = 10;
/// What a gold coin is worth.
pub const GOLD_COIN: u32 = 25;
/// What a diamond is worth.
pub const DIAMOND: u32 = 100;
/// What a sun from a zombie is worth.
pub const SUN: u32 = 25;
/// The chance that a kill drops suns.
pub const SUN_CHANCE: f32 = 25.0;
/// How long a pickup lies.
pub const PICKUP_LIFE: Ticks = ticks(12.0);

/// How many items the shop shows, and how many seeds.
pub const SHELF: usize = 4;
/// The garden's plots.
pub const PLOTS: usize = 24;
/// How many of them are open at first.
pub const OPEN_PLOTS: usize = 12;
/// The pots that a run starts with.
pub const FIRST_POTS: usize = 2;
/// The card slots that a run starts with.
pub const FIRST_SLOTS: usize = 2;
/// The most card slots.
pub const MAX_SLOTS: usize = 8;
/// The traits that a plant draws when it sprouts.
pub const TRAITS: usize = 3;
/// A trait's top level.
pub const MAX_LEVEL: u32 = 10;
/// The sun that a plant's first level costs. Each level that it has adds as much again.
pub const LEVEL_COST: u32 = 10;
/// What an empty water pot sells for.
pub const WATER_POT_VALUE: u32 = 50;
/// How often a plant that yields coins does so during one visit to the shop.
pub const SHOP_YIELDS: u32 = 3;
/// The tunes that the Concert can play.
pub const TRACKS: u8 = 3;

/// The coins that Boss Fight starts with.
pub const BOSS_FIGHT_COINS: u32 = 30_000;
/// The sun that Boss Fight starts with.
pub const BOSS_FIGHT_SUN: u32 = 30_000;
