//! The outside world: window, speaker, disk and clock. Nothing else in the library names it.
// A web page shares the game loop and its session, but has no use for their files or windows.
#![cfg_attr(target_arch = "wasm32", allow(dead_code))]

mod arguments;
mod backend;
#[cfg(not(target_arch = "wasm32"))]
mod command_line;
mod console;
#[cfg(not(target_arch = "wasm32"))]
mod dev;
mod disk;
#[cfg(not(target_arch = "wasm32"))]
mod export;
mod frame_times;
mod game_loop;
#[cfg(not(target_arch = "wasm32"))]
mod help;
mod inputs;
#[cfg(not(target_arch = "wasm32"))]
mod native;
mod output;
mod session;
#[cfg(not(target_arch = "wasm32"))]
mod sim;
mod viewport;
#[cfg(target_arch = "wasm32")]
mod web;

use std::process::ExitCode;

use crate::shell::{App, Entry};
#[cfg(not(target_arch = "wasm32"))]
pub use command_line::run;
#[cfg(target_arch = "wasm32")]
pub use web::run;

/// [`run`], for games that need no name of their own: they borrow Zombie Smash's, and its data folder.
pub fn main(games: &'static [Entry]) -> ExitCode {
    run(App { games, ..App::ZOMBIE_SMASH })
}
