//! The spatial hash grid: finds the discs that a shape touches without trying them all.
//!
//! A disc's centre hashes to a cell number, counted row by row. Once a tick a counting sort lays
//! the discs out in cell order, so the cells of one row that a shape covers hold a single unbroken
//! run of memory, which is tested eight discs at a time with no branches. A disc is filed under
//! its centre alone, so a search is widened by the largest radius and by how far any disc has
//! moved since it was filed.

mod scan;

use std::ops::Range;

use wide::f32x4;

use super::geometry::{Area, Disc, IVec2, Shape, Vec2, vec2};
use super::lanes::four;
use scan::{LANES, Notes, Slots};

/// Searches are widened by this much, to cover rounding in their sums.
const ROUNDING: f32 = 1e-3;

/// Discs filed by place. Each is known by a small number of the caller's choosing, its id.
#[derive(Clone, Debug)]
pub struct Grid {
    cells_per_unit: f32,
    cell_size: f32,
    columns: usize,
    rows: usize,
    /// The last column and row, twice over.
    last_cell: f32x4,
    /// The slot where each cell's run starts. The next cell's start is where it ends.
    starts: Vec<u32>,
    // One entry a slot, then spare ones so that the last test can read a full eight.
    xs: Vec<f32>,
    ys: Vec<f32>,
    radii: Vec<f32>,
    ids: Vec<u32>,
    /// One entry an id.
    filings: Vec<Filing>,
    /// The discs of the last rebuild, in the order that they came.
    arrivals: Vec<Arrival>,
    largest_radius: f32,
    farthest_move: f32,
}

#[derive(Clone, Copy, Debug, Default)]
struct Filing {
    slot: u32,
    at: Vec2,
}

#[derive(Clone, Copy, Debug)]
struct Arrival {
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
            last_cell: f32x4::from([last.x, last.y, last.x, last.y]),
            starts: vec![0; cells.element_product() as usize + 2],
            xs: vec![0.0; LANES],
            ys: vec![0.0; LANES],
            radii: vec![0.0; LANES],
            ids: Vec::new(),
            filings: Vec::new(),
            arrivals: Vec::new(),
            largest_radius: 0.0,
            farthest_move: 0.0,
        }
    }

    /// Forgets everything and files `discs`, each with its id.
    pub fn rebuild(&mut self, discs: impl Iterator<Item = (usize, Disc)>) {
        // Count each cell's discs two places late. The running total is then each cell's start,
        // one place late, and handing out slots from there leaves every start where it belongs.
        self.starts.fill(0);
        self.arrivals.clear();
        let (mut largest_radius, mut id_limit) = (0.0, 0);
        for (id, disc) in discs {
            let [column, row, ..] = self.cells([disc.at.x, disc.at.y, 0.0, 0.0]);
            let cell = row * self.columns + column;
            self.starts[cell + 2] += 1;
            self.arrivals.push(Arrival { disc, id: id as u32, cell: cell as u32 });
            largest_radius =
                if disc.radius > largest_radius { disc.radius } else { largest_radius };
            id_limit = id_limit.max(id + 1);
        }
        (self.largest_radius, self.farthest_move) = (largest_radius, 0.0);
        self.filings.resize(id_limit, Filing::default());
        self.deal_out();
    }

    /// The counting sort's second half: puts each arrival in its slot.
    fn deal_out(&mut self) {
        let mut total = 0;
        for start in &mut self.starts {
            total += *start;
            *start = total;
        }
        let count = self.arrivals.len();
        for column in [&mut self.xs, &mut self.ys, &mut self.radii] {
            column.resize(count + LANES, 0.0);
        }
        self.ids.resize(count, 0);
        let (xs, ys, radii) =
            (&mut self.xs[..count], &mut self.ys[..count], &mut self.radii[..count]);
        let (starts, ids, filings) =
            (&mut self.starts[1..], &mut self.ids[..count], &mut self.filings[..]);
        for &Arrival { disc, id, cell } in &self.arrivals {
            let start = &mut starts[cell as usize];
            filings[id as usize] = Filing { slot: *start, at: disc.at };
            let slot = *start as usize;
            *start += 1;
            (xs[slot], ys[slot], radii[slot], ids[slot]) = (disc.at.x, disc.at.y, disc.radius, id);
        }
    }

    /// Moves a filed disc. Answers stay exact, but long moves slow them until the next rebuild.
    #[inline]
    pub fn move_to(&mut self, id: usize, at: Vec2) {
        let filing = self.filings[id];
        (self.xs[filing.slot as usize], self.ys[filing.slot as usize]) = (at.x, at.y);
        let moved = (at - filing.at).abs().max_element();
        if moved > self.farthest_move {
            self.farthest_move = moved;
        }
    }

    /// Calls `visit` with every disc that `shape` touches.
    pub fn for_each(&self, shape: &impl Shape, mut visit: impl FnMut(usize, Disc)) {
        let mut read_out = |_, slot: usize| {
            let (id, disc) = self.at_slot(slot);
            visit(id, disc);
        };
        let (slots, mut notes) = (self.slots(), Notes::<16>::new());
        self.search_rows(shape, |row, left, right| {
            notes.scan(slots, shape, 0, self.run(row, left, right), &mut read_out);
            None::<()>
        });
        notes.read_out(&mut read_out);
    }

    /// The first disc that `shape` touches and `wanted` accepts.
    #[inline(always)]
    pub fn find(
        &self,
        shape: &impl Shape,
        mut wanted: impl FnMut(usize, Disc) -> bool,
    ) -> Option<(usize, Disc)> {
        let slots = self.slots();
        self.search_rows(
            shape,
            #[inline(always)]
            |row, left, right| {
                let Range { start: mut first, end } = self.run(row, left, right);
                while first < end {
                    let mut touched = slots.test_eight(shape, first, end);
                    while touched != 0 {
                        let (id, disc) = self.at_slot(first + touched.trailing_zeros() as usize);
                        if wanted(id, disc) {
                            return Some((id, disc));
                        }
                        touched &= touched - 1;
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

    /// Calls `visit` with each row's strip of the cells that a search for `shape` looks in.
    pub fn for_each_strip(&self, shape: &impl Shape, visit: &mut dyn FnMut(Area)) {
        let corner = |column: usize, row: usize| vec2(column as f32, row as f32) * self.cell_size;
        self.search_rows(shape, |row, left, right| {
            visit(Area { min: corner(left, row), max: corner(right + 1, row + 1) });
            None::<()>
        });
    }

    /// Hands `search` each row that `shape` could touch, with its first and last such column, until
    /// it finds something.
    #[inline(always)]
    fn search_rows<T>(
        &self,
        shape: &impl Shape,
        mut search: impl FnMut(usize, usize, usize) -> Option<T>,
    ) -> Option<T> {
        let (min, max) = shape.bounds();
        let widening = self.largest_radius + self.farthest_move + ROUNDING;
        let [left, top, right, bottom] =
            self.cells([min.x - widening, min.y - widening, max.x + widening, max.y + widening]);
        for row in top..bottom + 1 {
            // Narrowing pays only for a tall shape, and the edge rows hold all that lies beyond them.
            let narrowed = bottom - top > 3 && row > 0 && row < self.rows - 1;
            let row_top = row as i32 as f32 * self.cell_size;
            let (left, right) = match shape
                .span(row_top - widening, row_top + self.cell_size + widening)
            {
                Some((from, to)) if narrowed => {
                    let [from, _, to, _] = self.cells([from - widening, 0.0, to + widening, 0.0]);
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

    /// Calls `visit` once for every two discs that touch. Each looks only at later slots: the rest
    /// of its own row, and the rows below.
    pub fn for_each_pair(&self, mut visit: impl FnMut(usize, usize)) {
        let reach = 2.0 * (self.largest_radius + self.farthest_move) + ROUNDING;
        let rows_away = (reach * self.cells_per_unit) as usize + 1;
        let mut read_out = |a: usize, b: usize| visit(self.ids[a] as usize, self.ids[b] as usize);
        let (slots, mut notes) = (self.slots(), Notes::<256>::new());
        for row in 0..self.rows {
            for other_row in row..(row + rows_away + 1).min(self.rows) {
                for slot in self.run(row, 0, self.columns - 1) {
                    let disc = slots.disc(slot);
                    let [left, _, right, _] =
                        self.cells([disc.at.x - reach, 0.0, disc.at.x + reach, 0.0]);
                    let run = self.run(other_row, left, right);
                    notes.scan(slots, &disc, slot, run.start.max(slot + 1)..run.end, &mut read_out);
                }
            }
        }
        notes.read_out(&mut read_out);
    }

    /// The slots of some cells that lie side by side.
    #[inline(always)]
    fn run(&self, row: usize, left: usize, right: usize) -> Range<usize> {
        self.starts[row * self.columns + left] as usize
            ..self.starts[row * self.columns + right + 1] as usize
    }

    /// The slots' discs, cut to one length so that a single bounds check covers all three columns.
    #[inline(always)]
    fn slots(&self) -> Slots<'_> {
        let length = self.xs.len();
        Slots { xs: &self.xs, ys: &self.ys[..length], radii: &self.radii[..length] }
    }

    /// Every id, cell by cell. Work done in this order finds its neighbours already in the cache.
    pub fn ids(&self) -> &[u32] {
        &self.ids
    }

    #[inline(always)]
    fn at_slot(&self, slot: usize) -> (usize, Disc) {
        (self.ids[slot] as usize, self.slots().disc(slot))
    }

    /// The columns and rows of two points, given as x, y, x, y.
    #[inline(always)]
    fn cells(&self, points: [f32; 4]) -> [usize; 4] {
        let cells = (f32x4::from(points) * four(self.cells_per_unit))
            .fast_max(f32x4::ZERO)
            .fast_min(self.last_cell);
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
