//! Zombie Smash: a top-down shooter for one or two players on one screen.
//!
//! [`rules`] is the game itself and [`data`] its figures. `campaign` and `horde` each join them to
//! the controls, the view and the bot, as a [`Game`](crate::engine::game::Game).

mod achievements;
mod bot;
mod campaign;
mod controls;
pub mod data;
mod demo;
pub mod figures;
mod guide;
pub mod horde;
mod old_horde;
mod report;
pub mod rules;
mod saved;
mod view;

pub use rules::{Campaign, Horde};

/// The art, sounds and songs in `assets/zombie_smash`.
pub mod assets {
    include!(concat!(env!("OUT_DIR"), "/zombie_smash.rs"));
}
