//! The scenery that moves, above the bugs: the hedge that they come out of, and what drifts by.

use super::daylight::{Daylight, lit};
use crate::engine::geometry::{IVec2, Vec2, heading, ivec2, vec2};
use crate::engine::gfx::palette::{GREEN, PURPLE, mix};
use crate::engine::gfx::{Canvas, HEIGHT, Paint, Pose, Sprite, WIDTH};
use crate::engine::rng::Rng;
use crate::engine::time::Ticks;
use crate::games::bug_squasher::assets::art;

/// How far apart the hedge's clumps of leaves grow, in pixels.
const CLUMP_GAP: usize = 13;
const DRIFTERS: usize = 16;

/// The hedge, and petals by day or fireflies by night.
pub struct Garden {
    /// The same leaves, turned different ways.
    clumps: [Sprite; 5],
    dark: bool,
}

impl Garden {
    /// The garden in this light.
    pub fn new(daylight: &Daylight) -> Self {
        let swaps = GREEN.map(|green| (green, lit(green, daylight.west)));
        let pose = Pose { swaps: &swaps, outline: lit(GREEN[0], daylight.west), ..Pose::PLAIN };
        let clump =
            |turns: usize| art::LEAVES.bake(&Pose { degrees: turns as f32 * 130.0, ..pose });
        Self { clumps: std::array::from_fn(clump), dark: daylight.dark }
    }

    /// Draws it as the wind has it at `now`.
    pub fn draw(&self, now: Ticks, offset: IVec2, screen: &mut Canvas) {
        // The same seed in every frame puts everything in the same place, with nothing stored.
        let (mut rng, now) = (Rng::new(5), now as f32);
        for y in (0..HEIGHT + 10).step_by(CLUMP_GAP) {
            let x = rng.between(-4.0, 14.0) + heading(now * 1.5 + y as f32 * 2.0).x * 1.4;
            rng.pick(&self.clumps).draw(screen, ivec2(x as i32, y) + offset);
        }

        let size = vec2(WIDTH as f32, HEIGHT as f32);
        for _ in 0..DRIFTERS {
            let (start, wind) = (rng.point(Vec2::ZERO, size), rng.between(0.1, 0.35));
            let twirl = heading(start.x + now * wind * 6.0);
            let at = (start + vec2(1.0, 0.4) * wind * now) % size + twirl * vec2(14.0, 6.0);
            if self.dark {
                let glow = mix(0, GREEN[3], (twirl.y.abs() * 60.0) as u32);
                for radius in [5.0, 3.0, 1.5, 1.0] {
                    screen.disc(at, radius, Paint::Glow(glow));
                }
            } else {
                screen.line(at - twirl * 1.5, at + twirl * 1.5, 2.0, Paint::Solid(PURPLE[3]));
            }
        }
    }
}
