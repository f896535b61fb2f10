//! The outside world: window, speaker, disk and clock. Nothing else in the library names it.

mod arguments;
mod disk;
mod export;
mod fit;
mod frame_times;
mod mailbox;
mod output;
mod play;
#[cfg(not(target_os = "linux"))]
mod portable;
#[cfg(any(test, not(target_os = "linux")))]
mod scaler;
mod session;
mod sim;
mod speaker;
mod window;
#[cfg(target_os = "linux")]
mod x11;

use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use crate::shell::Entry;
use crate::shell::bench::bench;
use arguments::{Arguments, Mode};
use session::Session;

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
    window::prepare_process();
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
        Mode::Play => play::run(Session::open(catalog, arguments)?, arguments),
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

/// Starts a thread. The work is boxed so that the threading code is compiled only once.
fn spawn(work: Box<dyn FnOnce() + Send>) -> std::thread::JoinHandle<()> {
    std::thread::spawn(work)
}
