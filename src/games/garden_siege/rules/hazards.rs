//! How marked attacks are made, and how they land.

use super::entities::hazard::{Hazard, HazardKind};
use super::entities::zombie::ZombieState;
use super::event::Event;
use super::field::Field;
use crate::engine::geometry::Vec2;
use crate::engine::time::{TICK_SECONDS, Ticks, count_down};
use crate::games::garden_siege::data::HERO_RADIUS;

/// How fast a ball rolls, in tiles a second.
const BALL_SPEED: f32 = 5.0;

impl Field {
    /// Has a zombie mark an attack on a circle, and stand until it lands.
    pub(super) fn telegraph(
        &mut self,
        index: usize,
        kind: HazardKind,
        position: Vec2,
        cooldown: Ticks,
    ) {
        self.mark(index, kind, position, position);
        let zombie = &mut self.zombies[index];
        zombie.cooldown = cooldown;
        zombie.begin(ZombieState::Telegraphing, kind.warning());
        self.events.push(Event::Lunged { position: zombie.position });
    }

    pub(super) fn mark(&mut self, index: usize, kind: HazardKind, position: Vec2, to: Vec2) {
        let (owner, origin) = (self.zombies[index].id, self.zombies[index].position);
        let (radius, wait, damage) = (kind.radius(), kind.warning(), self.damage_of(index));
        self.hazards.push(Hazard { kind, owner, origin, position, to, radius, wait, damage });
    }

    pub(super) fn update_hazards(&mut self) {
        for index in (0..self.hazards.len()).rev() {
            // A decoy's revenge may have killed a zombie, and taken its other marks away.
            let Some(hazard) = self.hazards.get_mut(index) else { continue };
            let lands = count_down(&mut hazard.wait) && !hazard.kind.rolls();
            let rolls = hazard.wait == 0 && !lands;
            if rolls {
                hazard.position.x -= BALL_SPEED * TICK_SECONDS;
                hazard.to = hazard.position;
            }
            let hits = hazard.gap_to(self.hero.position) < HERO_RADIUS;
            if lands || rolls && (hits || hazard.position.x < 0.0) {
                let hazard = self.hazards.remove(index);
                self.land_hazard(&hazard, hits);
            }
        }
    }

    fn land_hazard(&mut self, hazard: &Hazard, hits_hero: bool) {
        let Hazard { kind, position, to, radius, damage, .. } = *hazard;
        self.events.push(Event::Landed { kind, position, to, radius });
        if hits_hero && kind.is_ranged() && self.rng.chance(self.fog()) {
            self.events.push(Event::Missed);
        } else if hits_hero {
            self.hurt_hero(damage);
        }
        let owner = self.zombies.iter().position(|zombie| zombie.id == hazard.owner);
        let Some(owner) = owner.filter(|_| kind == HazardKind::Smash) else { return };
        for index in 0..self.defenders.len() {
            let decoy = &self.defenders[index];
            if decoy.is_standing_decoy() && hazard.gap_to(decoy.position) < 0.0 {
                self.hit_decoy(index, owner, damage);
            }
        }
    }
}
