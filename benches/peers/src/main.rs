//! Times our kernels beside other libraries, on the same inputs, and checks that all agree.
//!
//! It prints one line a case: workload, case, our ms, the fastest peer, its ms, and the ratio.
//! Every peer's own time goes to standard error.

mod drawing;
mod searching;
mod sound;
#[path = "../../workloads/mod.rs"]
mod workloads;

use std::fmt::Display;
use std::process::ExitCode;

use workloads::crowd::{Crowd, PAIR_COUNTS, SHOT_LENGTHS};
use workloads::{Timing, mixer, particles, sprites};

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
    for (case, glows) in particles::CASES {
        let work = particles::Swarm::new(glows, seed);
        compare("particles", &case, work.ours(), drawing::particles(&work), 0.0);
    }
    for count in PAIR_COUNTS {
        let crowd = Crowd::new(count, seed);
        compare("pairs", &count, crowd.our_pairs(), searching::pairs(&crowd), 0.0);
    }
    let crowd = Crowd::new(10_000, seed);
    compare("cones", &1000, crowd.our_hits(&crowd.cones()), searching::cones(&crowd), 0.0);
    for radii in SHOT_LENGTHS {
        compare(
            "shots",
            &format!("{radii} radii"),
            crowd.our_hits(&crowd.shots(radii)),
            searching::shots(&crowd, radii),
            0.0,
        );
    }
    let choir = mixer::Choir::new(seed);
    compare("mixer", &"64 voices", choir.ours(), sound::mixers(&choir), 0.02);
    ExitCode::SUCCESS
}

/// Prints a case's line, once every peer's answer is within `tolerance` of ours, as a share of it.
fn compare(workload: &str, case: &dyn Display, ours: Timing, peers: Peers, tolerance: f64) {
    for (name, Timing { ms, answer }) in &peers {
        eprintln!("  {workload} {case}: {name} {ms:.3} ms");
        let near = |(a, b): (&u64, &u64)| a.abs_diff(*b) as f64 <= *a as f64 * tolerance;
        assert!(
            answer.len() == ours.answer.len() && ours.answer.iter().zip(answer).all(near),
            "{name} disagrees"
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
