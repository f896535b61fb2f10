//! The back end for Linux, Windows and macOS: minifb's window, cpal's speaker and gilrs's gamepads.

mod dirty_rects;
mod gamepads;
mod placement;
#[cfg(any(test, not(target_os = "linux")))]
mod scaler;
pub mod signals;
mod speaker;
#[cfg_attr(target_os = "linux", path = "x11/mod.rs")]
#[cfg_attr(target_os = "macos", path = "macos/mod.rs")]
#[cfg_attr(windows, path = "windows/mod.rs")]
mod system;
mod window;

use std::thread;
use std::time::{Duration, Instant};

use crate::engine::geometry::ivec2;
use crate::engine::gfx::Canvas;
use crate::engine::input::InputEvent;
use crate::engine::keys::{Key, key};
use crate::engine::pad::PadEvent;
use crate::shell::Shell;

use super::arguments::Arguments;
use super::backend::{Backend, Identity, Surface};
use super::console::Failure;
use super::dev::Watcher;
use super::game_loop::GameLoop;
use super::session::Session;
use super::viewport::{CANVAS, Viewport};
use gamepads::Gamepads;
use placement::Placement;
use speaker::Speaker;
use system::SystemWindow;
pub use system::{alert, prepare_process};
use window::{Grab, Window};

const SCREENSHOT_KEY: Key = key("f12");

/// Plays in a window until it is closed or the system asks us to stop, then saves.
pub fn play(
    identity: &Identity,
    mut session: Session,
    arguments: &Arguments,
) -> Result<(), Failure> {
    signals::listen();
    let mut backend = Native::open(identity, &mut session, arguments).map_err(Failure::Other)?;
    let mut game_loop = GameLoop::new(session);
    let played = backend.run(&mut game_loop);
    backend.placement.remember(&mut game_loop.session.shell);
    game_loop.session.close().and(played)
}

struct Native {
    window: SystemWindow,
    placement: Placement,
    viewport: Viewport,
    speaker: Option<Speaker>,
    gamepads: Option<Gamepads>,
    started: Instant,
    in_background: bool,
    wants_screenshot: bool,
}

impl Native {
    fn open(
        identity: &Identity,
        session: &mut Session,
        arguments: &Arguments,
    ) -> Result<Self, String> {
        let mut window = SystemWindow::open(identity)?;
        let mappings = session.folder().map(gamepads::read_mappings).transpose();
        let shell = &mut session.shell;
        let mappings = mappings.map_err(|why| shell.warn(why)).unwrap_or_default();
        shell.settings.options.fullscreen |= arguments.fullscreen;
        Ok(Self {
            placement: Placement::new(&mut window, &shell.settings.options, arguments.scale),
            window,
            viewport: Viewport::new(CANVAS, false),
            speaker: (!arguments.mute).then(Speaker::start),
            gamepads: Gamepads::open(&mappings.unwrap_or_default()),
            started: Instant::now(),
            in_background: false,
            wants_screenshot: false,
        })
    }

    fn run(&mut self, game_loop: &mut GameLoop) -> Result<(), Failure> {
        let watcher = Watcher::start();
        while !game_loop.session.shell.quitting && !signals::must_stop() {
            watcher.iter().for_each(|watcher| watcher.report(&mut game_loop.session.shell));
            let next_frame = game_loop.frame(self.clock(), self)?;
            if std::mem::take(&mut self.wants_screenshot) {
                game_loop.session.save_screenshot();
            }
            // The wait comes before the input is read, so that each tick has the freshest.
            thread::sleep(next_frame.saturating_sub(self.clock()));
        }
        Ok(())
    }

    /// Every program hears a gamepad, so what it does while another is in front is not for us.
    fn poll_gamepads(&mut self, events: &mut Vec<InputEvent>) {
        let earlier = events.len();
        self.gamepads.iter_mut().for_each(|gamepads| gamepads.poll(events));
        if self.in_background {
            events.retain(|event| {
                !matches!(event, InputEvent::Pad(_, change) if *change != PadEvent::Unplugged)
            });
        } else if events.len() > earlier {
            self.window.keep_awake();
        }
    }
}

impl Backend for Native {
    fn clock(&self) -> Duration {
        self.started.elapsed()
    }

    fn poll(&mut self, shell: &mut Shell, events: &mut Vec<InputEvent>) -> Surface {
        let surface = self.window.poll(events, &mut shell.settings.layout);
        self.placement.observe(&self.window, shell, self.clock());
        let (area, integer_scale) = (self.window.area(), shell.settings.options.integer_scale);
        let viewport = Viewport::new(ivec2(area.width, area.height), integer_scale);
        shell.needs_drawing |= std::mem::replace(&mut self.viewport, viewport) != viewport;
        for event in events.iter_mut() {
            match event {
                InputEvent::Move(position) => *position = viewport.to_canvas(*position),
                InputEvent::Up(SCREENSHOT_KEY) => self.wants_screenshot = true,
                InputEvent::Blur => self.in_background = true,
                InputEvent::Focus => self.in_background = false,
                _ => {}
            }
        }
        self.poll_gamepads(events);
        surface
    }

    fn apply(&mut self, shell: &mut Shell) {
        match &mut self.speaker {
            Some(speaker) => {
                speaker.play(&mut shell.cues).into_iter().for_each(|notice| shell.warn(notice))
            }
            None => shell.cues.drain().for_each(drop),
        }
        for (index, strength) in std::mem::take(&mut shell.rumble).into_iter().enumerate() {
            if let Some(gamepads) = self.gamepads.as_mut().filter(|_| strength > 0.0) {
                gamepads.rumble(index, strength);
            }
        }
        self.placement.apply(&mut self.window, &shell.settings.options);
        self.window.grab(Grab {
            pointer: shell.captures_pointer() && !self.in_background,
            system_keys: !shell.is_in_menu(),
        });
    }

    fn present(&mut self, framebuffer: &Canvas) {
        self.window.present(framebuffer, self.viewport);
    }
}
