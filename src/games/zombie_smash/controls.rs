//! The keys and buttons, and how one tick of them becomes the players' intents.

use super::data::PLAYERS;
use super::rules::{Battle, Intent, Player};
use super::view::cover;
use crate::engine::geometry::{Vec2, degrees_of, heading, turn_between};
use crate::engine::input::Input;
use crate::engine::input::touch::TouchControl;
use crate::engine::keys::{Key, key};
use crate::engine::pad::{Button, Side};
use crate::engine::settings::{Action, Device, Settings, Switch};
use crate::engine::start_option::{Choices, OptionKind, Scope, StartOption};

/// How fast automatic aim turns a player, in degrees a tick.
const AUTO_TURN: f32 = 7.0;

crate::table! {
    /// A way of aiming, with a line on how it works. A gamepad's right stick overrides them all.
    Aim: &'static str {
        Keys => "Two keys turn you. A tap is a degree or two, for careful shots.",
        Mouse => "Player 1 faces the crosshair. Left click attacks, and right click changes weapon.",
        Auto => "You turn to the nearest zombie by yourself. The easiest way to start.",
    }
}

pub static AIM: StartOption = StartOption {
    name: "aim",
    label: "Aim",
    help: "how players aim",
    kind: OptionKind::Choice(Choices {
        about: |index| Aim::ALL[index].row(),
        picture: Some(|index, card| match Aim::ALL[index] {
            Aim::Keys => cover::aim_by_keys(card),
            Aim::Mouse => cover::aim_by_mouse(card),
            Aim::Auto => cover::aim_by_itself(card),
        }),
        scope: Scope::Always,
        ..Choices::new(Aim::COUNT, |index| Aim::ALL[index].id())
    }),
};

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
    pub const MOVES: [usize; 4] = [UP, LEFT, DOWN, RIGHT];
}

/// Player 2's attack is taught as `/`, because desktops take Alt with Tab and Command with Q.
const SECOND_ATTACK: &[Key] =
    &[key("slash"), key("rightalt"), key("rightsuper"), key("leftalt"), key("leftsuper")];

/// What the keys and buttons do.
pub const ACTIONS: &[Action] = &[
    Action::new("Move up", &[key("w")], &[key("up")]).with_buttons(&[Button::StickUp, Button::Up]),
    Action::new("Move left", &[key("a")], &[key("left")])
        .with_buttons(&[Button::StickLeft, Button::Left]),
    Action::new("Move down", &[key("s")], &[key("down")])
        .with_buttons(&[Button::StickDown, Button::Down]),
    Action::new("Move right", &[key("d")], &[key("right")])
        .with_buttons(&[Button::StickRight, Button::Right]),
    Action::new("Turn left", &[key("q")], &[key("comma")]),
    Action::new("Turn right", &[key("e")], &[key("period")]),
    Action::new("Attack", &[key("space")], SECOND_ATTACK)
        .with_buttons(&[Button::RightTrigger, Button::South])
        .toggleable(),
    Action::new("Next weapon", &[key("tab")], &[key("enter")])
        .with_buttons(&[Button::RightBumper, Button::North]),
    Action::new("Reload", &[key("r")], &[key("apostrophe")])
        .with_buttons(&[Button::West, Button::LeftBumper]),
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
    pub const MOVE_BY_FACING: usize = 0;
    pub const FRIENDLY_FIRE: usize = 1;
}

/// The game's own options.
pub const SWITCHES: &[Switch] = &[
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

/// How a player aims. The mouse is player 1's, and only while they are at the keyboard.
pub fn aim_of(player: usize, settings: &Settings) -> Aim {
    match Aim::ALL[AIM.choice(&settings.start_options)] {
        Aim::Mouse if settings.device(player) != Device::Keys(0) => Aim::Keys,
        aim => aim,
    }
}

/// How one player is aiming, and at what.
pub struct Aiming {
    pub aim: Aim,
    /// The way that they face now, in degrees.
    pub facing: f32,
    /// From them to the pointer or to the automatic target, whichever `aim` follows.
    pub to_target: Option<Vec2>,
    /// How fast automatic aim turns them, in degrees a tick.
    pub auto_turn: f32,
}

/// What one player means, by the controls that the campaign and Horde share.
pub fn intent(
    index: usize,
    players: usize,
    aiming: Aiming,
    input: &Input,
    settings: &Settings,
) -> Intent {
    let Aiming { aim, facing, to_target, auto_turn } = aiming;
    // Until player 2 joins, their arrows walk player 1 too.
    let arrows = if players == 1 { input.vector(1, action::MOVES) } else { Vec2::ZERO };
    let walk = (input.vector(index, action::MOVES) + arrows).clamp(Vec2::NEG_ONE, Vec2::ONE);
    let turn = input.axis(index, action::TURN_LEFT, action::TURN_RIGHT).round() as i8;
    let clicks = |is_down: bool| aim == Aim::Mouse && is_down;
    let turned = |degrees| facing + turn_between(facing, degrees).clamp(-auto_turn, auto_turn);
    Intent {
        // Turning the screen's "up" onto the player's facing takes a quarter turn more.
        walk: if settings.switches[switch::MOVE_BY_FACING] {
            heading(facing).perp().rotate(walk)
        } else {
            walk
        },
        turn,
        aim: input.aim(index).map(degrees_of).or_else(|| match aim {
            Aim::Mouse => to_target.map(degrees_of),
            Aim::Auto if turn == 0 => to_target.map(degrees_of).map(turned),
            _ => None,
        }),
        attack: input.action(index, action::ATTACK) || clicks(input.held(Key::LEFT_MOUSE)),
        next_weapon: input.action_pressed(index, action::NEXT_WEAPON)
            || clicks(input.pressed(Key::RIGHT_MOUSE)),
        reload: input.action_pressed(index, action::RELOAD),
    }
}

/// What each player means. `pointer` is the position in the arena that the mouse is over.
pub fn intents(
    battle: &Battle,
    input: &Input,
    settings: &Settings,
    pointer: Option<Vec2>,
) -> [Intent; PLAYERS] {
    let mut intents = [Intent::default(); PLAYERS];
    for (index, player) in battle.living_players() {
        let aim = aim_of(index, settings);
        let to_target = match aim {
            Aim::Auto => to_nearest_zombie(battle, player),
            _ => pointer.map(|at| at - player.body.at),
        };
        let aiming = Aiming { aim, facing: player.facing, to_target, auto_turn: AUTO_TURN };
        intents[index] = intent(index, battle.players.len(), aiming, input, settings);
    }
    intents
}

/// From a player to the nearest zombie that can be hurt.
fn to_nearest_zombie(battle: &Battle, player: &Player) -> Option<Vec2> {
    let targets = battle.zombies.iter().filter(|zombie| !battle.is_shielded(zombie));
    let ways = targets.map(|zombie| zombie.body.at - player.body.at);
    ways.min_by(|a, b| a.length_squared().total_cmp(&b.length_squared()))
}
