//! Crowd pressure: how overlapping bodies push each other apart.
//!
//! Each neighbour has a weight, `max(0, 1 − distance² / width²)`, which needs no square root and no
//! branch. The sum of the weights is a body's pressure, and the sum of the offsets, so weighted,
//! is the way out.

use wide::f32x4;

use super::{Crowd, Search};
use crate::engine::geometry::{Disc, Vec2, vec2};

/// The share of the way out that a body moves in one tick. At 0.22 a packed crowd jitters.
pub(super) const STIFFNESS: f32 = 0.16;
/// The share of an overlap with a large body that is undone in one tick.
const LARGE_STIFFNESS: f32 = 0.5;
/// How many bodies are measured at once, one in each SIMD lane.
const GROUP: usize = 4;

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

impl<T: Copy> Crowd<T> {
    /// Works out every body's contact, taking all of them to be of the ordinary size.
    ///
    /// Bodies that are together in the arrays are together on the ground, so a group of four
    /// shares its neighbours. Each lane adds them up in the same order on every processor.
    pub(super) fn measure(&mut self) {
        // Done in the loop below, this would hold up the branches that end its short runs.
        self.locate();
        let (count, grid) = (self.len(), self.grid);
        self.contacts.resize(count.next_multiple_of(GROUP), Contact::default());
        let (xs, starts) = (&self.bodies.xs[..], &self.starts[..]);
        let ys = &self.bodies.ys[..xs.len()];
        let width = grid.tile_size;
        let (width_squared, scale) = (f32x4::splat(width * width), 1.0 / (width * width));
        // Two on the very same spot have no offset to part them by, so they are nudged.
        let nudge = f32x4::from([0.01, -0.01, 0.02, -0.02]) * width;

        let groups = xs.as_chunks::<GROUP>().0.iter().zip(ys.as_chunks::<GROUP>().0);
        let groups = groups.zip(self.slots[..count].chunks(GROUP));
        for (((x, y), slots), contacts) in groups.zip(self.contacts.as_chunks_mut::<GROUP>().0) {
            let (x, y) = (f32x4::from(*x), f32x4::from(*y));
            let (first, last) = (slots[0] as usize, slots[slots.len() - 1] as usize);
            let (mut push_x, mut push_y, mut weights) = (f32x4::ZERO, f32x4::ZERO, f32x4::ZERO);
            let mut end = 0;
            // The cells above, beside and below the group are three runs of bodies.
            for shift in [0, grid.columns, 2 * grid.columns] {
                let start = (starts[first + shift - grid.columns - 1] as usize).max(end);
                end = starts[last + shift - grid.columns + 2] as usize;
                for (&other_x, &other_y) in xs[start..end].iter().zip(&ys[start..end]) {
                    let (dx, dy) = (f32x4::splat(other_x) - x, f32x4::splat(other_y) - y);
                    let weight = (width_squared - (dx * dx + dy * dy)).fast_max(f32x4::ZERO);
                    push_x -= dx * weight;
                    push_y -= dy * weight;
                    weights += weight;
                }
            }
            // A body is its own neighbour, with a weight of one and no offset.
            let pressure = (weights - width_squared) * scale;
            let push_x =
                push_x * (scale * STIFFNESS) + (pressure.simd_gt(f32x4::splat(0.999)) & nudge);
            let push_y = push_y * (scale * STIFFNESS);
            let (push_x, push_y, pressure) =
                (push_x.to_array(), push_y.to_array(), pressure.to_array());
            for lane in 0..GROUP {
                contacts[lane] =
                    Contact { push: vec2(push_x[lane], push_y[lane]), pressure: pressure[lane] };
            }
        }
        self.contacts.truncate(count);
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
