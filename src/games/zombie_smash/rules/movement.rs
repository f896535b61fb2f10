//! Moving bodies so that no two ever overlap.
//!
//! Every move goes through [`Battle::try_move`], which asks the grid and refuses an occupied place.
//! Walking, sliding and shoving only propose places, so none of them can break that promise.

use super::Battle;
use crate::engine::geometry::{Disc, Shape, Vec2};
use crate::engine::settings::PLAYERS;

/// Bodies keep this hair's breadth apart, so that rounding can never make them overlap.
const GAP: f32 = 1e-4;
/// The share of its knockback that a body travels each tick, which makes it ease to a stop.
const KNOCK_EASING: f32 = 0.22;
/// The most that it travels in a tick. Under a body's width, so that it cannot jump over one.
const LONGEST_KNOCK_STEP: f32 = 0.12;
const SHORTEST_KNOCK_STEP: f32 = 0.01;
/// How many bodies one knocked body may shove in a tick. A thicker crowd holds it back.
const MAX_SHOVED: u32 = 200;

/// What players and zombies have in common.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Body {
    /// Its centre.
    pub at: Vec2,
    /// Its size.
    pub radius: f32,
    /// It is dead at 0.
    pub hp: f32,
    /// How far it has yet to be thrown.
    pub knock: Vec2,
    /// The id of each player's last bullet to hit it, so that a piercing one hits only once.
    pub shot_by: [u32; PLAYERS],
}

impl Body {
    /// A body at rest.
    pub fn new(at: Vec2, radius: f32, hp: f32) -> Self {
        Self { at, radius, hp, knock: Vec2::ZERO, shot_by: [0; PLAYERS] }
    }

    /// Whether it has any HP left.
    pub fn alive(&self) -> bool {
        self.hp > 0.0
    }

    /// The ground that it covers.
    pub fn disc(&self) -> Disc {
        Disc { at: self.at, radius: self.radius }
    }
}

impl Battle {
    /// Whether a new body could stand on `disc`.
    pub(super) fn is_free(&self, disc: Disc) -> bool {
        let padded = Disc { radius: disc.radius + GAP, ..disc };
        self.holds(disc)
            && !self.has_body_in(&padded)
            && !self.zombies[self.filed..].iter().any(|risen| padded.touches(risen.body.disc()))
    }

    /// Moves a body to `to`, or as near as the walls allow. If a living body is in the way, it
    /// stays put, and the error is that body's number and disc.
    fn try_move(&mut self, number: usize, to: Vec2) -> Result<(), (usize, Disc)> {
        let radius = self.body(number).radius;
        let to = if number < PLAYERS { self.tethered(number, to) } else { to };
        let at = to.max(Vec2::splat(radius)).min(self.size - radius);
        let in_the_way = |other: usize, _| other != number && self.body(other).alive();
        if let Some(blocker) = self.grid.find(&Disc { at, radius: radius + GAP }, in_the_way) {
            return Err(blocker);
        }
        self.body_mut(number).at = at;
        self.grid.move_to(number, at);
        Ok(())
    }

    /// The place nearest to `to` that keeps a player on the same screen as their partner.
    fn tethered(&self, number: usize, to: Vec2) -> Vec2 {
        let partner = self.living_players().find(|(other, _)| *other != number);
        partner.map_or(to, |(_, partner)| {
            to.clamp(partner.body.at - self.tether, partner.body.at + self.tether)
        })
    }

    /// Takes a step, or else slides along whatever blocks it. False if the body could not move.
    pub(super) fn walk(&mut self, number: usize, step: Vec2) -> bool {
        let from = self.body(number).at;
        self.try_move(number, from + step)
            .or_else(|(_, blocker)| {
                self.try_move(number, from + step.reject_from(blocker.at - from))
            })
            .is_ok()
    }

    /// Carries every knocked body a little farther.
    pub(super) fn knockback_carries(&mut self) {
        for number in (0..self.players.len()).chain(PLAYERS..PLAYERS + self.zombies.len()) {
            let body = self.body_mut(number);
            if body.knock != Vec2::ZERO && body.alive() {
                let eased = (body.knock.length() * KNOCK_EASING)
                    .clamp(SHORTEST_KNOCK_STEP, LONGEST_KNOCK_STEP);
                let step = body.knock.clamp_length_max(eased);
                body.knock -= step;
                self.shove(number, step, &mut { MAX_SHOVED });
            }
        }
    }

    /// Moves a body by `step`, first shoving aside whoever is in the way, and whoever is in theirs.
    fn shove(&mut self, number: usize, step: Vec2, shoves_left: &mut u32) {
        let Body { at: from, radius, .. } = *self.body(number);
        let mut last_shoved = None;
        while let Err((other, blocker)) = self.try_move(number, from + step) {
            let away = blocker.at - (from + step);
            // Shoving only forwards means that a chain can never come back round to its start.
            if *shoves_left == 0 || last_shoved == Some(other) || away.dot(step) <= 0.0 {
                _ = self.walk(number, step) || self.walk(number, step / 3.0);
                return;
            }
            (*shoves_left, last_shoved) = (*shoves_left - 1, Some(other));
            let overlap = radius + blocker.radius + 3.0 * GAP - away.length();
            self.shove(other, away.normalize() * overlap.max(GAP), shoves_left);
        }
    }
}
