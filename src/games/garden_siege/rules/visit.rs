//! What the shop remembers during one visit.

use serde::Serialize;

use crate::engine::time::Ticks;
use crate::games::garden_siege::data::{Plant, SHELF};

/// One of the shop's eight offers, by its index on its shelf.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub enum Offer {
    /// On the upper shelf.
    Item(usize),
    /// On the lower one.
    Seed(usize),
}

/// One stay in the shop and garden.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Visit {
    /// The seeds on the shelf.
    pub seeds: [Option<Plant>; SHELF],
    /// The offers that stay through rerolls and waves.
    pub locked: Vec<Offer>,
    /// The rerolls that have been paid for.
    pub paid_rerolls: u32,
    /// The free rerolls that have been used.
    pub free_rerolls: u32,
    /// How long it has lasted.
    pub clock: Ticks,
    /// How often plants have yielded coins during it.
    pub yields: u32,
}
