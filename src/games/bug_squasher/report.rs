//! The game's state as `sim` reports it.

use serde::Serialize;

use super::rules::{Bug, Squasher};
use crate::engine::time::TICKS_PER_SECOND;

/// The `state` of the JSON report.
#[derive(Serialize)]
pub struct Report {
    bugs: Vec<BugReport>,
    seconds_left: f32,
    multiplier: u32,
    hits: u32,
    misses: u32,
}

#[derive(Serialize)]
struct BugReport {
    kind: &'static str,
    x: f32,
    y: f32,
}

impl Report {
    /// A report on `game`.
    pub fn new(game: &Squasher) -> Self {
        let describe =
            |bug: &Bug| BugReport { kind: bug.kind.row().name, x: bug.at.x, y: bug.at.y };
        Self {
            bugs: game.bugs.iter().map(describe).collect(),
            seconds_left: game.time_left() as f32 / TICKS_PER_SECOND as f32,
            multiplier: game.tally.multiplier(),
            hits: game.tally.hits,
            misses: game.tally.misses,
        }
    }
}
