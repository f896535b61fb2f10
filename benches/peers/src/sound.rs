//! Mixing by oddio, kira and rodio, none of them with a sound device.

use std::num::NonZero;
use std::sync::Arc;

use kira::backend::{Backend, Renderer};
use kira::sound::static_sound::StaticSoundData;
use zombie_smash::engine::audio::voice::panned;

use crate::Peers;
use crate::workloads::Timing;
use crate::workloads::mixer::{CLIP_RATE, Choir, GAIN, RATE, time_mixer};

pub fn mixers(choir: &Choir) -> Peers {
    vec![("oddio", with_oddio(choir)), ("kira", with_kira(choir)), ("rodio", with_rodio(choir))]
}

/// oddio has no plain panner, so this is the least that one could be.
struct Panned<Mono>(Mono, [f32; 2]);

impl<Mono: oddio::Signal<Frame = f32>> oddio::Signal for Panned<Mono> {
    type Frame = [f32; 2];

    fn sample(&mut self, interval: f32, out: &mut [[f32; 2]]) {
        let mono = &mut [0.0; 512][..out.len()];
        self.0.sample(interval, mono);
        out.iter_mut()
            .zip(mono)
            .for_each(|(frame, sample)| *frame = self.1.map(|gain| gain * *sample));
    }
}

fn with_oddio(choir: &Choir) -> Timing {
    let clips = Vec::from_iter(
        choir.clips.iter().map(|samples| oddio::Frames::from_slice(CLIP_RATE, samples)),
    );
    time_mixer(|| {
        let (mut control, mut mixer) = oddio::Mixer::new();
        for &(clip, pitch, pan) in &choir.voices {
            let (mut speed, voice) =
                oddio::Speed::new(oddio::FramesSignal::from(clips[clip].clone()));
            speed.set_speed(pitch);
            control.play(Panned(voice, panned(GAIN, pan)));
        }
        move |out: &mut [[f32; 2]]| oddio::run(&mut mixer, RATE, out)
    })
}

/// A kira back end that only keeps the renderer.
struct Offline(Option<Renderer>);

impl Backend for Offline {
    type Settings = ();
    type Error = ();

    fn setup((): (), _: usize) -> Result<(Self, u32), ()> {
        Ok((Self(None), RATE))
    }

    fn start(&mut self, renderer: Renderer) -> Result<(), ()> {
        self.0 = Some(renderer);
        Ok(())
    }
}

fn with_kira(choir: &Choir) -> Timing {
    let frames = |samples: &Vec<f32>| {
        Arc::from_iter(samples.iter().map(|&sample| kira::Frame::from_mono(sample * GAIN)))
    };
    let clips: Vec<Arc<[_]>> = choir.clips.iter().map(frames).collect();
    time_mixer(|| {
        let mut manager = kira::AudioManager::<Offline>::new(Default::default()).unwrap();
        for &(clip, pitch, pan) in &choir.voices {
            let sound = StaticSoundData {
                sample_rate: CLIP_RATE,
                frames: clips[clip].clone(),
                settings: Default::default(),
                slice: None,
            };
            manager.play(sound.playback_rate(f64::from(pitch)).panning(pan)).unwrap();
        }
        move |out: &mut [[f32; 2]]| {
            let renderer = manager.backend_mut().0.as_mut().unwrap();
            renderer.on_start_processing();
            renderer.process(out.as_flattened_mut(), 2);
        }
    })
}

fn with_rodio(choir: &Choir) -> Timing {
    let clips: Vec<&'static [f32]> =
        choir.clips.iter().map(|samples| &*samples.clone().leak()).collect();
    time_mixer(|| {
        let (control, mut mixer) =
            rodio::mixer::mixer(NonZero::new(2).unwrap(), NonZero::new(RATE).unwrap());
        for &(clip, pitch, pan) in &choir.voices {
            let rate = NonZero::new((CLIP_RATE as f32 * pitch) as u32).unwrap();
            let voice = rodio::static_buffer::StaticSamplesBuffer::new(
                NonZero::<u16>::MIN,
                rate,
                clips[clip],
            );
            control.add(rodio::source::ChannelVolume::new(voice, panned(GAIN, pan).to_vec()));
        }
        move |out: &mut [[f32; 2]]| out.as_flattened_mut().fill_with(|| mixer.next().unwrap_or(0.0))
    })
}
