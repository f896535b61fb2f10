//! Saved types to live ones. Everything is checked, so that no file can upset the rules.

use super::store::trait_id;
use super::{migrate, v2};
use crate::engine::rng::Rng;
use crate::engine::save::{Unreadable, decode, require};
use crate::games::garden_siege::custom_items::{MAX_BONUS, is_valid_name};
use crate::games::garden_siege::data::{
    Attributes, MAX_LEVEL, MAX_SLOTS, PLOTS, Role, SHELF, TRACKS,
};
use crate::games::garden_siege::rules::{
    DamageDealt, ItemEntry, Offer, Plot, Pot, PottedPlant, RunState, Visit, Wallet,
};

/// No count in a real run comes near this, and sums of such counts cannot overflow.
const MAX_COUNT: u32 = 1_000_000;

pub fn load(version: u16, bytes: &[u8]) -> Result<RunState, Unreadable> {
    let run = if version == 1 { migrate::run(decode(bytes)?)? } else { decode(bytes)? };
    require(run.cleared < MAX_COUNT && run.tick.max(run.kills) < u64::MAX / 2)?;
    require(run.track < TRACKS.into() && run.plots.len() == PLOTS)?;
    let mut state = RunState {
        gardener: run.gardener,
        threat: run.threat,
        head_start: run.head_start,
        rng: Rng::new(run.rng),
        tick: run.tick,
        kills: run.kills,
        wallet: Wallet { coins: run.coins, sun: run.sun },
        track: run.track as u8,
        permanent: attributes(&run.permanent, MAX_COUNT)?,
        pan_damage: damage(run.pan_damage),
        item_damage: damage(run.item_damage),
        ..RunState::new(run.seed, run.cleared)
    };
    for (unlock, count) in run.unlock_counts {
        state.unlock_counts[unlock as usize] = count;
    }
    for saved in run.items {
        add_item(&mut state, saved)?;
    }
    for (index, saved) in run.plots.iter().enumerate() {
        let slot = saved.slot.map(|slot| slot as usize);
        require(slot.is_none_or(|slot| slot < MAX_SLOTS && state.garden.in_slot(slot).is_none()))?;
        state.garden.plots[index] = plot(saved)?;
    }
    state.garden.waiting = run.waiting;
    if let Some(v2::Visit { paid_rerolls, free_rerolls, clock, yields }) = run.visit {
        require(paid_rerolls.max(free_rerolls) < MAX_COUNT)?;
        let seeds = run.seeds.try_into().map_err(|_| Unreadable::Damaged)?;
        let items = run.locked_items.iter().map(|&shelf| Offer::Item(shelf as usize));
        let locked = items
            .chain(run.locked_seeds.iter().map(|&shelf| Offer::Seed(shelf as usize)))
            .collect();
        state.visit = Visit { seeds, locked, paid_rerolls, free_rerolls, clock, yields };
        state.has_shopped = true;
        require(state.visit.locked.iter().all(|&offer| state.is_stocked(offer)))?;
    }
    Ok(state)
}

fn attributes(saved: &v2::Attributes, max: u32) -> Result<Attributes, Unreadable> {
    let mut all = Attributes::default();
    for &(attribute, points) in saved {
        require(points.unsigned_abs() <= max)?;
        all[attribute] = points;
    }
    Ok(all)
}

fn damage((last_wave, total): v2::Damage) -> DamageDealt {
    DamageDealt { last_wave, total }
}

fn add_item(state: &mut RunState, saved: v2::ItemEntry) -> Result<(), Unreadable> {
    let shelf = saved.shelf.map(|shelf| shelf as usize);
    require(shelf.is_none_or(|shelf| shelf < SHELF && state.on_shelf(shelf).is_none()))?;
    require(saved.owned < MAX_COUNT)?;
    let entry = ItemEntry { owned: saved.owned, shelf, ..ItemEntry::of(saved.item) };
    let Some(custom) = saved.custom else {
        state.items[saved.item as usize] = entry;
        return Ok(());
    };
    require(state.items.last().is_some_and(|last| last.id < custom.id))?;
    require(custom.price > 0 && is_valid_name(&custom.name))?;
    state.items.push(ItemEntry {
        built_in: None,
        id: custom.id,
        name: custom.name,
        rarity: custom.rarity,
        price: custom.price,
        bonuses: attributes(&custom.bonuses, MAX_BONUS as u32)?,
        limit: custom.limit,
        effect: custom.effect,
        for_sale: false,
        ..entry
    });
    Ok(())
}

fn plot(saved: &v2::Plot) -> Result<Plot, Unreadable> {
    let empty = match saved.ground {
        v2::Ground::Soil => Plot::Soil,
        v2::Ground::Bare => Plot::Bare,
        v2::Ground::PlainPot => Plot::Potted(Pot::Plain, None),
        v2::Ground::WaterPot => Plot::Potted(Pot::Water, None),
    };
    let Some(plant) = saved.plant else { return Ok(empty) };
    let (row, pot) = (plant.row(), Pot::for_plant(plant));
    require(empty == Plot::Potted(pot, None))?;

    let mut pool = row.traits();
    let mut traits = Vec::new();
    for &(id, level) in &saved.traits {
        require(level <= if row.uncapped { MAX_COUNT } else { MAX_LEVEL })?;
        let index = pool.iter().position(|&known| trait_id(known) == id);
        traits.push((pool.remove(index.ok_or(Unreadable::Damaged)?), level));
    }
    let traits = traits.try_into().ok();
    require(traits.is_some() || saved.traits.is_empty())?;
    let slot = saved.slot.map(|slot| slot as usize);
    require(slot.is_none() || row.role == Role::Card && traits.is_some())?;
    Ok(Plot::Potted(pot, Some(PottedPlant { plant, traits, slot, damage: damage(saved.damage) })))
}
