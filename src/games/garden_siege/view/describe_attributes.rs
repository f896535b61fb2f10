//! What each attribute means, in words and in the stat that it changes.

use super::describe::Amount;
use super::description::{Description, Tone};
use crate::engine::gfx::palette::GREY;
use crate::engine::time::ticks;
use crate::games::garden_siege::data::{
    Attribute, Attributes, HERO_SPEED, PAN, REGENERATION_PERIOD, Rarity, Stat, Unit, round_down,
};
use crate::games::garden_siege::rules::RunState;

/// What an attribute does, and the name of the stat that shows it best.
fn meaning(attribute: Attribute) -> (&'static str, &'static str) {
    match attribute {
        Attribute::Health => ("Every wave starts with it full.", "Health"),
        Attribute::Regeneration => ("Heals you during a wave.", "Healed a minute"),
        Attribute::Adrenaline => ("A pan hit may heal 1.", "Pan hits that heal"),
        Attribute::Strength => ("Two points add 1 to the pan and items.", "Pan damage"),
        Attribute::PanPower => ("A point adds 1% to the pan and items.", "Pan damage"),
        Attribute::AttackSpeed => ("Hurries the pan and the Mallet.", "A throw every"),
        Attribute::Range => ("Widens the reach of the pan and items.", "Pan reach"),
        Attribute::Critical => ("The pan and items may hit for 1.5×.", "Critical hits"),
        Attribute::Speed => ("A point is 1% faster.", "Walking"),
        Attribute::Armor => ("Softens every wound.", "Damage taken"),
        Attribute::Luck => ("Better drops, and rarer items in the shop.", "Rare items"),
        Attribute::Sunshine => ("Paid when a wave ends.", "Sun a wave"),
        Attribute::Income => ("Paid when a wave ends.", "Coins a wave"),
        Attribute::Botany => ("Plants hit harder, and slow for longer.", "Plant damage"),
    }
}

/// That stat, for a hero with these attributes.
fn outcome(attribute: Attribute, hero: &Attributes) -> Amount {
    use {Attribute::*, Unit::*};
    let (pan, points) = (PAN.carried(hero), hero.positive(attribute) as f32);
    match attribute {
        Health | Sunshine | Income => Amount(points, Count),
        Regeneration => Amount(points * ticks(60.0) as f32 / REGENERATION_PERIOD as f32, Count),
        Adrenaline | Critical => Amount(points.min(100.0), Percent),
        Strength | PanPower => Amount(pan[Stat::Damage].max(1.0), Count),
        AttackSpeed => Amount(pan[Stat::Cooldown], Seconds),
        Range => Amount(pan[Stat::Reach], Tiles),
        Speed => Amount(HERO_SPEED * hero.factor(Speed), TilesPerSecond),
        Armor => Amount(round_down(100.0 * hero.damage_taken()) as f32, Percent),
        Luck => Amount(100.0 - RunState::odds(points as u32)[Rarity::White as usize], Percent),
        Botany => Amount(hero.plant_damage(), Times),
    }
}

/// An attribute, and what it comes to for this hero.
pub fn description(attribute: Attribute, hero: &Attributes) -> Description {
    let (kind, (text, name)) = (format_args!("You have {}", hero[attribute]), meaning(attribute));
    let mut description = Description::new(attribute.row().name, &kind, GREY[4]);
    description.say(Tone::Plain, &text);
    description.list(Tone::Special, &name, &outcome(attribute, hero));
    description
}

/// What some stats would come to, once they were the hero's.
pub fn add_outcomes(description: &mut Description, bonuses: &Attributes, hero: &Attributes) {
    let (mut after, mut last_name) = (*hero, "");
    after.add(bonuses, 1);
    for &attribute in Attribute::ALL.iter().filter(|&&attribute| bonuses[attribute] != 0) {
        let name = meaning(attribute).1;
        if last_name.is_empty() {
            description.say(Tone::Plain, &"With it, you would have:");
        }
        if std::mem::replace(&mut last_name, name) != name {
            description.list(Tone::Plain, &name, &outcome(attribute, &after));
        }
    }
}
