//! 200,000 particles of one, two and three pixels, moved and drawn.

use zombie_smash::engine::geometry::{IVec2, Vec2, vec2};
use zombie_smash::engine::gfx::Canvas;
use zombie_smash::engine::gfx::particles::{Look, Particles};
use zombie_smash::engine::rng::Rng;

use super::{Timing, median_ms, pixels_of};

pub const CASES: [(&str, bool); 2] = [("opaque", false), ("additive", true)];
/// The colour of each size. They are faint, so that adding them up does not simply give white.
pub const COLORS: [u32; 3] = [0x010000, 0x000100, 0x000001];

pub struct Workload {
    /// For each size, every particle's position and velocity.
    pub sizes: [Vec<(Vec2, Vec2)>; 3],
    pub glows: bool,
}

impl Workload {
    pub fn new(glows: bool, seed: u64) -> Self {
        let mut rng = Rng::new(seed);
        // In whole 64ths of a pixel, sums are exact, so every library lands on the same pixels.
        let mut point = |min, max| (rng.point(min, max) * 64.0).floor() / 64.0;
        let mut particle =
            || (point(Vec2::ZERO, vec2(640.0, 360.0)), point(Vec2::splat(-0.5), Vec2::splat(0.5)));
        Self {
            sizes: [66_667, 66_667, 66_666].map(|count| (0..count).map(|_| particle()).collect()),
            glows,
        }
    }

    pub fn ours(&self) -> Timing {
        let mut pools = [0, 1, 2].map(|n| {
            let look = Look {
                size: n + 1,
                glows: self.glows,
                ramp: [COLORS[n]; 4],
                ticks_per_color: 8,
                speed_kept: 1.0,
            };
            let mut pool = Particles::new(look, self.sizes[n].len());
            self.sizes[n].iter().for_each(|&(at, velocity)| pool.emit(at, velocity, 1000));
            pool
        });
        let mut screen = Canvas::screen();
        let ms = median_ms(|| {
            for pool in &mut pools {
                pool.tick(&mut |_| {});
                pool.draw(&mut screen, IVec2::ZERO);
            }
        });
        Timing { ms, answer: pixels_of(&screen) }
    }
}
