//! Gamepads: their buttons and sticks, named by position so that every make reads the same.

use super::geometry::Vec2;
use super::time::{Ticks, ticks};

/// How many gamepads are read.
pub const MAX_PADS: usize = 4;

/// A worn stick rests a little off centre, and a cheap one never quite reaches its rim.
const DEAD_ZONE: f32 = 0.2;
const FULL_TILT: f32 = 0.95;
/// A stick presses a direction past the first tilt and releases it under the second. The gap is
/// hysteresis: without it, a stick that is held at the threshold would press again and again.
const PRESS_TILT: f32 = 0.5;
const RELEASE_TILT: f32 = 0.3;
const REPEAT_DELAY: Ticks = ticks(0.4);
const REPEAT_PERIOD: Ticks = ticks(0.1);

crate::table! {
    /// A button, or one direction of the left stick. Its row is its label in prompts.
    Button: &'static str {
        South => "A",
        East => "B",
        West => "X",
        North => "Y",
        LeftBumper => "LB",
        RightBumper => "RB",
        LeftTrigger => "LT",
        RightTrigger => "RT",
        Select => "Select",
        Start => "Start",
        LeftThumb => "L3",
        RightThumb => "R3",
        Up => "Pad ↑",
        Down => "Pad ↓",
        Left => "Pad ←",
        Right => "Pad →",
        StickUp => "Stick ↑",
        StickDown => "Stick ↓",
        StickLeft => "Stick ←",
        StickRight => "Stick →",
    }
}

const STICK_DIRECTIONS: [(Button, Vec2); 4] = [
    (Button::StickUp, Vec2::NEG_Y),
    (Button::StickDown, Vec2::Y),
    (Button::StickLeft, Vec2::NEG_X),
    (Button::StickRight, Vec2::X),
];

impl Button {
    /// The real button with this name, in any letter case.
    pub fn named(name: &str) -> Option<Self> {
        let mut real = Self::ALL.iter().copied().filter(|button| !button.is_stick());
        real.find(|button| button.id().eq_ignore_ascii_case(name))
    }

    /// Whether it is a direction of the left stick.
    pub fn is_stick(self) -> bool {
        self.stick_direction().is_some()
    }

    fn stick_direction(self) -> Option<Vec2> {
        STICK_DIRECTIONS.iter().find(|(button, _)| *button == self).map(|&(_, unit)| unit)
    }
}

/// Which stick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    /// The one that moves.
    Left,
    /// The one that aims.
    Right,
}

/// One thing that a gamepad did.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PadEvent {
    /// A button went down.
    Down(Button),
    /// A button came up.
    Up(Button),
    /// A stick moved to this raw tilt: from -1 to 1 on each axis, with y down.
    Stick(Side, Vec2),
    /// It was unplugged.
    Unplugged,
}

/// The state of one gamepad for one tick.
#[derive(Clone, Debug, Default)]
pub struct Pad {
    /// Each button that is down, and for how long it has been.
    down: Vec<(Button, Ticks)>,
    /// The buttons that went down since the last tick, in order.
    pub presses: Vec<Button>,
    sticks: [Vec2; 2],
}

impl Pad {
    /// Takes in an event.
    pub fn handle(&mut self, event: PadEvent) {
        match event {
            PadEvent::Down(button) if self.is_down(button) => {}
            PadEvent::Down(button) => {
                self.down.push((button, 0));
                self.presses.push(button);
            }
            PadEvent::Up(button) => self.down.retain(|&(held, _)| held != button),
            PadEvent::Stick(side, raw) => {
                self.sticks[side as usize] = without_dead_zone(raw);
                for (button, _) in STICK_DIRECTIONS {
                    match self.value(button) {
                        PRESS_TILT.. => self.handle(PadEvent::Down(button)),
                        ..RELEASE_TILT => self.handle(PadEvent::Up(button)),
                        _ => {}
                    }
                }
            }
            PadEvent::Unplugged => *self = Self::default(),
        }
    }

    /// Forgets what this tick has seen.
    pub fn end_tick(&mut self) {
        self.presses.clear();
        self.down.iter_mut().for_each(|(_, held_for)| *held_for = held_for.saturating_add(1));
    }

    fn is_down(&self, button: Button) -> bool {
        self.down.iter().any(|&(held, _)| held == button)
    }

    /// Whether `button` went down since the last tick.
    pub fn pressed(&self, button: Button) -> bool {
        self.presses.contains(&button)
    }

    /// Whether `button` has been held for long enough to repeat on this tick, as a key would.
    pub fn repeated(&self, button: Button) -> bool {
        self.down.iter().any(|&(held, time)| {
            held == button && time >= REPEAT_DELAY && time.is_multiple_of(REPEAT_PERIOD)
        })
    }

    /// Whether `button` is down, or was at any moment since the last tick.
    pub fn held(&self, button: Button) -> bool {
        self.is_down(button) || self.pressed(button)
    }

    /// How far `button` is pushed, from 0 to 1. Only a stick is ever in between.
    pub fn value(&self, button: Button) -> f32 {
        match button.stick_direction() {
            Some(direction) => self.stick(Side::Left).dot(direction).max(0.0),
            None => self.held(button).into(),
        }
    }

    /// A stick's tilt, of length 0 to 1.
    pub fn stick(&self, side: Side) -> Vec2 {
        self.sticks[side as usize]
    }

    /// Whether anybody is touching it.
    pub fn is_active(&self) -> bool {
        !self.presses.is_empty() || self.sticks != [Vec2::ZERO; 2]
    }
}

/// A radial dead zone, with the rest of the stick's travel stretched over the whole range.
fn without_dead_zone(raw: Vec2) -> Vec2 {
    let tilt = (raw.length() - DEAD_ZONE) / (FULL_TILT - DEAD_ZONE);
    if tilt > 0.0 { raw.normalize_or_zero() * tilt.min(1.0) } else { Vec2::ZERO }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::geometry::vec2;

    #[test]
    fn a_resting_stick_is_still_and_the_rest_of_its_travel_covers_the_whole_range() {
        let tilts = [0.15, 0.575, 0.96].map(|x| without_dead_zone(vec2(x, 0.0)).x);
        assert_eq!(tilts.map(|tilt| (tilt * 100.0).round()), [0.0, 50.0, 100.0]);
        assert!((without_dead_zone(Vec2::ONE).length() - 1.0).abs() < 1e-6);
    }

    #[test]
    fn a_stick_that_trembles_at_the_threshold_presses_once() {
        let mut pad = Pad::default();
        for x in [0.6, 0.55, 0.6, 0.55, 0.6] {
            pad.handle(PadEvent::Stick(Side::Left, vec2(x, 0.0)));
        }
        assert_eq!(pad.presses, [Button::StickRight]);
    }
}
