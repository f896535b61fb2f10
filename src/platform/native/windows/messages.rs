//! The window's messages, heard before minifb hears them. It would lose short clicks and wheel
//! notches, swallow Alt+F4, and never report Alt or the Windows keys.

use std::cell::{Cell, RefCell};

use windows_sys::Win32::Foundation::HWND;
use windows_sys::Win32::UI::Input::KeyboardAndMouse::{ReleaseCapture, SetCapture, VK_F4};
use windows_sys::Win32::UI::WindowsAndMessaging::*;

use crate::engine::geometry::ivec2;
use crate::engine::input::InputEvent;
use crate::engine::keys::{Key, key};
use crate::platform::native::signals::request_stop;
use crate::platform::native::window::MIN_SIZE;

use super::keyboard;

/// The bits of a mouse message that say which buttons are down.
const ANY_BUTTON: usize = 0b111_0011;

thread_local! {
    static MINIFB_PROCEDURE: Cell<WNDPROC> = const { Cell::new(None) };
    static EVENTS: RefCell<Vec<InputEvent>> = const { RefCell::new(Vec::new()) };
    static LAYOUT_CHANGED: Cell<bool> = const { Cell::new(true) };
    /// What a touchpad has scrolled short of a notch.
    static SCROLLED: Cell<i32> = const { Cell::new(0) };
}

/// Puts our window procedure in front of minifb's.
pub fn listen(window: HWND) {
    // SAFETY: what is stored under this index, before and after, is a window procedure.
    unsafe {
        let theirs = SetWindowLongPtrW(window, GWLP_WNDPROC, procedure as *const () as _);
        MINIFB_PROCEDURE.set(std::mem::transmute::<usize, WNDPROC>(theirs as usize));
    }
}

/// Moves what has been heard to `events`. True if the keyboard's layout has changed.
pub fn take(events: &mut Vec<InputEvent>) -> bool {
    EVENTS.with_borrow_mut(|heard| events.append(heard));
    LAYOUT_CHANGED.take()
}

fn push(event: InputEvent) {
    EVENTS.with_borrow_mut(|events| {
        if matches!(event, InputEvent::Move(_)) {
            events.pop_if(|last| matches!(last, InputEvent::Move(_)));
        }
        events.push(event);
    });
}

extern "system" fn procedure(window: HWND, message: u32, wparam: usize, lparam: isize) -> isize {
    match message {
        WM_CLOSE => request_stop(),
        WM_SYSKEYDOWN if wparam == usize::from(VK_F4) => request_stop(),
        WM_KEYDOWN | WM_SYSKEYDOWN | WM_KEYUP | WM_SYSKEYUP => {
            let down = matches!(message, WM_KEYDOWN | WM_SYSKEYDOWN);
            keyboard::key_of(wparam, lparam)
                .into_iter()
                .for_each(|key| push(InputEvent::change(key, down)));
        }
        WM_CHAR => {
            let typed = char::from_u32(wparam as u32).filter(|c| !c.is_control());
            typed.into_iter().for_each(|c| push(InputEvent::Typed(c)));
        }
        // Windows would beep at Alt with a letter.
        WM_SYSCHAR => {}
        WM_MOUSEWHEEL => scroll((wparam >> 16) as i16),
        WM_MOUSEFIRST..=WM_XBUTTONUP => handle_mouse(window, message, wparam, lparam),
        // SAFETY: this message points to the limits, for us to change.
        WM_GETMINMAXINFO => unsafe {
            let smallest = &mut (*(lparam as *mut MINMAXINFO)).ptMinTrackSize;
            (smallest.x, smallest.y) = MIN_SIZE.into();
        },
        _ => {
            match message {
                // The game loop stands still while the window is dragged, so that pauses too.
                WM_KILLFOCUS | WM_ENTERSIZEMOVE => push(InputEvent::Blur),
                WM_SETFOCUS | WM_EXITSIZEMOVE => push(InputEvent::Focus),
                WM_INPUTLANGCHANGE => LAYOUT_CHANGED.set(true),
                _ => {}
            }
            // SAFETY: the message is passed on as it came.
            return unsafe {
                CallWindowProcW(MINIFB_PROCEDURE.get(), window, message, wparam, lparam)
            };
        }
    }
    0
}

fn handle_mouse(window: HWND, message: u32, wparam: usize, lparam: isize) {
    push(InputEvent::Move(ivec2((lparam as i16).into(), ((lparam >> 16) as i16).into())));
    let button = match message {
        WM_LBUTTONDOWN | WM_LBUTTONUP => Key::LEFT_MOUSE,
        WM_RBUTTONDOWN | WM_RBUTTONUP => Key::RIGHT_MOUSE,
        WM_MBUTTONDOWN | WM_MBUTTONUP => const { key("middlemouse") },
        WM_XBUTTONDOWN | WM_XBUTTONUP if (wparam >> 16) as u16 == XBUTTON1 => {
            const { key("backmouse") }
        }
        WM_XBUTTONDOWN | WM_XBUTTONUP => const { key("forwardmouse") },
        _ => return,
    };
    let down = matches!(message, WM_LBUTTONDOWN | WM_RBUTTONDOWN | WM_MBUTTONDOWN | WM_XBUTTONDOWN);
    push(InputEvent::change(button, down));
    // While it has the capture, the window hears of a button that comes up outside it.
    // SAFETY: the window is open.
    unsafe {
        if down {
            SetCapture(window);
        } else if wparam & ANY_BUTTON == 0 {
            ReleaseCapture();
        }
    }
}

fn scroll(amount: i16) {
    let (total, notch) = (SCROLLED.get() + i32::from(amount), WHEEL_DELTA as i32);
    SCROLLED.set(total % notch);
    let key = if total > 0 { const { key("wheelup") } } else { const { key("wheeldown") } };
    for _ in 0..total.abs() / notch {
        push(InputEvent::Down(key));
        push(InputEvent::Up(key));
    }
}
