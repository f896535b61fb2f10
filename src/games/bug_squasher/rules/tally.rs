//! The score, the streak that multiplies it, and the counts that are shown between levels.

use serde::Serialize;

use crate::games::bug_squasher::data::{HITS_PER_STEP, Kind, MAX_MULTIPLIER};

/// All that is counted in a run.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Tally {
    /// How many of each [`Kind`] have been squashed.
    pub squashed: [u32; Kind::COUNT],
    /// The points from each [`Kind`].
    pub points: [u64; Kind::COUNT],
    /// Swats that squashed something.
    pub hits: u32,
    /// Swats that did not.
    pub misses: u32,
    /// Hits since the last miss.
    pub streak: u32,
    /// The longest streak so far.
    pub best_streak: u32,
}

impl Tally {
    /// The running score.
    pub fn score(&self) -> u64 {
        self.points.iter().sum()
    }

    /// What the next bug's points will be multiplied by.
    pub fn multiplier(&self) -> u32 {
        (1 + self.streak / HITS_PER_STEP).min(MAX_MULTIPLIER)
    }

    /// How many swats in a hundred have hit.
    pub fn accuracy_percent(&self) -> u64 {
        u64::from(self.hits) * 100 / u64::from(self.hits + self.misses).max(1)
    }

    pub(super) fn count_squash(&mut self, kind: Kind, points: u32) {
        self.squashed[kind as usize] += 1;
        self.points[kind as usize] += u64::from(points);
    }

    pub(super) fn count_hit(&mut self) {
        self.hits += 1;
        self.streak += 1;
        self.best_streak = self.best_streak.max(self.streak);
    }

    pub(super) fn count_miss(&mut self) {
        self.misses += 1;
        self.streak = 0;
    }
}
