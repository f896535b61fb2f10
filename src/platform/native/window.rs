//! The window, on minifb. What differs between systems is behind `Desktop`.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use crate::engine::geometry::{IVec2, ivec2};
use crate::engine::gfx::{Canvas, HEIGHT, WIDTH};
use crate::engine::input::InputEvent;
use crate::engine::keys::Layout;
use minifb::{ScaleMode, WindowOptions};

#[cfg(not(target_os = "linux"))]
use super::portable::Desktop;
#[cfg(target_os = "linux")]
use super::x11::Desktop;
use crate::platform::backend::{Identity, Surface};
use crate::platform::viewport::Viewport;

/// Readies the process for a window. It must be called before any thread is started.
pub fn prepare_process() {
    #[cfg(target_os = "linux")]
    super::x11::prepare_process();
}

/// What minifb's callback has heard. Only the callback is told of the shortest taps.
#[derive(Clone, Default)]
pub(super) struct Heard(Rc<RefCell<Vec<InputEvent>>>);

impl minifb::InputCallback for Heard {
    fn add_char(&mut self, code: u32) {
        self.0
            .borrow_mut()
            .extend(char::from_u32(code).filter(|c| !c.is_control()).map(InputEvent::Typed));
    }

    /// On X11 minifb names keys by symbol, which scatters them on other layouts.
    #[cfg(not(target_os = "linux"))]
    fn set_key_state(&mut self, key: minifb::Key, down: bool) {
        self.0.borrow_mut().extend(super::portable::key_event(key, down));
    }
}

/// The game's one window.
pub struct Window {
    desktop: Desktop,
    heard: Heard,
    /// The scale of its size when it is not fullscreen.
    scale: u8,
    /// The largest that it should be given.
    pub largest_scale: u8,
    fullscreen: bool,
    pointer_hidden: bool,
}

pub(super) fn open_minifb(
    size: IVec2,
    borderless: bool,
    heard: &Heard,
) -> Result<minifb::Window, String> {
    let options = WindowOptions {
        borderless,
        resize: true,
        scale_mode: ScaleMode::UpperLeft,
        ..WindowOptions::default()
    };
    let mut window = minifb::Window::new("", size.x as usize, size.y as usize, options).map_err(|error| {
        format!("cannot open a window ({error}). Is there a display? `zombie-smash sim` runs without one.")
    })?;
    // minifb's own pacing runs slow, and sleeps after reading the input.
    window.set_target_fps(0);
    window.set_input_callback(Box::new(heard.clone()));
    Ok(window)
}

fn size_at(scale: u8) -> IVec2 {
    ivec2(WIDTH, HEIGHT) * i32::from(scale)
}

impl Window {
    /// Opens the window, with each canvas pixel `scale` wide if the display has room, and at least
    /// `least_scale` wide even if it has not.
    pub fn open(identity: &Identity, scale: u8, least_scale: u8) -> Result<Self, String> {
        let heard = Heard::default();
        let largest = |display| (Viewport::new(display).scale as u8).max(least_scale);
        let mut desktop = Desktop::open(&|display| size_at(scale.min(largest(display))), &heard)?;
        desktop.minifb.set_title(identity.title);
        let largest_scale = largest(desktop.display_size);
        Ok(Self {
            desktop,
            largest_scale,
            heard,
            scale: scale.min(largest_scale),
            fullscreen: false,
            pointer_hidden: false,
        })
    }

    /// False once the player has closed it.
    pub fn is_open(&self) -> bool {
        #[cfg(target_os = "linux")]
        if super::x11::errors::is_disconnected() {
            return false;
        }
        self.desktop.minifb.is_open()
    }

    /// The longest that may pass between polls without losing input.
    pub fn poll_period(&self) -> Duration {
        self.desktop.poll_period()
    }

    /// Adds what has happened to `events`, and keeps `layout` up to date.
    pub fn poll(&mut self, events: &mut Vec<InputEvent>, layout: &mut Layout) -> Surface {
        let damaged = self.desktop.poll(events, layout);
        events.append(&mut self.heard.0.borrow_mut());
        match (self.desktop.is_visible(), damaged) {
            (false, _) => Surface::Hidden,
            (true, false) => Surface::Intact,
            (true, true) => Surface::Damaged,
        }
    }

    /// Changes the window's size, or makes it fill the display.
    pub fn set_shape(&mut self, scale: u8, fullscreen: bool) -> Result<(), String> {
        let resized = !fullscreen && std::mem::replace(&mut self.scale, scale) != scale;
        if std::mem::replace(&mut self.fullscreen, fullscreen) != fullscreen || resized {
            self.desktop.reshape(size_at(scale), resized, fullscreen)?;
        }
        Ok(())
    }

    /// Hides the system's pointer while it is over the window, or shows it.
    pub fn hide_pointer(&mut self, hidden: bool) {
        if std::mem::replace(&mut self.pointer_hidden, hidden) != hidden {
            self.desktop.minifb.set_cursor_visibility(!hidden);
        }
    }

    /// Shows a frame.
    pub fn present(&mut self, canvas: &Canvas) {
        self.desktop.present(canvas);
    }
}
