//! 64 pitched and panned voices, mixed into ten seconds of 48 kHz stereo. Half of them loop, and
//! the others are short sounds that end and are started again.

use zombie_smash::engine::audio::mixer::{Message, Mixer, Playback};
use zombie_smash::engine::audio::{Clip, Recipe};
use zombie_smash::engine::rng::Rng;

use super::{Timing, median_ms};

pub const SAMPLE_RATE: u32 = 48_000;
pub const CLIP_RATE: u32 = 24_000;
/// Low enough that our limiter, which the others lack, changes nothing.
pub const GAIN: f32 = 0.02;
/// How many frames are asked for at a time, as a sound device would.
pub const BUFFER: usize = 480;
const CLIP_SAMPLES: u32 = CLIP_RATE / 3;
/// A short sound starts once in this many buffers, by when it has ended even at half speed.
const RESTART_PERIOD: usize = 70;

#[derive(Clone, Copy)]
pub struct Voice {
    pub index: usize,
    /// An index into the clips.
    pub clip: usize,
    pub pitch: f32,
    pub pan: f32,
    pub looped: bool,
}

pub struct Workload {
    pub clips: Vec<Vec<f32>>,
    voices: Vec<Voice>,
}

impl Workload {
    pub fn new(seed: u64) -> Self {
        let mut rng = Rng::new(seed);
        let tone = |cycles: u32| {
            let turn = move |n: u32| (n * cycles % CLIP_SAMPLES) as f32 / CLIP_SAMPLES as f32;
            (0..CLIP_SAMPLES).map(move |n| (turn(n) * std::f32::consts::TAU).sin())
        };
        let clips = (0..16).map(|_| tone(rng.whole(30..=130)).collect()).collect();
        let voice = |index: usize| {
            let (pitch, pan) = (rng.between(0.5, 2.0), rng.spread(1.0));
            Voice { index, clip: index % 16, pitch, pan, looped: index < 32 }
        };
        Self { clips, voices: (0..64).map(voice).collect() }
    }

    /// Times ten seconds from a mixer that `new_mixer` makes for each round. For each buffer, the
    /// mixer gets the voices to start. The answer is each channel's loudness in each half of the
    /// time, since libraries differ in delay and interpolation.
    pub fn time<Fill: FnMut(&[Voice], &mut [[f32; 2]])>(
        &self,
        mut new_mixer: impl FnMut() -> Fill,
    ) -> Timing {
        let mut out = vec![[0.0; 2]; 10 * SAMPLE_RATE as usize];
        let starts = Vec::from_iter((0..out.len() / BUFFER).map(|buffer| {
            Vec::from_iter(self.voices.iter().copied().filter(|voice| match voice.looped {
                true => buffer == 0,
                false => buffer % RESTART_PERIOD == voice.index * 2 % RESTART_PERIOD,
            }))
        }));
        let mut mixers: Vec<_> = (0..super::ROUNDS).map(|_| new_mixer()).collect();
        let mut unused = mixers.iter_mut();
        let ms = median_ms(|| {
            let fill = unused.next().unwrap();
            starts.iter().zip(out.chunks_mut(BUFFER)).for_each(|(voices, out)| fill(voices, out));
        });
        let loudness = |frames: &[[f32; 2]]| {
            let energy = |side: usize| frames.iter().map(|frame| frame[side].powi(2)).sum::<f32>();
            [0, 1].map(|side| (energy(side).sqrt() * 1e3) as u64)
        };
        Timing { ms, answer: out.chunks(out.len() / 2).flat_map(loudness).collect() }
    }

    pub fn ours(&self) -> Timing {
        let clips = Vec::from_iter(self.clips.iter().map(|samples| Clip::new(samples, CLIP_RATE)));
        // Each voice is a sound of its own, or the mixer would hold them to a family's few voices.
        let recipe = |voice: &Voice| {
            let (name, loop_ms) = (voice.index.to_string().leak(), voice.looped.into());
            Recipe { name, loop_ms, gain: GAIN, ..Recipe::PLAIN }
        };
        let sounds: &'static [Recipe] = Vec::from_iter(self.voices.iter().map(recipe)).leak();
        self.time(|| {
            let (mut mixer, mut buffers, clips) = (Mixer::new(SAMPLE_RATE), 0, &clips);
            move |starting: &[Voice], out: &mut [[f32; 2]]| {
                // Our loops last only while they are cued, so that is timed too.
                buffers += 1;
                let held = self.voices.iter().filter(|voice| voice.looped && buffers % 2 == 0);
                for &Voice { index, clip, pitch, pan, .. } in starting.iter().chain(held) {
                    let (clip, sound) = (clips[clip].clone(), &sounds[index]);
                    mixer.handle(Message::Play(Playback { clip, sound, pan, pitch }));
                }
                out.fill_with(|| mixer.next_frame());
            }
        })
    }
}
