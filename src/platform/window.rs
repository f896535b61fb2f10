//! The window, on minifb. What differs between systems is behind `Desktop`.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use minifb::{ScaleMode, WindowOptions};
use zombie_smash::engine::geometry::{IVec2, ivec2};
use zombie_smash::engine::gfx::{Canvas, Color, HEIGHT, WIDTH};
use zombie_smash::engine::input::InputEvent;
use zombie_smash::engine::keys::Layout;

#[cfg(not(target_os = "linux"))]
use super::portable::Desktop;
use super::scaler::Fit;
#[cfg(target_os = "linux")]
use super::x11::Desktop;

/// Readies the process for a window. It must be called before any thread is started.
pub fn prepare_process() {
    #[cfg(target_os = "linux")]
    super::x11::prepare_process();
}

/// What minifb's callback has heard. Only the callback is told of the shortest taps.
#[derive(Clone, Default)]
struct Heard(Rc<RefCell<Vec<InputEvent>>>);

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
    // First, so that it is dropped while the window that it watches still exists.
    desktop: Desktop,
    window: minifb::Window,
    heard: Heard,
    fit: Fit,
    /// The scaled picture, where minifb shows it. Windows keeps a pointer to this between frames.
    pixels: Vec<Color>,
    scale: u8,
    fullscreen: bool,
    /// Whether the window shows something other than the latest frame.
    stale: bool,
}

fn open_minifb(size: IVec2, borderless: bool, heard: &Heard) -> Result<minifb::Window, String> {
    let options = WindowOptions {
        borderless,
        resize: true,
        scale_mode: ScaleMode::UpperLeft,
        ..WindowOptions::default()
    };
    let mut window = minifb::Window::new("Zombie Smash", size.x as usize, size.y as usize, options).map_err(|error| {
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
    /// Opens the window, with each canvas pixel `scale` wide.
    pub fn open(scale: u8) -> Result<Self, String> {
        let (heard, size) = (Heard::default(), size_at(scale));
        let window = open_minifb(size, false, &heard)?;
        let desktop = Desktop::new(&window)?;
        Ok(Self {
            desktop,
            window,
            heard,
            fit: Fit::new(size),
            pixels: Vec::new(),
            scale,
            fullscreen: false,
            stale: true,
        })
    }

    /// False once the player has closed it.
    pub fn is_open(&self) -> bool {
        self.window.is_open()
    }

    /// The longest that may pass between polls without losing input.
    pub fn poll_period(&self) -> Duration {
        self.desktop.poll_period()
    }

    /// Adds what has happened to `events`, and keeps `layout` up to date.
    pub fn poll(&mut self, events: &mut Vec<InputEvent>, layout: &mut Layout) {
        self.window.update();
        let (width, height) = self.window.get_size();
        // Windows reports no size at all for a minimised window.
        let fit = Fit::new(ivec2(width as i32, height as i32).max(IVec2::ONE));
        self.stale |= std::mem::replace(&mut self.fit, fit) != fit;
        self.stale |= self.desktop.poll(&mut self.window, fit, events, layout);
        events.append(&mut self.heard.0.borrow_mut());
    }

    /// Changes the window's size, or makes it fill the display.
    pub fn set_shape(&mut self, scale: u8, fullscreen: bool) -> Result<(), String> {
        if (scale, fullscreen) != (self.scale, self.fullscreen) {
            let resize = (scale != self.scale).then(|| size_at(scale));
            (self.scale, self.fullscreen) = (scale, fullscreen);
            if !self.desktop.reshape(resize, fullscreen) {
                self.window = self.reopened()?;
            }
        }
        Ok(())
    }

    /// Where a window cannot be resized from inside, a new one takes its place.
    fn reopened(&self) -> Result<minifb::Window, String> {
        if !self.fullscreen {
            return open_minifb(size_at(self.scale), false, &self.heard);
        }
        let mut window = open_minifb(self.desktop.display_size(), true, &self.heard)?;
        window.set_position(0, 0);
        Ok(window)
    }

    /// Whether a frame is worth drawing, given whether the picture has `changed`.
    pub fn wants_frame(&mut self, changed: bool) -> bool {
        self.stale |= changed;
        self.stale && self.desktop.is_visible()
    }

    /// Shows a frame.
    pub fn present(&mut self, canvas: &Canvas) {
        self.stale = false;
        if self.desktop.present(canvas, self.fit) {
            return;
        }
        let (size, area) = (self.fit.window, self.fit.area());
        let (width, height) = (size.x as usize, size.y as usize);
        self.pixels.resize(width * height, 0);
        if area.width < size.x || area.height < size.y {
            self.pixels.fill(0);
        }
        self.fit.enlarge(
            canvas,
            &mut self.pixels[area.y as usize * width + area.x as usize..],
            width,
        );
        // It refuses only a buffer of the wrong size.
        _ = self.window.update_with_buffer(&self.pixels, width, height);
    }
}
