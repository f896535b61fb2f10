//! The window on X11, which Wayland desktops provide through XWayland.
//!
//! minifb opens it, and we read its events. minifb would name keys by their symbols and only let
//! the mouse be polled, which scatters WASD on other layouts and loses short clicks. It also keeps
//! a buffer the size of its window, so it opens a tiny one, and never hears that it has grown.

mod connection;
mod errors;
mod keyboard;
mod manager;
mod presenter;

use std::mem::ManuallyDrop;
use std::time::{Duration, Instant};

use raw_window_handle::{HasDisplayHandle, RawDisplayHandle};
use x11_dl::xlib::{self, Atom, XEvent, Xlib};

use crate::engine::geometry::{IVec2, ivec2};
use crate::engine::gfx::{Canvas, Rect};
use crate::engine::input::InputEvent;
use crate::engine::keys::{Key, Layout, key};
use crate::platform::backend::{Identity, Surface};
use crate::platform::viewport::Viewport;

use super::signals::request_stop;
use super::window::{Grab, Window, open_minifb};
use connection::Connection;
use keyboard::Keyboard;
use presenter::Presenter;

/// X's buttons. 6 and 7 scroll sideways.
const BUTTONS: [(u32, Key); 7] = [
    (1, Key::LEFT_MOUSE),
    (2, key("middlemouse")),
    (3, Key::RIGHT_MOUSE),
    (4, key("wheelup")),
    (5, key("wheeldown")),
    (8, key("backmouse")),
    (9, key("forwardmouse")),
];
const MOUSE_EVENTS: std::ffi::c_long =
    xlib::ButtonPressMask | xlib::ButtonReleaseMask | xlib::PointerMotionMask;
/// A volume key borrows the keyboard for a moment. A lock screen keeps it longer than this.
const MAX_BORROW: Duration = Duration::from_secs(2);
const OPAQUE_BLACK: u32 = 0xff00_0000;

/// Readies the process for a window. It must be called before any thread is started.
pub fn prepare_process() {
    // SAFETY: no other thread exists yet, so nothing else is reading the environment.
    unsafe {
        // minifb crashes if this names an input method that is not running.
        std::env::set_var("XMODIFIERS", "@im=none");
    }
}

/// Does nothing: on Linux, standard error goes to a terminal or to the desktop's log.
pub fn alert(_title: &str, _message: &str) {}

pub struct SystemWindow {
    /// It is never dropped, since the server may have gone by then.
    minifb: ManuallyDrop<minifb::Window>,
    x: Connection,
    keyboard: Keyboard,
    presenter: Presenter,
    close_message: Atom,
    state_property: Atom,
    area: Rect,
    fullscreen: bool,
    /// The area to go back to, from a fullscreen that no window manager arranged.
    windowed_area: Option<Rect>,
    visible: bool,
    /// Whether the server has lost any of the picture since the last frame.
    damaged: bool,
    layout_known: bool,
    focused: bool,
    /// When another program grabbed the keyboard, if one has it.
    borrowed_at: Option<Instant>,
    pointer_hidden: bool,
    pointer_confined: bool,
}

impl Window for SystemWindow {
    fn open(identity: &Identity) -> Result<Self, String> {
        let xlib = Xlib::open().map_err(|_| no_display("libX11 is not installed"))?;
        let transparency = needs_deeper_window(&xlib)?;
        let options =
            minifb::WindowOptions { transparency, borderless: true, ..Default::default() };
        let mut minifb = ManuallyDrop::new(open_minifb("", IVec2::ONE, options)?);
        let display = match minifb.display_handle().map(|handle| handle.as_raw()) {
            Ok(RawDisplayHandle::Xlib(handle)) => handle.display,
            _ => None,
        };
        let display = display.ok_or("the window has no X display")?.as_ptr().cast();
        let window = minifb.get_window_handle() as xlib::Window;
        // SAFETY: the display is open, and minifb never closes it since it is never dropped.
        let root = unsafe {
            errors::survive(&xlib, display);
            (xlib.XDefaultRootWindow)(display)
        };
        let x = Connection { xlib, display, root, window };

        manager::withdraw(&x);
        minifb.set_title(identity.title);
        manager::identify(&x, identity);
        let keys = xlib::KeyPressMask | xlib::KeyReleaseMask | xlib::FocusChangeMask;
        let shape = xlib::StructureNotifyMask | xlib::PropertyChangeMask;
        let picture = xlib::ExposureMask | xlib::VisibilityChangeMask;
        // SAFETY: the display is open.
        unsafe {
            (x.xlib.XSelectInput)(display, window, keys | MOUSE_EVENTS | shape | picture);
            // minifb allows transparency only with no border. This gives the border back.
            (x.xlib.XDeleteProperty)(display, window, x.atom(c"_MOTIF_WM_HINTS"));
            if transparency {
                (x.xlib.XSetWindowBackground)(display, window, OPAQUE_BLACK.into());
            }
            // This drops the events of the tiny window.
            (x.xlib.XSync)(display, xlib::True);
        }
        Ok(Self {
            minifb,
            keyboard: Keyboard::new(&x),
            presenter: Presenter::new(&x).ok_or("the display lacks the X Render extension")?,
            close_message: x.atom(c"WM_DELETE_WINDOW"),
            state_property: x.atom(c"_NET_WM_STATE"),
            area: x.area(window),
            x,
            fullscreen: false,
            windowed_area: None,
            visible: true,
            damaged: true,
            layout_known: false,
            focused: false,
            borrowed_at: None,
            pointer_hidden: false,
            pointer_confined: false,
        })
    }

    fn work_area(&self, point: Option<IVec2>) -> Rect {
        let monitor = manager::monitor(&self.x, point.unwrap_or_else(|| self.x.pointer()));
        let (free, [left, right, top, bottom]) =
            (manager::without_panels(&self.x, monitor), manager::frame(&self.x));
        free.part(left, top, free.width - left - right, free.height - top - bottom)
    }

    fn place(&mut self, area: Rect) {
        manager::place(&self.x, area);
        self.area = self.x.area(self.x.window);
    }

    fn area(&self) -> Rect {
        self.area
    }

    fn set_fullscreen(&mut self, fullscreen: bool) {
        if manager::ask_fullscreen(&self.x, fullscreen) {
            return;
        }
        self.fullscreen = fullscreen;
        if fullscreen {
            self.windowed_area = Some(self.area);
            self.place(manager::monitor(&self.x, self.area.centre()));
            let Connection { ref xlib, display, window, .. } = self.x;
            // SAFETY: the display is open.
            unsafe { (xlib.XSetInputFocus)(display, window, xlib::RevertToPointerRoot, 0) };
        } else if let Some(area) = self.windowed_area.take() {
            self.place(area);
        }
    }

    fn is_fullscreen(&self) -> bool {
        self.fullscreen
    }

    fn poll(&mut self, events: &mut Vec<InputEvent>, layout: &mut Layout) -> Surface {
        // SAFETY: the display is open.
        errors::check_socket(unsafe { (self.x.xlib.XConnectionNumber)(self.x.display) });
        while !errors::is_disconnected() {
            if !std::mem::replace(&mut self.layout_known, true) {
                (*layout, self.damaged) = (self.keyboard.read_layout(&self.x), true);
            }
            let Some(event) = self.x.next_event() else { break };
            self.handle(event, events);
        }
        if self.borrowed_at.take_if(|since| since.elapsed() > MAX_BORROW).is_some() {
            self.set_focused(false, events);
        }
        if errors::is_disconnected() {
            request_stop();
            self.visible = false;
        }
        match (self.visible, self.damaged) {
            (false, _) => Surface::Hidden,
            (true, false) => Surface::Intact,
            (true, true) => Surface::Damaged,
        }
    }

    fn grab(&mut self, wanted: Grab) {
        if errors::is_disconnected() {
            return;
        }
        if std::mem::replace(&mut self.pointer_hidden, wanted.pointer) != wanted.pointer {
            self.minifb.set_cursor_visibility(!wanted.pointer);
        }
        // Whoever has borrowed the keyboard, such as a window switcher, may want the pointer too.
        let confine = wanted.pointer && self.focused && self.borrowed_at.is_none();
        let (Connection { xlib, display, window, .. }, mode) = (&self.x, xlib::GrabModeAsync);
        let (display, window, mask) = (*display, *window, MOUSE_EVENTS as u32);
        // SAFETY: the display is open.
        unsafe {
            if confine && !self.pointer_confined {
                // This fails while another program has the pointer, and is tried again next frame.
                let status =
                    (xlib.XGrabPointer)(display, window, 1, mask, mode, mode, window, 0, 0);
                self.pointer_confined = status == xlib::GrabSuccess;
            } else if !confine && std::mem::take(&mut self.pointer_confined) {
                (xlib.XUngrabPointer)(display, xlib::CurrentTime);
            }
        }
    }

    fn keep_awake(&self) {
        // SAFETY: the display is open.
        unsafe { (self.x.xlib.XResetScreenSaver)(self.x.display) };
    }

    fn present(&mut self, framebuffer: &Canvas, viewport: Viewport) {
        self.presenter.present(&self.x, framebuffer, viewport, std::mem::take(&mut self.damaged));
    }
}

impl SystemWindow {
    fn handle(&mut self, mut event: XEvent, events: &mut Vec<InputEvent>) {
        let subject = |message: xlib::XClientMessageEvent| message.data.get_long(0) as Atom;
        match event.get_type() {
            xlib::KeyPress | xlib::KeyRelease => self.keyboard.handle(&self.x, event, events),
            kind @ (xlib::ButtonPress | xlib::ButtonRelease) => {
                let xlib::XButtonEvent { x, y, button, .. } = event.into();
                events.push(InputEvent::Move(ivec2(x, y)));
                if let Some(&(_, key)) = BUTTONS.iter().find(|(number, _)| *number == button) {
                    events.push(InputEvent::change(key, kind == xlib::ButtonPress));
                }
            }
            xlib::MotionNotify => {
                let xlib::XMotionEvent { x, y, .. } = event.into();
                events.pop_if(|last| matches!(last, InputEvent::Move(_)));
                events.push(InputEvent::Move(ivec2(x, y)));
            }
            xlib::FocusIn | xlib::FocusOut => self.handle_focus(event.into(), events),
            xlib::MappingNotify => {
                // SAFETY: the event's type says that it is a mapping event.
                unsafe { (self.x.xlib.XRefreshKeyboardMapping)(&mut event.mapping) };
                self.layout_known = false;
            }
            xlib::Expose | xlib::MapNotify => (self.damaged, self.visible) = (true, true),
            xlib::UnmapNotify => self.visible = false,
            xlib::VisibilityNotify => {
                let xlib::XVisibilityEvent { state, .. } = event.into();
                self.visible = state != xlib::VisibilityFullyObscured;
            }
            xlib::ConfigureNotify => self.area = self.x.area(self.x.window),
            xlib::PropertyNotify
                if xlib::XPropertyEvent::from(event).atom == self.state_property =>
            {
                self.fullscreen = self.windowed_area.is_some()
                    || self.x.lists(self.x.window, c"_NET_WM_STATE", c"_NET_WM_STATE_FULLSCREEN");
            }
            xlib::ClientMessage if subject(event.into()) == self.close_message => request_stop(),
            xlib::DestroyNotify => request_stop(),
            // The only event that we ask of an extension is XKB's, for a switch of layout.
            kind if kind >= xlib::LASTEvent => self.layout_known = false,
            _ => {}
        }
    }

    fn handle_focus(&mut self, change: xlib::XFocusChangeEvent, events: &mut Vec<InputEvent>) {
        match (change.type_, change.mode) {
            // With no window manager, keys go wherever the pointer is, and nothing has the focus.
            _ if change.detail == xlib::NotifyPointer => {}
            (xlib::FocusOut, xlib::NotifyGrab) => self.borrowed_at = Some(Instant::now()),
            (xlib::FocusOut, _) => self.set_focused(false, events),
            _ => {
                self.borrowed_at = None;
                self.keyboard.release_missed(&self.x, events);
                self.set_focused(true, events);
            }
        }
    }

    fn set_focused(&mut self, focused: bool, events: &mut Vec<InputEvent>) {
        if std::mem::replace(&mut self.focused, focused) != focused {
            events.push(if focused { InputEvent::Focus } else { InputEvent::Blur });
        }
    }
}

/// Whether the display has so few colours that minifb, which needs 32 bits a pixel, would crash.
/// It is then asked for a transparent window, which has them on any display that can composite.
fn needs_deeper_window(xlib: &Xlib) -> Result<bool, String> {
    // SAFETY: the display is checked before it is used, and zeroes are a valid description.
    let (depth, has_deep_windows) = unsafe {
        // minifb makes this call too, but it must come before any other.
        (xlib.XInitThreads)();
        let display = (xlib.XOpenDisplay)(std::ptr::null());
        if display.is_null() {
            return Err(no_display("there is no X display"));
        }
        let (screen, mut visual) = ((xlib.XDefaultScreen)(display), std::mem::zeroed());
        let found = (xlib.XMatchVisualInfo)(display, screen, 32, xlib::TrueColor, &mut visual);
        // It is left open, since a server whose last client leaves resets, and would refuse minifb.
        ((xlib.XDefaultDepth)(display, screen), found != 0)
    };
    match depth {
        24.. => Ok(false),
        _ if has_deep_windows => Ok(true),
        _ => Err(format!(
            "cannot open a window: the display has {depth}-bit colour and no Composite extension. \
             Set its depth to 24."
        )),
    }
}

fn no_display(cause: &str) -> String {
    let advice = match std::env::var_os("WAYLAND_DISPLAY") {
        Some(_) => {
            "On Wayland the game needs XWayland: install it, and turn it on in the compositor."
        }
        None => "`sim` runs without one.",
    };
    format!("cannot open a window: {cause}. {advice}")
}
