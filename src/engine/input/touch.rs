//! Touch controls: thumb sticks and buttons that are drawn over the game.
//!
//! Fingers become the events of gamepad 1 and of the mouse, so a game needs no code for them. It
//! only lists its controls in `Info::touch`.

use super::InputEvent;
use crate::engine::geometry::{Vec2, ivec2, vec2};
use crate::engine::gfx::font::LINE_HEIGHT;
use crate::engine::gfx::palette::{BONE, GOLD, INK};
use crate::engine::gfx::{Canvas, HEIGHT, Paint, Pen, WIDTH};
use crate::engine::keys::Key;
use crate::engine::pad::{PadEvent, Side};
use crate::engine::settings::{Action, Settings};

/// How far a thumb moves, in canvas pixels, to tilt a stick fully.
const STICK_RADIUS: f32 = 34.0;
/// A stick holds its action beyond this tilt, so that a light touch only aims.
const HOLD_TILT: f32 = 0.65;
/// A finger that moves less than this is tapping.
const TAP_SLOP: f32 = 9.0;
/// About 9 mm across on a phone held sideways.
const BUTTON_RADIUS: f32 = 26.0;
/// A thumb that cannot see its target gets some more.
const BUTTON_REACH: f32 = 32.0;

/// One thing that fingers can do during play. In menus and shops they are always the mouse.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TouchControl {
    /// A floating stick, whose centre is wherever a thumb lands on its half of the screen.
    Stick {
        /// Which half.
        thumb: Side,
        /// The gamepad's stick that it moves.
        moves: Side,
        /// The index of an action that it holds while it is tilted far.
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

    fn button_side(self) -> Option<Side> {
        match self {
            Self::Button(side, _) | Self::Key(side, ..) => Some(side),
            _ => None,
        }
    }
}

/// A game's controls. One that lists none gets taps, and a button for each of its first actions.
fn or_default(listed: &[TouchControl], actions: &[Action]) -> Vec<TouchControl> {
    if !listed.is_empty() {
        return listed.to_vec();
    }
    let button =
        |action: usize| TouchControl::Button([Side::Left, Side::Right][action % 2], action);
    (0..actions.len().min(8)).map(button).chain([TouchControl::Taps]).collect()
}

/// What a finger is doing.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Role {
    Pointer,
    /// It is where a stick would be, and is a tap unless it moves.
    Undecided(TouchControl),
    Working(TouchControl),
    Ignored,
}

#[derive(Debug)]
struct Finger {
    id: u32,
    role: Role,
    /// Where it landed, or the centre of its stick.
    origin: Vec2,
    position: Vec2,
    /// The event that lets go of what it is holding.
    release: Option<InputEvent>,
}

impl Finger {
    fn tilt(&self) -> Vec2 {
        (self.position - self.origin) / STICK_RADIUS
    }

    /// Holds what these events press and release, or else lets go.
    fn hold(&mut self, wanted: Option<[InputEvent; 2]>, events: &mut Vec<InputEvent>) {
        match (wanted, self.release) {
            (Some([press, release]), None) => {
                events.push(press);
                self.release = Some(release);
            }
            (None, Some(_)) => events.extend(self.release.take()),
            _ => {}
        }
    }

    fn follow(&mut self, settings: &Settings, events: &mut Vec<InputEvent>) {
        if let Role::Undecided(stick) = self.role
            && self.origin.distance(self.position) > TAP_SLOP
        {
            self.role = Role::Working(stick);
        }
        let wanted = match self.role {
            Role::Pointer => {
                events.push(InputEvent::Move(self.position.as_ivec2()));
                Some(key_events(Key::LEFT_MOUSE))
            }
            Role::Working(TouchControl::Stick { moves, holds, .. }) => {
                // The centre trails a thumb that goes past the rim, so turning back is instant.
                self.origin = self.position - self.tilt().clamp_length_max(1.0) * STICK_RADIUS;
                events.push(InputEvent::Pad(0, PadEvent::Stick(moves, self.tilt())));
                let action = holds.filter(|_| self.tilt().length() > HOLD_TILT);
                action.and_then(|action| action_events(action, settings))
            }
            Role::Working(TouchControl::Button(_, action)) => action_events(action, settings),
            Role::Working(TouchControl::Key(_, key, _)) => Some(key_events(key)),
            _ => None,
        };
        self.hold(wanted, events);
    }

    fn let_go(&mut self, events: &mut Vec<InputEvent>) {
        self.hold(None, events);
        if let Role::Working(TouchControl::Stick { moves, .. }) = self.role {
            events.push(InputEvent::Pad(0, PadEvent::Stick(moves, Vec2::ZERO)));
        }
        self.role = Role::Ignored;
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

/// The controls that are on the screen, and the fingers that are on them.
#[derive(Debug, Default)]
pub struct TouchPad {
    controls: Vec<TouchControl>,
    actions: &'static [Action],
    fingers: Vec<Finger>,
}

impl TouchPad {
    /// Shows the controls that a game lists, for its `actions`.
    pub fn show(
        &mut self,
        listed: &[TouchControl],
        actions: &'static [Action],
        events: &mut Vec<InputEvent>,
    ) {
        self.actions = actions;
        self.set_controls(or_default(listed, actions), events);
    }

    /// Takes the controls away, so that fingers are the mouse.
    pub fn hide(&mut self, events: &mut Vec<InputEvent>) {
        self.set_controls(Vec::new(), events);
    }

    /// A thumb that was on one of the old controls does nothing more until it lifts, so it cannot
    /// press a button that appears under it.
    fn set_controls(&mut self, controls: Vec<TouchControl>, events: &mut Vec<InputEvent>) {
        if controls != self.controls {
            self.fingers.iter_mut().for_each(|finger| finger.let_go(events));
            self.controls = controls;
        }
    }

    /// A finger has landed or moved, in canvas pixels. It may be outside the canvas.
    pub fn touch(
        &mut self,
        id: u32,
        position: Vec2,
        settings: &Settings,
        events: &mut Vec<InputEvent>,
    ) {
        let index = self.fingers.iter().position(|finger| finger.id == id).unwrap_or_else(|| {
            let role = self.role_at(position);
            // There is one mouse, so a second finger takes it over.
            let others = self.fingers.iter_mut().filter(|other| other.role == role);
            others.for_each(|other| other.let_go(events));
            self.fingers.push(Finger { id, role, origin: position, position, release: None });
            self.fingers.len() - 1
        });
        self.fingers[index].position = position;
        self.fingers[index].follow(settings, events);
    }

    /// A finger has left the screen.
    pub fn lift(&mut self, id: u32, settings: &Settings, events: &mut Vec<InputEvent>) {
        for mut finger in self.fingers.extract_if(.., |finger| finger.id == id) {
            if let Role::Undecided(_) = finger.role {
                finger.role = Role::Pointer;
                finger.follow(settings, events);
            }
            finger.let_go(events);
        }
    }

    fn role_at(&self, position: Vec2) -> Role {
        let half = if position.x < WIDTH as f32 / 2.0 { Side::Left } else { Side::Right };
        let button = self.buttons().find(|(_, centre)| centre.distance(position) < BUTTON_REACH);
        let stick =
            self.controls.iter().copied().find(
                |control| matches!(control, TouchControl::Stick { thumb, .. } if *thumb == half),
            );
        let taps = self.controls.is_empty() || self.controls.contains(&TouchControl::Taps);
        match (button, stick, taps) {
            (Some((button, _)), ..) => Role::Working(button),
            (None, Some(stick), true) if !self.is_working(stick) => Role::Undecided(stick),
            (None, Some(stick), false) => Role::Working(stick),
            (None, _, true) => Role::Pointer,
            (None, None, false) => Role::Ignored,
        }
    }

    fn finger_on(&self, control: TouchControl) -> Option<&Finger> {
        self.fingers.iter().find(|finger| finger.role == Role::Working(control))
    }

    fn is_working(&self, control: TouchControl) -> bool {
        self.finger_on(control).is_some()
    }

    /// Each button and its centre. They are stacked upwards at the two edges.
    fn buttons(&self) -> impl Iterator<Item = (TouchControl, Vec2)> {
        [Side::Left, Side::Right].into_iter().flat_map(move |side| {
            let stack = self.controls.iter().filter(move |it| it.button_side() == Some(side));
            stack.enumerate().map(move |(row, &button)| {
                (button, from_corner(side, vec2(BUTTON_REACH, 110.0 + 62.0 * row as f32)))
            })
        })
    }

    /// Draws the controls, faintly enough to see the game through them.
    pub fn draw(&self, screen: &mut Canvas) {
        for &control in &self.controls {
            if let TouchControl::Stick { thumb, .. } = control {
                let resting = from_corner(thumb, vec2(112.0, 84.0));
                let finger = self.finger_on(control);
                let (centre, knob) =
                    finger.map_or((resting, resting), |it| (it.origin, it.position));
                screen.ring(centre, STICK_RADIUS + 6.0, 2.0, Paint::Tint(BONE, 70));
                draw_disc(knob, 18.0, finger.is_some(), screen);
            }
        }
        for (button, centre) in self.buttons() {
            draw_disc(centre, BUTTON_RADIUS, self.is_working(button), screen);
            let label = match button {
                TouchControl::Button(_, action) => self.actions[action].name,
                TouchControl::Key(.., label) => label,
                _ => "",
            };
            let pen = Pen::new(BONE).centred().outlined();
            let lines = Vec::from_iter(pen.wrap(label, 2 * BUTTON_RADIUS as i32 - 4));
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::input::Input;
    use crate::engine::pad::Button;

    /// The input after each of these fingers has landed or moved, or lifted if it has no position.
    fn after(
        controls: &[TouchControl],
        touches: &[(u32, Option<(f32, f32)>)],
    ) -> (Input, TouchPad) {
        const FIRE: Action = Action::new("Fire", &[], &[]).with_buttons(&[Button::South]);
        let (mut settings, mut pad, mut events) =
            (Settings::default(), TouchPad::default(), vec![]);
        settings.adopt(&[FIRE], &[]);
        pad.set_controls(controls.to_vec(), &mut events);
        for &(id, position) in touches {
            match position {
                Some(position) => pad.touch(id, position.into(), &settings, &mut events),
                None => pad.lift(id, &settings, &mut events),
            }
        }
        let mut input = Input::default();
        events.into_iter().for_each(|event| input.handle(event));
        (input, pad)
    }

    #[test]
    fn two_thumbs_walk_and_fire_and_let_go_when_a_menu_opens() {
        let landings = [(1, Some((-20.0, 200.0))), (2, Some((500.0, 200.0)))];
        let moves = [(1, Some((90.0, 200.0))), (2, Some((500.0, 160.0)))];
        let (mut input, mut pad) =
            after(&[TouchControl::WALK, TouchControl::aim(0)], &[landings, moves].concat());
        let sticks = |input: &Input| [Side::Left, Side::Right].map(|it| input.pads[0].stick(it));
        assert_eq!(sticks(&input), [Vec2::X, Vec2::NEG_Y]);
        assert!(input.pads[0].held(Button::South) && input.clicks.is_empty());

        let mut events = Vec::new();
        input.end_tick();
        pad.hide(&mut events);
        pad.touch(1, vec2(91.0, 200.0), &Settings::default(), &mut events);
        events.into_iter().for_each(|event| input.handle(event));
        assert_eq!(sticks(&input), [Vec2::ZERO; 2]);
        assert!(!input.pads[0].held(Button::South) && input.clicks.is_empty());
    }

    #[test]
    fn where_taps_and_a_stick_share_the_screen_only_a_drag_is_the_stick() {
        let touches = [
            (1, Some((50.0, 50.0))),
            (1, None),
            (2, Some((80.0, 80.0))),
            (2, Some((80.0, 130.0))),
            (3, Some((200.0, 90.0))),
            (4, Some((400.0, 90.0))),
        ];
        let (input, _) = after(&[TouchControl::WALK, TouchControl::Taps], &touches);
        let clicks = Vec::from_iter(input.clicks.iter().map(|click| click.at.x));
        assert_eq!((clicks, input.pads[0].stick(Side::Left)), (vec![50, 200, 400], Vec2::Y));
    }
}
