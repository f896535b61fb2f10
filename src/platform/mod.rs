//! The outside world: window, speaker, disk and clock. Nothing else in the library names it.
// A web page shares the game loop and its session, but has no use for their files or windows.
#![cfg_attr(target_arch = "wasm32", allow(dead_code))]

mod arguments;
mod backend;
#[cfg(not(target_arch = "wasm32"))]
mod command_line;
#[cfg(not(target_arch = "wasm32"))]
mod dev;
mod disk;
#[cfg(not(target_arch = "wasm32"))]
mod export;
mod frame_times;
mod game_loop;
#[cfg(not(target_arch = "wasm32"))]
mod help;
#[cfg(not(target_arch = "wasm32"))]
mod native;
mod output;
mod session;
#[cfg(not(target_arch = "wasm32"))]
mod sim;
mod viewport;
#[cfg(target_arch = "wasm32")]
mod web;

use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;
use std::sync::OnceLock;

use crate::shell::{App, Entry};
#[cfg(not(target_arch = "wasm32"))]
pub use command_line::run;
#[cfg(target_arch = "wasm32")]
pub use web::run;

/// Why the program is stopping early.
#[derive(Debug)]
enum Failure {
    /// It was called wrongly.
    Usage(String),
    /// Something else went wrong.
    Other(String),
}

/// [`run`], for games that need no name of their own: they borrow Zombie Smash's, and its data folder.
pub fn main(games: &'static [Entry]) -> ExitCode {
    run(App { games, ..App::ZOMBIE_SMASH })
}

/// What messages on standard error begin with.
static PROGRAM_NAME: OnceLock<&str> = OnceLock::new();

/// Writes a line to standard output. Unlike `println!`, a closed pipe is an error and not a panic.
fn print(line: &str) -> Result<(), Failure> {
    writeln!(io::stdout(), "{line}")
        .map_err(|error| Failure::Other(format!("cannot print: {error}")))
}

/// Writes a line to standard error, if anyone is listening.
fn warn(message: &str) {
    #[cfg(target_arch = "wasm32")]
    web::log(message);
    _ = writeln!(io::stderr(), "{}: {message}", PROGRAM_NAME.get().unwrap_or(&""));
}

/// The failure to write `path`.
fn cannot_write(path: &Path, error: &dyn Display) -> Failure {
    Failure::Other(format!("cannot write {}: {error}", path.display()))
}
