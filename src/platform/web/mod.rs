//! The back end for a web page, in WebAssembly. Its other half is `packaging/page`.
//!
//! The page owns the loop: it sends an [`Event`] for each key, touch and animation frame, and this
//! side answers with requests. `bridge.rs` carries both.

pub mod bridge;
mod browser;
mod devices;
mod open;
mod sound;
mod storage;

use std::cell::{Cell, RefCell};
use std::process::ExitCode;
use std::time::Duration;

use serde::Deserialize;

use super::game_loop::GameLoop;
use super::session::Session;
use crate::engine::input::InputEvent;
use crate::shell::files::Files;
use crate::shell::launch::Launch;
use crate::shell::{App, LaunchError, Shell};
use bridge::{ask, log, tell};
use browser::Browser;
use devices::{DeviceEvent, Gamepad};
use open::Opened;
use storage::Storage;

thread_local! {
    static APP: Cell<Option<App>> = const { Cell::new(None) };
    static PROGRAM: RefCell<Option<Program>> = const { RefCell::new(None) };
}

/// The whole program for `app`, in a web page. It returns at once, and the page calls back.
pub fn run(app: App) -> ExitCode {
    std::panic::set_hook(Box::new(move |panic| {
        let advice = "Your last save is whole. Reload the page to carry on.";
        tell(("fail", format!("{panic}\n\nThat is a bug in version {}. {advice}", app.version)));
    }));
    APP.set(Some(app));
    tell(("start", app.title, app.name));
    ExitCode::SUCCESS
}

/// Something that has happened in the page.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase", rename_all_fields = "camelCase")]
enum Event {
    /// It is known whether this tab may save, so the shell can open.
    Start { holds_lock: bool },
    /// This tab may now save, or no longer may.
    Lock(bool),
    /// It is time for a frame.
    Frame { milliseconds: f64, pads: Vec<Option<Gamepad>>, hidden: bool, audible: bool },
    /// A key, the mouse or a finger did something.
    Device(DeviceEvent),
    /// The page has entered or left fullscreen.
    Fullscreen(bool),
    /// The player has chosen a file.
    Open { name: String, size: u64, base64: String },
    /// The player wants their saves as a file.
    ExportSaves,
    /// The console has asked for the report.
    Report,
}

/// The page calls this once it has put an event in the inbox.
#[unsafe(no_mangle)]
extern "C" fn receive() {
    let event = match serde_json::from_slice(&bridge::take_inbox()) {
        Ok(event) => event,
        Err(error) => return log(&format!("The page sent an event that cannot be read: {error}")),
    };
    PROGRAM.with_borrow_mut(|program| match (event, &mut *program, APP.get()) {
        (Event::Start { holds_lock }, None, Some(app)) => {
            *program = Some(Program::new(app, Storage::open(app.name, holds_lock)));
        }
        (event, Some(program), _) => program.handle(event),
        _ => {}
    });
}

/// What only the page knows, and a launch needs.
#[derive(Default, Deserialize)]
struct Environment {
    /// The address's fragment, which takes the place of a command line: `#horde --seed 7`.
    words: String,
    entropy: u64,
    today: u32,
}

struct Program {
    app: App,
    storage: Storage,
    game_loop: GameLoop,
    browser: Browser,
}

impl Program {
    fn new(app: App, storage: Storage) -> Self {
        let game_loop = launch(app, &storage, true);
        Self { app, storage, game_loop, browser: Browser::default() }
    }

    fn handle(&mut self, event: Event) {
        let shell = &mut self.game_loop.session.shell;
        match event {
            Event::Start { .. } => {}
            Event::Lock(is_held) => self.storage.set_lock(is_held),
            Event::Frame { milliseconds, pads, hidden, audible } => {
                (self.browser.is_hidden, self.browser.speaker.is_audible) = (hidden, audible);
                let now = Duration::from_secs_f64(milliseconds.max(0.0) / 1000.0);
                let devices = &mut self.browser.devices;
                devices.read_gamepads(pads);
                devices.touchscreen.advance(now, &shell.settings, &mut devices.events);
                // Only a script can make a frame fail, and a page has none.
                _ = self.game_loop.frame(now, &mut self.browser);
            }
            Event::Device(event) => self.browser.devices.handle(event, &mut shell.settings),
            Event::Fullscreen(is_on) => {
                // A browser keeps the Esc that ends fullscreen, but the player meant to pause too.
                if shell.settings.options.fullscreen && !is_on {
                    self.browser.devices.interrupt();
                }
                (shell.settings.options.fullscreen, shell.needs_drawing) = (is_on, true);
            }
            Event::Open { name, size, base64 } => self.open(&name, size, &base64),
            Event::ExportSaves => open::export_saves(&self.app, &mut self.storage, shell),
            Event::Report => log(&shell.report()),
        }
    }

    fn open(&mut self, name: &str, size: u64, base64: &str) {
        let shell = &self.game_loop.session.shell;
        let opened = open::file(&self.app, &mut self.storage, shell, name, size, base64);
        if let Ok(Opened::Saves(_)) = opened {
            self.game_loop = launch(self.app, &self.storage, false);
            self.game_loop.session.handle(InputEvent::Touch(self.browser.devices.is_touch));
        }
        let shell = &mut self.game_loop.session.shell;
        match opened {
            Ok(Opened::Saves(news) | Opened::PlayerFile(news)) => shell.tell("File opened", news),
            Err(why) => shell.warn(format!("{name} is not used: {why}")),
        }
    }
}

/// Opens the shell: as the address asks, or else on its first screen.
fn launch(app: App, storage: &Storage, follows_address: bool) -> GameLoop {
    let Environment { words, entropy, today } = ask(("environment",)).unwrap_or_default();
    let open = |words: &[&str]| {
        let launch = Launch { interactive: true, entropy, today, ..Launch::from_words(words)? };
        let files = match launch.is_experiment(&app) {
            true => Files::default(),
            false => Files::on(Box::new(storage.clone())),
        };
        Shell::new(app, launch, files)
            .map_err(|(LaunchError::Usage(why) | LaunchError::File(why))| why)
    };
    let words = Vec::from_iter(words.split_whitespace().filter(|_| follows_address));
    let mut shell = open(&words).unwrap_or_else(|why| {
        let mut shell = open(&[]).expect("a launch that asks for nothing is never refused");
        shell.warn(format!("The address after # is not used: {why}"));
        shell
    });
    // A page may not fill the screen until the player has asked it to.
    shell.settings.options.fullscreen = false;
    GameLoop::new(Session::new(shell))
}
