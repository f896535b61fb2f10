//! The few mechanisms from which every mutation and ability is put together.

use super::effects::Effect;
use super::weapons::{Projectile, Reach, Source, Weapon};
use crate::engine::time::{Ticks, ticks};

/// One thing that a mutation does.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mechanism {
    /// Adds to a stat.
    Add(Stat, f32),
    /// Sets an effect off. A mutation has at most one of these.
    On(Trigger, Effect),
    /// Keeps things circling the player.
    Orbit(Orbiter),
}

/// When an effect is set off. Those about a zombie happen where it is, and the rest at the player.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Trigger {
    /// This percentage of the weapon's hits.
    Hit(f32),
    /// This percentage of the weapon's kills.
    Kill(f32),
    /// This percentage of the deaths of burning zombies.
    BurningDeath(f32),
    /// This percentage of the deaths of frozen zombies.
    FrozenDeath(f32),
    /// This percentage of the deaths of turned zombies.
    TurnedDeath(f32),
    /// Each time that the player has this many more kills.
    Kills(u32),
    /// An attack, at most this often. It happens at the weapon's tip.
    Attack(Ticks),
    /// The start of a reload.
    Reload,
    /// The start of a dash.
    Dash,
    /// All along a dash.
    Dashing,
    /// The end of a dash.
    Landing,
    /// Being hurt.
    Hurt,
    /// Cheating death.
    Rebirth,
    /// A timer.
    Every(Ticks),
    /// Each time that the player has walked this far.
    Stride(f32),
}

impl Trigger {
    /// The least time between two of its effects. This keeps a chain reaction from running away.
    pub fn cooldown(self) -> Ticks {
        match self {
            Self::Attack(period) | Self::Every(period) => period,
            Self::Hit(_) | Self::Kill(_) | Self::BurningDeath(_) => ticks(0.25),
            Self::FrozenDeath(_) | Self::TurnedDeath(_) => ticks(0.12),
            Self::Hurt => ticks(2.0),
            Self::Kills(_) => ticks(6.0),
            Self::Dashing => 3,
            Self::Reload | Self::Dash | Self::Landing | Self::Rebirth | Self::Stride(_) => 0,
        }
    }
}

/// One number that mutations add to.
#[derive(Debug)]
pub struct StatRow {
    /// What a player starts with.
    pub base: f32,
    /// What a card says. `#` stands for the amount, and `%` for it as a signed percentage.
    pub text: &'static str,
}

const fn stat(base: f32, text: &'static str) -> StatRow {
    StatRow { base, text }
}

crate::table! {
    /// A number that describes a player.
    Stat: StatRow {
        Damage => stat(1.0, "% damage"),
        AttackRate => stat(1.0, "% attack speed"),
        Reach => stat(1.0, "% reach and shot size"),
        Speed => stat(1.0, "% speed"),
        MaxHp => stat(1.0, "% health"),
        DashRate => stat(1.0, "% dash recharge"),
        Pierce => stat(0.0, "Shots pierce # more"),
        Bounces => stat(0.0, "Shots ricochet # times"),
        Homing => stat(0.0, "Shots swerve after special breeds"),
        Heads => stat(0.0, "# more attacks fan out, at half damage"),
        RearAttack => stat(0.0, "You attack behind you too"),
        FreeAmmo => stat(0.0, "It needs no spare ammunition"),
        Heat => stat(0.0, "Your fire spreads # bodies farther"),
        Leaps => stat(1.0, "% lightning leaps"),
        BlastSize => stat(1.0, "% blast size"),
        Footing => stat(0.0, "You shove through the crowd at full speed"),
        Lives => stat(0.0, "Cheat death once"),
        Lure => stat(0.0, "% zombie speed"),
    }
}

/// One kind of thing that circles a player.
#[derive(Debug)]
pub struct OrbiterRow {
    /// What a card calls them.
    pub name: &'static str,
    /// How many there are.
    pub count: u32,
    /// How far out they circle.
    pub distance: f32,
    /// The size of each.
    pub radius: f32,
    /// How long one turn takes.
    pub period: Ticks,
    /// What each does where it is, every other tick.
    pub effect: Effect,
}

crate::table! {
    /// What circles a player.
    Orbiter: OrbiterRow {
        Blade => OrbiterRow {
            name: "Two blades circle", count: 2, distance: 0.85, radius: 0.2, period: ticks(1.2),
            effect: Effect::Hurt { radius: 0.2, damage: 6.0, source: Source::Blade },
        },
        Ember => OrbiterRow {
            name: "Three embers circle", count: 3, distance: 1.6, radius: 0.14, period: ticks(3.0),
            effect: Effect::Ignite { radius: 0.14, heat: 1 },
        },
        Flail => OrbiterRow {
            name: "A wrecking ball circles", count: 1, distance: 2.1, radius: 0.4, period: ticks(2.6),
            effect: Effect::Hurt { radius: 0.4, damage: 9.0, source: Source::Trample },
        },
    }
}

/// Something that a build must have for a mechanism to be of any use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Ingredient {
    Shots,
    Clips,
    Fire,
    Ice,
    Lightning,
    Blasts,
    Turning,
}

impl Mechanism {
    /// What it is useless without.
    pub fn needs(self) -> Option<Ingredient> {
        Some(match self {
            Self::Add(Stat::Pierce | Stat::Bounces | Stat::Homing, _) => Ingredient::Shots,
            Self::On(Trigger::Reload, _) => Ingredient::Clips,
            Self::Add(Stat::Heat, _) | Self::On(Trigger::BurningDeath(_), _) => Ingredient::Fire,
            Self::On(Trigger::FrozenDeath(_), _) => Ingredient::Ice,
            Self::Add(Stat::Leaps, _) => Ingredient::Lightning,
            Self::Add(Stat::BlastSize, _) => Ingredient::Blasts,
            Self::On(Trigger::TurnedDeath(_), _) => Ingredient::Turning,
            _ => return None,
        })
    }

    /// What it brings to a build.
    pub fn gives(self) -> Option<Ingredient> {
        match self {
            Self::Add(..) | Self::On(Trigger::Rebirth, _) => None,
            Self::On(_, effect) => effect.gives(),
            Self::Orbit(orbiter) => orbiter.row().effect.gives(),
        }
    }
}

impl Effect {
    fn gives(self) -> Option<Ingredient> {
        match self {
            Self::Blast { .. } => Some(Ingredient::Blasts),
            Self::Ignite { .. } => Some(Ingredient::Fire),
            Self::Freeze { .. } => Some(Ingredient::Ice),
            Self::Turn { .. } => Some(Ingredient::Turning),
            Self::Lightning { .. } => Some(Ingredient::Lightning),
            Self::Leave(zone) => zone.row().finale.or(zone.row().pulse)?.gives(),
            Self::Lob(strike, _) => strike.row().effect?.gives(),
            _ => None,
        }
    }

    /// A ring of shards.
    pub(super) const fn shards(count: u32, damage: f32) -> Self {
        Self::Launch { projectile: Projectile::Shard, count, damage, source: Source::Shard }
    }

    /// One flying blade, straight ahead.
    pub(super) const fn blade(projectile: Projectile, damage: f32) -> Self {
        Self::Launch { projectile, count: 1, damage, source: Source::Blade }
    }
}

impl Weapon {
    /// Whether it brings this to a build.
    pub fn gives(self, ingredient: Ingredient) -> bool {
        match ingredient {
            Ingredient::Shots => matches!(self.row().reach, Reach::Shot { .. }),
            Ingredient::Fire => matches!(self.row().reach, Reach::Flame { .. }),
            Ingredient::Clips => self.row().clip > 0,
            _ => false,
        }
    }
}
