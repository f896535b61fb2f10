//! Touch controls: virtual sticks and buttons that are drawn over the game.
//!
//! Fingers become the events of gamepad 1 and of the mouse, so a game needs no code for them. It
//! only lists its controls in `Info::touch`.

mod control;
mod finger;
mod screen;
#[cfg(test)]
mod tests;

pub use control::{TARGET_SIZE, TouchControl, labels, or_default};
pub use screen::Touchscreen;
