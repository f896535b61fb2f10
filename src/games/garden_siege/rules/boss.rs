//! The Crypt Baron's attacks.

use super::{Field, Threat};
use crate::engine::geometry::{heading, vec2};
use crate::engine::time::{Ticks, ticks};

/// The time between attacks.
const ATTACK_GAP: Ticks = ticks(4.0);
/// The same, below half health.
const ANGRY_GAP: Ticks = ticks(3.0);
/// A hero this near is stomped on.
const STOMP_REACH: f32 = 4.0;
/// How far from the hero the second and third crates fall.
const CRATE_SPREAD: f32 = 1.8;

impl Field {
    pub(super) fn boss_attack(&mut self, number: usize) {
        let (boss, hero) = (&self.zombies[number], self.hero.at);
        let gap = if boss.health_share() < 0.5 { ANGRY_GAP } else { ATTACK_GAP };
        if boss.gap_to(hero) <= STOMP_REACH {
            return self.heave(number, Threat::Stomp, hero, gap);
        }
        let start = vec2(boss.at.x - boss.radius(), hero.y);
        match *self.rng.pick(&[Threat::Crate, Threat::Crate, Threat::FireBall, Threat::IceBall]) {
            Threat::Crate => {
                self.heave(number, Threat::Crate, hero, gap);
                let way = self.rng.direction();
                for side in [way, way.rotate(heading(120.0))] {
                    let at = self.within_bounds(hero + side * CRATE_SPREAD);
                    self.mark(number, Threat::Crate, at, at);
                }
            }
            ball => self.heave(number, ball, start, gap),
        }
    }
}
