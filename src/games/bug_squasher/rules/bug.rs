//! One bug, and how it moves. Every kind moves by the same rule, with figures of its own.

use crate::engine::geometry::{Vec2, heading, turn_between, vec2};
use crate::engine::rng::Rng;
use crate::engine::time::{TICK_SECONDS, Ticks, count_down};
use crate::games::bug_squasher::data::{
    BOTTOM_Y, FINISH_X, Kind, SWATTER_RADIUS, TOP_Y, WARNING_X,
};

const FLEEING_PIXELS_PER_SECOND: f32 = 330.0;
const FLEEING_TURN_DEGREES_PER_TICK: f32 = 12.0;

/// A living bug.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bug {
    /// What it is.
    pub kind: Kind,
    /// Its middle.
    pub at: Vec2,
    /// The way that it faces, in degrees clockwise from east.
    pub facing: f32,
    /// The way that it is turning to face.
    pub course: f32,
    /// How fast it is going.
    pub pixels_per_second: f32,
    /// How long until it picks a new course and pace.
    pub whim_left: Ticks,
}

impl Bug {
    /// A bug at a random place on the left edge.
    pub fn enter(kind: Kind, rng: &mut Rng) -> Self {
        let at = vec2(0.0, rng.between(TOP_Y, BOTTOM_Y));
        Self { kind, at, facing: 0.0, course: 0.0, pixels_per_second: 0.0, whim_left: 1 }
    }

    /// Makes for the right edge for one tick, at `haste` times its usual speed.
    pub fn crawl(&mut self, haste: f32, rng: &mut Rng) {
        if self.has_finished() {
            return;
        }
        let species = self.kind.species();
        if count_down(&mut self.whim_left) {
            let pace = 1.0 + rng.spread(species.pace_spread);
            self.pixels_per_second = species.pixels_per_second * haste * pace;
            self.course = rng.spread(species.swerve_degrees);
            self.whim_left = rng.whole(species.whim / 2..=species.whim * 3 / 2);
        }
        // At the top or bottom it turns back in.
        if self.at.y <= TOP_Y {
            self.course = self.course.abs();
        } else if self.at.y >= BOTTOM_Y {
            self.course = -self.course.abs();
        }
        self.step(species.turn_degrees_per_tick);
    }

    /// Turns tail and runs for one tick.
    pub fn flee(&mut self) {
        (self.course, self.pixels_per_second) = (180.0, FLEEING_PIXELS_PER_SECOND);
        self.step(FLEEING_TURN_DEGREES_PER_TICK);
    }

    fn step(&mut self, sharpest_turn: f32) {
        // `clamp` would do, but its panic message brings in 17 KB of code to print a float.
        self.facing +=
            turn_between(self.facing, self.course).max(-sharpest_turn).min(sharpest_turn);
        self.at += heading(self.facing) * self.pixels_per_second * TICK_SECONDS;
        self.at.y = self.at.y.clamp(TOP_Y, BOTTOM_Y);
    }

    /// Whether a swat at `point` would squash it.
    pub fn is_under_swatter(&self, point: Vec2) -> bool {
        self.at.distance(point) <= self.kind.species().radius + SWATTER_RADIUS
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
