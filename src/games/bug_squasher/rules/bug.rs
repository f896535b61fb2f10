//! One bug, and how it moves. Every kind moves by the same rule, with figures of its own.

use serde::Serialize;

use crate::engine::geometry::{Vec2, heading, turn_between, vec2};
use crate::engine::rng::Rng;
use crate::engine::time::{TICK_SECONDS, Ticks, count_down};
use crate::games::bug_squasher::data::{
    BOTTOM_Y, FINISH_X, Kind, SWATTER_RADIUS, TOP_Y, WARNING_X,
};

const FLEEING_PIXELS_PER_SECOND: f32 = 330.0;
const FLEEING_TURN_DEGREES_PER_TICK: f32 = 12.0;

/// A living bug.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Bug {
    /// What it is.
    pub kind: Kind,
    /// Its middle.
    pub at: Vec2,
    /// The way that it faces, in degrees clockwise from east.
    pub facing: f32,
    /// The way that it is turning to face.
    pub target_facing: f32,
    /// How fast it is going.
    pub pixels_per_second: f32,
    /// How long until it picks a new course and pace.
    pub wander_left: Ticks,
}

impl Bug {
    /// A bug at a random position on the left edge.
    pub fn spawn(kind: Kind, rng: &mut Rng) -> Self {
        let at = vec2(0.0, rng.between(TOP_Y, BOTTOM_Y));
        Self { kind, at, facing: 0.0, target_facing: 0.0, pixels_per_second: 0.0, wander_left: 1 }
    }

    /// Makes for the right edge for one tick, at `speed_multiplier` times its usual speed.
    pub fn crawl(&mut self, speed_multiplier: f32, rng: &mut Rng) {
        if self.has_finished() {
            return;
        }
        let row = self.kind.row();
        if count_down(&mut self.wander_left) {
            let pace = 1.0 + rng.spread(row.pace_spread);
            self.pixels_per_second = row.pixels_per_second * speed_multiplier * pace;
            self.target_facing = rng.spread(row.swerve_degrees);
            self.wander_left = rng.whole(row.wander_period / 2..=row.wander_period * 3 / 2);
        }
        // At the top or bottom it turns back in.
        if self.at.y <= TOP_Y {
            self.target_facing = self.target_facing.abs();
        } else if self.at.y >= BOTTOM_Y {
            self.target_facing = -self.target_facing.abs();
        }
        self.step(row.turn_degrees_per_tick);
    }

    /// Turns tail and runs for one tick.
    pub fn flee(&mut self) {
        (self.target_facing, self.pixels_per_second) = (180.0, FLEEING_PIXELS_PER_SECOND);
        self.step(FLEEING_TURN_DEGREES_PER_TICK);
    }

    fn step(&mut self, sharpest_turn: f32) {
        self.facing +=
            turn_between(self.facing, self.target_facing).clamp(-sharpest_turn, sharpest_turn);
        self.at += heading(self.facing) * self.pixels_per_second * TICK_SECONDS;
        self.at.y = self.at.y.clamp(TOP_Y, BOTTOM_Y);
    }

    /// Whether a swat at `point` would squash it.
    pub fn is_under_swatter(&self, point: Vec2) -> bool {
        self.at.distance(point) <= self.kind.row().radius + SWATTER_RADIUS
    }

    /// Whether it is close enough to the right edge to be flagged.
    pub fn is_close(&self) -> bool {
        self.at.x >= WARNING_X
    }

    /// Whether it has reached the right edge.
    pub fn has_finished(&self) -> bool {
        self.at.x >= FINISH_X
    }
}
