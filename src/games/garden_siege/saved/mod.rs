//! A run as bytes, and back. The saved types are apart from the live ones, so that the rules can
//! change freely while every old file still opens.

mod load;
mod v1;

pub use load::load;

use super::data::Trait;
use super::rules::{Adventure, Estate, Phase, Place, Pot, Ware};
use crate::engine::geometry::Vec2;
use crate::engine::save::{Format, encode};
use crate::engine::snapshot::Snapshot;

/// The newest format of `garden.run`.
pub const FORMAT: Format = Format { kind: *b"GRUN", version: 1 };

/// Each kind of place, at the number that it is saved as.
const GROUNDS: [Place; 4] =
    [Place::Soil, Place::Bare, Place::Potted(Pot::Plain, None), Place::Potted(Pot::Water, None)];

fn trait_number(learned: Trait) -> u32 {
    match learned {
        Trait::Grows(figure, _) => figure as u32,
        Trait::Grants(attribute) => 1000 + attribute as u32,
    }
}

/// All that a save holds.
pub fn estate(estate: &Estate) -> Vec<u8> {
    let visit = &estate.visit;
    encode(&v1::Run {
        seed: estate.seed,
        rng: estate.rng.state(),
        tick: estate.tick,
        kills: estate.kills,
        cleared: estate.cleared,
        coins: estate.purse.coins,
        sun: estate.purse.sun,
        track: estate.track.into(),
        eaten: estate.eaten.0.into(),
        deeds: estate.deeds.into(),
        wares: estate.wares.iter().filter(|ware| ware.is_held()).map(ware).collect(),
        places: estate.garden.places.iter().map(place).collect(),
        waiting: estate.garden.waiting.iter().map(|&seed| seed as u32).collect(),
        visit: estate.has_shopped.then_some(v1::Visit {
            seeds: visit.seeds.map(|seed| seed.map(|plant| plant as u32)),
            paid_rerolls: visit.paid_rerolls,
            free_rerolls: visit.free_rerolls,
            clock: visit.clock,
            yields: visit.yields,
        }),
    })
}

fn ware(ware: &Ware) -> v1::Ware {
    v1::Ware {
        item: ware.icon as u32,
        owned: ware.owned,
        shelf: ware.shelf.map(|shelf| shelf as u32),
        own: ware.item.is_none().then(|| v1::Definition {
            id: ware.id.clone(),
            name: ware.name.clone(),
            rarity: ware.rarity as u32,
            price: ware.price,
            stats: ware.stats.0.into(),
            limit: ware.limit,
            effect: ware.effect.map(|item| item as u32),
        }),
    }
}

fn place(place: &Place) -> v1::Place {
    let (emptied, growing) = match *place {
        Place::Potted(pot, growing) => (Place::Potted(pot, None), growing),
        other => (other, None),
    };
    let learned = growing.as_ref().map_or(&[][..], |growing| growing.learned());
    v1::Place {
        ground: GROUNDS.iter().position(|ground| *ground == emptied).unwrap_or(0) as u32,
        plant: growing.map(|growing| growing.plant as u32),
        traits: learned.iter().map(|&(learned, _)| trait_number(learned)).collect(),
        levels: learned.iter().map(|&(_, level)| level).collect(),
        slot: growing.and_then(|growing| growing.slot).map(|slot| slot as u32),
    }
}

/// The estate, and the wave if one is on. It is hashed, but never stored.
pub fn snapshot(run: &Adventure) -> Vec<u8> {
    let (mut bytes, field) = (Snapshot(estate(&run.estate)), &run.field);
    if !matches!(run.phase, Phase::Fighting | Phase::Lost) {
        return bytes.0;
    }
    bytes.counts(&[field.rng.state()]);
    let mut note = |at: Vec2, numbers: &[u32]| {
        bytes.measures(&at.to_array());
        numbers.iter().for_each(|&number| bytes.counts(&[number.into()]));
    };
    let (hero, purse) = (field.hero, field.purse);
    note(hero.at, &[hero.health, hero.invincible, hero.mending, purse.coins, purse.sun]);
    note(
        hero.heading,
        &[field.clock, field.kills as u32, field.picked.map_or(0, |s| s as u32 + 1)],
    );
    note(hero.walk, &field.ground.ice_until);
    for z in &field.zombies {
        note(z.at, &[z.kind as u32, z.body, z.gear, z.timer, z.cooldown, z.chilled_for, z.stunned]);
    }
    field.defenders.iter().for_each(|d| note(d.at, &[d.cooldown, d.busy, d.left]));
    field.cards.iter().flatten().for_each(|card| note(Vec2::ZERO, &[card.cooldown]));
    field.shots.iter().for_each(|shot| note(shot.at, &[shot.missile as u32, shot.wait]));
    field.hazards.iter().for_each(|hazard| note(hazard.at, &[hazard.threat as u32, hazard.wait]));
    field.pickups.iter().for_each(|pickup| note(pickup.at, &[pickup.worth, pickup.age]));
    bytes.0
}
