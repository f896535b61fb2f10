//! What a hit does to a zombie: damage, statuses, lost gear and death.

use super::entities::defender::{Defender, Source};
use super::entities::pickup::Loot;
use super::entities::zombie::ZombieState;
use super::event::{DamageType, Event};
use super::field::Field;
use super::run_state::Wallet;
use crate::engine::geometry::Vec2;
use crate::engine::rng::Rng;
use crate::games::garden_siege::data::{
    Attribute, Gear, Mechanism, Objective, Projectile, SPLASH_RADIUS, Stat, ZombieKind, factor,
    round_down,
};

/// The sun that a kill pays for each point of base health, at a rate of 100%.
const SUN_RATE: f32 = 5.0;
/// The same, in coins.
const COIN_RATE: f32 = 2.0;
/// The percentage of the hero's full health that a slice heals.
const SLICE: f32 = 10.0;

/// A hit by a defender.
#[derive(Clone, Copy, Debug)]
pub(super) struct Attack {
    /// The defender's index.
    pub owner: usize,
    pub damage_type: DamageType,
    /// How much of the defender's damage it does.
    pub share: f32,
    pub direction: Vec2,
}

/// Damage on its way to a zombie.
#[derive(Clone, Copy, Debug)]
pub(super) struct Hit {
    pub damage: f32,
    pub critical: bool,
    pub damage_type: DamageType,
    pub direction: Vec2,
}

impl Hit {
    pub fn plain(damage: f32, damage_type: DamageType, direction: Vec2) -> Self {
        Self { damage, critical: false, damage_type, direction }
    }
}

/// The whole part of some damage, which is at least 1, and the chance of one more.
fn split(damage: f32) -> (u32, f32) {
    let whole = round_down(damage).max(1);
    (whole, (damage - whole as f32).max(0.0))
}

/// Stochastic rounding: 4.5 is 4 or 5 evenly. Always rounding down would let the loss of one point
/// of an attribute double the hits that a zombie takes.
pub(super) fn round_damage(damage: f32, rng: &mut Rng) -> u32 {
    let (whole, fraction) = split(damage);
    whole.saturating_add((fraction > 0.001 && rng.chance(100.0 * fraction)).into())
}

/// How many hits of this damage it takes, on average, to use up this much health.
pub fn hits_to_kill(health: u32, damage: f32) -> f32 {
    let (whole, fraction) = split(damage);
    let hits = health.div_ceil(whole);
    if hits > 20 {
        return (health as f32 / damage.max(1.0)).ceil();
    }
    // For each count of hits so far, the chance of each count of those that were rounded up.
    let mut chances = [0.0; 21];
    chances[0] = 1.0;
    let mut mean = 0.0;
    for done in 0..hits {
        let survivals = (health - done * whole) as usize;
        mean += chances.iter().take(survivals).sum::<f32>();
        for extra in (0..=done as usize).rev() {
            chances[extra + 1] += chances[extra] * fraction;
            chances[extra] *= 1.0 - fraction;
        }
    }
    mean
}

impl Field {
    pub(super) fn attack_zombie(&mut self, target: usize, attack: Attack) {
        let (zombie, stats) = (&mut self.zombies[target], &self.defenders[attack.owner].stats);
        if zombie.is_flying() {
            return self.strip(target);
        }
        if !zombie.is_giant() && self.rng.chance(stats[Stat::Kill]) {
            return self.devour(target, attack.owner);
        }
        zombie.slow_down(stats[Stat::Slow], stats.ticks(Stat::SlowTime));
        if attack.damage_type == DamageType::Shot(Projectile::Butter) {
            zombie.stun(stats.ticks(Stat::StunTime));
        }
        let (critical, mut splash) =
            (self.rng.chance(stats[Stat::Critical]), stats.share(Stat::Splash));
        let mut damage = stats[Stat::Damage] * attack.share;
        damage *= if critical { stats[Stat::CriticalPower] } else { 1.0 };
        damage *= if zombie.is_giant() { factor(stats[Stat::GiantBonus]) } else { 1.0 };
        if let Source::Carried(_) = self.defenders[attack.owner].source {
            damage *= factor(self.auras[Stat::LastBonus]);
        }
        match attack.damage_type {
            DamageType::Shot(Projectile::Head) => damage *= self.auras.share(Stat::HeadDamage),
            DamageType::Shot(Projectile::Pea) => {
                damage *= factor(self.auras[Stat::PeaDamage]);
                splash += self.auras.share(Stat::PeaSplash);
            }
            _ => {}
        }

        let (position, Attack { damage_type, direction, .. }) = (zombie.position, attack);
        self.deal_damage(
            target,
            Hit { damage, critical, damage_type, direction },
            Some(attack.owner),
        );
        for other in (0..self.zombies.len()).filter(|&other| splash > 0.0 && other != target) {
            if self.zombies[other].is_in_blast([position; 2], SPLASH_RADIUS) {
                let hit = Hit::plain(damage * splash, DamageType::Splash, direction);
                self.deal_damage(other, hit, Some(attack.owner));
            }
        }
        if damage_type == DamageType::Shot(Projectile::Pan) {
            self.after_pan_hit(target, attack);
        }
    }

    fn after_pan_hit(&mut self, target: usize, attack: Attack) {
        if self.rng.chance(self.attributes[Attribute::Adrenaline] as f32) {
            self.heal(1);
        }
        if self.rng.chance(self.auras[Stat::Slice]) {
            self.scatter(Loot::Slice, self.share_of_health(SLICE), self.zombies[target].position);
        }
        let zombie = &mut self.zombies[target];
        if zombie.body == 0 && self.auras[Stat::HeadFlight] > 0.0 {
            self.throw_head(target, attack);
        } else if !zombie.is_giant() {
            zombie.knockback += attack.direction * self.auras[Stat::Push];
        }
    }

    /// Takes health from a zombie, gear first. `owner` is the defender that is paid if it dies.
    pub(super) fn deal_damage(&mut self, target: usize, hit: Hit, owner: Option<usize>) {
        let (zombie, damage) = (&mut self.zombies[target], round_damage(hit.damage, &mut self.rng));
        if zombie.body == 0 {
            return;
        }
        let passes =
            hit.damage_type == DamageType::Blast && zombie.row().gear == Some(Gear::IronBars);
        let absorbed = if passes { 0 } else { damage.min(zombie.gear) };
        let (parts_broken, health) = (zombie.parts_broken(), zombie.health());
        zombie.gear -= absorbed;
        zombie.body = zombie.body.saturating_sub(damage - absorbed);
        zombie.unhurt_for = 0;
        let dealt = health - zombie.health();

        let Hit { critical, damage_type, direction, .. } = hit;
        self.events.push(Event::Hit {
            position: zombie.position,
            direction,
            damage,
            critical,
            damage_type,
        });
        if absorbed > 0 && zombie.gear == 0 || zombie.parts_broken() > parts_broken {
            self.strip(target);
        }
        if let Some(owner) = owner {
            self.credit(owner, dealt);
        }
        if self.zombies[target].body == 0 {
            self.kill(target, damage_type, direction, owner);
        }
    }

    fn credit(&mut self, owner: usize, damage: u32) {
        let tally = match self.defenders[owner] {
            Defender { plot: Some(plot), .. } => &mut self.damage.plots[plot],
            Defender { mechanism: Mechanism::Shot(_, Projectile::Pan), .. } => &mut self.damage.pan,
            _ => &mut self.damage.items,
        };
        *tally += u64::from(damage);
    }

    /// Takes away a zombie's gear or balloon.
    pub(super) fn strip(&mut self, target: usize) {
        let zombie = &mut self.zombies[target];
        (zombie.gear, zombie.bare) = (0, true);
        self.events.push(Event::Stripped { kind: zombie.kind, position: zombie.position });
    }

    /// Kills a small zombie outright.
    pub(super) fn devour(&mut self, target: usize, owner: usize) {
        self.credit(owner, self.zombies[target].health());
        self.kill(target, DamageType::Jaws, Vec2::ZERO, Some(owner));
    }

    pub(super) fn kill(
        &mut self,
        target: usize,
        damage_type: DamageType,
        direction: Vec2,
        owner: Option<usize>,
    ) {
        let zombie = &mut self.zombies[target];
        (zombie.body, zombie.gear, zombie.state) = (0, 0, ZombieState::Walking);
        let (kind, position, was_giant) = (zombie.kind, zombie.position, zombie.is_giant());
        self.events.push(Event::Killed { kind, position, direction, damage_type });
        match damage_type {
            DamageType::Brawl => self.count_objective(Objective::BrawlKill),
            DamageType::Shot(Projectile::Head) => self.count_objective(Objective::HeadKill),
            _ => {}
        }
        // What the zombies do to each other afterwards is no longer the hero's work.
        if self.hero.health == 0 {
            return;
        }
        self.kills += 1;
        self.count_objective(Objective::Killed(kind));
        self.drop_loot(position);
        if let Some(owner) = owner {
            let (stats, health) = (self.defenders[owner].stats, kind.row().health as f32);
            let sun = round_down(stats.share(Stat::ToSun) * SUN_RATE * health);
            let coins = round_down(stats.share(Stat::ToCoin) * COIN_RATE * health);
            self.pay_side_income(Wallet { coins, sun }, position);
        }
        for card in self.cards.iter_mut().flatten() {
            card.cooldown = card.cooldown.saturating_sub(self.gardener.row().recharge_per_kill);
        }
        if was_giant {
            self.hazards.retain(|hazard| hazard.kind.is_ranged());
            match kind {
                ZombieKind::CryptBaron => self.time_left = Some(0),
                _ => self.pay_bounty(position),
            }
        }
    }
}
