//! Traits: what a plant can be bred for.

use serde::Serialize;

use super::attributes::Attribute;
use super::constants::MAX_LEVEL;
use super::stats::Stat;
use super::stats::Stat::*;
use Growth::*;
use Trait::*;

/// Something that grows with each level.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub enum Trait {
    /// One of the plant's own stats.
    Grows(Stat, Growth),
    /// One of the hero's attributes.
    Grants(Attribute),
}

/// How a stat grows with its level.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub enum Growth {
    /// By this much.
    Add(f32),
    /// By this percentage of its first value.
    Percent(f32),
    /// To this many times what it was.
    Times(f32),
    /// By one in every so many levels.
    Every(u32),
    /// The same, and by one more at the top level.
    EveryAndTop(u32),
}

impl Growth {
    /// What `first` has become at `level`.
    pub fn at(self, level: u32, first: f32) -> f32 {
        match self {
            Add(gain) => first + gain * level as f32,
            Percent(gain) => first * (1.0 + gain * level as f32 / 100.0),
            // Long before 200 levels, any cooldown has reached its floor.
            Times(share) => (0..level.min(200)).fold(first, |value, _| value * share),
            Every(levels) => first + (level / levels) as f32,
            EveryAndTop(levels) => first + (level / levels + level / MAX_LEVEL) as f32,
        }
    }
}

/// A trait that adds `gain` to a stat with each level.
pub const fn adds(stat: Stat, gain: f32) -> Trait {
    Grows(stat, Add(gain))
}

pub const DAMAGE: Trait = adds(Damage, 2.0);
pub const BONUS: Trait = adds(DamageBonus, 10.0);
pub const QUICK: Trait = Grows(Cooldown, Times(0.95));
pub const REACH: Trait = Grows(Reach, Percent(10.0));
pub const AREA: Trait = Grows(Area, Percent(10.0));
pub const SPEED: Trait = Grows(Speed, Percent(10.0));
pub const SPLASH: Trait = adds(Splash, 10.0);
pub const PIERCE: Trait = adds(Pierce, 1.0);
pub const CRITICAL: Trait = adds(CriticalPower, 0.1);
pub const EXTRA: Trait = adds(Extra, 10.0);
pub const SLOW: Trait = adds(Slow, 3.0);
pub const CHILL: Trait = adds(SlowTime, 0.5);
pub const TO_SUN: Trait = adds(ToSun, 10.0);
pub const TO_COIN: Trait = adds(ToCoin, 10.0);
pub const CHEAP: Trait = Grows(SunCost, Percent(-5.0));
pub const TWIN: Trait = adds(Twin, 3.0);
pub const HOLD: Trait = adds(Duration, 0.5);

/// What nearly every fighter can learn.
pub const FIGHT: &[Trait] = &[DAMAGE, BONUS, QUICK];
/// What the pods and mushrooms that shoot can learn.
pub const PEA: &[Trait] = &[DAMAGE, BONUS, QUICK, REACH, SPLASH, SPEED];
/// What the cards that explode can learn.
pub const ASH: &[Trait] =
    &[adds(Damage, 10.0), BONUS, QUICK, TO_SUN, adds(Kill, 3.0), adds(GiantBonus, 20.0)];
