//! The Shot mechanism: aiming, firing, and the flight of what was fired.

use super::damage::Attack;
use super::entities::shot::Shot;
use super::entities::zombie::Zombie;
use super::event::{DamageType, Event};
use super::field::{Field, MAX_SHOTS};
use super::ground::{FIELD, centre_of, tile_at};
use crate::engine::geometry::{Vec2, heading, vec2};
use crate::engine::time::{TICK_SECONDS, Ticks};
use crate::games::garden_siege::data::{
    EVERYWHERE, Objective, Pattern, Projectile, ROWS, Stat, Zone, factor,
};

/// Half the width of an ordinary shot.
const SHOT_RADIUS: f32 = 0.2;
/// Half the width of one that rolls.
const ROLLER_RADIUS: f32 = 0.35;
/// A shot moves in steps no longer than this, so that it cannot skip a zombie.
const MAX_STEP: f32 = 0.2;
/// The time between the shots of a volley.
const VOLLEY_GAP: Ticks = 5;
/// The least distance between two barrows.
const BARROW_GAP: f32 = 1.5;
/// A shy plant hides from a zombie that is this near.
const SHYNESS: f32 = 1.0;
/// The radius of an exploding roller's blast, and how many times its damage that does.
const EXPLOSION: (f32, f32) = (1.5, 5.0);

impl Field {
    pub(super) fn shoot(&mut self, owner: usize, pattern: Pattern, projectile: Projectile) {
        let (position, facing) = (self.defenders[owner].position, self.defenders[owner].facing);
        if pattern == Pattern::Shy && self.nearest(position, SHYNESS, Zombie::is_hostile).is_some()
        {
            self.defenders[owner].active_ticks = 1;
        }
        let defender = &self.defenders[owner];
        if defender.cooldown > 0 || defender.active_ticks > 0 {
            return;
        }
        let target = match pattern {
            Pattern::Sweeping => self.aim_barrow(),
            _ => self.aim(owner, pattern, projectile),
        };
        let Some(target) = target else { return };
        let (stats, target) = (defender.stats, self.zombies[target].centre_from(position));
        let rolls = matches!(pattern, Pattern::Glancing | Pattern::Sweeping);
        let shot = Shot {
            projectile: if self.rng.chance(stats[Stat::Butter]) {
                Projectile::Butter
            } else {
                projectile
            },
            pattern,
            owner,
            position,
            direction: facing,
            radius: if rolls { ROLLER_RADIUS } else { SHOT_RADIUS * stats.share(Stat::Size) },
            wait: 0,
            range: EVERYWHERE,
            struck: 0,
        };
        let extra = stats[Stat::Extra];
        let extra = (extra / 100.0) as u32 + u32::from(self.rng.chance(extra % 100.0));
        let from_house = |y: f32| Shot { position: vec2(0.0, y), direction: Vec2::X, ..shot };
        let aimed = Shot { direction: (target - position).normalize_or(facing), ..shot };
        match pattern {
            Pattern::Ahead(count) => self.volley(shot, u32::from(count) + extra),
            Pattern::Shy => self.volley(shot, 1 + extra),
            Pattern::BothWays(ahead, behind) => {
                self.volley(shot, ahead.into());
                self.volley(Shot { direction: -facing, ..shot }, behind.into());
            }
            Pattern::Fan => {
                for row in [-1.0, 0.0, 1.0] {
                    self.volley(Shot { position: position + Vec2::Y * row, ..shot }, 1);
                }
            }
            Pattern::Star(count) => {
                for point in 0..count {
                    let turn = heading(f32::from(point) * 360.0 / f32::from(count));
                    self.volley(Shot { direction: facing.rotate(turn), ..shot }, 1);
                }
            }
            Pattern::Homing => self.volley(aimed, 1),
            // It gets a little further than its reach, to catch a zombie that has moved.
            Pattern::Returning => self.volley(Shot { range: stats[Stat::Reach] + 1.0, ..aimed }, 1),
            Pattern::Glancing => {
                let row = self.rng.whole(0..=ROWS as u32 - 1);
                self.volley(from_house(row as f32 + 0.5), 1);
            }
            Pattern::Sweeping => self.volley(from_house(centre_of(tile_at(target)).y), 1),
        }
        self.defenders[owner].start_cooldown();
        self.events.push(Event::Fired { projectile, position });
    }

    /// A zombie that is in reach along a defender's line of fire.
    fn aim(&self, owner: usize, pattern: Pattern, projectile: Projectile) -> Option<usize> {
        let defender = &self.defenders[owner];
        let (reach, half_width, both_ways) = match (pattern, defender.stats[Stat::Reach]) {
            (Pattern::Ahead(_) | Pattern::Shy, reach) => (reach, SHOT_RADIUS, false),
            (Pattern::BothWays(..), reach) => (reach, SHOT_RADIUS, true),
            (Pattern::Fan, reach) => (reach, 1.0 + SHOT_RADIUS, false),
            (Pattern::Returning, reach) => (reach, EVERYWHERE, true),
            _ => (EVERYWHERE, EVERYWHERE, true),
        };
        self.nearest(defender.position, reach, |zombie| {
            let offset = zombie.centre_from(defender.position) - defender.position;
            offset.y.abs() < half_width + zombie.radius()
                && (both_ways || offset.x * defender.facing.x > -zombie.radius())
                && zombie.is_targetable_by(projectile)
        })
    }

    /// A zombie for the next barrow, once the last is well away. It prefers a row that has none.
    fn aim_barrow(&self) -> Option<usize> {
        let barrows = || self.shots.iter().filter(|shot| shot.pattern == Pattern::Sweeping);
        if barrows().any(|barrow| barrow.position.x < BARROW_GAP) {
            return None;
        }
        let is_clear = |zombie: &Zombie| {
            barrows().all(|barrow| tile_at(barrow.position).y != tile_at(zombie.position).y)
        };
        self.nearest(self.hero.position, EVERYWHERE, |zombie| {
            zombie.is_targetable() && is_clear(zombie)
        })
        .or_else(|| self.nearest(self.hero.position, EVERYWHERE, Zombie::is_targetable))
    }

    fn volley(&mut self, shot: Shot, count: u32) {
        let count = count.min((MAX_SHOTS - self.shots.len()) as u32);
        // However many there are, the last has left within a quarter of a second.
        let gap = |index: u32| index * VOLLEY_GAP * 4 / count.max(4);
        self.shots.extend((0..count).map(|index| Shot { wait: gap(index), ..shot }));
    }

    /// Sends the head of the zombie that the pan has just killed flying on.
    pub(super) fn throw_head(&mut self, victim: usize, attack: Attack) {
        let head = Shot {
            projectile: Projectile::Head,
            pattern: Pattern::Ahead(1),
            owner: attack.owner,
            position: self.zombies[victim].position,
            direction: attack.direction,
            radius: ROLLER_RADIUS,
            wait: 0,
            range: self.auras[Stat::HeadFlight],
            struck: 0,
        };
        self.volley(head, 1);
    }

    pub(super) fn update_shots(&mut self) {
        // From the back, so that a head that is thrown meanwhile waits for the next tick.
        for index in (0..self.shots.len()).rev() {
            let mut shot = self.shots[index];
            if self.fly(&mut shot) {
                self.shots[index] = shot
            } else {
                _ = self.shots.swap_remove(index)
            }
        }
    }

    /// Moves a shot on by a tick. False once it has ended.
    fn fly(&mut self, shot: &mut Shot) -> bool {
        if shot.wait > 0 {
            shot.wait -= 1;
            return true;
        }
        let boost =
            if shot.projectile == Projectile::Pea { self.auras[Stat::PeaSpeed] } else { 0.0 };
        let mut to_go =
            self.defenders[shot.owner].stats[Stat::Speed] * factor(boost) * TICK_SECONDS;
        if shot.range <= 0.0 {
            shot.position = shot.position.move_towards(self.hero.position, to_go * 1.5);
            return shot.projectile == Projectile::Pan && shot.position != self.hero.position;
        }
        if let Pattern::Homing | Pattern::Returning = shot.pattern {
            self.steer(shot);
        }
        while to_go > 0.0 && shot.range > 0.0 {
            let step = to_go.min(MAX_STEP);
            shot.position += shot.direction * step;
            (to_go, shot.range) = (to_go - step, shot.range - step);
            if shot.pattern == Pattern::Glancing && !(0.3..FIELD.y - 0.3).contains(&shot.position.y)
            {
                shot.direction.y = shot.direction.y.copysign(FIELD.y / 2.0 - shot.position.y);
            }
            if shot.position.clamp(Vec2::ZERO, FIELD) != shot.position {
                if shot.projectile == Projectile::Barrow && shot.struck == 0 {
                    self.count_objective(Objective::EmptyBarrow);
                }
                shot.range = 0.0;
            } else if let Some(target) = self.zombies.iter().position(|zombie| {
                zombie.is_within(shot.radius, shot.position) && shot.can_hit(zombie)
            }) {
                self.land(shot, target);
            }
        }
        shot.range > 0.0 || shot.projectile == Projectile::Pan
    }

    fn steer(&self, shot: &mut Shot) {
        let target = self
            .nearest(shot.position, EVERYWHERE, |zombie| zombie.is_flying() && shot.can_hit(zombie))
            .or_else(|| self.nearest(shot.position, EVERYWHERE, |zombie| shot.can_hit(zombie)));
        if let Some(target) = target {
            let offset = self.zombies[target].centre_from(shot.position) - shot.position;
            shot.direction = offset.normalize_or(shot.direction);
        }
    }

    fn land(&mut self, shot: &mut Shot, target: usize) {
        let (stats, is_first) = (&self.defenders[shot.owner].stats, shot.struck == 0);
        let (pierce, explode) = (stats.count(Stat::Pierce), stats[Stat::Explode]);
        shot.struck |= self.zombies[target].mark();
        if is_first && self.rng.chance(explode) {
            let (radius, share) = EXPLOSION;
            self.blast(shot.owner, Zone::Circle, [shot.position; 2], radius, share);
        } else {
            let damage_type = DamageType::Shot(shot.projectile);
            self.attack_zombie(
                target,
                Attack { owner: shot.owner, damage_type, share: 1.0, direction: shot.direction },
            );
        }
        match shot.pattern {
            Pattern::Glancing => {
                let up = if is_first { self.rng.chance(50.0) } else { shot.direction.y > 0.0 };
                shot.direction = heading(if up { -45.0 } else { 45.0 });
            }
            Pattern::Sweeping => {}
            _ if shot.struck.count_ones() > pierce => shot.range = 0.0,
            _ => {}
        }
    }
}
