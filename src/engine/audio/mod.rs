//! Sound, from a recipe to a speaker's samples.
//!
//! A game raises [`Cues`]. The [`Conductor`](conductor::Conductor) turns each into an order that
//! carries a [`Clip`], making the clip with the [`synth`] if need be. The [`Mixer`](mixer::Mixer)
//! plays its orders. Only the mixer runs on the sound device's thread.

pub mod conductor;
pub mod cues;
pub mod mixer;
pub mod song;
pub mod synth;
pub mod voice;
pub mod wav;

pub use cues::{Cue, Cues};
pub use song::Song;
pub use synth::Recipe;

use std::sync::Arc;

/// One channel of recorded sound. Cloning it shares the samples.
#[derive(Clone, Debug)]
pub struct Clip {
    /// The sound itself.
    pub samples: Arc<[i16]>,
    /// Samples a second.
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
