//! A light map: a coarse grid of coloured light, by which every pixel of the scene is multiplied.
//!
//! Lights are added up at the grid's thousand nodes, not at a quarter of a million pixels, so each
//! costs very little. Between the nodes the light is interpolated, in blocks of four by four.

use glam::Vec3A;
use wide::bytemuck::cast;
use wide::{i16x8, u8x16, u16x8};

use crate::engine::geometry::{IVec2, Vec2, ivec2};
use crate::engine::gfx::{Canvas, Color, HEIGHT, WIDTH};

/// What red, green and blue are multiplied by.
pub type Light = Vec3A;

/// The pixels from one node to the next.
const SPACING: i32 = 16;
const COLUMNS: usize = (WIDTH / SPACING) as usize + 1;
const ROWS: usize = (HEIGHT / SPACING) as usize + 2;
/// Any brighter, and every colour would wash out to white.
const MAX_LIGHT: Light = Light::new(2.3, 1.8, 1.7);

pub struct LightMap([[Light; COLUMNS]; ROWS]);

impl LightMap {
    /// A map in which each node has the light that `ambient` gives for its pixel.
    pub fn new(mut ambient: impl FnMut(IVec2) -> Light) -> Self {
        let mut nodes = [[Light::ZERO; COLUMNS]; ROWS];
        for (y, row) in (0..).zip(&mut nodes) {
            for (x, node) in (0..).zip(row) {
                *node = ambient(ivec2(x, y) * SPACING);
            }
        }
        Self(nodes)
    }

    /// Adds a point light, which fades smoothly to nothing at `radius` pixels.
    pub fn add(&mut self, centre: Vec2, radius: f32, light: Light) {
        let (centre, radius) = (centre / SPACING as f32, radius / SPACING as f32);
        let first = (centre - radius + 1.0).as_ivec2().max(IVec2::ZERO);
        let last = (centre + radius).as_ivec2().min(ivec2(COLUMNS as i32, ROWS as i32) - 1);
        let falloff = 1.0 / (radius * radius);
        for y in first.y..last.y + 1 {
            let row = &mut self.0[y as usize];
            let in_row = 1.0 - (y as f32 - centre.y).powi(2) * falloff;
            for x in first.x..last.x + 1 {
                let across = x as f32 - centre.x;
                let share = in_row - across * across * falloff;
                if share > 0.0 {
                    row[x as usize] += light * (share * share);
                }
            }
        }
    }

    /// Multiplies the screen by the light.
    pub fn apply(&self, screen: &mut Canvas) {
        let mut above = self.0[0].map(fixed_point);
        let mut lights = [[i16x8::ZERO; 4]; COLUMNS - 1];
        for (top, nodes) in (0..HEIGHT).step_by(SPACING as usize).zip(&self.0[1..]) {
            let below = nodes.map(fixed_point);
            for (band, y) in (0..).zip((top..HEIGHT.min(top + SPACING)).step_by(4)) {
                let nodes: [_; COLUMNS] = std::array::from_fn(|x| {
                    above[x] + (((below[x] - above[x]) * i16x8::splat(band)) >> 2)
                });
                for (blocks, pair) in lights.iter_mut().zip(nodes.windows(2)) {
                    let (light, step) = (pair[0], (pair[1] - pair[0]) >> 2);
                    *blocks =
                        [light, light + step, light + step + step, light + step + step + step];
                }
                (y..y + 4).for_each(|y| light_row(screen.row_mut(y), &lights));
            }
            above = below;
        }
    }
}

/// A light in 256ths, laid out like two pixels in memory.
fn fixed_point(light: Light) -> i16x8 {
    let [red, green, blue] = (light.min(MAX_LIGHT) * 256.0).to_array().map(|share| share as i16);
    i16x8::new([blue, green, red, 0, blue, green, red, 0])
}

/// `lights` has one for each block, in fours from one node to the next.
fn light_row(row: &mut [Color], lights: &[[i16x8; 4]]) {
    let cells: &mut [[[Color; 4]; 4]] = row.as_chunks_mut().0.as_chunks_mut().0;
    for ([a, b, c, d], lights) in cells.iter_mut().zip(lights) {
        multiply(a, lights[0]);
        multiply(b, lights[1]);
        multiply(c, lights[2]);
        multiply(d, lights[3]);
    }
}

/// Each byte is widened into the top of 16 bits, so the top half of its product is the answer.
#[inline(always)]
fn multiply(pixels: &mut [Color; 4], light: i16x8) {
    let (bytes, light): (u8x16, u16x8) = (cast(*pixels), cast(light));
    let low: u16x8 = cast(u8x16::unpack_low(u8x16::ZERO, bytes));
    let high: u16x8 = cast(u8x16::unpack_high(u8x16::ZERO, bytes));
    let (low, high) = (low.mul_keep_high(light), high.mul_keep_high(light));
    *pixels = cast(u8x16::narrow_i16x8(cast(low), cast(high)));
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::geometry::vec2;
    use crate::engine::gfx::{Paint, SCREEN};

    fn lit(color: Color, map: &LightMap) -> Canvas {
        let mut screen = Canvas::screen();
        screen.fill(SCREEN, Paint::Solid(color));
        map.apply(&mut screen);
        screen
    }

    #[test]
    fn every_pixel_is_multiplied_channel_by_channel_and_stops_at_white() {
        let screen = lit(0xc8_6432, &LightMap::new(|_| Light::new(2.0, 0.5, 1.0)));
        assert!(screen.rows().flatten().all(|&pixel| pixel == 0xff_3232));
    }

    #[test]
    fn a_point_light_fades_steadily_to_the_ambient_light() {
        let mut map = LightMap::new(|_| Light::splat(0.5));
        map.add(vec2(320.0, 176.0), 96.0, Light::ONE);
        map.add(vec2(-500.0, 900.0), 96.0, Light::ONE);
        let screen = lit(100, &map);
        let row = &screen.row(176)[320..];
        assert_eq!((row[0], row[96]), (150, 50));
        assert!(row.windows(2).all(|pair| pair[0] + 1 >= pair[1]));
    }
}
