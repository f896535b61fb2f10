//! X11, through a second connection that listens to minifb's window.
//!
//! minifb names keys by their symbols and only lets the mouse be polled, which scatters WASD on
//! other layouts and loses short clicks. X sends a window's events to every connection that asks,
//! so ours gets each key by its place and each click with its position.
//!
//! minifb keeps a buffer the size of its window, which we never use. So it opens a tiny window,
//! and is not told when we make it larger.

mod changes;
pub mod errors;
mod image;

use std::ffi::{CStr, c_long};
use std::time::Duration;

use crate::engine::geometry::{IVec2, ivec2};
use crate::engine::gfx::{Canvas, font};
use crate::engine::input::InputEvent;
use crate::engine::keys::{Key, Layout, key};
use raw_window_handle::{HasDisplayHandle, RawDisplayHandle};
use x11_dl::xlib::{self, Display, XEvent, Xlib};

use super::window::{Heard, open_minifb};
use crate::platform::viewport::Viewport;
use image::Image;

/// X numbers a key this much higher than Linux does.
const KEYCODE_OFFSET: usize = 8;
/// minifb alone is told of a request to close. Asking it costs a round trip, so that is done only
/// after this many polls, or when it has a key to turn into text.
const POLLS_PER_UPDATE: u32 = 5;
const CORE_KEYBOARD: u32 = 0x100;
/// X's buttons, from 1.
const BUTTONS: [Key; 5] =
    [Key::LEFT_MOUSE, key("middlemouse"), Key::RIGHT_MOUSE, key("wheelup"), key("wheeldown")];

pub fn prepare_process() {
    // SAFETY: no other thread exists yet, so nothing else is reading the environment.
    unsafe {
        // minifb crashes if this names an input method that is not running.
        std::env::set_var("XMODIFIERS", "@im=none");
    }
}

/// Our connection, and the window that it serves.
pub struct Link {
    x: Xlib,
    display: *mut Display,
    window: xlib::Window,
}

pub struct Desktop {
    link: Link,
    pub minifb: std::mem::ManuallyDrop<minifb::Window>,
    pub display_size: IVec2,
    image: Image,
    fit: Viewport,
    polls: u32,
    visible: bool,
    /// Whether the server has lost any of the picture since the last frame.
    exposed: bool,
    layout_known: bool,
}

impl Desktop {
    /// Opens a window of the size that `size_on` chooses for the display.
    pub fn open(size_on: &dyn Fn(IVec2) -> IVec2, heard: &Heard) -> Result<Self, String> {
        let minifb = open_minifb(IVec2::splat(16), false, heard)?;
        let failed = || "cannot open a second connection to the display".to_string();
        let Ok(RawDisplayHandle::Xlib(theirs)) =
            minifb.display_handle().map(|handle| handle.as_raw())
        else {
            return Err(failed());
        };
        let theirs = theirs.display.ok_or_else(failed)?.as_ptr().cast();
        let (x, window) =
            (Xlib::open().map_err(|_| failed())?, minifb.get_window_handle() as xlib::Window);
        // SAFETY: both displays are open and the window exists. Null asks for the default display.
        let display = unsafe {
            let display = (x.XOpenDisplay)(std::ptr::null());
            if display.is_null() {
                return Err(failed());
            }
            errors::survive(&x, theirs);
            errors::survive(&x, display);
            // Only one connection may listen for buttons, so minifb's gives them up.
            let keyboard = xlib::KeyPressMask | xlib::KeyReleaseMask | xlib::FocusChangeMask;
            (x.XSelectInput)(theirs, window, keyboard);
            (x.XSync)(theirs, xlib::False);
            let mouse = xlib::ButtonPressMask | xlib::ButtonReleaseMask | xlib::PointerMotionMask;
            let picture =
                xlib::StructureNotifyMask | xlib::ExposureMask | xlib::VisibilityChangeMask;
            (x.XSelectInput)(display, window, keyboard | mouse | picture);
            (x.XkbSetDetectableAutoRepeat)(display, xlib::True, &mut 0);
            display
        };
        let link = Link { x, display, window };
        let (display_size, size) = (link.display_size(), size_on(link.display_size()));
        link.centre(size);
        let image = Image::new(&link).ok_or("the display lacks the X Render extension")?;
        Ok(Self {
            link,
            minifb: std::mem::ManuallyDrop::new(minifb),
            display_size,
            image,
            fit: Viewport::new(size),
            polls: 0,
            visible: true,
            exposed: true,
            layout_known: false,
        })
    }

    /// Events queue up, so nothing is lost between polls.
    pub fn poll_period(&self) -> Duration {
        Duration::MAX
    }

    pub fn is_visible(&self) -> bool {
        self.visible
    }

    /// Collects events. True if the window must be drawn again.
    pub fn poll(&mut self, events: &mut Vec<InputEvent>, layout: &mut Layout) -> bool {
        // SAFETY: the display is open.
        errors::check_socket(unsafe { (self.link.x.XConnectionNumber)(self.link.display) });
        if errors::is_disconnected() {
            self.visible = false;
            return false;
        }
        let (mut exposed, fit) = (false, &mut self.fit);
        while let Some(mut event) = self.link.next_event() {
            match event.get_type() {
                kind @ (xlib::KeyPress | xlib::KeyRelease) => {
                    let place = (xlib::XKeyEvent::from(event).keycode as usize)
                        .wrapping_sub(KEYCODE_OFFSET);
                    self.polls = POLLS_PER_UPDATE;
                    let key =
                        Key::from_scancode(place).filter(|_| place < Key::LEFT_MOUSE.scancode());
                    events.extend(key.map(|key| InputEvent::change(key, kind == xlib::KeyPress)));
                }
                kind @ (xlib::ButtonPress | xlib::ButtonRelease) => {
                    let press = xlib::XButtonEvent::from(event);
                    events.push(InputEvent::Move(fit.to_canvas(ivec2(press.x, press.y))));
                    let button = BUTTONS.get((press.button as usize).wrapping_sub(1));
                    events.extend(
                        button.map(|&button| InputEvent::change(button, kind == xlib::ButtonPress)),
                    );
                }
                xlib::MotionNotify => {
                    let motion = xlib::XMotionEvent::from(event);
                    events.pop_if(|last| matches!(last, InputEvent::Move(_)));
                    events.push(InputEvent::Move(fit.to_canvas(ivec2(motion.x, motion.y))));
                }
                xlib::FocusOut => events.push(InputEvent::Blur),
                xlib::FocusIn => self.layout_known = false,
                xlib::MappingNotify => {
                    // SAFETY: the event's type says that it is a mapping event.
                    unsafe { (self.link.x.XRefreshKeyboardMapping)(&mut event.mapping) };
                    self.layout_known = false;
                }
                xlib::Expose => (exposed, self.visible) = (true, true),
                xlib::ConfigureNotify => {
                    let xlib::XConfigureEvent { width, height, .. } = event.into();
                    (*fit, exposed) = (Viewport::new(ivec2(width, height)), true);
                }
                xlib::UnmapNotify => self.visible = false,
                xlib::VisibilityNotify => {
                    self.visible =
                        xlib::XVisibilityEvent::from(event).state != xlib::VisibilityFullyObscured;
                }
                _ => {}
            }
        }
        self.polls += 1;
        if self.polls >= POLLS_PER_UPDATE {
            self.polls = 0;
            self.minifb.update();
        }
        if !std::mem::replace(&mut self.layout_known, true) {
            (*layout, exposed) = (self.link.layout(), true);
        }
        self.exposed |= exposed;
        exposed
    }

    /// Asks the window manager for the whole display, or for a window of `size` if `resized`.
    pub fn reshape(&mut self, size: IVec2, resized: bool, fullscreen: bool) -> Result<(), String> {
        let Link { x, display, window } = &self.link;
        // SAFETY: the display is open, the names end in a zero, and zeroes are a valid event.
        unsafe {
            let atom = |name: &CStr| (x.XInternAtom)(*display, name.as_ptr(), xlib::False);
            let mut message = xlib::XClientMessageEvent {
                type_: xlib::ClientMessage,
                window: *window,
                message_type: atom(c"_NET_WM_STATE"),
                format: 32,
                ..std::mem::zeroed()
            };
            message.data.set_long(0, fullscreen.into());
            message.data.set_long(1, atom(c"_NET_WM_STATE_FULLSCREEN") as c_long);
            let to_manager = xlib::SubstructureRedirectMask | xlib::SubstructureNotifyMask;
            (x.XSendEvent)(
                *display,
                (x.XDefaultRootWindow)(*display),
                xlib::False,
                to_manager,
                &mut message.into(),
            );
            (x.XFlush)(*display);
        }
        if resized && !fullscreen {
            self.link.centre(size);
        }
        Ok(())
    }

    pub fn present(&mut self, canvas: &Canvas) {
        self.image.show(&self.link, canvas, self.fit, std::mem::take(&mut self.exposed));
    }
}

impl Link {
    fn display_size(&self) -> IVec2 {
        let &Self { ref x, display, .. } = self;
        // SAFETY: the display is open.
        unsafe {
            let screen = (x.XDefaultScreen)(display);
            ivec2((x.XDisplayWidth)(display, screen), (x.XDisplayHeight)(display, screen))
        }
    }

    /// Gives the window this size, in the middle of the display.
    fn centre(&self, size: IVec2) {
        let &Self { ref x, display, window } = self;
        // SAFETY: the display is open.
        unsafe {
            let corner = ((self.display_size() - size) / 2).max(IVec2::ZERO);
            (x.XMoveResizeWindow)(
                display,
                window,
                corner.x,
                corner.y,
                size.x as u32,
                size.y as u32,
            );
            (x.XSync)(display, xlib::False);
        }
    }

    fn next_event(&self) -> Option<XEvent> {
        // SAFETY: the display is open, and zeroes are a valid event.
        unsafe {
            let mut event = std::mem::zeroed();
            ((self.x.XPending)(self.display) > 0).then(|| {
                (self.x.XNextEvent)(self.display, &mut event);
                event
            })
        }
    }

    /// What each key types. One that our font cannot draw keeps its US name.
    fn layout(&self) -> Layout {
        let mut layout = Layout::default();
        // SAFETY: the display is open, and zeroes are a valid state.
        unsafe {
            let mut state: xlib::XkbStateRec = std::mem::zeroed();
            (self.x.XkbGetState)(self.display, CORE_KEYBOARD, &mut state);
            for key in (0..Key::LEFT_MOUSE.scancode()).filter_map(Key::from_scancode) {
                let code = (key.scancode() + KEYCODE_OFFSET) as u8;
                // A symbol under 256 is that Latin-1 character.
                let symbol = (self.x.XkbKeycodeToKeysym)(self.display, code, state.group.into(), 0);
                if let Some(sign) = u8::try_from(symbol)
                    .ok()
                    .map(char::from)
                    .filter(|&c| c != ' ' && font::can_draw(c))
                {
                    layout.print(key, sign);
                }
            }
        }
        layout
    }
}
