//! The mixer: shares a fixed budget of voices among the sounds, adds them up, and passes the sum
//! through a limiter. A sound that finds no voice free may *steal* the one nearest its end.
//!
//! It runs on the audio thread, so it never locks or allocates.

use std::sync::Arc;

use wide::f32x4;

use super::song::Sequencer;
use super::voice::{BLOCK, Block, Voice, panned};
use super::{Clip, Recipe, Song};

const MAX_VOICES: usize = 64;
/// How many sounds of one family play at once. More would blur into noise.
const FAMILY_VOICES: usize = 4;
/// Sounds of one family start at least this far apart, so that each is heard.
const STAGGER_SECONDS: f32 = 0.02;
/// A loop stops when it has not been cued for this long.
const HOLD_SECONDS: f32 = 0.08;
/// A stopped voice fades for this long, since a sudden stop clicks.
const FADE_SECONDS: f32 = 0.025;
/// The loudest that the mix may be: 1.5 dB under full scale.
const CEILING: f32 = 0.84;
const LIMITER_RELEASE_SECONDS: f32 = 0.1;
const DUCKED_GAIN: f32 = 0.3;
const DUCK_RECOVERY_SECONDS: f32 = 0.8;

/// Something for the mixer to do.
#[derive(Debug)]
pub enum Message {
    /// Start a sound effect, or keep a looped one going.
    Play(Playback),
    /// The song to play with a clip for each track, if any, and the danger.
    Music(Option<(&'static Song, Arc<[Clip]>)>, f32),
    /// Turn the music down for a moment.
    Duck,
    /// How loud the effects and the music are.
    Volumes(f32, f32),
}

/// One playing of a sound.
#[derive(Debug)]
pub struct Playback {
    /// The variant to play.
    pub clip: Clip,
    /// The recipe that says how loud it is and whether it loops.
    pub sound: &'static Recipe,
    /// From -1 at the left to 1 at the right.
    pub pan: f32,
    /// The playback speed: 1 is as made, and 2 is an octave up.
    pub pitch: f32,
}

/// What a voice plays for: a family of sound effects, or one of the song's tracks.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Owner {
    Family(&'static str),
    Track(usize),
}

/// A voice in the mix, with how loud it is and when it starts and stops.
#[derive(Debug)]
struct ActiveVoice {
    voice: Voice,
    owner: Owner,
    gains: [f32; 2],
    /// Negative while it waits to start.
    age_seconds: f32,
    /// The age at which it starts to fade.
    stop_seconds: f32,
}

impl ActiveVoice {
    fn stop(&mut self) {
        self.stop_seconds = self.stop_seconds.min(self.age_seconds);
    }

    fn fade(&self) -> f32 {
        (1.0 - (self.age_seconds - self.stop_seconds) / FADE_SECONDS).clamp(0.0, 1.0)
    }
}

/// Every sound that is playing, as one stream of stereo frames.
#[derive(Debug)]
pub struct Mixer {
    sample_rate: u32,
    voices: Vec<ActiveVoice>,
    music: Option<(Sequencer, Arc<[Clip]>)>,
    danger: f32,
    effects_volume: f32,
    music_volume: f32,
    duck: f32,
    /// The recent peak level, which the limiter holds down to the ceiling.
    peak_level: f32,
    block: Block,
    next_in_block: usize,
}

impl Mixer {
    /// A silent mixer that makes `sample_rate` frames a second.
    pub fn new(sample_rate: u32) -> Self {
        Self {
            sample_rate,
            voices: Vec::with_capacity(MAX_VOICES),
            music: None,
            danger: 0.0,
            effects_volume: 1.0,
            music_volume: 1.0,
            duck: 1.0,
            peak_level: 0.0,
            block: [[0.0; BLOCK]; 2],
            next_in_block: BLOCK,
        }
    }

    /// Carries out a message.
    pub fn handle(&mut self, message: Message) {
        match message {
            Message::Play(playback) => self.play(playback),
            Message::Duck => self.duck = DUCKED_GAIN,
            Message::Volumes(effects, music) => {
                (self.effects_volume, self.music_volume) = (effects, music)
            }
            Message::Music(wanted, danger) => {
                self.danger = danger;
                let playing =
                    self.music.as_ref().map(|(sequencer, _)| std::ptr::from_ref(sequencer.song));
                if playing != wanted.as_ref().map(|(song, _)| std::ptr::from_ref(*song)) {
                    self.music =
                        wanted.map(|(song, instruments)| (Sequencer::new(song), instruments));
                    let notes = self
                        .voices
                        .iter_mut()
                        .filter(|active| matches!(active.owner, Owner::Track(_)));
                    notes.for_each(ActiveVoice::stop);
                }
            }
        }
    }

    fn play(&mut self, Playback { clip, sound, pan, pitch }: Playback) {
        let owner = Owner::Family(if sound.family.is_empty() { sound.name } else { sound.family });
        let looped = sound.loop_ms > 0;
        if looped && let Some(held) = self.voices_of(owner).next() {
            held.stop_seconds = held.age_seconds + HOLD_SECONDS;
            held.gains = panned(sound.gain, pan);
            return;
        }
        let voice = Voice::new(clip, pitch, self.sample_rate, looped);
        let count = self.voices_of(owner).count();
        let youngest =
            self.voices_of(owner).map(|active| active.age_seconds).fold(f32::MAX, f32::min);
        // A full family gives up the voice nearest its end, but only to a clearly longer sound.
        if count >= FAMILY_VOICES
            && let Some(old) = self.voices_of(owner).min_by_key(|active| active.voice.frames_left())
        {
            if old.voice.frames_left() * 3 > voice.frames_left() * 2 {
                return;
            }
            old.stop();
        }
        // Each extra member is quieter, so that a massacre is fuller than one kill but barely louder.
        let gains = panned(sound.gain / (1.0 + count as f32 * 0.4), pan);
        let age_seconds = (youngest - STAGGER_SECONDS).min(0.0);
        let stop_seconds = if looped { HOLD_SECONDS } else { f32::MAX };
        start(&mut self.voices, ActiveVoice { voice, owner, gains, age_seconds, stop_seconds });
    }

    /// The voices of `owner` that have not been stopped.
    fn voices_of(&mut self, owner: Owner) -> impl Iterator<Item = &mut ActiveVoice> {
        let is_held = move |active: &&mut ActiveVoice| {
            active.owner == owner && active.age_seconds < active.stop_seconds
        };
        self.voices.iter_mut().filter(is_held)
    }

    /// The next frame: left, then right.
    #[inline(always)]
    pub fn next_frame(&mut self) -> [f32; 2] {
        if self.next_in_block >= BLOCK {
            self.mix_block();
            self.next_in_block = 0;
        }
        self.next_in_block += 1;
        [self.block[0][self.next_in_block - 1], self.block[1][self.next_in_block - 1]]
    }

    fn mix_block(&mut self) {
        let seconds = BLOCK as f32 / self.sample_rate as f32;
        self.play_music(seconds);
        self.duck = (self.duck + seconds / DUCK_RECOVERY_SECONDS).min(1.0);
        self.block = [[0.0; BLOCK]; 2];
        for active in &mut self.voices {
            let volume = match active.owner {
                Owner::Family(_) => self.effects_volume,
                Owner::Track(_) => self.music_volume * self.duck,
            };
            if active.age_seconds >= 0.0 {
                let gains = active.gains.map(|gain| gain * volume * active.fade());
                active.voice.mix_into(&mut self.block, gains);
            }
            active.age_seconds += seconds;
        }
        self.voices.retain(|active| active.fade() > 0.0 && !active.voice.finished());
        self.limit();
    }

    fn play_music(&mut self, seconds: f32) {
        let Some((sequencer, instruments)) = &mut self.music else { return };
        let tracks = sequencer.song.tracks;
        sequencer.advance(seconds, self.danger, &mut |index, pitch| {
            let (owner, track) = (Owner::Track(index), &tracks[index]);
            self.voices
                .iter_mut()
                .filter(|active| active.owner == owner)
                .for_each(ActiveVoice::stop);
            if let Some(pitch) = pitch {
                let voice = Voice::new(instruments[index].clone(), pitch, self.sample_rate, false);
                let gains = panned(track.gain * track.sound.gain, track.pan);
                start(
                    &mut self.voices,
                    ActiveVoice { voice, owner, gains, age_seconds: 0.0, stop_seconds: f32::MAX },
                );
            }
        });
    }

    /// Turns the sound down the instant that it would pass the ceiling, and back up gently.
    fn limit(&mut self) {
        let fours =
            self.block.as_flattened().as_chunks::<4>().0.iter().map(|&four| f32x4::from(four));
        let peak_squared =
            fours.fold(f32x4::ZERO, |peak, samples| peak.fast_max(samples * samples));
        if self.peak_level <= CEILING
            && !peak_squared.simd_gt(f32x4::splat(CEILING * CEILING)).any()
        {
            return;
        }
        let release = 1.0 - 1.0 / (LIMITER_RELEASE_SECONDS * self.sample_rate as f32);
        let [left, right] = &mut self.block;
        for (left, right) in left.iter_mut().zip(right) {
            self.peak_level =
                (self.peak_level * release).max(CEILING).max(left.abs()).max(right.abs());
            let gain = CEILING / self.peak_level;
            (*left, *right) = (*left * gain, *right * gain);
        }
    }
}

/// Adds a voice to the mix, unless the budget is spent.
fn start(voices: &mut Vec<ActiveVoice>, active: ActiveVoice) {
    if voices.len() < MAX_VOICES {
        voices.push(active);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    static ONCE: Recipe = Recipe { name: "once", gain: 1.0, ..Recipe::PLAIN };
    static LOOP: Recipe = Recipe { name: "loop", gain: 0.5, loop_ms: 10, ..Recipe::PLAIN };

    fn play(mixer: &mut Mixer, sound: &'static Recipe, pan: f32) {
        let clip = Clip::new(&[1.0; 4800], 48_000);
        mixer.handle(Message::Play(Playback { clip, sound, pan, pitch: 1.0 }));
    }

    fn peak_over(mixer: &mut Mixer, ms: u32) -> f32 {
        (0..ms * 48).flat_map(|_| mixer.next_frame()).fold(0.0, f32::max)
    }

    #[test]
    fn a_flood_of_one_sound_takes_four_staggered_voices_and_stays_under_the_ceiling() {
        let mut mixer = Mixer::new(48_000);
        (0..200).for_each(|_| play(&mut mixer, &ONCE, 0.0));
        let waits: Vec<_> =
            mixer.voices.iter().map(|active| (-active.age_seconds * 1000.0).round()).collect();
        assert_eq!(waits, [0.0, 20.0, 40.0, 60.0]);
        assert!((0.8..0.85).contains(&peak_over(&mut mixer, 200)));
        assert!(mixer.voices.is_empty());
    }

    #[test]
    fn a_loop_lasts_while_it_is_cued_and_sounds_from_its_side() {
        let mut mixer = Mixer::new(48_000);
        for _ in 0..30 {
            play(&mut mixer, &LOOP, 1.0);
            assert!(peak_over(&mut mixer, 16) > 0.6);
            assert_eq!((mixer.voices.len(), mixer.next_frame()[0]), (1, 0.0));
        }
        peak_over(&mut mixer, 120);
        assert_eq!(peak_over(&mut mixer, 10), 0.0);
    }
}
