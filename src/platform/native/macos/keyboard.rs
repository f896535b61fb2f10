//! The Mac's keyboard: which key is where, what is printed on it, and what it types.

use std::ffi::c_void;

use objc2::rc::Retained;
use objc2::runtime::AnyObject;
use objc2_app_kit::{NSEvent, NSEventModifierFlags, NSEventType};
use objc2_foundation::NSData;

use crate::engine::gfx::font;
use crate::engine::input::InputEvent;
use crate::engine::keys::{Key, Layout, key};

/// Our name for each of the Mac's key codes, in order. `_` is a code that has none.
const POSITIONS: &str = "A S D F H G Z X C V Angle B Q W E R \
    Y T 1 2 3 4 6 5 Equal 9 7 Minus 8 0 RightBracket O \
    U LeftBracket I P Enter L J Apostrophe K Semicolon Backslash Comma Slash N M Period \
    Tab Space Backquote Backspace _ Escape RightSuper LeftSuper \
    LeftShift CapsLock LeftAlt LeftCtrl RightShift RightAlt RightCtrl _ \
    _ NumPadDot _ NumPadAsterisk _ NumPadPlus _ NumLock _ _ _ NumPadSlash NumPadEnter _ NumPadMinus _ \
    _ _ NumPad0 NumPad1 NumPad2 NumPad3 NumPad4 NumPad5 NumPad6 NumPad7 _ NumPad8 NumPad9 _ _ _ \
    F5 F6 F7 F3 F8 F9 _ F11 _ _ _ _ _ F10 Menu F12 \
    _ _ Insert Home PageUp Delete F4 End F2 PageDown F1 Left Right Down Up";
/// The keys that type come before this code.
const FIRST_CONTROL_CODE: u16 = 0x33;

/// Modifier keys are reported only as these bits of an event's flags.
const MODIFIERS: [(Key, usize); 8] = [
    (key("leftctrl"), 0x1),
    (key("leftshift"), 0x2),
    (key("rightshift"), 0x4),
    (key("leftsuper"), 0x8),
    (key("rightsuper"), 0x10),
    (key("leftalt"), 0x20),
    (key("rightalt"), 0x40),
    (key("rightctrl"), 0x2000),
];

#[link(name = "Carbon", kind = "framework")]
unsafe extern "C" {
    static kTISPropertyUnicodeKeyLayoutData: *const c_void;
    safe fn LMGetKbdType() -> u8;
    safe fn TISCopyCurrentKeyboardLayoutInputSource() -> *mut AnyObject;
    fn TISGetInputSourceProperty(source: &AnyObject, name: *const c_void) -> *mut NSData;
    fn UCKeyTranslate(
        table: *const u8,
        code: u16,
        action: u16,
        modifiers: u32,
        keyboard_type: u32,
        options: u32,
        dead_key: &mut u32,
        capacity: usize,
        length: &mut usize,
        text: *mut u16,
    ) -> i32;
}

#[derive(Default)]
pub struct Keyboard {
    /// The layout in use, and the system's table of what its keys type.
    source: Option<Retained<AnyObject>>,
    table: Vec<u8>,
    /// The dead key that is waiting for its letter.
    dead_key: u32,
}

impl Keyboard {
    /// Fills `layout` if the player has switched. A key that our font cannot draw keeps its US name.
    pub fn update_layout(&mut self, layout: &mut Layout) {
        // SAFETY: a function named "Copy" hands its result over to us.
        let source = unsafe { Retained::from_raw(TISCopyCurrentKeyboardLayoutInputSource()) };
        let Some(source) = source
            .filter(|new| self.source.as_deref().is_none_or(|old| !std::ptr::eq(old, &**new)))
        else {
            return;
        };
        // SAFETY: this property is data or null, and lives as long as its source.
        let table = unsafe {
            TISGetInputSourceProperty(&source, kTISPropertyUnicodeKeyLayoutData).as_ref()
        };
        (self.table, self.source) = (table.map(NSData::to_vec).unwrap_or_default(), Some(source));
        *layout = Layout::default();
        for code in 0..FIRST_CONTROL_CODE {
            if let (Some(key), Ok(sign)) =
                (key_at(code), translate(&self.table, code, 0, &mut 0).parse())
                && sign > ' '
                && font::can_draw(sign)
            {
                layout.print(key, sign);
            }
        }
    }

    /// Takes in a key going down, repeating or coming up.
    pub fn handle(&mut self, event: &NSEvent, events: &mut Vec<InputEvent>) {
        let (code, flags) = (event.keyCode(), event.modifierFlags());
        let Some(key) = key_at(code) else { return };
        if event.r#type() == NSEventType::FlagsChanged {
            let modifier = MODIFIERS.iter().find(|(modifier, _)| *modifier == key);
            return events
                .extend(modifier.map(|(_, bit)| InputEvent::change(key, flags.0 & bit != 0)));
        }
        let down = event.r#type() == NSEventType::KeyDown;
        events.push(InputEvent::change(key, down));
        if down && !flags.intersects(NSEventModifierFlags::Command | NSEventModifierFlags::Control)
        {
            let bit = |flag, bit: u32| if flags.contains(flag) { bit } else { 0 };
            let modifiers = bit(NSEventModifierFlags::Shift, 2)
                | bit(NSEventModifierFlags::CapsLock, 4)
                | bit(NSEventModifierFlags::Option, 8);
            let text = translate(&self.table, code, modifiers, &mut self.dead_key);
            events.extend(text.chars().filter(|c| !c.is_control()).map(InputEvent::Typed));
        }
    }
}

fn key_at(code: u16) -> Option<Key> {
    POSITIONS.split(' ').nth(code.into()).and_then(Key::named)
}

/// What a press types under a layout's table.
fn translate(table: &[u8], code: u16, modifiers: u32, dead_key: &mut u32) -> String {
    let (mut text, mut length, keyboard) = ([0; 4], 0, LMGetKbdType().into());
    if !table.is_empty() {
        let (table, capacity, buffer) = (table.as_ptr(), text.len(), text.as_mut_ptr());
        // SAFETY: the table is the system's own, and the text has as much room as is said.
        unsafe {
            UCKeyTranslate(
                table,
                code,
                0,
                modifiers,
                keyboard,
                0,
                dead_key,
                capacity,
                &mut length,
                buffer,
            )
        };
    }
    String::from_utf16_lossy(&text[..length])
}
