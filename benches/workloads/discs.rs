//! Discs that cover 60% of their ground: all their touching pairs, cones and shots.

use zombie_smash::engine::geometry::{Cone, Disc, Segment, Shape, Vec2};
use zombie_smash::engine::grid::Grid;
use zombie_smash::engine::rng::Rng;

use super::{Timing, median_ms};

pub const PAIR_COUNTS: [usize; 2] = [10_000, 100_000];
/// In radii.
pub const SHOT_LENGTHS: [f32; 2] = [3.0, 80.0];
pub const RADIUS: f32 = 8.0;
/// The flamethrower's reach and width.
pub const CONE: (f32, f32) = (10.0 * RADIUS, 45.0);

pub struct Discs {
    pub centres: Vec<Vec2>,
    pub radii: Vec<f32>,
    /// Where each of 1,000 attacks starts, and the way that it goes.
    pub attacks: Vec<(Vec2, Vec2)>,
    size: Vec2,
}

/// A count of finds, and a sum of them that does not depend on their order.
#[derive(Default)]
pub struct Finds([u64; 2]);

impl Finds {
    #[inline(always)]
    pub fn add(&mut self, a: usize, b: usize) {
        self.0 = [self.0[0] + 1, self.0[1] + (a as u64 + 1) * (b as u64 + 1)];
    }

    /// Times `search`, which starts each round with no finds.
    pub fn time(mut search: impl FnMut(&mut Finds)) -> Timing {
        let mut last = Finds::default();
        let ms = median_ms(|| {
            let mut finds = Finds::default();
            search(&mut finds);
            last = finds;
        });
        Timing { ms, answer: last.0.to_vec() }
    }
}

impl Discs {
    pub fn new(count: usize, seed: u64) -> Self {
        let mut rng = Rng::new(seed);
        let size = Vec2::splat((count as f32 * std::f32::consts::PI / 0.6).sqrt() * RADIUS);
        let centres = (0..count).map(|_| rng.point(Vec2::ZERO, size)).collect();
        Self {
            centres,
            radii: vec![RADIUS; count],
            attacks: (0..1000).map(|_| (rng.point(Vec2::ZERO, size), rng.direction())).collect(),
            size,
        }
    }

    /// The same, but from 0.6 to 1.2 times the size, and with one in a hundred 3 times it.
    pub fn of_mixed_sizes(count: usize, seed: u64) -> Self {
        let mut rng = Rng::new(!seed);
        let radius = |_| RADIUS * if rng.chance(1.0) { 3.0 } else { rng.between(0.6, 1.2) };
        Self { radii: (0..count).map(radius).collect(), ..Self::new(count, seed) }
    }

    pub fn iter(&self) -> impl Iterator<Item = Disc> {
        self.centres.iter().zip(&self.radii).map(|(&at, &radius)| Disc { at, radius })
    }

    pub fn cones(&self) -> Vec<Cone> {
        self.attacks
            .iter()
            .map(|&(tip, direction)| Cone::new(tip, direction, CONE.0, CONE.1))
            .collect()
    }

    pub fn shots(&self, radii: f32) -> Vec<Segment> {
        self.attacks
            .iter()
            .map(|&(from, direction)| Segment { from, direction, length: radii * RADIUS })
            .collect()
    }

    /// Cells are the same share of a body as in the game.
    fn empty_grid(&self) -> Grid {
        Grid::new(self.size, 2.5 * RADIUS)
    }

    fn rebuild(&self, grid: &mut Grid) {
        grid.rebuild(self.iter().enumerate());
    }

    /// The time includes rebuilding the grid.
    pub fn our_pairs(&self) -> Timing {
        let mut grid = self.empty_grid();
        Finds::time(|finds| {
            self.rebuild(&mut grid);
            grid.for_each_pair(|a, b| finds.add(a, b));
        })
    }

    pub fn our_hits(&self, shapes: &[impl Shape]) -> Timing {
        let mut grid = self.empty_grid();
        self.rebuild(&mut grid);
        Finds::time(|finds| {
            for (attack, shape) in shapes.iter().enumerate() {
                grid.for_each(shape, |id, _| finds.add(attack, id));
            }
        })
    }
}
