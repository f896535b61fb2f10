//! Where the touch controls are, which finger works which, and how they are drawn.

use std::time::Duration;

use super::control::{TARGET_SIZE, TouchControl};
use super::finger::{Finger, Gesture, STICK_RADIUS};
use crate::engine::geometry::{Vec2, ivec2, vec2};
use crate::engine::gfx::font::LINE_HEIGHT;
use crate::engine::gfx::palette::{BONE, GOLD, INK};
use crate::engine::gfx::{Canvas, HEIGHT, Paint, Pen, WIDTH};
use crate::engine::input::InputEvent;
use crate::engine::pad::Side;
use crate::engine::settings::{Action, Settings};

const BUTTON_RADIUS: f32 = TARGET_SIZE as f32 / 2.0;
/// A thumb cannot see what is under it, so a button takes more than it shows.
const BUTTON_HIT_RADIUS: f32 = BUTTON_RADIUS + 6.0;

/// The controls that are on the screen, and the fingers that are on them.
#[derive(Debug, Default)]
pub struct Touchscreen {
    controls: Vec<TouchControl>,
    fingers: Vec<Finger>,
    /// The time of the last frame.
    now: Duration,
}

impl Touchscreen {
    /// Shows these controls. With none, as in a menu, a finger is the mouse. A thumb that is down
    /// when they change does nothing more, so it cannot press a button that appears under it.
    pub fn show(&mut self, controls: &[TouchControl], events: &mut Vec<InputEvent>) {
        if controls != self.controls {
            self.fingers.iter_mut().for_each(|finger| finger.cancel(events));
            self.controls = controls.to_vec();
        }
    }

    /// A finger has landed or moved, in canvas pixels. It may be outside the canvas.
    pub fn touch(
        &mut self,
        id: i64,
        position: Vec2,
        settings: &Settings,
        events: &mut Vec<InputEvent>,
    ) {
        let index = self.fingers.iter().position(|finger| finger.id == id).unwrap_or_else(|| {
            let gesture = self.gesture_at(position);
            // There is one mouse and one of each control, so a second finger takes it over.
            for other in &mut self.fingers {
                if other.gesture == gesture || gesture == Gesture::Tap {
                    other.cancel(events);
                }
            }
            self.fingers.push(Finger::new(id, gesture, position));
            self.fingers.len() - 1
        });
        self.fingers[index].position = position;
        self.fingers[index].update(settings, events);
    }

    /// A finger has left the screen.
    pub fn lift(&mut self, id: i64, settings: &Settings, events: &mut Vec<InputEvent>) {
        let lifted = self.fingers.extract_if(.., |finger| finger.id == id);
        lifted.for_each(|finger| finger.lift(settings, events));
    }

    /// Lets the time pass up to `now`. A finger that keeps still makes no events of its own.
    pub fn advance(&mut self, now: Duration, settings: &Settings, events: &mut Vec<InputEvent>) {
        let elapsed = now.saturating_sub(std::mem::replace(&mut self.now, now));
        for finger in self.fingers.iter_mut().filter(|finger| !finger.has_slid) {
            finger.age += elapsed;
            finger.update(settings, events);
        }
    }

    fn gesture_at(&self, position: Vec2) -> Gesture {
        let half = if position.x < WIDTH as f32 / 2.0 { Side::Left } else { Side::Right };
        let button =
            self.buttons().find(|(_, centre)| centre.distance(position) < BUTTON_HIT_RADIUS);
        let stick = self.sticks().find(|&(_, thumb)| thumb == half).map(|(stick, _)| stick);
        match (button, stick, self.controls.contains(&TouchControl::Taps)) {
            _ if self.controls.is_empty() => Gesture::Tap,
            (Some((button, _)), ..) => Gesture::Control(button),
            (None, Some(stick), false) => Gesture::Control(stick),
            (None, Some(stick), true) if self.finger_on(stick).is_none() => {
                Gesture::TapOrStick(stick)
            }
            (None, _, true) => Gesture::Press,
            (None, None, false) => Gesture::Ignored,
        }
    }

    fn finger_on(&self, control: TouchControl) -> Option<&Finger> {
        self.fingers.iter().find(|finger| finger.gesture == Gesture::Control(control))
    }

    /// Each stick and its thumb.
    fn sticks(&self) -> impl Iterator<Item = (TouchControl, Side)> {
        self.controls.iter().filter_map(|&control| match control {
            TouchControl::Stick { thumb, .. } => Some((control, thumb)),
            _ => None,
        })
    }

    /// Each button and its centre. They are stacked upwards at the two edges.
    fn buttons(&self) -> impl Iterator<Item = (TouchControl, Vec2)> {
        let mut heights = [110.0; 2];
        self.controls.iter().filter_map(move |&control| {
            let (TouchControl::Button(side, _) | TouchControl::Key(side, ..)) = control else {
                return None;
            };
            let centre = from_corner(side, vec2(BUTTON_HIT_RADIUS, heights[side as usize]));
            heights[side as usize] += 62.0;
            Some((control, centre))
        })
    }

    /// Draws the controls for a game's `actions`, faintly enough to see the game through them.
    pub fn draw(&self, actions: &[Action], screen: &mut Canvas) {
        for (stick, thumb) in self.sticks() {
            let (resting, finger) = (from_corner(thumb, vec2(112.0, 84.0)), self.finger_on(stick));
            let (centre, knob) = finger.map_or((resting, resting), |it| (it.origin, it.position));
            screen.ring(centre, STICK_RADIUS + 6.0, 2.0, Paint::Tint(BONE, 70));
            draw_disc(knob, 18.0, finger.is_some(), screen);
        }
        for (button, centre) in self.buttons() {
            draw_disc(centre, BUTTON_RADIUS, self.finger_on(button).is_some(), screen);
            let pen = Pen::new(BONE).centred().outlined();
            let lines = Vec::from_iter(pen.wrap(button.label(actions), TARGET_SIZE - 4));
            let top = centre.as_ivec2() - ivec2(0, lines.len() as i32 * LINE_HEIGHT / 2 - 2);
            for (row, line) in (0..).zip(lines) {
                pen.write(screen, top + ivec2(0, row * LINE_HEIGHT), &line);
            }
        }
    }
}

/// The point that is `inset` from the bottom corner on one side.
fn from_corner(side: Side, inset: Vec2) -> Vec2 {
    let x = if side == Side::Left { inset.x } else { WIDTH as f32 - inset.x };
    vec2(x, HEIGHT as f32 - inset.y)
}

fn draw_disc(centre: Vec2, radius: f32, is_held: bool, screen: &mut Canvas) {
    screen.disc(centre, radius, Paint::Tint(if is_held { GOLD } else { INK }, 80));
    screen.ring(centre, radius, 2.0, Paint::Tint(BONE, 120));
}
