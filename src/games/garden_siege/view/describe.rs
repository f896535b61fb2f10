//! Descriptions of plants, items and traits. They are made from the same rows and sums as
//! the rules use, so they cannot disagree with the game.

use std::fmt::{self, Display};

use super::description::{Description, Tone};
use super::drawings;
use crate::games::garden_siege::data::*;
use crate::games::garden_siege::rules::{ItemEntry, PottedPlant, RunState};

/// A stat's value with its unit, in as few decimal places as it needs.
pub struct Amount(pub f32, pub Unit);

impl Display for Amount {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Self(value, unit) = *self;
        let sign = match unit {
            Unit::Count => return write!(out, "{}", round_down(value)),
            Unit::Tiles if value >= EVERYWHERE => return out.write_str("all"),
            Unit::Tiles if value == 1.0 => " tile",
            Unit::Tiles => " tiles",
            Unit::TilesPerSecond => " tiles/s",
            Unit::Percent => "%",
            Unit::Seconds => " s",
            Unit::Times => "×",
        };
        let hundredths = (value * 100.0 + 0.5) as u64;
        let decimals = [100, 10].iter().filter(|&&step| !hundredths.is_multiple_of(step)).count();
        write!(out, "{:.decimals$}{sign}", hundredths as f64 / 100.0)
    }
}

/// What a mechanism does, in a sentence.
fn sentence(mechanism: Mechanism) -> String {
    use Mechanism::*;
    let fixed = match mechanism {
        Shot(pattern, projectile) => return shooting(pattern, projectile),
        Blast(zone, trigger) => return blasting(zone, trigger),
        Status(StatusKind::Charm) => "Turns a zombie on the others.",
        Status(StatusKind::Freeze) => "Freezes the field, and puts out fire.",
        Status(StatusKind::Push) => "Pan kills send heads flying.",
        Devour(DevourKind::Zombies) => "Swallows a zombie whole. Bites giants.",
        Devour(DevourKind::Graves) => "May swallow each new grave.",
        Yield(Currency::Sun) => "Drops sun, and once more at wave end.",
        Yield(Currency::Coin) => "Drops coins, and once more at wave end.",
        Pull(PullKind::Coins) => "Collects coins for you.",
        Pull(PullKind::Iron) => "Pulls iron gear off zombies, and sells it.",
        Pull(PullKind::Nearby(Currency::Coin)) => "Collects coins near the pointer.",
        Pull(PullKind::Nearby(Currency::Sun)) => "Collects sun near the pointer.",
        Aura(AuraKind::Wind) => "Its wind helps you go right, and hinders those going left.",
        Aura(AuraKind::Light) => "Its light slows zombies and helps you.",
        Aura(AuraKind::Heat) => "Heats every pea. Bushes add up.",
        Aura(AuraKind::Burning) => "Burns you, but never to death.",
        Guard(GuardKind::Decoy) => "Zombies attack it first. It may hit back, and regrows.",
        Guard(GuardKind::Revival) => "Saves you from death once a wave.",
        Guard(GuardKind::Fog) => "Now and then hides you in fog.",
        Grant(GrantKind::Attributes) => "Raises your attributes while it grows.",
        Grant(GrantKind::Meal) => "Grow it, then eat it to keep its levels for good.",
        Grant(GrantKind::Reroll) => "One free reroll in every visit.",
        Grant(GrantKind::Slot) => "One more card slot.",
        Grant(GrantKind::Dig) => "Clears one more place in the garden.",
        Grant(GrantKind::WaterPot) => "A pot for Lotus, in an empty place.",
        Grant(GrantKind::Limit(item)) => {
            return format!("You may own one more {}.", item.row().name);
        }
        Warp => "Two holes: step in one, come out of the other.",
    };
    fixed.into()
}

fn shooting(pattern: Pattern, projectile: Projectile) -> String {
    const NAMES: [&str; 8] =
        ["pea", "spore", "needle", "kernel", "pat", "star", "conker", "barrow"];
    let name = NAMES.get(projectile as usize).unwrap_or(&"shot");
    let (count, how) = match pattern {
        Pattern::Ahead(count) => (count, "ahead"),
        Pattern::Shy => (1, "ahead. Hides from close zombies"),
        Pattern::BothWays(ahead, behind) => {
            return format!("Sends {ahead} {name} ahead and {behind} behind.");
        }
        Pattern::Fan => (3, "along three rows"),
        Pattern::Star(count) => (count, "all round"),
        Pattern::Homing | Pattern::Returning => (1, "that seeks its mark"),
        Pattern::Glancing => (1, "bouncing from the house"),
        Pattern::Sweeping => (1, "through a row of zombies"),
    };
    let plural = if count > 1 { "s" } else { "" };
    let flyers = if projectile == Projectile::Needle { " Pops Drifters." } else { "" };
    format!("Sends {count} {name}{plural} {how}.{flyers}")
}

fn blasting(zone: Zone, trigger: Trigger) -> String {
    let what = match zone {
        Zone::Around => "a ring round it",
        Zone::Circle => "a circle",
        Zone::Ahead => "a line ahead",
        Zone::Behind => "a line behind you",
        Zone::Row => "its row, melting ice",
        Zone::Field => "the whole field, leaving a pit",
    };
    let verb = match trigger {
        Trigger::Cooldown => "Hurts zombies in",
        Trigger::Fuse => "Blows up",
        Trigger::Contact => "When trodden on, blows up",
        Trigger::Leap => "Leaps, and flattens",
        Trigger::Click => "A click hits",
    };
    format!("{verb} {what}.")
}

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

/// The same, with those of its traits that the description would not otherwise show.
pub fn bred_plant(potted: &PottedPlant, hero: &Attributes) -> Description {
    let (mut description, listed) = (plant(potted, hero), potted.plant.row().ability.stats);
    for &(plant_trait, level) in potted.trait_levels() {
        if let (Trait::Grows(stat, _), 1..) = (plant_trait, level)
            && listed.iter().all(|&(known, _)| known != stat)
        {
            list_stat(&mut description, stat, &potted.stats(hero), Tone::Good);
        }
    }
    description
}

/// Where a plant with this role works.
pub fn role(role: Role) -> &'static str {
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
    let mut grown = *potted;
    let Some((plant_trait, level)) = grown.traits.as_mut().map(|traits| &mut traits[trait_index])
    else {
        return String::new();
    };
    *level += more;
    match *plant_trait {
        Trait::Grows(stat, _) => Amount(grown.stats(hero)[stat], stat.row().unit).to_string(),
        Trait::Grants(attribute) => format!("+{}", *level as i32 * attribute.row().step),
    }
}

/// The traits that a seed may draw.
pub fn add_pool(description: &mut Description, plant: Plant) {
    let mut text = format!("Sprouts with {TRAITS} of: ");
    for (index, &plant_trait) in plant.row().traits().iter().enumerate() {
        text += if index > 0 { ", " } else { "" };
        text += trait_name(plant_trait);
    }
    description.say(Tone::Quiet, &text);
}

fn add_ability(description: &mut Description, ability: &Ability, hero: &Attributes) {
    description.say(Tone::Special, &sentence(ability.mechanism));
    let stats = ability.carried(hero);
    ability.stats.iter().for_each(|&(stat, _)| list_stat(description, stat, &stats, Tone::Special));
}

/// An item. Its combination comes last, where a small card leaves it to the tooltip.
pub fn entry(entry: &ItemEntry, state: &RunState, hero: &Attributes) -> Description {
    let kind = format_args!("{} item", entry.rarity.row().name);
    let mut description = Description::new(&entry.name, &kind, drawings::color(entry.rarity));
    list_bonuses(&mut description, &entry.bonuses);
    entry.ability().into_iter().for_each(|ability| add_ability(&mut description, ability, hero));
    match state.limit(entry) {
        Some(limit) => {
            description.list(Tone::Plain, &"Owned", &format_args!("{} of {limit}", entry.owned))
        }
        None if entry.owned > 0 => description.list(Tone::Plain, &"Owned", &entry.owned),
        None => {}
    }
    if let Some(set) = entry.built_in.and_then(Item::combination).map(Combination::row) {
        let owned = set.pieces.iter().filter(|&&piece| state.owns(piece)).count();
        let name = format_args!("{} set", set.bonus.name);
        description.list(Tone::Special, &name, &format_args!("{owned}/{}", set.pieces.len()));
    }
    description
}

/// The pieces of an item's combination, and what they give together.
pub fn add_combination(
    description: &mut Description,
    entry: &ItemEntry,
    state: &RunState,
    hero: &Attributes,
) {
    let Some(set) = entry.built_in.and_then(Item::combination).map(Combination::row) else {
        return;
    };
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
