//! A pilot with a person's failings: it is slow to react, aims badly, and overlooks things.
//!
//! It remembers nothing. Its time is cut into glances, and the number of the glance decides what
//! it gets wrong, so the same state always gives the same command.

#[cfg(test)]
mod tests;

use super::data::{CENTRE, Item, SHOT_SPEED};
use super::rules::{Body, Command, Intent, Pebbles, Rock, Ship};
use crate::engine::bot::{Skill, SkillRow};
use crate::engine::geometry::{Vec2, degrees_of, turn_between};
use crate::engine::rng::{Rng, hash_u32};
use crate::engine::time::{TICK_SECONDS, Ticks, ticks};

/// How often it takes a fresh look at the field.
const GLANCE: Ticks = ticks(0.9);
/// A rock that will hit within this many seconds is shot before anything else is done.
const SHOOT_WITHIN_SECONDS: f32 = 1.6;
/// It cannot tell a rock that will miss by this many pixels from one that will hit.
const NEAR_MISS: f32 = 6.0;
/// How fast it flies to a pickup, in pixels a second.
const CRUISING_SPEED: f32 = 55.0;
/// It leaves its course alone while its velocity is within this of the one it wants.
const SPEED_SLACK: f32 = 30.0;
/// It stops turning this near to its aim, in degrees.
const ON_TARGET: f32 = 3.0;
/// It thrusts or fires this near to its aim, in degrees.
const NEAR_TARGET: f32 = 25.0;

/// How good a pilot is.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// How long it takes to see a new rock, and to start turning after each glance.
    pub reaction: Ticks,
    /// The most that its aim is off, in degrees.
    pub aim_error_degrees: f32,
    /// How many rocks it can keep track of: on a field of this many, it overlooks half.
    pub attention: u32,
}

/// Someone who has played a few times.
pub const PRACTISED: Limits =
    Limits { reaction: ticks(0.25), aim_error_degrees: 7.0, attention: 300 };

impl From<Skill> for Limits {
    fn from(skill: Skill) -> Self {
        let attention = match skill {
            Skill::Weak => 100,
            Skill::Middling => 300,
            Skill::Strong => 1000,
        };
        let &SkillRow { reaction, aim_error_degrees, .. } = skill.row();
        Self { reaction, aim_error_degrees, attention }
    }
}

/// What pilots with these limits would do with every ship.
pub fn play(game: &Pebbles, limits: Limits) -> Command {
    let mut command = Command::default();
    for (player, ship) in game.flying_ships() {
        // The two pilots do not blink together.
        let clock = game.tick as Ticks + player as Ticks * GLANCE / 2;
        command.intents[player] = Pilot { game, ship, nose: ship.nose(), limits, clock }.intent();
    }
    command
}

struct Pilot<'a> {
    game: &'a Pebbles,
    ship: &'a Ship,
    nose: Vec2,
    limits: Limits,
    clock: Ticks,
}

impl Pilot<'_> {
    fn intent(&self) -> Intent {
        let (threat, seconds) = self.best_rock(&|rock| self.seconds_to_impact(rock));
        let threat = threat.filter(|_| seconds < SHOOT_WITHIN_SECONDS);
        let burn = self.burn().filter(|_| threat.is_none());
        let target = threat.or_else(|| self.best_rock(&|rock| self.effort_to_shoot(rock)).0);
        let aim = burn.or(target.map(|rock| self.lead(rock))).unwrap_or(self.nose);

        let slip = Rng::new(self.glance().into()).spread(self.limits.aim_error_degrees);
        let error = turn_between(self.ship.facing, degrees_of(aim) + slip);
        // The slower it is, the earlier it must raise the shield, and the more reserve it wastes.
        let too_close = seconds < 1.6 * self.limits.reaction as f32 * TICK_SECONDS;
        let thinking = self.clock % GLANCE < self.limits.reaction;
        Intent {
            turn: if thinking || error.abs() < ON_TARGET { 0.0 } else { error.signum() },
            thrust: burn.is_some() && error.abs() < NEAR_TARGET,
            shoot: error.abs() < NEAR_TARGET,
            shield: too_close && self.ship.safe_for() < self.limits.reaction,
        }
    }

    fn glance(&self) -> u32 {
        self.clock / GLANCE
    }

    fn notices(&self, rock: &Rock) -> bool {
        let (crowd, attention) = (self.game.rocks.len() as u32, self.limits.attention);
        let caught_its_eye = hash_u32(rock.id ^ self.glance()) % (attention + crowd) < attention;
        caught_its_eye && rock.body.age >= self.limits.reaction
    }

    /// Of the rocks that it notices, the one with the lowest `cost`, and that cost.
    fn best_rock(&self, cost: &dyn Fn(&Body) -> f32) -> (Option<&Body>, f32) {
        let mut best = (None, f32::INFINITY);
        for rock in &self.game.rocks {
            let cost = cost(&rock.body);
            if cost < best.1 && self.notices(rock) {
                best = (Some(&rock.body), cost);
            }
        }
        best
    }

    /// Roughly when a rock will hit if neither changes course, or infinity if it will miss.
    fn seconds_to_impact(&self, rock: &Body) -> f32 {
        let ship = &self.ship.body;
        let (offset, approach) = (ship.offset_to(rock), ship.velocity - rock.velocity);
        let speed = approach.length();
        let miss = offset.perp_dot(approach).abs() / speed;
        let hits = offset.dot(approach) > 0.0 && miss < ship.radius + rock.radius + NEAR_MISS;
        if hits { ship.gap_to(rock) / speed } else { f32::INFINITY }
    }

    /// A rock is easier the nearer it is, and the more nearly ahead.
    fn effort_to_shoot(&self, rock: &Body) -> f32 {
        let offset = self.ship.body.offset_to(rock);
        offset.length() * 1.5 - offset.dot(self.nose) * 0.7
    }

    /// Where to point so that a shot and a rock arrive together.
    fn lead(&self, rock: &Body) -> Vec2 {
        let offset = self.ship.body.offset_to(rock);
        offset + (rock.velocity - self.ship.body.velocity) * offset.length() / SHOT_SPEED
    }

    /// The way to thrust, if it is off course: to a pickup, or else back towards the middle.
    fn burn(&self) -> Option<Vec2> {
        let ship = &self.ship.body;
        let seen = || self.game.pickups.iter().filter(|it| it.body.age > self.limits.reaction);
        let prize = seen().find(|pickup| pickup.item != Item::SmallBoost).or(seen().next());
        let wanted = match prize {
            Some(pickup) => ship.offset_to(&pickup.body).normalize_or_zero() * CRUISING_SPEED,
            None => (CENTRE - ship.at) * 0.15,
        };
        Some(wanted - ship.velocity).filter(|change| change.length() > SPEED_SLACK)
    }
}
