//! One clip being played: the mixer's inner loop.
//!
//! The place in the clip is a fixed-point number, so its top bits are a sample's index and its low
//! bits say how far to blend towards the next. Each sample is fetched together with the next, and
//! one multiply-add instruction then blends four such pairs.

use wide::bytemuck::cast;
use wide::{f32x4, i16x8, u32x4};

use super::Clip;
use crate::engine::lanes::{four, four_whole};

/// How many frames are mixed at a time.
pub const BLOCK: usize = 64;
const FRACTION_BITS: u32 = 16;
/// What the two weights of a blend add up to. Each must fit in a signed 16-bit number.
const WHOLE: u32 = 1 << 14;

/// One block of sound: the left channel, then the right.
pub type Block = [[f32; BLOCK]; 2];

/// A clip, and how far through it the mixer is.
#[derive(Debug)]
pub struct Voice {
    clip: Clip,
    place: u64,
    /// How far `place` moves each frame.
    step: u64,
    looped: bool,
}

impl Voice {
    /// The start of `clip`, to be played at `pitch` into a mix of `rate` frames a second.
    pub fn new(clip: Clip, pitch: f32, rate: u32, looped: bool) -> Self {
        let step = pitch * clip.rate as f32 / rate as f32 * (1 << FRACTION_BITS) as f32;
        Self { clip, place: 0, step: (step as u64).max(1), looped }
    }

    /// The place of the last sample, which has no next one to blend towards.
    fn end(&self) -> u64 {
        (self.clip.samples.len().saturating_sub(1) as u64) << FRACTION_BITS
    }

    /// How many frames remain before the clip's end.
    pub fn frames_left(&self) -> u64 {
        self.end().saturating_sub(self.place).div_ceil(self.step)
    }

    /// Whether it has nothing more to play.
    pub fn finished(&self) -> bool {
        self.place >= self.end()
    }

    /// Adds its next block to `mix`, with a gain for each channel.
    pub fn mix_into(&mut self, mix: &mut Block, gains: [f32; 2]) {
        let (first, step) = (self.place as u32, self.step as u32);
        let mut places = four_whole(first) + u32x4::from([0, 1, 2, 3]) * four_whole(step);
        let pairs = self.fetch_pairs();
        let [left_gain, right_gain] = gains.map(|gain| four(gain / (0x8000 * WHOLE) as f32));
        let [left, right] = mix.each_mut().map(|channel| channel.as_chunks_mut::<4>().0);
        for ((pairs, left), right) in pairs.as_chunks::<4>().0.iter().zip(left).zip(right) {
            let blend = (places >> (FRACTION_BITS - WHOLE.ilog2())) & four_whole(WHOLE - 1);
            let weights = (four_whole(WHOLE) - blend) | blend << 16u32;
            let samples = cast::<_, i16x8>(*pairs).dot(cast(weights)).round_float();
            *left = (f32x4::from(*left) + samples * left_gain).to_array();
            *right = (f32x4::from(*right) + samples * right_gain).to_array();
            places += four_whole(step.wrapping_mul(4));
        }
    }

    /// For each frame of a block, the sample at its place and the next, packed into one number.
    #[inline(always)]
    fn fetch_pairs(&mut self) -> [u32; BLOCK] {
        let (samples, end) = (&self.clip.samples[..], self.end());
        let pack = |pair: &[i16]| u32::from(pair[0] as u16) | u32::from(pair[1] as u16) << 16;
        let mut pairs = [0; BLOCK];
        // Away from the clip's end, a window of known size spares a bounds check for each frame.
        let window = samples
            .get((self.place >> FRACTION_BITS) as usize..)
            .and_then(<[i16]>::first_chunk::<258>);
        if let Some(window) = window.filter(|_| self.step < 3 << FRACTION_BITS) {
            let (mut place, step) = (u32::from(self.place as u16), self.step as u32);
            let mut next = || {
                let index = usize::from((place >> FRACTION_BITS) as u8);
                place += step;
                pack(&window[index..index + 2])
            };
            pairs
                .as_chunks_mut()
                .0
                .iter_mut()
                .for_each(|four| *four = [next(), next(), next(), next()]);
            self.place += self.step * BLOCK as u64;
            return pairs;
        }
        for pair in &mut pairs {
            if self.place < end {
                *pair = pack(&samples[(self.place >> FRACTION_BITS) as usize..]);
                self.place += self.step;
            }
            if self.looped && self.place >= end {
                self.place %= end.max(1);
            }
        }
        pairs
    }
}

/// The left and right gains that put a sound at `pan`, from -1 to 1, at even loudness.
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
                    let place =
                        if looped { frame as f32 * pitch % last } else { frame as f32 * pitch };
                    let plain = match samples.get(place as usize..place as usize + 2) {
                        Some(pair) => pair[0] + (pair[1] - pair[0]) * place.fract(),
                        None => 0.0,
                    };
                    assert!((left - plain).abs() < 1e-3 && (right - plain / 4.0).abs() < 1e-3);
                }
            }
        }
    }
}
