//! The keys, and how one tick of them and of the mouse becomes a command in a wave.

use super::data::MAX_SLOTS;
use super::layout::{card_area, to_tiles};
use super::rules::{Command, Field};
use crate::engine::input::Input;
use crate::engine::keys::{Key, key};
use crate::engine::settings::Action;

/// The indices of the actions in [`ACTIONS`].
pub mod action {
    pub const UP: usize = 0;
    pub const LEFT: usize = 1;
    pub const DOWN: usize = 2;
    pub const RIGHT: usize = 3;
    pub const FIRST_CARD: usize = 4;
}

/// What the keys do.
pub const ACTIONS: &[Action] = &[
    Action::new("Move up", &[key("w"), key("up")], &[]),
    Action::new("Move left", &[key("a"), key("left")], &[]),
    Action::new("Move down", &[key("s"), key("down")], &[]),
    Action::new("Move right", &[key("d"), key("right")], &[]),
    Action::new("Card 1", &[key("1")], &[]),
    Action::new("Card 2", &[key("2")], &[]),
    Action::new("Card 3", &[key("3")], &[]),
    Action::new("Card 4", &[key("4")], &[]),
    Action::new("Card 5", &[key("5")], &[]),
    Action::new("Card 6", &[key("6")], &[]),
    Action::new("Card 7", &[key("7")], &[]),
    Action::new("Card 8", &[key("8")], &[]),
];

/// What the mouse does.
pub const FIXED: &[(&str, &str)] = &[("Collect, place", "Left click"), ("Cancel", "Right click")];

/// What the player means.
pub fn command(field: &Field, input: &Input) -> Command {
    let click = input.clicks.first();
    // A pickup that lies under a card takes the click first.
    let on_bar = click.filter(|click| {
        !click.repeat && !field.pickups.iter().any(|pickup| pickup.is_under(to_tiles(click.at)))
    });
    let is_picked = |&slot: &usize| {
        input.action_pressed(0, action::FIRST_CARD + slot)
            || on_bar.is_some_and(|click| card_area(slot).contains(click.at))
    };
    Command {
        walk: input.vector(0, [action::UP, action::LEFT, action::DOWN, action::RIGHT]),
        pointer: input.pointer.map(to_tiles),
        click: click.map(|click| to_tiles(click.at)),
        pick: (0..MAX_SLOTS).find(is_picked),
        cancel: input.pressed(Key::RIGHT_MOUSE),
        ..Command::default()
    }
}
