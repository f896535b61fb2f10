//! The game's state as `sim` reports it.

use serde::Serialize;

use super::data::Attribute;
use super::rules::{Adventure, Phase};

/// The `state` of the JSON report.
#[derive(Serialize)]
pub struct Report<'a> {
    hp: u32,
    coins: u32,
    sun: u32,
    zombies: usize,
    custom_items: Vec<&'a str>,
    /// The hero's place, in tiles.
    x: f32,
    y: f32,
    plants: Vec<&'a str>,
    items: Vec<&'a str>,
}

impl<'a> Report<'a> {
    /// A report on `run`.
    pub fn new(run: &'a Adventure) -> Self {
        let (estate, hero) = (&run.estate, run.field.hero);
        let own = estate.wares.iter().filter(|ware| ware.item.is_none());
        Self {
            hp: match run.phase {
                Phase::Visiting(_) => estate.attributes().positive(Attribute::Health),
                _ => hero.health,
            },
            coins: run.purse().coins,
            sun: run.purse().sun,
            zombies: run.field.zombies.len(),
            custom_items: own.map(|ware| ware.name.as_str()).collect(),
            x: hero.at.x,
            y: hero.at.y,
            plants: estate.garden.plants().map(|(_, growing)| growing.plant.row().name).collect(),
            items: estate.owned().map(|ware| ware.name.as_str()).collect(),
        }
    }
}
