//! The gardener: walking, healing and being hurt.

use super::damage::round_damage;
use super::event::Event;
use super::field::Field;
use super::ground::{FIELD, centre_of, tile_at, tiles};
use crate::engine::geometry::{Vec2, vec2};
use crate::engine::time::{TICK_SECONDS, TICKS_PER_SECOND, count_down};
use crate::games::garden_siege::data::{
    Attribute, GuardKind, HERO_RADIUS, HERO_SPEED, INVULNERABILITY, Mechanism, REGENERATION_PERIOD,
    Stat, Stats, factor, round_down,
};

/// The share of the hero's speed that is left on ice.
const ON_ICE: f32 = 0.6;
/// How near to the field's top-left and bottom-right corners the hero may walk.
const MARGINS: [Vec2; 2] = [vec2(0.6, 0.5), vec2(HERO_RADIUS, 0.4)];

impl Field {
    /// The hero's health limit.
    pub fn full_health(&self) -> u32 {
        self.attributes.positive(Attribute::Health)
    }

    /// How fast the hero would walk that way, in tiles a second.
    pub fn hero_speed(&self, direction: Vec2) -> f32 {
        let wind = if direction.x > 0.0 { factor(self.auras[Stat::Wind]) } else { 1.0 };
        let footing = if self.hero_is_on_ice() { ON_ICE } else { 1.0 };
        HERO_SPEED * self.attributes.factor(Attribute::Speed) * wind * footing
    }

    /// The nearest point to `point` that is within the hero's bounds.
    pub fn within_bounds(&self, point: Vec2) -> Vec2 {
        point.clamp(MARGINS[0], vec2(self.open_columns() as f32, FIELD.y) - MARGINS[1])
    }

    /// Adds up the auras that the hero is in, and works them into the pan and the items.
    pub(super) fn gather_auras(&mut self) {
        self.auras = Stats::NONE;
        for defender in self.defenders.iter().filter(|defender| !defender.gone) {
            if !defender.is_lantern() || defender.reaches(self.hero.position) {
                let sums = self.auras.0.iter_mut().zip(&defender.stats.0);
                sums.skip(Stat::HeroAttackSpeed as usize).for_each(|(sum, stat)| *sum += stat);
            }
        }
        let mut now = self.base_attributes;
        now.raise(Attribute::AttackSpeed, 1, self.auras.count(Stat::HeroAttackSpeed));
        now.raise(Attribute::PanPower, 1, self.auras.count(Stat::HeroPanPower));
        now.raise(Attribute::Regeneration, 1, self.auras.count(Stat::Regeneration));
        if self.hero.walk.x < 0.0 {
            now.raise(Attribute::Regeneration, 1, self.auras.count(Stat::WindRegeneration));
        }
        if std::mem::replace(&mut self.attributes, now) != now {
            self.defenders.iter_mut().for_each(|defender| defender.follow(&now));
        }
    }

    pub(super) fn update_hero(&mut self, walk: Vec2) {
        self.hero.walk = walk.normalize_or_zero();
        self.hero.heading = walk.normalize_or(self.hero.heading);
        let step = self.hero.walk * (self.hero_speed(walk) * TICK_SECONDS).min(0.9);
        // One axis at a time, so that the hero slides along a pit's edge.
        for part in [Vec2::X, Vec2::Y] {
            let to = self.within_bounds(self.hero.position + step * part);
            if !self.ground.is_pit(tile_at(to)) {
                self.hero.position = to;
            }
        }
        self.climb_out();

        count_down(&mut self.hero.invulnerable);
        self.hero.regeneration += self.attributes.positive(Attribute::Regeneration);
        self.heal(self.hero.regeneration / REGENERATION_PERIOD);
        self.hero.regeneration %= REGENERATION_PERIOD;
        if self.clock.is_multiple_of(TICKS_PER_SECOND) {
            self.hero.health -=
                self.auras.count(Stat::Drain).min(self.hero.health.saturating_sub(1));
        }
    }

    /// Pushes a hero who is in a pit to the nearest tile that is not one.
    fn climb_out(&mut self) {
        if self.ground.is_pit(tile_at(self.hero.position)) {
            let firm = tiles().filter(|&t| !self.ground.is_pit(t) && t.x < self.open_columns());
            let distance = |position: &Vec2| (position.distance(self.hero.position) * 100.0) as u32;
            self.hero.position =
                firm.map(centre_of).min_by_key(distance).unwrap_or(self.hero.position);
        }
    }

    pub(super) fn heal(&mut self, amount: u32) {
        let healed = amount.min(self.full_health().saturating_sub(self.hero.health));
        if healed > 0 && self.hero.health > 0 {
            self.hero.health += healed;
            self.events.push(Event::Healed(healed));
        }
    }

    /// A share of the hero's full health, in percent, but at least 1.
    pub(super) fn share_of_health(&self, percent: f32) -> u32 {
        round_down(self.full_health() as f32 * percent / 100.0).max(1)
    }

    pub(super) fn hurt_hero(&mut self, damage: f32) {
        if self.hero.invulnerable > 0 || self.hero.health == 0 {
            return;
        }
        let damage = round_damage(damage * self.attributes.damage_taken(), &mut self.rng);
        self.hero.health = self.hero.health.saturating_sub(damage);
        self.hero.invulnerable = INVULNERABILITY;
        self.events.push(Event::Hurt(damage));

        let guards = self.defenders.iter();
        let revivals =
            guards.filter(|guard| guard.mechanism == Mechanism::Guard(GuardKind::Revival));
        let best = revivals.map(|guard| guard.stats[Stat::Restore]).reduce(f32::max);
        if let Some(restore) = best.filter(|_| self.hero.health == 0 && !self.hero.revived) {
            (self.hero.health, self.hero.revived) = (self.share_of_health(restore), true);
            self.events.push(Event::Revived);
        }
    }
}
