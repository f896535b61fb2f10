//! Keys, known by scancode: their position on the keyboard, not the letter printed there.
//!
//! That keeps W, A, S and D under the same fingers on every layout. A key is named after what a
//! US keyboard has in its position, and numbered as PC keyboards and Linux number it.

use std::fmt;
use std::sync::LazyLock;

/// A key, a mouse button or a notch of the wheel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Key(u8);

/// Every key's label, in scancode order. `_` is a scancode that has none. A key's name in a script
/// is its label, in any letter case.
const LABELS: &str = "_ Escape 1 2 3 4 5 6 7 8 9 0 Minus Equal Backspace \
    Tab Q W E R T Y U I O P LeftBracket RightBracket Enter \
    LeftCtrl A S D F G H J K L Semicolon Apostrophe Backquote \
    LeftShift Backslash Z X C V B N M Comma Period Slash RightShift \
    NumPadAsterisk LeftAlt Space CapsLock F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 NumLock ScrollLock \
    NumPad7 NumPad8 NumPad9 NumPadMinus NumPad4 NumPad5 NumPad6 NumPadPlus \
    NumPad1 NumPad2 NumPad3 NumPad0 NumPadDot _ _ Angle F11 F12 _ _ _ _ _ _ _ \
    NumPadEnter RightCtrl NumPadSlash _ RightAlt _ Home Up PageUp Left Right End Down PageDown \
    Insert Delete _ _ _ _ _ _ _ Pause _ _ _ _ _ LeftSuper RightSuper Menu \
    LeftMouse RightMouse MiddleMouse WheelUp WheelDown BackMouse ForwardMouse";

static NAMES: LazyLock<Vec<&str>> = LazyLock::new(|| LABELS.split(' ').collect());

/// The signs that a US keyboard shows, for keys whose labels spell them out.
const US_SIGNS: [(Key, char); 11] = [
    (key("comma"), ','),
    (key("period"), '.'),
    (key("slash"), '/'),
    (key("apostrophe"), '\''),
    (key("semicolon"), ';'),
    (key("leftbracket"), '['),
    (key("rightbracket"), ']'),
    (key("minus"), '-'),
    (key("equal"), '='),
    (key("backslash"), '\\'),
    (key("backquote"), '`'),
];

/// The key with this name. In a constant, a wrong name fails to compile.
pub const fn key(name: &str) -> Key {
    Key::named(name).expect("no key has this name")
}

impl Key {
    /// Pauses, or goes back.
    pub const ESCAPE: Self = key("escape");
    /// Presses a button.
    pub const ENTER: Self = key("enter");
    /// Presses a button too.
    pub const SPACE: Self = key("space");
    /// Takes back a letter.
    pub const BACKSPACE: Self = key("backspace");
    /// The button that clicks.
    pub const LEFT_MOUSE: Self = key("leftmouse");
    /// The other mouse button.
    pub const RIGHT_MOUSE: Self = key("rightmouse");
    /// One more than the highest scancode.
    pub const COUNT: usize = key("forwardmouse").scancode() + 1;

    /// The key with this name, in any letter case.
    pub const fn named(name: &str) -> Option<Self> {
        let (mut rest, mut scancode) = (LABELS.as_bytes(), 0);
        loop {
            let mut length = 0;
            while length < rest.len() && rest[length] != b' ' {
                length += 1;
            }
            let (label, after) = rest.split_at(length);
            if label.eq_ignore_ascii_case(name.as_bytes()) && label[0] != b'_' {
                return Some(Self(scancode));
            }
            let [_, later @ ..] = after else { return None };
            (rest, scancode) = (later, scancode + 1);
        }
    }

    /// The key with this scancode, if there is one.
    pub fn from_scancode(scancode: usize) -> Option<Self> {
        NAMES.get(scancode).filter(|&&label| label != "_").map(|_| Self(scancode as u8))
    }

    /// Its number, as Linux counts keys. The mouse's come after the keyboard's.
    pub const fn scancode(self) -> usize {
        self.0 as usize
    }

    /// What it is called on a US keyboard.
    pub fn name(self) -> &'static str {
        NAMES[self.scancode()]
    }

    /// Whether the shell keeps it, so that no game may use it: Esc and the function keys.
    pub fn is_reserved(self) -> bool {
        self == Self::ESCAPE
            || self.name().strip_prefix('F').is_some_and(|number| !number.is_empty())
    }
}

/// What is printed on the player's own keys, where that is known.
#[derive(Clone, Debug)]
pub struct Layout([Option<char>; Key::COUNT]);

impl Default for Layout {
    fn default() -> Self {
        let mut layout = Self([None; Key::COUNT]);
        US_SIGNS.into_iter().for_each(|(key, sign)| layout.print(key, sign));
        layout
    }
}

impl Layout {
    /// Notes that `key` types `sign`.
    pub fn print(&mut self, key: Key, sign: char) {
        self.0[key.scancode()] = Some(sign);
    }

    /// What `key` types with no modifier, if that is a character.
    pub fn sign(&self, key: Key) -> Option<char> {
        let us = key.name().parse::<char>().ok().map(|sign| sign.to_ascii_lowercase());
        self.0[key.scancode()].or(us)
    }

    /// How to show `key` to the player.
    pub fn label(&self, key: Key) -> Label {
        let arrow = ["Up", "Down", "Left", "Right"].iter().position(|&name| name == key.name());
        let sign = arrow.map(|index| ['↑', '↓', '←', '→'][index]).or(self.0[key.scancode()]);
        sign.map_or(Label::Name(key.name()), Label::Sign)
    }
}

/// A key or button as the player knows it.
#[derive(Clone, Copy, Debug)]
pub enum Label {
    /// By a word.
    Name(&'static str),
    /// By what it types, which is shown as a capital.
    Sign(char),
}

impl fmt::Display for Label {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Name(name) => out.write_str(name),
            // The capital of ß is two letters, and that of µ is Greek.
            Self::Sign(sign @ ('ß' | 'µ')) => write!(out, "{sign}"),
            Self::Sign(sign) => write!(out, "{}", sign.to_uppercase()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keys_stand_where_linux_numbers_them() {
        let scancodes = [
            ("W", 17),
            ("slash", 53),
            ("F12", 88),
            ("rightalt", 100),
            ("UP", 103),
            ("rightsuper", 126),
        ];
        assert!(scancodes.iter().all(|&(name, scancode)| key(name).scancode() == scancode));
        assert!(
            (0..300).filter_map(Key::from_scancode).all(|key| Key::named(key.name()) == Some(key))
        );
        assert_eq!((Key::named("_"), Key::named("")), (None, None));
    }

    #[test]
    fn labels_follow_the_layout() {
        let mut french = Layout::default();
        french.print(key("w"), 'z');
        let labels = ["w", "space", "left"].map(|name| french.label(key(name)).to_string());
        assert_eq!(labels, ["Z", "Space", "←"]);
    }
}
