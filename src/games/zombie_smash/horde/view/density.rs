//! The crowd as a field: how thick it is on each tile, and how much of it burns.
//!
//! Shading each body by its own pressure would look like static. A field that is smoothed in space
//! and time shades them all as one mass.

use super::camera::{PIXELS_PER_METRE, TILE_PIXELS};
use crate::engine::geometry::{IVec2, Vec2, vec2};
use crate::engine::tiles::Tiling;
use crate::engine::time::Ticks;
use crate::games::zombie_smash::horde::rules::Horde;

/// How many walkers stand on a tile in a packed crowd.
const PACKED: f32 = 6.0;
/// The field is measured once in this many ticks, and moves this share of the way to what is found.
const PERIOD: Ticks = 4;
const RATE: f32 = 0.3;

pub struct Density {
    tiling: Tiling,
    /// The bodies on each tile, and those of them that burn.
    counts: Vec<[u16; 2]>,
    /// For each tile, how deep in the crowd it is (x) and how fiercely it burns (y), from 0 to 1.
    field: Vec<Vec2>,
    /// How many bodies burn, on the whole map.
    pub burning: u32,
}

impl Density {
    pub fn new(game: &Horde) -> Self {
        let tiling = game.terrain.tiling;
        let (counts, field) = (vec![[0; 2]; tiling.count()], vec![Vec2::ZERO; tiling.count()]);
        let mut density = Self { tiling, counts, field, burning: 0 };
        density.count(game);
        density.smooth(1.0);
        density
    }

    /// The two halves of the work are done on different ticks, so that no frame is slow.
    pub fn tick(&mut self, game: &Horde, now: Ticks) {
        match now % PERIOD {
            0 => self.count(game),
            2 => self.smooth(RATE),
            _ => {}
        }
    }

    fn count(&mut self, game: &Horde) {
        self.counts.fill([0; 2]);
        self.burning = 0;
        for (index, zombie) in game.crowd.members().iter().enumerate() {
            let [bodies, burning] =
                &mut self.counts[self.tiling.index_at(game.crowd.position(index))];
            *bodies = bodies.wrapping_add(1);
            if zombie.burning_beats > 0 {
                (*burning, self.burning) = (burning.wrapping_add(1), self.burning + 1);
            }
        }
    }

    /// A box blur, five tiles wide and three high.
    fn smooth(&mut self, rate: f32) {
        let columns = self.tiling.columns;
        for y in 0..self.tiling.rows {
            let row = |y: usize| &self.counts[y.min(self.tiling.rows - 1) * columns..][..columns];
            let (above, level, below) = (row(y.saturating_sub(1)), row(y), row(y + 1));
            let column = |x: usize| {
                let sum = |n: usize| above[x][n] as i32 + level[x][n] as i32 + below[x][n] as i32;
                if x < columns { IVec2::new(sum(0), sum(1)) } else { IVec2::ZERO }
            };
            let mut window = [IVec2::ZERO, IVec2::ZERO, IVec2::ZERO, column(0), column(1)];
            for (x, value) in self.field[y * columns..][..columns].iter_mut().enumerate() {
                let [_, a, b, c, d] = window;
                window = [a, b, c, d, column(x + 2)];
                let mean = (a + b + c + d + window[4]).as_vec2() / (15.0 * PACKED);
                // The tiny term stops a fading value from becoming a subnormal, which is slow.
                *value += (mean + 1e-6 - *value) * rate;
            }
        }
    }

    /// How many bodies stand on each tile.
    pub fn bodies(&self) -> impl Iterator<Item = u16> {
        self.counts.iter().map(|count| count[0])
    }

    /// The depth (x) and the fire (y) at a pixel of the ground, by bilinear interpolation.
    #[inline]
    pub fn sample(&self, ground: IVec2) -> Vec2 {
        let last = vec2(self.tiling.columns as f32, self.tiling.rows as f32) - 1.001;
        let tiles = (ground.as_vec2() / TILE_PIXELS as f32 - 0.5).clamp(Vec2::ZERO, last);
        let (corner, columns) = (tiles.as_ivec2(), self.tiling.columns);
        let along = tiles - corner.as_vec2();
        let near = &self.field[corner.y as usize * columns + corner.x as usize..][..columns + 2];
        near[0].lerp(near[1], along.x).lerp(near[columns].lerp(near[columns + 1], along.x), along.y)
    }

    /// How deep in the crowd a position is, from 0 to about 1.
    pub fn depth(&self, metres: Vec2) -> f32 {
        self.sample((metres * PIXELS_PER_METRE).as_ivec2()).x
    }
}
