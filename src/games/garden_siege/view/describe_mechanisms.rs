//! What each mechanism does, in words: a sentence for a card, and its exceptions for a tooltip.

use crate::games::garden_siege::data::Mechanism::{self, *};
use crate::games::garden_siege::data::{
    AuraKind, Currency, DevourKind, GrantKind, GuardKind, Pattern, Projectile, PullKind, Stat,
    Stats, StatusKind, Trigger, Zone,
};

pub fn sentence(mechanism: Mechanism) -> String {
    let fixed = match mechanism {
        Shot(pattern, projectile) => return shooting(pattern, projectile),
        Blast(zone, trigger) => return blasting(zone, trigger),
        Status(StatusKind::Charm) => "Turns a zombie on the others.",
        Status(StatusKind::Freeze) => "Freezes small zombies on foot or on wheels.",
        Status(StatusKind::Push) => "Pan kills send heads flying.",
        Devour(DevourKind::Zombies) => "Swallows a zombie, however tough.",
        Devour(DevourKind::Graves) => "May swallow each new grave.",
        Yield(Currency::Sun) => "Drops sun, and once more at wave end.",
        Yield(Currency::Coin) => "Drops coins, and once more at wave end.",
        Pull(PullKind::Coins) => "Collects coins for you.",
        Pull(PullKind::Iron) => "Pulls iron gear off zombies, and sells it.",
        Pull(PullKind::Nearby(Currency::Coin)) => "Collects coins near you or the pointer.",
        Pull(PullKind::Nearby(Currency::Sun)) => "Collects sun near you or the pointer.",
        Aura(AuraKind::Wind) => "Its wind speeds you rightwards, and slows Drifters going left.",
        Aura(AuraKind::Light) => "Its light slows zombies and helps you.",
        Aura(AuraKind::Heat) => "Heats every pea.",
        Aura(AuraKind::Burning) => "Burns you, but never to death.",
        Guard(GuardKind::Decoy) => "Zombies attack it first. It may hit back.",
        Guard(GuardKind::Revival) => "Saves you from death once a wave.",
        Guard(GuardKind::Fog) => "Now and then hides you in fog.",
        Grant(GrantKind::Attributes) => "Raises your attributes while it grows.",
        Grant(GrantKind::Meal) => "Grow it, then eat it to keep its levels.",
        Grant(GrantKind::Reroll) => "One free reroll in every visit.",
        Grant(GrantKind::Slot) => "One more card slot.",
        Grant(GrantKind::Dig) => "Clears one more plot in the garden.",
        Grant(GrantKind::WaterPot) => "A pot for Lotus, in an open plot.",
        Grant(GrantKind::ExtraBarrow) => "You may own one more Barrow.",
        Warp => "Two holes: step in one, come out of the other.",
    };
    fixed.into()
}

/// Whatever that sentence leaves out, and a player would be sorry to learn too late.
pub fn exceptions(mechanism: Mechanism, stats: &Stats) -> &'static str {
    match mechanism {
        Shot(Pattern::Shy, _) => {
            "It stops firing while a zombie is within a tile. Misses Drifters."
        }
        Shot(Pattern::Homing, _) => "Goes for Drifters first.",
        Shot(_, Projectile::Needle) => "Fires only along its own row.",
        Shot(Pattern::Ahead(_) | Pattern::BothWays(..), _) => {
            "Fires only along its own row. Misses Drifters."
        }
        Shot(..) => "Misses Drifters.",
        Blast(..) if stats[Stat::Vehicles] > 0.0 => {
            "Once it has wrecked its carts, it vanishes for the rest of the wave. Misses Drifters."
        }
        Blast(Zone::Field, _) => "The pit closes its tile for the wave. Misses Drifters.",
        Blast(_, Trigger::Contact) => "Harmless until its fuse has run. Misses Drifters.",
        Blast(_, Trigger::Click) => {
            "A pickup or a card in hand takes the click first. Misses Drifters."
        }
        Blast(..) => "Goes through gates. Misses Drifters.",
        Status(StatusKind::Charm) => {
            "It dies after its attacks. Drifters and giants cannot be turned."
        }
        Status(StatusKind::Freeze) => {
            "Drifters and giants escape it. It puts out the boss's fire balls."
        }
        Status(StatusKind::Push) => "The pan also pushes, but never a giant.",
        Devour(DevourKind::Zombies) => {
            "Giants are only bitten, once a second, for its damage. Misses Drifters."
        }
        Devour(DevourKind::Graves) => "Drifters, carts and giants come without a grave.",
        Pull(PullKind::Coins) => "It leaves sun alone.",
        Pull(PullKind::Iron) => "Only Kettleheads, Gatebearers and Bruisers wear iron.",
        Aura(AuraKind::Wind) => "It slows no other zombie, unless it grows that trait.",
        Aura(AuraKind::Light) => "Only inside its light. Drifters are not slowed.",
        Aura(AuraKind::Heat) => "Only Pea Pipe and the Pods fire peas. Bushes add up.",
        Aura(AuraKind::Burning) => "Armor does not help, and each copy burns.",
        Guard(GuardKind::Decoy) => "It regrows after its cooldown. Carts and the boss ignore it.",
        Guard(GuardKind::Revival) => "A second would not help, so the shop sells only one.",
        Guard(GuardKind::Fog) => "Only what is thrown or rolled can miss. Bites still land.",
        Grant(GrantKind::Meal) => "It does nothing until eaten, and then its losses count too.",
        Yield(_) | Pull(PullKind::Nearby(_)) | Grant(_) | Warp => "",
    }
}

fn shooting(pattern: Pattern, projectile: Projectile) -> String {
    let name = match projectile {
        Projectile::Pea => "pea",
        Projectile::Spore => "spore",
        Projectile::Needle => "needle",
        Projectile::Kernel | Projectile::Butter => "kernel",
        Projectile::Star => "star",
        Projectile::Conker => "conker",
        Projectile::Barrow => "barrow",
        Projectile::Pan | Projectile::Head => "shot",
    };
    let (count, how) = match pattern {
        Pattern::Ahead(count) => (count, "ahead"),
        Pattern::Shy => (1, "ahead"),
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
