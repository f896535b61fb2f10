//! The window on Windows. minifb opens it and shows its frames, and `messages` hears its input.

mod keyboard;
mod messages;

use std::ptr::{null, null_mut};

use windows_sys::Win32::Foundation::{HWND, POINT, RECT};
use windows_sys::Win32::Graphics::Gdi::*;
use windows_sys::Win32::System::Console::*;
use windows_sys::Win32::System::LibraryLoader::GetModuleHandleW;
use windows_sys::Win32::System::Power::{ES_DISPLAY_REQUIRED, SetThreadExecutionState};
use windows_sys::Win32::UI::HiDpi::*;
use windows_sys::Win32::UI::WindowsAndMessaging::*;

use crate::engine::geometry::IVec2;
use crate::engine::gfx::{Canvas, Rect, rect};
use crate::engine::input::InputEvent;
use crate::engine::keys::Layout;
use crate::platform::backend::{Identity, Surface};
use crate::platform::viewport::Viewport;

use super::scaler::Scaler;
use super::window::{Grab, MIN_SIZE, Window, open_minifb};

/// Readies the process for a window, or for the terminal that it was started from.
pub fn prepare_process() {
    // SAFETY: neither call takes a pointer.
    unsafe {
        // A program with a window gets no console of its own. Output that has been redirected
        // stays so.
        AttachConsole(ATTACH_PARENT_PROCESS);
        // Our manifest says so too, but a game in another crate may have none.
        SetProcessDpiAwarenessContext(DPI_AWARENESS_CONTEXT_PER_MONITOR_AWARE_V2);
    }
}

/// Shows a fatal error in a message box, if standard error goes nowhere.
pub fn alert(title: &str, message: &str) {
    let [title, message]: [Vec<u16>; 2] =
        [title, message].map(|text| text.encode_utf16().chain([0]).collect());
    // SAFETY: both texts end in a zero.
    unsafe {
        if GetStdHandle(STD_ERROR_HANDLE).is_null() {
            MessageBoxW(null_mut(), message.as_ptr(), title.as_ptr(), MB_ICONERROR);
        }
    }
}

pub struct SystemWindow {
    minifb: minifb::Window,
    handle: HWND,
    /// minifb keeps a pointer to its pixels, and paints from them between frames.
    scaler: Scaler,
    area: Rect,
    /// Where to go back to from fullscreen.
    windowed: Option<WINDOWPLACEMENT>,
    grab: Grab,
}

impl Window for SystemWindow {
    fn open(identity: &Identity) -> Result<Self, String> {
        let scale_mode = minifb::ScaleMode::UpperLeft;
        let options = minifb::WindowOptions { resize: true, scale_mode, ..Default::default() };
        let minifb = open_minifb(identity.title, MIN_SIZE, options)?;
        let handle = minifb.get_window_handle();
        messages::listen(handle);
        // SAFETY: the window is open. A small number in place of a name is a resource's id.
        unsafe {
            let icon = LoadIconW(GetModuleHandleW(null()), std::ptr::without_provenance(1));
            SendMessageW(handle, WM_SETICON, ICON_BIG as usize, icon as isize);
        }
        let (scaler, area, grab) = (Scaler::default(), client_area(handle), Grab::default());
        Ok(Self { minifb, handle, scaler, area, windowed: None, grab })
    }

    fn work_area(&self, point: Option<IVec2>) -> Rect {
        let point = point.unwrap_or_else(|| {
            let mut pointer = POINT::default();
            // SAFETY: the point outlives the call.
            unsafe { GetCursorPos(&mut pointer) };
            IVec2::new(pointer.x, pointer.y)
        });
        let (free, frame) = (from_win32(monitor(point).rcWork), self.frame());
        free.part(-frame.x, -frame.y, free.width - frame.width, free.height - frame.height)
    }

    fn place(&mut self, area: Rect) {
        // SAFETY: the window is open.
        unsafe { ShowWindow(self.handle, SW_RESTORE) };
        // The frame's thickness depends on the monitor, so the first move may change it.
        for _ in 0..2 {
            let frame = self.frame();
            let (width, height) = (area.width + frame.width, area.height + frame.height);
            self.set_bounds(area.part(frame.x, frame.y, width, height));
        }
    }

    fn area(&self) -> Rect {
        self.area
    }

    /// Fullscreen is a window with no frame that covers its monitor.
    fn set_fullscreen(&mut self, fullscreen: bool) {
        let style = WS_VISIBLE | if fullscreen { WS_POPUP } else { WS_OVERLAPPEDWINDOW };
        let length = size_of::<WINDOWPLACEMENT>() as u32;
        let mut placement = WINDOWPLACEMENT { length, ..Default::default() };
        // SAFETY: the window is open, and the placement says how large it is.
        unsafe {
            GetWindowPlacement(self.handle, &mut placement);
            SetWindowLongW(self.handle, GWL_STYLE, style as i32);
            if fullscreen {
                self.windowed = Some(placement);
                self.set_bounds(from_win32(monitor(self.area.centre()).rcMonitor));
            } else if let Some(windowed) = self.windowed.take() {
                SetWindowPlacement(self.handle, &windowed);
                let only_the_frame = SWP_NOMOVE | SWP_NOSIZE | SWP_NOZORDER | SWP_FRAMECHANGED;
                SetWindowPos(self.handle, null_mut(), 0, 0, 0, 0, only_the_frame);
            }
        }
    }

    fn is_fullscreen(&self) -> bool {
        self.windowed.is_some()
    }

    fn poll(&mut self, events: &mut Vec<InputEvent>, layout: &mut Layout) -> Surface {
        self.minifb.update();
        let layout_changed = messages::take(events);
        if layout_changed {
            *layout = keyboard::read_layout();
        }
        let area = client_area(self.handle);
        // A minimised window has no size at all.
        if area.width == 0 || area.height == 0 {
            return Surface::Hidden;
        }
        self.area = area;
        if layout_changed { Surface::Damaged } else { Surface::Intact }
    }

    fn grab(&mut self, wanted: Grab) {
        let before = std::mem::replace(&mut self.grab, wanted);
        if wanted.pointer != before.pointer {
            self.minifb.set_cursor_visibility(!wanted.pointer);
        }
        if wanted.system_keys != before.system_keys {
            keyboard::grab_windows_keys(wanted.system_keys);
        }
        let area = self.area;
        let bounds = RECT { left: area.x, top: area.y, right: area.right(), bottom: area.bottom() };
        // Windows forgets the bounds at the least excuse, so they are set every frame.
        if wanted.pointer || before.pointer {
            // SAFETY: the bounds outlive the call.
            unsafe { ClipCursor(if wanted.pointer { &bounds } else { null() }) };
        }
    }

    fn keep_awake(&self) {
        // SAFETY: the call takes no pointer.
        unsafe { SetThreadExecutionState(ES_DISPLAY_REQUIRED) };
    }

    fn present(&mut self, framebuffer: &Canvas, viewport: Viewport) {
        let (pixels, size) = (self.scaler.scale(framebuffer, viewport), viewport.window);
        // It refuses only a buffer of the wrong size.
        _ = self.minifb.update_with_buffer(pixels, size.x as usize, size.y as usize);
    }
}

impl SystemWindow {
    /// The frame around an inside of no size.
    fn frame(&self) -> Rect {
        let mut frame = RECT::default();
        // SAFETY: the window is open, and the rectangle outlives the call.
        unsafe {
            let dpi = GetDpiForWindow(self.handle);
            AdjustWindowRectExForDpi(&mut frame, WS_OVERLAPPEDWINDOW, 0, 0, dpi);
        }
        from_win32(frame)
    }

    /// Moves and resizes the window, frame and all.
    fn set_bounds(&mut self, Rect { x, y, width, height }: Rect) {
        // SAFETY: the window is open.
        unsafe { SetWindowPos(self.handle, HWND_TOP, x, y, width, height, SWP_FRAMECHANGED) };
        self.area = client_area(self.handle);
    }
}

impl Drop for SystemWindow {
    fn drop(&mut self) {
        self.grab(Grab::default());
    }
}

fn from_win32(RECT { left, top, right, bottom }: RECT) -> Rect {
    rect(left, top, right - left, bottom - top)
}

fn client_area(window: HWND) -> Rect {
    let (mut size, mut corner) = (RECT::default(), POINT::default());
    // SAFETY: both outlive their calls.
    unsafe {
        GetClientRect(window, &mut size);
        ClientToScreen(window, &mut corner);
    }
    from_win32(size).moved(corner.x, corner.y)
}

/// The monitor nearest to a point.
fn monitor(IVec2 { x, y }: IVec2) -> MONITORINFO {
    let mut info = MONITORINFO { cbSize: size_of::<MONITORINFO>() as u32, ..Default::default() };
    // SAFETY: the description says how large it is.
    unsafe {
        GetMonitorInfoW(MonitorFromPoint(POINT { x, y }, MONITOR_DEFAULTTONEAREST), &mut info)
    };
    info
}
