//! The kinds of touch control that a game can list, and what prompts call them.

use crate::engine::keys::Key;
use crate::engine::pad::Side;
use crate::engine::settings::Action;

/// The least width and height of what a finger should hit, in canvas pixels: about 9 mm on a phone
/// that is held sideways.
pub const TARGET_SIZE: i32 = 52;

/// One thing that fingers can do during play. In menus and shops they are always the mouse.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TouchControl {
    /// A floating stick, whose centre is wherever a thumb lands on its half of the screen.
    Stick {
        /// Which half.
        thumb: Side,
        /// The gamepad's stick that it moves.
        moves: Side,
        /// The index of an action that it holds while it is tilted far. A right thumb that stays
        /// where it landed holds it too, which leaves the aiming to the game.
        holds: Option<usize>,
    },
    /// A button at one side, for the action with this index.
    Button(Side, usize),
    /// A button at one side, for a key, with its label.
    Key(Side, Key, &'static str),
    /// Any other touch is a click.
    Taps,
    /// The game is typed, so it needs a phone's keyboard, and dead keys.
    Keyboard,
}

impl TouchControl {
    /// The usual stick for walking.
    pub const WALK: Self = Self::Stick { thumb: Side::Left, moves: Side::Left, holds: None };

    /// The usual stick for aiming, which also holds the action `attack`.
    pub const fn aim(attack: usize) -> Self {
        Self::Stick { thumb: Side::Right, moves: Side::Right, holds: Some(attack) }
    }

    /// What buttons and prompts call it.
    pub(super) fn label(self, actions: &[Action]) -> &'static str {
        match self {
            Self::Stick { thumb: Side::Left, .. } => "Left thumb",
            Self::Stick { thumb: Side::Right, .. } => "Right thumb",
            Self::Button(_, action) => actions[action].name,
            Self::Key(.., label) => label,
            Self::Taps | Self::Keyboard => "",
        }
    }
}

/// A game's controls. One that lists none gets taps, and a button for each of its first actions.
pub fn or_default(listed: &[TouchControl], actions: &[Action]) -> Vec<TouchControl> {
    if !listed.is_empty() {
        return listed.to_vec();
    }
    let button =
        |action: usize| TouchControl::Button([Side::Left, Side::Right][action % 2], action);
    (0..actions.len().min(8)).map(button).chain([TouchControl::Taps]).collect()
}

/// For each action, the label of the control that does it, if any does.
pub fn labels(controls: &[TouchControl], actions: &[Action]) -> Vec<Option<&'static str>> {
    let label = |action: usize| {
        let is_on_stick = actions[action].buttons.iter().any(|button| button.is_stick());
        let control = controls.iter().find(|control| match **control {
            TouchControl::Stick { thumb, holds, .. } => {
                holds == Some(action) || thumb == Side::Left && is_on_stick
            }
            TouchControl::Button(_, its_action) => its_action == action,
            _ => false,
        });
        control.map(|control| control.label(actions))
    };
    (0..actions.len()).map(label).collect()
}
