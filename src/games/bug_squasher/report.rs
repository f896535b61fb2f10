//! The game's state for those outside it: as `sim` reports it, and as bytes to be hashed.

use serde::Serialize;

use super::rules::{Bug, Level, Squasher, Tally};
use crate::engine::save::encode;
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
            |bug: &Bug| BugReport { kind: bug.kind.species().name, x: bug.at.x, y: bug.at.y };
        Self {
            bugs: game.bugs.iter().map(describe).collect(),
            seconds_left: game.time_left() as f32 / TICKS_PER_SECOND as f32,
            multiplier: game.tally.multiplier(),
            hits: game.tally.hits,
            misses: game.tally.misses,
        }
    }
}

/// The rules' whole state. No run is saved, so nothing ever reads these bytes back.
pub fn snapshot(game: &Squasher) -> Vec<u8> {
    let Level { number, arrived, next_due, .. } = game.level;
    let Tally { squashed, points, hits, misses, streak, best_streak } = game.tally;
    let mut numbers = vec![game.tick, game.swatted_at, game.rng.state()];
    let mut add = |more: &[u32]| more.iter().for_each(|&number| numbers.push(number.into()));
    add(&[game.phase as u32, game.phase_age, number, arrived, next_due]);
    add(&[hits, misses, streak, best_streak, game.swatter.x.to_bits(), game.swatter.y.to_bits()]);
    add(&squashed);
    for &Bug { kind, at, facing, course, pixels_per_second, whim_left } in &game.bugs {
        add(&[kind as u32, whim_left]);
        add(&[at.x, at.y, facing, course, pixels_per_second].map(f32::to_bits));
    }
    numbers.extend_from_slice(&points);
    encode(&numbers)
}
