//! Dealing with the window manager, by the ICCCM and EWMH conventions, or doing without one.

use std::ffi::{CString, c_long, c_ulong};
use std::time::{Duration, Instant};

use x11_dl::xlib;
use x11_dl::xrandr::Xrandr;

use crate::engine::geometry::IVec2;
use crate::engine::gfx::{Rect, rect};
use crate::platform::backend::Identity;
use crate::platform::native::window::MIN_SIZE;

use super::connection::Connection;

/// How long a window manager is given to answer.
const PATIENCE: Duration = Duration::from_secs(1);
/// The frame's left, right, top and bottom, under a window manager that never says. These are
/// Weston's, whose frame includes a wide shadow.
const WIDE_FRAME: [i32; 4] = [38, 38, 59, 38];

fn wait_until(done: impl Fn() -> bool) {
    let start = Instant::now();
    while !done() && start.elapsed() < PATIENCE {
        std::thread::sleep(Duration::from_millis(1));
    }
}

fn is_present(x: &Connection) -> bool {
    x.attributes(x.root).all_event_masks & xlib::SubstructureRedirectMask != 0
}

fn is_mapped(x: &Connection) -> bool {
    x.attributes(x.window).map_state != xlib::IsUnmapped
}

/// Takes the window off the screen.
///
/// minifb shows a window at once, but a manager reads its class and position only as it appears.
pub fn withdraw(x: &Connection) {
    wait_until(|| is_mapped(x));
    // SAFETY: the display is open.
    unsafe { (x.xlib.XWithdrawWindow)(x.display, x.window, (x.xlib.XDefaultScreen)(x.display)) };
    wait_until(|| x.property(x.window, c"WM_STATE").first().is_none_or(|&state| state == 0));
}

/// The width of the frame's left, right, top and bottom. It is known once the window is showing.
pub fn frame(x: &Connection) -> [i32; 4] {
    match x.property(x.window, c"_NET_FRAME_EXTENTS")[..] {
        [left, right, top, bottom] => [left, right, top, bottom].map(|side| side as i32),
        _ if is_present(x) && !x.lists(x.root, c"_NET_SUPPORTED", c"_NET_FRAME_EXTENTS") => {
            WIDE_FRAME
        }
        _ => [0; 4],
    }
}

/// Tells docks and task bars what the window is.
pub fn identify(x: &Connection, identity: &Identity) {
    let id = CString::new(identity.id).unwrap_or_default();
    let name = id.as_ptr().cast_mut();
    // SAFETY: the display is open, Xlib only reads the name, and zeroes are valid hints.
    unsafe {
        let mut class = xlib::XClassHint { res_name: name, res_class: name };
        (x.xlib.XSetClassHint)(x.display, x.window, &mut class);
        let mut hints = xlib::XWMHints { flags: xlib::InputHint, input: 1, ..std::mem::zeroed() };
        (x.xlib.XSetWMHints)(x.display, x.window, &mut hints);
    }
    x.set_numbers(c"_NET_WM_PID", &[c_ulong::from(std::process::id())]);

    // A second, larger copy keeps the icon's pixels sharp where it is shown large.
    let (pixels, mut icons) = (identity.icon.as_chunks().0, Vec::new());
    let side = pixels.len().isqrt();
    for size in [side, 4 * side].into_iter().filter(|&size| size > 0) {
        icons.extend([size as c_ulong; 2]);
        icons.extend((0..size * size).map(|n| {
            let [r, g, b, alpha] = pixels[n / size * side / size * side + n % size * side / size];
            c_ulong::from(u32::from_be_bytes([alpha, r, g, b]))
        }));
    }
    x.set_numbers(c"_NET_WM_ICON", &icons);
}

/// The monitor that holds `point`, or else the first.
pub fn monitor(x: &Connection, point: IVec2) -> Rect {
    let mut monitors = Vec::new();
    if let Ok(xrandr) = Xrandr::open() {
        let mut count = 0;
        // SAFETY: the display is open, and a list that is not null has `count` entries.
        unsafe {
            let list = (xrandr.XRRGetMonitors)(x.display, x.root, xlib::True, &mut count);
            if !list.is_null() {
                let found = std::slice::from_raw_parts(list, count as usize);
                monitors.extend(found.iter().map(|one| rect(one.x, one.y, one.width, one.height)));
                (xrandr.XRRFreeMonitors)(list);
            }
        }
    }
    let holder = monitors.iter().find(|monitor| monitor.contains(point));
    holder.or(monitors.first()).copied().unwrap_or_else(|| x.area(x.root))
}

/// The part of a monitor that panels leave free.
pub fn without_panels(x: &Connection, monitor: Rect) -> Rect {
    let desktop = x.property(x.root, c"_NET_CURRENT_DESKTOP").first().map_or(0, |&n| n as usize);
    let areas = x.property(x.root, c"_NET_WORKAREA");
    let area = areas.as_chunks().0.get(desktop).map(|numbers| numbers.map(|n| n as i32));
    let free = area.map(|[x, y, width, height]| rect(x, y, width, height).clipped(monitor));
    // Some managers give the work area of the first monitor only.
    free.filter(|free| free.width >= MIN_SIZE.x && free.height >= MIN_SIZE.y).unwrap_or(monitor)
}

/// Asks for an area, and shows the window if it is not showing.
pub fn place(x: &Connection, area: Rect) {
    let Rect { x: left, y: top, width, height } = area;
    // SAFETY: the display is open, and zeroes are valid hints.
    unsafe {
        let mut hints = xlib::XSizeHints {
            flags: xlib::USPosition | xlib::USSize | xlib::PMinSize | xlib::PWinGravity,
            x: left,
            y: top,
            width,
            height,
            min_width: MIN_SIZE.x,
            min_height: MIN_SIZE.y,
            // The position is that of the window's inside, not its frame.
            win_gravity: xlib::StaticGravity,
            ..std::mem::zeroed()
        };
        (x.xlib.XSetWMNormalHints)(x.display, x.window, &mut hints);
        (x.xlib.XMoveResizeWindow)(x.display, x.window, left, top, width as u32, height as u32);
        (x.xlib.XMapWindow)(x.display, x.window);
    }
    wait_until(|| is_mapped(x));
}

/// Asks the manager to switch fullscreen. False if there is none that can.
pub fn ask_fullscreen(x: &Connection, fullscreen: bool) -> bool {
    if !is_present(x) || !x.lists(x.root, c"_NET_SUPPORTED", c"_NET_WM_STATE_FULLSCREEN") {
        return false;
    }
    // SAFETY: the display is open, and zeroes are a valid event.
    unsafe {
        let mut message = xlib::XClientMessageEvent {
            type_: xlib::ClientMessage,
            window: x.window,
            message_type: x.atom(c"_NET_WM_STATE"),
            format: 32,
            ..std::mem::zeroed()
        };
        message.data.set_long(0, fullscreen.into());
        message.data.set_long(1, x.atom(c"_NET_WM_STATE_FULLSCREEN") as c_long);
        let to_manager = xlib::SubstructureRedirectMask | xlib::SubstructureNotifyMask;
        (x.xlib.XSendEvent)(x.display, x.root, xlib::False, to_manager, &mut message.into());
    }
    true
}
