//! The outside world: window, speaker, disk and clock. Nothing else in the library names it.

mod arguments;
mod backend;
mod disk;
mod export;
mod frame_times;
mod game_loop;
#[cfg(not(target_arch = "wasm32"))]
mod native;
mod output;
mod session;
mod sim;
mod viewport;

use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use crate::shell::Entry;
use crate::shell::bench::bench;
use arguments::{Arguments, Mode};
pub use backend::Identity;
use session::Session;

const IDENTITY: Identity = Identity { title: "Zombie Smash", id: "zombie-smash" };

/// Why the program is stopping early.
#[derive(Debug)]
enum Failure {
    /// It was called wrongly.
    Usage(String),
    /// Something else went wrong.
    Other(String),
}

/// The whole program, for the games in `catalog`: reads the command line, then opens a window or
/// runs without one. Call it first thing in `main`, before any thread is started.
pub fn main(catalog: &'static [Entry]) -> ExitCode {
    native::prepare_process();
    let usual_report = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        usual_report(panic);
        warn(HOW_TO_REPORT);
    }));
    let ran = arguments::parse().map_err(Failure::Usage).and_then(|asked| run(catalog, &asked));
    let (code, message) = match ran {
        Ok(()) => return ExitCode::SUCCESS,
        Err(Failure::Usage(why)) => (2, why + "\nTry zombie-smash --help."),
        Err(Failure::Other(why)) => (1, why),
    };
    warn(&message);
    ExitCode::from(code)
}

const HOW_TO_REPORT: &str = concat!(
    "That is a bug in version ",
    env!("CARGO_PKG_VERSION"),
    ". Your last save is whole.\nPlease report it where you got the game, with this message. If you \
     can make it happen again,\nplay with --record FILE and send that file too."
);

fn run(catalog: &'static [Entry], arguments: &Arguments) -> Result<(), Failure> {
    match &arguments.mode {
        Mode::Help => print(arguments::HELP.trim_end()),
        Mode::Version => print(concat!("zombie-smash ", env!("CARGO_PKG_VERSION"))),
        Mode::ExportSounds(folder) => export::sounds(catalog, folder),
        Mode::Bench => {
            let game = arguments.launch.check(catalog).map_err(Failure::Usage)?;
            let entry = &catalog[game.unwrap_or(0)];
            let (most, name) = (entry.info.max_bodies, entry.info.name);
            if arguments.bodies.is_some_and(|bodies| bodies > most) {
                return Err(Failure::Usage(format!("--bodies is at most {most} for {name}")));
            }
            print(&bench(entry, arguments.bodies))
        }
        Mode::Sim => sim::run(Session::open(catalog, arguments)?, arguments),
        Mode::Play => native::play(&IDENTITY, Session::open(catalog, arguments)?, arguments),
    }
}

/// Writes a line to standard output. Unlike `println!`, a closed pipe is an error and not a panic.
fn print(line: &str) -> Result<(), Failure> {
    writeln!(io::stdout(), "{line}")
        .map_err(|error| Failure::Other(format!("cannot print: {error}")))
}

/// Writes a line to standard error, if anyone is listening.
fn warn(message: &str) {
    _ = writeln!(io::stderr(), "zombie-smash: {message}");
}

/// The failure to write `path`.
fn cannot_write(path: &Path, error: &dyn Display) -> Failure {
    Failure::Other(format!("cannot write {}: {error}", path.display()))
}
