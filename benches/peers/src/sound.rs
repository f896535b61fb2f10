//! Mixing by oddio, kira and rodio, none of them with a sound device.

use std::num::NonZero;
use std::sync::Arc;

use kira::backend::{Backend, Renderer};
use kira::sound::static_sound::StaticSoundData;
use rodio::source::ChannelVolume;
use rodio::static_buffer::StaticSamplesBuffer;
use zombie_smash::engine::audio::voice::panned;

use crate::Peers;
use crate::workloads::Timing;
use crate::workloads::mixer::{BUFFER, CLIP_RATE, GAIN, SAMPLE_RATE, Voice, Workload};

pub fn mixers(work: &Workload) -> Peers {
    vec![("oddio", with_oddio(work)), ("kira", with_kira(work)), ("rodio", with_rodio(work))]
}

/// oddio has no plain panner, so this is the least that one could be.
struct Panned<Mono> {
    mono: Mono,
    gains: [f32; 2],
    buffer: [f32; BUFFER],
}

impl<Mono: oddio::Signal<Frame = f32>> oddio::Signal for Panned<Mono> {
    type Frame = [f32; 2];

    fn sample(&mut self, interval: f32, out: &mut [[f32; 2]]) {
        let mono = &mut self.buffer[..out.len()];
        self.mono.sample(interval, mono);
        out.iter_mut()
            .zip(mono)
            .for_each(|(frame, sample)| *frame = self.gains.map(|gain| gain * *sample));
    }

    fn is_finished(&self) -> bool {
        self.mono.is_finished()
    }
}

fn with_oddio(work: &Workload) -> Timing {
    let clips = Vec::from_iter(
        work.clips.iter().map(|samples| oddio::Frames::from_slice(CLIP_RATE, samples)),
    );
    fn pitched(
        signal: impl oddio::Signal<Frame = f32>,
        voice: Voice,
    ) -> impl oddio::Signal<Frame = [f32; 2]> {
        let (mut speed, signal) = oddio::Speed::new(signal);
        speed.set_speed(voice.pitch);
        Panned { mono: signal, gains: panned(GAIN, voice.pan), buffer: [0.0; BUFFER] }
    }
    work.time(|| {
        let ((mut control, mut mixer), clips) = (oddio::Mixer::new(), &clips);
        move |starting: &[Voice], out: &mut [[f32; 2]]| {
            for &voice in starting {
                let clip = clips[voice.clip].clone();
                match voice.looped {
                    true => control.play(pitched(oddio::Cycle::new(clip), voice)),
                    false => control.play(pitched(oddio::FramesSignal::from(clip), voice)),
                };
            }
            oddio::run(&mut mixer, SAMPLE_RATE, out);
        }
    })
}

/// A kira back end that only keeps the renderer.
struct Offline(Option<Renderer>);

impl Backend for Offline {
    type Settings = ();
    type Error = ();

    fn setup((): (), _: usize) -> Result<(Self, u32), ()> {
        Ok((Self(None), SAMPLE_RATE))
    }

    fn start(&mut self, renderer: Renderer) -> Result<(), ()> {
        self.0 = Some(renderer);
        Ok(())
    }
}

/// It interpolates between four samples, which is finer than our two.
fn with_kira(work: &Workload) -> Timing {
    let frames = |samples: &Vec<f32>| {
        Arc::from_iter(samples.iter().map(|&sample| kira::Frame::from_mono(sample * GAIN)))
    };
    let clips: Vec<Arc<[_]>> = work.clips.iter().map(frames).collect();
    work.time(|| {
        let mut manager = kira::AudioManager::<Offline>::new(Default::default()).unwrap();
        let clips = &clips;
        move |starting: &[Voice], out: &mut [[f32; 2]]| {
            for &Voice { clip, pitch, pan, looped, .. } in starting {
                let sound = StaticSoundData {
                    sample_rate: CLIP_RATE,
                    frames: clips[clip].clone(),
                    settings: Default::default(),
                    slice: None,
                };
                let sound = if looped { sound.loop_region(..) } else { sound };
                manager.play(sound.playback_rate(f64::from(pitch)).panning(pan)).unwrap();
            }
            let renderer = manager.backend_mut().0.as_mut().unwrap();
            renderer.on_start_processing();
            renderer.process(out.as_flattened_mut(), 2);
        }
    })
}

/// Its own way to loop loses the panning, so a loop is a clip that is repeated beforehand.
fn with_rodio(work: &Workload) -> Timing {
    let clips: Vec<[&'static [f32]; 2]> =
        work.clips.iter().map(|clip| [1, 64].map(|times| &*clip.repeat(times).leak())).collect();
    work.time(|| {
        let (control, mut mixer) =
            rodio::mixer::mixer(NonZero::new(2).unwrap(), NonZero::new(SAMPLE_RATE).unwrap());
        let clips = &clips;
        move |starting: &[Voice], out: &mut [[f32; 2]]| {
            for &Voice { clip, pitch, pan, looped, .. } in starting {
                let rate = NonZero::new((CLIP_RATE as f32 * pitch) as u32).unwrap();
                let samples = clips[clip][usize::from(looped)];
                let mono = StaticSamplesBuffer::new(NonZero::<u16>::MIN, rate, samples);
                control.add(ChannelVolume::new(mono, panned(GAIN, pan).to_vec()));
            }
            out.as_flattened_mut().fill_with(|| mixer.next().unwrap_or(0.0));
        }
    })
}
