//! Version 2 of `garden.run`. These types are frozen: a change needs a new version.
//!
//! A row of a data table is stored by its variant's name, so tables can grow and be reordered.

use serde::{Deserialize, Serialize};

use crate::games::garden_siege::data::{
    Attribute, Gardener, Item, Plant, Rarity, Stat, Threat, Unlock,
};

/// Points by attribute. One that is left out has none.
pub type Attributes = Vec<(Attribute, i32)>;

#[derive(Serialize, Deserialize)]
pub struct Run {
    pub seed: u64,
    pub gardener: Gardener,
    pub threat: Threat,
    pub head_start: bool,
    pub rng: u64,
    pub tick: u64,
    pub kills: u64,
    pub cleared: u32,
    pub coins: u32,
    pub sun: u32,
    pub track: u32,
    pub permanent: Attributes,
    pub pan_damage: Damage,
    pub item_damage: Damage,
    pub unlock_counts: Vec<(Unlock, u32)>,
    /// Only those that are owned or on the shelf.
    pub items: Vec<ItemEntry>,
    pub plots: Vec<Plot>,
    pub waiting: Vec<Plant>,
    /// Those on the shelf.
    pub seeds: Vec<Option<Plant>>,
    /// Indices on the shelves.
    pub locked_items: Vec<u32>,
    pub locked_seeds: Vec<u32>,
    /// Absent before the first shop.
    pub visit: Option<Visit>,
}

/// That of the last wave, and that of the whole run.
pub type Damage = (u64, u64);

#[derive(Serialize, Deserialize)]
pub struct ItemEntry {
    /// For a custom item, the one whose picture it has.
    pub item: Item,
    pub owned: u32,
    pub shelf: Option<u32>,
    pub custom: Option<CustomItem>,
}

#[derive(Serialize, Deserialize)]
pub struct CustomItem {
    pub id: String,
    pub name: String,
    pub rarity: Rarity,
    pub price: u32,
    pub bonuses: Attributes,
    pub limit: Option<u32>,
    pub effect: Option<Item>,
}

#[derive(Serialize, Deserialize)]
pub struct Plot {
    pub ground: Ground,
    pub plant: Option<Plant>,
    /// Each with its level. A seed has none.
    pub traits: Vec<(Trait, u32)>,
    pub slot: Option<u32>,
    pub damage: Damage,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Ground {
    Soil,
    Bare,
    PlainPot,
    WaterPot,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Trait {
    Grows(Stat),
    Grants(Attribute),
}

#[derive(Serialize, Deserialize)]
pub struct Visit {
    pub paid_rerolls: u32,
    pub free_rerolls: u32,
    pub clock: u32,
    pub yields: u32,
}
