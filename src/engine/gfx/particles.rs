//! The particle blitter.
//!
//! All the particles in one pool share a size and a look, so the loops over them never branch on
//! either. Each property has an array of its own and positions are fixed-point whole numbers, so
//! the compiler moves several particles with each instruction. Particles off the screen are
//! stamped in the canvas's guard band, which is cheaper than asking whether they are visible.

use super::canvas::{Canvas, GUARD, HEIGHT, SCREEN_STRIDE, WIDTH};
use super::palette::{self, Color};
use crate::engine::geometry::{IVec2, Vec2, ivec2};
use crate::engine::time::Ticks;

/// Positions and speeds count in 256ths of a pixel.
const FRACTION_BITS: u32 = 8;
const ONE_PIXEL: f32 = (1 << FRACTION_BITS) as f32;

/// What every particle in a pool has in common.
#[derive(Clone, Copy, Debug)]
pub struct Look {
    /// The side of its square: 1, 2 or 3 pixels.
    pub size: usize,
    /// Whether it adds light, or else covers what is under it.
    pub glows: bool,
    /// Its colours, from its last moments back to its first.
    pub ramp: [Color; 4],
    /// Each colour lasts two to the power of this many ticks.
    pub fade_shift: u32,
    /// Each tick it loses its speed divided by two to the power of this.
    pub drag_shift: u32,
}

/// A pool of particles with a fixed budget. Past that, new ones are dropped.
#[derive(Debug)]
pub struct Particles {
    look: Look,
    count: usize,
    xs: Vec<i32>,
    ys: Vec<i32>,
    x_speeds: Vec<i32>,
    y_speeds: Vec<i32>,
    ticks_left: Vec<i32>,
}

impl Particles {
    /// An empty pool with room for `budget` particles.
    pub fn new(look: Look, budget: usize) -> Self {
        let [xs, ys, x_speeds, y_speeds, ticks_left] = std::array::from_fn(|_| vec![0; budget]);
        Self { look, count: 0, xs, ys, x_speeds, y_speeds, ticks_left }
    }

    /// How many are alive.
    pub fn count(&self) -> usize {
        self.count
    }

    /// Ends them all.
    pub fn clear(&mut self) {
        self.count = 0;
    }

    /// Adds one, at a place in pixels and with a velocity in pixels a tick.
    pub fn emit(&mut self, at: Vec2, velocity: Vec2, life: Ticks) {
        if self.count < self.xs.len() {
            let (at, velocity) = ((at * ONE_PIXEL).as_ivec2(), (velocity * ONE_PIXEL).as_ivec2());
            let values = [at.x, at.y, velocity.x, velocity.y, life as i32];
            let slot = self.count;
            self.columns().into_iter().zip(values).for_each(|(column, value)| column[slot] = value);
            self.count += 1;
        }
    }

    fn columns(&mut self) -> [&mut Vec<i32>; 5] {
        [&mut self.xs, &mut self.ys, &mut self.x_speeds, &mut self.y_speeds, &mut self.ticks_left]
    }

    /// Moves them all on by one tick, and tells `ended` the pixel where each spent one stopped.
    pub fn tick(&mut self, ended: &mut dyn FnMut(IVec2)) {
        let (count, drag_shift) = (self.count, self.look.drag_shift);
        for (places, speeds) in
            [(&mut self.xs, &mut self.x_speeds), (&mut self.ys, &mut self.y_speeds)]
        {
            for (place, speed) in places[..count].iter_mut().zip(&mut speeds[..count]) {
                *place = place.wrapping_add(*speed);
                *speed -= *speed >> drag_shift;
            }
        }
        self.ticks_left[..count].iter_mut().for_each(|ticks| *ticks -= 1);

        for slot in (0..count).rev() {
            if self.ticks_left[slot] <= 0 {
                ended(ivec2(self.xs[slot], self.ys[slot]) >> FRACTION_BITS);
                self.count -= 1;
                let last = self.count;
                self.columns().into_iter().for_each(|column| column[slot] = column[last]);
            }
        }
    }

    /// Draws them all on the screen, each moved by `offset`.
    pub fn draw(&self, screen: &mut Canvas, offset: IVec2) {
        assert_eq!(screen.guard, GUARD, "particles are drawn on the screen's own canvas");
        match (self.look.size, self.look.glows) {
            (1, false) => self.stamp::<1>(screen, offset, |_, color| color),
            (2, false) => self.stamp::<2>(screen, offset, |_, color| color),
            (_, false) => self.stamp::<3>(screen, offset, |_, color| color),
            (1, true) => self.stamp::<1>(screen, offset, palette::add),
            (2, true) => self.stamp::<2>(screen, offset, palette::add),
            (_, true) => self.stamp::<3>(screen, offset, palette::add),
        }
    }

    fn stamp<const SIZE: usize>(
        &self,
        screen: &mut Canvas,
        offset: IVec2,
        blend: impl Fn(Color, Color) -> Color,
    ) {
        const STRIDE: usize = SCREEN_STRIDE as usize;
        let places = self.xs[..self.count].iter().zip(&self.ys);
        for ((x, y), ticks_left) in places.zip(&self.ticks_left) {
            let x = ((x >> FRACTION_BITS) + offset.x).clamp(-(SIZE as i32), WIDTH);
            let y = ((y >> FRACTION_BITS) + offset.y).clamp(-(SIZE as i32), HEIGHT);
            let color = self.look.ramp[((ticks_left >> self.look.fade_shift) as usize).min(3)];
            let corner = ((y + GUARD) * SCREEN_STRIDE + x + GUARD) as usize;
            let square = &mut screen.pixels[corner..corner + (SIZE - 1) * STRIDE + SIZE];
            for row in 0..SIZE {
                for pixel in &mut square[row * STRIDE..][..SIZE] {
                    *pixel = blend(*pixel, color);
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::geometry::vec2;
    use crate::engine::gfx::{Paint, rect};
    use crate::engine::rng::Rng;

    const LOOK: Look =
        Look { size: 1, glows: false, ramp: [0x90; 4], fade_shift: 2, drag_shift: 30 };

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
