//! The grid's inner loop: testing a run of slots with SIMD, eight at a time.
//!
//! Whether a test will find anything cannot be predicted, and a mispredicted branch costs more than
//! the test. So each result is written to a buffer with no branch, and the buffer is flushed in batches.

use std::ops::Range;

use wide::f32x8;

use crate::engine::geometry::{Disc, Points, Shape, vec2};

/// How many discs are tested at once.
pub const LANES: usize = 8;

/// The grid's discs, as a structure of arrays.
#[derive(Clone, Copy)]
pub struct Slots<'a> {
    pub xs: &'a [f32],
    pub ys: &'a [f32],
    pub radii: &'a [f32],
}

impl Slots<'_> {
    #[inline(always)]
    pub fn disc(self, slot: usize) -> Disc {
        Disc { at: vec2(self.xs[slot], self.ys[slot]), radius: self.radii[slot] }
    }

    /// One bit for each of the eight slots from `first` that is before `end` and touches `shape`.
    #[inline(always)]
    pub fn test_eight(self, shape: &impl Shape, first: usize, end: usize) -> u32 {
        const FIRST_FEW: [u8; LANES + 1] = [0, 1, 3, 7, 15, 31, 63, 127, 255];
        let load = |array: &[f32]| {
            array[first..first + LANES]
                .first_chunk()
                .map_or(f32x8::ZERO, |&lanes| f32x8::from(lanes))
        };
        let touched =
            shape.touches_eight(Points { x: load(self.xs), y: load(self.ys) }, load(self.radii));
        touched & u32::from(FIRST_FEW[(end - first).min(LANES)])
    }
}

/// The slots that the bits of a test from `first` stand for, in order.
#[inline(always)]
pub fn touched_slots(first: usize, mut touched: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lane = (touched != 0).then(|| touched.trailing_zeros())?;
        // This clears the lowest bit that is set.
        touched &= touched - 1;
        Some(first + lane as usize)
    })
}

/// Which of the eight slots from `first` something touched.
#[derive(Clone, Copy, Default)]
struct Hit {
    query: u32,
    first: u32,
    touched: u32,
}

/// Up to `N` tests that found something.
pub struct HitBuffer<const N: usize> {
    hits: [Hit; N],
    count: usize,
}

impl<const N: usize> HitBuffer<N> {
    #[inline(always)]
    pub fn new() -> Self {
        Self { hits: [Hit::default(); N], count: 0 }
    }

    /// Tests `run` against `shape`. Sooner or later `found` gets `query` and each slot touched.
    #[inline(always)]
    pub fn scan(
        &mut self,
        slots: Slots,
        shape: &impl Shape,
        query: usize,
        run: Range<usize>,
        found: &mut impl FnMut(usize, usize),
    ) {
        let mut first = run.start;
        // Testing even an empty run is cheaper than asking whether it is empty.
        loop {
            let touched = slots.test_eight(shape, first, run.end);
            self.hits[self.count % N] = Hit { query: query as u32, first: first as u32, touched };
            self.count += usize::from(touched != 0);
            if self.count == N {
                self.flush(found);
            }
            first += LANES;
            if first >= run.end {
                return;
            }
        }
    }

    #[inline(always)]
    pub fn flush(&mut self, found: &mut impl FnMut(usize, usize)) {
        for &Hit { query, first, touched } in &self.hits[..std::mem::take(&mut self.count)] {
            for slot in touched_slots(first as usize, touched) {
                found(query as usize, slot);
            }
        }
    }
}
