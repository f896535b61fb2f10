//! The synthesiser: makes a clip from a recipe, by *subtractive synthesis*.
//!
//! A recipe is a stack of layers. Each layer is an oscillator's wave, through a filter, under an
//! envelope, perhaps struck several times. Noise and timing come from a seed, so every seed gives
//! another variant of the same sound. A crunch is many such strikes, each a few milliseconds long.

use std::f32::consts::PI;

use serde::Deserialize;

use super::clip::{Clip, pitch_of};
use crate::engine::reload::{self, Source, leak};
use crate::engine::rng::Rng;

/// The sample rate of a synthesised clip, in hertz.
pub const SAMPLE_RATE: u32 = 24_000;
const SAMPLES_PER_MS: f32 = SAMPLE_RATE as f32 / 1000.0;
/// Sweeps and filters are worked out afresh once in this many samples.
const CONTROL_SAMPLES: usize = 16;
/// After this many decay times a strike is too faint to hear.
const DECAYS_HEARD: f32 = 5.0;

/// How to make one sound.
#[derive(Debug, Deserialize)]
#[serde(default)]
pub struct Recipe {
    /// Its name in the assets.
    pub name: &'static str,
    /// What it is made of.
    #[serde(deserialize_with = "leak")]
    pub layers: &'static [Layer],
    /// How loud it is played, from 0 to 1.
    pub gain: f32,
    /// How hard it is saturated. 0 is clean.
    pub drive: f32,
    /// How far each playing may stray from the true pitch, as a fraction.
    pub detune: f32,
    /// How many versions of it take turns.
    pub variants: u8,
    /// For a sound that is held, the length of its loop. Otherwise 0.
    pub loop_ms: u16,
    /// For an instrument, the MIDI note that it sounds as made.
    pub note: u8,
    /// Sounds of one family share a few voices. Without one, a sound is its own family.
    pub family: &'static str,
    /// Where to reload it from, in a development build.
    #[serde(skip)]
    pub source: Option<&'static Source>,
}

impl Recipe {
    /// A recipe's defaults.
    pub const PLAIN: Self = Self {
        name: "",
        layers: &[],
        gain: 0.4,
        drive: 0.0,
        detune: 0.0,
        variants: 1,
        loop_ms: 0,
        note: 57,
        family: "",
        source: None,
    };

    pub(super) fn latest(&self) -> &Self {
        reload::latest(self.source).unwrap_or(self)
    }
}

impl Default for Recipe {
    fn default() -> Self {
        Self::PLAIN
    }
}

/// What a layer sounds like before its filter.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
pub enum Wave {
    /// A pure tone.
    Sine,
    /// A soft tone.
    Triangle,
    /// A hollow tone.
    Square,
    /// A bright tone.
    Saw,
    /// A hiss.
    Noise,
    /// Random cracks, `hz` of them a second: most faint, a few loud.
    Clicks,
}

/// One ingredient of a sound. An end value of 0 means that there is no sweep.
#[derive(Debug, Deserialize)]
#[serde(default)]
pub struct Layer {
    /// Its raw sound.
    pub wave: Wave,
    /// Its pitch at first.
    pub hz: u16,
    /// The pitch that it sweeps to.
    pub to_hz: u16,
    /// The centre of a band-pass filter, if it has one.
    pub band: u16,
    /// The cut-off of a low-pass filter, if it has one instead.
    pub low: u16,
    /// The frequency that its filter sweeps to.
    pub to_filter: u16,
    /// How narrow its filter is.
    pub q: f32,
    /// How long the sweeps take. 0 is the length of the strike.
    pub sweep_ms: u16,
    /// When it starts.
    pub at_ms: u16,
    /// How long it takes to swell.
    pub attack_ms: u16,
    /// How long it then stays at full strength.
    pub hold_ms: u16,
    /// How long it then takes to fall to about a third.
    pub decay_ms: u16,
    /// How often its loudness lurches at random.
    pub flutter_hz: u16,
    /// How many times it is struck.
    pub strikes: u8,
    /// The time between strikes.
    pub gap_ms: u16,
    /// How far each gap may stray. Layers with the same gaps stray together.
    pub stray_ms: u16,
    /// How much higher each strike is than the last, in semitones.
    pub climb: i8,
    /// Its loudest point, against the other layers.
    pub peak: f32,
}

impl Layer {
    /// A layer's defaults.
    pub const PLAIN: Self = Self {
        wave: Wave::Sine,
        hz: 220,
        to_hz: 0,
        band: 0,
        low: 0,
        to_filter: 0,
        q: 0.8,
        sweep_ms: 0,
        at_ms: 0,
        attack_ms: 0,
        hold_ms: 0,
        decay_ms: 50,
        flutter_hz: 0,
        strikes: 1,
        gap_ms: 0,
        stray_ms: 0,
        climb: 0,
        peak: 1.0,
    };
}

impl Default for Layer {
    fn default() -> Self {
        Self::PLAIN
    }
}

impl Recipe {
    /// Makes one variant. Its loudest sample is at full scale.
    pub fn render(&self, variant: u8) -> Clip {
        let seed = self
            .name
            .bytes()
            .fold(u64::from(variant), |seed, byte| seed.wrapping_mul(31) ^ u64::from(byte));
        let mut noise = Rng::new(seed);
        let mut sound = Vec::new();
        for layer in self.layers {
            let mut samples = layer.render(&mut Rng::new(!seed), &mut noise);
            normalise(&mut samples, layer.peak);
            add_at(&mut sound, 0, &samples);
        }
        if self.loop_ms > 0 {
            close_loop(&mut sound, samples_in(self.loop_ms.into()));
        }
        normalise(&mut sound, 1.0);
        for sample in &mut sound {
            *sample *= (1.0 + self.drive) / (1.0 + self.drive * sample.abs());
        }
        Clip::new(&sound, SAMPLE_RATE)
    }
}

impl Layer {
    fn render(&self, timing: &mut Rng, noise: &mut Rng) -> Vec<f32> {
        let mut samples = Vec::new();
        let mut start_ms = f32::from(self.at_ms);
        for strike in 0..self.strikes {
            let pitch = pitch_of(f32::from(self.climb) * f32::from(strike));
            add_at(&mut samples, samples_in(start_ms), &self.strike(pitch, noise));
            start_ms += f32::from(self.gap_ms) + timing.spread(self.stray_ms.into());
        }
        samples
    }

    fn strike(&self, pitch: f32, noise: &mut Rng) -> Vec<f32> {
        let attack = samples_in(self.attack_ms.into());
        let decay_start = attack + samples_in(self.hold_ms.into());
        let length = decay_start + samples_in(f32::from(self.decay_ms) * DECAYS_HEARD);
        let sweep_length =
            if self.sweep_ms > 0 { samples_in(self.sweep_ms.into()) } else { length };
        let decay = libm::exp2f(-1.44 / (f32::from(self.decay_ms) * SAMPLES_PER_MS));
        let flutter_percent =
            f32::from(self.flutter_hz) * 100.0 * CONTROL_SAMPLES as f32 / SAMPLE_RATE as f32;

        let mut filter = Filter::default();
        let (mut phase, mut cycles_per_sample, mut level) = (0.0, 0.0, 1.0);
        let (mut flutter, mut flutter_target) = (1.0, 1.0);
        let next_sample = |index: usize| {
            if index.is_multiple_of(CONTROL_SAMPLES) {
                let progress = (index as f32 / sweep_length as f32).min(1.0);
                cycles_per_sample =
                    swept(self.hz, self.to_hz, progress) * pitch / SAMPLE_RATE as f32;
                filter
                    .tune(swept(self.band.max(self.low), self.to_filter, progress) * pitch, self.q);
                if noise.chance(flutter_percent) {
                    flutter_target = noise.between(0.1, 1.0);
                }
            }
            phase += cycles_per_sample;
            phase -= f32::from(phase >= 1.0);
            let raw = self.wave.sample(phase, cycles_per_sample, noise);
            flutter += (flutter_target - flutter) * 0.02;
            level *= if index > decay_start { decay } else { 1.0 };
            let swell = if index < attack { index as f32 / attack as f32 } else { 1.0 };
            let (low, band) = filter.run(raw);
            let filtered = match (self.band, self.low) {
                (0, 0) => raw,
                (0, _) => low,
                _ => band,
            };
            filtered * swell * level * flutter
        };
        (0..length).map(next_sample).collect()
    }
}

impl Wave {
    /// The wave's height at `phase`, which runs from 0 to 1 once a cycle.
    fn sample(self, phase: f32, cycles_per_sample: f32, noise: &mut Rng) -> f32 {
        let saw = phase * 2.0 - 1.0;
        match self {
            // Two parabolas: within a few percent of a sine, and far cheaper.
            Self::Sine => 4.0 * saw * (saw.abs() - 1.0),
            Self::Triangle => saw.abs() * 2.0 - 1.0,
            // Sloping each jump over a sample or two keeps high notes from aliasing.
            Self::Square => ((saw.abs() - 0.5) / (2.0 * cycles_per_sample)).clamp(-1.0, 1.0),
            Self::Saw => saw * ((1.0 - saw.abs()) / (2.0 * cycles_per_sample)).min(1.0),
            Self::Noise => noise.spread(1.0),
            Self::Clicks if noise.chance(cycles_per_sample * 100.0) => {
                let strength = noise.spread(1.0);
                strength * strength * strength + 0.15f32.copysign(strength)
            }
            Self::Clicks => 0.0,
        }
    }
}

/// A state-variable filter, which gives its low-pass and band-pass outputs together.
#[derive(Default)]
struct Filter {
    slope: f32,
    feedback: f32,
    band_state: f32,
    low_state: f32,
}

impl Filter {
    fn tune(&mut self, hz: f32, q: f32) {
        let (sin, cos) = libm::sincosf(PI * (hz / SAMPLE_RATE as f32).min(0.45));
        self.slope = sin / cos;
        self.feedback = 1.0 / (1.0 + self.slope * (self.slope + 1.0 / q));
    }

    fn run(&mut self, input: f32) -> (f32, f32) {
        // The tiny offset keeps silence from decaying into denormal numbers, which are slow.
        let band = self.feedback * (self.band_state + self.slope * (input + 1e-9 - self.low_state));
        let low = self.low_state + self.slope * band;
        self.band_state = 2.0 * band - self.band_state;
        self.low_state = 2.0 * low - self.low_state;
        (low, band)
    }
}

/// A frequency part of the way from one to another, in even musical steps.
fn swept(from: u16, to: u16, progress: f32) -> f32 {
    let from = f32::from(from);
    if to == 0 { from } else { from * libm::exp2f(libm::log2f(f32::from(to) / from) * progress) }
}

fn samples_in(ms: f32) -> usize {
    (ms * SAMPLES_PER_MS) as usize
}

fn add_at(sound: &mut Vec<f32>, start: usize, samples: &[f32]) {
    sound.resize(sound.len().max(start + samples.len()), 0.0);
    sound[start..].iter_mut().zip(samples).for_each(|(sum, sample)| *sum += sample);
}

fn normalise(samples: &mut [f32], peak: f32) {
    let scale = peak / samples.iter().fold(1e-9, |loudest, sample| sample.abs().max(loudest));
    samples.iter_mut().for_each(|sample| *sample *= scale);
}

/// Cuts a sound to `length`, fading what came next into its start so that the join is not heard.
fn close_loop(sound: &mut Vec<f32>, length: usize) {
    let overlap = sound.len().saturating_sub(length).min(length / 8);
    for index in 0..overlap {
        let share = index as f32 / overlap as f32;
        sound[index] = sound[index] * share.sqrt() + sound[length + index] * (1.0 - share).sqrt();
    }
    sound.truncate(length);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tone_has_the_pitch_and_length_asked_for() {
        const TONE: Layer = Layer { hz: 500, hold_ms: 900, decay_ms: 20, ..Layer::PLAIN };
        let samples = Recipe { layers: &[TONE], ..Recipe::PLAIN }.render(0).samples;
        assert_eq!(samples.len(), SAMPLE_RATE as usize);
        let cycles = samples.windows(2).filter(|pair| pair[0] <= 0 && pair[1] > 0).count();
        assert!((499..=501).contains(&cycles), "{cycles}");
    }

    #[test]
    fn variants_differ_and_each_is_always_the_same() {
        let hiss =
            Recipe { layers: &[Layer { wave: Wave::Noise, ..Layer::PLAIN }], ..Recipe::PLAIN };
        assert_eq!(hiss.render(0).samples, hiss.render(0).samples);
        assert_ne!(hiss.render(0).samples, hiss.render(1).samples);
    }
}
