//! Descriptions of plants, items and traits. They are made from the same rows and sums as
//! the rules use, so they cannot disagree with the game.

use super::describe_mechanisms::{exceptions, sentence};
use super::describe_stats::{self, Amount, Compact};
use super::description::{Description, Tone};
use super::{describe_attributes, describe_waves, drawings};
use crate::games::garden_siege::data::{
    Ability, Attribute, Attributes, Item, ItemSet, ItemSetRow, Mechanism, Plant, Rarity, Role,
    Stat, Stats, TRAITS, Trait, Unit, ZombieKind,
};
use crate::games::garden_siege::rules::{ItemEntry, PottedPlant, RunState, hits_to_kill};

fn list_stat(description: &mut Description, stat: Stat, stats: &Stats, tone: Tone) {
    // Every hit does at least 1.
    let value = stats[stat].max((stat == Stat::Damage).into());
    description.list(tone, &stat.row().name, &Amount(value, stat.row().unit));
}

fn list_bonuses(description: &mut Description, bonuses: &Attributes) {
    // Gains come before losses.
    for sign in [1, -1] {
        let listed =
            Attribute::ALL.iter().filter(|&&attribute| bonuses[attribute].signum() == sign);
        listed.for_each(|&attribute| description.list_points(attribute, bonuses[attribute]));
    }
}

/// A plant or seed, in the garden of a hero with these attributes.
pub fn plant(potted: &PottedPlant, hero: &Attributes) -> Description {
    let (row, stats) = (potted.plant.row(), potted.stats(hero));
    let role = ["Fighter", "Support", "Card", "Tonic"][row.role as usize];
    let stage = if potted.traits.is_some() { "" } else { " seed" };
    let mut description =
        Description::new(row.name, &format_args!("{role}{stage}"), drawings::color(row.rarity));
    if let (Some((parent, count)), None) = (row.parents, potted.traits) {
        let (how_many, plural) = if count > 1 { ("two", "s") } else { ("a", "") };
        description
            .say(Tone::Special, &format_args!("Evolves {how_many} {}{plural}.", parent.row().name));
    }
    description.say(Tone::Plain, &sentence(row.ability.mechanism));
    if row.uncapped {
        description.say(Tone::Special, &"Its levels are cheap, and never end.");
    }
    for &(stat, _) in row.ability.stats {
        list_stat(&mut description, stat, &stats, Tone::Plain);
    }
    list_bonuses(&mut description, &potted.grants());
    description
}

/// The same, with the small print.
pub fn plant_with_exceptions(potted: &PottedPlant, hero: &Attributes) -> Description {
    let mut description = plant(potted, hero);
    description
        .say(Tone::Special, &exceptions(potted.plant.row().ability.mechanism, &potted.stats(hero)));
    description
}

/// The same, with any traits that would not otherwise show, and the damage that it has dealt.
pub fn plant_in_full(potted: &PottedPlant, hero: &Attributes) -> Description {
    let (mut description, listed) =
        (plant_with_exceptions(potted, hero), potted.plant.row().ability.stats);
    for &(plant_trait, level) in potted.trait_levels() {
        if let (Trait::Grows(stat, _), 1..) = (plant_trait, level)
            && listed.iter().all(|&(known, _)| known != stat)
        {
            list_stat(&mut description, stat, &potted.stats(hero), Tone::Good);
        }
    }
    if potted.damage.total > 0 {
        description.list(Tone::Plain, &"Dealt last wave", &Compact(potted.damage.last_wave));
    }
    description
}

/// A seed in the shop or the garden, with all that sprouting it will bring.
pub fn seed_in_full(plant: Plant, hero: &Attributes) -> Description {
    let (mut description, row) = (plant_in_full(&PottedPlant::seed(plant), hero), plant.row());
    description.say(Tone::Plain, &role(row.role));
    if plant.keeps_traits() {
        description.say(Tone::Good, &"It keeps its parent's traits and levels.");
        return description;
    }
    if row.parents.is_some() {
        description.say(Tone::Bad, &"Its parent's traits and levels are lost.");
    }
    let pool = Vec::from_iter(row.traits().into_iter().map(trait_name)).join(", ");
    description.say(Tone::Quiet, &format_args!("Sprouts with {TRAITS} of: {pool}."));
    description
}

/// How many of a plant's hits would kill a Shambler in the next wave, if it does damage.
pub fn plant_outcome(potted: &PottedPlant, state: &RunState, hero: &Attributes) -> Description {
    let (mut description, damage) = (Description::default(), potted.stats(hero)[Stat::Damage]);
    if let Mechanism::Shot(..) | Mechanism::Blast(..) = potted.plant.row().ability.mechanism {
        let health = describe_waves::full_health(ZombieKind::Shambler, &state.next_wave());
        description.list(
            Tone::Special,
            &"Hits to kill",
            &Amount(hits_to_kill(health, damage), Unit::Count),
        );
    }
    description
}

/// Where a plant with this role works.
fn role(role: Role) -> &'static str {
    match role {
        Role::Fighter | Role::Support => "Stands on a random tile in each wave.",
        Role::Card => "In a wave, you place it by hand.",
        Role::Tonic => "It stays in the garden.",
    }
}

/// What a trait is called.
pub fn trait_name(plant_trait: Trait) -> &'static str {
    match plant_trait {
        Trait::Grows(stat, _) => stat.row().name,
        Trait::Grants(attribute) => attribute.row().name,
    }
}

/// What one of a plant's traits gives with `more` levels than it has.
pub fn trait_value(
    potted: &PottedPlant,
    trait_index: usize,
    more: u32,
    hero: &Attributes,
) -> String {
    let grown = potted.grown(trait_index, more);
    let (plant_trait, level) = grown.trait_levels()[trait_index];
    match plant_trait {
        Trait::Grows(stat, _) => Amount(grown.stats(hero)[stat], stat.row().unit).to_string(),
        Trait::Grants(attribute) => format!("+{}", level as i32 * attribute.row().step),
    }
}

/// What a trait does, and its level.
pub fn plant_trait(potted: &PottedPlant, trait_index: usize, hero: &Attributes) -> Description {
    let (plant_trait, level) = potted.trait_levels()[trait_index];
    let (kind, meaning) = match plant_trait {
        Trait::Grows(stat, _) => ("Improves the plant", describe_stats::meaning(stat)),
        Trait::Grants(attribute) => ("Improves you", describe_attributes::meaning(attribute)),
    };
    let mut description =
        Description::new(trait_name(plant_trait), &kind, drawings::color(Rarity::White));
    description.say(Tone::Plain, &meaning);
    let mut list = |tone, more| {
        description.list(
            tone,
            &format_args!("At level {}", level + more),
            &trait_value(potted, trait_index, more, hero),
        )
    };
    list(Tone::Plain, 0);
    potted.levels_to_improve(trait_index).into_iter().for_each(|more| list(Tone::Good, more));
    description
}

fn add_ability(description: &mut Description, ability: &Ability, hero: &Attributes) {
    description.say(Tone::Special, &sentence(ability.mechanism));
    let stats = ability.carried(hero);
    ability.stats.iter().for_each(|&(stat, _)| list_stat(description, stat, &stats, Tone::Special));
}

/// An item, as briefly as its card needs.
pub fn item(entry: &ItemEntry, state: &RunState, hero: &Attributes) -> Description {
    let kind = format_args!("{} item", entry.rarity.row().name);
    let mut description = Description::new(&entry.name, &kind, drawings::color(entry.rarity));
    list_bonuses(&mut description, &entry.bonuses);
    entry.ability().into_iter().for_each(|ability| add_ability(&mut description, ability, hero));
    match state.limit(entry) {
        Some(limit) => {
            description.list(Tone::Plain, &"Owned", &format_args!("{} of {limit}", entry.owned))
        }
        None if entry.mechanism().is_some_and(|effect| !effect.stacks()) => {
            description.list(Tone::Plain, &"Owned", &format_args!("{} of 1", entry.owned))
        }
        None if entry.owned > 0 => description.list(Tone::Plain, &"Owned", &entry.owned),
        None => {}
    }
    if let Some(set) = entry.built_in.and_then(Item::item_set).map(ItemSet::row) {
        let owned = set.pieces.iter().filter(|&&piece| state.owns(piece)).count();
        let name = format_args!("{} set", set.bonus.name);
        description.list(Tone::Special, &name, &format_args!("{owned}/{}", set.pieces.len()));
    }
    description
}

/// The same in full: with its exceptions, the pieces of its set, and what they give together.
pub fn item_in_full(entry: &ItemEntry, state: &RunState, hero: &Attributes) -> Description {
    let mut description = item(entry, state, hero);
    if let Some(ability) = entry.ability() {
        description.say(Tone::Special, &exceptions(ability.mechanism, &ability.carried(hero)));
    }
    if let Some(set) = entry.built_in.and_then(Item::item_set) {
        add_item_set(&mut description, set.row(), state, hero);
    }
    description
}

fn add_item_set(
    description: &mut Description,
    set: &ItemSetRow,
    state: &RunState,
    hero: &Attributes,
) {
    for &piece in set.pieces {
        let (tone, mark) =
            if state.owns(piece) { (Tone::Good, '✓') } else { (Tone::Quiet, '·') };
        description.say(tone, &format_args!("{mark} {}", piece.row().name));
    }
    description.say(Tone::Plain, &"The whole set adds:");
    match set.bonus.bonuses {
        [(_, points), ..] if set.bonus.bonuses.len() == Attribute::COUNT => {
            description.list(Tone::Good, &"Every attribute", &format_args!("+{points}"));
        }
        bonuses => list_bonuses(description, &Attributes::of(bonuses)),
    }
    set.bonus.ability.into_iter().for_each(|ability| add_ability(description, ability, hero));
}
