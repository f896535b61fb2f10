//! The keys and buttons, and how one tick of them becomes a command.

use super::data::PLAYERS;
use super::rules::{Command, Intent, Ship};
use crate::engine::geometry::{degrees_of, turn_between};
use crate::engine::input::Input;
use crate::engine::input::touch::TouchControl;
use crate::engine::keys::{Key, key};
use crate::engine::pad::{Button, Side};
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

/// What the keys and buttons do.
pub const ACTIONS: &[Action] = &[
    Action::new("Turn left", &[key("a"), key("q")], &[key("left")])
        .with_buttons(&[Button::StickLeft, Button::Left]),
    Action::new("Turn right", &[key("d")], &[key("right")])
        .with_buttons(&[Button::StickRight, Button::Right]),
    Action::new("Thrust", &[key("w"), key("z")], &[key("up")]).with_buttons(&[
        Button::StickUp,
        Button::Up,
        Button::West,
    ]),
    Action::new("Shoot", &[Key::SPACE], &[key("p")])
        .with_buttons(&[Button::South, Button::RightTrigger])
        .toggleable(),
    Action::new("Shield", &[key("f")], &[key("o")])
        .with_buttons(&[Button::LeftTrigger, Button::East]),
    Action::new("Join", &[], &[Key::ENTER]),
];

/// What fingers do. The ship turns to face the stick, which thrusts when it is pushed far.
pub const TOUCH: &[TouchControl] = &[
    TouchControl::Stick { thumb: Side::Left, moves: Side::Right, holds: Some(action::THRUST) },
    TouchControl::Button(Side::Right, action::SHOOT),
    TouchControl::Button(Side::Right, action::SHIELD),
];

/// A ship that is this far from where the right stick points turns at full speed.
const FULL_TURN_DEGREES: f32 = 12.0;

/// What the players mean by what they are pressing.
pub fn command(ships: &[Ship], input: &Input) -> Command {
    let join = input.action_pressed(1, action::JOIN) || input.pad_joining();
    let mut command = Command { join, ..Command::default() };
    for (player, ship) in ships.iter().enumerate() {
        // Until player 2 joins, their arrows fly player 1's ship too.
        let pilots = || if ships.len() == 1 { 0..PLAYERS } else { player..player + 1 };
        let turn = match input.aim(player) {
            Some(aim) => turn_between(ship.facing, degrees_of(aim)) / FULL_TURN_DEGREES,
            None => {
                pilots().map(|pilot| input.axis(pilot, action::TURN_LEFT, action::TURN_RIGHT)).sum()
            }
        };
        command.intents[player] = Intent {
            turn: turn.clamp(-1.0, 1.0),
            thrust: pilots().any(|pilot| input.action(pilot, action::THRUST)),
            shoot: input.action(player, action::SHOOT),
            shield: input.action(player, action::SHIELD),
        };
    }
    command
}
