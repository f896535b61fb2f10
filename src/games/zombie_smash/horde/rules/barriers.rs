//! Fences and barricades, which give way under the weight behind them.

use super::super::data::{BEAT, Obstacle, TILE_SIZE};
use super::event::Event;
use super::state::Horde;
use super::terrain::Barrier;
use crate::engine::geometry::{Disc, Vec2};
use crate::engine::time::TICK_SECONDS;

/// The bodies within this distance of a barrier put their weight on it, once one of them touches.
const LEAN_RADIUS: f32 = 1.1;

/// The weight that bends it as far as it goes.
const FULL_WEIGHT: f32 = 25.0;
/// It creaks this many times before it bursts.
const CREAKS: f32 = 4.0;

impl Horde {
    /// Each barrier is weighed once a beat, in turn.
    pub(super) fn strain_barriers(&mut self, events: &mut Vec<Event>) {
        let (mut any_burst, first) = (false, (self.clock % BEAT) as usize);
        for number in (first..self.terrain.barriers.len()).step_by(BEAT as usize) {
            let Barrier { index, damage: before, .. } = self.terrain.barriers[number];
            let Obstacle::Breakable(strength) = self.terrain.tiles[index].row().obstacle else {
                continue;
            };
            let position = self.terrain.tiling.centre(index);
            let load = self.load_on(position);
            // With the root, a flood takes seconds to break through, and a straggler minutes, not hours.
            let damage = before + load.length().sqrt() * BEAT as f32 * TICK_SECONDS / strength;
            let lean = (load / FULL_WEIGHT).clamp_length_max(1.0);
            self.terrain.barriers[number] = Barrier { index, damage, lean };
            if damage >= 1.0 {
                self.burst(number, load.normalize_or_zero(), events);
                any_burst = true;
            } else if (damage * CREAKS) as u32 > (before * CREAKS) as u32 {
                events.push(Event::Creaked { position, damage });
            }
        }
        if any_burst {
            self.terrain.flow.search(&self.terrain.goals);
        }
    }

    /// The weight on the barrier at `position`, and the way that it pushes.
    fn load_on(&self, position: Vec2) -> Vec2 {
        let around = |radius| self.crowd.touching(Disc { at: position, radius });
        if around(TILE_SIZE * 0.6).next().is_none() {
            return Vec2::ZERO;
        }
        let (mut weight, mut thrust) = (0.0, Vec2::ZERO);
        for index in around(LEAN_RADIUS) {
            let (zombie, offset) =
                (&self.crowd.members()[index], position - self.crowd.position(index));
            if zombie.heading.dot(offset) > 0.0 {
                weight +=
                    zombie.breed.row().mass * (0.4 + 3.0 * self.crowd.pressure(index).min(0.5));
                thrust += offset;
            }
        }
        thrust.normalize_or_zero() * weight
    }

    fn burst(&mut self, number: usize, direction: Vec2, events: &mut Vec<Event>) {
        let (barrier, tiling) = (&mut self.terrain.barriers[number], self.terrain.tiling);
        barrier.damage = 1.0;
        let index = barrier.index;
        events.push(Event::Burst {
            index,
            tile: self.terrain.tiles[index],
            position: tiling.centre(index),
            direction,
        });
        self.terrain.demolish(index);
    }

    /// Bursts at once every barrier that `disc` touches.
    pub(super) fn break_barriers(&mut self, disc: Disc, events: &mut Vec<Event>) {
        let mut any_burst = false;
        for number in 0..self.terrain.barriers.len() {
            let barrier = self.terrain.barriers[number];
            let offset = self.terrain.tiling.centre(barrier.index) - disc.at;
            if barrier.damage < 1.0 && offset.length() < disc.radius + TILE_SIZE * 0.6 {
                self.burst(number, offset.normalize_or_zero(), events);
                any_burst = true;
            }
        }
        if any_burst {
            self.terrain.flow.search(&self.terrain.goals);
        }
    }
}
