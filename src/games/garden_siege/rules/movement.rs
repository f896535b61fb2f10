//! How zombies move: their speed, and the separation that spreads a crowd out.

use super::entities::zombie::{Zombie, ZombieState};
use super::field::Field;
use super::ground::FIELD;
use crate::engine::geometry::{Vec2, heading, vec2};
use crate::engine::time::TICK_SECONDS;
use crate::games::garden_siege::data::{Behaviour, Stat, factor};

/// How far a bell is heard, and the percentage by which it hurries.
const RALLY: (f32, f32) = (2.0, 20.0);
/// Auras add up, but never to more than this percentage.
const MAX_SLOW: f32 = 90.0;

impl Field {
    /// Works out how much a zombie is slowed on its way to `goal`.
    pub(super) fn update_slow(&mut self, index: usize, goal: Vec2) {
        let zombie = &mut self.zombies[index];
        let drives = zombie.row().behaviour == Behaviour::Drive;
        let goes_left = if drives { zombie.facing < 0.0 } else { goal.x < zombie.position.x };
        let mut slow = 0.0;
        if goes_left {
            slow += self.auras[Stat::Drag];
            slow += if zombie.is_flying() { self.auras[Stat::FlyerDrag] } else { 0.0 };
        }
        for light in self.defenders.iter().filter(|defender| defender.is_lantern()) {
            if light.reaches(zombie.position) && !zombie.is_flying() {
                slow += light.stats[Stat::Slow];
            }
        }
        zombie.slowed = slow.max(zombie.chill).min(MAX_SLOW);
    }

    /// One tick's walk towards `goal`, at `pace` times the zombie's speed.
    pub(super) fn walk(&mut self, index: usize, goal: Vec2, pace: f32) {
        let (zombie, (earshot, hurry)) = (&self.zombies[index], RALLY);
        let bells = self.zombies.iter().filter(|bell| {
            bell.row().behaviour == Behaviour::Rally
                && bell.position.distance_squared(zombie.position) <= earshot * earshot
                && bell.id != zombie.id
                && bell.is_hostile()
        });
        let base = if zombie.bare { zombie.row().bare_speed } else { zombie.row().speed };
        let speed = base * self.wave.speed * pace * factor(bells.count() as f32 * hurry);
        let step = speed * (1.0 - zombie.slowed / 100.0) * TICK_SECONDS;
        let zombie = &mut self.zombies[index];
        zombie.position = zombie.position.move_towards(goal, step);
        zombie.walked += step;
    }

    /// Eases overlapping zombies apart, so that a crowd spreads out, and keeps them all in bounds.
    pub(super) fn separate_zombies(&mut self) {
        const ROOM: f32 = 0.55;
        let gives_way = |zombie: &Zombie| {
            let rolls = zombie.row().behaviour == Behaviour::Drive;
            zombie.state == ZombieState::Walking
                && zombie.stunned == 0
                && !zombie.is_giant()
                && !rolls
        };
        let columns = self.open_columns();
        let mut rest = &mut self.zombies[..];
        while let [zombie, others @ ..] = rest {
            for other in others.iter_mut() {
                let offset = other.position - zombie.position;
                if offset.length_squared() < ROOM * ROOM && zombie.is_flying() == other.is_flying()
                {
                    let apart = offset.try_normalize().unwrap_or_else(|| heading(other.id as f32));
                    let shove = apart * (ROOM - offset.length()) * 0.15;
                    zombie.position -= if gives_way(zombie) { shove } else { Vec2::ZERO };
                    other.position += if gives_way(other) { shove } else { Vec2::ZERO };
                }
            }
            if zombie.row().behaviour != Behaviour::Boss {
                zombie.position = in_bounds(zombie.position, columns);
            }
            rest = others;
        }
    }
}

/// The nearest point at which a zombie may stand, when this many columns are not the boss's.
pub(super) fn in_bounds(point: Vec2, columns: i32) -> Vec2 {
    point.clamp(vec2(0.4, 0.4), vec2(columns as f32, FIELD.y - 0.3))
}
