//! Notes on plants, items and traits. They are made from the same rows and sums as
//! the rules use, so they cannot disagree with the game.

use std::fmt::{self, Display};

use super::note::{Note, Tone};
use super::pictures;
use crate::games::garden_siege::data::*;
use crate::games::garden_siege::rules::{Estate, Growing, Ware};

/// A figure's value with its unit, in as few decimal places as it needs.
pub struct Amount(pub f32, pub Unit);

impl Display for Amount {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Self(value, unit) = *self;
        let sign = match unit {
            Unit::Count => return write!(out, "{}", whole(value)),
            Unit::Tiles if value >= EVERYWHERE => return out.write_str("all"),
            Unit::Tiles if value == 1.0 => " tile",
            Unit::Tiles => " tiles",
            Unit::TilesASecond => " tiles/s",
            Unit::Percent => "%",
            Unit::Seconds => " s",
            Unit::Times => "×",
        };
        let hundredths = (value * 100.0 + 0.5) as u64;
        let places = [100, 10].iter().filter(|&&step| !hundredths.is_multiple_of(step)).count();
        write!(out, "{:.places$}{sign}", hundredths as f64 / 100.0)
    }
}

/// What a mechanism does, in a sentence.
fn sentence(mechanism: Mechanism) -> String {
    use Mechanism::*;
    let fixed = match mechanism {
        Shot(pattern, missile) => return shooting(pattern, missile),
        Blast(zone, trigger) => return blasting(zone, trigger),
        Status(Spell::Charm) => "Turns a zombie on the others.",
        Status(Spell::Freeze) => "Freezes the field, and puts out fire.",
        Status(Spell::Push) => "Pan kills send heads flying.",
        Devour(Prey::Zombies) => "Swallows a zombie whole. Bites giants.",
        Devour(Prey::Graves) => "May swallow each new grave.",
        Yield(Crop::Sun) => "Drops sun, and once more at wave end.",
        Yield(Crop::Coin) => "Drops coins, and once more at wave end.",
        Pull(Load::Coins) => "Collects coins for you.",
        Pull(Load::Iron) => "Pulls iron gear off zombies, and sells it.",
        Pull(Load::NearPointer(Crop::Coin)) => "Collects coins near the pointer.",
        Pull(Load::NearPointer(Crop::Sun)) => "Collects sun near the pointer.",
        Aura(Air::Wind) => "Its wind helps you go right, and hinders those going left.",
        Aura(Air::Light) => "Its light slows zombies and helps you.",
        Aura(Air::Heat) => "Heats every pea. Bushes add up.",
        Aura(Air::Burning) => "Burns you, but never to death.",
        Guard(Shield::Decoy) => "Zombies attack it first. It may hit back, and regrows.",
        Guard(Shield::Revival) => "Saves you from death once a wave.",
        Guard(Shield::Fog) => "Now and then hides you in fog.",
        Grant(Gift::Attributes) => "Raises your attributes while it grows.",
        Grant(Gift::Meal) => "Grow it, then eat it to keep its levels for good.",
        Grant(Gift::Reroll) => "One free reroll in every visit.",
        Grant(Gift::Slot) => "One more card slot.",
        Grant(Gift::Dig) => "Clears one more place in the garden.",
        Grant(Gift::WaterPot) => "A pot for Lotus, in an empty place.",
        Grant(Gift::Limit(item)) => return format!("You may own one more {}.", item.row().name),
        Warp => "Two holes: step in one, come out of the other.",
    };
    fixed.into()
}

fn shooting(pattern: Pattern, missile: Missile) -> String {
    const NAMES: [&str; 8] =
        ["pea", "spore", "needle", "kernel", "pat", "star", "conker", "barrow"];
    let name = NAMES.get(missile as usize).unwrap_or(&"shot");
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
    let flyers = if missile == Missile::Needle { " Pops Drifters." } else { "" };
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

fn list_figure(note: &mut Note, figure: Figure, figures: &Figures, tone: Tone) {
    // Every hit does at least 1.
    let value = figures[figure].max((figure == Figure::Damage).into());
    note.list(tone, &figure.row().name, &Amount(value, figure.row().unit));
}

fn list_stats(note: &mut Note, stats: &Attributes) {
    // Gains come before losses.
    for sign in [1, -1] {
        let listed = Attribute::ALL.iter().filter(|&&attribute| stats[attribute].signum() == sign);
        listed.for_each(|&attribute| note.list_points(attribute, stats[attribute]));
    }
}

/// A plant or seed, in the garden of a hero with these attributes.
pub fn plant(growing: &Growing, hero: &Attributes) -> Note {
    let (row, figures) = (growing.plant.row(), growing.figures(hero));
    let role = ["Fighter", "Support", "Card", "Tonic"][row.role as usize];
    let stage = if growing.traits.is_some() { "" } else { " seed" };
    let mut note = Note::new(row.name, &format_args!("{role}{stage}"), pictures::color(row.rarity));
    if let (Some((parent, count)), None) = (row.parents, growing.traits) {
        let (how_many, plural) = if count > 1 { ("two", "s") } else { ("a", "") };
        note.say(Tone::Special, &format_args!("Evolves {how_many} {}{plural}.", parent.row().name));
    }
    note.say(Tone::Plain, &sentence(row.power.mechanism));
    if row.boundless {
        note.say(Tone::Special, &"Its levels are cheap, and never end.");
    }
    for &(figure, _) in row.power.figures {
        list_figure(&mut note, figure, &figures, Tone::Plain);
    }
    list_stats(&mut note, &growing.grants());
    note
}

/// The same, with those of its traits that the note would not otherwise show.
pub fn bred_plant(growing: &Growing, hero: &Attributes) -> Note {
    let (mut note, listed) = (plant(growing, hero), growing.plant.row().power.figures);
    for &(learned, level) in growing.learned() {
        if let (Trait::Grows(figure, _), 1..) = (learned, level)
            && listed.iter().all(|&(known, _)| known != figure)
        {
            list_figure(&mut note, figure, &growing.figures(hero), Tone::Good);
        }
    }
    note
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
pub fn trait_name(learned: Trait) -> &'static str {
    match learned {
        Trait::Grows(figure, _) => figure.row().name,
        Trait::Grants(attribute) => attribute.row().name,
    }
}

/// What one of a plant's traits gives with `more` levels than it has.
pub fn trait_value(growing: &Growing, which: usize, more: u32, hero: &Attributes) -> String {
    let mut grown = *growing;
    let Some((learned, level)) = grown.traits.as_mut().map(|traits| &mut traits[which]) else {
        return String::new();
    };
    *level += more;
    match *learned {
        Trait::Grows(figure, _) => {
            Amount(grown.figures(hero)[figure], figure.row().unit).to_string()
        }
        Trait::Grants(attribute) => format!("+{}", *level as i32 * attribute.row().step),
    }
}

/// The traits that a seed may draw.
pub fn add_pool(note: &mut Note, plant: Plant) {
    let mut text = format!("Sprouts with {TRAITS} of: ");
    for (number, &learned) in plant.row().traits().iter().enumerate() {
        text += if number > 0 { ", " } else { "" };
        text += trait_name(learned);
    }
    note.say(Tone::Quiet, &text);
}

fn add_power(note: &mut Note, power: &Power, hero: &Attributes) {
    note.say(Tone::Special, &sentence(power.mechanism));
    let figures = power.carried(hero);
    power
        .figures
        .iter()
        .for_each(|&(figure, _)| list_figure(note, figure, &figures, Tone::Special));
}

/// An item. Its combination comes last, where a small card leaves it to the tooltip.
pub fn ware(ware: &Ware, estate: &Estate, hero: &Attributes) -> Note {
    let kind = format_args!("{} item", ware.rarity.row().name);
    let mut note = Note::new(&ware.name, &kind, pictures::color(ware.rarity));
    list_stats(&mut note, &ware.stats);
    ware.power().into_iter().for_each(|power| add_power(&mut note, power, hero));
    match estate.limit(ware) {
        Some(limit) => note.list(Tone::Plain, &"Owned", &format_args!("{} of {limit}", ware.owned)),
        None if ware.owned > 0 => note.list(Tone::Plain, &"Owned", &ware.owned),
        None => {}
    }
    if let Some(set) = ware.item.and_then(Item::combination).map(Combination::row) {
        let owned = set.pieces.iter().filter(|&&piece| estate.owns(piece)).count();
        let name = format_args!("{} set", set.bonus.name);
        note.list(Tone::Special, &name, &format_args!("{owned}/{}", set.pieces.len()));
    }
    note
}

/// The pieces of an item's combination, and what they give together.
pub fn add_combination(note: &mut Note, ware: &Ware, estate: &Estate, hero: &Attributes) {
    let Some(set) = ware.item.and_then(Item::combination).map(Combination::row) else { return };
    for &piece in set.pieces {
        let (tone, mark) =
            if estate.owns(piece) { (Tone::Good, '✓') } else { (Tone::Quiet, '·') };
        note.say(tone, &format_args!("{mark} {}", piece.row().name));
    }
    note.say(Tone::Plain, &"The whole set adds:");
    match set.bonus.stats {
        [(_, points), ..] if set.bonus.stats.len() == Attribute::COUNT => {
            note.list(Tone::Good, &"Every attribute", &format_args!("+{points}"));
        }
        stats => list_stats(note, &Attributes::of(stats)),
    }
    set.bonus.power.into_iter().for_each(|power| add_power(note, power, hero));
}
