//! One finger, from landing to lifting: which gesture it makes, and the events for that.

use std::time::Duration;

use super::control::TouchControl;
use crate::engine::geometry::Vec2;
use crate::engine::input::{InputEvent, TAP_SLOP};
use crate::engine::keys::Key;
use crate::engine::pad::{PadEvent, Side};
use crate::engine::settings::Settings;

/// How far a thumb moves, in canvas pixels, to tilt a stick fully.
pub const STICK_RADIUS: f32 = 34.0;
/// A stick holds its action beyond this tilt, so that a light push only aims.
const HOLD_TILT: f32 = 0.65;
/// A thumb that has not moved this long after landing is not about to aim.
const REST: Duration = Duration::from_millis(150);
const LONG_PRESS: Duration = Duration::from_millis(500);

/// What a finger is doing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gesture {
    /// It holds the mouse's button from the instant that it lands, as play needs.
    Press,
    /// It clicks when it lifts. Until then it only points, so a tooltip can be read first.
    Tap,
    /// A tap that has slid away, and will not click.
    Hover,
    /// A tap that has lasted too long to click.
    LongPress,
    /// It is where a stick would be, and is a tap unless it slides.
    TapOrStick(TouchControl),
    /// It works a stick or a button.
    Control(TouchControl),
    Ignored,
}

#[derive(Debug)]
pub struct Finger {
    pub id: i64,
    pub gesture: Gesture,
    /// Where it landed, or the centre of its stick.
    pub origin: Vec2,
    pub position: Vec2,
    /// How long it has been down.
    pub age: Duration,
    pub has_slid: bool,
    /// The event that lets go of what it is holding.
    release: Option<InputEvent>,
}

impl Finger {
    pub fn new(id: i64, gesture: Gesture, position: Vec2) -> Self {
        let age = Duration::ZERO;
        Self { id, gesture, origin: position, position, age, has_slid: false, release: None }
    }

    /// Adds the events for where it is now, and for how long it has been down.
    pub fn update(&mut self, settings: &Settings, events: &mut Vec<InputEvent>) {
        self.has_slid |= self.origin.distance(self.position) > TAP_SLOP as f32;
        self.gesture = match self.gesture {
            Gesture::TapOrStick(stick) if self.has_slid => Gesture::Control(stick),
            Gesture::Tap if self.has_slid => Gesture::Hover,
            Gesture::Tap if self.age >= LONG_PRESS => Gesture::LongPress,
            gesture => gesture,
        };
        if let Gesture::Press | Gesture::Tap | Gesture::Hover | Gesture::LongPress = self.gesture {
            events.push(InputEvent::Move(self.position.as_ivec2()));
        }
        let held = match self.gesture {
            Gesture::Press => Some(key_events(Key::LEFT_MOUSE)),
            Gesture::LongPress => Some([InputEvent::LongPress, InputEvent::Up(Key::LEFT_MOUSE)]),
            Gesture::Control(TouchControl::Stick { thumb, moves, holds }) => {
                let tilt = ((self.position - self.origin) / STICK_RADIUS).clamp_length_max(1.0);
                // The centre trails a thumb that goes past the rim, so turning back is instant.
                self.origin = self.position - tilt * STICK_RADIUS;
                events.push(InputEvent::Pad(0, PadEvent::Stick(moves, tilt)));
                let rests = thumb == Side::Right && !self.has_slid && self.age >= REST;
                let action = holds.filter(|_| rests || tilt.length() > HOLD_TILT);
                action.and_then(|action| action_events(action, settings))
            }
            Gesture::Control(TouchControl::Button(_, action)) => action_events(action, settings),
            Gesture::Control(TouchControl::Key(_, key, _)) => Some(key_events(key)),
            _ => None,
        };
        match (held, self.release) {
            (Some([press, release]), None) => {
                events.push(press);
                self.release = Some(release);
            }
            (None, Some(_)) => events.extend(self.release.take()),
            _ => {}
        }
    }

    /// It leaves the screen, which completes a tap.
    pub fn lift(mut self, settings: &Settings, events: &mut Vec<InputEvent>) {
        if let Gesture::Tap | Gesture::TapOrStick(_) = self.gesture {
            self.gesture = Gesture::Press;
            self.update(settings, events);
        }
        self.cancel(events);
    }

    /// Lets go of whatever it holds. It does nothing more until it lifts.
    pub fn cancel(&mut self, events: &mut Vec<InputEvent>) {
        events.extend(self.release.take());
        if let Gesture::Control(TouchControl::Stick { moves, .. }) = self.gesture {
            events.push(InputEvent::Pad(0, PadEvent::Stick(moves, Vec2::ZERO)));
        }
        self.gesture = Gesture::Ignored;
    }
}

fn key_events(key: Key) -> [InputEvent; 2] {
    [InputEvent::Down(key), InputEvent::Up(key)]
}

/// The events that press and release an action, as it is bound now.
fn action_events(action: usize, settings: &Settings) -> Option<[InputEvent; 2]> {
    match settings.buttons[action].iter().find(|button| !button.is_stick()) {
        Some(&button) => {
            Some([PadEvent::Down(button), PadEvent::Up(button)].map(|it| InputEvent::Pad(0, it)))
        }
        None => settings.keys(0, action).first().copied().map(key_events),
    }
}
