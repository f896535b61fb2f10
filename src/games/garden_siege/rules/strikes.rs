//! What a hit does to a zombie: damage, statuses, lost gear and death.

use super::{Act, Event, Field, Loot, Source, Way};
use crate::engine::geometry::Vec2;
use crate::engine::time::{Ticks, ticks};
use crate::games::garden_siege::data::{
    Attribute, Deed, Figure, Gear, Kind, Missile, SPLASH_RADIUS, factor, whole,
};

/// The most time that a wave has left once its elite is dead.
const AFTER_THE_ELITE: Ticks = ticks(5.0);
/// The sun that a kill pays for each point of base health, at a rate of 100%.
const SUN_RATE: f32 = 5.0;
/// The same, in coins.
const COIN_RATE: f32 = 2.0;
/// The percentage of the hero's full health that a slice heals.
const SLICE: f32 = 10.0;

/// A hit by a defender.
#[derive(Clone, Copy, Debug)]
pub(super) struct Blow {
    /// The defender's number.
    pub by: usize,
    pub way: Way,
    /// How much of the defender's damage it does.
    pub share: f32,
    pub direction: Vec2,
}

/// Damage on its way to a zombie.
#[derive(Clone, Copy, Debug)]
pub(super) struct Wound {
    pub damage: f32,
    pub critical: bool,
    pub way: Way,
    pub direction: Vec2,
}

impl Wound {
    pub fn plain(damage: f32, way: Way, direction: Vec2) -> Self {
        Self { damage, critical: false, way, direction }
    }
}

impl Field {
    pub(super) fn strike(&mut self, target: usize, blow: Blow) {
        let (zombie, figures) = (&mut self.zombies[target], &self.defenders[blow.by].figures);
        if zombie.is_flying() {
            return self.strip(target);
        }
        if !zombie.is_large() && self.rng.chance(figures[Figure::Kill]) {
            return self.devour(target, blow.by);
        }
        zombie.slow_down(figures[Figure::Slow], figures.ticks(Figure::SlowTime));
        if blow.way == Way::Shot(Missile::Butter) {
            zombie.stun(figures.ticks(Figure::StunTime));
        }
        let (critical, mut splash) =
            (self.rng.chance(figures[Figure::Critical]), figures.share(Figure::Splash));
        let mut damage = figures[Figure::Damage] * blow.share;
        damage *= if critical { figures[Figure::CriticalPower] } else { 1.0 };
        damage *= if zombie.is_large() { factor(figures[Figure::Big]) } else { 1.0 };
        if let Source::Carried(_) = self.defenders[blow.by].source {
            damage *= factor(self.auras[Figure::LastBonus]);
        }
        match blow.way {
            Way::Shot(Missile::Head) => damage *= self.auras.share(Figure::HeadDamage),
            Way::Shot(Missile::Pea) => {
                damage *= factor(self.auras[Figure::PeaDamage]);
                splash += self.auras.share(Figure::PeaSplash);
            }
            _ => {}
        }

        let (at, Blow { way, direction, .. }) = (zombie.at, blow);
        self.wound(target, Wound { damage, critical, way, direction }, Some(blow.by));
        for other in (0..self.zombies.len()).filter(|&other| splash > 0.0 && other != target) {
            if self.zombies[other].is_in_blast([at; 2], SPLASH_RADIUS) {
                let wound = Wound::plain(damage * splash, Way::Splash, direction);
                self.wound(other, wound, Some(blow.by));
            }
        }
        if way == Way::Shot(Missile::Pan) {
            self.after_pan_hit(target, blow);
        }
    }

    fn after_pan_hit(&mut self, target: usize, blow: Blow) {
        if self.rng.chance(self.attributes[Attribute::Adrenaline] as f32) {
            self.heal(1);
        }
        if self.rng.chance(self.auras[Figure::Slice]) {
            self.scatter(Loot::Slice, self.share_of_health(SLICE), self.zombies[target].at);
        }
        let zombie = &mut self.zombies[target];
        if zombie.body == 0 && self.auras[Figure::HeadFlight] > 0.0 {
            self.throw_head(target, blow);
        } else if !zombie.is_large() {
            zombie.pushed += blow.direction * self.auras[Figure::Push];
        }
    }

    /// Takes health from a zombie, gear first. `by` is the defender that is paid if it dies.
    pub(super) fn wound(&mut self, target: usize, wound: Wound, by: Option<usize>) {
        let (zombie, damage) = (&mut self.zombies[target], whole(wound.damage).max(1));
        if zombie.body == 0 {
            return;
        }
        let passes = wound.way == Way::Blast && zombie.row().gear == Some(Gear::IronBars);
        let absorbed = if passes { 0 } else { damage.min(zombie.gear) };
        let parts_broken = zombie.parts_broken();
        zombie.gear -= absorbed;
        zombie.body = zombie.body.saturating_sub(damage - absorbed);
        zombie.unhurt_for = 0;

        let Wound { critical, way, direction, .. } = wound;
        self.events.push(Event::Hit { at: zombie.at, direction, damage, critical, way });
        if absorbed > 0 && zombie.gear == 0 || zombie.parts_broken() > parts_broken {
            self.strip(target);
        }
        if self.zombies[target].body == 0 {
            self.kill(target, way, direction, by);
        }
    }

    /// Takes away a zombie's gear or balloon.
    pub(super) fn strip(&mut self, target: usize) {
        let zombie = &mut self.zombies[target];
        (zombie.gear, zombie.bare) = (0, true);
        self.events.push(Event::Stripped { kind: zombie.kind, at: zombie.at });
    }

    /// Kills a small zombie outright.
    pub(super) fn devour(&mut self, target: usize, by: usize) {
        self.kill(target, Way::Jaws, Vec2::ZERO, Some(by));
    }

    pub(super) fn kill(&mut self, target: usize, way: Way, direction: Vec2, by: Option<usize>) {
        let zombie = &mut self.zombies[target];
        (zombie.body, zombie.gear, zombie.act) = (0, 0, Act::Walking);
        let (kind, at, was_large) = (zombie.kind, zombie.at, zombie.is_large());
        self.events.push(Event::Killed { kind, at, direction, way });
        match way {
            Way::Brawl => self.did(Deed::BrawlKill),
            Way::Shot(Missile::Head) => self.did(Deed::HeadKill),
            _ => {}
        }
        // What the zombies do to each other afterwards is no longer the hero's work.
        if self.hero.health == 0 {
            return;
        }
        self.kills += 1;
        self.did(Deed::Slew(kind));
        self.drop_loot(at);
        if let Some(by) = by {
            let (figures, health) = (self.defenders[by].figures, kind.row().health as f32);
            self.pay(Loot::Sun, whole(figures.share(Figure::ToSun) * SUN_RATE * health), at);
            self.pay(Loot::Silver, whole(figures.share(Figure::ToCoin) * COIN_RATE * health), at);
        }
        if was_large {
            self.hazards.retain(|hazard| hazard.threat.is_ranged());
            self.time_left = match kind {
                Kind::CryptBaron => Some(0),
                _ => self.time_left.map(|left| left.min(AFTER_THE_ELITE)),
            };
        }
    }
}
