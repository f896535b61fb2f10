//! A player's ship: its flight, shield and guns.

use serde::Serialize;

use super::body::Body;
use super::entities::Shot;
use crate::engine::geometry::{Vec2, heading, wrap_degrees};
use crate::engine::time::{TICK_SECONDS, Ticks, count_down};
use crate::games::space_pebbles::data::{
    LIVES, MAX_SPEED, RELOAD_TIME, RETURN_TIME, SAFE_TIME, SHIELD_DRAIN, SHIP_RADIUS, SHOT_RADIUS,
    SHOT_SPEED, STARTING_SHIELD, THRUST, TURN_EASE, TURN_SPEED, WEAPONS, Weapon,
};

const UP_DEGREES: f32 = 270.0;

/// What one player wants of their ship in one tick.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Intent {
    /// From -1 for hard left to 1 for hard right.
    pub turn: f32,
    /// Burn the engine.
    pub thrust: bool,
    /// Fire as often as the guns allow.
    pub shoot: bool,
    /// Hold the shield up.
    pub shield: bool,
}

/// A player's ship, and all that belongs to that player.
#[derive(Clone, Debug, Serialize)]
pub struct Ship {
    /// Where it is and how it moves.
    pub body: Body,
    /// Where its nose points, in degrees clockwise from east.
    pub facing: f32,
    /// Whether its engine is burning.
    pub thrusting: bool,
    /// Whether its shield is up.
    pub shielding: bool,
    /// The shield's reserve.
    pub shield: u32,
    /// Its lives, counting this one.
    pub lives: u32,
    /// Which of the [`WEAPONS`] it has, from 1.
    pub level: usize,
    /// The rocks that it has broken.
    pub rocks_broken: u64,
    /// The pickups that it has taken.
    pub pickups_taken: u64,
    /// After a wreck, the time until it is back.
    pub(super) returns_in: Ticks,
    /// How fast it is turning, in degrees a second.
    pub(super) spin: f32,
    /// The time until its guns can fire again.
    pub(super) reload: Ticks,
}

impl Ship {
    /// A fresh ship, at rest and pointing up.
    pub fn new(at: Vec2) -> Self {
        Self {
            body: Body::new(at, Vec2::ZERO, SHIP_RADIUS),
            facing: UP_DEGREES,
            thrusting: false,
            shielding: false,
            shield: STARTING_SHIELD,
            lives: LIVES,
            level: 1,
            rocks_broken: 0,
            pickups_taken: 0,
            returns_in: 0,
            spin: 0.0,
            reload: 0,
        }
    }

    /// Whether it is on the field.
    pub fn is_flying(&self) -> bool {
        self.lives > 0 && self.returns_in == 0
    }

    /// How much longer it is protected for having just appeared.
    pub fn safe_for(&self) -> Ticks {
        SAFE_TIME.saturating_sub(self.body.age)
    }

    /// Whether rocks bounce off it.
    pub fn is_protected(&self) -> bool {
        self.shielding || self.safe_for() > 0
    }

    /// The way that its nose points.
    pub fn nose(&self) -> Vec2 {
        heading(self.facing)
    }

    /// What it fires.
    pub fn weapon(&self) -> &'static Weapon {
        &WEAPONS[self.level - 1]
    }

    /// Turns and thrusts for one tick. A turn builds up but stops dead, so it never overshoots.
    pub(super) fn steer(&mut self, intent: Intent) {
        let direction = intent.turn.signum();
        let speed_so_far = (self.spin * direction).max(0.0);
        let wanted = TURN_SPEED * intent.turn.abs();
        self.spin = direction * (speed_so_far + TURN_SPEED / TURN_EASE as f32).min(wanted);
        self.facing = wrap_degrees(self.facing + self.spin * TICK_SECONDS);

        self.thrusting = intent.thrust;
        if self.thrusting {
            let velocity = self.body.velocity + self.nose() * THRUST * TICK_SECONDS;
            self.body.velocity = velocity.clamp_length_max(MAX_SPEED);
        }
    }

    /// Keeps the shield up for one tick, if that is `wanted` and the reserve can pay.
    pub(super) fn hold_shield(&mut self, wanted: bool) {
        self.shielding = wanted && self.shield >= SHIELD_DRAIN;
        if self.shielding {
            self.shield -= SHIELD_DRAIN;
        }
    }

    /// Whether the guns fire in this tick.
    pub(super) fn pull_trigger(&mut self, wanted: bool) -> bool {
        count_down(&mut self.reload);
        let fires = wanted && self.reload == 0;
        if fires {
            self.reload = RELOAD_TIME;
        }
        fires
    }

    /// One shot from each gun. Shots keep the ship's own velocity, as Newton would have it.
    pub(super) fn volley(&self, player: usize) -> impl Iterator<Item = Shot> {
        self.weapon().guns.iter().map(move |gun| {
            let at = self.body.at + self.nose().rotate(gun.muzzle);
            let velocity = self.body.velocity + heading(self.facing + gun.degrees) * SHOT_SPEED;
            Shot {
                body: Body::new(at, velocity, SHOT_RADIUS),
                player,
                hits_left: self.weapon().hits,
            }
        })
    }

    /// Gains a life. If it had none, it is soon back on the field.
    pub(super) fn gain_life(&mut self) {
        if self.lives == 0 {
            self.returns_in = RETURN_TIME;
        }
        self.lives += 1;
    }

    /// Loses a life. The level and the shield's reserve are kept.
    pub(super) fn wreck(&mut self) {
        self.lives -= 1;
        self.body.velocity = Vec2::ZERO;
        self.returns_in = if self.lives > 0 { RETURN_TIME } else { 0 };
    }
}
