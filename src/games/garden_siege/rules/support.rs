//! The smaller mechanisms: Status, Devour, Pull, Guard and Warp.

use super::damage::{Attack, Hit, round_damage};
use super::entities::hazard::HazardKind;
use super::entities::zombie::Zombie;
use super::event::{DamageType, Event};
use super::field::Field;
use super::run_state::Wallet;
use crate::engine::geometry::Vec2;
use crate::engine::time::{Ticks, ticks};
use crate::games::garden_siege::data::{
    Currency, DevourKind, Gear, GuardKind, Mechanism, PullKind, Stat, Zone,
};

/// The time between a flytrap's bites of a giant.
const BITE_GAP: Ticks = ticks(1.0);
/// The radius of a falling decoy's blast, and the share of its full health that this does.
const LAST_STAND: (f32, f32) = (2.0, 0.5);
/// How near the hero must step to a hole.
const HOLE_RADIUS: f32 = 0.45;

fn is_small_prey(zombie: &Zombie) -> bool {
    zombie.is_targetable() && !zombie.is_giant()
}

impl Field {
    fn nearest_to(&self, owner: usize, wanted: impl Fn(&Zombie) -> bool) -> Option<usize> {
        self.nearest(
            self.defenders[owner].position,
            self.defenders[owner].stats[Stat::Reach],
            wanted,
        )
    }

    pub(super) fn charm(&mut self, owner: usize) {
        let Some(target) = self.nearest_to(owner, is_small_prey) else { return };
        let (defender, zombie) = (&mut self.defenders[owner], &mut self.zombies[target]);
        zombie.charm(owner, defender.stats.count(Stat::Attacks));
        self.events.push(Event::Charmed { position: zombie.position });
        if !self.rng.chance(defender.stats[Stat::Again]) {
            defender.start_cooldown();
        }
    }

    /// Stuns the field on its first tick, and then stays as an aura until the stun is over.
    pub(super) fn freeze(&mut self, owner: usize) {
        let defender = &mut self.defenders[owner];
        if defender.idle_ticks == 1 {
            defender.active_ticks = defender.stats.ticks(Stat::StunTime);
            let frozen = self.zombies.iter_mut().filter(|zombie| zombie.is_targetable());
            frozen.for_each(|zombie| zombie.stun(defender.active_ticks));
            self.hazards.retain(|hazard| hazard.kind != HazardKind::FireBall);
            self.events.push(Event::Froze { position: defender.position });
        }
        defender.gone = defender.active_ticks == 0;
    }

    pub(super) fn devour_nearest(&mut self, owner: usize) {
        for _ in 0..self.defenders[owner].stats.count(Stat::Mouthful) {
            let Some(target) = self.nearest_to(owner, is_small_prey) else { break };
            self.swallow(target, owner);
        }
        if self.defenders[owner].cooldown == 0
            && let Some(target) = self.nearest_to(owner, Zombie::is_targetable)
        {
            let defender = &mut self.defenders[owner];
            (defender.cooldown, defender.idle_ticks) = (BITE_GAP, 0);
            let direction = defender.facing;
            self.attack_zombie(
                target,
                Attack { owner, damage_type: DamageType::Jaws, share: 1.0, direction },
            );
        }
    }

    /// Gives each plant that eats graves its chance at a new one.
    pub(super) fn offer_grave(&mut self, grave: usize) {
        let eater = self.defenders.iter().position(|defender| {
            defender.mechanism == Mechanism::Devour(DevourKind::Graves)
                && defender.cooldown == 0
                && self.rng.chance(defender.stats[Stat::Chance])
        });
        eater.into_iter().for_each(|owner| self.swallow(grave, owner));
    }

    fn swallow(&mut self, target: usize, owner: usize) {
        self.events.push(Event::Pulled {
            from: self.zombies[target].position,
            to: self.defenders[owner].position,
        });
        self.defenders[owner].start_cooldown();
        self.devour(target, owner);
    }

    /// A pull begins each cooldown, and goes on until its time or haul is spent.
    pub(super) fn pull(&mut self, owner: usize, kind: PullKind, pointer: Option<Vec2>) {
        let defender = &mut self.defenders[owner];
        if defender.cooldown == 0 {
            defender.start_cooldown();
            if self.rng.chance(defender.stats[Stat::Chance]) {
                defender.active_ticks = defender.stats.ticks(Stat::Duration);
                defender.remaining = defender.stats.count(Stat::Haul);
            }
        }
        let (to, pay) = (defender.position, defender.stats.count(Stat::Pay));
        let found = match kind {
            PullKind::Nearby(currency) => return self.collect_nearby(owner, currency, pointer),
            _ if defender.active_ticks == 0 || defender.remaining == 0 => None,
            PullKind::Coins => {
                self.pickups.iter().position(|pickup| pickup.loot.is(Currency::Coin))
            }
            PullKind::Iron => self.nearest_to(owner, |zombie| {
                zombie.gear > 0
                    && zombie.row().gear != Some(Gear::Brittle)
                    && zombie.is_targetable()
            }),
        };
        let Some(found) = found else { return };
        self.defenders[owner].remaining -= 1;
        if kind == PullKind::Iron {
            self.events.push(Event::Pulled { from: self.zombies[found].position, to });
            self.strip(found);
            self.pay_side_income(Wallet { coins: pay, sun: 0 }, to);
        } else {
            self.events.push(Event::Pulled { from: self.pickups[found].position, to });
            self.collect(found);
        }
    }

    fn collect_nearby(&mut self, owner: usize, currency: Currency, pointer: Option<Vec2>) {
        let reach = self.defenders[owner].stats[Stat::Reach];
        let centres = [self.hero.position, pointer.unwrap_or(self.hero.position)];
        self.collect_all(|pickup| {
            pickup.loot.is(currency)
                && centres.iter().any(|centre| centre.distance(pickup.position) <= reach)
        });
    }

    /// Regrows a fallen decoy, or gives the fog its chance.
    pub(super) fn renew_guard(&mut self, owner: usize, guard_kind: GuardKind) {
        let guard = &mut self.defenders[owner];
        match guard_kind {
            GuardKind::Decoy if guard.remaining == 0 => {
                guard.remaining = guard.stats.count(Stat::Health)
            }
            GuardKind::Fog => {
                guard.start_cooldown();
                if self.rng.chance(guard.stats[Stat::Chance]) {
                    guard.active_ticks = guard.stats.ticks(Stat::Duration);
                }
            }
            _ => {}
        }
    }

    /// The chance that a ranged attack misses the hero now.
    pub fn fog(&self) -> f32 {
        let foggy = self.defenders.iter().filter(|guard| guard.active_ticks > 0);
        foggy.map(|guard| guard.stats[Stat::Miss]).sum()
    }

    pub(super) fn hit_decoy(&mut self, owner: usize, attacker: usize, damage: f32) {
        let decoy = &mut self.defenders[owner];
        decoy.remaining = decoy.remaining.saturating_sub(round_damage(damage, &mut self.rng));
        let (position, stats, fell) = (decoy.position, decoy.stats, decoy.remaining == 0);
        self.events.push(Event::DecoyHit { position, fell });
        if fell {
            decoy.start_cooldown();
        }
        if self.zombies[attacker].is_targetable() && self.rng.chance(stats[Stat::Chance]) {
            let returned = damage * stats.share(Stat::Thorns);
            self.deal_damage(
                attacker,
                Hit::plain(returned, DamageType::Splash, Vec2::ZERO),
                Some(owner),
            );
        }
        if fell && self.rng.chance(stats[Stat::Explode]) {
            let (radius, share) = LAST_STAND;
            self.defenders[owner].stats[Stat::Damage] = stats[Stat::Health];
            self.blast(owner, Zone::Circle, [position; 2], radius, share);
        }
    }

    pub(super) fn warp(&mut self, owner: usize) {
        let (holes, from) = (&mut self.defenders[owner], self.hero.position);
        for (entrance, exit) in
            [(holes.position, holes.other_end), (holes.other_end, holes.position)]
        {
            if from.distance(entrance) < HOLE_RADIUS {
                self.hero.position = exit;
                holes.start_cooldown();
                self.events.push(Event::Warped { from });
            }
        }
    }
}
