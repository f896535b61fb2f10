//! Sound, from a recipe to a speaker's samples.
//!
//! A game raises [`Cues`]. The [`SoundBank`](bank::SoundBank) turns each into a message that carries
//! a [`Clip`], making the clip with the [`synth`] if need be. The [`Mixer`](mixer::Mixer) handles the
//! messages. Only the mixer runs on the audio thread.

pub mod bank;
mod clip;
pub mod cues;
pub mod mixer;
pub mod song;
pub mod synth;
pub mod voice;
pub mod wav;

pub use clip::{Clip, pitch_of, to_i16};
pub use cues::{Cue, Cues};
pub use song::Song;
pub use synth::Recipe;
