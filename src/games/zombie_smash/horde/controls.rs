//! The keys and buttons, and how one tick of them becomes the players' intents.

use super::data::MAX_PLAYERS;
use super::rules::{Horde, Intent};
use crate::engine::geometry::Vec2;
use crate::engine::input::Input;
use crate::engine::input::touch::TouchControl;
use crate::engine::keys::key;
use crate::engine::pad::{Button, Side};
use crate::engine::settings::{Action, Device, Settings, Switch};
use crate::engine::start_option::{Choices, OptionKind, Scope, StartOption};
pub use crate::games::zombie_smash::controls::Aim;
use crate::games::zombie_smash::controls::{self as campaign, Aiming};
use crate::games::zombie_smash::rules::Intent as SharedIntent;

/// How fast automatic aim turns a player, in degrees a tick.
const AUTO_TURN: f32 = 12.0;

/// As the campaign's, but automatic at first: nobody can turn by keys as fast as a crowd closes in.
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
        let aim = aim_of(number, settings);
        let target = if aim == Aim::Auto { game.auto_target(number) } else { pointer };
        let to_target = target.map(|target| target - player.position);
        let aiming = Aiming { aim, facing: player.facing, to_target, auto_turn: AUTO_TURN };
        let SharedIntent { walk, turn, aim, attack, next_weapon, reload } =
            campaign::intent(number, game.players.len(), aiming, input, settings);
        let dash = input.action_pressed(number, action::DASH);
        intents[number] = Intent { walk, turn, aim, attack, dash, next_weapon, reload, pick: None };
    }
    intents
}
