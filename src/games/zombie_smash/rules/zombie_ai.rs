//! What zombies do: spawn, walk straight at the nearest player, and strike.

use super::{Battle, Body, Event, Kind, Zombie};
use crate::engine::geometry::{Disc, Vec2};
use crate::engine::time::{TICK_SECONDS, Ticks, count_down};
use crate::games::zombie_smash::data::PLAYERS;
use crate::games::zombie_smash::data::{
    BODY_RADIUS, HEAD_HONCHO, RISING, SPAWN_CLEARANCE, WIND_UP, ZOMBIE_COOLDOWN, ZOMBIE_REACH,
    ZombieStats,
};

impl Battle {
    /// The figures for a sort of zombie.
    pub fn stats_of(&self, kind: Kind) -> ZombieStats {
        match kind {
            Kind::Walker => self.walker_stats,
            Kind::Honcho => HEAD_HONCHO,
        }
    }

    /// The Head Honcho, while he is here.
    pub fn honcho(&self) -> Option<&Zombie> {
        self.zombies.iter().find(|zombie| zombie.kind == Kind::Honcho && zombie.body.alive())
    }

    /// Spawns a zombie at `at`, unless that position is taken or too near a player.
    pub fn try_spawn(&mut self, kind: Kind, at: Vec2, events: &mut Vec<Event>) -> bool {
        let clear = self.nearest_player(at).is_none_or(|(_, way)| way.length() >= SPAWN_CLEARANCE);
        let spawned = clear && self.is_free(Disc { at, radius: self.stats_of(kind).radius });
        if spawned {
            self.add_zombie(kind, at, RISING);
            events.push(Event::ZombieSpawned { at, kind });
        }
        spawned
    }

    /// Adds a zombie at a position that is known to be free.
    pub(super) fn add_zombie(&mut self, kind: Kind, at: Vec2, rising: Ticks) {
        let (ZombieStats { radius, hp, .. }, id) = (self.stats_of(kind), self.new_id());
        self.zombies.push(Zombie {
            body: Body::new(at, radius, hp),
            id,
            kind,
            rising,
            cooldown: 0,
        });
    }

    /// Tries a few random positions for a zombie. In a full arena it fails, and may try again later.
    pub fn spawn_anywhere(&mut self, kind: Kind, events: &mut Vec<Event>) -> bool {
        (0..16).any(|_| {
            let at = self.rng.point(Vec2::ZERO, self.size);
            self.try_spawn(kind, at, events)
        })
    }

    pub(super) fn update_zombies(&mut self, events: &mut Vec<Event>) {
        for slot in 0..self.grid.ids().len() {
            let Some(index) = (self.grid.ids()[slot] as usize).checked_sub(PLAYERS) else {
                continue;
            };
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
