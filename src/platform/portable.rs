//! Windows and macOS, through minifb alone. There it names keys by their places already.

use std::time::{Duration, Instant};

use minifb::{MouseButton, MouseMode};
use zombie_smash::engine::geometry::{IVec2, ivec2};
use zombie_smash::engine::gfx::Canvas;
use zombie_smash::engine::input::InputEvent;
use zombie_smash::engine::keys::{Key, Layout, key};

use super::scaler::Fit;

const BUTTONS: [(MouseButton, Key); 3] = [
    (MouseButton::Left, Key::LEFT_MOUSE),
    (MouseButton::Middle, key("middlemouse")),
    (MouseButton::Right, Key::RIGHT_MOUSE),
];

/// Buttons can only be polled, and a click can be as short as 10 ms.
const BUSY_POLL: Duration = Duration::from_millis(2);
/// After the mouse has been still for this long, once a tick is enough.
const MOUSE_IDLE: Duration = Duration::from_secs(10);

fn change(key: Key, down: bool) -> InputEvent {
    if down { InputEvent::Down(key) } else { InputEvent::Up(key) }
}

/// Our names for keys are minifb's, except that it writes `Key1` for `1`.
pub fn key_event(key: minifb::Key, down: bool) -> Option<InputEvent> {
    Key::named(format!("{key:?}").trim_start_matches("Key")).map(|key| change(key, down))
}

pub struct Desktop {
    pointer: IVec2,
    buttons: [bool; BUTTONS.len()],
    last_mouse_use: Instant,
    focused: bool,
    last_size: IVec2,
}

impl Desktop {
    pub fn new(_: &minifb::Window) -> Result<Self, String> {
        let last_mouse_use = Instant::now();
        Ok(Self {
            pointer: IVec2::NEG_ONE,
            buttons: [false; 3],
            last_mouse_use,
            focused: false,
            last_size: IVec2::ZERO,
        })
    }

    pub fn poll_period(&self) -> Duration {
        if self.last_mouse_use.elapsed() < MOUSE_IDLE { BUSY_POLL } else { Duration::MAX }
    }

    pub fn is_visible(&self) -> bool {
        self.last_size != IVec2::ONE
    }

    /// Collects events. True if the window must be drawn again.
    pub fn poll(
        &mut self,
        window: &mut minifb::Window,
        fit: Fit,
        events: &mut Vec<InputEvent>,
        _: &mut Layout,
    ) -> bool {
        let earlier = events.len();
        if let Some((x, y)) = window.get_unscaled_mouse_pos(MouseMode::Pass) {
            let at = fit.to_canvas(ivec2(x as i32, y as i32));
            events.extend(
                (std::mem::replace(&mut self.pointer, at) != at).then_some(InputEvent::Move(at)),
            );
        }
        for ((button, key), was_down) in BUTTONS.into_iter().zip(&mut self.buttons) {
            let down = window.get_mouse_down(button);
            events.extend((std::mem::replace(was_down, down) != down).then(|| change(key, down)));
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
        self.last_size = fit.window;
        focused && !was_focused
    }

    /// minifb cannot resize a window, so this is always false and a new one is opened.
    pub fn reshape(&mut self, _: Option<IVec2>, _: bool) -> bool {
        false
    }

    /// The size of the main display.
    #[cfg(windows)]
    pub fn display_size(&self) -> IVec2 {
        #[link(name = "user32")]
        unsafe extern "system" {
            safe fn GetSystemMetrics(index: i32) -> i32;
        }
        ivec2(GetSystemMetrics(0), GetSystemMetrics(1))
    }

    /// The size of the main display.
    #[cfg(target_os = "macos")]
    pub fn display_size(&self) -> IVec2 {
        #[link(name = "CoreGraphics", kind = "framework")]
        unsafe extern "C" {
            safe fn CGMainDisplayID() -> u32;
            safe fn CGDisplayPixelsWide(display: u32) -> usize;
            safe fn CGDisplayPixelsHigh(display: u32) -> usize;
        }
        ivec2(
            CGDisplayPixelsWide(CGMainDisplayID()) as i32,
            CGDisplayPixelsHigh(CGMainDisplayID()) as i32,
        )
    }

    /// There is no faster way here than minifb's own, so this is always false.
    pub fn present(&mut self, _: &Canvas, _: Fit) -> bool {
        false
    }
}
