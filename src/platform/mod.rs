//! The outside world: window, speaker, disk and clock. Nothing else in the library names it.

mod arguments;
mod backend;
#[cfg(not(target_arch = "wasm32"))]
pub mod dev;
mod disk;
mod export;
mod frame_times;
mod game_loop;
mod help;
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
use std::sync::OnceLock;

use crate::shell::bench::bench;
use crate::shell::{App, Entry};
use arguments::{Arguments, Mode};
use backend::Identity;
use session::Session;

/// Why the program is stopping early.
#[derive(Debug)]
enum Failure {
    /// It was called wrongly.
    Usage(String),
    /// Something else went wrong.
    Other(String),
}

/// The whole program for `app`: reads the command line, then opens a window or runs without one.
/// Call it first thing in `main`, before any thread is started.
pub fn run(app: App) -> ExitCode {
    native::prepare_process();
    PROGRAM_NAME.get_or_init(|| app.name);
    let usual_report = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        usual_report(panic);
        let advice = format!("That is a bug in version {}. {HOW_TO_REPORT}", app.version);
        warn(&advice);
        native::alert(app.title, &format!("{panic}\n\n{advice}"));
    }));
    let ran = arguments::parse(&app).map_err(Failure::Usage).and_then(|asked| obey(app, &asked));
    let (code, message) = match ran {
        Ok(()) => return ExitCode::SUCCESS,
        Err(Failure::Usage(why)) => (2, format!("{why}\nTry {} --help.", app.name)),
        Err(Failure::Other(why)) => (1, why),
    };
    warn(&message);
    native::alert(app.title, &message);
    ExitCode::from(code)
}

/// [`run`], for games that need no name of their own: they borrow Zombie Smash's, and its data folder.
pub fn main(games: &'static [Entry]) -> ExitCode {
    run(App { games, ..App::ZOMBIE_SMASH })
}

const ICON: &[u8] = include_bytes!("../../packaging/icon.rgba");

/// What messages on standard error begin with.
static PROGRAM_NAME: OnceLock<&str> = OnceLock::new();

const HOW_TO_REPORT: &str = "Your last save is whole.
Please report it where you got the game, with this message. If you can make it happen again,
play with --record FILE and send that file too.";

fn obey(app: App, arguments: &Arguments) -> Result<(), Failure> {
    match &arguments.mode {
        Mode::Help => print(&help::text(&app)),
        Mode::Version => print(&format!("{} {}", app.name, app.version)),
        Mode::ExportSounds(folder) => export::sounds(app.games, folder),
        Mode::Bench => {
            let asked_for = arguments.launch.check(&app).map_err(Failure::Usage)?;
            let entry = &app.games[asked_for.map_or(0, |(game, _)| game)];
            let (max, name) = (entry.info.max_bodies, entry.info.name);
            if arguments.bodies.is_some_and(|bodies| bodies > max) {
                return Err(Failure::Usage(format!("--bodies is at most {max} for {name}")));
            }
            print(&bench(entry, arguments.bodies))
        }
        Mode::Sim => sim::run(Session::open(app, arguments)?, arguments),
        Mode::Play => {
            let icon = if app.name == App::ZOMBIE_SMASH.name { ICON } else { &[] };
            let identity = Identity { title: app.title, id: app.name, icon };
            native::play(&identity, Session::open(app, arguments)?, arguments)
        }
    }
}

/// Writes a line to standard output. Unlike `println!`, a closed pipe is an error and not a panic.
fn print(line: &str) -> Result<(), Failure> {
    writeln!(io::stdout(), "{line}")
        .map_err(|error| Failure::Other(format!("cannot print: {error}")))
}

/// Writes a line to standard error, if anyone is listening.
fn warn(message: &str) {
    _ = writeln!(io::stderr(), "{}: {message}", PROGRAM_NAME.get().unwrap_or(&""));
}

/// The failure to write `path`.
fn cannot_write(path: &Path, error: &dyn Display) -> Failure {
    Failure::Other(format!("cannot write {}: {error}", path.display()))
}
