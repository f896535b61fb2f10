//! The numbers that a mechanism works with. Rows set them, traits grow them, tooltips list them.

use std::ops::{Index, IndexMut};

use serde::{Serialize, Serializer};

use super::arithmetic::round_down;
use crate::engine::time::{Ticks, ticks};
use Unit::*;

/// A reach that covers the whole field.
pub const EVERYWHERE: f32 = 99.0;

/// What a stat is measured in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Unit {
    /// A plain number.
    Count,
    /// Hundredths.
    Percent,
    /// A time.
    Seconds,
    /// A length.
    Tiles,
    /// A speed.
    TilesPerSecond,
    /// A multiplier.
    Times,
}

/// How a stat is shown.
#[derive(Debug)]
pub struct StatRow {
    /// What the player sees.
    pub name: &'static str,
    /// What follows its value.
    pub unit: Unit,
}

const fn row(name: &'static str, unit: Unit) -> StatRow {
    StatRow { name, unit }
}

crate::table! {
    /// One of the numbers that a plant or an item can have.
    Stat: StatRow {
        Damage => row("Damage", Count),
        DamageBonus => row("Damage bonus", Percent),
        Cooldown => row("Cooldown", Seconds),
        MinCooldown => row("Shortest cooldown", Seconds),
        Reach => row("Reach", Tiles),
        Area => row("Blast size", Tiles),
        SunCost => row("Sun to play", Count),
        Delay => row("Fuse", Seconds),
        Chance => row("Chance", Percent),
        Duration => row("Lasts", Seconds),
        // Shots and blasts
        Speed => row("Shot speed", TilesPerSecond),
        Size => row("Shot size", Percent),
        Extra => row("Extra shot", Percent),
        Pierce => row("Pierces", Count),
        Splash => row("Splash", Percent),
        Critical => row("Critical hits", Percent),
        CriticalPower => row("Critical damage", Times),
        GiantBonus => row("Bonus on giants", Percent),
        Explode => row("Explode chance", Percent),
        Pulses => row("Pulses", Count),
        Twice => row("Hit twice", Percent),
        Again => row("Go again at once", Percent),
        // Statuses
        Slow => row("Slows by", Percent),
        SlowTime => row("Slows for", Seconds),
        Butter => row("Butter chance", Percent),
        StunTime => row("Stuns for", Seconds),
        Attacks => row("Charmed attacks", Count),
        // Devouring
        Kill => row("Instant kill", Percent),
        Mouthful => row("Mouthful", Count),
        Vehicles => row("Carts wrecked", Count),
        ToSun => row("Kills pay sun", Percent),
        ToCoin => row("Kills pay coins", Percent),
        // Yields and pulls
        YieldCount => row("Yield", Count),
        Twin => row("Double yield", Percent),
        Worth => row("Sun's worth", Count),
        Gold => row("Gold chance", Percent),
        Diamond => row("Diamond chance", Percent),
        Haul => row("Takes up to", Count),
        Pay => row("Coins for each", Count),
        // Guards
        Health => row("Health", Count),
        HealthFromBotany => row("Health from Botany", Percent),
        Thorns => row("Damage returned", Percent),
        Restore => row("Health restored", Percent),
        Miss => row("Throws miss", Percent),
        // These add up over every plant and item whose aura the hero is in.
        HeroAttackSpeed => row("Your Attack Speed", Count),
        Regeneration => row("Your Regeneration", Count),
        HeroPanPower => row("Your Pan Power", Count),
        LastBonus => row("Pan and item bonus", Percent),
        Wind => row("Tailwind", Percent),
        WindRegeneration => row("Regeneration going left", Count),
        FlyerDrag => row("Slows Drifters", Percent),
        Drag => row("Slows all going left", Percent),
        PeaDamage => row("Pea damage", Percent),
        PeaSplash => row("Pea splash", Percent),
        PeaSpeed => row("Pea speed", Percent),
        Slice => row("Pan drops a slice", Percent),
        Push => row("Pan pushes", Tiles),
        HeadDamage => row("Head's damage", Percent),
        HeadFlight => row("Head flies", Tiles),
        Drain => row("Burn each second", Count),
    }
}

/// A value for every stat.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stats(pub [f32; Stat::COUNT]);

// serde derives nothing for an array of more than 32.
impl Serialize for Stats {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        self.0.as_slice().serialize(out)
    }
}

impl Stats {
    /// Zero in every stat.
    pub const NONE: Self = Self([0.0; Stat::COUNT]);

    /// What a row leaves unsaid, where that is not zero.
    const DEFAULTS: [(Stat, f32); 8] = [
        (Stat::MinCooldown, 0.25),
        (Stat::Chance, 100.0),
        (Stat::Speed, 6.0),
        (Stat::Size, 100.0),
        (Stat::CriticalPower, 1.5),
        (Stat::Pulses, 1.0),
        (Stat::Mouthful, 1.0),
        (Stat::YieldCount, 1.0),
    ];

    /// These values, and the usual ones for the rest.
    pub fn of(values: &[(Stat, f32)]) -> Self {
        let mut all = Self::NONE;
        Self::DEFAULTS.iter().chain(values).for_each(|&(stat, value)| all[stat] = value);
        all
    }

    /// A stat in seconds, to the nearest tick.
    pub fn ticks(&self, stat: Stat) -> Ticks {
        ticks(self[stat])
    }

    /// A stat that counts things.
    pub fn count(&self, stat: Stat) -> u32 {
        round_down(self[stat])
    }

    /// A stat in percent, as a share of 1.
    pub fn share(&self, stat: Stat) -> f32 {
        self[stat] / 100.0
    }
}

impl Index<Stat> for Stats {
    type Output = f32;

    fn index(&self, stat: Stat) -> &f32 {
        &self.0[stat as usize]
    }
}

impl IndexMut<Stat> for Stats {
    fn index_mut(&mut self, stat: Stat) -> &mut f32 {
        &mut self.0[stat as usize]
    }
}
