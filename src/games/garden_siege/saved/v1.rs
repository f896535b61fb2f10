//! Version 1 of `garden.run`. These types are frozen: a change needs a new version.
//!
//! A plant, item, rarity, stat, attribute or unlock is stored as its index in its table.

use serde::Deserialize;

#[derive(Deserialize)]
pub struct Run {
    pub seed: u64,
    pub rng: u64,
    pub tick: u64,
    pub kills: u64,
    pub cleared: u32,
    pub coins: u32,
    pub sun: u32,
    pub track: u32,
    pub eaten: Vec<i32>,
    pub unlock_counts: Vec<u32>,
    /// The items that are owned or on the shelf.
    pub items: Vec<ItemEntry>,
    pub plots: Vec<Plot>,
    pub waiting: Vec<u32>,
    /// Absent before the first shop.
    pub visit: Option<Visit>,
}

#[derive(Deserialize)]
pub struct ItemEntry {
    /// Which of the game's items it is, or for one of the player's, whose picture it has.
    pub item: u32,
    pub owned: u32,
    pub shelf: Option<u32>,
    pub own: Option<Definition>,
}

#[derive(Deserialize)]
pub struct Definition {
    pub id: String,
    pub name: String,
    pub rarity: u32,
    pub price: u32,
    pub bonuses: Vec<i32>,
    pub limit: Option<u32>,
    pub effect: Option<u32>,
}

#[derive(Deserialize)]
pub struct Plot {
    /// 0 is soil, 1 a bare plot, 2 a plain pot and 3 a water pot.
    pub ground: u32,
    pub plant: Option<u32>,
    /// Empty for a seed. A trait is the stat that it grows, or 1000 more than its attribute.
    pub traits: Vec<u32>,
    pub levels: Vec<u32>,
    pub slot: Option<u32>,
}

#[derive(Deserialize)]
pub struct Visit {
    pub seeds: [Option<u32>; 4],
    pub paid_rerolls: u32,
    pub free_rerolls: u32,
    pub clock: u32,
    pub yields: u32,
}
