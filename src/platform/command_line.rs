//! The native program's entry point, which does what the command line asks.

use std::process::ExitCode;

use super::arguments::{self, Arguments, Subcommand};
use super::backend::Identity;
use super::console::{Failure, PROGRAM_NAME, print, warn};
use super::session::Session;
use super::{export, help, native, sim};
use crate::shell::App;
use crate::shell::bench::bench;

const ICON: &[u8] = include_bytes!("../../packaging/icon.rgba");

const HOW_TO_REPORT: &str = "Your last save is whole.
Please report it where you got the game, with this message. If you can make it happen again,
play with --record FILE and send that file too.";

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
    let ran =
        arguments::parse(&app).map_err(Failure::Usage).and_then(|asked| dispatch(app, &asked));
    let (code, message) = match ran {
        Ok(()) => return ExitCode::SUCCESS,
        Err(Failure::Usage(why)) => (2, format!("{why}\nTry {} --help.", app.name)),
        Err(Failure::Other(why)) => (1, why),
    };
    warn(&message);
    native::alert(app.title, &message);
    ExitCode::from(code)
}

fn dispatch(app: App, arguments: &Arguments) -> Result<(), Failure> {
    match &arguments.subcommand {
        Subcommand::Help => print(&help::text(&app)),
        Subcommand::Version => print(&format!("{} {}", app.name, app.version)),
        Subcommand::ExportSounds(folder) => export::sounds(app.games, folder),
        Subcommand::ExportSaves(file) => export::saves(&app, arguments, file),
        Subcommand::ImportSaves(file) => export::import_saves(&app, arguments, file),
        Subcommand::ContactSheet(svg) => {
            let png = super::dev::write_contact_sheet(svg, arguments.screenshot.clone());
            print(&png.map_err(Failure::Other)?.display().to_string())
        }
        Subcommand::Bench => {
            let asked_for = arguments.launch.check(&app).map_err(Failure::Usage)?;
            let entry = &app.games[asked_for.map_or(0, |(game, _)| game)];
            let (max, name) = (entry.info.max_bodies, entry.info.name);
            if arguments.bodies.is_some_and(|bodies| bodies > max) {
                return Err(Failure::Usage(format!("--bodies is at most {max} for {name}")));
            }
            print(&bench(entry, arguments.bodies))
        }
        Subcommand::Sim => sim::run(Session::open(app, arguments)?, arguments),
        Subcommand::Play => {
            let icon = if app.name == App::ZOMBIE_SMASH.name { ICON } else { &[] };
            let identity = Identity { title: app.title, id: app.name, icon };
            native::play(&identity, Session::open(app, arguments)?, arguments)
        }
    }
}
