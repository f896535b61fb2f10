//! The particle blitter.
//!
//! All the particles in one pool share a size and a look, so the loops over them never branch on
//! either. They are stored in batches of eight, property by property, so that one instruction moves
//! a whole batch or works out where it goes in memory. Particles off the screen are stamped in the
//! canvas's guard band, which is cheaper than asking whether they are visible.

use wide::f32x8;

use super::blend;
use super::canvas::{Canvas, GUARD, HEIGHT, SCREEN_STRIDE, WIDTH};
use super::palette::Color;
use crate::engine::geometry::{IVec2, Vec2, vec2};
use crate::engine::lanes::eight;
use crate::engine::rng::Rng;
use crate::engine::time::Ticks;

const LANES: usize = 8;
const STRIDE: usize = SCREEN_STRIDE as usize;

/// What every particle in a pool has in common.
#[derive(Clone, Copy, Debug)]
pub struct Look {
    /// The side of its square: 1, 2 or 3 pixels.
    pub size: usize,
    /// Whether it adds light, or else covers what is under it.
    pub glows: bool,
    /// Its colours, from its last moments back to its first.
    pub ramp: [Color; 4],
    /// How long each colour lasts, apart from the one that it starts with.
    pub ticks_per_color: Ticks,
    /// The share of its speed that it keeps each tick.
    pub speed_kept: f32,
}

/// Eight particles: their x, y, speed across, speed down, and ticks left.
type Batch = [f32x8; 5];

/// A pool of particles with a fixed budget. Past that, new ones are dropped.
#[derive(Debug)]
pub struct Particles {
    look: Look,
    count: usize,
    budget: usize,
    batches: Vec<Batch>,
}

impl Particles {
    /// An empty pool with room for `budget` particles.
    pub fn new(look: Look, budget: usize) -> Self {
        Self { look, count: 0, budget, batches: vec![[f32x8::ZERO; 5]; budget.div_ceil(LANES)] }
    }

    /// How many are alive.
    pub fn count(&self) -> usize {
        self.count
    }

    /// Adds one, at a place in pixels and with a velocity in pixels a tick.
    pub fn emit(&mut self, at: Vec2, velocity: Vec2, life: Ticks) {
        if self.count < self.budget {
            self.set(self.count, [at.x, at.y, velocity.x, velocity.y, life as f32]);
            self.count += 1;
        }
    }

    fn get(&self, slot: usize) -> [f32; 5] {
        self.batches[slot / LANES].each_ref().map(|property| property.as_array()[slot % LANES])
    }

    fn set(&mut self, slot: usize, values: [f32; 5]) {
        for (property, value) in self.batches[slot / LANES].iter_mut().zip(values) {
            property.as_mut_array()[slot % LANES] = value;
        }
    }

    /// Scatters `count` every way at up to `speed`, all drifting by `drift`, in pixels a tick.
    pub fn burst(&mut self, rng: &mut Rng, at: Vec2, count: u32, speed: f32, drift: Vec2) {
        for _ in 0..count {
            let velocity = rng.direction() * rng.between(0.2, 1.0) * speed + drift;
            self.emit(at, velocity, rng.whole(12..=32));
        }
    }

    /// Moves them all on by one tick, and tells `ended` where each spent one stopped.
    pub fn tick(&mut self, ended: &mut dyn FnMut(Vec2)) {
        let kept = eight(self.look.speed_kept);
        // From the back, so that the particle that fills a gap has been moved already.
        for batch in (0..self.count.div_ceil(LANES)).rev() {
            let [x, y, across, down, ticks_left] = &mut self.batches[batch];
            (*x, *y, *ticks_left) = (*x + *across, *y + *down, *ticks_left - f32x8::ONE);
            (*across, *down) = (*across * kept, *down * kept);
            let mut spent = ticks_left.simd_le(f32x8::ZERO).to_bitmask();
            while spent != 0 {
                let lane = spent.ilog2() as usize;
                spent ^= 1 << lane;
                if batch * LANES + lane < self.count {
                    ended(self.remove(batch * LANES + lane));
                }
            }
        }
    }

    fn remove(&mut self, slot: usize) -> Vec2 {
        let [x, y, ..] = self.get(slot);
        self.count -= 1;
        self.set(slot, self.get(self.count));
        // Left moving, an unused slot would slow until its numbers were too small to be fast.
        self.set(self.count, [0.0; 5]);
        vec2(x, y)
    }

    /// Draws them all on the screen, each moved by `offset`.
    pub fn draw(&self, screen: &mut Canvas, offset: IVec2) {
        assert_eq!(screen.guard, GUARD, "particles are drawn on the screen's own canvas");
        match (self.look.size, self.look.glows) {
            (1, false) => self.stamp::<1, false>(screen, offset),
            (2, false) => self.stamp::<2, false>(screen, offset),
            (_, false) => self.stamp::<3, false>(screen, offset),
            (1, true) => self.stamp::<1, true>(screen, offset),
            (2, true) => self.stamp::<2, true>(screen, offset),
            (_, true) => self.stamp::<3, true>(screen, offset),
        }
    }

    fn stamp<const SIZE: usize, const GLOWS: bool>(&self, screen: &mut Canvas, offset: IVec2) {
        // A row of light is added four pixels at a time, with black for those past its end.
        let rows = self
            .look
            .ramp
            .map(|color| [color, color * u32::from(SIZE > 1), color * u32::from(SIZE > 2), 0]);
        let (shift, colors_per_tick) =
            ((offset + GUARD).as_vec2(), 1.0 / self.look.ticks_per_color as f32);
        let in_memory = |place: f32x8, size: i32| {
            place
                .fast_max(eight((GUARD - 3) as f32))
                .fast_min(eight((GUARD + size) as f32))
                .fast_trunc_int()
                .round_float()
        };
        let pixels = &mut screen.pixels[..];
        for (first, [x, y, _, _, ticks_left]) in (0..self.count).step_by(LANES).zip(&self.batches) {
            let corners = (in_memory(*y + eight(shift.y), HEIGHT) * eight(STRIDE as f32)
                + in_memory(*x + eight(shift.x), WIDTH))
            .fast_trunc_int();
            let shades =
                (*ticks_left * eight(colors_per_tick)).fast_min(eight(3.0)).fast_trunc_int();
            for (&corner, &shade) in
                corners.as_array()[..LANES.min(self.count - first)].iter().zip(shades.as_array())
            {
                let (corner, row) = (corner as u32 as usize, &rows[shade as usize % 4]);
                let square = &mut pixels[corner..corner + (SIZE - 1) * STRIDE + 4];
                stamp_row::<SIZE, GLOWS>(square, row);
                if SIZE > 1 {
                    stamp_row::<SIZE, GLOWS>(&mut square[STRIDE..], row);
                }
                if SIZE > 2 {
                    stamp_row::<SIZE, GLOWS>(&mut square[2 * STRIDE..], row);
                }
            }
        }
    }
}

#[inline(always)]
fn stamp_row<const SIZE: usize, const GLOWS: bool>(pixels: &mut [Color], row: &[Color; 4]) {
    match pixels.first_chunk_mut() {
        Some(four) if GLOWS => *four = blend::add(*four, *row),
        Some(four) => four[..SIZE].copy_from_slice(&row[..SIZE]),
        None => {}
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::geometry::ivec2;
    use crate::engine::gfx::{Paint, rect};

    const LOOK: Look =
        Look { size: 1, glows: false, ramp: [0x90; 4], ticks_per_color: 4, speed_kept: 1.0 };

    #[test]
    fn particles_match_plain_rectangles_on_and_off_the_screen() {
        let mut rng = Rng::new(4);
        for (size, glows) in [1, 2, 3].into_iter().flat_map(|size| [(size, false), (size, true)]) {
            let mut pool = Particles::new(Look { size, glows, ..LOOK }, 20_000);
            let (mut fast, mut plain) = (Canvas::screen(), Canvas::screen());
            for _ in 0..20_000 {
                let at = rng.point(vec2(-90.0, -90.0), vec2(730.0, 450.0)).floor();
                let (velocity, life) =
                    (rng.point(Vec2::ZERO, vec2(4.0, 4.0)).floor(), rng.whole(1..=9));
                pool.emit(at, velocity, life);
                if life > 5 {
                    let end = (at + velocity * 5.0).as_ivec2() + ivec2(3, -2);
                    let paint = if glows { Paint::Glow(0x90) } else { Paint::Solid(0x90) };
                    plain.fill(rect(end.x, end.y, size as i32, size as i32), paint);
                }
            }
            let mut ended = 0;
            (0..5).for_each(|_| pool.tick(&mut |_| ended += 1));
            pool.draw(&mut fast, ivec2(3, -2));
            assert!(fast.rows().eq(plain.rows()), "size {size}, glows {glows}");
            assert_eq!(ended + pool.count(), 20_000);
        }
    }

    #[test]
    fn a_full_pool_drops_new_particles() {
        let mut pool = Particles::new(LOOK, 2);
        (0..5).for_each(|_| pool.emit(Vec2::ZERO, Vec2::ZERO, 9));
        assert_eq!(pool.count(), 2);
    }
}
