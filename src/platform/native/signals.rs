//! Requests to stop that come from the system: Ctrl+C, a closed terminal, logging out.
//!
//! A handler can run at any moment, so it only sets a flag. The main loop sees that, and saves.

use std::sync::atomic::{AtomicBool, Ordering};

/// A program that is stuck, as on a pipe that nobody reads, is ended after this long.
const GRACE_SECONDS: u32 = 10;

static STOP: AtomicBool = AtomicBool::new(false);

/// Whether the program should save and exit.
pub fn must_stop() -> bool {
    STOP.load(Ordering::Relaxed)
}

/// Asks the program to save and exit.
pub fn request_stop() {
    STOP.store(true, Ordering::Relaxed);
}

/// From now on, the system's requests set [`must_stop`] and no longer end the program.
#[cfg(unix)]
pub fn listen() {
    extern "C" fn on_signal(_: libc::c_int) {
        request_stop();
        // SAFETY: `alarm` is one of the few calls that a signal handler may make.
        unsafe { libc::alarm(GRACE_SECONDS) };
    }
    let handler = on_signal as *const () as libc::sighandler_t;
    // SAFETY: the handler does nothing that could clash with the code that it interrupts.
    unsafe {
        libc::signal(libc::SIGTERM, handler);
        libc::signal(libc::SIGINT, handler);
        // `nohup` starts a program with this one ignored, and so it must stay.
        if libc::signal(libc::SIGHUP, handler) == libc::SIG_IGN {
            libc::signal(libc::SIGHUP, libc::SIG_IGN);
        }
    }
}

/// From now on, the system's requests set [`must_stop`] and no longer end the program.
#[cfg(windows)]
pub fn listen() {
    use std::ptr::{null, null_mut};
    use windows_sys::Win32::Foundation::HWND;
    use windows_sys::Win32::System::Console::SetConsoleCtrlHandler;
    use windows_sys::Win32::UI::WindowsAndMessaging::*;

    /// Windows ends the program when a handler returns, so these wait for it to end by itself.
    fn stop_and_wait() {
        request_stop();
        std::thread::sleep(std::time::Duration::from_secs(GRACE_SECONDS.into()));
    }
    extern "system" fn on_console_event(_: u32) -> i32 {
        stop_and_wait();
        0
    }
    extern "system" fn on_message(
        window: HWND,
        message: u32,
        wparam: usize,
        lparam: isize,
    ) -> isize {
        if message == WM_ENDSESSION && wparam != 0 {
            stop_and_wait();
        }
        // SAFETY: the message is passed on as it came.
        unsafe { DefWindowProcW(window, message, wparam, lparam) }
    }

    // SAFETY: the handler lasts as long as the program.
    unsafe { SetConsoleCtrlHandler(Some(on_console_event), 1) };
    // Only windows hear of logging out. This one is never shown, and has a thread of its own so
    // that it can wait while the main thread saves.
    std::thread::spawn(|| {
        let (name, none) = (windows_sys::w!("session listener"), null_mut());
        let class =
            WNDCLASSW { lpfnWndProc: Some(on_message), lpszClassName: name, ..Default::default() };
        let mut message = MSG::default();
        // SAFETY: every pointer is null or outlives its call.
        unsafe {
            RegisterClassW(&class);
            CreateWindowExW(0, name, null(), 0, 0, 0, 0, 0, none, none, none, null());
            while GetMessageW(&mut message, none, 0, 0) > 0 {
                DispatchMessageW(&message);
            }
        }
    });
}
