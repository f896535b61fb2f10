//! Horde: live through one night against a crowd that behaves like a flood.
//!
//! [`rules`] is the game itself and [`data`] its figures. `game` joins them to the controls, the
//! view and the bot.

pub mod bot;
mod controls;
pub mod data;
pub mod demo;
mod game;
mod options;
mod progress;
pub mod report;
pub mod rules;
pub mod saved;
mod view;

pub use rules::Horde;
