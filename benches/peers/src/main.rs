//! Times our kernels beside other libraries, on the same inputs, and checks that all agree.
//!
//! It prints one line a case: workload, case, our ms, the fastest peer, its ms, and the ratio.
//! Every peer's own time goes to standard error.

mod drawing;
mod particles;
#[cfg(feature = "physics")]
mod physics;
mod searching;
mod shapes;
mod sound;
#[cfg_attr(not(feature = "physics"), allow(dead_code))]
#[path = "../../workloads/mod.rs"]
mod workloads;

use std::fmt::Display;
use std::process::ExitCode;

use workloads::discs::{Discs, PAIR_COUNTS, SHOT_LENGTHS};
use workloads::{Timing, mixer, sprites};

/// Each peer's name, and how it did.
type Peers = Vec<(&'static str, Timing)>;

fn main() -> ExitCode {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    let seed = match &arguments[..] {
        [] => Some(1),
        [option, seed] if option == "--seed" => seed.parse().ok(),
        _ => None,
    };
    let Some(seed) = seed else {
        eprintln!("usage: peers [--seed N]");
        return ExitCode::from(2);
    };
    for count in sprites::COUNTS {
        let work = sprites::Sprites::new(count, seed);
        compare("sprites", &count, work.ours(), drawing::sprites(&work), 0.0);
    }
    let work = workloads::shapes::Shapes::new(seed);
    compare("shapes", &"polygons", work.our_polygons(), shapes::polygons(&work), 0.03);
    compare("shapes", &"tinted", work.our_rectangles(), shapes::rectangles(&work), 0.03);
    for (case, glows) in workloads::particles::CASES {
        let work = workloads::particles::Workload::new(glows, seed);
        compare("particles", &case, work.ours(), particles::particles(&work), 0.0);
    }
    for count in PAIR_COUNTS {
        let discs = Discs::new(count, seed);
        compare("pairs", &count, discs.our_pairs(), searching::pairs(&discs), 0.0);
    }
    let discs = Discs::of_mixed_sizes(10_000, seed);
    compare("pairs", &"mixed sizes", discs.our_pairs(), searching::pairs(&discs), 0.0);
    let discs = Discs::new(10_000, seed);
    compare("cones", &1000, discs.our_hits(&discs.cones()), searching::cones(&discs), 0.0);
    for radii in SHOT_LENGTHS {
        compare(
            "shots",
            &format!("{radii} radii"),
            discs.our_hits(&discs.shots(radii)),
            searching::shots(&discs, radii),
            0.0,
        );
    }
    let work = mixer::Workload::new(seed);
    compare("mixer", &"64 voices", work.ours(), sound::mixers(&work), 0.03);
    #[cfg(feature = "physics")]
    compare("crowd", &10_000, workloads::crowd::ours(seed), physics::crowds(seed), 0.15);
    ExitCode::SUCCESS
}

/// Prints a case's line, once every peer's answer is within `tolerance` of ours, as a share of it.
fn compare(workload: &str, case: &dyn Display, ours: Timing, peers: Peers, tolerance: f64) {
    for (name, Timing { ms, answer }) in &peers {
        eprintln!("  {workload} {case}: {name} {ms:.3} ms");
        let near = |(a, b): (&u64, &u64)| a.abs_diff(*b) as f64 <= *a as f64 * tolerance;
        assert!(
            answer.len() == ours.answer.len() && ours.answer.iter().zip(answer).all(near),
            "{name} disagrees: {:?}",
            [&ours.answer, answer].map(|answer| &answer[..answer.len().min(4)])
        );
    }
    let (name, fastest) =
        peers.iter().min_by(|a, b| a.1.ms.total_cmp(&b.1.ms)).expect("there are peers");
    println!(
        "{workload}\t{case}\t{:.3}\t{name}\t{:.3}\t{:.2}",
        ours.ms,
        fastest.ms,
        fastest.ms / ours.ms
    );
}
