//! The actions that work every menu. They cannot be rebound, so no choice of keys locks one out.

use crate::engine::keys::{Key, key};
use crate::engine::pad::Button;
use crate::engine::settings::KEY_SETS;

/// What is bound to a menu action.
pub struct MenuBinding {
    /// The keys on each player's side of the keyboard.
    pub keys: [&'static [Key]; KEY_SETS],
    /// The gamepad's buttons.
    pub buttons: &'static [Button],
    /// Whether holding a button repeats it.
    pub repeats: bool,
}

const fn once(keys: [&'static [Key]; KEY_SETS], buttons: &'static [Button]) -> MenuBinding {
    MenuBinding { keys, buttons, repeats: false }
}

const fn repeating(keys: [&'static [Key]; KEY_SETS], buttons: &'static [Button]) -> MenuBinding {
    MenuBinding { keys, buttons, repeats: true }
}

crate::table! {
    /// Something that a player can do in any menu.
    MenuAction: MenuBinding {
        Up => repeating([&[key("w")], &[key("up"), key("numpad8")]], &[Button::Up, Button::StickUp]),
        Down => repeating([&[key("s")], &[key("down"), key("numpad2")]], &[Button::Down, Button::StickDown]),
        Left => repeating([&[key("a")], &[key("left"), key("numpad4")]], &[Button::Left, Button::StickLeft]),
        Right => repeating([&[key("d")], &[key("right"), key("numpad6")]], &[Button::Right, Button::StickRight]),
        Confirm => once([&[Key::SPACE], &[Key::ENTER, key("numpadenter")]], &[Button::South]),
        Back => once([&[Key::ESCAPE], &[]], &[Button::East]),
        Pause => once([&[Key::ESCAPE], &[]], &[Button::Start]),
    }
}
