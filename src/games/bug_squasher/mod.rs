//! Bug Squasher: click the bugs before one crosses the blanket and reaches the picnic.
//!
//! It is the smallest game here, and the one to read first. [`data`] holds its figures and
//! [`rules`] is the game itself. `controls` turns the input into a command, [`bot`] does the same
//! with none, and `view` turns what happened into pixels and sound. `game` joins them all.

pub mod bot;
mod controls;
pub mod data;
mod demo;
mod game;
mod guide;
mod report;
pub mod rules;
mod view;

pub use rules::Squasher;

/// The art, sounds and songs in `assets/bug_squasher`.
pub mod assets {
    include!(concat!(env!("OUT_DIR"), "/bug_squasher.rs"));
}
