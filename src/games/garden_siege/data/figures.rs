//! The numbers that a mechanism works with. Rows set them, traits grow them, tooltips list them.

use std::ops::{Index, IndexMut};

use crate::engine::time::{Ticks, ticks};
use Unit::*;

/// A reach that covers the whole field.
pub const EVERYWHERE: f32 = 99.0;

/// What a figure counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
    TilesASecond,
    /// A multiplier.
    Times,
}

/// The facts about a figure.
#[derive(Debug)]
pub struct FigureRow {
    /// What the player sees.
    pub name: &'static str,
    /// What it counts.
    pub unit: Unit,
}

const fn row(name: &'static str, unit: Unit) -> FigureRow {
    FigureRow { name, unit }
}

crate::table! {
    /// One of the numbers that a plant or an item can have.
    Figure: FigureRow {
        Damage => row("Damage", Count),
        DamageBonus => row("Damage bonus", Percent),
        Cooldown => row("Cooldown", Seconds),
        LeastCooldown => row("Least cooldown", Seconds),
        Reach => row("Reach", Tiles),
        Area => row("Blast size", Tiles),
        SunCost => row("Sun to play", Count),
        Delay => row("Fuse", Seconds),
        Chance => row("Chance", Percent),
        Duration => row("Lasts", Seconds),
        // Shots and blasts
        Speed => row("Shot speed", TilesASecond),
        Size => row("Shot size", Percent),
        Extra => row("Extra shot", Percent),
        Pierce => row("Pierces", Count),
        Splash => row("Splash", Percent),
        Critical => row("Critical chance", Percent),
        CriticalPower => row("Critical damage", Times),
        Big => row("Bonus on giants", Percent),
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
        Crops => row("Yield", Count),
        Twin => row("Double yield", Percent),
        Worth => row("Sun's worth", Count),
        Gold => row("Gold chance", Percent),
        Diamond => row("Diamond chance", Percent),
        Haul => row("Takes up to", Count),
        Pay => row("Coins for each", Count),
        // Guards
        Health => row("Health", Count),
        Hardiness => row("Health from Botany", Percent),
        Thorns => row("Damage returned", Percent),
        Restore => row("Health restored", Percent),
        Miss => row("Missiles miss", Percent),
        // These add up over every plant and item whose aura the hero is in.
        Haste => row("Your Attack Speed", Count),
        Mending => row("Your Regeneration", Count),
        Might => row("Your Damage", Count),
        LastBonus => row("Pan and item bonus", Percent),
        Wind => row("Tailwind", Percent),
        WindMending => row("Regeneration going left", Count),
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

/// A value for every figure.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Figures(pub [f32; Figure::COUNT]);

impl Figures {
    /// All zero.
    pub const NONE: Self = Self([0.0; Figure::COUNT]);

    /// What a row leaves unsaid, where that is not zero.
    const USUAL: [(Figure, f32); 8] = [
        (Figure::LeastCooldown, 0.25),
        (Figure::Chance, 100.0),
        (Figure::Speed, 6.0),
        (Figure::Size, 100.0),
        (Figure::CriticalPower, 1.5),
        (Figure::Pulses, 1.0),
        (Figure::Mouthful, 1.0),
        (Figure::Crops, 1.0),
    ];

    /// These values, and the usual ones for the rest.
    pub fn of(values: &[(Figure, f32)]) -> Self {
        let mut all = Self::NONE;
        Self::USUAL.iter().chain(values).for_each(|&(figure, value)| all[figure] = value);
        all
    }

    /// A figure in seconds, to the nearest tick.
    pub fn ticks(&self, figure: Figure) -> Ticks {
        ticks(self[figure])
    }

    /// A figure that counts things.
    pub fn count(&self, figure: Figure) -> u32 {
        super::whole(self[figure])
    }

    /// A figure in percent, as a share of 1.
    pub fn share(&self, figure: Figure) -> f32 {
        self[figure] / 100.0
    }
}

impl Index<Figure> for Figures {
    type Output = f32;

    fn index(&self, figure: Figure) -> &f32 {
        &self.0[figure as usize]
    }
}

impl IndexMut<Figure> for Figures {
    fn index_mut(&mut self, figure: Figure) -> &mut f32 {
        &mut self.0[figure as usize]
    }
}
