//! Sprites of 24 by 24, about 55% opaque, in 256 frames, scattered over and past the screen.

use zombie_smash::engine::geometry::{IVec2, Vec2, vec2};
use zombie_smash::engine::gfx::{Canvas, Paint, Sprite};
use zombie_smash::engine::rng::Rng;

use super::{Timing, median_ms, pixels_of};

pub const COUNTS: [usize; 2] = [1_000, 10_000];
pub const SIDE: i32 = 24;

pub struct Sprites {
    /// Black is transparent.
    pub frames: Vec<Canvas>,
    /// Each one's frame and top-left corner.
    pub placed: Vec<(usize, IVec2)>,
}

impl Sprites {
    pub fn new(count: usize, seed: u64) -> Self {
        let mut rng = Rng::new(seed);
        let mut frame = || {
            let mut picture = Canvas::new(SIDE, SIDE);
            while picture.rows().flatten().filter(|&&pixel| pixel != 0).count() < 24 * 24 * 54 / 100
            {
                let centre = Vec2::splat(12.0) + rng.direction() * rng.between(0.0, 8.0);
                picture.disc(centre, rng.between(2.0, 5.0), Paint::Solid(rng.whole(1..=0xffffff)));
            }
            picture
        };
        let frames = (0..256).map(|_| frame()).collect();
        let position = |_| {
            (
                rng.whole(0..=255) as usize,
                rng.point(vec2(-12.0, -12.0), vec2(628.0, 348.0)).as_ivec2(),
            )
        };
        Self { frames, placed: (0..count).map(position).collect() }
    }

    pub fn ours(&self) -> Timing {
        let sprites: Vec<_> =
            self.frames.iter().map(|frame| Sprite::new(frame, IVec2::ZERO)).collect();
        let mut screen = Canvas::screen();
        let ms = median_ms(|| {
            self.placed.iter().for_each(|&(frame, at)| sprites[frame].draw(&mut screen, at))
        });
        Timing { ms, answer: pixels_of(&screen) }
    }
}
