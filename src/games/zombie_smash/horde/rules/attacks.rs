//! A player's weapon: switching, reloading, aiming and attacking.

use super::super::data::{Breed, HUNTER_RADIUS, Reach, Stat, Trigger, Weapon};
use super::command::Intent;
use super::damage::{Hit, Impact};
use super::event::Event;
use super::player::{Player, Slot};
use super::state::Horde;
use super::triggers::Occasion;
use crate::engine::crowd::Search;
use crate::engine::geometry::{Cone, Disc, Shape, Vec2, heading};
use crate::engine::time::count_down;

/// Between the attacks of a fan of shots, and of a fan of swings.
const SHOT_FAN_DEGREES: f32 = 13.0;
const SWING_FAN_SHARE: f32 = 0.5;
/// How many bodies the flamethrower's fire passes through.
const FLAME_HEAT: u8 = 1;
/// Automatic aim turns from any other target to a zombie that is this near.
const DANGER_RADIUS: f32 = 0.6;

impl Player {
    /// How far their weapon reaches.
    pub fn range(&self) -> f32 {
        self.stat(Stat::Reach)
            * match self.weapon().row().reach {
                Reach::Swing { radius, .. } | Reach::Flame { radius, .. } => radius,
                Reach::Shot { projectile, .. } => projectile.row().range,
            }
    }
}

impl Horde {
    pub(super) fn handle_weapon(
        &mut self,
        number: usize,
        intent: &Intent,
        events: &mut Vec<Event>,
    ) {
        let player = &mut self.players[number];
        let rate = player.stat(Stat::AttackRate) * if player.frenzy > 0 { 2.0 } else { 1.0 };
        if player.cooldown > 0.0 {
            player.cooldown -= rate;
        }
        let has_better = player.slots[0].is_dry() && !player.slots.iter().all(Slot::is_dry);
        if (intent.next_weapon || has_better) && player.slots.len() > 1 {
            player.slots.rotate_left(1);
            player.reloading = 0;
            events.push(Event::Switched { player: number });
        }

        let (weapon, position) = (player.weapon(), player.position);
        let (row, is_free) = (weapon.row(), player.stat(Stat::FreeAmmo) > 0.0);
        let slot = &mut player.slots[0];
        if is_free {
            slot.spare = slot.spare.max(row.clip);
        }
        let rounds = slot.spare.min(row.clip.saturating_sub(slot.loaded));
        if count_down(&mut player.reloading) {
            (slot.loaded, slot.spare) = (slot.loaded + rounds, slot.spare - rounds);
            return events.push(Event::Reloaded { player: number });
        }
        if player.reloading > 0 {
            return;
        }
        if rounds > 0 && (intent.reload || slot.loaded == 0) {
            // Only a clip that is half spent counts, or tapping the key would be a weapon itself.
            let is_earned = slot.loaded <= row.clip / 2;
            player.reloading = row.reload;
            events.push(Event::ReloadBegan { player: number });
            if is_earned {
                self.trigger(number, Occasion::Plain(Trigger::Reload), position, events);
            }
        } else if intent.attack && player.cooldown <= 0.0 && (row.clip == 0 || slot.loaded > 0) {
            slot.loaded -= u32::from(row.clip > 0 && player.frenzy == 0);
            player.cooldown += row.cooldown as f32;
            self.attack(number, weapon, events);
        }
    }

    fn attack(&mut self, number: usize, weapon: Weapon, events: &mut Vec<Event>) {
        let (player, row) = (&self.players[number], weapon.row());
        let (aim, tip) = (
            player.direction(),
            player.position + player.direction() * player.range().min(1.5) * 0.6,
        );
        let damage = row.damage * player.stat(Stat::Damage);
        let hit = Hit {
            direction: aim,
            knockback: row.knockback,
            ..Hit::new(row.source, number, damage)
        };
        let gap = match row.reach {
            Reach::Swing { degrees, .. } | Reach::Flame { degrees, .. } => {
                degrees * SWING_FAN_SHARE
            }
            Reach::Shot { .. } => SHOT_FAN_DEGREES,
        };
        let (pairs, has_rear) =
            (player.stat(Stat::Heads) as i32 / 2, player.stat(Stat::RearAttack) > 0.0);
        for head in -pairs..=pairs {
            let damage = if head == 0 { damage } else { damage / 2.0 };
            let direction = aim.rotate(heading(head as f32 * gap));
            self.attack_once(weapon, Hit { direction, damage, ..hit }, events);
        }
        if has_rear {
            self.attack_once(weapon, Hit { direction: -aim, ..hit }, events);
        }
        self.trigger(number, Occasion::Attack, tip, events);
    }

    fn attack_once(&mut self, weapon: Weapon, hit: Hit, events: &mut Vec<Event>) {
        let (player, direction) = (&self.players[hit.owner], hit.direction);
        let (origin, radius) = (player.position, player.range());
        let attacked = |radius, degrees| Event::Attacked {
            player: hit.owner,
            weapon,
            direction,
            radius,
            degrees,
        };
        let (degrees, heat) = match weapon.row().reach {
            Reach::Swing { degrees, .. } => (degrees, None),
            Reach::Flame { degrees, .. } => {
                (degrees, Some(FLAME_HEAT + player.stat(Stat::Heat) as u8))
            }
            Reach::Shot { projectile, scatter_degrees } => {
                events.push(attacked(0.0, 0.0));
                let direction = direction.rotate(heading(self.rng.spread(scatter_degrees)));
                return self.launch(projectile, origin, Hit { direction, ..hit });
            }
        };
        events.push(attacked(radius, degrees));
        let cone = Cone::new(origin, direction, radius, degrees);
        self.light_fuses(&cone, hit.owner);
        self.hurt_friends(
            hit.owner,
            hit.damage,
            |at| cone.touches(Disc { at, radius: HUNTER_RADIUS }),
            events,
        );
        let (mut search, mut zombies) = (Search::new(cone), 0);
        while let Some(index) = search.next(&self.crowd) {
            let position = self.crowd.position(index);
            if self.terrain.is_in_sight(origin, position) {
                if let Some(heat) = heat {
                    self.crowd.member_mut(index).ignite(heat, hit.owner);
                }
                let direction = (position - origin).normalize_or(direction);
                zombies += u32::from(
                    self.hurt_zombie(index, Hit { direction, ..hit }, events) == Impact::Landed,
                );
            }
        }
        events.extend((zombies > 0).then_some(Event::Landed { weapon, zombies }));
    }

    /// Where automatic aim points for a player: at whatever is about to bite, or else at a boss or
    /// a special breed in range, or else at the nearest zombie.
    pub fn auto_target(&self, number: usize) -> Option<Vec2> {
        let (at, range) = (self.players[number].position, self.players[number].range().min(6.0));
        let nearest = |radius| self.nearest_zombie(Disc { at, radius });
        let special = || {
            let is_fair_game = |&index: &usize| {
                let (zombie, position) = (&self.crowd.members()[index], self.crowd.position(index));
                let is_wanted = zombie.breed.is_boss()
                    || matches!(zombie.breed, Breed::Spitter | Breed::Screamer);
                is_wanted
                    && zombie.is_target()
                    && position.distance(at) < range + self.crowd.radius(index)
                    && self.terrain.is_in_sight(at, position)
            };
            self.crowd
                .large()
                .iter()
                .copied()
                .filter(is_fair_game)
                .max_by_key(|&index| self.crowd.members()[index].breed)
        };
        let target = nearest(DANGER_RADIUS)
            .or_else(special)
            .or_else(|| [1.5, 3.0, 6.0].into_iter().find_map(nearest));
        target.map(|index| self.crowd.position(index))
    }
}
