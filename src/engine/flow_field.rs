//! Flow-field pathfinding: one search that serves any number of walkers.
//!
//! A search spreads out from the goals and notes how far each tile is from the nearest. Anyone can
//! then find the way by walking downhill. The search is the fast marching method: Dijkstra's
//! algorithm, but with a front that crosses tiles at any angle, so that it spreads in circles.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::geometry::{Vec2, vec2};
use super::tiles::Tiling;

/// The cost of a tile that cannot be crossed, and the distance of one that cannot be reached.
pub const BLOCKED: f32 = f32::INFINITY;

/// The way to the nearest goal, from every tile of a map.
#[derive(Clone, Debug)]
pub struct FlowField {
    tiling: Tiling,
    /// These two have a blocked border, one tile wide, so that every tile has four neighbours.
    costs: Vec<f32>,
    distances: Vec<f32>,
    /// Distances and indices, nearest first. A positive float's bits sort as the float does.
    frontier: BinaryHeap<Reverse<u64>>,
}

impl FlowField {
    /// A field with no goal yet. `cost` gives the cost of the tile with each index: 1 for open
    /// ground, more for ground to avoid, or [`BLOCKED`].
    pub fn new(tiling: Tiling, cost: impl Fn(usize) -> f32) -> Self {
        let blocked = vec![BLOCKED; (tiling.columns + 2) * (tiling.rows + 2)];
        let mut field = Self {
            tiling,
            costs: blocked.clone(),
            distances: blocked,
            frontier: BinaryHeap::new(),
        };
        (0..tiling.count()).for_each(|index| field.set_cost(index, cost(index)));
        field
    }

    /// Changes a tile's cost, from the next search on.
    pub fn set_cost(&mut self, index: usize, cost: f32) {
        let index = self.index_at(self.tiling.centre(index));
        self.costs[index] = cost * self.tiling.tile_size;
    }

    #[inline(always)]
    fn index_at(&self, position: Vec2) -> usize {
        let tile = self.tiling.coordinates_at(position);
        (tile.y as usize + 1) * (self.tiling.columns + 2) + tile.x as usize + 1
    }

    /// The indices to the left, to the right, above and below.
    #[inline(always)]
    fn neighbours(&self, index: usize) -> [usize; 4] {
        let stride = self.tiling.columns + 2;
        [index - 1, index + 1, index - stride, index + stride]
    }

    #[inline(always)]
    fn distances_around(&self, index: usize) -> [f32; 4] {
        let [left, right, up, down] = self.neighbours(index);
        [self.distances[left], self.distances[right], self.distances[up], self.distances[down]]
    }

    /// Works out every tile's distance from the nearest of `goals`.
    pub fn search(&mut self, goals: &[Vec2]) {
        self.distances.fill(BLOCKED);
        goals.iter().for_each(|&goal| self.reach(self.index_at(goal), 0.0));
        while let Some(Reverse(entry)) = self.frontier.pop() {
            let (distance, index) = (f32::from_bits((entry >> 32) as u32), entry as u32 as usize);
            if distance > self.distances[index] {
                continue; // A shorter way here has been found since.
            }
            for next in self.neighbours(index) {
                if self.costs[next] != BLOCKED && self.distances[next] > distance {
                    self.reach(next, self.arrival(next));
                }
            }
        }
    }

    #[inline(always)]
    fn reach(&mut self, index: usize, distance: f32) {
        if distance < self.distances[index] {
            self.distances[index] = distance;
            self.frontier.push(Reverse(u64::from(distance.to_bits()) << 32 | index as u64));
        }
    }

    /// When a straight front would reach a tile, given when it reached the tile's neighbours.
    #[inline(always)]
    fn arrival(&self, index: usize) -> f32 {
        let [left, right, up, down] = self.distances_around(index);
        let (across, along, cost) = (left.min(right), up.min(down), self.costs[index]);
        let lag = (across - along).abs();
        if lag < cost {
            (across + along + (2.0 * cost * cost - lag * lag).sqrt()) / 2.0
        } else {
            across.min(along) + cost
        }
    }

    /// The length of the way from `position` to a goal, with costly ground counting for more.
    #[inline]
    pub fn distance(&self, position: Vec2) -> f32 {
        self.distances[self.index_at(position)]
    }

    /// The way downhill from `position`, with length one. It is zero at a goal, or with no way.
    #[inline(always)]
    pub fn direction(&self, position: Vec2) -> Vec2 {
        let index = self.index_at(position);
        let ([left, right, up, down], here) = (self.distances_around(index), self.distances[index]);
        // How far the ground falls to the lower side, with the sign of that side.
        let fall = |before: f32, after: f32| {
            let (lower, side) = if before < after { (before, -1.0) } else { (after, 1.0) };
            (here - lower).max(0.0) * side
        };
        let slope = vec2(fall(left, right), fall(up, down));
        let [west, east, north, south] = self.neighbours(index);
        let beside = if slope.x < 0.0 { west } else { east };
        let corner = beside + if slope.y < 0.0 { north } else { south } - index;
        // With a wall on the diagonal there are two ways round, and their mean would walk into it.
        let is_fork = slope.x != 0.0 && slope.y != 0.0 && self.costs[corner] == BLOCKED;
        match is_fork {
            true if slope.x.abs() > slope.y.abs() => vec2(slope.x.signum(), 0.0),
            true => vec2(0.0, slope.y.signum()),
            false => slope.normalize_or_zero(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::rng::Rng;
    use crate::engine::tiles::Walls;

    const TILING: Tiling = Tiling { columns: 30, rows: 20, tile_size: 0.5 };

    #[test]
    fn on_open_ground_it_points_nearly_straight_at_the_goal() {
        let (mut field, goal) = (FlowField::new(TILING, |_| 1.0), vec2(7.25, 5.25));
        field.search(&[goal]);
        for from in (0..TILING.count()).map(|index| TILING.centre(index)) {
            assert!((field.distance(from) - from.distance(goal)).abs() < 0.5);
            assert!(from == goal || field.direction(from).dot((goal - from).normalize()) > 0.97);
        }
    }

    #[test]
    fn it_agrees_with_plain_relaxation_and_leads_every_walker_through_a_maze() {
        for seed in 0..5 {
            let mut rng = Rng::new(seed);
            let solid: Vec<bool> =
                (0..TILING.count()).map(|i| i != 315 && rng.chance(25.0)).collect();
            let walls = Walls::new(TILING, |index| solid[index]);
            let mut field =
                FlowField::new(TILING, |index| if solid[index] { BLOCKED } else { 1.0 });
            let (mut plain, goal) = (field.clone(), TILING.centre(315));
            field.search(&[goal]);

            let open = || (0..TILING.count()).filter(|&i| !solid[i]).map(|i| TILING.centre(i));
            plain.reach(plain.index_at(goal), 0.0);
            for position in (0..100).flat_map(|_| open()) {
                let index = plain.index_at(position);
                plain.distances[index] = plain.distances[index].min(plain.arrival(index));
            }
            for mut position in open().map(|centre| centre + rng.direction() * 0.1) {
                let (fast, slow) = (field.distance(position), plain.distance(position));
                assert!(fast == slow || (fast - slow).abs() < 1e-3);
                for _ in 0..800 {
                    position = walls.slide(position, field.direction(position) * 0.05, 0.1);
                }
                assert!(fast == BLOCKED || position.distance(goal) < 0.5, "{position}");
            }
        }
    }
}
