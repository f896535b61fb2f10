//! What the zombies do: choosing a target, walking, and each kind's behaviour.

use super::damage::{Attack, Hit};
use super::entities::hazard::HazardKind;
use super::entities::zombie::{VAULT, Zombie, ZombieState};
use super::event::{DamageType, Event};
use super::field::Field;
use super::ground::{FIELD, tile_at};
use super::movement::in_bounds;
use crate::engine::geometry::Vec2;
use crate::engine::time::{Ticks, count_down, ticks};
use crate::games::garden_siege::data::{Behaviour, EVERYWHERE, HERO_RADIUS};

/// How far a bite reaches in the first waves, from the zombie's centre.
const BITE_REACH: f32 = 0.75;
const WIND_UP: Ticks = ticks(0.5);
const ATTACK_GAP: Ticks = ticks(1.5);
const VAULT_REACH: f32 = 3.0;

pub(super) const CHARGE_GAP: Ticks = ticks(5.0);
/// How far a charge runs, and at how many times the zombie's speed.
const CHARGE: (f32, f32) = (4.0, 3.0);
const LOB_REACH: f32 = 7.0;
const LOB_GAP: Ticks = ticks(4.0);
const CRACK_LENGTH: f32 = 5.0;
/// The share of its victim's full health that a hit does once the hero is dead.
const BRAWL_SHARE: f32 = 0.25;
/// How many times its speed a zombie runs to join the brawl.
const BRAWL_PACE: f32 = 3.0;

/// What a zombie is after.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Target {
    Hero,
    /// The defender with this index.
    Decoy(usize),
    /// The zombie with this index.
    Zombie(usize),
}

impl Field {
    pub(super) fn update_zombies(&mut self) {
        for index in 0..self.zombies.len() {
            let zombie = &mut self.zombies[index];
            zombie.unhurt_for = zombie.unhurt_for.saturating_add(1);
            if count_down(&mut zombie.chilled_for) {
                zombie.chill = 0.0;
            }
            if zombie.stunned > 0 {
                zombie.stunned -= 1;
                let position = zombie.position;
                self.update_slow(index, position);
            } else if zombie.body > 0 {
                // A shove is eased out over a few ticks.
                zombie.position += zombie.knockback * 0.25;
                zombie.knockback *=
                    if zombie.knockback.length_squared() > 1e-6 { 0.75 } else { 0.0 };
                self.update_zombie(index);
                self.touch_hero(index);
            }
        }
        self.separate_zombies();
    }

    /// It is chosen afresh every tick, so nobody is left attacking what has fallen.
    fn target(&self, zombie: &Zombie) -> Option<(Target, Vec2)> {
        if zombie.charmed.is_some() || self.hero.health == 0 {
            let is_rival = |other: &Zombie| {
                let brawls = other.body > 0 && other.row().behaviour != Behaviour::Boss;
                other.id != zombie.id
                    && if self.hero.health == 0 { brawls } else { other.is_targetable() }
            };
            let rival = self.nearest(zombie.position, EVERYWHERE, is_rival)?;
            return Some((Target::Zombie(rival), self.zombies[rival].centre_from(zombie.position)));
        }
        let decoys = self.defenders.iter().enumerate().filter(|(_, d)| d.is_standing_decoy());
        let decoy = decoys
            .min_by_key(|(_, decoy)| (decoy.position.distance(zombie.position) * 100.0) as u32);
        Some(match decoy.filter(|_| zombie.row().behaviour != Behaviour::Lob) {
            Some((index, decoy)) => (Target::Decoy(index), decoy.position),
            None => (Target::Hero, self.hero.position),
        })
    }

    fn update_zombie(&mut self, index: usize) {
        let target = self.target(&self.zombies[index]);
        let zombie = &mut self.zombies[index];
        count_down(&mut zombie.cooldown);
        count_down(&mut zombie.charge_in);
        let (state, goal) = (zombie.state, zombie.goal);
        if state == ZombieState::Vaulting {
            zombie.position += (goal - zombie.position) / zombie.timer as f32;
        }
        let finished = count_down(&mut zombie.timer);
        if finished {
            zombie.state = ZombieState::Walking;
            zombie.bare |= state == ZombieState::Vaulting;
        }
        let heading_to = match (state, target) {
            (ZombieState::Charging, _) => goal,
            (_, Some((_, target_position))) => target_position,
            _ => zombie.position,
        };
        self.update_slow(index, heading_to);
        match (state, target) {
            (ZombieState::Walking, Some((target, target_position))) => {
                self.run_behaviour(index, target, target_position)
            }
            (ZombieState::Biting, Some((target, target_position))) if finished => {
                self.bite(index, target, target_position)
            }
            (ZombieState::Bracing, _) if finished => {
                self.zombies[index].begin(ZombieState::Charging, CHARGE_GAP)
            }
            (ZombieState::Charging, _) => {
                self.walk(index, goal, CHARGE.1);
                if self.zombies[index].position == goal {
                    self.zombies[index].begin(ZombieState::Walking, 0);
                }
            }
            _ => {}
        }
    }

    fn run_behaviour(&mut self, index: usize, target: Target, target_position: Vec2) {
        if let Some(ring) = self.way_to_the_brawl(&self.zombies[index]) {
            self.zombies[index].facing = (ring.x - self.zombies[index].position.x).signum();
            return self.walk(index, ring, BRAWL_PACE);
        }
        let right_edge = self.open_columns() as f32;
        let (reach, zombie) = (self.reach_of(index, target), &mut self.zombies[index]);
        let (position, ready, distance) =
            (zombie.position, zombie.cooldown == 0, zombie.position.distance(target_position));
        let toward = (target_position - position).normalize_or(Vec2::X);
        let behaviour = match (zombie.row().behaviour, target) {
            (Behaviour::Boss, Target::Zombie(_)) => return,
            (_, Target::Zombie(_)) => Behaviour::Bite,
            (behaviour, _) => behaviour,
        };
        if behaviour != Behaviour::Drive && toward.x.abs() > 0.2 {
            zombie.facing = toward.x.signum();
        }
        match behaviour {
            Behaviour::Boss if ready => self.boss_attack(index),
            Behaviour::Boss => {}
            Behaviour::Drive => self.drive(index),
            Behaviour::Lob if distance > LOB_REACH || position.x > right_edge - 0.5 => {
                self.walk(index, target_position, 1.0);
            }
            Behaviour::Lob if ready => {
                self.telegraph(index, HazardKind::Lob, target_position, LOB_GAP)
            }
            Behaviour::Lob => {}
            // A decoy is too tall to vault, so the pole is dropped.
            Behaviour::Vault if !zombie.bare && distance <= VAULT_REACH => match target {
                Target::Hero => self.lunge(index, ZombieState::Vaulting, VAULT, target_position),
                _ => zombie.bare = true,
            },
            Behaviour::Charge if zombie.charge_in == 0 => {
                zombie.charge_in = CHARGE_GAP;
                self.lunge(index, ZombieState::Bracing, WIND_UP, position + toward * CHARGE.0);
            }
            Behaviour::Smash | Behaviour::Quake if ready && distance <= reach => {
                let gap = ATTACK_GAP + HazardKind::Smash.warning();
                self.telegraph(index, HazardKind::Smash, target_position, gap);
                if behaviour == Behaviour::Quake {
                    self.mark(index, HazardKind::Crack, position, position + toward * CRACK_LENGTH);
                }
            }
            _ if ready && distance <= reach => zombie.begin(ZombieState::Biting, WIND_UP),
            // It presses right up to the hero, but stops beside anything else.
            _ if target == Target::Hero || distance > reach * 0.8 => {
                self.walk(index, target_position, 1.0)
            }
            _ => {}
        }
    }

    /// Once the hero is dead, the zombies gather and brawl in one half of the field.
    pub fn brawl_is_on_the_left(&self) -> bool {
        self.hero.position.x < FIELD.x / 2.0 || self.wave.has_boss()
    }

    /// Where a zombie must walk to, if it is outside that half.
    fn way_to_the_brawl(&self, zombie: &Zombie) -> Option<Vec2> {
        let middle = FIELD.x * if self.brawl_is_on_the_left() { 0.25 } else { 0.75 };
        let is_outside = (zombie.position.x - middle).abs() > FIELD.x / 4.0 - 0.6;
        (self.hero.health == 0 && is_outside && zombie.row().speed > 0.0)
            .then_some(zombie.position.with_x(middle))
    }

    /// How near a zombie's centre must be to its target's for an attack.
    fn reach_of(&self, index: usize, target: Target) -> f32 {
        let bulk = |zombie: &Zombie| if zombie.is_giant() { zombie.radius() } else { 0.0 };
        let rival =
            if let Target::Zombie(rival) = target { bulk(&self.zombies[rival]) } else { 0.0 };
        BITE_REACH * self.wave.reach + bulk(&self.zombies[index]) + rival
    }

    /// The damage of a zombie's attack in this wave.
    pub(super) fn damage_of(&self, index: usize) -> f32 {
        self.zombies[index].row().damage * self.wave.damage
    }

    fn bite(&mut self, index: usize, target: Target, target_position: Vec2) {
        let (damage, reach) = (self.damage_of(index), self.reach_of(index, target));
        let zombie = &mut self.zombies[index];
        zombie.cooldown = ATTACK_GAP;
        let direction = Vec2::X * zombie.facing;
        match (target, zombie.charmed) {
            _ if zombie.position.distance(target_position) > reach => {}
            (Target::Hero, _) => self.hurt_hero(damage),
            (Target::Decoy(decoy), _) => self.hit_decoy(decoy, index, damage),
            (Target::Zombie(rival), Some((owner, attacks))) if self.hero.health > 0 => {
                zombie.charmed = Some((owner, attacks - 1));
                self.attack_zombie(
                    rival,
                    Attack { owner, damage_type: DamageType::Brawl, share: 1.0, direction },
                );
                if attacks == 1 {
                    self.devour(index, owner);
                }
            }
            (Target::Zombie(rival), _) => {
                // Rounded up, so that four hits always kill.
                let damage = (self.zombies[rival].full_health as f32 * BRAWL_SHARE).ceil();
                self.deal_damage(rival, Hit::plain(damage, DamageType::Brawl, direction), None);
            }
        }
    }

    fn touch_hero(&mut self, index: usize) {
        let zombie = &self.zombies[index];
        if zombie.is_within(HERO_RADIUS, self.hero.position) && zombie.is_harmful() {
            self.hurt_hero(self.damage_of(index) / 2.0);
        }
    }

    fn lunge(&mut self, index: usize, state: ZombieState, time: Ticks, goal: Vec2) {
        let (columns, zombie) = (self.open_columns(), &mut self.zombies[index]);
        zombie.goal = in_bounds(goal, columns);
        zombie.begin(state, time);
        self.events.push(Event::Lunged { position: zombie.position });
    }

    fn drive(&mut self, index: usize) {
        let (columns, zombie) = (self.open_columns(), &mut self.zombies[index]);
        let ahead = zombie.position + Vec2::X * zombie.facing * zombie.radius();
        if in_bounds(ahead, columns).x != ahead.x {
            zombie.facing = (FIELD.x / 2.0 - ahead.x).signum();
        }
        self.ground.freeze(tile_at(zombie.position), self.clock);
        let goal = zombie.position + Vec2::X * zombie.facing;
        self.walk(index, goal, 1.0);
    }
}
