//! The particle system: an object pool, and a blitter for what is in it.
//!
//! All the particles in one pool share a size and a look, so the loops over them never branch on
//! either. They are stored as a *structure of arrays* in batches of eight, so that one SIMD instruction
//! moves a whole batch or works out its framebuffer indices. Particles off the screen are drawn in the
//! canvas's guard band, which is cheaper than clipping them.

use wide::f32x8;

use super::blend;
use super::canvas::{Canvas, GUARD, HEIGHT, SCREEN_STRIDE, WIDTH};
use super::palette::Color;
use crate::engine::geometry::{IVec2, Vec2, vec2};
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

/// Eight particles: their x, y, velocity in x and in y, and ticks left.
type Batch = [f32x8; 5];

/// What fills a lane that holds no particle. It is off the screen, still and everlasting, so the last
/// batch needs no special case.
const VACANT: [f32; 5] = [f32::MIN, f32::MIN, 0.0, 0.0, f32::INFINITY];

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
        let batches = vec![VACANT.map(f32x8::splat); budget.div_ceil(LANES)];
        Self { look, count: 0, budget, batches }
    }

    /// How many are alive.
    pub fn count(&self) -> usize {
        self.count
    }

    /// Adds one, at a position in pixels and with a velocity in pixels a tick.
    pub fn emit(&mut self, at: Vec2, velocity: Vec2, life: Ticks) {
        if self.count < self.budget {
            self.set(self.count, [at.x, at.y, velocity.x, velocity.y, life as f32]);
            self.count += 1;
        }
    }

    fn get(&self, index: usize) -> [f32; 5] {
        self.batches[index / LANES].each_ref().map(|property| property.as_array()[index % LANES])
    }

    fn set(&mut self, index: usize, values: [f32; 5]) {
        for (property, value) in self.batches[index / LANES].iter_mut().zip(values) {
            property.as_mut_array()[index % LANES] = value;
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
        let kept = f32x8::splat(self.look.speed_kept);
        // From the back, so that the particle that fills a gap has been moved already.
        for batch in (0..self.count.div_ceil(LANES)).rev() {
            let [x, y, velocity_x, velocity_y, ticks_left] = &mut self.batches[batch];
            (*x, *y, *ticks_left) = (*x + *velocity_x, *y + *velocity_y, *ticks_left - f32x8::ONE);
            (*velocity_x, *velocity_y) = (*velocity_x * kept, *velocity_y * kept);
            let mut spent = ticks_left.simd_le(f32x8::ZERO).to_bitmask();
            while spent != 0 {
                let lane = spent.ilog2() as usize;
                spent ^= 1 << lane;
                ended(self.remove(batch * LANES + lane));
            }
        }
    }

    /// Moves the last particle into this one's place, and returns where this one was.
    fn remove(&mut self, index: usize) -> Vec2 {
        let [x, y, ..] = self.get(index);
        self.count -= 1;
        self.set(index, self.get(self.count));
        self.set(self.count, VACANT);
        vec2(x, y)
    }

    /// Draws them all on the screen, each moved by `offset`.
    pub fn draw(&self, screen: &mut Canvas, offset: IVec2) {
        assert!(screen.is_screen(), "particles are drawn on the screen's own canvas");
        match (self.look.size, self.look.glows) {
            (1, false) => self.blit::<1, false>(screen, offset),
            (2, false) => self.blit::<2, false>(screen, offset),
            (_, false) => self.blit::<3, false>(screen, offset),
            (1, true) => self.blit::<1, true>(screen, offset),
            (2, true) => self.blit::<2, true>(screen, offset),
            (_, true) => self.blit::<3, true>(screen, offset),
        }
    }

    fn blit<const SIZE: usize, const GLOWS: bool>(&self, screen: &mut Canvas, offset: IVec2) {
        let (pixels, shift) = (&mut screen.pixels[..], (offset + GUARD).as_vec2());
        let colors_per_tick = 1.0 / self.look.ticks_per_color as f32;
        for &[x, y, _, _, ticks_left] in &self.batches[..self.count.div_ceil(LANES)] {
            let (column, row) = (clamp(x + shift.x, WIDTH), clamp(y + shift.y, HEIGHT));
            let corners = (row * STRIDE as f32 + column).fast_trunc_int();
            let shades =
                (ticks_left * colors_per_tick).fast_min(f32x8::splat(3.0)).fast_trunc_int();
            for (&corner, &shade) in corners.as_array().iter().zip(shades.as_array()) {
                let color = self.look.ramp[shade as usize % 4];
                blit_square::<SIZE, GLOWS>(pixels, corner as u32 as usize, color);
            }
        }
    }
}

/// Rounds coordinates down to whole pixels, and pulls any that are off the screen into the guard band.
#[inline(always)]
fn clamp(coordinates: f32x8, screen_size: i32) -> f32x8 {
    let [min, max] = [GUARD - 3, GUARD + screen_size].map(|limit| f32x8::splat(limit as f32));
    coordinates.fast_max(min).fast_min(max).fast_trunc_int().round_float()
}

/// Draws one particle, whose top-left pixel has the index `corner`.
#[inline(always)]
fn blit_square<const SIZE: usize, const GLOWS: bool>(
    pixels: &mut [Color],
    corner: usize,
    color: Color,
) {
    // Three pixels are cheaper to load as four, with black added to the last.
    let width = if GLOWS { SIZE.next_power_of_two() } else { SIZE };
    let square = &mut pixels[corner..corner + (SIZE - 1) * STRIDE + width];
    for y in 0..SIZE {
        let row = &mut square[y * STRIDE..][..width];
        if GLOWS {
            let mut four = [0; 4];
            four[..width].copy_from_slice(row);
            row.copy_from_slice(&blend::add(four, [color, color, color, 0])[..width]);
        } else {
            row.fill(color);
        }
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
    fn a_particle_goes_down_its_ramp_and_a_vacant_lane_draws_nothing() {
        let mut pool = Particles::new(Look { ramp: [1, 2, 3, 4], ticks_per_color: 2, ..LOOK }, 9);
        pool.emit(Vec2::ZERO, Vec2::ZERO, 9);
        let shown = [(); 9].map(|()| {
            let mut screen = Canvas::screen();
            pool.tick(&mut |_| {});
            pool.draw(&mut screen, ivec2(5, 5));
            screen.rows().flatten().sum::<Color>()
        });
        assert_eq!(shown, [4, 4, 4, 3, 3, 2, 2, 1, 0]);
    }

    #[test]
    fn a_full_pool_drops_new_particles() {
        let mut pool = Particles::new(LOOK, 2);
        (0..5).for_each(|_| pool.emit(Vec2::ZERO, Vec2::ZERO, 9));
        assert_eq!(pool.count(), 2);
    }
}
