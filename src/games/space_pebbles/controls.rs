//! The keys, and how one tick of them becomes a command.

use super::rules::{Command, Intent};
use crate::engine::input::Input;
use crate::engine::keys::{Key, key};
use crate::engine::settings::Action;

/// The indices of the actions in [`ACTIONS`].
pub mod action {
    pub const TURN_LEFT: usize = 0;
    pub const TURN_RIGHT: usize = 1;
    pub const THRUST: usize = 2;
    pub const SHOOT: usize = 3;
    pub const SHIELD: usize = 4;
    pub const JOIN: usize = 5;
}

/// What the keys do.
pub const ACTIONS: &[Action] = &[
    Action::new("Turn left", &[key("a"), key("q")], &[key("left")]),
    Action::new("Turn right", &[key("d")], &[key("right")]),
    Action::new("Thrust", &[key("w"), key("z")], &[key("up")]),
    Action::new("Shoot", &[Key::SPACE], &[key("p")]).toggleable(),
    Action::new("Shield", &[key("f")], &[key("o")]),
    Action::new("Join", &[], &[Key::ENTER]),
];

/// What the players mean by the keys that they are pressing.
pub fn command(input: &Input) -> Command {
    let intent = |player| {
        let held = |action| input.action(player, action);
        Intent {
            turn: input.axis(player, action::TURN_LEFT, action::TURN_RIGHT).round() as i8,
            thrust: held(action::THRUST),
            shoot: held(action::SHOOT),
            shield: held(action::SHIELD),
        }
    };
    Command { intents: std::array::from_fn(intent), join: input.action_pressed(1, action::JOIN) }
}
