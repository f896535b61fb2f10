//! The keys, and how one tick of them becomes the players' intents.

use super::rules::{Battle, Intent};
use crate::engine::geometry::{Vec2, degrees_of};
use crate::engine::input::Input;
use crate::engine::input::touch::TouchControl;
use crate::engine::keys::{Key, key};
use crate::engine::pad::Side;
use crate::engine::settings::{Action, Settings, Switch};
use crate::games::zombie_smash::data::PLAYERS;

/// The indices of the actions in [`ACTIONS`].
pub mod action {
    pub const UP: usize = 0;
    pub const LEFT: usize = 1;
    pub const DOWN: usize = 2;
    pub const RIGHT: usize = 3;
    pub const TURN_LEFT: usize = 4;
    pub const TURN_RIGHT: usize = 5;
    pub const ATTACK: usize = 6;
    pub const NEXT_WEAPON: usize = 7;
    pub const RELOAD: usize = 8;
}

/// Player 2's attack is taught as `/`, because desktops take Alt with Tab and Command with Q.
const SECOND_ATTACK: &[Key] =
    &[key("slash"), key("rightalt"), key("rightsuper"), key("leftalt"), key("leftsuper")];

/// What the keys do.
pub const ACTIONS: &[Action] = &[
    Action::new("Move up", &[key("w")], &[key("up")]),
    Action::new("Move left", &[key("a")], &[key("left")]),
    Action::new("Move down", &[key("s")], &[key("down")]),
    Action::new("Move right", &[key("d")], &[key("right")]),
    Action::new("Turn left", &[key("q")], &[key("comma")]),
    Action::new("Turn right", &[key("e")], &[key("period")]),
    Action::new("Attack", &[key("space")], SECOND_ATTACK).toggleable(),
    Action::new("Next weapon", &[key("tab")], &[key("enter")]),
    Action::new("Reload", &[key("r")], &[key("apostrophe")]),
];

/// What fingers do.
pub const TOUCH: &[TouchControl] = &[
    TouchControl::WALK,
    TouchControl::aim(action::ATTACK),
    TouchControl::Button(Side::Right, action::NEXT_WEAPON),
    TouchControl::Button(Side::Right, action::RELOAD),
];

/// The indices of the switches in [`SWITCHES`].
pub mod switch {
    pub const MOUSE_AIM: usize = 0;
    pub const MOVE_BY_FACING: usize = 1;
    pub const FRIENDLY_FIRE: usize = 2;
}

/// The game's own options.
pub const SWITCHES: &[Switch] = &[
    Switch {
        name: "Mouse aim",
        help: "Player 1 faces the pointer. Left click attacks, right click changes weapon.",
        default: false,
    },
    Switch {
        name: "Move by facing",
        help: "Up walks the way you face; left and right sidestep.",
        default: false,
    },
    Switch {
        name: "Friendly fire",
        help: "Weapons hurt the other player. Applies from the next new run.",
        default: true,
    },
];

/// What each player means. `pointer` is the position in the arena that the mouse is over.
pub fn intents(
    battle: &Battle,
    input: &Input,
    settings: &Settings,
    pointer: Option<Vec2>,
) -> [Intent; PLAYERS] {
    let mut intents = [Intent::default(); PLAYERS];
    for (number, player) in battle.living_players() {
        let walk = input.vector(number, [action::UP, action::LEFT, action::DOWN, action::RIGHT]);
        let mouse = number == 0 && settings.switches[switch::MOUSE_AIM];
        intents[number] = Intent {
            // Turning the screen's "up" onto the player's facing takes a quarter turn more.
            walk: if settings.switches[switch::MOVE_BY_FACING] {
                player.direction().perp().rotate(walk)
            } else {
                walk
            },
            turn: input.axis(number, action::TURN_LEFT, action::TURN_RIGHT).round() as i8,
            aim: pointer.filter(|_| mouse).map(|at| degrees_of(at - player.body.at)),
            attack: input.action(number, action::ATTACK) || mouse && input.held(Key::LEFT_MOUSE),
            next_weapon: input.action_pressed(number, action::NEXT_WEAPON)
                || mouse && input.pressed(Key::RIGHT_MOUSE),
            reload: input.action_pressed(number, action::RELOAD),
        };
    }
    intents
}
