//! What zombies do: walk straight at the nearest player, wind up, and strike.

use super::battle::Battle;
use super::event::Event;
use super::zombie::Zombie;
use crate::engine::geometry::Vec2;
use crate::engine::time::{TICK_SECONDS, count_down};
use crate::games::zombie_smash::data::{
    BODY_RADIUS, PLAYERS, WIND_UP, ZOMBIE_COOLDOWN, ZOMBIE_REACH,
};

impl Battle {
    pub(super) fn update_zombies(&mut self, events: &mut Vec<Event>) {
        for index in 0..self.zombies.len() {
            let Zombie { body, kind, rising, .. } = self.zombies[index];
            if rising > 0 {
                self.zombies[index].rising -= 1;
            } else if let Some((target, way)) =
                self.nearest_player(body.at).filter(|_| body.alive())
            {
                let (stats, distance) = (self.stats_of(kind), way.length());
                let in_reach = distance <= body.radius + ZOMBIE_REACH + BODY_RADIUS;
                if self.zombies[index].strikes(in_reach, events) {
                    self.hurt_player(target, stats.damage, way / distance, None, events);
                }
                if body.knockback == Vec2::ZERO {
                    self.walk(PLAYERS + index, way * (stats.speed * TICK_SECONDS / distance));
                }
            }
        }
    }
}

impl Zombie {
    /// Starts or carries on a blow. True on the tick that it lands: stepping away dodges it.
    fn strikes(&mut self, in_reach: bool, events: &mut Vec<Event>) -> bool {
        count_down(&mut self.cooldown);
        if self.cooldown == 0 && in_reach {
            self.cooldown = ZOMBIE_COOLDOWN;
            events.push(Event::ZombieWoundUp { at: self.body.at });
        }
        in_reach && self.attack_age() == WIND_UP
    }
}
