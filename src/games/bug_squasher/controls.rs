//! How one tick of the mouse, keys or gamepad becomes a command.

use super::rules::Command;
use crate::engine::geometry::{IVec2, Vec2};
use crate::engine::gfx::{HEIGHT, WIDTH};
use crate::engine::input::Input;
use crate::engine::input::touch::TouchControl;
use crate::engine::keys::{Key, key};
use crate::engine::pad::Button;
use crate::engine::settings::Action;

/// How far the swatter moves in a tick with the stick at full tilt.
const STEER_PIXELS: f32 = 7.0;

/// The indices of the actions in [`ACTIONS`].
pub mod action {
    pub const MOVE: [usize; 4] = [0, 1, 2, 3];
    pub const SWAT: usize = 4;
}

/// What the keys and buttons do.
pub const ACTIONS: &[Action] = &[
    Action::new("Swatter up", &[key("w"), key("up")], &[])
        .with_buttons(&[Button::StickUp, Button::Up]),
    Action::new("Swatter left", &[key("a"), key("left")], &[])
        .with_buttons(&[Button::StickLeft, Button::Left]),
    Action::new("Swatter down", &[key("s"), key("down")], &[])
        .with_buttons(&[Button::StickDown, Button::Down]),
    Action::new("Swatter right", &[key("d"), key("right")], &[])
        .with_buttons(&[Button::StickRight, Button::Right]),
    Action::new("Swat", &[Key::SPACE], &[]).with_buttons(&[Button::South, Button::RightTrigger]),
];

/// What fingers do.
pub const TOUCH: &[TouchControl] = &[TouchControl::Taps];

/// What the mouse does, for the controls page.
pub const FIXED: &[(&str, &str)] = &[("With the mouse", "Point, and left click")];

/// The swatter follows the mouse when that moves, and is steered from `swatter` when it does not.
/// `mouse` is where the mouse was on the last tick.
pub fn command(swatter: Vec2, mouse: &mut Option<IVec2>, input: &Input) -> Command {
    let tilt = input.vector(0, action::MOVE).clamp_length_max(1.0);
    // Squaring the tilt leaves more of the stick's travel for fine aim.
    let steered = swatter + tilt * tilt.length() * STEER_PIXELS;
    let pointer = match input.pointer {
        Some(at) if mouse.replace(at) != Some(at) => at.as_vec2(),
        _ => steered.clamp(Vec2::NEG_ONE, IVec2::new(WIDTH, HEIGHT).as_vec2()),
    };
    let clicks = input.clicks.iter().map(|click| click.at.as_vec2());
    let swats = clicks.chain(input.action_pressed(0, action::SWAT).then_some(pointer));
    let mut command = Command { pointer: Some(pointer), ..Command::default() };
    command.swats.iter_mut().zip(swats).for_each(|(swat, at)| *swat = Some(at));
    command
}
