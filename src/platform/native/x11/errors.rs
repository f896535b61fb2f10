//! Xlib ends the program at any error, which would skip the save. These handlers only take note.

use std::ffi::{c_int, c_void};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use x11_dl::xlib::{Display, XErrorEvent, Xlib};

static HAS_ERROR: AtomicBool = AtomicBool::new(false);
static DISCONNECTED: AtomicBool = AtomicBool::new(false);

extern "C" fn on_error(_: *mut Display, _: *mut XErrorEvent) -> c_int {
    HAS_ERROR.store(true, Relaxed);
    0
}

extern "C" fn on_disconnection(_: *mut Display) -> c_int {
    DISCONNECTED.store(true, Relaxed);
    0
}

extern "C" fn carry_on(_: *mut Display, _: *mut c_void) {}

/// Installs the handlers.
///
/// # Safety
/// The display must be open.
pub unsafe fn survive(xlib: &Xlib, display: *mut Display) {
    type SetExitHandler =
        unsafe extern "C" fn(*mut Display, extern "C" fn(*mut Display, *mut c_void), *mut c_void);
    // SAFETY: the symbol has that type in every libX11 that has it, which is 1.7 and later.
    unsafe {
        (xlib.XSetErrorHandler)(Some(on_error));
        (xlib.XSetIOErrorHandler)(Some(on_disconnection));
        let library = libc::dlopen(c"libX11.so.6".as_ptr(), libc::RTLD_LAZY);
        let symbol = libc::dlsym(library, c"XSetIOErrorExitHandler".as_ptr());
        if let Some(set) = std::mem::transmute::<*mut c_void, Option<SetExitHandler>>(symbol) {
            set(display, carry_on, std::ptr::null_mut());
        }
    }
}

/// Whether a request has failed since this was last asked.
pub fn take_error() -> bool {
    HAS_ERROR.swap(false, Relaxed)
}

/// Whether the server has gone. Xlib must then be left alone.
pub fn is_disconnected() -> bool {
    DISCONNECTED.load(Relaxed)
}

/// Looks at the server's socket before Xlib does, since an older Xlib exits whatever we do.
pub fn check_socket(fd: c_int) {
    let mut socket = libc::pollfd { fd, events: libc::POLLRDHUP, revents: 0 };
    // SAFETY: one entry is passed, and one is declared.
    if unsafe { libc::poll(&mut socket, 1, 0) } > 0 {
        DISCONNECTED.store(true, Relaxed);
    }
}
