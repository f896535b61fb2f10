//! Windows's keyboard: which key is where, and what is printed on it.

use std::ptr::null_mut;

use windows_sys::Win32::UI::Input::KeyboardAndMouse::*;
use windows_sys::Win32::UI::Input::{
    RAWINPUTDEVICE, RIDEV_NOHOTKEYS, RIDEV_REMOVE, RegisterRawInputDevices,
};
use windows_sys::Win32::UI::WindowsAndMessaging::*;

use crate::engine::gfx::font;
use crate::engine::keys::{Key, Layout, key};

/// The bit of a key message that marks the keys that came after the first PC's.
const EXTENDED: isize = 1 << 24;
/// Those keys' scancodes. The others' are the same as ours.
const EXTENDED_KEYS: [(u8, Key); 19] = [
    (0x1c, key("numpadenter")),
    (0x1d, key("rightctrl")),
    (0x35, key("numpadslash")),
    (0x36, key("rightshift")),
    (0x38, key("rightalt")),
    (0x45, key("numlock")),
    (0x47, key("home")),
    (0x48, key("up")),
    (0x49, key("pageup")),
    (0x4b, key("left")),
    (0x4d, key("right")),
    (0x4f, key("end")),
    (0x50, key("down")),
    (0x51, key("pagedown")),
    (0x52, key("insert")),
    (0x53, key("delete")),
    (0x5b, key("leftsuper")),
    (0x5c, key("rightsuper")),
    (0x5d, key("menu")),
];

/// The key that a key message is about.
pub fn key_of(virtual_key: usize, details: isize) -> Option<Key> {
    let scancode = (details >> 16) as u8;
    match virtual_key as u16 {
        VK_PAUSE => Some(const { key("pause") }),
        _ if details & EXTENDED != 0 => {
            EXTENDED_KEYS.iter().find(|(code, _)| *code == scancode).map(|&(_, key)| key)
        }
        VK_CONTROL if alt_gr_follows() => None,
        _ => Key::from_scancode(scancode.into())
            .filter(|found| found.scancode() <= const { key("f12").scancode() }),
    }
}

/// Windows reports AltGr as the left Ctrl and the right Alt, at the same instant.
fn alt_gr_follows() -> bool {
    let mut next = MSG::default();
    // SAFETY: the message outlives the call.
    unsafe {
        PeekMessageW(&mut next, null_mut(), WM_KEYFIRST, WM_KEYLAST, PM_NOREMOVE) != 0
            && next.wParam == usize::from(VK_MENU)
            && next.lParam & EXTENDED != 0
            && next.time == GetMessageTime() as u32
    }
}

/// What each key types. One that our font cannot draw keeps its US name.
pub fn read_layout() -> Layout {
    const KEEP_DEAD_KEYS: u32 = 1 << 2;
    let mut layout = Layout::default();
    let main_block = (0..=key("slash").scancode()).filter_map(Key::from_scancode);
    for key in main_block.chain([key("angle")]) {
        let (scancode, no_modifiers, mut text) = (key.scancode() as u32, [0; 256], [0; 4]);
        // SAFETY: the state has 256 entries, and the text has as many as is said.
        let length = unsafe {
            let virtual_key = MapVirtualKeyW(scancode, MAPVK_VSC_TO_VK);
            ToUnicode(
                virtual_key,
                scancode,
                no_modifiers.as_ptr(),
                text.as_mut_ptr(),
                4,
                KEEP_DEAD_KEYS,
            )
        };
        // A dead key's length is -1.
        let sign = char::from_u32(text[0].into()).filter(|_| length.abs() == 1);
        if let Some(sign) = sign.filter(|&sign| sign > ' ' && font::can_draw(sign)) {
            layout.print(key, sign);
        }
    }
    layout
}

/// Stops the Windows keys from opening the Start menu while our window is in front, or lets them.
pub fn grab_windows_keys(grab: bool) {
    let keyboards = RAWINPUTDEVICE {
        usUsagePage: 1,
        usUsage: 6,
        dwFlags: if grab { RIDEV_NOHOTKEYS } else { RIDEV_REMOVE },
        hwndTarget: null_mut(),
    };
    // SAFETY: one device is passed, with its size.
    unsafe { RegisterRawInputDevices(&keyboards, 1, size_of::<RAWINPUTDEVICE>() as u32) };
}
