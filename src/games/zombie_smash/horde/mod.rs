//! Horde: live through one night against a crowd that behaves like a flood.
//!
//! [`rules`] is the game itself and [`data`] its figures. `game` joins them to the controls, the
//! view and the bot.

pub mod bot;
pub mod data;
pub mod demo;
pub mod report;
pub mod rules;
pub mod saved;
