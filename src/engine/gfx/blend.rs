//! Alpha and additive blending of a span, with SIMD: one instruction works on four pixels.
//!
//! `palette::mix` and `palette::add` are the scalar versions, and do the odd pixels at a span's end.

use wide::bytemuck::cast;
use wide::{u8x16, u16x8};

use super::canvas::Paint;
use super::palette::{self, Color};

type Four = [Color; 4];

#[inline]
pub fn paint(pixels: &mut [Color], paint: Paint) {
    let (fours, rest) = pixels.as_chunks_mut();
    match paint {
        Paint::Solid(color) => {
            fours.fill([color; 4]);
            rest.fill(color);
        }
        Paint::Tint(color, alpha) => {
            fours.iter_mut().for_each(|four| *four = mix(*four, [color; 4], alpha));
            rest.iter_mut().for_each(|pixel| *pixel = palette::mix(*pixel, color, alpha));
        }
        Paint::Glow(color) => {
            fours.iter_mut().for_each(|four| *four = add(*four, [color; 4]));
            rest.iter_mut().for_each(|pixel| *pixel = palette::add(*pixel, color));
        }
    }
}

/// Keeps `opacity` 256ths of each pixel, and takes the rest from `under`.
pub fn fade(pixels: &mut [Color], under: &[Color], opacity: u32) {
    let ((fours, rest), (fours_under, rest_under)) = (pixels.as_chunks_mut(), under.as_chunks());
    fours.iter_mut().zip(fours_under).for_each(|(four, under)| *four = mix(*under, *four, opacity));
    rest.iter_mut()
        .zip(rest_under)
        .for_each(|(pixel, under)| *pixel = palette::mix(*under, *pixel, opacity));
}

/// Each pixel is taken as two 16-bit halves. Their low bytes are mixed, and then their high bytes.
#[inline]
fn mix(from: Four, to: Four, alpha: u32) -> Four {
    let (from, to): (u16x8, u16x8) = (cast(from), cast(to));
    let (kept, given) = (u16x8::splat(256 - alpha as u16), u16x8::splat(alpha as u16));
    let low_byte = u16x8::splat(0xff);
    let lows = (from & low_byte) * kept + (to & low_byte) * given;
    let highs = (from >> 8u32) * kept + (to >> 8u32) * given;
    cast(lows >> 8u32 | highs & !low_byte)
}

#[inline]
pub fn add(a: Four, b: Four) -> Four {
    cast(cast::<_, u8x16>(a).saturating_add(cast(b)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::rng::Rng;

    #[test]
    fn four_at_a_time_equals_one_at_a_time() {
        let mut rng = Rng::new(6);
        for alpha in 0..=256 {
            let [a, b]: [Four; 2] = [(); 2].map(|()| [(); 4].map(|()| rng.whole(0..=0xffffff)));
            assert_eq!(mix(a, b, alpha), [0, 1, 2, 3].map(|n| palette::mix(a[n], b[n], alpha)));
            assert_eq!(add(a, b), [0, 1, 2, 3].map(|n| palette::add(a[n], b[n])));
        }
    }
}
