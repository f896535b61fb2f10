//! One zombie: its health, what it is doing, and the statuses that it is under.

use serde::Serialize;

use crate::engine::geometry::Vec2;
use crate::engine::time::{Ticks, ticks};
use crate::games::garden_siege::data::{
    Behaviour, BodyType, Projectile, Wave, ZombieKind, ZombieRow, round_down,
};

/// How long a grave is shown before its zombie rises.
pub const RISE: Ticks = ticks(1.0);
/// How long a vault takes.
pub const VAULT: Ticks = ticks(0.7);

/// What a zombie is doing. Each but walking lasts until the zombie's `timer` runs out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum ZombieState {
    /// It is still a grave.
    Rising,
    /// It goes about its behaviour.
    Walking,
    /// It is about to bite.
    Biting,
    /// It has marked an attack, and waits for it to land.
    Telegraphing,
    /// It is in the air, on the way to its `goal`.
    Vaulting,
    /// It is about to charge.
    Bracing,
    /// It runs straight at its `goal`.
    Charging,
}

/// A zombie, or the grave that it is about to rise from.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Zombie {
    /// Counts up through a wave.
    pub id: u32,
    /// What it is.
    pub kind: ZombieKind,
    /// In tiles.
    pub position: Vec2,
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
    pub state: ZombieState,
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
    pub knockback: Vec2,
    /// The index of the defender that charmed it, and the attacks that it has left.
    pub charmed: Option<(usize, u32)>,
}

impl Zombie {
    /// One that has just come, as tough as `wave` makes it.
    pub fn new(id: u32, kind: ZombieKind, position: Vec2, wave: &Wave) -> Self {
        let [full_health, body] = [kind.row().health, kind.row().body()]
            .map(|base| round_down(base as f32 * wave.health));
        Self {
            id,
            kind,
            position,
            facing: -1.0,
            walked: 0.0,
            body,
            gear: full_health - body,
            full_health,
            bare: false,
            unhurt_for: Ticks::MAX,
            state: ZombieState::Walking,
            timer: 0,
            goal: position,
            cooldown: 0,
            charge_in: 0,
            chill: 0.0,
            chilled_for: 0,
            slowed: 0.0,
            stunned: 0,
            knockback: Vec2::ZERO,
            charmed: None,
        }
    }

    /// Its kind's data.
    pub fn row(&self) -> &'static ZombieRow {
        self.kind.row()
    }

    /// In tiles.
    pub fn radius(&self) -> f32 {
        self.row().radius
    }

    /// What it has left, gear included.
    pub fn health(&self) -> u32 {
        self.body + self.gear
    }

    /// The share of its full health that it has left.
    pub fn health_share(&self) -> f32 {
        self.health() as f32 / self.full_health as f32
    }

    /// How many of the boss's two parts have broken.
    pub fn parts_broken(&self) -> u32 {
        let thirds_left = (u64::from(self.body) * 3).div_ceil(self.full_health.into()).max(1);
        if self.kind == ZombieKind::CryptBaron { 3 - thirds_left as u32 } else { 0 }
    }

    /// Its centre, as seen from `point`. The boss is as tall as the field, so it is always level.
    pub fn centre_from(&self, point: Vec2) -> Vec2 {
        if self.kind == ZombieKind::CryptBaron {
            self.position.with_y(point.y)
        } else {
            self.position
        }
    }

    /// How far `point` is from its edge.
    pub fn gap_to(&self, point: Vec2) -> f32 {
        self.centre_from(point).distance(point) - self.radius()
    }

    /// Whether any of it is within `reach` of `point`.
    pub fn is_within(&self, reach: f32, point: Vec2) -> bool {
        let reach = reach + self.radius();
        self.centre_from(point).distance_squared(point) <= reach * reach
    }

    /// Whether it is an ogre or the boss.
    pub fn is_giant(&self) -> bool {
        self.row().body_type == BodyType::Giant
    }

    /// Whether it hangs from a balloon.
    pub fn is_flying(&self) -> bool {
        self.row().body_type == BodyType::Flyer && !self.bare
    }

    /// Whether it has risen, and is still against the hero.
    pub fn is_hostile(&self) -> bool {
        self.body > 0 && self.state != ZombieState::Rising && self.charmed.is_none()
    }

    /// Whether ordinary attacks can hit it.
    pub fn is_targetable(&self) -> bool {
        self.is_hostile() && !self.is_flying()
    }

    /// Whether this projectile can hit it.
    pub fn is_targetable_by(&self, projectile: Projectile) -> bool {
        self.is_hostile() && (!self.is_flying() || projectile == Projectile::Needle)
    }

    /// Whether touching it hurts.
    pub fn is_harmful(&self) -> bool {
        let harmless = self.stunned > 0 || self.state == ZombieState::Vaulting;
        self.is_hostile() && !harmless && self.row().behaviour != Behaviour::Boss
    }

    /// One bit, by which a shot remembers that it has hit this zombie.
    pub fn mark(&self) -> u128 {
        1 << (self.id % u128::BITS)
    }

    /// Enters `state` for this long.
    pub fn begin(&mut self, state: ZombieState, time: Ticks) {
        (self.state, self.timer) = (state, time);
    }

    /// Slows it, unless it is under a stronger slow already.
    pub fn slow_down(&mut self, percent: f32, time: Ticks) {
        if percent > 0.0 && percent >= self.chill {
            (self.chill, self.chilled_for) = (percent, time);
        }
    }

    /// Stops it for at least this long, unless it is a giant.
    pub fn stun(&mut self, time: Ticks) {
        if !self.is_giant() {
            self.stunned = self.stunned.max(time);
        }
    }

    /// Turns it on the others for this many attacks, on behalf of the defender `owner`.
    pub fn charm(&mut self, owner: usize, attacks: u32) {
        self.charmed = Some((owner, attacks));
        self.begin(ZombieState::Walking, 0);
    }
}
