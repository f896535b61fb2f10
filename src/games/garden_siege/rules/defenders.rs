//! Runs each defender's mechanism. Start here to see how a row of data becomes behaviour.

use super::entities::defender::Source;
use super::field::Field;
use crate::engine::geometry::Vec2;
use crate::engine::time::count_down;
use crate::games::garden_siege::data::{DevourKind, Mechanism, StatusKind};

impl Field {
    /// Lets each defender's mechanism do one tick's work.
    pub(super) fn update_defenders(&mut self, pointer: Option<Vec2>) {
        for index in 0..self.defenders.len() {
            let defender = &mut self.defenders[index];
            count_down(&mut defender.cooldown);
            count_down(&mut defender.active_ticks);
            defender.idle_ticks = defender.idle_ticks.saturating_add(1);
            if matches!(defender.source, Source::Carried(_))
                && defender.mechanism != Mechanism::Warp
            {
                (defender.position, defender.facing) = (self.hero.position, self.hero.heading);
            }
            let ready = defender.cooldown == 0;
            match defender.mechanism {
                _ if defender.gone => {}
                Mechanism::Shot(pattern, projectile) => self.shoot(index, pattern, projectile),
                Mechanism::Blast(zone, trigger) => self.update_blast(index, zone, trigger),
                Mechanism::Status(StatusKind::Freeze) => self.freeze(index),
                Mechanism::Pull(kind) => self.pull(index, kind, pointer),
                _ if !ready => {}
                Mechanism::Status(StatusKind::Charm) => self.charm(index),
                Mechanism::Devour(DevourKind::Zombies) => self.devour_nearest(index),
                Mechanism::Yield(currency) => self.drop_yield(index, currency),
                Mechanism::Guard(guard_kind) => self.renew_guard(index, guard_kind),
                Mechanism::Warp => self.warp(index),
                // These are asked when they matter: at a pan hit, a new grave, or a step.
                Mechanism::Status(StatusKind::Push)
                | Mechanism::Devour(DevourKind::Graves)
                | Mechanism::Aura(_)
                | Mechanism::Grant(_) => {}
            }
        }
    }
}
