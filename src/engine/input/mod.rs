//! Input: devices, bound to actions, for up to four players.
//!
//! Events arrive at any time, from a window or a script. A press stays latched until exactly one
//! tick has seen it, so even the shortest tap counts, and counts once. Before each tick of play,
//! [`Input::map_actions`] turns keys, buttons and sticks into each player's actions.

mod menu;
mod seats;
pub mod touch;

pub use menu::{MenuAction, MenuBinding};

use super::geometry::{IVec2, Vec2, vec2};
use super::keys::Key;
use super::pad::{Button, MAX_PADS, Pad, PadEvent, Side};
use super::settings::{Device, KEY_SETS, MAX_PLAYERS, Settings};
use super::time::{Ticks, count_down, ticks};
use seats::Seats;

/// A second click on the same spot within this time is the back half of a double click.
const DOUBLE_CLICK: Ticks = ticks(0.25);
const DOUBLE_CLICK_PIXELS: i32 = 3;
/// A finger that moves no further than this, in canvas pixels, has stayed on one spot.
const TAP_SLOP: i32 = 10;
/// How long after a key has left a menu its next press is taken for a double press.
const DOUBLE_PRESS: Ticks = ticks(0.5);

/// One thing that an input device or the window did.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum InputEvent {
    /// A key or mouse button went down. One that is down already is repeating.
    Down(Key),
    /// A key or mouse button came up.
    Up(Key),
    /// The pointer moved to this canvas pixel.
    Move(IVec2),
    /// A character was typed, as the player's layout has it.
    Typed(char),
    /// The gamepad with this index, from 0, did something.
    Pad(usize, PadEvent),
    /// Fingers are what the player is using now, or else no longer are.
    Touch(bool),
    /// A finger has stayed down in a menu. It holds the left mouse button, and counts as the second
    /// of a double click, so only a widget that repeats takes it.
    LongPress,
    /// The window lost the keyboard.
    Blur,
    /// The window got the keyboard back.
    Focus,
}

impl InputEvent {
    /// A key or button going down, or else coming up.
    pub fn change(key: Key, down: bool) -> Self {
        if down { Self::Down(key) } else { Self::Up(key) }
    }
}

/// A press of the left mouse button.
#[derive(Clone, Copy, Debug)]
pub struct Click {
    /// Where the pointer was at that instant.
    pub at: IVec2,
    /// Whether it is the second of a double click.
    pub repeat: bool,
}

/// One action of one player, on one tick.
#[derive(Clone, Copy, Debug, Default)]
struct ActionState {
    /// From 0 to 1.
    value: f32,
    held: bool,
    pressed: bool,
}

/// The state of every device for one tick.
#[derive(Debug, Default)]
pub struct Input {
    down: Vec<Key>,
    /// The keys that went down since the last tick, in order.
    pub presses: Vec<Key>,
    /// The held keys that repeated since the last tick.
    pub repeats: Vec<Key>,
    /// The clicks since the last tick, in order.
    pub clicks: Vec<Click>,
    /// The text typed since the last tick.
    pub typed: String,
    /// Where the pointer is, in canvas pixels, once it has been seen.
    pub pointer: Option<IVec2>,
    /// Whether the pointer has moved since the last tick.
    pub pointer_moved: bool,
    /// The gamepads.
    pub pads: [Pad; MAX_PADS],
    /// The gamepad that was used last, unless the keyboard or mouse has been since.
    pub last_pad: Option<usize>,
    /// Whether fingers are standing in for the mouse and gamepad 1.
    pub is_touch: bool,
    actions: [Vec<ActionState>; MAX_PLAYERS],
    seats: Seats,
    pad_joining: bool,
    last_click: IVec2,
    double_click_left: Ticks,
    menu_key: Option<Key>,
    double_press_left: Ticks,
}

impl Input {
    /// Takes in an event.
    pub fn handle(&mut self, event: InputEvent) {
        match event {
            InputEvent::Down(key) if self.down.contains(&key) => self.repeats.push(key),
            InputEvent::Down(key) => {
                self.down.push(key);
                self.presses.push(key);
                self.last_pad = None;
                if let (Key::LEFT_MOUSE, Some(at)) = (key, self.pointer) {
                    self.click(at);
                }
            }
            InputEvent::Up(key) => self.down.retain(|&held| held != key),
            InputEvent::Move(to) => {
                (self.pointer, self.pointer_moved, self.last_pad) = (Some(to), true, None)
            }
            // What a repeating key types is not wanted.
            InputEvent::Typed(letter)
                if letter.is_control() || !self.repeats.is_empty() && self.presses.is_empty() => {}
            InputEvent::Typed(letter) => self.typed.push(letter),
            InputEvent::Pad(index, event) => {
                self.pads[index].handle(event);
                if event == PadEvent::Unplugged {
                    self.seats.pads[index] = None;
                    self.last_pad.take_if(|last| *last == index);
                } else if self.pads[index].is_active() {
                    self.last_pad = Some(index);
                }
            }
            InputEvent::Touch(is_touch) => self.is_touch = is_touch,
            InputEvent::LongPress => {
                self.down.push(Key::LEFT_MOUSE);
                self.clicks.extend(self.pointer.map(|at| Click { at, repeat: true }));
            }
            InputEvent::Blur => {
                self.down.clear();
                self.pads = Default::default();
                self.stop_actions();
            }
            InputEvent::Focus => {}
        }
    }

    fn click(&mut self, at: IVec2) {
        let slop = if self.is_touch { TAP_SLOP } else { DOUBLE_CLICK_PIXELS };
        let repeat =
            self.double_click_left > 0 && (at - self.last_click).abs().max_element() <= slop;
        if !repeat {
            (self.last_click, self.double_click_left) = (at, DOUBLE_CLICK);
        }
        self.clicks.push(Click { at, repeat });
    }

    /// Forgets what this tick has seen.
    pub fn end_tick(&mut self) {
        self.presses.clear();
        self.repeats.clear();
        self.clicks.clear();
        self.typed.clear();
        self.pads.iter_mut().for_each(Pad::end_tick);
        (self.pointer_moved, self.pad_joining) = (false, false);
        count_down(&mut self.double_click_left);
        if count_down(&mut self.double_press_left) {
            self.menu_key = None;
        }
    }

    /// Whether `key` went down since the last tick.
    pub fn pressed(&self, key: Key) -> bool {
        self.presses.contains(&key)
    }

    /// Whether `key` is down, or was at any moment since the last tick.
    pub fn held(&self, key: Key) -> bool {
        self.down.contains(&key) || self.pressed(key)
    }

    /// Every key that is down now.
    pub fn keys_down(&self) -> &[Key] {
        &self.down
    }

    /// Whether anything was pressed or typed since the last tick, on any device.
    pub fn any_pressed(&self) -> bool {
        !self.presses.is_empty()
            || !self.typed.is_empty()
            || self.pads.iter().any(|pad| !pad.presses.is_empty())
    }
}

/// Menus.
impl Input {
    /// Whether anybody has just done a menu action.
    pub fn menu(&self, action: MenuAction) -> bool {
        (0..KEY_SETS).any(|key_set| self.menu_keys(key_set, action)) || self.menu_by_pad(action)
    }

    /// Whether any gamepad has.
    pub fn menu_by_pad(&self, action: MenuAction) -> bool {
        self.pads.iter().any(|pad| menu_buttons(pad, action))
    }

    /// Whether this player has. Keys that are nobody else's are player 1's.
    pub fn menu_by(&self, player: usize, action: MenuAction) -> bool {
        let owner = |key_set| {
            Some(self.seats.player_of_keys(key_set)).filter(|&owner| owner < self.seats.players)
        };
        (0..KEY_SETS).any(|set| owner(set).unwrap_or(0) == player && self.menu_keys(set, action))
            || self.pad(player).is_some_and(|pad| menu_buttons(pad, action))
    }

    fn menu_keys(&self, key_set: usize, action: MenuAction) -> bool {
        action.row().keys[key_set].iter().any(|&key| self.pressed(key))
    }

    /// Goes from a menu to play. The key that pressed the button must not go on to act there,
    /// nor must its double.
    pub fn leave_menu(&mut self) {
        self.stop_actions();
        (self.menu_key, self.double_press_left) = (self.presses.last().copied(), DOUBLE_PRESS);
    }
}

fn menu_buttons(pad: &Pad, action: MenuAction) -> bool {
    let MenuBinding { buttons, repeats, .. } = action.row();
    buttons.iter().any(|&button| pad.pressed(button) || *repeats && pad.repeated(button))
}

/// Players and their actions.
impl Input {
    /// Begins a run. Whoever started it from a menu is player 1.
    pub fn reset_players(&mut self) {
        self.seats = Seats::default();
        match self.last_pad {
            Some(pad) => self.seats.pads[pad] = Some(0),
            // A click does not say whether the keys or a gamepad will be used.
            None if self.any_pressed() && self.clicks.is_empty() => self.seats.claim(0),
            None => {}
        }
    }

    /// Gives a player to each gamepad that is in use and has none.
    pub fn assign_pads(&mut self, players: usize, max_players: usize) {
        self.seats.tick(players);
        // Fingers are player 1's, however lately the keys were used.
        if self.is_touch && self.seats.pad_of(0).is_none() {
            self.seats.pads[0].get_or_insert(0);
        }
        for (index, pad) in self.pads.iter().enumerate() {
            if pad.is_active() && self.seats.pads[index].is_none() {
                let pressed_a_button = pad.presses.iter().any(|button| !button.is_stick());
                self.pad_joining |= self.seats.assign(index, max_players, pressed_a_button);
            }
        }
    }

    /// Whether a gamepad asks to join as the next player. A game agrees by adding one on this tick.
    pub fn pad_joining(&self) -> bool {
        self.pad_joining
    }

    /// The player whom the keyboard's second key set controls, or would once they had joined.
    pub fn second_keyboard_player(&self) -> usize {
        self.seats.player_of_keys(1)
    }

    /// The player whom the gamepad with this index controls.
    pub fn player_of_pad(&self, index: usize) -> Option<usize> {
        self.seats.pads[index]
    }

    /// A player's gamepad.
    pub fn pad(&self, player: usize) -> Option<&Pad> {
        self.seats.pad_of(player).map(|index| &self.pads[index])
    }

    /// The device that a player is using, which prompts should show.
    pub fn device(&self, player: usize) -> Device {
        let shares_keys = player == 0 && self.last_pad.is_none() && self.seats.players <= 1;
        match self.seats.pad_of(player) {
            _ if self.is_touch && player == 0 => Device::Touch,
            Some(_) if !shares_keys => Device::Pad,
            _ if player == 0 => Device::Keys(0),
            _ if player == self.second_keyboard_player() => Device::Keys(1),
            _ => Device::Pad,
        }
    }

    /// Works out the players' actions from their devices. Called once before a game reads a tick.
    pub fn map_actions(&mut self, settings: &Settings) {
        for player in 0..MAX_PLAYERS {
            let key_set = (0..KEY_SETS).find(|&set| self.seats.player_of_keys(set) == player);
            self.actions[player].resize(settings.actions.len(), ActionState::default());
            for (index, action) in settings.actions.iter().enumerate() {
                let keys = key_set.map_or(&[][..], |set| settings.keys(set, index));
                if let Some(set) = key_set.filter(|_| keys.iter().any(|&key| self.held(key))) {
                    self.seats.claim(set);
                }
                let mut state = self.state_of(keys, self.pad(player), &settings.buttons[index]);
                if action.can_toggle && settings.options.toggle_attack {
                    state.held = self.action(player, index) != state.pressed;
                    state.value = state.held.into();
                }
                self.actions[player][index] = state;
            }
        }
    }

    fn state_of(&self, keys: &[Key], pad: Option<&Pad>, buttons: &[Button]) -> ActionState {
        let held = keys.iter().any(|&key| self.held(key));
        let pressed = keys.iter().any(|&key| self.pressed(key) && self.menu_key != Some(key));
        let mut state = ActionState { value: held.into(), held, pressed };
        if let Some(pad) = pad {
            for &button in buttons {
                state.value = state.value.max(pad.value(button));
                state.held |= pad.held(button);
                state.pressed |= pad.pressed(button);
            }
        }
        state
    }

    /// Ends any toggled action.
    pub fn stop_actions(&mut self) {
        self.actions.iter_mut().for_each(Vec::clear);
    }

    fn state(&self, player: usize, action: usize) -> ActionState {
        self.actions
            .get(player)
            .and_then(|actions| actions.get(action))
            .copied()
            .unwrap_or_default()
    }

    /// Whether a player is doing the action with this index among the game's.
    pub fn action(&self, player: usize, action: usize) -> bool {
        self.state(player, action).held
    }

    /// Whether a player has just pressed a key or button for that action.
    pub fn action_pressed(&self, player: usize, action: usize) -> bool {
        self.state(player, action).pressed
    }

    /// From -1 to 1, as a player leans towards the action `less` or the action `more`.
    pub fn axis(&self, player: usize, less: usize, more: usize) -> f32 {
        self.state(player, more).value - self.state(player, less).value
    }

    /// Two axes as a vector, from the actions for up, left, down and right. Two keys make a vector
    /// longer than 1, so rules that want even diagonals limit its length.
    pub fn vector(&self, player: usize, [up, left, down, right]: [usize; 4]) -> Vec2 {
        vec2(self.axis(player, left, right), self.axis(player, up, down))
    }

    /// The direction of a player's right stick, if it is tilted.
    pub fn aim(&self, player: usize) -> Option<Vec2> {
        self.pad(player)?.stick(Side::Right).try_normalize()
    }
}

#[cfg(test)]
mod tests {
    use super::InputEvent::*;
    use super::*;
    use crate::engine::geometry::ivec2;

    fn after(input: &mut Input, events: &[InputEvent]) -> (bool, bool) {
        input.end_tick();
        events.iter().for_each(|&event| input.handle(event));
        (input.pressed(Key::SPACE), input.held(Key::SPACE))
    }

    #[test]
    fn an_instant_tap_is_seen_by_exactly_one_tick() {
        let input = &mut Input::default();
        assert_eq!(after(input, &[Down(Key::SPACE), Up(Key::SPACE)]), (true, true));
        assert_eq!(after(input, &[]), (false, false));
    }

    #[test]
    fn a_repeating_key_is_pressed_once_and_let_go_with_the_focus() {
        let input = &mut Input::default();
        assert_eq!(after(input, &[Down(Key::SPACE)]), (true, true));
        assert_eq!(after(input, &[Down(Key::SPACE), Typed(' ')]), (false, true));
        assert_eq!(input.typed, "");
        assert_eq!(after(input, &[Blur]), (false, false));
    }

    #[test]
    fn a_click_counts_where_it_was_made_and_knows_if_it_is_a_double() {
        let (input, spot) = (&mut Input::default(), ivec2(5, 5));
        let click = [Move(spot), Down(Key::LEFT_MOUSE), Up(Key::LEFT_MOUSE), Move(ivec2(90, 90))];
        for (wait, repeat) in [(0, false), (8, true), (8, false)] {
            (0..wait).for_each(|_| input.end_tick());
            after(input, &click);
            assert_eq!((input.clicks[0].at, input.clicks[0].repeat), (spot, repeat));
        }
    }
}
