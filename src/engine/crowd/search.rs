//! Finding the bodies that a shape touches. The cells are the broad phase, and the shape's own
//! test, on eight bodies at once, is the narrow phase.

use std::ops::Range;

use wide::f32x8;

use super::{Crowd, LANES};
use crate::engine::geometry::{Points, Shape};

/// A search under way. It does not borrow the crowd, so each body can be changed as it is found.
#[derive(Debug)]
pub struct Search<S> {
    shape: S,
    margin: f32,
    /// The columns to look in and the rows that are left, once it has begun.
    cells: Option<(Range<usize>, Range<usize>)>,
    /// The bodies that are left in this row.
    run: Range<usize>,
    /// One bit for each body found, counting from the index `first`.
    found: u32,
    first: usize,
}

impl<S: Shape> Search<S> {
    /// A search for the bodies that touch `shape`.
    pub fn new(shape: S) -> Self {
        Self::within(0.0, shape)
    }

    /// A search for the bodies that come within `margin` of `shape`.
    pub fn within(margin: f32, shape: S) -> Self {
        Self { shape, margin, cells: None, run: 0..0, found: 0, first: 0 }
    }

    /// The index of the next body.
    #[inline]
    pub fn next<T: Copy>(&mut self, crowd: &Crowd<T>) -> Option<usize> {
        if self.found == 0 {
            self.find_more(crowd)?;
        }
        let lane = self.found.trailing_zeros() as usize;
        self.found &= self.found - 1;
        Some(self.first + lane)
    }

    fn find_more<T: Copy>(&mut self, crowd: &Crowd<T>) -> Option<()> {
        let (columns, rows) = self.cells.get_or_insert_with(|| {
            // A body is filed under its centre, so the search is widened by the largest radius.
            let ((min, max), reach) = (self.shape.bounds(), crowd.max_radius + self.margin);
            let first = crowd.grid.coordinates_at(min - reach);
            let end = crowd.grid.coordinates_at(max + reach) + 1;
            (first.x as usize..end.x as usize, first.y as usize..end.y as usize)
        });
        while self.found == 0 {
            while self.run.is_empty() {
                let row = crowd.slot(rows.next()? * crowd.grid.columns);
                let start_of = |column: usize| crowd.starts[row + column] as usize;
                self.run = start_of(columns.start)..start_of(columns.end);
            }
            let (bodies, first, lanes) = (&crowd.bodies, self.run.start, self.run.len().min(LANES));
            let centres = Points { x: load(&bodies.xs, first), y: load(&bodies.ys, first) };
            let radii = load(&bodies.radii, first) + f32x8::splat(self.margin);
            self.found = self.shape.touches_eight(centres, radii) & ((1 << lanes) - 1);
            (self.first, self.run.start) = (first, first + lanes);
        }
        Some(())
    }
}

impl<T: Copy> Crowd<T> {
    /// The indices of the bodies that touch `shape`, in order.
    pub fn touching(&self, shape: impl Shape) -> impl Iterator<Item = usize> {
        let mut search = Search::new(shape);
        std::iter::from_fn(move || search.next(self))
    }
}

/// Eight numbers from an array, starting at `index`.
#[inline(always)]
fn load(numbers: &[f32], index: usize) -> f32x8 {
    let lanes: [f32; LANES] = numbers[index..index + LANES].try_into().expect("eight were taken");
    lanes.into()
}
