//! Alpha and additive blending of a span, with SIMD: one instruction works on four pixels.
//!
//! `palette::mix` and `palette::add` are the scalar versions of these sums.

use std::ops::Range;

use wide::bytemuck::cast;
use wide::{u8x16, u16x8};

use super::palette::{self, Color};

/// A blend mode: what drawing does to the pixels that it covers.
#[derive(Clone, Copy, Debug)]
pub enum Paint {
    /// Replaces them.
    Solid(Color),
    /// Alpha blending: moves them this many 256ths of the way to the colour.
    Tint(Color, u32),
    /// Additive blending: adds light to them.
    Glow(Color),
}

/// As many pixels as one SIMD register holds.
type Four = [Color; 4];

/// Paints some spans of `pixels`. The blend mode is looked at once, and not for each of them.
#[inline]
pub fn paint(pixels: &mut [Color], spans: impl Iterator<Item = Range<usize>>, paint: Paint) {
    match paint {
        Paint::Solid(color) => spans.for_each(|span| fill(&mut pixels[span], color)),
        Paint::Tint(color, alpha) => {
            spans.for_each(|span| map(&mut pixels[span], |four| mix(four, [color; 4], alpha)))
        }
        Paint::Glow(color) => {
            spans.for_each(|span| map(&mut pixels[span], |four| add(four, [color; 4])))
        }
    }
}

/// A pixel may be filled twice, so the last store steps back to overlap the one before.
#[inline]
fn fill(span: &mut [Color], color: Color) {
    let length = span.len();
    match length {
        0 => {}
        1..4 => (span[0], span[length / 2], span[length - 1]) = (color, color, color),
        4..16 => {
            for start in [0, (length - 4) / 3, (length - 4) * 2 / 3, length - 4] {
                span[start..start + 4].fill(color);
            }
        }
        _ => {
            span.as_chunks_mut().0.iter_mut().for_each(|sixteen| *sixteen = [color; 16]);
            span[length - 16..].fill(color);
        }
    }
}

/// Blends each pixel once. The last four, which may overlap others, are worked out before any changes.
#[inline]
fn map(span: &mut [Color], blend: impl Fn(Four) -> Four) {
    let Some(last) = span.last_chunk().copied().map(&blend) else {
        return span.iter_mut().for_each(|pixel| *pixel = blend([*pixel, 0, 0, 0])[0]);
    };
    let start_of_last = span.len() - 4;
    span[..start_of_last + 3].as_chunks_mut().0.iter_mut().for_each(|four| *four = blend(*four));
    span[start_of_last..].copy_from_slice(&last);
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

/// Each byte is added on its own, and stops at 255.
#[inline]
pub fn add(a: Four, b: Four) -> Four {
    cast(cast::<_, u8x16>(a).saturating_add(cast(b)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::rng::Rng;

    #[test]
    fn a_span_of_any_length_is_painted_as_it_would_be_pixel_by_pixel() {
        let mut rng = Rng::new(6);
        for alpha in 0..=256 {
            let before = [(); 44].map(|()| rng.whole(0..=0xffffff));
            let (color, span) = (before[0], 1..1 + alpha as usize % 43);
            let modes: [(_, &dyn Fn(Color) -> Color); 3] = [
                (Paint::Solid(color), &|_| color),
                (Paint::Tint(color, alpha), &|pixel| palette::mix(pixel, color, alpha)),
                (Paint::Glow(color), &|pixel| palette::add(pixel, color)),
            ];
            for (mode, plainly) in modes {
                let (mut fast, mut plain) = (before, before);
                paint(&mut fast, std::iter::once(span.clone()), mode);
                plain[span.clone()].iter_mut().for_each(|pixel| *pixel = plainly(*pixel));
                assert_eq!(fast, plain, "{mode:?} {span:?}");
            }
            let mut faded = vec![color; span.len()];
            fade(&mut faded, &before[span.clone()], alpha);
            let plain = before[span].iter().map(|&under| palette::mix(under, color, alpha));
            assert!(plain.eq(faded), "faded to {alpha}");
        }
    }
}
