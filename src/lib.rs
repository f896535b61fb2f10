//! Zombie Smash, and the small engine that it runs on.
//!
//! One idea carries the program: a game is a value that one command advances by one tick,
//! reporting what happened as events. Start at [`engine::game::Game`]; `docs/code-map.md` is the
//! one-page tour. Only [`platform`] touches a window, a speaker or a disk.
#![deny(unsafe_code)]

pub mod engine;
#[cfg(feature = "games")]
pub mod games;
#[allow(unsafe_code)]
pub mod platform;
pub mod shell;
#[cfg(doctest)]
mod tour;

#[cfg(feature = "games")]
use shell::{App, Entry};

/// The whole program.
#[cfg(feature = "games")]
pub static APP: App = App { games: CATALOG, ..App::ZOMBIE_SMASH };

/// Every game in the program, in the order of the home screen.
#[cfg(feature = "games")]
pub static CATALOG: &[Entry] = &[
    Entry::of::<games::zombie_smash::Campaign>(),
    Entry::of::<games::zombie_smash::Horde>(),
    Entry::of::<games::garden_siege::Adventure>(),
    Entry::of::<games::malware_types::MalwareTypes>(),
    Entry::of::<games::bug_squasher::Squasher>(),
    Entry::of::<games::space_pebbles::Pebbles>(),
];
