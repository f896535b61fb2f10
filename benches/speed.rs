//! `cargo bench`: times our kernels and each game's busiest frame, with no peers.

// Some of it is only for comparing with the peers.
#[allow(dead_code)]
mod workloads;

use workloads::crowd::{Crowd, PAIR_COUNTS, SHOT_LENGTHS};
use workloads::{Timing, mixer, particles, sprites};
use zombie_smash::CATALOG;
use zombie_smash::shell::bench::bench;

const SEED: u64 = 1;

fn main() {
    let print = |workload: &str, case: &dyn std::fmt::Display, timing: Timing| {
        println!("{workload}\t{case}\t{:.3} ms", timing.ms)
    };
    for count in sprites::COUNTS {
        print("sprites", &count, sprites::Sprites::new(count, SEED).ours());
    }
    for (case, glows) in particles::CASES {
        print("particles", &case, particles::Swarm::new(glows, SEED).ours());
    }
    for count in PAIR_COUNTS {
        print("pairs", &count, Crowd::new(count, SEED).our_pairs());
    }
    let crowd = Crowd::new(10_000, SEED);
    print("cones", &1000, crowd.our_hits(&crowd.cones()));
    for radii in SHOT_LENGTHS {
        print("shots", &format!("{radii} radii"), crowd.our_hits(&crowd.shots(radii)));
    }
    print("mixer", &"64 voices", mixer::Choir::new(SEED).ours());
    for entry in CATALOG {
        println!("frame\t{}\t{}", entry.info.name, bench(entry, None));
    }
}
