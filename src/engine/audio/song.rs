//! Songs, and the step sequencer that plays them.
//!
//! As in a tracker, a song is a few tracks, each an instrument and an order of bars. A bar is sixteen
//! bytes, so minutes of music cost a few hundred. Tracks join in as the danger rises.

use serde::Deserialize;

use super::clip::pitch_of;
use super::synth::Recipe;
use crate::engine::reload::{self, Source, leak};

/// Sixteen steps, each one of the codes below or else a MIDI note.
pub type Bar = [u8; 16];
const RING_ON: u8 = 0;
const STOP: u8 = 1;
const DRUM_HIT: u8 = 2;

/// A piece of music that repeats for ever.
#[derive(Debug, Deserialize)]
#[serde(bound(deserialize = "'de: 'static"))]
pub struct Song {
    /// Beats a minute. A beat is four steps.
    pub bpm: u16,
    /// The bars that its tracks choose from.
    #[serde(deserialize_with = "leak")]
    pub bars: &'static [Bar],
    /// Its parts, which play together.
    #[serde(deserialize_with = "leak")]
    pub tracks: &'static [Track],
    /// Where to reload it from, in a development build.
    #[serde(skip)]
    pub source: Option<&'static Source>,
}

impl Song {
    pub(super) fn latest(&self) -> &Self {
        reload::latest(self.source).unwrap_or(self)
    }
}

/// One instrument's part. It plays one note at a time.
#[derive(Debug, Deserialize)]
#[serde(default)]
pub struct Track {
    /// The instrument.
    #[serde(deserialize_with = "leak")]
    pub sound: &'static Recipe,
    /// Which bars it plays, in order. Each track repeats at its own length.
    #[serde(deserialize_with = "leak")]
    pub order: &'static [u8],
    /// How loud it is, against its instrument's own gain.
    pub gain: f32,
    /// From -1 at the left to 1 at the right.
    pub pan: f32,
    /// Semitones added to every note.
    pub shift: i8,
    /// It is silent until the danger, from 0 to 1, reaches this.
    pub danger: f32,
}

impl Track {
    /// A track's defaults.
    pub const PLAIN: Self =
        Self { sound: &Recipe::PLAIN, order: &[0], gain: 1.0, pan: 0.0, shift: 0, danger: 0.0 };
}

impl Default for Track {
    fn default() -> Self {
        Self::PLAIN
    }
}

/// A position in a song.
#[derive(Debug)]
pub struct Sequencer {
    /// What is playing.
    pub song: &'static Song,
    step: usize,
    seconds_to_step: f32,
    /// The danger when this bar began. Tracks come and go only on a bar line.
    bar_danger: f32,
}

impl Sequencer {
    /// The start of `song`.
    pub fn new(song: &'static Song) -> Self {
        Self { song, step: 0, seconds_to_step: 0.0, bar_danger: 0.0 }
    }

    /// Moves on by less than a step. `play_note` gets each track whose note ends, by index, and the
    /// pitch of its next note if it has one.
    pub fn advance(
        &mut self,
        seconds: f32,
        danger: f32,
        play_note: &mut dyn FnMut(usize, Option<f32>),
    ) {
        self.seconds_to_step -= seconds;
        if self.seconds_to_step > 0.0 {
            return;
        }
        self.seconds_to_step += 15.0 / f32::from(self.song.bpm);
        let (bar, step) = (self.step / size_of::<Bar>(), self.step % size_of::<Bar>());
        self.step += 1;
        if step == 0 {
            self.bar_danger = danger;
        }
        for (index, track) in self.song.tracks.iter().enumerate() {
            match self.song.bars[usize::from(track.order[bar % track.order.len()])][step] {
                RING_ON => {}
                _ if self.bar_danger < track.danger => {}
                STOP => play_note(index, None),
                DRUM_HIT => play_note(index, Some(pitch_of(track.shift.into()))),
                note => {
                    let semitones =
                        f32::from(note) + f32::from(track.shift) - f32::from(track.sound.note);
                    play_note(index, Some(pitch_of(semitones)));
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    static SONG: Song = Song {
        bpm: 120,
        source: None,
        bars: &[[57, 0, 0, 0, 69, 0, 0, 0, STOP, 0, 0, 0, 0, 0, 0, 0]],
        tracks: &[Track::PLAIN, Track { danger: 0.5, ..Track::PLAIN }],
    };

    #[test]
    fn notes_fall_on_their_beats_and_danger_adds_tracks_at_the_bar_line() {
        let (mut sequencer, mut heard) = (Sequencer::new(&SONG), Vec::new());
        for ms in 0..2100 {
            let danger = if ms < 100 { 0.0 } else { 1.0 };
            sequencer.advance(0.001, danger, &mut |track, pitch| {
                heard.push(((ms + 5) / 10, track, pitch))
            });
        }
        let first_bar = [(0, 0, Some(1.0)), (50, 0, Some(2.0)), (100, 0, None)];
        assert_eq!(heard[..3], first_bar);
        assert_eq!(heard[3..], [(200, 0, Some(1.0)), (200, 1, Some(1.0))]);
    }
}
