//! One clip being played: the mixer's inner loop.
//!
//! The place in the clip is a fixed-point number, so its top bits are a sample's index and its low
//! bits say how far to blend towards the next. A whole block is resampled first and then added to
//! the mix, which leaves both loops simple enough for the compiler to vectorise.

use super::Clip;

/// How many frames are mixed at a time.
pub const BLOCK: usize = 64;
const FRACTION_BITS: u32 = 16;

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
        let (mut resampled, mut filled) = ([0; BLOCK], 0);
        while filled < BLOCK && !self.finished() {
            let count = self.frames_left().min((BLOCK - filled) as u64) as usize;
            let samples = &self.clip.samples[..];
            for out in &mut resampled[filled..filled + count] {
                let index = (self.place >> FRACTION_BITS) as usize;
                let pair = &samples[index..index + 2];
                // The blend keeps 15 bits, so that the product fits in 32.
                let blend = i32::from(self.place as u16 >> 1);
                *out = i32::from(pair[0]) * (0x8000 - blend) + i32::from(pair[1]) * blend;
                self.place += self.step;
            }
            filled += count;
            if self.looped && self.finished() {
                self.place %= self.end();
            }
        }
        for (channel, gain) in mix.iter_mut().zip(gains) {
            let gain = gain / (0x8000 * 0x8000) as f32;
            channel
                .iter_mut()
                .zip(resampled)
                .for_each(|(sum, sample)| *sum += sample as f32 * gain);
        }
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
            let samples: Vec<f32> = (0..rng.whole(2..=300)).map(|_| rng.spread(1.0)).collect();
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
