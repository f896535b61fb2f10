//! The score, the streak that multiplies it, and the counts that are shown between levels.

use serde::Serialize;

use crate::games::bug_squasher::data::{COMBO_POINTS, HITS_PER_STEP, Kind, MAX_MULTIPLIER};

/// All that is counted in a run, or in one level.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Tally {
    /// How many of each [`Kind`] have been squashed.
    pub squashed: [u32; Kind::COUNT],
    /// The points from each [`Kind`].
    pub points: [u64; Kind::COUNT],
    /// The points for squashing several at once.
    pub combo_points: u64,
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
        self.points.iter().sum::<u64>() + self.combo_points
    }

    /// What the next bug's points will be multiplied by.
    pub fn multiplier(&self) -> u32 {
        (1 + self.streak / HITS_PER_STEP).min(MAX_MULTIPLIER)
    }

    /// How many swats in a hundred have hit.
    pub fn accuracy_percent(&self) -> u64 {
        u64::from(self.hits) * 100 / u64::from(self.hits + self.misses).max(1)
    }

    /// Counts a swat that `squashed` this many of each [`Kind`].
    pub(super) fn count_swat(&mut self, squashed: [u32; Kind::COUNT], multiplier: u32) {
        let bugs = squashed.iter().sum();
        if bugs == 0 {
            (self.misses, self.streak) = (self.misses + 1, 0);
            return;
        }
        for (&kind, count) in Kind::ALL.iter().zip(squashed) {
            self.squashed[kind as usize] += count;
            self.points[kind as usize] += u64::from(count * kind.row().points * multiplier);
        }
        self.combo_points += u64::from(combo_points(bugs, multiplier));
        self.hits += 1;
        self.streak += 1;
        self.best_streak = self.best_streak.max(self.streak);
    }
}

/// The bonus for one swat that squashes this many `bugs`.
pub(super) fn combo_points(bugs: u32, multiplier: u32) -> u32 {
    (bugs - 1) * COMBO_POINTS * multiplier
}
