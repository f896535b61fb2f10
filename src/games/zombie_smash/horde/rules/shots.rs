//! Projectiles. Each sweeps the whole of its path in a tick, so it never skips a body.

use super::super::data::{HUNTER_RADIUS, Obstacle, Projectile, Stat, TILE_SIZE};
use super::damage::{Hit, Impact};
use super::event::Event;
use super::state::Horde;
use super::things::Shot;
use crate::engine::crowd::Search;
use crate::engine::geometry::{Disc, Segment, Shape, Vec2, heading, vec2};
use crate::engine::time::TICK_SECONDS;

const HOMING_RANGE: f32 = 3.0;
/// How much of the way to its prey a shot turns in one stretch.
const HOMING_TURN: f32 = 0.3;
/// How much range a bounce gives back.
const BOUNCE_RANGE: f32 = 2.5;

impl Horde {
    /// Looses a projectile along `hit`'s direction. A weapon's has its owner's mutations.
    pub(super) fn launch(&mut self, projectile: Projectile, position: Vec2, hit: Hit) {
        let (row, player) = (projectile.row(), &self.players[hit.owner]);
        let is_weapon = hit.source.weapon().is_some();
        let stat = |stat: Stat| if is_weapon { player.stat(stat) } else { stat.row().base };
        self.shots.push(Shot {
            projectile,
            source: hit.source,
            owner: hit.owner,
            position,
            direction: hit.direction,
            radius: row.radius * stat(Stat::Reach),
            damage: hit.damage,
            range: row.range * stat(Stat::Reach),
            pierce: row.pierce + stat(Stat::Pierce) as u32,
            hits: 0,
            bounces: row.bounces + stat(Stat::Bounces) as u32,
            homing: stat(Stat::Homing) > 0.0,
            recent: [None; 16],
        });
    }

    pub(super) fn advance_shots(&mut self, events: &mut Vec<Event>) {
        for number in 0..self.shots.len() {
            let mut shot = self.shots[number];
            // In stretches of at most half a tile, it cannot jump a wall.
            let length = shot.projectile.row().speed * TICK_SECONDS;
            let stretches = (length / (TILE_SIZE * 0.6)) as u32 + 1;
            for _ in 0..stretches {
                if shot.range > 0.0 {
                    self.fly(&mut shot, length / stretches as f32, events);
                }
            }
            self.shots[number] = shot;
        }
        self.shots.retain(|shot| shot.range > 0.0);
    }

    fn fly(&mut self, shot: &mut Shot, length: f32, events: &mut Vec<Event>) {
        if shot.homing {
            self.swerve(shot);
        }
        let path = Segment { from: shot.position, direction: shot.direction, length };
        let is_wall = |position| self.terrain.obstacle(position) == Obstacle::High;
        if is_wall(path.end()) {
            let is_upright = is_wall(vec2(path.end().x, path.from.y));
            let mirror = if is_upright { vec2(-1.0, 1.0) } else { vec2(1.0, -1.0) };
            events.push(Event::Ricocheted { position: shot.position });
            return shot.bounce(shot.direction * mirror);
        }
        (shot.position, shot.range) = (path.end(), shot.range - length);

        let weapon = shot.source.weapon();
        if weapon.is_some() {
            self.light_fuses(&path, shot.owner);
            let is_hit = |at| path.touches(Disc { at, radius: HUNTER_RADIUS });
            self.hurt_friends(shot.owner, shot.damage, is_hit, events);
        }
        let knockback = weapon.map_or(1.0, |weapon| weapon.row().knockback);
        let hit = Hit {
            direction: shot.direction,
            knockback,
            ..Hit::new(shot.source, shot.owner, shot.damage)
        };
        let (mut search, hits_before) = (Search::within(shot.radius, path), shot.hits);
        while let Some(index) = search.next(&self.crowd) {
            let id = Some(self.crowd.members()[index].id);
            if shot.recent.contains(&id) {
                continue;
            }
            let impact = self.hurt_zombie(index, hit, events);
            if impact != Impact::Missed && self.crowd.members()[index].is_alive() {
                shot.recent.rotate_right(1);
                shot.recent[0] = id;
            }
            shot.hits += u32::from(impact == Impact::Landed);
            if impact == Impact::Blocked || shot.hits > shot.pierce {
                let turn = self.rng.between(50.0, 110.0) * self.rng.pick(&[-1.0, 1.0]);
                events.extend(
                    (shot.bounces > 0).then_some(Event::Ricocheted { position: shot.position }),
                );
                shot.bounce(shot.direction.rotate(heading(turn)));
                break;
            }
        }
        if let Some(weapon) = weapon.filter(|_| shot.hits > hits_before) {
            events.push(Event::Landed { weapon, zombies: shot.hits });
        }
    }

    fn swerve(&self, shot: &mut Shot) {
        let prey = self.crowd.large().iter().find_map(|&index| {
            let (offset, zombie) =
                (self.crowd.position(index) - shot.position, &self.crowd.members()[index]);
            let is_ahead = offset.length_squared() < HOMING_RANGE * HOMING_RANGE
                && offset.dot(shot.direction) > 0.7 * offset.length();
            (is_ahead && zombie.is_target()).then_some(offset)
        });
        if let Some(offset) = prey {
            shot.direction =
                (shot.direction + offset.normalize_or_zero() * HOMING_TURN).normalize();
        }
    }
}

impl Shot {
    /// Sends it off another way, or ends it if it has no bounce left.
    fn bounce(&mut self, direction: Vec2) {
        if self.bounces == 0 {
            self.range = 0.0;
        } else {
            (self.direction, self.hits, self.bounces) = (direction, 0, self.bounces - 1);
            self.range = self.range.max(BOUNCE_RANGE);
        }
    }
}
