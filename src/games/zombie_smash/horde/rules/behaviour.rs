//! What zombies do. Every one moves on every tick, and decides what to do once a beat.

use super::super::data::{
    BEAT, Breed, CHARGE_LENGTH, HUNTER_RADIUS, SCREAM_RADIUS, Source, Stat, Strike, TILE_SIZE,
    Zone, beats,
};
use super::damage::Hit;
use super::event::{Cause, Event};
use super::state::{Horde, Phase};
use super::zombie::{Action, Condition, Zombie};
use crate::engine::crowd::{Contact, Crowd};
use crate::engine::geometry::{Disc, Vec2, heading};
use crate::engine::tiles::Walls;
use crate::engine::time::TICK_SECONDS;

/// The share of its velocity that a thrown body keeps from one tick to the next.
const FRICTION: f32 = 0.87;
/// The pressure that a body discounts, for each metre a tick that it is pushed the way it is going.
const SHOVE_RELIEF: f32 = 100.0;
/// How far it veers, for each metre a tick that it is pushed sideways. Together these two double
/// the flow through a gap.
const SIDESTEP: f32 = 250.0;
/// No body moves farther in a tick, so none can jump a wall.
const MAX_STEP: f32 = TILE_SIZE * 0.45;
/// Within this distance by the flow field, a zombie makes straight for its prey.
const NEAR: f32 = 1.5;
/// How far past its own body a blow starts, and how far it can land.
const BLOW_REACH: f32 = 0.08;
const LUNGE_REACH: f32 = 0.26;
const WIND_UP: u8 = beats(0.3);
const BLOW_COOLDOWN: u8 = beats(0.9);
/// The speed of a zombie that runs, unless its own is more.
const HASTE_SPEED: f32 = 1.6;
const FLIGHT_SPEED: f32 = 0.8;
const CHARGE_SPEED: f32 = 6.0;
pub(super) const BRACE: u8 = beats(1.0);
/// How near a spitter, a screamer or a brute must be to use its own attack, and its rest after.
const SPECIAL_RANGE: f32 = 4.3;
const SPECIAL_COOLDOWN: u8 = beats(4.5);
/// The farthest ahead of a player that acid is aimed.
const MAX_LEAD: f32 = 2.8;
/// How much of the way to where it wants to go a zombie turns in a beat. A shield is slow.
const TURN: f32 = 0.6;
const SHIELD_TURN: f32 = 0.12;
/// What fire deals in a beat, at dusk, and the beats of a burn on which it can spread.
const BURN_DAMAGE: f32 = 0.8;
const SPREADING_BEATS: [u8; 2] = [Zombie::BURN - 2, Zombie::BURN - 5];
/// How far fire jumps from a body's centre, and the chance that it does.
const SPREAD_RADIUS: f32 = 0.15;
const SPREAD_PERCENT: f32 = 55.0;
const TURNED_DAMAGE: f32 = 5.0;
/// How many zombies are looked over at a time, for those whose beat it is.
const BATCH: usize = 256;

/// Moves every body by one tick.
pub(super) fn move_crowd(crowd: &mut Crowd<Zombie>, walls: &Walls) {
    crowd.step(|zombie, disc, contact| {
        // Pressure from behind is no reason to stop.
        let relief = (contact.push.dot(zombie.heading) * SHOVE_RELIEF).max(0.0);
        let contact = Contact { pressure: (contact.pressure - relief).max(0.0), ..contact };
        let mut step = zombie.heading * (zombie.stride * contact.freedom(zombie.max_pressure()));
        if zombie.condition != Condition::Frozen {
            step += contact.push;
        }
        if zombie.velocity != Vec2::ZERO {
            step += zombie.velocity;
            let is_spent = zombie.velocity.length_squared() < 1e-6;
            zombie.velocity *= if is_spent { 0.0 } else { FRICTION };
        }
        if step.length_squared() > MAX_STEP * MAX_STEP {
            step = step.normalize() * MAX_STEP;
        }
        walls.slide(disc.at, step, disc.radius)
    });
}

impl Horde {
    /// A sixth of the crowd has its beat on each tick, which spreads the work evenly.
    pub(super) fn advance_zombies(&mut self, events: &mut Vec<Event>) {
        let lure: f32 =
            self.players.iter().map(|player| player.stat(Stat::Lure)).fold(0.0, f32::max);
        let pace =
            self.options.threat.row().pace * (1.0 + 0.7 * self.progress().min(1.5)) * (1.0 + lure);
        let turn = self.clock % BEAT;
        // A processor cannot predict whose turn it is, so a batch is sorted out with no branch.
        let (mut due, count) = ([0; BATCH], self.crowd.len());
        for first in (0..count).step_by(BATCH) {
            let (batch, mut found) = (first..count.min(first + BATCH), 0);
            for (index, zombie) in batch.clone().zip(&self.crowd.members()[batch]) {
                due[found % BATCH] = index;
                found += usize::from(u32::from(zombie.id) % BEAT == turn);
            }
            for &index in &due[..found] {
                if self.crowd.members()[index].is_alive() {
                    self.beat(index, pace, events);
                }
            }
        }
    }

    fn beat(&mut self, index: usize, pace: f32, events: &mut Vec<Event>) {
        let zombie = self.crowd.member_mut(index);
        zombie.flash_beats = 0;
        if zombie.burning_beats > 0 {
            self.burn(index, events);
        }
        let zombie = self.crowd.member_mut(index);
        if zombie.condition != Condition::Normal {
            zombie.condition_beats = zombie.condition_beats.saturating_sub(1);
            match zombie.condition {
                Condition::Turned if zombie.is_alive() => {
                    return self.fight_own_kind(index, events);
                }
                _ if zombie.condition_beats == 0 => zombie.condition = Condition::Normal,
                Condition::Frozen => return,
                _ => {}
            }
        }
        zombie.action_beats = zombie.action_beats.saturating_sub(1);
        if matches!(self.phase, Phase::Sunrise(_)) {
            // They run from the light, but not fast enough.
            zombie.begin(Action::Walking, 0);
            (zombie.heading, zombie.stride) = (Vec2::NEG_X, FLIGHT_SPEED * TICK_SECONDS);
        } else if zombie.action == Action::Walking {
            self.pursue(index, pace, events);
        } else if zombie.is_alive() {
            self.act(index, events);
        }
    }

    fn pursue(&mut self, index: usize, pace: f32, events: &mut Vec<Event>) {
        let (position, zombie) = (self.crowd.position(index), self.crowd.members()[index]);
        let (distance, mut way) =
            (self.terrain.flow.distance(position), self.terrain.flow.direction(position));
        let (is_rested, row) = (zombie.action_beats == 0, zombie.breed.row());
        let has_special = matches!(zombie.breed, Breed::Spitter | Breed::Screamer | Breed::Brute);
        if (distance < NEAR || has_special || way == Vec2::ZERO)
            && let Some((player, prey)) = self.nearest_player(position)
        {
            let gap = prey.distance(position);
            if is_rested && gap < row.radius + HUNTER_RADIUS + BLOW_REACH {
                return self.crowd.member_mut(index).begin(Action::WindingUp, WIND_UP);
            } else if is_rested && has_special && gap < SPECIAL_RANGE {
                return self.use_special(index, player, events);
            } else if distance < NEAR {
                let mut decoys = self.patches.iter().filter(|patch| patch.zone == Zone::Decoy);
                let decoy = decoys.find(|decoy| decoy.position.distance(position) < gap);
                way = (decoy.map_or(prey, |decoy| decoy.position) - position).normalize_or_zero();
            } else if has_special && zombie.breed != Breed::Brute && gap < SPECIAL_RANGE - 1.0 {
                way = way.perp();
            }
        }

        // Each has its own gait and leans to one side, so a crowd spreads out like a liquid.
        let (gait, lean) =
            (f32::from(zombie.id % 16) / 15.0, f32::from(zombie.id / 16 % 16) / 15.0 - 0.5);
        let speed = if zombie.condition == Condition::Hasted {
            row.speed.max(HASTE_SPEED)
        } else {
            row.speed
        };
        let turn = if zombie.breed == Breed::RiotCop { SHIELD_TURN } else { TURN };
        let veer = lean * 0.5 + (way.perp_dot(self.crowd.push(index)) * SIDESTEP).clamp(-1.0, 1.0);
        let zombie = self.crowd.member_mut(index);
        zombie.heading =
            zombie.heading.lerp(way + way.perp() * veer, turn).normalize_or(zombie.heading);
        zombie.stride = speed * pace * (0.85 + 0.3 * gait) * TICK_SECONDS;
    }

    fn use_special(&mut self, index: usize, player: usize, events: &mut Vec<Event>) {
        let (position, prey) = (self.crowd.position(index), self.players[player].position);
        let zombie = self.crowd.member_mut(index);
        let (breed, leads) = (zombie.breed, zombie.id % 2 == 1);
        events.push(Event::Signalled { breed, position });
        zombie.heading = (prey - position).normalize_or(zombie.heading);
        zombie.begin(if breed == Breed::Brute { Action::Bracing } else { Action::Casting }, BRACE);
        if breed == Breed::Spitter {
            // Every other one leads its target, so that walking in a straight line is no answer.
            let lead = if leads {
                self.players[player].step * Strike::Spit.row().delay as f32
            } else {
                Vec2::ZERO
            };
            self.mark(
                Strike::Spit,
                player,
                position,
                prey + lead.clamp_length_max(MAX_LEAD),
                events,
            );
        }
    }

    /// Carries on with whatever it is doing other than walking.
    fn act(&mut self, index: usize, events: &mut Vec<Event>) {
        let (position, zombie) = (self.crowd.position(index), self.crowd.members()[index]);
        let (row, cause) = (zombie.breed.row(), Cause::Zombie(zombie.breed));
        let around = |reach: f32| Disc { at: position, radius: row.radius + reach };
        if zombie.action == Action::Charging {
            self.hurt_players_in(around(0.3), 1.5 * row.damage, cause, events);
            self.break_barriers(around(0.3), events);
            self.change_all(around(0.5), |other, at| {
                other.throw(
                    zombie.heading.perp() * 4f32.copysign(zombie.heading.perp_dot(at - position)),
                );
            });
        }
        if zombie.action_beats > 0 {
            return;
        }
        let rest = match zombie.action {
            Action::Bracing => {
                let zombie = self.crowd.member_mut(index);
                zombie.begin(Action::Charging, beats(CHARGE_LENGTH / CHARGE_SPEED));
                zombie.stride = CHARGE_SPEED * TICK_SECONDS;
                return;
            }
            Action::WindingUp => {
                let reach = around(LUNGE_REACH + HUNTER_RADIUS / 2.0);
                self.hurt_players_in(reach, row.damage, cause, events);
                BLOW_COOLDOWN
            }
            Action::Casting if zombie.breed == Breed::Screamer => {
                self.change_all(around(SCREAM_RADIUS), |other, _| {
                    other.afflict(Condition::Hasted, beats(3.0))
                });
                SPECIAL_COOLDOWN
            }
            Action::Casting | Action::Charging if !zombie.breed.is_boss() => SPECIAL_COOLDOWN,
            _ => 0,
        };
        self.crowd.member_mut(index).begin(Action::Walking, rest);
    }

    fn burn(&mut self, index: usize, events: &mut Vec<Event>) {
        let (position, zombie) = (self.crowd.position(index), self.crowd.members()[index]);
        let owner = usize::from(zombie.owner);
        if zombie.heat > 0
            && SPREADING_BEATS.contains(&zombie.burning_beats)
            && self.rng.chance(SPREAD_PERCENT)
        {
            let disc = Disc { at: position, radius: SPREAD_RADIUS };
            self.change_all(disc, |neighbour, _| neighbour.ignite(zombie.heat - 1, owner));
        }
        // Fire keeps some pace with their toughness, and large bodies feed it.
        let boost = if zombie.breed.row().mass > 1.0 { 3.0 } else { 1.0 };
        self.hurt_zombie(
            index,
            Hit::new(Source::Fire, owner, BURN_DAMAGE * boost * (1.0 + self.toughness()) / 2.0),
            events,
        );
        let zombie = self.crowd.member_mut(index);
        zombie.burning_beats = zombie.burning_beats.saturating_sub(1);
    }

    fn fight_own_kind(&mut self, index: usize, events: &mut Vec<Event>) {
        let (position, zombie) = (self.crowd.position(index), self.crowd.members()[index]);
        let hit =
            Hit { knockback: 1.0, ..Hit::new(Source::Turned, zombie.owner.into(), TURNED_DAMAGE) };
        if zombie.condition_beats == 0 {
            return self.kill_zombie(index, hit, events);
        }
        let foe = self.nearest_zombie(Disc { at: position, radius: 0.5 });
        let offset = foe.map_or(-self.terrain.flow.direction(position), |foe| {
            self.crowd.position(foe) - position
        });
        let direction = offset.normalize_or(heading(zombie.id.into()));
        if let Some(foe) =
            foe.filter(|&foe| offset.length() < self.crowd.radius(foe) + LUNGE_REACH + BLOW_REACH)
        {
            self.hurt_zombie(foe, Hit { direction, ..hit }, events);
        }
        let zombie = self.crowd.member_mut(index);
        zombie.begin(Action::Walking, 0);
        (zombie.heading, zombie.stride) = (direction, HASTE_SPEED * TICK_SECONDS);
    }
}
