//! The kernels' workloads, made from a seed, and our own time for each. `cargo bench` runs them
//! alone, and `benches/peers` runs them beside other libraries.

pub mod crowd;
pub mod discs;
pub mod mixer;
pub mod particles;
pub mod shapes;
pub mod sprites;

use std::time::Instant;

use zombie_smash::engine::gfx::Canvas;

/// How often each piece of work is done. Everyone does it equally often, so their answers match.
const ROUNDS: usize = 21;

/// How one library did.
pub struct Timing {
    /// The median round.
    pub ms: f64,
    /// What it produced, to be compared with the others.
    pub answer: Vec<u64>,
}

/// The median time of `work`, in milliseconds.
pub fn median_ms(mut work: impl FnMut()) -> f64 {
    let mut times = [(); ROUNDS].map(|()| {
        let start = Instant::now();
        work();
        start.elapsed()
    });
    times.sort();
    times[ROUNDS / 2].as_secs_f64() * 1000.0
}

fn pixels_of(screen: &Canvas) -> Vec<u64> {
    screen.rows().flatten().map(|&pixel| pixel.into()).collect()
}
