//! Standard output and standard error, and the failures that are reported there.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;
use std::sync::OnceLock;

/// Why the program is stopping early.
#[derive(Debug)]
pub enum Failure {
    /// It was called wrongly.
    Usage(String),
    /// Something else went wrong.
    Other(String),
}

/// What messages on standard error begin with.
pub static PROGRAM_NAME: OnceLock<&str> = OnceLock::new();

/// Writes a line to standard output. Unlike `println!`, a closed pipe is an error and not a panic.
pub fn print(line: &str) -> Result<(), Failure> {
    writeln!(io::stdout(), "{line}")
        .map_err(|error| Failure::Other(format!("cannot print: {error}")))
}

/// Writes a line to standard error, if anyone is listening.
pub fn warn(message: &str) {
    #[cfg(target_arch = "wasm32")]
    super::web::bridge::log(message);
    _ = writeln!(io::stderr(), "{}: {message}", PROGRAM_NAME.get().unwrap_or(&""));
}

/// The failure to write `path`.
pub fn cannot_write(path: &Path, error: &dyn Display) -> Failure {
    Failure::Other(format!("cannot write {}: {error}", path.display()))
}
