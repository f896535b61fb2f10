//! `cargo bench`: times our kernels as the game builds them, with no peers.

// Some of it is only for comparing with the peers.
#[allow(dead_code)]
mod workloads;

use workloads::discs::{Discs, PAIR_COUNTS, SHOT_LENGTHS};
use workloads::{Timing, crowd, mixer, particles, shapes, sprites};

const SEED: u64 = 1;

fn main() {
    let print = |workload: &str, case: &dyn std::fmt::Display, timing: Timing| {
        println!("{workload}\t{case}\t{:.3} ms", timing.ms)
    };
    for count in sprites::COUNTS {
        print("sprites", &count, sprites::Sprites::new(count, SEED).ours());
    }
    let shapes = shapes::Shapes::new(SEED);
    print("shapes", &"polygons", shapes.our_polygons());
    print("shapes", &"tinted", shapes.our_rectangles());
    for (case, glows) in particles::CASES {
        print("particles", &case, particles::Workload::new(glows, SEED).ours());
    }
    for count in PAIR_COUNTS {
        print("pairs", &count, Discs::new(count, SEED).our_pairs());
    }
    print("pairs", &"mixed sizes", Discs::of_mixed_sizes(10_000, SEED).our_pairs());
    let discs = Discs::new(10_000, SEED);
    print("cones", &1000, discs.our_hits(&discs.cones()));
    for radii in SHOT_LENGTHS {
        print("shots", &format!("{radii} radii"), discs.our_hits(&discs.shots(radii)));
    }
    print("mixer", &"64 voices", mixer::Workload::new(SEED).ours());
    print("crowd", &10_000, crowd::ours(SEED));
}
