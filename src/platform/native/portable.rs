//! Windows and macOS, through minifb alone. There it names keys by their places already.

use std::time::{Duration, Instant};

use crate::engine::geometry::{IVec2, ivec2};
use crate::engine::gfx::{Canvas, Color};
use crate::engine::input::InputEvent;
use crate::engine::keys::{Key, Layout, key};
use minifb::{MouseButton, MouseMode};

use super::scaler::enlarge;
use super::window::{Heard, open_minifb};
use crate::platform::viewport::Viewport;

const BUTTONS: [(MouseButton, Key); 3] = [
    (MouseButton::Left, Key::LEFT_MOUSE),
    (MouseButton::Middle, key("middlemouse")),
    (MouseButton::Right, Key::RIGHT_MOUSE),
];

/// Buttons can only be polled, and a click can be as short as 10 ms.
const BUSY_POLL: Duration = Duration::from_millis(2);
/// After the mouse has been still for this long, once a tick is enough.
const MOUSE_IDLE: Duration = Duration::from_secs(10);

/// Our names for keys are minifb's, except that it writes `Key1` for `1`.
pub fn key_event(key: minifb::Key, down: bool) -> Option<InputEvent> {
    Key::named(format!("{key:?}").trim_start_matches("Key"))
        .map(|key| InputEvent::change(key, down))
}

pub struct Desktop {
    pub minifb: minifb::Window,
    pub display_size: IVec2,
    heard: Heard,
    fit: Viewport,
    /// The scaled picture. Windows keeps a pointer to it between frames.
    pixels: Vec<Color>,
    pointer: IVec2,
    buttons: [bool; BUTTONS.len()],
    last_mouse_use: Instant,
    focused: bool,
}

impl Desktop {
    /// Opens a window of the size that `size_on` chooses for the display.
    pub fn open(size_on: &dyn Fn(IVec2) -> IVec2, heard: &Heard) -> Result<Self, String> {
        let size = size_on(display_size());
        Ok(Self {
            display_size: display_size(),
            minifb: open_minifb(size, false, heard)?,
            heard: heard.clone(),
            fit: Viewport::new(size),
            pixels: Vec::new(),
            pointer: IVec2::NEG_ONE,
            buttons: [false; BUTTONS.len()],
            last_mouse_use: Instant::now(),
            focused: false,
        })
    }

    pub fn poll_period(&self) -> Duration {
        if self.last_mouse_use.elapsed() < MOUSE_IDLE { BUSY_POLL } else { Duration::MAX }
    }

    pub fn is_visible(&self) -> bool {
        self.fit.window != IVec2::ONE
    }

    /// Collects events. True if the window must be drawn again.
    pub fn poll(&mut self, events: &mut Vec<InputEvent>, _: &mut Layout) -> bool {
        let (window, earlier) = (&mut self.minifb, events.len());
        window.update();
        let (width, height) = window.get_size();
        // Windows reports no size at all for a minimised window.
        let fit = Viewport::new(ivec2(width as i32, height as i32).max(IVec2::ONE));
        if let Some((x, y)) = window.get_unscaled_mouse_pos(MouseMode::Pass) {
            let at = fit.to_canvas(ivec2(x as i32, y as i32));
            events.extend(
                (std::mem::replace(&mut self.pointer, at) != at).then_some(InputEvent::Move(at)),
            );
        }
        for ((button, key), was_down) in BUTTONS.into_iter().zip(&mut self.buttons) {
            let down = window.get_mouse_down(button);
            events.extend(
                (std::mem::replace(was_down, down) != down).then(|| InputEvent::change(key, down)),
            );
        }
        // A notch is a different size on each system, so only its sign is used.
        if let Some((_, notches)) = window.get_scroll_wheel().filter(|(_, notches)| *notches != 0.0)
        {
            let notch =
                if notches > 0.0 { const { key("wheelup") } } else { const { key("wheeldown") } };
            events.extend([InputEvent::Down(notch), InputEvent::Up(notch)]);
        }
        if events.len() > earlier {
            self.last_mouse_use = Instant::now();
        }
        // minifb has this the wrong way round on macOS.
        let focused = window.is_active() != cfg!(target_os = "macos");
        let was_focused = std::mem::replace(&mut self.focused, focused);
        events.extend((was_focused && !focused).then_some(InputEvent::Blur));
        let resized = self.fit != fit;
        if resized {
            self.fit = fit;
            self.pixels.clear();
        }
        resized || focused && !was_focused
    }

    /// minifb cannot resize a window, so a new one takes its place: borderless, for fullscreen.
    pub fn reshape(&mut self, size: IVec2, _resized: bool, fullscreen: bool) -> Result<(), String> {
        self.minifb =
            open_minifb(if fullscreen { display_size() } else { size }, fullscreen, &self.heard)?;
        if fullscreen {
            self.minifb.set_position(0, 0);
        }
        Ok(())
    }

    pub fn present(&mut self, canvas: &Canvas) {
        let (width, height) = (self.fit.window.x as usize, self.fit.window.y as usize);
        self.pixels.resize(width * height, 0);
        enlarge(canvas, self.fit, &mut self.pixels);
        // It refuses only a buffer of the wrong size.
        _ = self.minifb.update_with_buffer(&self.pixels, width, height);
    }
}

#[cfg(windows)]
fn display_size() -> IVec2 {
    #[link(name = "user32")]
    unsafe extern "system" {
        safe fn GetSystemMetrics(index: i32) -> i32;
    }
    ivec2(GetSystemMetrics(0), GetSystemMetrics(1))
}

#[cfg(target_os = "macos")]
fn display_size() -> IVec2 {
    #[link(name = "CoreGraphics", kind = "framework")]
    unsafe extern "C" {
        safe fn CGMainDisplayID() -> u32;
        safe fn CGDisplayPixelsWide(display: u32) -> usize;
        safe fn CGDisplayPixelsHigh(display: u32) -> usize;
    }
    let display = CGMainDisplayID();
    ivec2(CGDisplayPixelsWide(display) as i32, CGDisplayPixelsHigh(display) as i32)
}
