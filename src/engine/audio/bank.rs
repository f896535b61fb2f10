//! The sound bank: makes and keeps every clip, and turns cues into messages for the mixer. It does the
//! slow work, so that the audio thread never has to allocate or free.

use std::sync::Arc;

use super::mixer::{Message, Playback};
use super::{Clip, Cue, Recipe, Song};
use crate::engine::rng::Rng;

struct Sound {
    recipe: &'static Recipe,
    variants: Vec<Clip>,
    last_played: usize,
}

/// Every clip that has been made.
pub struct SoundBank {
    sounds: Vec<Sound>,
    /// Each song's instruments, one a track.
    songs: Vec<(&'static Song, Arc<[Clip]>)>,
    rng: Rng,
}

impl Default for SoundBank {
    fn default() -> Self {
        Self { sounds: Vec::new(), songs: Vec::new(), rng: Rng::new(0) }
    }
}

impl SoundBank {
    /// The message that carries out `cue`, if the mixer has anything to do.
    pub fn message_for(&mut self, cue: Cue) -> Option<Message> {
        match cue {
            Cue::Play { sound, pan, pitch } => {
                Some(Message::Play(self.playback(sound.latest(), pan, pitch)))
            }
            Cue::Music(song, danger) => Some(Message::Music(
                song.map(Song::latest).map(|song| (song, self.instruments(song))),
                danger,
            )),
            Cue::Duck => Some(Message::Duck),
            Cue::Volumes(effects, music) => Some(Message::Volumes(effects, music)),
            Cue::Prepare(sounds) => {
                sounds.iter().for_each(|sound| _ = self.sound(sound));
                None
            }
            Cue::Replace(recipe, clip) => {
                // The newest entry is the one that is found.
                self.sounds.push(Sound { recipe, variants: vec![clip], last_played: 0 });
                None
            }
        }
    }

    fn playback(&mut self, sound: &'static Recipe, pan: f32, pitch: f32) -> Playback {
        let (roll, pitch) = (self.rng.seed() as u16, pitch * (1.0 + self.rng.spread(sound.detune)));
        let made = self.sound(sound);
        // Stepping on by less than a whole lap never lands on the variant just played.
        let count = made.variants.len();
        made.last_played = (made.last_played + 1 + usize::from(roll) % (count - 1).max(1)) % count;
        Playback { clip: made.variants[made.last_played].clone(), sound, pan, pitch }
    }

    fn sound(&mut self, recipe: &'static Recipe) -> &mut Sound {
        let known = self.sounds.iter().rposition(|made| std::ptr::eq(made.recipe, recipe));
        let index = known.unwrap_or_else(|| {
            let variants = (0..recipe.variants).map(|variant| recipe.render(variant)).collect();
            self.sounds.push(Sound { recipe, variants, last_played: 0 });
            self.sounds.len() - 1
        });
        &mut self.sounds[index]
    }

    fn instruments(&mut self, song: &'static Song) -> Arc<[Clip]> {
        if let Some((_, instruments)) =
            self.songs.iter().find(|(known, _)| std::ptr::eq(*known, song))
        {
            return instruments.clone();
        }
        let instruments: Arc<[Clip]> =
            song.tracks.iter().map(|track| self.sound(track.sound).variants[0].clone()).collect();
        self.songs.push((song, instruments.clone()));
        instruments
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::audio::synth::Layer;

    #[test]
    fn every_variant_is_played_and_none_twice_running() {
        static SOUND: Recipe =
            Recipe { layers: &[Layer::PLAIN], variants: 8, detune: 0.08, ..Recipe::PLAIN };
        let mut bank = SoundBank::default();
        let playbacks: Vec<_> = (0..200).map(|_| bank.playback(&SOUND, 0.0, 1.0)).collect();
        let mut played: Vec<_> =
            playbacks.iter().map(|playback| playback.clip.samples.as_ptr()).collect();
        assert!(played.windows(2).all(|pair| pair[0] != pair[1]));
        assert!(playbacks.iter().all(|playback| (0.92..=1.08).contains(&playback.pitch)));
        played.sort();
        played.dedup();
        assert_eq!(played.len(), 8);
    }
}
