//! 64 pitched and panned voices, mixed into ten seconds of 48 kHz stereo.

use zombie_smash::engine::audio::mixer::{Message, Mixer, Playback};
use zombie_smash::engine::audio::{Clip, Recipe};
use zombie_smash::engine::rng::Rng;

use super::{Timing, median_ms};

pub const RATE: u32 = 48_000;
pub const CLIP_RATE: u32 = 24_000;
/// Low enough that our limiter, which the others lack, changes nothing.
pub const GAIN: f32 = 0.02;
/// How many frames are asked for at a time, as a sound device would.
const BUFFER: usize = 480;

pub struct Choir {
    pub clips: Vec<Vec<f32>>,
    /// Each voice's clip, pitch and pan.
    pub voices: Vec<(usize, f32, f32)>,
}

/// Times ten seconds from a mixer that `start` makes afresh for each round. The answer is each
/// channel's loudness in each half second, since libraries differ in delay and interpolation.
pub fn time_mixer<Fill: FnMut(&mut [[f32; 2]])>(mut start: impl FnMut() -> Fill) -> Timing {
    let mut mixers: Vec<_> = (0..super::ROUNDS).map(|_| start()).collect();
    let (mut unused, mut out) = (mixers.iter_mut(), vec![[0.0; 2]; 10 * RATE as usize]);
    let ms = median_ms(|| out.chunks_mut(BUFFER).for_each(unused.next().unwrap()));
    let loudness = |frames: &[[f32; 2]]| {
        [0, 1].map(|side| {
            (frames.iter().map(|frame| frame[side] * frame[side]).sum::<f32>().sqrt() * 1e3) as u64
        })
    };
    Timing { ms, answer: out.chunks(RATE as usize / 2).flat_map(loudness).collect() }
}

impl Choir {
    pub fn new(seed: u64) -> Self {
        let mut rng = Rng::new(seed);
        let tone = |hz: f64| {
            (0..21 * CLIP_RATE).map(move |n| {
                (f64::from(n) * hz * std::f64::consts::TAU / f64::from(CLIP_RATE)).sin() as f32
            })
        };
        let clips = (0..8).map(|_| tone(rng.between(100.0, 400.0).into()).collect()).collect();
        let voice =
            |number: usize| (number % 8, rng.whole(32..=128) as f32 / 64.0, rng.spread(1.0));
        Self { clips, voices: (0..64).map(voice).collect() }
    }

    pub fn ours(&self) -> Timing {
        let clips: Vec<_> =
            self.clips.iter().map(|samples| Clip::new(samples, CLIP_RATE)).collect();
        // Each voice is a sound of its own, or the mixer would hold them to a family's few voices.
        let recipe =
            |number: usize| Recipe { name: number.to_string().leak(), gain: GAIN, ..Recipe::PLAIN };
        let sounds: &'static [Recipe] = Vec::from_iter((0..self.voices.len()).map(recipe)).leak();
        time_mixer(|| {
            let mut mixer = Mixer::new(RATE);
            for (&(clip, pitch, pan), sound) in self.voices.iter().zip(sounds) {
                mixer.handle(Message::Play(Playback {
                    clip: clips[clip].clone(),
                    sound,
                    pan,
                    pitch,
                }));
            }
            move |out: &mut [[f32; 2]]| out.fill_with(|| mixer.next_frame())
        })
    }
}
