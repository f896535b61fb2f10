//! The keys, and how one tick of them and of the mouse becomes a command in a wave.

use super::data::MOST_SLOTS;
use super::rules::{Command, Field};
use super::view::{card_area, in_tiles};
use crate::engine::geometry::vec2;
use crate::engine::input::Input;
use crate::engine::keys::{Key, key};
use crate::engine::settings::Action;

/// The places of the actions in [`ACTIONS`].
#[allow(missing_docs)]
pub mod action {
    pub const UP: usize = 0;
    pub const LEFT: usize = 1;
    pub const DOWN: usize = 2;
    pub const RIGHT: usize = 3;
    pub const FIRST_CARD: usize = 4;
}

const fn action(name: &'static str, keys: &'static [Key]) -> Action {
    Action { name, keys: [keys, &[]], can_toggle: false }
}

/// What the keys do.
pub const ACTIONS: &[Action] = &[
    action("Move up", &[key("w"), key("up")]),
    action("Move left", &[key("a"), key("left")]),
    action("Move down", &[key("s"), key("down")]),
    action("Move right", &[key("d"), key("right")]),
    action("Card 1", &[key("1")]),
    action("Card 2", &[key("2")]),
    action("Card 3", &[key("3")]),
    action("Card 4", &[key("4")]),
    action("Card 5", &[key("5")]),
    action("Card 6", &[key("6")]),
    action("Card 7", &[key("7")]),
    action("Card 8", &[key("8")]),
];

/// What the mouse does.
pub const FIXED: &[(&str, &str)] = &[("Collect, place", "Left click"), ("Cancel", "Right click")];

/// What the player means.
pub fn command(field: &Field, input: &Input) -> Command {
    let axis = |less, more| i8::from(input.action(0, more)) - i8::from(input.action(0, less));
    let click = input.clicks.first();
    // A pickup that lies under a card takes the click first.
    let on_bar = click.filter(|click| {
        !click.repeat && !field.pickups.iter().any(|pickup| pickup.is_under(in_tiles(click.at)))
    });
    let is_picked = |&slot: &usize| {
        input.action_begun(0, action::FIRST_CARD + slot)
            || on_bar.is_some_and(|click| card_area(slot).contains(click.at))
    };
    Command {
        walk: vec2(axis(action::LEFT, action::RIGHT).into(), axis(action::UP, action::DOWN).into()),
        pointer: input.pointer.map(in_tiles),
        click: click.map(|click| in_tiles(click.at)),
        pick: (0..MOST_SLOTS).find(is_picked),
        cancel: input.pressed(Key::RIGHT_MOUSE),
        order: None,
    }
}
