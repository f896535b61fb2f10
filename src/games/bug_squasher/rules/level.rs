//! One level: which bugs come, and when.

use serde::Serialize;

use super::bug::Bug;
use crate::engine::rng::Rng;
use crate::engine::time::Ticks;
use crate::games::bug_squasher::data::{Difficulty, Kind, LEVEL_TIME, WAVE_TIME, WAVES};

/// A level, and how far through its bugs it is.
#[derive(Clone, Debug, Serialize)]
pub struct Level {
    /// From 1.
    pub number: u32,
    /// How hard it is.
    pub difficulty: Difficulty,
    /// How many of its bugs have come.
    pub spawned: u32,
    /// How far into the level the next one comes.
    pub next_due: Ticks,
}

impl Level {
    /// A level whose first bug is due at once.
    pub fn new(number: u32) -> Self {
        Self { number, difficulty: Difficulty::of(number), spawned: 0, next_due: 0 }
    }

    /// How many bugs come in all.
    pub fn bugs(&self) -> u32 {
        self.difficulty.bugs_per_wave * WAVES
    }

    /// The next bug, if it is due by `age` ticks into the level.
    pub fn next_bug(&mut self, age: Ticks, rng: &mut Rng) -> Option<Bug> {
        if age < self.next_due || self.spawned == self.bugs() {
            return None;
        }
        self.spawned += 1;
        self.next_due = self.due_time(self.spawned, rng);
        Some(self.any_bug(rng))
    }

    /// Each bug has an equal slot in its wave, and comes at a random moment in that slot. So there
    /// is no beat to learn, and no pile-up that nobody could swat.
    fn due_time(&self, bug_index: u32, rng: &mut Rng) -> Ticks {
        let slots = self.difficulty.bugs_per_wave;
        let (wave, slot) = (bug_index / slots, bug_index % slots);
        let into_wave = (slot * WAVE_TIME + rng.whole(0..=WAVE_TIME)) / slots;
        wave * LEVEL_TIME / WAVES + into_wave
    }

    /// A bug of a kind that is drawn by this level's odds.
    pub fn any_bug(&self, rng: &mut Rng) -> Bug {
        let Difficulty { ant_percent, wasp_percent, .. } = self.difficulty;
        let kind = match rng.between(0.0, 100.0) {
            roll if roll < wasp_percent => Kind::Wasp,
            roll if roll < wasp_percent + ant_percent => Kind::Ant,
            _ => Kind::Beetle,
        };
        Bug::spawn(kind, rng)
    }
}
