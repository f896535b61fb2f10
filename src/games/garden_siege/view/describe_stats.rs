//! Numbers as the player reads them, and what each stat means.

use std::fmt::{self, Display};

use crate::games::garden_siege::data::Stat::{self, *};
use crate::games::garden_siege::data::{EVERYWHERE, Unit};

/// A value with its unit, in as few decimal places as it needs.
#[derive(Clone, Copy)]
pub struct Amount(pub f32, pub Unit);

impl Display for Amount {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Self(value, unit) = *self;
        let (steps, suffix) = match unit {
            Unit::Count => (if value < 100.0 { 10.0 } else { 1.0 }, ""),
            Unit::Tiles if value >= EVERYWHERE => return out.write_str("all"),
            Unit::Tiles if value == 1.0 => (100.0, " tile"),
            Unit::Tiles => (100.0, " tiles"),
            Unit::TilesPerSecond => (100.0, " tiles/s"),
            Unit::Percent => (10.0, "%"),
            Unit::Seconds => (100.0, " s"),
            Unit::Times => (100.0, "×"),
        };
        write!(out, "{}{suffix}", (value * steps).round() / steps)
    }
}

/// A large count in four or five characters, such as 12.3k.
pub struct Compact(pub u64);

impl Display for Compact {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.0 {
            count @ ..10_000 => write!(out, "{count}"),
            count @ ..100_000 => write!(out, "{}.{}k", count / 1000, count / 100 % 10),
            count @ ..10_000_000 => write!(out, "{}k", count / 1000),
            count => write!(out, "{}M", count / 1_000_000),
        }
    }
}

#[rustfmt::skip]
pub fn meaning(stat: Stat) -> &'static str {
    match stat {
        Damage => "The health that one hit takes from a zombie.",
        DamageBonus => "Adds this share to the plant's own damage.",
        Cooldown => "The wait between one use and the next.",
        MinCooldown => "Its cooldown never gets shorter than this.",
        Reach => "How far away it notices or touches a zombie.",
        Area => "How far its blast spreads.",
        SunCost => "What playing the card costs in a wave.",
        Delay => "The wait before it can go off.",
        Chance => "How often it works when it gets the chance.",
        Duration => "How long each use goes on.",
        Speed => "Faster shots miss less.",
        Size => "Larger shots miss less.",
        Extra => "The chance of another shot. Each full 100% is a sure one.",
        Pierce => "How many zombies a shot passes through.",
        Splash => "Zombies beside the one that is hit take this share of the damage.",
        Critical => "The chance that a hit does extra damage.",
        CriticalPower => "What a critical hit's damage is multiplied by.",
        GiantBonus => "Extra damage to ogres and the boss.",
        Explode =>
            "A conker's first hit may be a blast for five times its damage. An oak may blow up as it falls.",
        Pulses => "How many times each blast hits.",
        Twice => "The chance that a blast hits twice.",
        Again => "The chance that it skips its wait, and acts again.",
        Slow => "The share of its speed that a zombie loses. Only the strongest slow counts.",
        SlowTime => "How long a zombie stays slowed.",
        Butter => "The chance that a kernel is butter, which stuns all but giants.",
        StunTime => "How long a zombie cannot move or attack. Giants are never stunned.",
        Attacks => "How often a turned zombie attacks before it dies.",
        Kill => "The chance to kill each zombie outright, but never a giant.",
        Mouthful => "How many zombies it swallows at once.",
        Vehicles => "How many carts it wrecks before it vanishes for the wave.",
        ToSun => "Its kills pay sun, and tougher kinds pay more.",
        ToCoin => "Its kills pay coins, and tougher kinds pay more.",
        YieldCount => "How many it drops at a time.",
        Twin => "The chance that it drops twice as many.",
        Worth => "The sun that each of its drops is worth.",
        Gold => "The chance that it drops gold, worth 25, and not silver, worth 10.",
        Diamond => "The chance that it drops a diamond, worth 100.",
        Haul => "How many it takes in one pull.",
        Pay => "What each piece of iron sells for.",
        Health => "The damage that it takes before it falls.",
        HealthFromBotany => "It gains this share of your Botany as health.",
        Thorns => "When it hits back, it does this share of the blow.",
        Restore => "The share of your Max Health that you come back with.",
        Miss => "The chance that something thrown at you misses.",
        HeroAttackSpeed => "Added while you are in its light, or while its freeze lasts.",
        Regeneration => "Added while you stand in its light.",
        HeroPanPower => "Added while you stand in its light.",
        LastBonus => "Multiplies the damage of your pan and items.",
        Wind => "How much faster you walk to the right.",
        WindRegeneration => "Regeneration that you have only while walking left.",
        FlyerDrag => "Slows Drifters while they fly left.",
        Drag => "Slows every zombie while it moves left.",
        PeaDamage => "Extra damage for the peas of Pea Pipe and the Pods.",
        PeaSplash => "Zombies beside one that a pea hits take this share of the damage.",
        PeaSpeed => "Faster peas miss less.",
        Slice => "The chance that a pan hit drops a slice, which heals a tenth of your health.",
        Push => "How far the pan shoves a zombie.",
        HeadDamage => "A flying head does this share of the pan's damage.",
        HeadFlight => "How far a head flies.",
        Drain => "The health that you lose each second.",
    }
}
