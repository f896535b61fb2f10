//! The outside world: window, speaker, disk and clock. The library cannot name any of this.

pub mod disk;
mod fit;
mod frame_times;
mod mailbox;
pub mod play;
#[cfg(not(target_os = "linux"))]
mod portable;
#[cfg(any(test, not(target_os = "linux")))]
mod scaler;
pub mod session;
pub mod sim;
mod speaker;
pub mod window;
#[cfg(target_os = "linux")]
mod x11;

use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;

use crate::Failure;

/// Writes a line to standard output. Unlike `println!`, a closed pipe is an error and not a panic.
pub fn print(line: &str) -> Result<(), Failure> {
    writeln!(io::stdout(), "{line}")
        .map_err(|error| Failure::Other(format!("cannot print: {error}")))
}

/// Writes a line to standard error, if anyone is listening.
pub fn warn(message: &str) {
    _ = writeln!(io::stderr(), "zombie-smash: {message}");
}

/// The failure to write `path`.
fn cannot_write(path: &Path, error: &dyn Display) -> Failure {
    Failure::Other(format!("cannot write {}: {error}", path.display()))
}

/// Starts a thread. The work is boxed so that the threading code is compiled only once.
fn spawn(work: Box<dyn FnOnce() + Send>) -> std::thread::JoinHandle<()> {
    std::thread::spawn(work)
}
