//! A voice: one clip being played, and *resampled* to the mixer's sample rate and its own pitch.
//!
//! The position in the clip is a fixed-point number, so its top bits are a sample's index and its low
//! bits say how far to interpolate towards the next. Each sample is fetched together with the next,
//! and one SIMD multiply-add then interpolates four such pairs.

use wide::bytemuck::cast;
use wide::{f32x4, i16x8, u16x8, u32x4};

use super::Clip;

/// How many frames are mixed at a time.
pub const BLOCK: usize = 128;
const FRACTION_BITS: u32 = 16;

/// One block of sound: the left channel, then the right.
pub type Block = [[f32; BLOCK]; 2];

/// A clip, and how far through it the mixer is.
#[derive(Debug)]
pub struct Voice {
    clip: Clip,
    position: u64,
    /// How far `position` moves each frame.
    step: u64,
    looped: bool,
}

impl Voice {
    /// The start of `clip`, to be played at `pitch` into a mix of `sample_rate` frames a second.
    pub fn new(clip: Clip, pitch: f32, sample_rate: u32, looped: bool) -> Self {
        let step = pitch * clip.rate as f32 / sample_rate as f32 * (1 << FRACTION_BITS) as f32;
        Self { clip, position: 0, step: (step as u64).max(1), looped }
    }

    /// The position of the last sample, which has no next one to interpolate towards.
    fn end(&self) -> u64 {
        (self.clip.samples.len().saturating_sub(1) as u64) << FRACTION_BITS
    }

    /// How many frames remain before the clip's end.
    pub fn frames_left(&self) -> u64 {
        self.end().saturating_sub(self.position).div_ceil(self.step)
    }

    /// Whether it has nothing more to play.
    pub fn finished(&self) -> bool {
        self.position >= self.end()
    }

    /// Adds its next block to `mix`, with a gain for each channel.
    pub fn mix_into(&mut self, mix: &mut Block, gains: [f32; 2]) {
        let (samples, step, end) = (&self.clip.samples[..], self.step, self.end());
        let interpolator = Interpolator::new(self.position as u16, step as u16, gains);
        let pair_at =
            |samples: &[i16], index: usize| cast::<_, u32>([samples[index], samples[index + 1]]);

        // Away from the clip's end, the position within a window of 256 samples fits in 32 bits with
        // its index as the top byte, which needs no bounds check.
        let window = samples
            .get((self.position >> FRACTION_BITS) as usize..)
            .and_then(<[i16]>::first_chunk::<257>);
        if let Some(window) = window.filter(|_| step * BLOCK as u64 <= 255 << FRACTION_BITS) {
            let mut position = u32::from(self.position as u16) << 8;
            self.position += step * BLOCK as u64;
            return interpolator.add_to(mix, || {
                let index = (position >> 24) as usize;
                position = position.wrapping_add((step as u32) << 8);
                pair_at(window, index)
            });
        }
        let mut pairs = [0; BLOCK];
        for pair in &mut pairs {
            if self.position < end {
                *pair = pair_at(samples, (self.position >> FRACTION_BITS) as usize);
                self.position += step;
            }
            if self.looped && self.position >= end {
                self.position %= end.max(1);
            }
        }
        let mut pairs = pairs.into_iter();
        interpolator.add_to(mix, || pairs.next().unwrap_or(0));
    }
}

/// Interpolates linearly between pairs of samples, four frames at a time.
struct Interpolator {
    /// For each frame, how far its position is from the next sample and from its own, in 65,536ths.
    fractions: u16x8,
    /// What four frames add to those. They wrap round, just as the position's low bits do.
    advance: u16x8,
    gains: [f32x4; 2],
}

impl Interpolator {
    #[inline(always)]
    fn new(fraction: u16, step: u16, [left, right]: [f32; 2]) -> Self {
        let at = |frame: u16| fraction.wrapping_add(step.wrapping_mul(frame));
        let (up, down) = (step.wrapping_mul(4), step.wrapping_mul(4).wrapping_neg());
        let full_scale = (i16::MAX as f32).powi(2);
        Self {
            fractions: u16x8::from([!at(0), at(0), !at(1), at(1), !at(2), at(2), !at(3), at(3)]),
            advance: u16x8::from([down, up, down, up, down, up, down, up]),
            gains: [f32x4::splat(left / full_scale), f32x4::splat(right / full_scale)],
        }
    }

    #[inline(always)]
    fn add_to(mut self, [left, right]: &mut Block, mut next_pair: impl FnMut() -> u32) {
        for (left, right) in
            left.as_chunks_mut::<4>().0.iter_mut().zip(right.as_chunks_mut::<4>().0)
        {
            let pairs: i16x8 =
                cast(u32x4::from([next_pair(), next_pair(), next_pair(), next_pair()]));
            // Halved, the fractions fit the signed multiply.
            let samples = pairs.dot(cast(self.fractions >> 1u32)).round_float();
            *left = (f32x4::from(*left) + samples * self.gains[0]).to_array();
            *right = (f32x4::from(*right) + samples * self.gains[1]).to_array();
            self.fractions += self.advance;
        }
    }
}

/// The left and right gains that put a sound at `pan`, from -1 to 1, at constant power.
pub fn panned(gain: f32, pan: f32) -> [f32; 2] {
    [1.0 - pan, 1.0 + pan].map(|share| gain * share.sqrt())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::rng::Rng;

    #[test]
    fn a_voice_matches_plain_interpolation_once_or_looped() {
        let mut rng = Rng::new(5);
        for round in 0..60 {
            let samples: Vec<f32> = (0..rng.whole(2..=900)).map(|_| rng.spread(1.0)).collect();
            let (looped, last) = (round % 2 == 0, (samples.len() - 1) as f32);
            let pitch = rng.whole(10..=200) as f32 / 64.0;
            let mut voice = Voice::new(Clip::new(&samples, 48_000), pitch, 48_000, looped);
            for first_frame in (0..8 * BLOCK).step_by(BLOCK) {
                let mut mix = [[0.0; BLOCK]; 2];
                voice.mix_into(&mut mix, [1.0, 0.25]);
                for (frame, (left, right)) in (first_frame..).zip(mix[0].into_iter().zip(mix[1])) {
                    let position =
                        if looped { frame as f32 * pitch % last } else { frame as f32 * pitch };
                    let plain = match samples.get(position as usize..position as usize + 2) {
                        Some(pair) => pair[0] + (pair[1] - pair[0]) * position.fract(),
                        None => 0.0,
                    };
                    assert!((left - plain).abs() < 1e-3 && (right - plain / 4.0).abs() < 1e-3);
                }
            }
        }
    }
}
