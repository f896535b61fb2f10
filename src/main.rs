//! The program: reads the command line, then opens a window or runs without one.

mod arguments;
mod platform;

use std::process::ExitCode;

use arguments::{Arguments, Mode};
use platform::session::Session;
use zombie_smash::CATALOG;
use zombie_smash::shell::bench::bench;

/// Why the program is stopping early.
#[derive(Debug)]
pub enum Failure {
    /// It was called wrongly.
    Usage(String),
    /// Something else went wrong.
    Other(String),
}

fn main() -> ExitCode {
    platform::window::prepare_process();
    let (code, message) = match arguments::parse().map_err(Failure::Usage).and_then(run) {
        Ok(()) => return ExitCode::SUCCESS,
        Err(Failure::Usage(why)) => (2, why + "\nTry zombie-smash --help."),
        Err(Failure::Other(why)) => (1, why),
    };
    platform::warn(&message);
    ExitCode::from(code)
}

fn run(arguments: Arguments) -> Result<(), Failure> {
    match &arguments.mode {
        Mode::Help => platform::print(arguments::HELP.trim_end()),
        Mode::Version => platform::print(concat!("zombie-smash ", env!("CARGO_PKG_VERSION"))),
        Mode::ExportSounds(folder) => platform::disk::export_sounds(folder),
        Mode::Bench => {
            let game = arguments.launch.check(CATALOG).map_err(Failure::Usage)?;
            let entry = &CATALOG[game.unwrap_or(0)];
            let (most, name) = (entry.info.most_bodies, entry.info.name);
            if arguments.bodies.is_some_and(|bodies| bodies > most) {
                return Err(Failure::Usage(format!("--bodies is at most {most} for {name}")));
            }
            platform::print(&bench(entry, arguments.bodies))
        }
        Mode::Sim => platform::sim::run(Session::open(&arguments)?, &arguments),
        Mode::Play => platform::play::run(&arguments),
    }
}
