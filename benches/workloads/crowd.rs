//! 10,000 discs that press towards a moving point, timed once they have packed.

use zombie_smash::engine::crowd::Crowd;
use zombie_smash::engine::geometry::{Disc, Vec2, heading, vec2};
use zombie_smash::engine::grid::Grid;
use zombie_smash::engine::rng::Rng;

use super::{Timing, median_ms};

pub const RADIUS: f32 = 0.5;
/// In widths a tick.
pub const SPEED: f32 = 0.04;
const SIZE: Vec2 = Vec2::splat(160.0);
const MAX_PRESSURE: f32 = 0.3;
const PACKING_TICKS: u32 = 500;

/// A library's discs.
pub trait Solver {
    /// One sixtieth of a second, in which every disc walks towards `target`.
    fn tick(&mut self, target: Vec2);
    fn positions(&self) -> Vec<Vec2>;
}

/// Where the discs start: loosely, in a square.
pub fn scattered(seed: u64) -> Vec<Vec2> {
    let mut rng = Rng::new(seed);
    let position = |n: u16| vec2((n % 100).into(), (n / 100).into()) * 1.1 + 25.0;
    (0..10_000).map(|n| position(n) + rng.direction() * 0.04).collect()
}

/// Times a tick, and prints how far the discs overlap. The answer is how tightly they have packed:
/// their mean distance from the middle.
pub fn time(name: &str, mut solver: impl Solver) -> Timing {
    let mut targets = (0..).map(|tick| SIZE / 2.0 + heading(tick as f32 * 0.3) * 5.0);
    let mut tick = || solver.tick(targets.next().unwrap());
    (0..PACKING_TICKS).for_each(|_| tick());
    let ms = median_ms(tick);

    let (positions, mut grid, mut overlaps) = (solver.positions(), Grid::new(SIZE, 1.25), vec![]);
    grid.rebuild(positions.iter().map(|&at| Disc { at, radius: RADIUS }).enumerate());
    grid.for_each_pair(|a, b| overlaps.push(1.0 - positions[a].distance(positions[b])));
    let mean = overlaps.iter().sum::<f32>() / overlaps.len() as f32;
    let worst = overlaps.into_iter().fold(0.0, f32::max);
    eprintln!("  crowd: {name} overlaps by {mean:.3} of a width, and {worst:.3} at worst");
    let spread: f32 = positions.iter().map(|position| position.distance(SIZE / 2.0)).sum();
    Timing { ms, answer: vec![spread as u64] }
}

impl Solver for Crowd<()> {
    fn tick(&mut self, target: Vec2) {
        self.step(|(), disc, contact| {
            let walk = (target - disc.at).normalize_or_zero() * SPEED;
            disc.at + contact.push + walk * contact.freedom(MAX_PRESSURE)
        });
        self.settle(|()| true);
    }

    fn positions(&self) -> Vec<Vec2> {
        (0..self.len()).map(|index| self.position(index)).collect()
    }
}

pub fn ours(seed: u64) -> Timing {
    let mut crowd = Crowd::new(SIZE, RADIUS);
    scattered(seed).into_iter().for_each(|position| crowd.add(position, RADIUS, ()));
    crowd.settle(|()| true);
    time("ours", crowd)
}
