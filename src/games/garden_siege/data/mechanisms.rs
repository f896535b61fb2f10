//! The ten mechanisms from which every plant and item is made.

use serde::Serialize;

use super::attributes::{Attribute, Attributes};
use super::stats::{Stat, Stats};

/// How far splash damage spreads.
pub const SPLASH_RADIUS: f32 = 0.75;
/// The base damage that a point of Strength adds.
const STRENGTH_DAMAGE: f32 = 0.5;
/// The pan and the Mallet are never quicker than this, in seconds.
const MIN_SWING_SECONDS: f32 = 0.1;

/// What a plant or an item does: a mechanism, and the stats that it works with.
#[derive(Debug, PartialEq, Serialize)]
pub struct Ability {
    /// What it does.
    pub mechanism: Mechanism,
    /// How well, before traits and attributes.
    pub stats: &'static [(Stat, f32)],
}

impl Ability {
    /// A mechanism with these stats, and the defaults for the rest.
    pub const fn new(mechanism: Mechanism, stats: &'static [(Stat, f32)]) -> Self {
        Self { mechanism, stats }
    }

    /// Its stats as the pan or an item, in the hands of a hero with these attributes.
    pub fn carried(&self, hero: &Attributes) -> Stats {
        let mut stats = Stats::of(self.stats);
        let base = stats[Stat::Damage] + hero[Attribute::Strength] as f32 * STRENGTH_DAMAGE;
        stats[Stat::Damage] = base * hero.pan_damage();
        stats[Stat::Critical] = hero[Attribute::Critical] as f32;
        stats[Stat::Reach] *= hero.factor(Attribute::Range);
        stats[Stat::Area] *= hero.factor(Attribute::Range);
        if let Mechanism::Shot(_, Projectile::Pan) | Mechanism::Blast(_, Trigger::Click) =
            self.mechanism
        {
            let period = stats[Stat::Cooldown] / hero.factor(Attribute::AttackSpeed);
            stats[Stat::Cooldown] = period.max(MIN_SWING_SECONDS);
        }
        stats
    }
}

/// The ways in which a plant or an item can work.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub enum Mechanism {
    /// Fires when a zombie is in its line.
    Shot(Pattern, Projectile),
    /// Damages every zombie in a zone.
    Blast(Zone, Trigger),
    /// Changes how zombies behave.
    Status(StatusKind),
    /// Kills small zombies outright.
    Devour(DevourKind),
    /// Drops a pickup each cooldown, and pays once more when the wave ends.
    Yield(Currency),
    /// Draws things in, and pays the player.
    Pull(PullKind),
    /// Changes numbers for whatever is within its reach.
    Aura(AuraKind),
    /// Takes or cancels harm that was meant for the hero.
    Guard(GuardKind),
    /// Changes attributes or a counter for as long as it is owned.
    Grant(GrantKind),
    /// Moves the hero between two holes.
    Warp,
}

/// Where shots go.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub enum Pattern {
    /// This many, straight ahead.
    Ahead(u8),
    /// One ahead, unless a zombie is within a tile.
    Shy,
    /// This many ahead, and this many behind.
    BothWays(u8, u8),
    /// One along its own row, and one along each row beside it.
    Fan,
    /// This many, evenly all round.
    Star(u8),
    /// One that steers itself, at flyers first.
    Homing,
    /// One that steers at the nearest zombie, and then flies back.
    Returning,
    /// One from the house along any row, which glances off zombies and the field's sides.
    Glancing,
    /// One from the house along a zombie's row, through everything. Each copy sends its own.
    Sweeping,
}

/// What is shot or thrown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Projectile {
    /// From Pea Pipe and the pods.
    Pea,
    /// From a mushroom.
    Spore,
    /// The only one that hits flyers.
    Needle,
    /// From Corn Slinger.
    Kernel,
    /// A kernel that stuns.
    Butter,
    /// From Star Anise.
    Star,
    /// It rolls, and glances off.
    Conker,
    /// It crosses a whole row.
    Barrow,
    /// The hero's, which flies back.
    Pan,
    /// Sent flying by a kill with the pan.
    Head,
}

/// What a blast covers.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub enum Zone {
    /// A circle as wide as its reach.
    Around,
    /// A circle as wide as its blast size.
    Circle,
    /// A line in front, as long as its reach.
    Ahead,
    /// The same, behind.
    Behind,
    /// Its whole row, in fire that melts ice.
    Row,
    /// The whole field, leaving a pit.
    Field,
}

/// What sets off a blast.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub enum Trigger {
    /// A zombie in the zone, once each cooldown.
    Cooldown,
    /// The end of its fuse.
    Fuse,
    /// A zombie's touch, after its fuse has run.
    Contact,
    /// A zombie in reach, on which it leaps.
    Leap,
    /// A click, at the pointer.
    Click,
}

/// A status that is a mechanism's whole work. Slows and butter ride on shots and blasts.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub enum StatusKind {
    /// Turns one zombie on the others.
    Charm,
    /// Stuns the whole field, and puts out fire.
    Freeze,
    /// The pan pushes, and its kills send heads flying.
    Push,
}

/// What is devoured.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub enum DevourKind {
    /// Zombies in reach. Giants are bitten instead.
    Zombies,
    /// New graves, by chance.
    Graves,
}

/// The two kinds of money.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub enum Currency {
    /// What the garden and the cards cost.
    Sun,
    /// A coin, silver or better.
    Coin,
}

/// What a pull draws in.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub enum PullKind {
    /// Coins anywhere.
    Coins,
    /// Iron gear in reach.
    Iron,
    /// This, when it is near the hero or the pointer.
    Nearby(Currency),
}

/// What an aura does.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub enum AuraKind {
    /// Blows right from the leftmost column.
    Wind,
    /// Shines as far as its reach.
    Light,
    /// Warms every pea.
    Heat,
    /// Burns the hero, once for each copy.
    Burning,
}

/// How a guard protects the hero.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub enum GuardKind {
    /// Zombies attack it first.
    Decoy,
    /// Cancels one death a wave.
    Revival,
    /// Makes ranged attacks miss, now and then.
    Fog,
}

/// What is granted.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub enum GrantKind {
    /// The plant's stats and traits, while it grows.
    Attributes,
    /// The plant's stats and traits for good, once it is eaten.
    Meal,
    /// A free reroll in every visit.
    Reroll,
    /// One more card slot.
    Slot,
    /// The clearing of one plot.
    Dig,
    /// A pot for water plants.
    WaterPot,
    /// One more Barrow may be owned.
    ExtraBarrow,
}

impl Mechanism {
    /// Whether each copy of an item has this effect. Otherwise it works once.
    pub fn stacks(self) -> bool {
        matches!(self, Self::Shot(Pattern::Sweeping, _) | Self::Aura(_) | Self::Grant(_))
    }
}
