//! The game's state as `sim` reports it.

use serde::Serialize;

use super::data::Attribute;
use super::rules::{Adventure, Phase};

/// The `state` of the JSON report.
#[derive(Serialize)]
pub struct Report<'a> {
    gardener: &'a str,
    threat: u32,
    hp: u32,
    coins: u32,
    sun: u32,
    zombies: usize,
    custom_items: Vec<&'a str>,
    /// The hero's position, in tiles.
    x: f32,
    y: f32,
    plants: Vec<&'a str>,
    items: Vec<&'a str>,
}

impl<'a> Report<'a> {
    /// A report on `run`.
    pub fn new(run: &'a Adventure) -> Self {
        let (state, hero) = (&run.state, run.field.hero);
        let own = state.items.iter().filter(|entry| entry.built_in.is_none());
        Self {
            gardener: state.gardener.row().name,
            threat: state.threat.number(),
            hp: match run.phase {
                Phase::Visiting(_) => state.attributes().positive(Attribute::Health),
                _ => hero.health,
            },
            coins: run.wallet().coins,
            sun: run.wallet().sun,
            zombies: run.field.zombies.len(),
            custom_items: own.map(|entry| entry.name.as_str()).collect(),
            x: hero.position.x,
            y: hero.position.y,
            plants: state.garden.plants().map(|(_, potted)| potted.plant.row().name).collect(),
            items: state.owned().map(|entry| entry.name.as_str()).collect(),
        }
    }
}
