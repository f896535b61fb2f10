//! What a game asks to be heard. A cue only names a sound: raising one costs almost nothing.

use super::clip::Clip;
use super::song::Song;
use super::synth::Recipe;
use crate::engine::gfx::WIDTH;

/// More of one sound than this in a tick would add nothing that an ear could pick out.
const MAX_ALIKE: usize = 4;

/// One request for sound.
#[derive(Clone, Debug)]
pub enum Cue {
    /// Play a sound. One with a loop keeps going for as long as it is cued every tick.
    Play {
        /// The recipe that its clips are made from.
        sound: &'static Recipe,
        /// From -1 at the left to 1 at the right.
        pan: f32,
        /// 1 is as made and 2 is an octave up.
        pitch: f32,
    },
    /// The song that should be playing, if any, and the danger from 0 to 1. Raised every tick.
    Music(Option<&'static Song>, f32),
    /// Turn the music down for a moment.
    Duck,
    /// How loud the effects and the music are, each from 0 to 1. Raised every tick.
    Volumes(f32, f32),
    /// Make these sounds now, so that none is late the first time.
    Prepare(&'static [&'static Recipe]),
    /// From now on, play this clip in place of that sound.
    Replace(&'static Recipe, Clip),
}

/// The cues raised since they were last collected.
#[derive(Debug, Default)]
pub struct Cues(Vec<Cue>);

impl Cues {
    /// Raises any cue.
    pub fn push(&mut self, cue: Cue) {
        self.0.push(cue);
    }

    /// Plays a sound in the middle, as it was made.
    pub fn play(&mut self, sound: &'static Recipe) {
        self.play_at(sound, WIDTH as f32 / 2.0, 1.0);
    }

    /// Plays a sound that comes from column `screen_x`.
    pub fn play_at(&mut self, sound: &'static Recipe, screen_x: f32, pitch: f32) {
        let alike = |cue: &&Cue| matches!(cue, Cue::Play { sound: other, .. } if std::ptr::eq(*other, sound));
        if self.0.iter().filter(alike).count() < MAX_ALIKE {
            // Hard left and right are tiring in headphones, so the screen spans only part of the way.
            let pan = (screen_x / WIDTH as f32 * 2.0 - 1.0).clamp(-1.0, 1.0) * 0.7;
            self.push(Cue::Play { sound, pan, pitch });
        }
    }

    /// Hands them all over.
    pub fn drain(&mut self) -> impl Iterator<Item = Cue> {
        self.0.drain(..)
    }
}
