//! Shapes as the games fill them: solid polygons like rocks, and tinted rectangles like panels.

use std::hint::black_box;

use zombie_smash::engine::geometry::{Vec2, heading, vec2};
use zombie_smash::engine::gfx::{Canvas, Paint, Rect, rect};
use zombie_smash::engine::rng::Rng;

use super::{Timing, median_ms};

pub const GREEN: u8 = 200;
/// In 256ths.
pub const ALPHA: u8 = 128;
const COUNT: usize = 300;

pub struct Shapes {
    /// Each one's centre and corners. It may be concave, but every corner can see the centre.
    pub polygons: Vec<(Vec2, [Vec2; 9])>,
    pub rectangles: Vec<Rect>,
}

/// Libraries differ by a pixel at an edge, so the answer is only how much green is on the screen.
pub fn timing(ms: f64, pixels: impl Iterator<Item = u64>) -> Timing {
    Timing { ms, answer: vec![pixels.map(|pixel| pixel >> 8 & 0xff).sum()] }
}

impl Shapes {
    pub fn new(seed: u64) -> Self {
        let rng = &mut Rng::new(seed);
        let polygon = |_| {
            let (centre, radius) =
                (rng.point(Vec2::ZERO, vec2(640.0, 360.0)), rng.between(4.0, 30.0));
            let corner = |n| centre + heading(n as f32 * 40.0) * radius * rng.between(0.6, 1.0);
            (centre, std::array::from_fn(corner))
        };
        let polygons = (0..COUNT).map(polygon).collect();
        let area = |_| {
            let corner = rng.point(Vec2::ZERO, vec2(520.0, 340.0)).as_ivec2();
            rect(corner.x, corner.y, rng.whole(10..=120) as i32, rng.whole(5..=20) as i32)
        };
        Self { polygons, rectangles: (0..COUNT).map(area).collect() }
    }

    pub fn our_polygons(&self) -> Timing {
        let paint = black_box(Paint::Solid(u32::from(GREEN) << 8));
        time(|screen| self.polygons.iter().for_each(|(_, corners)| screen.polygon(corners, paint)))
    }

    pub fn our_rectangles(&self) -> Timing {
        // Knowing the alpha, the compiler would turn our multiplications into shifts.
        let paint = black_box(Paint::Tint(u32::from(GREEN) << 8, ALPHA.into()));
        time(|screen| self.rectangles.iter().for_each(|&area| screen.fill(area, paint)))
    }
}

fn time(draw: impl Fn(&mut Canvas)) -> Timing {
    let mut screen = Canvas::screen();
    let ms = median_ms(|| draw(&mut screen));
    timing(ms, super::pixels_of(&screen).into_iter())
}
