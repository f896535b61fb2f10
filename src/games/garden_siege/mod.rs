//! Garden Siege: a gardener with a frying pan holds out for twenty waves, and between them shops
//! for seeds and items, and breeds the plants that do most of the fighting.
//!
//! Every plant and item is a row in [`data`]: one of ten mechanisms, and some stats. [`rules`]
//! runs the mechanisms and the view describes them, so neither knows one plant from another.

pub mod bot;
mod controls;
mod cursor;
mod custom_items;
pub mod data;
mod demo;
mod game;
mod guide;
mod layout;
mod options;
mod report;
pub mod rules;
mod saved;
mod unlocks;
mod view;

pub use rules::Adventure;

/// The art, sounds and songs in `assets/garden_siege`.
pub mod assets {
    include!(concat!(env!("OUT_DIR"), "/garden_siege.rs"));
}
