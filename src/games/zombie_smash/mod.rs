//! Zombie Smash: a top-down shooter, in two modes.
//!
//! The campaign is [`rules`], with its figures in [`data`]. `campaign` joins them to the controls,
//! the view and the bot, as a [`Game`](crate::engine::game::Game). [`horde`] is a game of its own,
//! which shares the weapons, the [`figures`], the gore and the sounds.

mod achievements;
mod bot;
mod campaign;
mod controls;
pub mod data;
mod demo;
pub mod figures;
mod guide;
pub mod horde;
mod options;
mod report;
pub mod rules;
mod saved;
mod view;

pub use horde::Horde;
pub use rules::Campaign;

/// The art, sounds and songs in `assets/zombie_smash`.
pub mod assets {
    include!(concat!(env!("OUT_DIR"), "/zombie_smash.rs"));
}
