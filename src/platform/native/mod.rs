//! The back end for Linux, Windows and macOS: minifb's window and cpal's speaker.

#[cfg(not(target_os = "linux"))]
mod portable;
#[cfg(any(test, not(target_os = "linux")))]
mod scaler;
pub mod signals;
mod speaker;
mod window;
#[cfg(target_os = "linux")]
mod x11;

use std::thread;
use std::time::{Duration, Instant};

use crate::engine::gfx::Canvas;
use crate::engine::input::InputEvent;
use crate::engine::keys::{Key, key};
use crate::shell::Shell;

use super::Failure;
use super::arguments::Arguments;
use super::backend::{Backend, Identity, Surface};
use super::dev::Watcher;
use super::game_loop::GameLoop;
use super::session::Session;
use speaker::Speaker;
use window::Window;
pub use window::prepare_process;

const SCREENSHOT_KEY: Key = key("f12");

/// Plays in a window until it is closed or the system asks us to stop, then saves.
pub fn play(
    identity: &Identity,
    mut session: Session,
    arguments: &Arguments,
) -> Result<(), Failure> {
    signals::listen();
    let options = &mut session.shell.settings.options;
    options.scale = arguments.scale.unwrap_or(options.scale);
    options.fullscreen |= arguments.fullscreen;
    let mut backend = Native {
        window: Window::open(identity, options.scale, arguments.scale.unwrap_or(1))
            .map_err(Failure::Other)?,
        speaker: (!arguments.mute).then(Speaker::start),
        started: Instant::now(),
        wants_screenshot: false,
    };
    let mut game_loop = GameLoop::new(session);
    let played = backend.run(&mut game_loop);
    game_loop.session.close().and(played)
}

struct Native {
    window: Window,
    speaker: Option<Speaker>,
    started: Instant,
    wants_screenshot: bool,
}

impl Native {
    fn run(&mut self, game_loop: &mut GameLoop) -> Result<(), Failure> {
        let watcher = Watcher::start();
        while self.window.is_open() && !game_loop.session.shell.quitting && !signals::must_stop() {
            watcher.iter().for_each(|watcher| watcher.report(&mut game_loop.session.shell));
            let next_frame = game_loop.frame(self.clock(), self)?;
            if std::mem::take(&mut self.wants_screenshot) {
                game_loop.session.save_screenshot();
            }
            thread::sleep(next_frame.saturating_sub(self.clock()).min(self.window.poll_period()));
        }
        Ok(())
    }
}

impl Backend for Native {
    fn clock(&self) -> Duration {
        self.started.elapsed()
    }

    fn poll(&mut self, shell: &mut Shell, events: &mut Vec<InputEvent>) -> Surface {
        let surface = self.window.poll(events, &mut shell.settings.layout);
        self.wants_screenshot = events.contains(&InputEvent::Up(SCREENSHOT_KEY));
        surface
    }

    fn apply(&mut self, shell: &mut Shell) {
        match &mut self.speaker {
            Some(speaker) => {
                speaker.play(&mut shell.cues).into_iter().for_each(|notice| shell.warn(notice))
            }
            None => shell.cues.drain().for_each(drop),
        }
        let options = &mut shell.settings.options;
        options.scale = options.scale.min(self.window.largest_scale);
        if let Err(why) = self.window.set_shape(options.scale, options.fullscreen) {
            shell.warn(why);
        }
        self.window.hide_pointer(shell.captures_pointer());
    }

    fn present(&mut self, framebuffer: &Canvas) {
        self.window.present(framebuffer);
    }
}
