//! A run as bytes, and back. The saved types are apart from the live ones, so that the rules can
//! change freely while every old file still opens.

mod load;
mod v1;

pub use load::load;

use super::data::Trait;
use super::rules::{ItemEntry, Plot, Pot, RunState};

use crate::engine::save::{Format, encode};

/// The newest format of `garden.run`.
pub const FORMAT: Format = Format { kind: *b"GRUN", version: 1 };

/// Each kind of plot, at the number that it is saved as.
const GROUNDS: [Plot; 4] =
    [Plot::Soil, Plot::Bare, Plot::Potted(Pot::Plain, None), Plot::Potted(Pot::Water, None)];

fn trait_number(plant_trait: Trait) -> u32 {
    match plant_trait {
        Trait::Grows(stat, _) => stat as u32,
        Trait::Grants(attribute) => 1000 + attribute as u32,
    }
}

/// All that a save holds.
pub fn store(state: &RunState) -> Vec<u8> {
    let visit = &state.visit;
    encode(&v1::Run {
        seed: state.seed,
        rng: state.rng.state(),
        tick: state.tick,
        kills: state.kills,
        cleared: state.cleared,
        coins: state.wallet.coins,
        sun: state.wallet.sun,
        track: state.track.into(),
        eaten: state.eaten.0.into(),
        unlock_counts: state.unlock_counts.into(),
        items: state.items.iter().filter(|entry| entry.is_held()).map(entry).collect(),
        plots: state.garden.plots.iter().map(plot).collect(),
        waiting: state.garden.waiting.iter().map(|&seed| seed as u32).collect(),
        visit: state.has_shopped.then_some(v1::Visit {
            seeds: visit.seeds.map(|seed| seed.map(|plant| plant as u32)),
            paid_rerolls: visit.paid_rerolls,
            free_rerolls: visit.free_rerolls,
            clock: visit.clock,
            yields: visit.yields,
        }),
    })
}

fn entry(entry: &ItemEntry) -> v1::ItemEntry {
    v1::ItemEntry {
        item: entry.icon as u32,
        owned: entry.owned,
        shelf: entry.shelf.map(|shelf| shelf as u32),
        own: entry.built_in.is_none().then(|| v1::Definition {
            id: entry.id.clone(),
            name: entry.name.clone(),
            rarity: entry.rarity as u32,
            price: entry.price,
            bonuses: entry.bonuses.0.into(),
            limit: entry.limit,
            effect: entry.effect.map(|item| item as u32),
        }),
    }
}

fn plot(plot: &Plot) -> v1::Plot {
    let (emptied, potted) = match *plot {
        Plot::Potted(pot, potted) => (Plot::Potted(pot, None), potted),
        other => (other, None),
    };
    let plant_trait = potted.as_ref().map_or(&[][..], |potted| potted.trait_levels());
    v1::Plot {
        ground: GROUNDS.iter().position(|ground| *ground == emptied).unwrap_or(0) as u32,
        plant: potted.map(|potted| potted.plant as u32),
        traits: plant_trait.iter().map(|&(plant_trait, _)| trait_number(plant_trait)).collect(),
        levels: plant_trait.iter().map(|&(_, level)| level).collect(),
        slot: potted.and_then(|potted| potted.slot).map(|slot| slot as u32),
    }
}
