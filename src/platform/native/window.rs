//! What each system's window must do. minifb opens it, and the system's own calls do the rest.

use crate::engine::geometry::IVec2;
use crate::engine::gfx::{Canvas, Rect};
use crate::engine::input::InputEvent;
use crate::engine::keys::Layout;
use crate::platform::backend::{Identity, Surface};
use crate::platform::viewport::Viewport;

/// A window cannot be dragged smaller than this.
pub const MIN_SIZE: IVec2 = IVec2::new(160, 90);

/// How much of the mouse and keyboard the game wants to itself.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Grab {
    /// The game draws a pointer of its own, so the system's is hidden and held inside the window.
    pub pointer: bool,
    /// Keys that the system would act on may be a player's controls.
    pub system_keys: bool,
}

/// The game's one window. An area is its inside, without the frame, in the desktop's coordinates.
pub trait Window: Sized {
    /// Opens it. It may stay hidden until it is placed.
    fn open(identity: &Identity) -> Result<Self, String>;

    /// The largest area that it could have on the monitor that holds `point`, or else the pointer.
    fn work_area(&self, point: Option<IVec2>) -> Rect;

    /// Asks for this area.
    fn place(&mut self, area: Rect);

    /// The area that it was granted.
    fn area(&self) -> Rect;

    /// Asks for the whole monitor, or to go back.
    fn set_fullscreen(&mut self, fullscreen: bool);

    /// Whether it has the whole monitor, whoever asked for that.
    fn is_fullscreen(&self) -> bool;

    /// Adds what has happened to `events`, with the pointer in window pixels, and keeps `layout` up
    /// to date. Closing the window calls [`request_stop`](super::signals::request_stop).
    fn poll(&mut self, events: &mut Vec<InputEvent>, layout: &mut Layout) -> Surface;

    /// Takes or frees the mouse and keyboard. It is called every frame.
    fn grab(&mut self, grab: Grab);

    /// Holds off the screen saver, which does not notice gamepads.
    fn keep_awake(&self);

    /// Shows a frame.
    fn present(&mut self, framebuffer: &Canvas, viewport: Viewport);
}

/// Has minifb open a window.
pub fn open_minifb(
    title: &str,
    size: IVec2,
    options: minifb::WindowOptions,
) -> Result<minifb::Window, String> {
    let mut window = minifb::Window::new(title, size.x as usize, size.y as usize, options)
        .map_err(|error| format!("cannot open a window: {error}"))?;
    // minifb's own pacing runs slow, and sleeps after reading the input.
    window.set_target_fps(0);
    Ok(window)
}
