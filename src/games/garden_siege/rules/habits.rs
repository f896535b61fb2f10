//! What the zombies do: choosing a target, walking, and each kind's habit.

use super::ground::tile_at;
use super::strikes::{Blow, Wound};
use super::{Act, Event, FIELD, Field, Threat, VAULT, Way, Zombie};
use crate::engine::geometry::{Vec2, heading, vec2};
use crate::engine::time::{TICK_SECONDS, Ticks, count_down, ticks};
use crate::games::garden_siege::data::{
    Air, EVERYWHERE, Figure, HERO_RADIUS, Habit, Mechanism, factor,
};

/// How far a bite reaches in the first waves, from the zombie's centre.
const BITE_REACH: f32 = 0.75;
const WIND_UP: Ticks = ticks(0.5);
const ATTACK_GAP: Ticks = ticks(1.5);
const VAULT_REACH: f32 = 3.0;
/// How far a bell is heard, and the percentage by which it hurries.
const RALLY: (f32, f32) = (2.0, 20.0);
pub(super) const CHARGE_GAP: Ticks = ticks(5.0);
/// How far a charge runs, and at how many times the zombie's speed.
const CHARGE: (f32, f32) = (4.0, 3.0);
const LOB_REACH: f32 = 7.0;
const LOB_GAP: Ticks = ticks(4.0);
const CRACK_LENGTH: f32 = 5.0;
/// The share of its victim's full health that a hit does once the hero is dead.
const BRAWL_SHARE: f32 = 0.25;
/// Auras add up, but never to more than this percentage.
const STRONGEST_SLOW: f32 = 90.0;

/// What a zombie is after.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Quarry {
    Hero,
    /// The defender of this number.
    Decoy(usize),
    /// The zombie of this number.
    Zombie(usize),
}

impl Field {
    pub(super) fn move_zombies(&mut self) {
        for number in 0..self.zombies.len() {
            let zombie = &mut self.zombies[number];
            zombie.unhurt_for = zombie.unhurt_for.saturating_add(1);
            if count_down(&mut zombie.chilled_for) {
                zombie.chill = 0.0;
            }
            if zombie.stunned > 0 {
                zombie.stunned -= 1;
                let at = zombie.at;
                self.feel_auras(number, at);
            } else if zombie.body > 0 {
                // A shove is eased out over a few ticks.
                zombie.at += zombie.pushed * 0.25;
                zombie.pushed *= if zombie.pushed.length_squared() > 1e-6 { 0.75 } else { 0.0 };
                self.think(number);
                self.touch_hero(number);
            }
        }
        self.jostle();
    }

    /// It is chosen afresh every tick, so nobody is left attacking what has fallen.
    fn quarry(&self, zombie: &Zombie) -> Option<(Quarry, Vec2)> {
        if zombie.charmed.is_some() || self.hero.health == 0 {
            let is_rival = |other: &Zombie| {
                let brawls = other.body > 0 && other.row().habit != Habit::Reign;
                other.id != zombie.id
                    && if self.hero.health == 0 { brawls } else { other.is_open() }
            };
            let rival = self.nearest(zombie.at, EVERYWHERE, &is_rival)?;
            return Some((Quarry::Zombie(rival), self.zombies[rival].centre_from(zombie.at)));
        }
        let decoys = self.defenders.iter().enumerate().filter(|(_, d)| d.is_standing_decoy());
        let decoy = decoys.min_by_key(|(_, decoy)| (decoy.at.distance(zombie.at) * 100.0) as u32);
        Some(match decoy.filter(|_| zombie.row().habit != Habit::Lob) {
            Some((number, decoy)) => (Quarry::Decoy(number), decoy.at),
            None => (Quarry::Hero, self.hero.at),
        })
    }

    fn think(&mut self, number: usize) {
        let quarry = self.quarry(&self.zombies[number]);
        let zombie = &mut self.zombies[number];
        count_down(&mut zombie.cooldown);
        count_down(&mut zombie.charge_in);
        let (act, goal) = (zombie.act, zombie.goal);
        if act == Act::Vaulting {
            zombie.at += (goal - zombie.at) / zombie.timer as f32;
        }
        let finished = count_down(&mut zombie.timer);
        if finished {
            zombie.act = Act::Walking;
            zombie.bare |= act == Act::Vaulting;
        }
        let heading_to = match (act, quarry) {
            (Act::Charging, _) => goal,
            (_, Some((_, target))) => target,
            _ => zombie.at,
        };
        self.feel_auras(number, heading_to);
        match (act, quarry) {
            (Act::Walking, Some((quarry, target))) => self.follow_habit(number, quarry, target),
            (Act::Biting, Some((quarry, target))) if finished => self.bite(number, quarry, target),
            (Act::Bracing, _) if finished => self.zombies[number].begin(Act::Charging, CHARGE_GAP),
            (Act::Charging, _) => {
                self.walk(number, goal, CHARGE.1);
                if self.zombies[number].at == goal {
                    self.zombies[number].begin(Act::Walking, 0);
                }
            }
            _ => {}
        }
    }

    fn follow_habit(&mut self, number: usize, quarry: Quarry, target: Vec2) {
        let (reach, zombie) = (self.reach_of(number, quarry), &mut self.zombies[number]);
        let (at, ready, distance) = (zombie.at, zombie.cooldown == 0, zombie.at.distance(target));
        let toward = (target - at).normalize_or(Vec2::X);
        let habit = match (zombie.row().habit, quarry) {
            (Habit::Reign, Quarry::Zombie(_)) => return,
            (_, Quarry::Zombie(_)) => Habit::Bite,
            (habit, _) => habit,
        };
        if habit != Habit::Drive && toward.x.abs() > 0.2 {
            zombie.facing = toward.x.signum();
        }
        match habit {
            Habit::Reign if ready => self.boss_attack(number),
            Habit::Reign => {}
            Habit::Drive => self.drive(number),
            Habit::Lob if distance > LOB_REACH || at.x > FIELD.x - 0.5 => {
                self.walk(number, target, 1.0);
            }
            Habit::Lob if ready => self.heave(number, Threat::Lob, target, LOB_GAP),
            Habit::Lob => {}
            // A decoy is too tall to vault, so the pole is dropped.
            Habit::Vault if !zombie.bare && distance <= VAULT_REACH => match quarry {
                Quarry::Hero => self.lunge(number, Act::Vaulting, VAULT, target),
                _ => zombie.bare = true,
            },
            Habit::Charge if zombie.charge_in == 0 => {
                zombie.charge_in = CHARGE_GAP;
                self.lunge(number, Act::Bracing, WIND_UP, at + toward * CHARGE.0);
            }
            Habit::Smash | Habit::Quake if ready && distance <= reach => {
                let gap = ATTACK_GAP + Threat::Smash.warning();
                self.heave(number, Threat::Smash, target, gap);
                if habit == Habit::Quake {
                    self.mark(number, Threat::Crack, at, at + toward * CRACK_LENGTH);
                }
            }
            _ if ready && distance <= reach => zombie.begin(Act::Biting, WIND_UP),
            // It presses right up to the hero, but stops beside anything else.
            _ if quarry == Quarry::Hero || distance > reach * 0.8 => self.walk(number, target, 1.0),
            _ => {}
        }
    }

    /// How near a zombie's centre must be to its quarry's for an attack.
    fn reach_of(&self, number: usize, quarry: Quarry) -> f32 {
        let bulk = |zombie: &Zombie| if zombie.is_large() { zombie.radius() } else { 0.0 };
        let rival =
            if let Quarry::Zombie(rival) = quarry { bulk(&self.zombies[rival]) } else { 0.0 };
        BITE_REACH * self.wave.reach + bulk(&self.zombies[number]) + rival
    }

    /// The damage of a zombie's attack in this wave.
    pub(super) fn damage_of(&self, number: usize) -> f32 {
        self.zombies[number].row().damage * self.wave.damage
    }

    fn bite(&mut self, number: usize, quarry: Quarry, target: Vec2) {
        let (damage, reach) = (self.damage_of(number), self.reach_of(number, quarry));
        let zombie = &mut self.zombies[number];
        zombie.cooldown = ATTACK_GAP;
        let direction = Vec2::X * zombie.facing;
        match (quarry, zombie.charmed) {
            _ if zombie.at.distance(target) > reach => {}
            (Quarry::Hero, _) => self.hurt_hero(damage),
            (Quarry::Decoy(decoy), _) => self.hit_decoy(decoy, number, damage),
            (Quarry::Zombie(rival), Some((by, attacks))) if self.hero.health > 0 => {
                zombie.charmed = Some((by, attacks - 1));
                self.strike(rival, Blow { by, way: Way::Brawl, share: 1.0, direction });
                if attacks == 1 {
                    self.devour(number, by);
                }
            }
            (Quarry::Zombie(rival), _) => {
                // Rounded up, so that four hits always kill.
                let damage = (self.zombies[rival].full_health as f32 * BRAWL_SHARE).ceil();
                self.wound(rival, Wound::plain(damage, Way::Brawl, direction), None);
            }
        }
    }

    fn touch_hero(&mut self, number: usize) {
        let zombie = &self.zombies[number];
        if zombie.is_within(HERO_RADIUS, self.hero.at) && zombie.is_harmful() {
            self.hurt_hero(self.damage_of(number) / 2.0);
        }
    }

    fn lunge(&mut self, number: usize, act: Act, time: Ticks, goal: Vec2) {
        let zombie = &mut self.zombies[number];
        zombie.goal = in_bounds(goal);
        zombie.begin(act, time);
        self.events.push(Event::Lunged { at: zombie.at });
    }

    fn drive(&mut self, number: usize) {
        let zombie = &mut self.zombies[number];
        let ahead = zombie.at + Vec2::X * zombie.facing * zombie.radius();
        if in_bounds(ahead).x != ahead.x {
            zombie.facing = (FIELD.x / 2.0 - ahead.x).signum();
        }
        self.ground.freeze(tile_at(zombie.at), self.clock);
        let goal = zombie.at + Vec2::X * zombie.facing;
        self.walk(number, goal, 1.0);
    }

    /// Works out how much a zombie is slowed on its way to `goal`.
    fn feel_auras(&mut self, number: usize, goal: Vec2) {
        let zombie = &mut self.zombies[number];
        let drives = zombie.row().habit == Habit::Drive;
        let goes_left = if drives { zombie.facing < 0.0 } else { goal.x < zombie.at.x };
        let mut slow = 0.0;
        if goes_left {
            slow += self.auras[Figure::Drag];
            slow += if zombie.is_flying() { self.auras[Figure::FlyerDrag] } else { 0.0 };
        }
        for light in self.defenders.iter().filter(|d| d.mechanism == Mechanism::Aura(Air::Light)) {
            if light.reaches(zombie.at) && !zombie.is_flying() {
                slow += light.figures[Figure::Slow];
            }
        }
        zombie.slowed = slow.max(zombie.chill).min(STRONGEST_SLOW);
    }

    /// One tick's walk towards `goal`, at `pace` times the zombie's speed.
    fn walk(&mut self, number: usize, goal: Vec2, pace: f32) {
        let (zombie, (earshot, hurry)) = (&self.zombies[number], RALLY);
        let bells = self.zombies.iter().filter(|bell| {
            bell.row().habit == Habit::Rally
                && bell.at.distance_squared(zombie.at) <= earshot * earshot
                && bell.id != zombie.id
                && bell.is_hostile()
        });
        let base = if zombie.bare { zombie.row().bare_speed } else { zombie.row().speed };
        let speed = base * self.wave.speed * pace * factor(bells.count() as f32 * hurry);
        let step = speed * (1.0 - zombie.slowed / 100.0) * TICK_SECONDS;
        let zombie = &mut self.zombies[number];
        zombie.at = zombie.at.move_towards(goal, step);
        zombie.walked += step;
    }

    /// Eases overlapping zombies apart, so that a crowd spreads out, and keeps them all in bounds.
    fn jostle(&mut self) {
        const ROOM: f32 = 0.55;
        let gives_way = |zombie: &Zombie| {
            let rolls = zombie.row().habit == Habit::Drive;
            zombie.act == Act::Walking && zombie.stunned == 0 && !zombie.is_large() && !rolls
        };
        let mut rest = &mut self.zombies[..];
        while let [zombie, others @ ..] = rest {
            for other in others.iter_mut() {
                let offset = other.at - zombie.at;
                if offset.length_squared() < ROOM * ROOM && zombie.is_flying() == other.is_flying()
                {
                    let apart = offset.try_normalize().unwrap_or_else(|| heading(other.id as f32));
                    let shove = apart * (ROOM - offset.length()) * 0.15;
                    zombie.at -= if gives_way(zombie) { shove } else { Vec2::ZERO };
                    other.at += if gives_way(other) { shove } else { Vec2::ZERO };
                }
            }
            zombie.at = in_bounds(zombie.at);
            rest = others;
        }
    }
}

fn in_bounds(point: Vec2) -> Vec2 {
    point.clamp(vec2(0.4, 0.4), FIELD - vec2(0.0, 0.3))
}
