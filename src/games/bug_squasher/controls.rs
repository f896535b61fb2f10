//! How one tick of the mouse becomes a command.

use super::rules::Command;
use crate::engine::input::Input;

/// What each control does, for the controls page.
pub const FIXED: &[(&str, &str)] = &[
    ("Move the swatter", "Mouse"),
    ("Swat", "Left click"),
    ("Next level", "Click, Enter or Space"),
];

/// The swatter follows the pointer, and comes down wherever a click was made.
pub fn command(input: &Input) -> Command {
    let mut command =
        Command { pointer: input.pointer.map(|at| at.as_vec2()), ..Command::default() };
    for (swat, click) in command.swats.iter_mut().zip(&input.clicks) {
        *swat = Some(click.at.as_vec2());
    }
    command
}
