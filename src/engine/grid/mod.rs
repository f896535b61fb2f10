//! The spatial hash grid, which is the *broad phase* of collision detection: it finds the discs that
//! a shape touches without trying them all.
//!
//! A disc's centre hashes to a cell index, counted row by row. Once a tick a counting sort lays the
//! discs out in cell order, so the cells of one row that a shape covers hold a single unbroken run of
//! memory, which SIMD tests eight discs at a time. A disc is stored in the cell of its centre alone, so
//! a query is widened by the largest radius and by how far any disc has moved since the rebuild.

mod scan;

use std::ops::Range;

use wide::f32x4;

use super::geometry::{Area, Disc, IVec2, Shape, Vec2, vec2};
use scan::{HitBuffer, LANES, Slots, touched_slots};

/// Queries are widened by this much, to cover rounding in their sums.
const EPSILON: f32 = 1e-3;
/// A disc fits in a cell if its radius is at most this share of one.
const SMALL_RADIUS_IN_CELLS: f32 = 0.49;

/// Discs sorted by position. Each is known by a small number of the caller's choosing, its id.
#[derive(Clone, Debug)]
pub struct Grid {
    cells_per_unit: f32,
    cell_size: f32,
    columns: usize,
    rows: usize,
    /// The last column and row, twice over.
    max_cell: f32x4,
    /// The slot where each cell's run starts. The next cell's start is where it ends.
    starts: Vec<u32>,
    // One entry a slot, then spare ones so that the last test can read a full eight.
    xs: Vec<f32>,
    ys: Vec<f32>,
    radii: Vec<f32>,
    ids: Vec<u32>,
    /// One entry an id.
    locations: Vec<Location>,
    /// The discs of the last rebuild, in the order that they came.
    unsorted: Vec<Entry>,
    max_radius: f32,
    max_move: f32,
}

/// Where the last rebuild put a disc, and where its centre was then.
#[derive(Clone, Copy, Debug, Default)]
struct Location {
    slot: u32,
    position: Vec2,
}

#[derive(Clone, Copy, Debug)]
struct Entry {
    disc: Disc,
    id: u32,
    cell: u32,
}

impl Grid {
    /// An empty grid over the area from the origin to `size`. Discs outside it still work: they
    /// share the cells at its edge. A `cell_size` just over a disc's width is the fastest.
    pub fn new(size: Vec2, cell_size: f32) -> Self {
        let cells = (size / cell_size).ceil().as_ivec2().max(IVec2::ONE);
        let last = (cells - 1).as_vec2();
        Self {
            cells_per_unit: 1.0 / cell_size,
            cell_size,
            columns: cells.x as usize,
            rows: cells.y as usize,
            max_cell: f32x4::from([last.x, last.y, last.x, last.y]),
            starts: vec![0; cells.element_product() as usize + 2],
            xs: vec![0.0; LANES],
            ys: vec![0.0; LANES],
            radii: vec![0.0; LANES],
            ids: Vec::new(),
            locations: Vec::new(),
            unsorted: Vec::new(),
            max_radius: 0.0,
            max_move: 0.0,
        }
    }

    /// Forgets everything and inserts `discs`, each with its id.
    pub fn rebuild(&mut self, discs: impl Iterator<Item = (usize, Disc)>) {
        // Count each cell's discs two indices late. The prefix sum is then each cell's start, one
        // index late, and handing out slots from there leaves every start where it belongs.
        self.starts.fill(0);
        self.unsorted.clear();
        let (mut max_radius, mut id_limit) = (0.0, 0);
        for (id, disc) in discs {
            let [column, row, ..] = self.cells([disc.at.x, disc.at.y, 0.0, 0.0]);
            let cell = row * self.columns + column;
            self.starts[cell + 2] += 1;
            self.unsorted.push(Entry { disc, id: id as u32, cell: cell as u32 });
            max_radius = if disc.radius > max_radius { disc.radius } else { max_radius };
            id_limit = id_limit.max(id + 1);
        }
        (self.max_radius, self.max_move) = (max_radius, 0.0);
        self.locations.resize(id_limit, Location::default());
        self.sort_into_cells();
    }

    /// The counting sort's second half: puts each entry in its slot.
    fn sort_into_cells(&mut self) {
        let mut total = 0;
        for start in &mut self.starts {
            total += *start;
            *start = total;
        }
        let count = self.unsorted.len();
        for array in [&mut self.xs, &mut self.ys, &mut self.radii] {
            array.resize(count + LANES, 0.0);
        }
        self.ids.resize(count, 0);
        let (xs, ys, radii) =
            (&mut self.xs[..count], &mut self.ys[..count], &mut self.radii[..count]);
        let (starts, ids, locations) =
            (&mut self.starts[1..], &mut self.ids[..count], &mut self.locations[..]);
        for &Entry { disc, id, cell } in &self.unsorted {
            let start = &mut starts[cell as usize];
            locations[id as usize] = Location { slot: *start, position: disc.at };
            let slot = *start as usize;
            *start += 1;
            (xs[slot], ys[slot], radii[slot], ids[slot]) = (disc.at.x, disc.at.y, disc.radius, id);
        }
    }

    /// Moves a disc. Answers stay exact, but long moves slow them until the next rebuild.
    #[inline]
    pub fn move_to(&mut self, id: usize, to: Vec2) {
        let Location { slot, position } = self.locations[id];
        (self.xs[slot as usize], self.ys[slot as usize]) = (to.x, to.y);
        let moved = (to - position).abs().max_element();
        if moved > self.max_move {
            self.max_move = moved;
        }
    }

    /// Calls `visit` with every disc that `shape` touches.
    pub fn for_each(&self, shape: &impl Shape, mut visit: impl FnMut(usize, Disc)) {
        self.scan(shape, |slot| {
            let (id, disc) = self.at_slot(slot);
            visit(id, disc);
        });
    }

    /// Calls `visit` with the slot of every disc that `shape` touches.
    #[inline(always)]
    fn scan(&self, shape: &impl Shape, mut visit: impl FnMut(usize)) {
        let mut flush = |_, slot| visit(slot);
        let (slots, mut hits) = (self.slots(), HitBuffer::<16>::new());
        self.visit_rows(shape, |row, left, right| {
            hits.scan(slots, shape, 0, self.run(row, left, right), &mut flush);
            None::<()>
        });
        hits.flush(&mut flush);
    }

    /// The first disc that `shape` touches and `wanted` accepts.
    #[inline(always)]
    pub fn find(
        &self,
        shape: &impl Shape,
        mut wanted: impl FnMut(usize, Disc) -> bool,
    ) -> Option<(usize, Disc)> {
        let slots = self.slots();
        self.visit_rows(
            shape,
            #[inline(always)]
            |row, left, right| {
                let Range { start: mut first, end } = self.run(row, left, right);
                while first < end {
                    for slot in touched_slots(first, slots.test_eight(shape, first, end)) {
                        let (id, disc) = self.at_slot(slot);
                        if wanted(id, disc) {
                            return Some((id, disc));
                        }
                    }
                    first += LANES;
                }
                None
            },
        )
    }

    /// The width of a cell.
    pub fn cell_size(&self) -> f32 {
        self.cell_size
    }

    /// Calls `visit` with each row's strip of the cells that a query for `shape` looks in.
    pub fn for_each_strip(&self, shape: &impl Shape, visit: &mut dyn FnMut(Area)) {
        let corner = |column: usize, row: usize| vec2(column as f32, row as f32) * self.cell_size;
        self.visit_rows(shape, |row, left, right| {
            visit(Area { min: corner(left, row), max: corner(right + 1, row + 1) });
            None::<()>
        });
    }

    /// Hands `search` each row that `shape` could touch, with its first and last such column, until
    /// it finds something.
    #[inline(always)]
    fn visit_rows<T>(
        &self,
        shape: &impl Shape,
        mut search: impl FnMut(usize, usize, usize) -> Option<T>,
    ) -> Option<T> {
        let (min, max) = shape.bounds();
        let margin = self.max_radius + self.max_move + EPSILON;
        let [left, top, right, bottom] =
            self.cells([min.x - margin, min.y - margin, max.x + margin, max.y + margin]);
        for row in top..bottom + 1 {
            // Narrowing pays only for a tall shape, and the edge rows hold all that lies beyond them.
            let narrowed = bottom - top > 3 && row > 0 && row < self.rows - 1;
            let row_top = row as i32 as f32 * self.cell_size;
            let (left, right) =
                match shape.x_range(row_top - margin, row_top + self.cell_size + margin) {
                    Some((from, to)) if narrowed => {
                        let [from, _, to, _] = self.cells([from - margin, 0.0, to + margin, 0.0]);
                        (from.clamp(left, right), to.clamp(left, right))
                    }
                    _ => (left, right),
                };
            if let Some(found) = search(row, left, right) {
                return Some(found);
            }
        }
        None
    }

    /// Calls `visit` once for every two discs that touch.
    ///
    /// Discs that fit in a cell need look only in the cells next to theirs. Each larger one makes a
    /// query of its own, so that a few giants do not widen everyone's search.
    pub fn for_each_pair(&self, mut visit: impl FnMut(usize, usize)) {
        let small_radius = self.max_radius.min(SMALL_RADIUS_IN_CELLS * self.cell_size);
        let is_small = |slot: usize| self.radii[slot] <= small_radius;
        let mut found = |a: usize, b: usize| visit(self.ids[a] as usize, self.ids[b] as usize);
        self.scan_neighbours(2.0 * small_radius, |a, b| {
            if is_small(a) && is_small(b) {
                found(a, b);
            }
        });
        for large in (0..self.ids.len()).filter(|&slot| !is_small(slot)) {
            self.scan(&self.slots().disc(large), |other| {
                // Two large discs find each other, and only the earlier one tells.
                if is_small(other) || large < other {
                    found(large, other);
                }
            });
        }
    }

    /// Calls `visit` with the slots of two discs that touch: once for every such pair within
    /// `distance`, and for some others. Each disc looks only at later slots, which are the rest of
    /// its own row and the rows below.
    fn scan_neighbours(&self, distance: f32, mut visit: impl FnMut(usize, usize)) {
        let reach = distance + 2.0 * self.max_move + EPSILON;
        let rows_away = (reach * self.cells_per_unit) as usize + 1;
        let (slots, mut hits) = (self.slots(), HitBuffer::<1024>::new());
        for row in 0..self.rows {
            let rows_below = row + 1..(row + 1 + rows_away).min(self.rows);
            for slot in self.run(row, 0, self.columns - 1) {
                let disc = slots.disc(slot);
                let [left, _, right, _] =
                    self.cells([disc.at.x - reach, 0.0, disc.at.x + reach, 0.0]);
                hits.scan(slots, &disc, slot, slot + 1..self.run(row, left, right).end, &mut visit);
                for below in rows_below.clone() {
                    hits.scan(slots, &disc, slot, self.run(below, left, right), &mut visit);
                }
            }
        }
        hits.flush(&mut visit);
    }

    /// The slots of some cells that lie side by side.
    #[inline(always)]
    fn run(&self, row: usize, left: usize, right: usize) -> Range<usize> {
        self.starts[row * self.columns + left] as usize
            ..self.starts[row * self.columns + right + 1] as usize
    }

    /// The slots' discs, cut to one length so that a single bounds check covers all three arrays.
    #[inline(always)]
    fn slots(&self) -> Slots<'_> {
        let length = self.xs.len();
        Slots { xs: &self.xs, ys: &self.ys[..length], radii: &self.radii[..length] }
    }

    #[inline(always)]
    fn at_slot(&self, slot: usize) -> (usize, Disc) {
        (self.ids[slot] as usize, self.slots().disc(slot))
    }

    /// The columns and rows of two points, given as x, y, x, y.
    #[inline(always)]
    fn cells(&self, points: [f32; 4]) -> [usize; 4] {
        let cells = (f32x4::from(points) * f32x4::splat(self.cells_per_unit))
            .fast_max(f32x4::ZERO)
            .fast_min(self.max_cell);
        let [a, b, c, d] = cells.fast_trunc_int().to_array();
        [a as u32 as usize, b as u32 as usize, c as u32 as usize, d as u32 as usize]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::geometry::{Cone, Segment, Square};
    use crate::engine::rng::Rng;

    fn equals_brute_force(grid: &Grid, discs: &[Disc], shape: &impl Shape) -> usize {
        let plain: Vec<_> = (0..discs.len()).filter(|&id| shape.touches(discs[id])).collect();
        let mut found = Vec::new();
        grid.for_each(shape, |id, disc| {
            assert_eq!(disc, discs[id]);
            found.push(id);
        });
        found.sort_unstable();
        assert_eq!(found, plain);
        let odd = grid.find(shape, |id, _| id % 2 == 1).map(|(id, _)| id);
        assert_eq!(odd.is_some(), plain.iter().any(|id| id % 2 == 1));
        assert!(odd.is_none_or(|id| id % 2 == 1 && plain.contains(&id)));
        found.len()
    }

    #[test]
    fn every_search_equals_brute_force() {
        let mut hits = 0;
        for seed in 0..150 {
            let rng = &mut Rng::new(seed);
            let size = rng.point(Vec2::splat(0.1), Vec2::splat(9.0));
            let mut grid = Grid::new(size, rng.between(0.1, 1.5));
            // Some discs and searches lie outside the grid, and the grid is reused.
            let anywhere = |rng: &mut Rng| rng.point(Vec2::splat(-1.0), size + 1.0);
            for moves in [0, 40] {
                let mut discs: Vec<_> = (0..rng.whole(0..=400))
                    .map(|_| Disc { at: anywhere(rng), radius: rng.between(0.02, 0.25) })
                    .collect();
                grid.rebuild(discs.iter().copied().enumerate());
                for (id, disc) in discs.iter_mut().enumerate().take(moves) {
                    disc.at += rng.direction() * rng.between(0.0, 0.8);
                    grid.move_to(id, disc.at);
                }
                let mut pairs = Vec::new();
                grid.for_each_pair(|a, b| pairs.push((a.min(b), a.max(b))));
                pairs.sort_unstable();
                let every_pair =
                    (0..discs.len()).flat_map(|a| (a + 1..discs.len()).map(move |b| (a, b)));
                assert!(every_pair.filter(|&(a, b)| discs[a].touches(discs[b])).eq(pairs));
                for _ in 0..20 {
                    let (at, direction) = (anywhere(rng), rng.direction());
                    let reach = rng.between(0.0, 2.0);
                    let cone = Cone::new(at, direction, reach, rng.between(5.0, 170.0));
                    let shot = Segment { from: at, direction, length: reach * 4.0 };
                    hits += equals_brute_force(&grid, &discs, &Disc { at, radius: reach })
                        + equals_brute_force(&grid, &discs, &Square { at, direction, side: reach })
                        + equals_brute_force(&grid, &discs, &cone)
                        + equals_brute_force(&grid, &discs, &shot);
                }
            }
        }
        assert!(hits > 50_000, "the searches must find things, or this proves nothing");
    }
}
