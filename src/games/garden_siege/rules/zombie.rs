//! One zombie: its health, what it is doing, and the statuses that it is under.

use crate::engine::geometry::Vec2;
use crate::engine::time::{Ticks, ticks};
use crate::games::garden_siege::data::{Build, Habit, Kind, KindRow, Missile, Wave, whole};

/// How long a grave is shown before its zombie rises.
pub const RISE: Ticks = ticks(1.0);
/// How long a vault takes.
pub const VAULT: Ticks = ticks(0.7);

/// What a zombie is doing. Each but walking lasts until the zombie's `timer` runs out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Act {
    /// It is still a grave.
    Rising,
    /// It goes about its habit.
    Walking,
    /// It is about to bite.
    Biting,
    /// It has marked an attack, and waits for it to land.
    Heaving,
    /// It is in the air, on the way to its `goal`.
    Vaulting,
    /// It is about to charge.
    Bracing,
    /// It runs straight at its `goal`.
    Charging,
}

/// A zombie, or the grave that it is about to rise from.
#[derive(Clone, Copy, Debug)]
pub struct Zombie {
    /// Counts up through a wave.
    pub id: u32,
    /// What it is.
    pub kind: Kind,
    /// In tiles.
    pub at: Vec2,
    /// 1 for right and -1 for left.
    pub facing: f32,
    /// How far it has walked, in tiles.
    pub walked: f32,
    /// Its own health. At 0 it is dead.
    pub body: u32,
    /// The health of its gear.
    pub gear: u32,
    /// Both together, when it arrived.
    pub full_health: u32,
    /// Whether it has lost its gear, pole or balloon.
    pub bare: bool,
    /// How long since it was last hit.
    pub unhurt_for: Ticks,
    /// What it is doing.
    pub act: Act,
    /// How much longer that will take.
    pub timer: Ticks,
    /// Where it is vaulting or charging to.
    pub goal: Vec2,
    /// How long until it can attack.
    pub cooldown: Ticks,
    /// How long until it can charge.
    pub charge_in: Ticks,
    /// The percentage by which a hit has slowed it.
    pub chill: f32,
    /// How much longer that lasts.
    pub chilled_for: Ticks,
    /// The percentage by which it is slowed now, by a hit or by auras.
    pub slowed: f32,
    /// How much longer it is stunned.
    pub stunned: Ticks,
    /// How far it has yet to be shoved.
    pub pushed: Vec2,
    /// The number of the defender that charmed it, and the attacks that it has left.
    pub charmed: Option<(usize, u32)>,
}

impl Zombie {
    /// One that has just come, as tough as `wave` makes it.
    pub fn new(id: u32, kind: Kind, at: Vec2, wave: &Wave) -> Self {
        let [full_health, body] =
            [kind.row().health, kind.row().body()].map(|base| whole(base as f32 * wave.health));
        Self {
            id,
            kind,
            at,
            facing: -1.0,
            walked: 0.0,
            body,
            gear: full_health - body,
            full_health,
            bare: false,
            unhurt_for: Ticks::MAX,
            act: Act::Walking,
            timer: 0,
            goal: at,
            cooldown: 0,
            charge_in: 0,
            chill: 0.0,
            chilled_for: 0,
            slowed: 0.0,
            stunned: 0,
            pushed: Vec2::ZERO,
            charmed: None,
        }
    }

    /// The facts about its kind.
    pub fn row(&self) -> &'static KindRow {
        self.kind.row()
    }

    /// Half its width.
    pub fn radius(&self) -> f32 {
        self.row().radius
    }

    /// The share of its full health that it has left.
    pub fn health_share(&self) -> f32 {
        (self.body + self.gear) as f32 / self.full_health as f32
    }

    /// How many of the boss's two parts have broken.
    pub fn parts_broken(&self) -> u32 {
        let thirds_left = (u64::from(self.body) * 3).div_ceil(self.full_health.into()).max(1);
        if self.kind == Kind::CryptBaron { 3 - thirds_left as u32 } else { 0 }
    }

    /// Its centre, as seen from `point`. The boss is as tall as the field, so it is always level.
    #[inline]
    pub fn centre_from(&self, point: Vec2) -> Vec2 {
        if self.kind == Kind::CryptBaron { self.at.with_y(point.y) } else { self.at }
    }

    /// How far `point` is from its edge.
    #[inline]
    pub fn gap_to(&self, point: Vec2) -> f32 {
        self.centre_from(point).distance(point) - self.radius()
    }

    /// Whether any of it is within `reach` of `point`.
    #[inline]
    pub fn is_within(&self, reach: f32, point: Vec2) -> bool {
        let reach = reach + self.radius();
        self.centre_from(point).distance_squared(point) <= reach * reach
    }

    /// Whether it is an ogre or the boss.
    pub fn is_large(&self) -> bool {
        self.row().build == Build::Large
    }

    /// Whether it hangs from a balloon.
    pub fn is_flying(&self) -> bool {
        self.row().build == Build::Flyer && !self.bare
    }

    /// Whether it has risen, and is still against the hero.
    pub fn is_hostile(&self) -> bool {
        self.body > 0 && self.act != Act::Rising && self.charmed.is_none()
    }

    /// Whether ordinary attacks can hit it.
    pub fn is_open(&self) -> bool {
        self.is_hostile() && !self.is_flying()
    }

    /// Whether this missile can hit it.
    pub fn is_open_to(&self, missile: Missile) -> bool {
        self.is_hostile() && (!self.is_flying() || missile == Missile::Needle)
    }

    /// Whether touching it hurts.
    pub fn is_harmful(&self) -> bool {
        let harmless = self.stunned > 0 || self.act == Act::Vaulting;
        self.is_hostile() && !harmless && self.row().habit != Habit::Reign
    }

    /// One bit, by which a shot remembers that it has hit this zombie.
    pub(super) fn mark(&self) -> u128 {
        1 << (self.id % u128::BITS)
    }

    pub(super) fn begin(&mut self, act: Act, time: Ticks) {
        (self.act, self.timer) = (act, time);
    }

    /// Slows it, unless it is under a stronger slow already.
    pub(super) fn slow_down(&mut self, percent: f32, time: Ticks) {
        if percent > 0.0 && percent >= self.chill {
            (self.chill, self.chilled_for) = (percent, time);
        }
    }

    pub(super) fn stun(&mut self, time: Ticks) {
        if !self.is_large() {
            self.stunned = self.stunned.max(time);
        }
    }

    pub(super) fn charm(&mut self, by: usize, attacks: u32) {
        self.charmed = Some((by, attacks));
        self.begin(Act::Walking, 0);
    }
}
