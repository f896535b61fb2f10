//! Turns cues into the mixer's orders. It does the slow work, making and keeping clips, so that
//! the mixer never has to allocate or free.

use std::sync::Arc;

use super::mixer::{Order, Strike};
use super::{Clip, Cue, Recipe, Song};
use crate::engine::rng::Rng;

struct Made {
    recipe: &'static Recipe,
    variants: Vec<Clip>,
    last_played: usize,
}

/// The keeper of every clip that has been made.
pub struct Conductor {
    sounds: Vec<Made>,
    /// Each song's instruments, one a track.
    bands: Vec<(&'static Song, Arc<[Clip]>)>,
    rng: Rng,
}

impl Default for Conductor {
    fn default() -> Self {
        Self { sounds: Vec::new(), bands: Vec::new(), rng: Rng::new(0) }
    }
}

impl Conductor {
    /// The order that carries out `cue`, if the mixer has anything to do.
    pub fn order(&mut self, cue: Cue) -> Option<Order> {
        match cue {
            Cue::Play { sound, pan, pitch } => Some(Order::Play(self.strike(sound, pan, pitch))),
            Cue::Music(song, danger) => {
                Some(Order::Music(song.map(|song| (song, self.band(song))), danger))
            }
            Cue::Duck => Some(Order::Duck),
            Cue::Volumes(effects, music) => Some(Order::Volumes(effects, music)),
            Cue::Prepare(sounds) => {
                sounds.iter().for_each(|sound| _ = self.made(sound));
                None
            }
            Cue::Replace(recipe, clip) => {
                // The newest entry is the one that is found.
                self.sounds.push(Made { recipe, variants: vec![clip], last_played: 0 });
                None
            }
        }
    }

    fn strike(&mut self, sound: &'static Recipe, pan: f32, pitch: f32) -> Strike {
        let (roll, pitch) = (self.rng.seed() as u16, pitch * (1.0 + self.rng.spread(sound.detune)));
        let made = self.made(sound);
        // Stepping on by less than a whole lap never lands on the variant just played.
        let count = made.variants.len();
        made.last_played = (made.last_played + 1 + usize::from(roll) % (count - 1).max(1)) % count;
        Strike { clip: made.variants[made.last_played].clone(), sound, pan, pitch }
    }

    fn made(&mut self, recipe: &'static Recipe) -> &mut Made {
        let known = self.sounds.iter().rposition(|made| std::ptr::eq(made.recipe, recipe));
        let index = known.unwrap_or_else(|| {
            let variants = (0..recipe.variants).map(|variant| recipe.render(variant)).collect();
            self.sounds.push(Made { recipe, variants, last_played: 0 });
            self.sounds.len() - 1
        });
        &mut self.sounds[index]
    }

    fn band(&mut self, song: &'static Song) -> Arc<[Clip]> {
        if let Some((_, band)) = self.bands.iter().find(|(known, _)| std::ptr::eq(*known, song)) {
            return band.clone();
        }
        let band: Arc<[Clip]> =
            song.tracks.iter().map(|track| self.made(track.sound).variants[0].clone()).collect();
        self.bands.push((song, band.clone()));
        band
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
        let mut conductor = Conductor::default();
        let strikes: Vec<_> = (0..200).map(|_| conductor.strike(&SOUND, 0.0, 1.0)).collect();
        let mut played: Vec<_> =
            strikes.iter().map(|strike| strike.clip.samples.as_ptr()).collect();
        assert!(played.windows(2).all(|pair| pair[0] != pair[1]));
        assert!(strikes.iter().all(|strike| (0.92..=1.08).contains(&strike.pitch)));
        played.sort();
        played.dedup();
        assert_eq!(played.len(), 8);
    }
}
