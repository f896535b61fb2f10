//! The Crypt Baron's attacks.

use super::entities::hazard::HazardKind;
use super::field::Field;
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
    pub(super) fn boss_attack(&mut self, index: usize) {
        let (boss, hero) = (&self.zombies[index], self.hero.position);
        let gap = if boss.health_share() < 0.5 { ANGRY_GAP } else { ATTACK_GAP };
        if boss.gap_to(hero) <= STOMP_REACH {
            return self.telegraph(index, HazardKind::Stomp, hero, gap);
        }
        let start = vec2(boss.position.x - boss.radius(), hero.y);
        match *self.rng.pick(&[
            HazardKind::Crate,
            HazardKind::Crate,
            HazardKind::FireBall,
            HazardKind::IceBall,
        ]) {
            HazardKind::Crate => {
                self.telegraph(index, HazardKind::Crate, hero, gap);
                let direction = self.rng.direction();
                for side in [direction, direction.rotate(heading(120.0))] {
                    let position = self.within_bounds(hero + side * CRATE_SPREAD);
                    self.mark(index, HazardKind::Crate, position, position);
                }
            }
            ball => self.telegraph(index, ball, start, gap),
        }
    }
}
