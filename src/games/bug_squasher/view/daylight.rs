//! The times of day, which take turns from level to level, and the light that each casts.
//!
//! The light is painted on a canvas of its own, and the scenery is multiplied by it: white changes
//! nothing, and any other colour dims. The bugs are left unlit, so that they stay easy to see.

use crate::engine::geometry::{IVec2, Vec2, ivec2, vec2};
use crate::engine::gfx::palette::{BLUE, PURPLE, RED, mix};
use crate::engine::gfx::{Canvas, Color, HEIGHT, Paint, WIDTH, rect};
use crate::engine::rng::Rng;
use crate::games::bug_squasher::assets::art;

const CANDLES: [IVec2; 4] = [ivec2(170, 47), ivec2(246, 338), ivec2(424, 50), ivec2(574, 270)];
/// What each of a candle's rings of light adds.
const CANDLE_LIGHT: Color = 0x181004;
/// The light changes from left to right in strips of this many pixels.
const STRIP: i32 = 8;

/// One time of day.
pub struct Daylight {
    /// The line under the level's number.
    pub greeting: &'static str,
    /// The colour of the blanket's checks.
    pub dye: Color,
    /// The light at the left edge.
    pub west: Color,
    /// The light at the right edge.
    east: Color,
    /// The light under the trees.
    shade: Color,
    /// Whether the candles are lit and the fireflies out.
    pub dark: bool,
}

static DAY: [Daylight; 4] = [
    Daylight {
        greeting: "A fine morning for a picnic",
        dye: RED[2],
        west: 0xf0f4ff,
        east: 0xfffff4,
        shade: 0xb8c0e0,
        dark: false,
    },
    Daylight {
        greeting: "Lunch is served, and word has got round",
        dye: mix(BLUE[1], BLUE[3], 110),
        west: 0xffffff,
        east: 0xffffff,
        shade: 0xb8c8e0,
        dark: false,
    },
    Daylight {
        greeting: "The sun goes down, and appetites go up",
        dye: PURPLE[1],
        west: 0xffdc98,
        east: 0xf0b4b8,
        shade: 0xb88ca0,
        dark: false,
    },
    Daylight {
        greeting: "A midnight feast",
        dye: BLUE[2],
        west: 0x5870b0,
        east: 0x7078b0,
        shade: 0x405490,
        dark: true,
    },
];

impl Daylight {
    /// The time of day on `level`.
    pub fn of(level: u32) -> &'static Self {
        &DAY[(level - 1) as usize % DAY.len()]
    }

    /// Casts this light on a picture the size of the screen.
    pub fn fall_on(&self, ground: &mut Canvas, rng: &mut Rng) {
        let mut light = Canvas::new(WIDTH, HEIGHT);
        for x in (0..WIDTH).step_by(STRIP as usize) {
            let color = mix(self.west, self.east, (x * 256 / WIDTH) as u32);
            light.fill(rect(x, 0, STRIP, HEIGHT), Paint::Solid(color));
        }
        self.cast_shade(&mut light, vec2(50.0, 0.0), 260.0, rng);
        self.cast_shade(&mut light, vec2(10.0, 360.0), 170.0, rng);
        let candles = if self.dark { &CANDLES[..] } else { &[] };
        for at in candles {
            for radius in [150.0, 118.0, 90.0, 66.0, 46.0, 30.0] {
                light.disc(at.as_vec2(), radius, Paint::Glow(CANDLE_LIGHT));
            }
        }

        for (y, light_row) in (0..).zip(light.rows()) {
            for (pixel, &light) in ground.row_mut(y).iter_mut().zip(light_row) {
                *pixel = lit(*pixel, light);
            }
        }
        candles.iter().for_each(|&at| art::CANDLE.stamp(ground, at, 1.0));
    }

    /// The shadow of a tree: sprays of leaves that thin out away from its trunk.
    fn cast_shade(&self, light: &mut Canvas, trunk: Vec2, reach: f32, rng: &mut Rng) {
        for _ in 0..reach as u32 {
            let spray = trunk + rng.direction() * rng.between(0.1, 1.0) * reach * vec2(1.0, 0.65);
            for _ in 0..7 {
                let leaf = rng.direction() * rng.between(12.0, 19.0);
                let (middle, side) = (spray + leaf * 0.6, leaf.perp() * 0.24);
                let outline = [spray, middle + side, spray + leaf, middle - side];
                light.polygon(&outline, Paint::Solid(self.shade));
            }
        }
    }
}

/// How `color` looks in `light`.
pub fn lit(color: Color, light: Color) -> Color {
    let channel = |shift: u32| ((color >> shift & 0xff) * (light >> shift & 0xff) / 0xff) << shift;
    channel(16) | channel(8) | channel(0)
}
