//! The whole state as bytes, so that two runs can be told apart. Nothing ever reads them back.

use super::{Bug, Level, Squasher, Tally};
use crate::engine::snapshot::Snapshot;

impl Squasher {
    /// Bytes that change if anything in the rules' state does.
    pub fn to_bytes(&self) -> Vec<u8> {
        let Level { number, arrived, next_due, .. } = self.level;
        let Tally { squashed, points, hits, misses, streak, best_streak } = self.tally;
        let mut bytes = Snapshot::default();
        bytes.counts(&[self.tick, self.swatted_at, self.rng.state(), self.phase as u64]);
        bytes.counts(&[self.phase_age, number, arrived, next_due].map(u64::from));
        bytes.counts(&[hits, misses, streak, best_streak].map(u64::from));
        bytes.counts(&squashed.map(u64::from));
        bytes.counts(&points);
        bytes.measures(&self.swatter.to_array());
        for &Bug { kind, at, facing, course, pixels_per_second, whim_left } in &self.bugs {
            bytes.counts(&[kind as u64, whim_left.into()]);
            bytes.measures(&[at.x, at.y, facing, course, pixels_per_second]);
        }
        bytes.0
    }
}
