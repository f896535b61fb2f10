//! Sampled sound in memory, and pitch, which is the speed that it is played at.

use std::sync::Arc;

/// A buffer of mono sound. Cloning it shares the samples.
#[derive(Clone, Debug)]
pub struct Clip {
    /// 16-bit PCM.
    pub samples: Arc<[i16]>,
    /// The sample rate, in hertz.
    pub rate: u32,
}

impl Clip {
    /// A clip of `samples` that run from -1 to 1.
    pub fn new(samples: &[f32], rate: u32) -> Self {
        Self { samples: samples.iter().map(|&sample| to_i16(sample)).collect(), rate }
    }
}

/// A sample from -1 to 1 as a 16-bit one.
pub fn to_i16(sample: f32) -> i16 {
    (sample * f32::from(i16::MAX)) as i16
}

/// How many times higher a note is than the one `semitones` below it.
pub fn pitch_of(semitones: f32) -> f32 {
    libm::exp2f(semitones / 12.0)
}
