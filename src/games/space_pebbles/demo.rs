//! Runs that nobody plays: the one behind the title, and the one that is timed.

use super::data::{BASE_CAP, LIVES, MAX_LEVEL, PLAYERS, POINTS_PER_EXTRA_ASTEROID};
use super::rules::Pebbles;
use crate::engine::game::Demo;

/// High enough for meteors.
const ATTRACT_SCORE: u64 = 3000;
/// About as many as the best runs end among.
const BENCHMARK_ASTEROIDS: usize = 300;

pub fn stage(demo: Demo) -> Pebbles {
    let score = match demo {
        Demo::Attract { .. } => ATTRACT_SCORE,
        Demo::Benchmark { bodies } => {
            let extra = (bodies.unwrap_or(BENCHMARK_ASTEROIDS) as u64).saturating_sub(BASE_CAP);
            extra * POINTS_PER_EXTRA_ASTEROID[PLAYERS - 1]
        }
    };
    Pebbles::start(demo.seed(), PLAYERS, score)
}

/// Keeps a benchmark's ships alive and fully armed.
pub fn sustain(game: &mut Pebbles, demo: Demo) {
    if matches!(demo, Demo::Benchmark { .. }) {
        game.ships.iter_mut().for_each(|ship| (ship.level, ship.lives) = (MAX_LEVEL, LIVES));
    }
}
