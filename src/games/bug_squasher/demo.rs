//! Runs that nobody plays: the one behind the title, and the one that is timed.

use super::data::FINISH_X;
use super::rules::{Command, Squasher};
use crate::engine::game::Demo;
use crate::engine::time::{Ticks, ticks};

/// How long the bugs behind the title have to spread out before the bot may swat.
const HEAD_START: Ticks = ticks(2.5);
/// About twice the crowd that the best player lives to see.
const BENCHMARK_BUGS: usize = 40;
/// Farther than any bug goes in a tick.
const SAFETY_MARGIN: f32 = 10.0;

pub fn stage(demo: Demo) -> Squasher {
    let Demo::Attract { seed } = demo else { return Squasher::start(demo.seed(), 12) };
    // Four levels in a row show every time of day.
    let mut game = Squasher::start(seed, 5 + (seed % 4) as u32);
    (0..HEAD_START).for_each(|_| game.advance(&Command::default(), &mut Vec::new()));
    game
}

/// Holds a benchmark's clock, and replaces the bugs that are squashed or nearly across.
pub fn sustain(game: &mut Squasher, demo: Demo) {
    let Demo::Benchmark { bodies } = demo else { return };
    game.phase_age = 0;
    game.bugs.retain(|bug| bug.at.x < FINISH_X - SAFETY_MARGIN);
    while game.bugs.len() < bodies.unwrap_or(BENCHMARK_BUGS) {
        game.bugs.push(game.level.any_bug(&mut game.rng));
    }
}
