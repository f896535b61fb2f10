//! Moving bodies so that no two ever overlap.
//!
//! Every move goes through [`Battle::try_move`], which asks the grid and refuses an occupied position.
//! Walking, sliding and shoving only propose positions, so none of them can break that promise.

use super::battle::Battle;
use super::body::Body;
use super::floor;
use crate::engine::geometry::{Disc, Shape, Vec2, heading};
use crate::games::zombie_smash::data::{PLAYER_EDGE_MARGIN, PLAYERS};

/// Bodies keep this hair's breadth apart, so that rounding can never make them overlap.
const GAP: f32 = 1e-4;
/// The share of its knockback that a body travels each tick, which makes it ease to a stop.
const KNOCKBACK_EASING: f32 = 0.22;
/// The most that it travels in a tick. Under a body's width, so that it cannot jump over one.
const MAX_KNOCKBACK_STEP: f32 = 0.12;
const MIN_KNOCKBACK_STEP: f32 = 0.01;
/// How many bodies one knocked body may shove in a tick. A thicker crowd holds it back.
const MAX_SHOVED: u32 = 200;
/// How many positions are tried in a search for a free one.
const SPIRAL_STEPS: u32 = 400;

impl Battle {
    /// Whether a new body could stand on `disc`.
    pub fn is_free(&self, disc: Disc) -> bool {
        let padded = Disc { radius: disc.radius + GAP, ..disc };
        floor::holds(disc)
            && !self.has_body_in(&padded)
            && !self.zombies[self.zombies_in_grid..]
                .iter()
                .any(|spawned| padded.touches(spawned.body.disc()))
    }

    /// The free position nearest to `at` for a body of `radius` that stays `margin` from the edge.
    pub fn free_position_near(&self, at: Vec2, radius: f32, margin: f32) -> Option<Vec2> {
        let spiral = (0..SPIRAL_STEPS).map(|step| {
            // The golden angle spreads the tries evenly, as it does a sunflower's seeds.
            at + heading(step as f32 * 137.5) * (step as f32).sqrt() * radius
        });
        let mut positions = spiral.map(|at| floor::clamp(at, radius + margin));
        positions.find(|&at| self.is_free(Disc { at, radius }))
    }

    /// Moves a body to `to`, or as near as the floor's edge allows. If a living body is in the way, it
    /// stays put, and the error is that body's index and disc.
    fn try_move(&mut self, body_index: usize, to: Vec2) -> Result<(), (usize, Disc)> {
        let radius = self.body(body_index).radius;
        let margin = if body_index < PLAYERS { PLAYER_EDGE_MARGIN } else { 0.0 };
        let at = floor::clamp(to, radius + margin);
        let in_the_way = |other: usize, _| other != body_index && self.body(other).alive();
        if let Some(blocker) = self.grid.find(&Disc { at, radius: radius + GAP }, in_the_way) {
            return Err(blocker);
        }
        self.body_mut(body_index).at = at;
        self.grid.move_to(body_index, at);
        Ok(())
    }

    /// Takes a step, or else slides along whatever blocks it. False if the body could not move.
    pub(super) fn walk(&mut self, body_index: usize, step: Vec2) -> bool {
        let from = self.body(body_index).at;
        self.try_move(body_index, from + step)
            .or_else(|(_, blocker)| {
                self.try_move(body_index, from + step.reject_from(blocker.at - from))
            })
            .is_ok()
    }

    /// Carries every knocked body a little farther.
    pub(super) fn apply_knockback(&mut self) {
        for body_index in (0..self.players.len()).chain(PLAYERS..PLAYERS + self.zombies.len()) {
            let body = self.body_mut(body_index);
            if body.knockback != Vec2::ZERO && body.alive() {
                let eased = (body.knockback.length() * KNOCKBACK_EASING)
                    .clamp(MIN_KNOCKBACK_STEP, MAX_KNOCKBACK_STEP);
                let step = body.knockback.clamp_length_max(eased);
                body.knockback -= step;
                self.shove(body_index, step, &mut { MAX_SHOVED });
            }
        }
    }

    /// Moves a body by `step`, first shoving aside whoever is in the way, and whoever is in theirs.
    fn shove(&mut self, body_index: usize, step: Vec2, shoves_left: &mut u32) {
        let Body { at: from, radius, .. } = *self.body(body_index);
        let mut last_shoved = None;
        while let Err((other, blocker)) = self.try_move(body_index, from + step) {
            let away = blocker.at - (from + step);
            // Shoving only forwards means that a chain can never come back round to its start.
            if *shoves_left == 0 || last_shoved == Some(other) || away.dot(step) <= 0.0 {
                _ = self.walk(body_index, step) || self.walk(body_index, step / 3.0);
                return;
            }
            (*shoves_left, last_shoved) = (*shoves_left - 1, Some(other));
            let overlap = radius + blocker.radius + 3.0 * GAP - away.length();
            self.shove(other, away.normalize() * overlap.max(GAP), shoves_left);
        }
    }
}
