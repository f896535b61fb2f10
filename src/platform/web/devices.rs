//! A browser's keys, mouse, fingers and gamepads, as our own input events.

use serde::Deserialize;

use crate::engine::geometry::{Vec2, vec2};
use crate::engine::input::InputEvent;
use crate::engine::input::touch::Touchscreen;
use crate::engine::keys::{Key, key};
use crate::engine::pad::{Button, MAX_PADS, PadEvent, Side};
use crate::engine::settings::Settings;

/// In the order of the bits of a pointer event's `buttons`.
const MOUSE_BUTTONS: [Key; 5] =
    [Key::LEFT_MOUSE, Key::RIGHT_MOUSE, key("middlemouse"), key("backmouse"), key("forwardmouse")];

/// In the order of the web's standard gamepad.
const PAD_BUTTONS: [Button; 16] = {
    use Button::*;
    [
        South,
        East,
        West,
        North,
        LeftBumper,
        RightBumper,
        LeftTrigger,
        RightTrigger,
        Select,
        Start,
        LeftThumb,
        RightThumb,
        Up,
        Down,
        Left,
        Right,
    ]
};

/// How the web's names for keys become ours, where they differ by more than the order of words.
const RENAMES: [(&str, &str); 13] = [
    ("Key", ""),
    ("Digit", ""),
    ("Arrow", ""),
    ("Control", "Ctrl"),
    ("Meta", "Super"),
    ("Quote", "Apostrophe"),
    ("IntlBackslash", "Angle"),
    ("ContextMenu", "Menu"),
    ("Add", "Plus"),
    ("Subtract", "Minus"),
    ("Multiply", "Asterisk"),
    ("Divide", "Slash"),
    ("Decimal", "Dot"),
];

/// Input, as the page sends it. Positions are in canvas pixels.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum DeviceEvent {
    /// `code` is a key's position, and `meaning` is what the player's layout makes of it.
    Key {
        code: String,
        meaning: String,
        down: bool,
        /// It may have come from a phone's keyboard, or one of the page's own buttons.
        on_screen: bool,
    },
    Text(String),
    /// What each key types.
    Layout(Vec<(String, String)>),
    Mouse {
        position: Vec2,
        buttons: u32,
    },
    Touch {
        id: i64,
        position: Vec2,
        down: bool,
    },
    Focus(bool),
}

/// A gamepad's state. A browser has no events for one, so each frame's is compared with the last.
#[derive(Default, Deserialize)]
pub struct Gamepad {
    buttons: Vec<bool>,
    axes: Vec<f32>,
}

impl Gamepad {
    fn is_down(&self, button: usize) -> bool {
        self.buttons.get(button) == Some(&true)
    }

    fn stick(&self, side: Side) -> Vec2 {
        let axis = |index| self.axes.get(2 * side as usize + index).copied().unwrap_or(0.0);
        vec2(axis(0), axis(1))
    }
}

/// The input devices, and the events that they have made since the last frame.
#[derive(Default)]
pub struct Devices {
    pub events: Vec<InputEvent>,
    pub touchscreen: Touchscreen,
    /// Whether a finger was used more recently than a mouse, a gamepad or a real keyboard.
    pub is_touch: bool,
    mouse_buttons: u32,
    gamepads: [Option<Gamepad>; MAX_PADS],
}

impl Devices {
    pub fn handle(&mut self, event: DeviceEvent, settings: &mut Settings) {
        match event {
            DeviceEvent::Key { code, meaning, down, on_screen } => {
                self.is_touch &= on_screen || !down;
                // Keys that steer follow the player's remapping, as when Caps Lock is made Esc.
                let steers = ["Escape", "Enter", "Tab", "Backspace"].contains(&&meaning[..])
                    || meaning.starts_with("Arrow");
                let name = if steers && !code.starts_with("Numpad") { meaning } else { code };
                self.events.extend(key_of(&name).map(|key| InputEvent::change(key, down)));
            }
            DeviceEvent::Text(text) => self.events.extend(text.chars().map(InputEvent::Typed)),
            DeviceEvent::Layout(keys) => {
                // The digits keep their own labels, whatever shares their keys.
                for (code, sign) in keys.iter().filter(|(code, _)| !code.starts_with("Digit")) {
                    if let (Some(key), Ok(sign)) = (key_of(code), sign.parse()) {
                        settings.layout.print(key, sign);
                    }
                }
            }
            DeviceEvent::Mouse { position, buttons } => {
                self.is_touch = false;
                self.events.push(InputEvent::Move(position.as_ivec2()));
                let changed = buttons ^ std::mem::replace(&mut self.mouse_buttons, buttons);
                for (bit, key) in MOUSE_BUTTONS.into_iter().enumerate() {
                    if changed >> bit & 1 == 1 {
                        self.events.push(InputEvent::change(key, buttons >> bit & 1 == 1));
                    }
                }
            }
            DeviceEvent::Touch { id, position, down: true } => {
                self.is_touch = true;
                self.touchscreen.touch(id, position, settings, &mut self.events);
            }
            DeviceEvent::Touch { id, .. } => self.touchscreen.lift(id, settings, &mut self.events),
            DeviceEvent::Focus(true) => self.events.push(InputEvent::Focus),
            DeviceEvent::Focus(false) => self.events.push(InputEvent::Blur),
        }
    }

    /// Pauses any run, as a brief loss of the focus does.
    pub fn interrupt(&mut self) {
        self.events.extend([InputEvent::Blur, InputEvent::Focus]);
    }

    pub fn read_gamepads(&mut self, mut pads: Vec<Option<Gamepad>>) {
        pads.resize_with(MAX_PADS, || None);
        for (index, (last, pad)) in self.gamepads.iter_mut().zip(pads).enumerate() {
            let mut send = |event| self.events.push(InputEvent::Pad(index, event));
            match (last.take(), &pad) {
                (None, None) => {}
                (Some(_), None) => send(PadEvent::Unplugged),
                (before, Some(pad)) => {
                    let before = before.unwrap_or_default();
                    for (number, button) in PAD_BUTTONS.into_iter().enumerate() {
                        match (before.is_down(number), pad.is_down(number)) {
                            (false, true) => send(PadEvent::Down(button)),
                            (true, false) => send(PadEvent::Up(button)),
                            _ => continue,
                        }
                        self.is_touch = false;
                    }
                    for side in [Side::Left, Side::Right] {
                        if pad.stick(side) != before.stick(side) {
                            send(PadEvent::Stick(side, pad.stick(side)));
                        }
                    }
                }
            }
            *last = pad;
        }
    }
}

/// The key that the web calls `code`.
fn key_of(code: &str) -> Option<Key> {
    let name = RENAMES.iter().fold(code.to_string(), |name, (web, ours)| name.replace(web, ours));
    // The web's ShiftLeft is our LeftShift.
    let swapped = |side| Key::named(&format!("{side}{}", name.strip_suffix(side)?));
    Key::named(&name).or_else(|| ["Left", "Right"].into_iter().find_map(swapped))
}
