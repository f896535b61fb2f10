//! Saved types to live ones. Everything is checked, so that no file can upset the rules.

use super::{GROUNDS, trait_number, v1};
use crate::engine::rng::Rng;
use crate::engine::save::{Unreadable, decode, require};
use crate::games::garden_siege::data::{
    Attributes, Item, MAX_SLOTS, PLACES, Plant, Rarity, Role, SHELF, TOP_LEVEL, TRACKS, TRAITS,
};
use crate::games::garden_siege::own_items::{MAX_STAT, is_fit_name};
use crate::games::garden_siege::rules::{Estate, Growing, Place, Pot, Purse, Visit, Ware};

/// No count in a real run comes near this, and sums of such counts cannot overflow.
const LARGEST: u32 = 1_000_000;

/// The estate that these bytes hold.
pub fn load(bytes: &[u8]) -> Result<Estate, Unreadable> {
    let run: v1::Run = decode(bytes)?;
    require(run.cleared < LARGEST && run.tick.max(run.kills) < u64::MAX / 2)?;
    require(run.track < TRACKS.into() && run.places.len() == PLACES)?;
    let mut estate = Estate::new(run.seed, run.cleared);
    (estate.rng, estate.tick, estate.kills) = (Rng::new(run.rng), run.tick, run.kills);
    (estate.purse, estate.track) = (Purse { coins: run.coins, sun: run.sun }, run.track as u8);
    estate.eaten = attributes(&run.eaten, LARGEST)?;
    estate.deeds.iter_mut().zip(&run.deeds).for_each(|(deed, &count)| *deed = count);
    for saved in run.wares {
        add_ware(&mut estate, saved)?;
    }
    for (number, saved) in run.places.iter().enumerate() {
        let slot = saved.slot.map(|slot| slot as usize);
        require(slot.is_none_or(|slot| slot < MAX_SLOTS && estate.garden.in_slot(slot).is_none()))?;
        estate.garden.places[number] = place(saved)?;
    }
    for &seed in &run.waiting {
        estate.garden.waiting.push(from_table(Plant::ALL, seed)?);
    }
    if let Some(v1::Visit { seeds, paid_rerolls, free_rerolls, clock, yields }) = run.visit {
        require(paid_rerolls.max(free_rerolls) < LARGEST)?;
        estate.visit = Visit { seeds: [None; SHELF], paid_rerolls, free_rerolls, clock, yields };
        for (offer, seed) in estate.visit.seeds.iter_mut().zip(seeds) {
            *offer = seed.map(|seed| from_table(Plant::ALL, seed)).transpose()?;
        }
        estate.has_shopped = true;
    }
    Ok(estate)
}

fn from_table<T: Copy>(table: &[T], number: u32) -> Result<T, Unreadable> {
    table.get(number as usize).copied().ok_or(Unreadable::Damaged)
}

fn attributes(points: &[i32], largest: u32) -> Result<Attributes, Unreadable> {
    require(points.iter().all(|points| points.unsigned_abs() <= largest))?;
    points.try_into().map(Attributes).map_err(|_| Unreadable::Damaged)
}

fn add_ware(estate: &mut Estate, saved: v1::Ware) -> Result<(), Unreadable> {
    let (icon, shelf) = (from_table(Item::ALL, saved.item)?, saved.shelf.map(|at| at as usize));
    require(shelf.is_none_or(|shelf| shelf < SHELF && estate.on_shelf(shelf).is_none()))?;
    require(saved.owned < LARGEST)?;
    let ware = Ware { owned: saved.owned, shelf, ..Ware::of(icon) };
    let Some(own) = saved.own else {
        estate.wares[icon as usize] = ware;
        return Ok(());
    };
    require(estate.wares.last().is_some_and(|last| last.id < own.id) && is_fit_name(&own.name))?;
    require(own.price > 0)?;
    estate.wares.push(Ware {
        item: None,
        id: own.id,
        name: own.name,
        rarity: from_table(Rarity::ALL, own.rarity)?,
        price: own.price,
        stats: attributes(&own.stats, MAX_STAT as u32)?,
        limit: own.limit,
        effect: own.effect.map(|item| from_table(Item::ALL, item)).transpose()?,
        for_sale: false,
        ..ware
    });
    Ok(())
}

fn place(saved: &v1::Place) -> Result<Place, Unreadable> {
    let ground = from_table(&GROUNDS, saved.ground)?;
    let Some(plant) = saved.plant else { return Ok(ground) };
    let mut growing = Growing::seed(from_table(Plant::ALL, plant)?);
    let (row, pot) = (growing.plant.row(), Pot::for_plant(growing.plant));
    require(ground == Place::Potted(pot, None))?;
    if !saved.traits.is_empty() {
        require(saved.traits.len() == TRAITS && saved.levels.len() == TRAITS)?;
        let pool = row.traits();
        let mut traits = [(pool[0], 0); TRAITS];
        for (number, (&id, &level)) in saved.traits.iter().zip(&saved.levels).enumerate() {
            require(level <= if row.boundless { LARGEST } else { TOP_LEVEL })?;
            require(!saved.traits[..number].contains(&id))?;
            let learned = pool.iter().find(|&&known| trait_number(known) == id);
            traits[number] = (*learned.ok_or(Unreadable::Damaged)?, level);
        }
        growing.traits = Some(traits);
    }
    growing.slot = saved.slot.map(|slot| slot as usize);
    require(growing.slot.is_none() || row.role == Role::Card && growing.traits.is_some())?;
    Ok(Place::Potted(pot, Some(growing)))
}
