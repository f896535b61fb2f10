//! Space Pebbles: one endless field of asteroids, for one or two ships on one keyboard.
//!
//! [`rules`] is the game itself and [`data`] its figures. `game` joins them to the controls, the
//! view and the bot, as a [`Game`](crate::engine::game::Game). Begin at [`Pebbles::advance`].

mod bot;
mod controls;
pub mod data;
mod demo;
mod game;
mod guide;
mod report;
pub mod rules;
mod view;

pub use rules::Pebbles;

/// The art, sounds and songs in `assets/space_pebbles`.
pub mod assets {
    include!(concat!(env!("OUT_DIR"), "/space_pebbles.rs"));
}
