//! The smaller mechanisms: Status, Devour, Pull, Guard and Warp.

use super::strikes::{Blow, Wound};
use super::{Event, Field, Loot, Threat, Way, Zombie};
use crate::engine::geometry::Vec2;
use crate::engine::time::{Ticks, ticks};
use crate::games::garden_siege::data::{
    Crop, Figure, Gear, Load, Mechanism, Prey, Shield, Zone, whole,
};

/// The time between a flytrap's bites of a large zombie.
const BITE_GAP: Ticks = ticks(1.0);
/// The radius of a falling decoy's blast, and the share of its full health that this does.
const LAST_STAND: (f32, f32) = (2.0, 0.5);
/// How near the hero must step to a hole.
const HOLE_RADIUS: f32 = 0.45;

fn is_small_prey(zombie: &Zombie) -> bool {
    zombie.is_open() && !zombie.is_large()
}

impl Field {
    fn nearest_to(&self, by: usize, wanted: &dyn Fn(&Zombie) -> bool) -> Option<usize> {
        self.nearest(self.defenders[by].at, self.defenders[by].figures[Figure::Reach], wanted)
    }

    pub(super) fn charm(&mut self, by: usize) {
        let Some(target) = self.nearest_to(by, &is_small_prey) else { return };
        let (defender, zombie) = (&mut self.defenders[by], &mut self.zombies[target]);
        zombie.charm(by, defender.figures.count(Figure::Attacks));
        self.events.push(Event::Charmed { at: zombie.at });
        if !self.rng.chance(defender.figures[Figure::Again]) {
            defender.spend();
        }
    }

    /// Stuns the field on its first tick, and then stays as an aura until the stun is over.
    pub(super) fn freeze(&mut self, by: usize) {
        let defender = &mut self.defenders[by];
        if defender.rested == 1 {
            defender.busy = defender.figures.ticks(Figure::StunTime);
            let frozen = self.zombies.iter_mut().filter(|zombie| zombie.is_open());
            frozen.for_each(|zombie| zombie.stun(defender.busy));
            self.hazards.retain(|hazard| hazard.threat != Threat::FireBall);
            self.events.push(Event::Froze { at: defender.at });
        }
        defender.gone = defender.busy == 0;
    }

    pub(super) fn snap(&mut self, by: usize) {
        for _ in 0..self.defenders[by].figures.count(Figure::Mouthful) {
            let Some(target) = self.nearest_to(by, &is_small_prey) else { break };
            self.drag_in(target, by);
        }
        if self.defenders[by].cooldown == 0
            && let Some(target) = self.nearest_to(by, &Zombie::is_open)
        {
            let defender = &mut self.defenders[by];
            (defender.cooldown, defender.rested) = (BITE_GAP, 0);
            let direction = defender.facing;
            self.strike(target, Blow { by, way: Way::Jaws, share: 1.0, direction });
        }
    }

    /// Gives each plant that eats graves its chance at a new one.
    pub(super) fn offer_grave(&mut self, grave: usize) {
        let eater = self.defenders.iter().position(|defender| {
            defender.mechanism == Mechanism::Devour(Prey::Graves)
                && defender.cooldown == 0
                && self.rng.chance(defender.figures[Figure::Chance])
        });
        eater.into_iter().for_each(|by| self.drag_in(grave, by));
    }

    fn drag_in(&mut self, target: usize, by: usize) {
        self.events
            .push(Event::Pulled { from: self.zombies[target].at, to: self.defenders[by].at });
        self.defenders[by].spend();
        self.devour(target, by);
    }

    /// A pull begins each cooldown, and goes on until its time or haul is spent.
    pub(super) fn pull(&mut self, by: usize, load: Load, pointer: Option<Vec2>) {
        let defender = &mut self.defenders[by];
        if defender.cooldown == 0 {
            defender.spend();
            if self.rng.chance(defender.figures[Figure::Chance]) {
                defender.busy = defender.figures.ticks(Figure::Duration);
                defender.left = defender.figures.count(Figure::Haul);
            }
        }
        let (to, pay) = (defender.at, defender.figures.count(Figure::Pay));
        let found = match load {
            Load::NearPointer(crop) => return self.sweep(by, crop, pointer),
            _ if defender.busy == 0 || defender.left == 0 => None,
            Load::Coins => self.pickups.iter().position(|pickup| pickup.loot.is(Crop::Coin)),
            Load::Iron => self.nearest_to(by, &|zombie| {
                zombie.gear > 0 && zombie.row().gear != Some(Gear::Brittle) && zombie.is_open()
            }),
        };
        let Some(found) = found else { return };
        self.defenders[by].left -= 1;
        if load == Load::Iron {
            self.events.push(Event::Pulled { from: self.zombies[found].at, to });
            self.strip(found);
            self.pay(Loot::Silver, pay, to);
        } else {
            self.events.push(Event::Pulled { from: self.pickups[found].at, to });
            self.collect(found);
        }
    }

    fn sweep(&mut self, by: usize, crop: Crop, pointer: Option<Vec2>) {
        let reach = self.defenders[by].figures[Figure::Reach];
        self.collect_all(&|pickup| {
            pickup.loot.is(crop) && pointer.is_some_and(|at| at.distance(pickup.at) <= reach)
        });
    }

    /// Regrows a fallen decoy, or gives the fog its chance.
    pub(super) fn renew_guard(&mut self, by: usize, shield: Shield) {
        let guard = &mut self.defenders[by];
        match shield {
            Shield::Decoy if guard.left == 0 => guard.left = guard.figures.count(Figure::Health),
            Shield::Fog => {
                guard.spend();
                if self.rng.chance(guard.figures[Figure::Chance]) {
                    guard.busy = guard.figures.ticks(Figure::Duration);
                }
            }
            _ => {}
        }
    }

    /// The chance that a ranged attack misses the hero now.
    pub fn fog(&self) -> f32 {
        let foggy = self.defenders.iter().filter(|guard| guard.busy > 0);
        foggy.map(|guard| guard.figures[Figure::Miss]).sum()
    }

    pub(super) fn hit_decoy(&mut self, by: usize, attacker: usize, damage: f32) {
        let decoy = &mut self.defenders[by];
        decoy.left = decoy.left.saturating_sub(whole(damage).max(1));
        let (at, figures, fell) = (decoy.at, decoy.figures, decoy.left == 0);
        self.events.push(Event::DecoyHit { at, fell });
        if fell {
            decoy.spend();
        }
        if self.zombies[attacker].is_open() && self.rng.chance(figures[Figure::Chance]) {
            let returned = damage * figures.share(Figure::Thorns);
            self.wound(attacker, Wound::plain(returned, Way::Splash, Vec2::ZERO), Some(by));
        }
        if fell && self.rng.chance(figures[Figure::Explode]) {
            let (radius, share) = LAST_STAND;
            self.defenders[by].figures[Figure::Damage] = figures[Figure::Health];
            self.blast(by, Zone::Circle, [at; 2], radius, share);
        }
    }

    pub(super) fn warp(&mut self, by: usize) {
        let (holes, from) = (&mut self.defenders[by], self.hero.at);
        for (entrance, exit) in [(holes.at, holes.other_end), (holes.other_end, holes.at)] {
            if from.distance(entrance) < HOLE_RADIUS {
                self.hero.at = exit;
                holes.spend();
                self.events.push(Event::Warped { from });
            }
        }
    }
}
