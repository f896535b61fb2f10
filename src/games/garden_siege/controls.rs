//! The keys and buttons, and how one tick of them and of the mouse becomes a command in a wave.

use super::cursor::Cursor;
use super::data::MAX_SLOTS;
use super::layout::{HURRY_BUTTON, card_area, to_tiles};
use super::rules::{Command, Field};
use crate::engine::gfx::Rect;
use crate::engine::input::touch::TouchControl;
use crate::engine::input::{Input, MenuAction};
use crate::engine::keys::{Key, key};
use crate::engine::pad::{Button, Side};
use crate::engine::settings::Action;
use crate::engine::time::{Ticks, ticks};

/// The indices of the actions in [`ACTIONS`].
pub mod action {
    /// Up, left, down and right.
    pub const MOVE: [usize; 4] = [0, 1, 2, 3];
    pub const FIRST_CARD: usize = 4;
    pub const PREVIOUS_CARD: usize = 12;
    pub const NEXT_CARD: usize = 13;
    pub const USE: usize = 14;
    pub const CANCEL: usize = 15;
    pub const CARD_INFO: usize = 16;
    pub const HURRY: usize = 17;
    pub const LOCK: usize = 18;
    /// Up, left, down and right.
    pub const AIM: [usize; 4] = [19, 20, 21, 22];
}

#[rustfmt::skip]
pub const ACTIONS: &[Action] = &[
    Action::new("Move up", &[key("w"), key("up")], &[]).with_buttons(&[Button::StickUp, Button::Up]),
    Action::new("Move left", &[key("a"), key("left")], &[]).with_buttons(&[Button::StickLeft, Button::Left]),
    Action::new("Move down", &[key("s"), key("down")], &[]).with_buttons(&[Button::StickDown, Button::Down]),
    Action::new("Move right", &[key("d"), key("right")], &[]).with_buttons(&[Button::StickRight, Button::Right]),
    Action::new("Card 1", &[key("1")], &[]),
    Action::new("Card 2", &[key("2")], &[]),
    Action::new("Card 3", &[key("3")], &[]),
    Action::new("Card 4", &[key("4")], &[]),
    Action::new("Card 5", &[key("5")], &[]),
    Action::new("Card 6", &[key("6")], &[]),
    Action::new("Card 7", &[key("7")], &[]),
    Action::new("Card 8", &[key("8")], &[]),
    Action::new("Previous card", &[key("q")], &[]).with_buttons(&[Button::LeftBumper]),
    Action::new("Next card", &[key("e")], &[]).with_buttons(&[Button::RightBumper]),
    Action::new("Collect, place", &[Key::SPACE], &[]).with_buttons(&[Button::South, Button::RightTrigger]),
    Action::new("Cancel", &[key("c")], &[]).with_buttons(&[Button::East]),
    Action::new("Card info", &[key("r")], &[]).with_buttons(&[Button::LeftTrigger]),
    Action::new("Hurry, go on", &[key("f")], &[]).with_buttons(&[Button::North]),
    Action::new("Lock an offer", &[key("x")], &[]).with_buttons(&[Button::West]),
    Action::new("Aim up", &[key("i")], &[]),
    Action::new("Aim left", &[key("j")], &[]),
    Action::new("Aim down", &[key("k")], &[]),
    Action::new("Aim right", &[key("l")], &[]),
];

/// What fingers do.
pub const TOUCH: &[TouchControl] = &[TouchControl::WALK, TouchControl::Taps];

/// What the mouse and the right stick do.
pub const FIXED: &[(&str, &str)] =
    &[("Collect, place", "Left click"), ("Cancel", "Right click"), ("Aim", "Right stick")];

/// The time between the clicks of a key that is held down to collect.
const COLLECT_PERIOD: Ticks = ticks(0.25);

pub fn cancels(input: &Input) -> bool {
    input.pressed(Key::RIGHT_MOUSE) || input.action_pressed(0, action::CANCEL)
}

/// Whether anything that presses a button in a menu is down.
pub fn holds_confirm(input: &Input) -> bool {
    let binding = MenuAction::Confirm.row();
    input.held(Key::LEFT_MOUSE)
        || binding.keys.iter().copied().flatten().any(|&key| input.held(key))
        || input.pads.iter().any(|pad| binding.buttons.iter().any(|&button| pad.held(button)))
}

/// What the player means. It also moves the cursor.
pub fn command(field: &Field, cursor: &mut Cursor, input: &Input) -> Command {
    let pressed = |action| input.action_pressed(0, action);
    let stick = input.pad(0).map(|pad| pad.stick(Side::Right)).unwrap_or_default();
    let aim = stick + input.vector(0, action::AIM);
    let cycled = [(action::NEXT_CARD, 1), (action::PREVIOUS_CARD, MAX_SLOTS - 1)]
        .into_iter()
        .find(|&(action, _)| pressed(action));
    // Walking and the number keys go well with a mouse, so they do not put it aside.
    let collects = input.action(0, action::USE) && field.picked.is_none();
    cursor.follow_device(input, aim.length() > 0.0 || cycled.is_some() || collects);
    cursor.update(field, input.pointer.map(to_tiles), aim);
    cursor.wants_card_info = input.action(0, action::CARD_INFO);

    let click = input.clicks.first();
    // A pickup that lies under the bar takes the click first.
    let on_bar = click.filter(|click| {
        !click.repeat && !field.pickups.iter().any(|pickup| pickup.is_under(to_tiles(click.at)))
    });
    let is_clicked = |area: Rect| on_bar.is_some_and(|click| area.contains(click.at));
    let chosen = (0..MAX_SLOTS)
        .find(|&slot| pressed(action::FIRST_CARD + slot) || is_clicked(card_area(slot)));
    let uses = pressed(action::USE) || collects && field.clock.is_multiple_of(COLLECT_PERIOD);
    Command {
        walk: input.vector(0, action::MOVE),
        pointer: cursor.position.filter(|_| cursor.is_by_hand()),
        click: click.map(|click| to_tiles(click.at)).or(cursor.position.filter(|_| uses)),
        pick: chosen.or(cycled.and_then(|(_, step)| next_card(field, step))),
        cancel: cancels(input),
        toggle_hurry: pressed(action::HURRY) || is_clicked(HURRY_BUTTON),
        shop: None,
    }
}

/// The next card that can be played, going round the slots by `step`. Failing that it is any card,
/// so that the player is told why not.
fn next_card(field: &Field, step: usize) -> Option<usize> {
    let start = field.picked.unwrap_or(if step == 1 { MAX_SLOTS - 1 } else { 0 });
    let slots = (1..=MAX_SLOTS).map(|turn| (start + turn * step) % MAX_SLOTS);
    let cards = slots.filter_map(|slot| Some((slot, field.card(slot)?)));
    cards.min_by_key(|(_, card)| card.refusal(field.wallet.sun).is_some()).map(|(slot, _)| slot)
}
