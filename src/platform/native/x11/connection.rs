//! A connection to the X server, with safe forms of the calls that every part of the window needs.

use std::ffi::{CStr, c_int, c_long, c_ulong};
use std::ptr::null_mut;

use x11_dl::xlib::{self, Atom, Display, XEvent, Xlib};

use crate::engine::geometry::{IVec2, ivec2};
use crate::engine::gfx::{Rect, rect};

/// An open display, which is never closed, and our window on it.
pub struct Connection {
    pub xlib: Xlib,
    pub display: *mut Display,
    pub root: xlib::Window,
    pub window: xlib::Window,
}

impl Connection {
    pub fn atom(&self, name: &CStr) -> Atom {
        // SAFETY: the display is open.
        unsafe { (self.xlib.XInternAtom)(self.display, name.as_ptr(), xlib::False) }
    }

    /// A property that holds numbers or atoms. It is empty if it is missing.
    pub fn property(&self, window: xlib::Window, name: &CStr) -> Vec<c_long> {
        let (name, any_type) = (self.atom(name), xlib::AnyPropertyType as Atom);
        let (mut format, mut count, mut data) = (0, 0, null_mut());
        // SAFETY: the display is open. Xlib gives `count` longs if the format is 32.
        unsafe {
            #[rustfmt::skip]
            (self.xlib.XGetWindowProperty)(
                self.display, window, name, 0, 1024, xlib::False, any_type,
                &mut 0, &mut format, &mut count, &mut 0, &mut data,
            );
            if data.is_null() {
                return Vec::new();
            }
            let count = if format == 32 { count as usize } else { 0 };
            let values = std::slice::from_raw_parts(data.cast(), count).to_vec();
            (self.xlib.XFree)(data.cast());
            values
        }
    }

    /// Whether a property that lists atoms has this one.
    pub fn lists(&self, window: xlib::Window, list: &CStr, atom: &CStr) -> bool {
        self.property(window, list).contains(&(self.atom(atom) as c_long))
    }

    /// Gives our window a property that holds numbers.
    pub fn set_numbers(&self, name: &CStr, values: &[c_ulong]) {
        let (name, data, count) = (self.atom(name), values.as_ptr().cast(), values.len() as c_int);
        let (kind, mode) = (xlib::XA_CARDINAL, xlib::PropModeReplace);
        // SAFETY: the display is open, and Xlib reads `count` longs.
        unsafe {
            (self.xlib.XChangeProperty)(
                self.display,
                self.window,
                name,
                kind,
                32,
                mode,
                data,
                count,
            )
        };
    }

    pub fn attributes(&self, window: xlib::Window) -> xlib::XWindowAttributes {
        // SAFETY: the display is open, and zeroes are valid attributes.
        unsafe {
            let mut attributes = std::mem::zeroed();
            (self.xlib.XGetWindowAttributes)(self.display, window, &mut attributes);
            attributes
        }
    }

    /// Where a window's inside lies on the desktop.
    pub fn area(&self, window: xlib::Window) -> Rect {
        let (&Self { ref xlib, display, root, .. }, mut x, mut y) = (self, 0, 0);
        // SAFETY: the display is open.
        unsafe {
            (xlib.XTranslateCoordinates)(display, window, root, 0, 0, &mut x, &mut y, &mut 0)
        };
        let attributes = self.attributes(window);
        rect(x, y, attributes.width, attributes.height)
    }

    /// Where the pointer is on the desktop.
    pub fn pointer(&self) -> IVec2 {
        let (&Self { ref xlib, display, root, .. }, mut x, mut y) = (self, 0, 0);
        // SAFETY: the display is open.
        unsafe {
            (xlib.XQueryPointer)(
                display, root, &mut 0, &mut 0, &mut x, &mut y, &mut 0, &mut 0, &mut 0,
            )
        };
        ivec2(x, y)
    }

    /// Sends all requests, and waits until the server has carried them out.
    pub fn sync(&self) {
        // SAFETY: the display is open.
        unsafe { (self.xlib.XSync)(self.display, xlib::False) };
    }

    /// The next event, if one is waiting.
    pub fn next_event(&self) -> Option<XEvent> {
        // SAFETY: the display is open, and zeroes are a valid event.
        unsafe {
            let mut event = std::mem::zeroed();
            ((self.xlib.XPending)(self.display) > 0).then(|| {
                (self.xlib.XNextEvent)(self.display, &mut event);
                event
            })
        }
    }
}
