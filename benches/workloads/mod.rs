//! The kernels' workloads, made from a seed, and our own time for each. `cargo bench` runs them
//! alone, and `benches/peers` runs them beside other libraries.

pub mod crowd;
pub mod discs;
pub mod mixer;
pub mod particles;
pub mod shapes;
pub mod sprites;

use std::time::Duration;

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

/// The median CPU time of `work`, in milliseconds.
pub fn median_ms(mut work: impl FnMut()) -> f64 {
    let mut times = [(); ROUNDS].map(|()| {
        let start = cpu_time();
        work();
        cpu_time() - start
    });
    times.sort();
    times[ROUNDS / 2].as_secs_f64() * 1000.0
}

/// How long this thread has run. Unlike the wall clock, it stops while other programs have the core.
#[cfg(unix)]
fn cpu_time() -> Duration {
    let mut time = libc::timespec::default();
    // SAFETY: it writes only to `time`.
    assert_eq!(unsafe { libc::clock_gettime(libc::CLOCK_THREAD_CPUTIME_ID, &mut time) }, 0);
    Duration::new(time.tv_sec as u64, time.tv_nsec as u32)
}

/// Windows counts a thread's time too coarsely, so there the wall clock stands in for it.
#[cfg(not(unix))]
fn cpu_time() -> Duration {
    use std::sync::LazyLock;
    use std::time::Instant;

    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    START.elapsed()
}

fn pixels_of(screen: &Canvas) -> Vec<u64> {
    screen.rows().flatten().map(|&pixel| pixel.into()).collect()
}
