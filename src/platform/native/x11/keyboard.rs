//! X11's keyboard: which key is where, what is printed on it, and what it types.

use std::ffi::{CStr, c_void};
use std::ptr::null_mut;

use x11_dl::keysym::*;
use x11_dl::xlib::{self, XEvent, XKeyEvent};

use crate::engine::gfx::font;
use crate::engine::input::InputEvent;
use crate::engine::keys::{Key, Layout, key};

use super::connection::Connection;

const CORE_KEYBOARD: u32 = 0x100;
const KEY_NAMES: u32 = 1 << 9;
/// Where a key event's state holds the number of the layout in use.
const GROUP_SHIFT: u32 = 13;

/// XKB's name for each position, in the order of our scancodes. Servers number keys in different
/// ways, but all use these names.
const POSITIONS: &str = "_ ESC AE01 AE02 AE03 AE04 AE05 AE06 AE07 AE08 AE09 AE10 AE11 AE12 BKSP \
    TAB AD01 AD02 AD03 AD04 AD05 AD06 AD07 AD08 AD09 AD10 AD11 AD12 RTRN \
    LCTL AC01 AC02 AC03 AC04 AC05 AC06 AC07 AC08 AC09 AC10 AC11 TLDE \
    LFSH BKSL AB01 AB02 AB03 AB04 AB05 AB06 AB07 AB08 AB09 AB10 RTSH \
    KPMU LALT SPCE CAPS FK01 FK02 FK03 FK04 FK05 FK06 FK07 FK08 FK09 FK10 NMLK SCLK \
    KP7 KP8 KP9 KPSU KP4 KP5 KP6 KPAD KP1 KP2 KP3 KP0 KPDL _ _ LSGT FK11 FK12 _ _ _ _ _ _ _ \
    KPEN RCTL KPDV _ RALT _ HOME UP PGUP LEFT RGHT END DOWN PGDN \
    INS DELE _ _ _ _ _ _ _ PAUS _ _ _ _ _ LWIN RWIN COMP";

/// These keys go by their meaning, so that they follow a player's remapping.
const BY_MEANING: [(u32, Key); 9] = [
    (XK_Escape, Key::ESCAPE),
    (XK_Return, Key::ENTER),
    (XK_Tab, key("tab")),
    (XK_BackSpace, Key::BACKSPACE),
    (XK_Caps_Lock, key("capslock")),
    (XK_Up, key("up")),
    (XK_Down, key("down")),
    (XK_Left, key("left")),
    (XK_Right, key("right")),
];

/// A dead key types nothing by itself, so it is labelled with its accent.
const ACCENTS: [(u32, char); 5] = [
    (XK_dead_grave, '`'),
    (XK_dead_acute, '´'),
    (XK_dead_circumflex, '^'),
    (XK_dead_tilde, '~'),
    (XK_dead_diaeresis, '¨'),
];

pub struct Keyboard {
    /// The input context, which composes dead keys. It is null if Xlib could not make one.
    context: xlib::XIC,
    /// The key for each of the server's key codes.
    keys: [Option<Key>; 256],
    /// The key codes that are down.
    held: Vec<u8>,
}

impl Keyboard {
    pub fn new(x: &Connection) -> Self {
        let (xlib, end) = (&x.xlib, null_mut::<c_void>());
        // SAFETY: the display is open, no other thread uses the locale, and the list of the
        // context's settings ends in a null.
        let context = unsafe {
            let (change, detail) = (xlib::XkbStateNotify as u32, xlib::XkbGroupStateMask);
            (xlib.XkbSelectEventDetails)(x.display, CORE_KEYBOARD, change, detail, detail);
            // Outside a UTF-8 locale, dead keys compose only the letters of Western Europe.
            _ = [c"", c"C.UTF-8", c"en_US.UTF-8"].into_iter().any(|locale| {
                !libc::setlocale(libc::LC_CTYPE, locale.as_ptr()).is_null()
                    && CStr::from_ptr(libc::nl_langinfo(libc::CODESET)) == c"UTF-8"
                    && (xlib.XSupportsLocale)() != xlib::False
            });
            (xlib.XSetLocaleModifiers)(c"".as_ptr());
            let method = (xlib.XOpenIM)(x.display, null_mut(), null_mut(), null_mut());
            let (style, window) = (xlib::XNInputStyle_0.as_ptr(), xlib::XNClientWindow_0.as_ptr());
            let plain = (xlib::XIMPreeditNothing | xlib::XIMStatusNothing) as usize;
            match method.is_null() {
                true => null_mut(),
                false => (xlib.XCreateIC)(method, style, plain, window, x.window, end),
            }
        };
        if !context.is_null() {
            // SAFETY: the context was just made.
            unsafe { (xlib.XSetICFocus)(context) };
        }
        Self { context, keys: [None; 256], held: Vec::new() }
    }

    /// Learns the keys afresh, and gives their labels. One that our font cannot draw keeps its US
    /// name.
    pub fn read_layout(&mut self, x: &Connection) -> Layout {
        // SAFETY: the display is open, and zeroes are a valid state and a valid event.
        let (group, mut press) = unsafe {
            let mut state: xlib::XkbStateRec = std::mem::zeroed();
            (x.xlib.XkbGetState)(x.display, CORE_KEYBOARD, &mut state);
            (
                state.group,
                XKeyEvent { type_: xlib::KeyPress, display: x.display, ..std::mem::zeroed() },
            )
        };
        let mut layout = Layout::default();
        for (code, name) in position_names(x) {
            (press.keycode, press.state) = (code.into(), u32::from(group) << GROUP_SHIFT);
            let (text, symbol) = self.look_up(x, &mut press);
            let by_meaning = BY_MEANING.iter().find(|(meaning, _)| symbol == *meaning);
            let name = if name == "MENU" { "COMP" } else { &name };
            let by_position = POSITIONS.split(' ').position(|position| position == name);
            let key = by_meaning.map(|&(_, key)| key).or(by_position.and_then(Key::from_scancode));
            self.keys[usize::from(code)] = key;
            let accent = ACCENTS.iter().find(|(dead_key, _)| symbol == *dead_key);
            if let Some(key) = key.filter(|_| !name.starts_with("KP"))
                && let Some(sign) = accent.map(|&(_, accent)| accent).or(text.parse().ok())
                && sign > ' '
                && font::can_draw(sign)
            {
                layout.print(key, sign);
            }
        }
        layout
    }

    /// Takes in a key going down, repeating or coming up.
    pub fn handle(&mut self, x: &Connection, mut event: XEvent, events: &mut Vec<InputEvent>) {
        let (code, down) =
            (XKeyEvent::from(event).keycode as u8, event.get_type() == xlib::KeyPress);
        self.held.retain(|&held| held != code);
        self.held.extend(down.then_some(code));
        events.extend(self.keys[usize::from(code)].map(|key| InputEvent::change(key, down)));
        // The filter keeps a dead key and the letter after it, and queues a press of code 0 that
        // types the two as one.
        // SAFETY: the event is one of Xlib's own.
        if unsafe { (x.xlib.XFilterEvent)(&mut event, 0) } == xlib::False && down {
            let (text, _) = self.look_up(x, &mut event.into());
            events.extend(text.chars().filter(|c| !c.is_control()).map(InputEvent::Typed));
        }
    }

    /// Releases the keys that came up while another program had the keyboard.
    pub fn release_missed(&mut self, x: &Connection, events: &mut Vec<InputEvent>) {
        let mut bits = [0u8; 32];
        // SAFETY: the display is open, and Xlib writes 32 bytes.
        unsafe { (x.xlib.XQueryKeymap)(x.display, bits.as_mut_ptr().cast()) };
        let is_up = |code: &mut u8| bits[usize::from(*code / 8)] & 1 << (*code % 8) == 0;
        let released = self.held.extract_if(.., is_up);
        events.extend(released.filter_map(|code| self.keys[usize::from(code)]).map(InputEvent::Up));
    }

    /// What a press types, and its key symbol.
    fn look_up(&self, x: &Connection, press: &mut XKeyEvent) -> (String, u32) {
        let (mut bytes, mut symbol) = ([0u8; 32], 0);
        if self.context.is_null() {
            return (String::new(), 0);
        }
        let (buffer, size) = (bytes.as_mut_ptr().cast(), bytes.len() as i32);
        // SAFETY: the context is open, and Xlib writes at most `size` bytes.
        let length = unsafe {
            (x.xlib.Xutf8LookupString)(self.context, press, buffer, size, &mut symbol, &mut 0)
        };
        (
            String::from_utf8_lossy(bytes.get(..length as usize).unwrap_or_default()).into(),
            symbol as u32,
        )
    }
}

/// Each of the server's key codes, with XKB's name for its position.
fn position_names(x: &Connection) -> Vec<(u8, String)> {
    // SAFETY: the display is open. Once `XkbGetNames` has succeeded there is a name for each code.
    unsafe {
        let keyboard = (x.xlib.XkbGetMap)(x.display, 0, CORE_KEYBOARD);
        if keyboard.is_null() || (x.xlib.XkbGetNames)(x.display, KEY_NAMES, keyboard) != 0 {
            return Vec::new();
        }
        let name = |code: u8| {
            let letters = (*(*(*keyboard).names).keys.add(code.into())).name;
            letters.into_iter().take_while(|&c| c != 0).map(|c| char::from(c as u8)).collect()
        };
        let codes = (*keyboard).min_key_code..=(*keyboard).max_key_code;
        let names = codes.map(|code| (code, name(code))).collect();
        (x.xlib.XkbFreeKeyboard)(keyboard, 0, xlib::True);
        names
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_positions_line_up_with_our_scancodes() {
        for (scancode, name) in POSITIONS.split(' ').enumerate() {
            assert_eq!(Key::from_scancode(scancode).is_some(), name != "_", "{name}");
        }
        assert_eq!(POSITIONS.split(' ').count(), Key::LEFT_MOUSE.scancode());
    }
}
