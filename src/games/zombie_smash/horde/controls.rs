//! The keys and buttons, and how one tick of them becomes the players' intents.

use super::data::MAX_PLAYERS;
use super::rules::{Horde, Intent, Player};
use crate::engine::geometry::{Vec2, degrees_of, turn_between};
use crate::engine::input::Input;
use crate::engine::input::touch::TouchControl;
use crate::engine::keys::{Key, key};
use crate::engine::pad::{Button, Side};
use crate::engine::settings::{Action, Device, Settings, Switch};
use crate::engine::start_option::{Choices, OptionKind, Scope, StartOption};
use crate::games::zombie_smash::controls as campaign;

/// How fast automatic aim turns a player, in degrees a tick.
const AUTO_TURN: f32 = 12.0;

crate::table! {
    /// A way of aiming, with a line on how it works. A gamepad's right stick overrides them all.
    Aim: &'static str {
        Keys => "Two keys turn you.",
        Mouse => "Player 1 faces the crosshair. Left click attacks, and right click changes weapon.",
        Auto => "You turn to the nearest zombie by yourself. The easiest way to start.",
    }
}

pub static AIM: StartOption = StartOption {
    name: "aim",
    label: "Aim",
    help: "how players aim",
    kind: OptionKind::Choice(Choices {
        default: Aim::Auto as usize,
        about: |index| Aim::ALL[index].row(),
        scope: Scope::Always,
        ..Choices::new(Aim::COUNT, |index| Aim::ALL[index].id())
    }),
};

/// The indices of the actions in [`ACTIONS`].
pub mod action {
    pub use super::campaign::action::*;

    pub const DASH: usize = super::campaign::ACTIONS.len();
}

/// What the keys and buttons do: all that they do in the campaign, and a dash.
pub static ACTIONS: [Action; action::DASH + 1] = {
    const DASH: Action =
        Action::new("Dash", &[key("leftshift"), key("f")], &[key("rightshift"), key("semicolon")])
            .with_buttons(&[Button::LeftTrigger, Button::East]);
    let (mut actions, mut index) = ([DASH; _], 0);
    while index < action::DASH {
        actions[index] = Action { ..campaign::ACTIONS[index] };
        index += 1;
    }
    actions
};

/// What fingers do on a touch screen.
pub const TOUCH: &[TouchControl] = &[
    TouchControl::WALK,
    TouchControl::aim(action::ATTACK),
    TouchControl::Button(Side::Right, action::DASH),
    TouchControl::Button(Side::Right, action::NEXT_WEAPON),
];

/// The indices of the switches in [`SWITCHES`].
pub mod switch {
    pub const MOVE_BY_FACING: usize = 0;
    pub const FRIENDLY_FIRE: usize = 1;
}

/// The game's own options.
pub const SWITCHES: &[Switch] = &[
    Switch { ..campaign::SWITCHES[campaign::switch::MOVE_BY_FACING] },
    Switch {
        name: "Horde friendly fire",
        help: "Weapons hurt the other players. Applies from the next new run.",
        default: false,
    },
];

/// How a player aims. The mouse is player 1's, and only while they are at the keyboard.
pub fn aim_of(player: usize, settings: &Settings) -> Aim {
    match Aim::ALL[AIM.choice(&settings.start_options)] {
        Aim::Mouse if settings.device(player) != Device::Keys(0) => Aim::Auto,
        aim => aim,
    }
}

/// Whether somebody asks to join. On the keyboard only the key that is taught counts, because the
/// second player's other attack keys include Alt.
pub fn is_joining(game: &Horde, input: &Input, settings: &Settings) -> bool {
    let is_pressed =
        settings.keys(1, action::ATTACK).first().is_some_and(|&key| input.pressed(key));
    input.pad_joining() || is_pressed && input.second_keyboard_player() == game.players.len()
}

/// What each player means. `pointer` is the position on the map that the mouse is over.
pub fn intents(
    game: &Horde,
    input: &Input,
    settings: &Settings,
    pointer: Option<Vec2>,
) -> [Intent; MAX_PLAYERS] {
    let mut intents = [Intent::default(); MAX_PLAYERS];
    for (number, player) in game.living_players() {
        let walk = input.vector(number, [action::UP, action::LEFT, action::DOWN, action::RIGHT]);
        let turn = input.axis(number, action::TURN_LEFT, action::TURN_RIGHT).round() as i8;
        let aim = aim_of(number, settings);
        let clicks = |is_down: bool| aim == Aim::Mouse && is_down;
        intents[number] = Intent {
            // Turning the screen's "up" onto the player's facing takes a quarter turn more.
            walk: if settings.switches[switch::MOVE_BY_FACING] {
                player.direction().perp().rotate(walk)
            } else {
                walk
            },
            turn,
            aim: input.aim(number).map(degrees_of).or_else(|| match aim {
                Aim::Mouse => pointer.map(|at| degrees_of(at - player.position)),
                Aim::Auto if turn == 0 => game.auto_target(number).map(|at| turned_to(at, player)),
                _ => None,
            }),
            attack: input.action(number, action::ATTACK) || clicks(input.held(Key::LEFT_MOUSE)),
            dash: input.action_pressed(number, action::DASH),
            next_weapon: input.action_pressed(number, action::NEXT_WEAPON)
                || clicks(input.pressed(Key::RIGHT_MOUSE)),
            reload: input.action_pressed(number, action::RELOAD),
            pick: None,
        };
    }
    intents
}

/// A player's facing after one tick's turn towards `target`.
fn turned_to(target: Vec2, player: &Player) -> f32 {
    let turn = turn_between(player.facing, degrees_of(target - player.position));
    player.facing + turn.clamp(-AUTO_TURN, AUTO_TURN)
}
