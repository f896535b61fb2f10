//! What the game loop needs from its host, be that a desktop or a web page.

use std::time::Duration;

use crate::engine::gfx::Canvas;
use crate::engine::input::InputEvent;
use crate::shell::Shell;

/// What the system calls the program.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(
    not(target_os = "linux"),
    expect(dead_code, reason = "only X11 needs more than a title")
)]
pub struct Identity {
    /// The window's title.
    pub title: &'static str,
    /// The name of its command and its desktop entry, and so the window's class.
    pub id: &'static str,
    /// Its icon on Linux: a square's rows, with a byte each for red, green, blue and alpha. It may
    /// be empty.
    pub icon: &'static [u8],
}

/// The state of whatever shows the frames.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Surface {
    /// Nobody can see it.
    Hidden,
    /// It still shows the last frame.
    Intact,
    /// It has been uncovered or resized, and needs a frame even if the game has not changed.
    Damaged,
}

/// A display, a speaker and input devices. No method may block.
pub trait Backend {
    /// The time since some fixed instant, on the same clock as [`GameLoop::frame`]'s.
    ///
    /// [`GameLoop::frame`]: super::game_loop::GameLoop::frame
    fn clock(&self) -> Duration;

    /// Adds the input since the last call to `events`. Whatever else has changed, such as the
    /// keyboard's layout, it tells the shell.
    fn poll(&mut self, shell: &mut Shell, events: &mut Vec<InputEvent>) -> Surface;

    /// Does what the last ticks asked for: it drains the sound cues, and follows the options for
    /// the window and the pointer.
    fn apply(&mut self, shell: &mut Shell);

    /// Shows a frame.
    fn present(&mut self, framebuffer: &Canvas);
}
