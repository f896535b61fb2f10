//! Value noise: soft random blotches, from which grounds and skies are painted.

use super::palette::mix;
use super::{Canvas, Color};
use crate::engine::geometry::{IVec2, ivec2};
use crate::engine::rng::{Rng, hash_u32};

const NOISE_SIZE: i32 = 256;

/// Paints every pixel with `color`, which gets its position and the noise there, from 0 to 255.
pub fn paint(canvas: &mut Canvas, rng: &mut Rng, color: &dyn Fn(IVec2, i32) -> Color) {
    let noise = noise(rng);
    for (y, noise) in (0..canvas.area().height).zip(noise.chunks(NOISE_SIZE as usize).cycle()) {
        for ((x, pixel), &noise) in (0..).zip(canvas.row_mut(y)).zip(noise.iter().cycle()) {
            *pixel = color(ivec2(x, y), noise.into());
        }
    }
}

/// A square that tiles: three octaves of soft blotches, over a fine grain.
fn noise(rng: &mut Rng) -> Vec<u8> {
    let mut noise: Vec<u8> =
        (0..NOISE_SIZE * NOISE_SIZE).map(|_| rng.whole(0..=17) as u8).collect();
    for (cell, strength) in [(64, 120), (16, 76), (4, 42)] {
        let (cells, salt) = (NOISE_SIZE / cell, rng.seed() as u32);
        let corners: Vec<_> =
            (0..cells * cells).map(|n| (hash_u32(n as u32 ^ salt) % strength) as i32).collect();
        for (y, row) in (0..).zip(noise.chunks_mut(NOISE_SIZE as usize)) {
            let blend = |from: i32, to: i32, along: i32| from * (cell - along) + to * along;
            let corner =
                |column: i32, row: i32| corners[(row % cells * cells + column % cells) as usize];
            let edge = |column: i32| {
                blend(corner(column, y / cell), corner(column, y / cell + 1), y % cell)
            };
            for (column, run) in (0..).zip(row.chunks_mut(cell as usize)) {
                let (left, right) = (edge(column), edge(column + 1));
                (0..).zip(run).for_each(|(x, value)| {
                    *value += (blend(left, right, x) >> (2 * cell.ilog2())) as u8
                });
            }
        }
    }
    noise
}

/// One of four tones, by the noise.
pub fn tone(tones: [Color; 4], noise: i32) -> Color {
    tones[((noise - 66) / 30).clamp(0, 3) as usize]
}

/// Four tones, evenly from one colour to another.
pub const fn tones(dark: Color, light: Color) -> [Color; 4] {
    [dark, mix(dark, light, 85), mix(dark, light, 170), light]
}
