//! Crowd pressure: how overlapping bodies push each other apart.
//!
//! Each neighbour has a weight, `max(0, 1 − distance² / width²)`, which needs no square root and no
//! branch. The sum of the weights is a body's pressure, and the sum of the offsets, so weighted,
//! is the way out.

use wide::{f32x4, f32x8};

use super::{Crowd, LANES, Search, load};
use crate::engine::geometry::{Disc, Vec2, vec2};

/// The share of the way out that a body moves in one tick. At 0.22 a packed crowd jitters.
pub(super) const STIFFNESS: f32 = 0.16;
/// The share of an overlap with a large body that is undone in one tick.
const LARGE_STIFFNESS: f32 = 0.5;
/// Eight of these, from the right index, keep the first few lanes and zero the rest.
const LANE_MASKS: [f32; 2 * LANES] =
    [1., 1., 1., 1., 1., 1., 1., 1., 0., 0., 0., 0., 0., 0., 0., 0.];

/// What its neighbours do to a body.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Contact {
    /// How far they move it in this tick.
    pub push: Vec2,
    /// How hard they squeeze it.
    pub pressure: f32,
}

impl Contact {
    /// The share of its speed at which a body can walk, if it stops at `max_pressure`. Holding
    /// back like this is what keeps a deep crowd from crushing its own middle.
    #[inline(always)]
    pub fn freedom(&self, max_pressure: f32) -> f32 {
        let freedom = 1.0 - self.pressure / max_pressure;
        if freedom > 0.0 { freedom } else { 0.0 }
    }
}

/// Adds up the lanes in a fixed order, so that every processor rounds alike.
#[inline(always)]
fn sum(lanes: f32x8) -> f32 {
    let [low, high]: [f32x4; 2] = wide::bytemuck::cast(lanes);
    let [a, b, c, d] = (low + high).to_array();
    (a + c) + (b + d)
}

impl<T: Copy> Crowd<T> {
    /// Works out every body's contact, taking all of them to be of the ordinary size.
    pub(super) fn measure(&mut self) {
        let (count, grid, first_slot) = (self.len(), self.grid, self.slot(0));
        self.contacts.resize(count, Contact::default());
        let (xs, starts) = (&self.bodies.xs[..], &self.starts[..]);
        let ys = &self.bodies.ys[..xs.len()];
        let falloff = f32x8::splat(1.0 / (grid.tile_size * grid.tile_size));

        for (index, contact) in self.contacts.iter_mut().enumerate() {
            let (x, y) = (f32x8::splat(xs[index]), f32x8::splat(ys[index]));
            let (mut push_x, mut push_y, mut weights) = (f32x8::ZERO, f32x8::ZERO, f32x8::ZERO);
            let slot = first_slot + grid.index_at(vec2(xs[index], ys[index]));
            for middle in [slot - grid.columns, slot, slot + grid.columns] {
                // Three cells side by side are one run of bodies, and nearly always one SIMD load.
                let (mut next, end) = (starts[middle - 1] as usize, starts[middle + 2] as usize);
                while next < end {
                    let in_run = load(&LANE_MASKS, LANES.saturating_sub(end - next));
                    let (dx, dy) = (x - load(xs, next), y - load(ys, next));
                    let weight = (in_run - (dx * dx + dy * dy) * falloff).fast_max(f32x8::ZERO);
                    push_x += dx * weight;
                    push_y += dy * weight;
                    weights += weight;
                    next += LANES;
                }
            }
            // A body is its own neighbour, with a weight of one and no offset.
            let pressure = sum(weights) - 1.0;
            let mut push = vec2(sum(push_x), sum(push_y)) * STIFFNESS;
            if pressure >= 1.0 {
                // Two on the very same spot have no offset to part them by.
                push.x += grid.tile_size * if index % 2 == 0 { 0.01 } else { -0.01 };
            }
            *contact = Contact { push, pressure };
        }
    }

    /// Presses a disc of this mass into the crowd: a player, say. The bodies that it overlaps give
    /// way at the next [`step`](Self::step), the lighter the more. Returns what they do to it.
    pub fn press(&mut self, disc: Disc, mass: f32, mass_of: impl Fn(&T) -> f32) -> Contact {
        let (mut reaction, mut search) = (Contact::default(), Search::new(disc));
        while let Some(index) = search.next(self) {
            let offset = self.position(index) - disc.at;
            let (distance, reach) = (offset.length(), disc.radius + self.radius(index));
            if distance > 0.0 {
                let parting = offset * ((reach - distance) / distance * LARGE_STIFFNESS);
                let share = mass / (mass + mass_of(&self.members()[index]));
                let weight = 1.0 - distance * distance / (reach * reach);
                self.contacts[index].push += parting * share;
                self.contacts[index].pressure += weight;
                reaction.push -= parting * (1.0 - share);
                reaction.pressure += weight * (1.0 - share);
            }
        }
        reaction
    }

    /// Gives the large bodies their true size and mass. They are few, so each is simply
    /// [`press`](Self::press)ed in.
    pub fn press_large(&mut self, mass_of: impl Fn(&T) -> f32) {
        for number in 0..self.large.len() {
            let index = self.large[number];
            let disc = Disc { at: self.position(index), radius: self.radius(index) };
            self.contacts[index] = self.press(disc, mass_of(&self.members()[index]), &mass_of);
        }
    }
}
