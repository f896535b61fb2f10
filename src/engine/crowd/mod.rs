//! A crowd of soft discs that press on each other, like a fluid.
//!
//! The bodies are kept sorted by grid cell, as a structure of arrays, so the neighbours of any
//! body lie in three short runs of memory. A tick is [`Crowd::step`], which moves everyone, and
//! then [`Crowd::settle`], which sorts them again and measures the pressure on each.
//!
//! A body's index changes at every `settle`.

mod pressure;
mod search;
#[cfg(test)]
mod tests;

use serde::{Serialize, Serializer};
use wide::bytemuck::cast;

pub use self::pressure::Contact;
pub use self::search::Search;
use super::geometry::{Disc, Vec2, vec2};
use super::tiles::Tiling;

/// How many bodies a search tests at once. The arrays of numbers have this many spare at the end.
const LANES: usize = 8;

/// The bodies, as a structure of arrays.
#[derive(Clone, Debug)]
struct Bodies<T> {
    xs: Vec<f32>,
    ys: Vec<f32>,
    radii: Vec<f32>,
    members: Vec<T>,
}

impl<T> Bodies<T> {
    fn new() -> Self {
        Self { xs: Vec::new(), ys: Vec::new(), radii: Vec::new(), members: Vec::new() }
    }

    fn resize_numbers(&mut self, count: usize) {
        for numbers in [&mut self.xs, &mut self.ys, &mut self.radii] {
            numbers.resize(count + LANES, 0.0);
        }
    }
}

/// Discs that each carry a `T`, the game's own record of that member of the crowd.
#[derive(Clone, Debug)]
pub struct Crowd<T> {
    /// Cells are as wide as an ordinary body.
    grid: Tiling,
    bodies: Bodies<T>,
    contacts: Vec<Contact>,
    /// For each cell, the index of its first body. An empty row lies above and below the grid.
    starts: Vec<u32>,
    /// The indices of the bodies that are wider than a cell.
    large: Vec<usize>,
    max_radius: f32,
    /// Working space: where each body's cell is in `starts`, and the other half of a double buffer.
    slots: Vec<u32>,
    sorted: Bodies<T>,
}

impl<T: Copy> Crowd<T> {
    /// An empty crowd on ground of this size, whose ordinary bodies have this radius.
    pub fn new(size: Vec2, radius: f32) -> Self {
        let tile_size = 2.0 * radius;
        let cells = (size / tile_size).as_ivec2() + 2;
        let grid = Tiling { columns: cells.x as usize, rows: cells.y as usize, tile_size };
        Self {
            grid,
            bodies: Bodies::new(),
            contacts: Vec::new(),
            starts: vec![0; grid.count() + 2 * grid.columns + 4],
            large: Vec::new(),
            max_radius: radius,
            slots: Vec::new(),
            sorted: Bodies::new(),
        }
    }

    /// How many bodies there are.
    pub fn len(&self) -> usize {
        self.bodies.members.len()
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Every member, by index: row by row from the top, which is also the order to draw them in.
    #[inline(always)]
    pub fn members(&self) -> &[T] {
        &self.bodies.members
    }

    /// One member, to be changed.
    #[inline(always)]
    pub fn member_mut(&mut self, index: usize) -> &mut T {
        &mut self.bodies.members[index]
    }

    /// A body's centre.
    #[inline(always)]
    pub fn position(&self, index: usize) -> Vec2 {
        vec2(self.bodies.xs[index], self.bodies.ys[index])
    }

    /// A body's radius.
    #[inline(always)]
    pub fn radius(&self, index: usize) -> f32 {
        self.bodies.radii[index]
    }

    /// How hard a body is squeezed: 0 when it touches nobody, and about 0.3 in a packed crowd.
    #[inline(always)]
    pub fn pressure(&self, index: usize) -> f32 {
        self.contacts[index].pressure
    }

    /// The way out of the squeeze, and how far a body is about to be moved along it.
    #[inline(always)]
    pub fn push(&self, index: usize) -> Vec2 {
        self.contacts[index].push
    }

    /// The indices of the bodies that are larger than ordinary.
    pub fn large(&self) -> &[usize] {
        &self.large
    }

    /// Adds a body. Searches find it after the next [`settle`](Self::settle).
    pub fn add(&mut self, position: Vec2, radius: f32, member: T) {
        let index = self.len();
        self.bodies.members.push(member);
        self.bodies.resize_numbers(index + 1);
        self.contacts.push(Contact::default());
        self.bodies.radii[index] = radius;
        self.teleport(index, position);
    }

    /// Puts a body somewhere else. Searches find it there after the next [`settle`](Self::settle).
    pub fn teleport(&mut self, index: usize, position: Vec2) {
        (self.bodies.xs[index], self.bodies.ys[index]) = (position.x, position.y);
    }

    /// Moves every body to where `advance` says, given its disc and what presses on it.
    #[inline(always)]
    pub fn step(&mut self, mut advance: impl FnMut(&mut T, Disc, Contact) -> Vec2) {
        let count = self.len();
        let Bodies { xs, ys, radii, members } = &mut self.bodies;
        let (xs, ys, radii) = (&mut xs[..count], &mut ys[..count], &radii[..count]);
        let (members, contacts) = (&mut members[..count], &self.contacts[..count]);
        for index in 0..count {
            let disc = Disc { at: vec2(xs[index], ys[index]), radius: radii[index] };
            let to = advance(&mut members[index], disc, contacts[index]);
            (xs[index], ys[index]) = (to.x, to.y);
        }
    }

    /// Drops the members that are not to be kept, sorts the rest, and measures their pressure.
    pub fn settle(&mut self, keep: impl Fn(&T) -> bool) {
        self.sort(keep);
        self.measure();
    }

    /// Where a cell's entry is in `starts`.
    #[inline(always)]
    fn slot(&self, cell: usize) -> usize {
        cell + self.grid.columns + 1
    }

    /// Fills `slots`, four bodies at a time.
    fn locate(&mut self) {
        self.slots.resize(self.len().next_multiple_of(4), 0);
        let (grid, first_slot) = (self.grid, self.slot(0) as i32);
        let groups = self.bodies.xs.as_chunks().0.iter().zip(self.bodies.ys.as_chunks().0);
        for (slots, (&x, &y)) in self.slots.as_chunks_mut::<4>().0.iter_mut().zip(groups) {
            *slots = cast(grid.indices_at(x.into(), y.into()) + first_slot);
        }
    }

    /// A counting sort by cell. It is stable, so a crowd that is saved and loaded keeps its order.
    fn sort(&mut self, keep: impl Fn(&T) -> bool) {
        const DROPPED: u32 = u32::MAX;
        let count = self.len();
        self.starts.fill(0);
        self.locate();
        let Bodies { xs, ys, radii, members } = &self.bodies;
        let (xs, ys, radii, members) =
            (&xs[..count], &ys[..count], &radii[..count], &members[..count]);
        let (starts, slots) = (&mut self.starts[..], &mut self.slots[..count]);
        for (slot, member) in slots.iter_mut().zip(members) {
            if keep(member) {
                starts[*slot as usize] += 1;
            } else {
                *slot = DROPPED;
            }
        }

        // A running total makes each count into its cell's end. Filling backwards leaves its start.
        let mut total = 0;
        for start in starts.iter_mut() {
            total += *start;
            *start = total;
        }
        let (sorted, kept) = (&mut self.sorted, total as usize);
        sorted.resize_numbers(kept);
        match members.first() {
            Some(&filler) => sorted.members.resize(kept, filler),
            None => sorted.members.clear(),
        }
        let (new_xs, new_ys) = (&mut sorted.xs[..kept], &mut sorted.ys[..kept]);
        let (new_radii, new_members) = (&mut sorted.radii[..kept], &mut sorted.members[..kept]);
        let ordinary_radius = self.grid.tile_size / 2.0;
        self.large.clear();
        self.max_radius = ordinary_radius;
        for from in (0..count).rev() {
            let Some(start) = starts.get_mut(slots[from] as usize) else { continue };
            *start -= 1;
            let to = *start as usize;
            (new_xs[to], new_ys[to], new_radii[to]) = (xs[from], ys[from], radii[from]);
            new_members[to] = members[from];
            if radii[from] > ordinary_radius {
                self.large.push(to);
                self.max_radius = self.max_radius.max(radii[from]);
            }
        }
        self.large.sort_unstable();
        std::mem::swap(&mut self.bodies, &mut self.sorted);
    }
}

/// As a list of each body's position and member.
impl<T: Copy + Serialize> Serialize for Crowd<T> {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.collect_seq((0..self.len()).map(|index| (self.position(index), &self.members()[index])))
    }
}
