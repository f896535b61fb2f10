//! What each attribute means, in words and in the outcome that it changes.

use super::describe_stats::Amount;
use super::describe_waves;
use super::description::{Description, Tone};
use crate::engine::gfx::palette::GREY;
use crate::engine::time::ticks;
use crate::games::garden_siege::data::Attribute::{self, *};
use crate::games::garden_siege::data::Unit::*;
use crate::games::garden_siege::data::{
    Attributes, HERO_SPEED, PAN, REGENERATION_PERIOD, Rarity, Stat, Wave, ZombieKind,
};
use crate::games::garden_siege::rules::{RunState, hits_to_kill};

pub fn meaning(attribute: Attribute) -> &'static str {
    match attribute {
        Health => "Every wave starts with it full.",
        Regeneration => "Heals you during a wave.",
        Adrenaline => "A pan hit may heal 1.",
        Strength => "Two points add 1 damage to the pan and items, but not to plants.",
        PanPower => "A point adds 2% damage to the pan and items, but not to plants.",
        AttackSpeed => "Hurries the pan and the Mallet, but not plants.",
        Range => "Widens the reach of the pan and items.",
        Critical => "The pan and items may hit for 1.5×.",
        Speed => "A point makes you 1% faster.",
        Armor => "Softens every wound.",
        Luck => "More coins and sun from kills, and rarer items in the shop.",
        Sunshine => "Sun that is paid when a wave ends.",
        Income => "Coins that are paid when a wave ends.",
        Botany => "A point adds 2% damage to plants. They also slow and stun for longer.",
    }
}

/// The outcome that shows an attribute best, and its value for this hero.
fn outcome(attribute: Attribute, hero: &Attributes) -> (&'static str, Amount) {
    let (pan, points) = (PAN.carried(hero), hero.positive(attribute) as f32);
    match attribute {
        Health => ("Health", Amount(points, Count)),
        Regeneration => (
            "Healed a minute",
            Amount(points * ticks(60.0) as f32 / REGENERATION_PERIOD as f32, Count),
        ),
        Adrenaline => ("Hits that heal", Amount(points.min(100.0), Percent)),
        Strength | PanPower => ("Pan damage", Amount(pan[Stat::Damage].max(1.0), Count)),
        AttackSpeed => ("Pan every", Amount(pan[Stat::Cooldown], Seconds)),
        Range => ("Pan reach", Amount(pan[Stat::Reach], Tiles)),
        Critical => ("Critical hits", Amount(points.min(100.0), Percent)),
        Speed => ("Walking", Amount(HERO_SPEED * hero.factor(Speed), TilesPerSecond)),
        Armor => ("Wounds", Amount((100.0 * hero.damage_taken()).round(), Percent)),
        Luck => (
            "Rare items",
            Amount(100.0 - RunState::odds(points as u32)[Rarity::White as usize], Percent),
        ),
        Sunshine => ("Sun a wave", Amount(points, Count)),
        Income => ("Coins a wave", Amount(points, Count)),
        Botany => ("Plants", Amount((100.0 * hero.plant_damage()).round(), Percent)),
    }
}

/// An attribute, and what it comes to for this hero.
pub fn description(attribute: Attribute, state: &RunState, hero: &Attributes) -> Description {
    let kind = format_args!("You have {}", hero[attribute]);
    let mut description = Description::new(attribute.row().name, &kind, GREY[4]);
    description.say(Tone::Plain, &meaning(attribute));
    let gardener = state.gardener.row();
    for (_, percent) in gardener.scaling.iter().filter(|(scaled, _)| *scaled == attribute) {
        description
            .say(Tone::Plain, &format_args!("For the {}, it counts {percent}%.", gardener.name));
    }
    let (name, amount) = outcome(attribute, hero);
    description.list(Tone::Special, &name, &amount);
    description
}

/// Lists `before→after`, if they read differently.
fn list_change(
    description: &mut Description,
    name: &str,
    [before, after]: [Amount; 2],
    is_better: bool,
) {
    let (old, new) = (before.to_string(), after.to_string());
    if old != new {
        // The unit is said once.
        let old = old.trim_end_matches(|letter: char| !letter.is_ascii_digit());
        description.list(
            if is_better { Tone::Good } else { Tone::Bad },
            &name,
            &format_args!("{old}→{new}"),
        );
    }
}

/// What a change of attributes does to a fight with one of a wave's Shamblers.
fn duel(heroes: [&Attributes; 2], wave: &Wave) -> Description {
    let (mut description, shambler) = (Description::default(), ZombieKind::Shambler);
    let health = describe_waves::full_health(shambler, wave);
    let hits = heroes.map(|hero| hits_to_kill(health, PAN.carried(hero)[Stat::Damage]));
    list_change(
        &mut description,
        "Hits to kill",
        hits.map(|hits| Amount(hits, Count)),
        hits[1] < hits[0],
    );
    let bite =
        |hero: &Attributes| (shambler.row().damage * wave.damage * hero.damage_taken()).max(1.0);
    let bites = heroes.map(|hero| (hero[Health] as f32 / bite(hero)).ceil() - 1.0);
    list_change(
        &mut description,
        "Bites survived",
        bites.map(|bites| Amount(bites, Count)),
        bites[1] > bites[0],
    );
    description
}

/// The few outcomes that a card has room for.
pub fn key_outcomes(heroes: [&Attributes; 2], wave: &Wave) -> Description {
    let (mut description, [(name, old), (_, new)]) =
        (duel(heroes, wave), heroes.map(|hero| outcome(Botany, hero)));
    list_change(&mut description, name, [old, new], new.0 > old.0);
    description
}

/// Everything that a change of attributes would do.
pub fn add_outcomes(description: &mut Description, [before, after]: [&Attributes; 2], wave: &Wave) {
    let mut outcomes = Description::default();
    let pan_damage = |hero| PAN.carried(hero)[Stat::Damage];
    for &attribute in Attribute::ALL {
        let is_better = match attribute {
            // Strength, which comes first, speaks for both.
            PanPower => continue,
            Strength => pan_damage(after) > pan_damage(before),
            _ => after[attribute] > before[attribute],
        };
        let [(name, old), (_, new)] = [before, after].map(|hero| outcome(attribute, hero));
        list_change(&mut outcomes, name, [old, new], is_better);
    }
    description.add_section("If you buy it:", outcomes);
    description.add_section("Against the next Shamblers:", duel([before, after], wave));
}
