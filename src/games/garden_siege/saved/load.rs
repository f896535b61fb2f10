//! Saved types to live ones. Everything is checked, so that no file can upset the rules.

use super::{GROUNDS, trait_number, v1};
use crate::engine::rng::Rng;
use crate::engine::save::{Unreadable, decode, require};
use crate::games::garden_siege::custom_items::{MAX_BONUS, is_valid_name};
use crate::games::garden_siege::data::{
    Attributes, Item, MAX_LEVEL, MAX_SLOTS, PLOTS, Plant, Rarity, Role, SHELF, TRACKS, TRAITS,
};
use crate::games::garden_siege::rules::{
    ItemEntry, Plot, Pot, PottedPlant, RunState, Visit, Wallet,
};

/// No count in a real run comes near this, and sums of such counts cannot overflow.
const MAX_COUNT: u32 = 1_000_000;

/// The run state that these bytes hold.
pub fn load(bytes: &[u8]) -> Result<RunState, Unreadable> {
    let run: v1::Run = decode(bytes)?;
    require(run.cleared < MAX_COUNT && run.tick.max(run.kills) < u64::MAX / 2)?;
    require(run.track < TRACKS.into() && run.plots.len() == PLOTS)?;
    let mut state = RunState::new(run.seed, run.cleared);
    (state.rng, state.tick, state.kills) = (Rng::new(run.rng), run.tick, run.kills);
    (state.wallet, state.track) = (Wallet { coins: run.coins, sun: run.sun }, run.track as u8);
    state.eaten = attributes(&run.eaten, MAX_COUNT)?;
    state
        .unlock_counts
        .iter_mut()
        .zip(&run.unlock_counts)
        .for_each(|(objective, &count)| *objective = count);
    for saved in run.items {
        add_item(&mut state, saved)?;
    }
    for (index, saved) in run.plots.iter().enumerate() {
        let slot = saved.slot.map(|slot| slot as usize);
        require(slot.is_none_or(|slot| slot < MAX_SLOTS && state.garden.in_slot(slot).is_none()))?;
        state.garden.plots[index] = plot(saved)?;
    }
    for &seed in &run.waiting {
        state.garden.waiting.push(from_table(Plant::ALL, seed)?);
    }
    if let Some(v1::Visit { seeds, paid_rerolls, free_rerolls, clock, yields }) = run.visit {
        require(paid_rerolls.max(free_rerolls) < MAX_COUNT)?;
        state.visit = Visit { seeds: [None; SHELF], paid_rerolls, free_rerolls, clock, yields };
        for (offer, seed) in state.visit.seeds.iter_mut().zip(seeds) {
            *offer = seed.map(|seed| from_table(Plant::ALL, seed)).transpose()?;
        }
        state.has_shopped = true;
    }
    Ok(state)
}

fn from_table<T: Copy>(table: &[T], index: u32) -> Result<T, Unreadable> {
    table.get(index as usize).copied().ok_or(Unreadable::Damaged)
}

fn attributes(points: &[i32], max: u32) -> Result<Attributes, Unreadable> {
    require(points.iter().all(|points| points.unsigned_abs() <= max))?;
    points.try_into().map(Attributes).map_err(|_| Unreadable::Damaged)
}

fn add_item(state: &mut RunState, saved: v1::ItemEntry) -> Result<(), Unreadable> {
    let (icon, shelf) = (from_table(Item::ALL, saved.item)?, saved.shelf.map(|plot| plot as usize));
    require(shelf.is_none_or(|shelf| shelf < SHELF && state.on_shelf(shelf).is_none()))?;
    require(saved.owned < MAX_COUNT)?;
    let entry = ItemEntry { owned: saved.owned, shelf, ..ItemEntry::of(icon) };
    let Some(own) = saved.own else {
        state.items[icon as usize] = entry;
        return Ok(());
    };
    require(state.items.last().is_some_and(|last| last.id < own.id) && is_valid_name(&own.name))?;
    require(own.price > 0)?;
    state.items.push(ItemEntry {
        built_in: None,
        id: own.id,
        name: own.name,
        rarity: from_table(Rarity::ALL, own.rarity)?,
        price: own.price,
        bonuses: attributes(&own.bonuses, MAX_BONUS as u32)?,
        limit: own.limit,
        effect: own.effect.map(|item| from_table(Item::ALL, item)).transpose()?,
        for_sale: false,
        ..entry
    });
    Ok(())
}

fn plot(saved: &v1::Plot) -> Result<Plot, Unreadable> {
    let ground = from_table(&GROUNDS, saved.ground)?;
    let Some(plant) = saved.plant else { return Ok(ground) };
    let mut potted = PottedPlant::seed(from_table(Plant::ALL, plant)?);
    let (row, pot) = (potted.plant.row(), Pot::for_plant(potted.plant));
    require(ground == Plot::Potted(pot, None))?;
    if !saved.traits.is_empty() {
        require(saved.traits.len() == TRAITS && saved.levels.len() == TRAITS)?;
        let pool = row.traits();
        let mut traits = [(pool[0], 0); TRAITS];
        for (index, (&id, &level)) in saved.traits.iter().zip(&saved.levels).enumerate() {
            require(level <= if row.uncapped { MAX_COUNT } else { MAX_LEVEL })?;
            require(!saved.traits[..index].contains(&id))?;
            let plant_trait = pool.iter().find(|&&known| trait_number(known) == id);
            traits[index] = (*plant_trait.ok_or(Unreadable::Damaged)?, level);
        }
        potted.traits = Some(traits);
    }
    potted.slot = saved.slot.map(|slot| slot as usize);
    require(potted.slot.is_none() || row.role == Role::Card && potted.traits.is_some())?;
    Ok(Plot::Potted(pot, Some(potted)))
}
