//! Live types to saved ones.

use super::v2;
use crate::engine::save::encode;
use crate::games::garden_siege::data::{Attribute, Attributes, SHELF, Trait, Unlock};
use crate::games::garden_siege::rules::{
    DamageDealt, ItemEntry, Offer, Plot, Pot, RunState, Visit,
};

pub fn store(state: &RunState) -> Vec<u8> {
    let Visit { seeds, ref locked, paid_rerolls, free_rerolls, clock, yields } = state.visit;
    let locked = |offer: fn(usize) -> Offer| {
        (0..SHELF as u32).filter(|&shelf| locked.contains(&offer(shelf as usize))).collect()
    };
    encode(&v2::Run {
        seed: state.seed,
        gardener: state.gardener,
        threat: state.threat,
        head_start: state.head_start,
        rng: state.rng.state(),
        tick: state.tick,
        kills: state.kills,
        cleared: state.cleared,
        coins: state.wallet.coins,
        sun: state.wallet.sun,
        track: state.track.into(),
        permanent: attributes(&state.permanent),
        pan_damage: damage(state.pan_damage),
        item_damage: damage(state.item_damage),
        unlock_counts: Unlock::ALL.iter().copied().zip(state.unlock_counts).collect(),
        items: state.items.iter().filter(|entry| entry.is_held()).map(item).collect(),
        plots: state.garden.plots.iter().map(plot).collect(),
        waiting: state.garden.waiting.clone(),
        seeds: seeds.into(),
        locked_items: locked(Offer::Item),
        locked_seeds: locked(Offer::Seed),
        visit: state.has_shopped.then_some(v2::Visit { paid_rerolls, free_rerolls, clock, yields }),
    })
}

pub(super) fn trait_id(plant_trait: Trait) -> v2::Trait {
    match plant_trait {
        Trait::Grows(stat, _) => v2::Trait::Grows(stat),
        Trait::Grants(attribute) => v2::Trait::Grants(attribute),
    }
}

fn attributes(all: &Attributes) -> v2::Attributes {
    Attribute::ALL.iter().copied().zip(all.0).filter(|&(_, points)| points != 0).collect()
}

fn damage(dealt: DamageDealt) -> v2::Damage {
    (dealt.last_wave, dealt.total)
}

fn item(entry: &ItemEntry) -> v2::ItemEntry {
    v2::ItemEntry {
        item: entry.icon,
        owned: entry.owned,
        shelf: entry.shelf.map(|shelf| shelf as u32),
        custom: entry.built_in.is_none().then(|| v2::CustomItem {
            id: entry.id.clone(),
            name: entry.name.clone(),
            rarity: entry.rarity,
            price: entry.price,
            bonuses: attributes(&entry.bonuses),
            limit: entry.limit,
            effect: entry.effect,
        }),
    }
}

fn plot(plot: &Plot) -> v2::Plot {
    let (ground, potted) = match plot {
        Plot::Soil => (v2::Ground::Soil, None),
        Plot::Bare => (v2::Ground::Bare, None),
        Plot::Potted(Pot::Plain, potted) => (v2::Ground::PlainPot, potted.as_ref()),
        Plot::Potted(Pot::Water, potted) => (v2::Ground::WaterPot, potted.as_ref()),
    };
    let traits = potted.into_iter().flat_map(|potted| potted.trait_levels());
    v2::Plot {
        ground,
        plant: potted.map(|potted| potted.plant),
        traits: traits.map(|&(plant_trait, level)| (trait_id(plant_trait), level)).collect(),
        slot: potted.and_then(|potted| potted.slot).map(|slot| slot as u32),
        damage: potted.map(|potted| damage(potted.damage)).unwrap_or_default(),
    }
}
