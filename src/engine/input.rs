//! What the players are doing with their hands, as one tick sees it.
//!
//! Events arrive at any time, from a window or a script. A press stays latched until exactly one
//! tick has seen it, so even the shortest tap counts, and counts once.

use super::geometry::IVec2;
use super::keys::Key;
use super::settings::{PLAYERS, Settings};
use super::time::{Ticks, count_down, ticks};

/// A second click on the same spot within this time is the back half of a double click.
const DOUBLE_CLICK: Ticks = ticks(0.25);
const DOUBLE_CLICK_PIXELS: i32 = 3;

/// One thing that the keyboard, mouse or window did.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum InputEvent {
    /// A key or button went down.
    Down(Key),
    /// A key or button came up.
    Up(Key),
    /// The pointer moved to this canvas pixel.
    Move(IVec2),
    /// A character was typed, as the player's layout has it.
    Typed(char),
    /// The window lost the keyboard.
    Blur,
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

/// The state of the keyboard and mouse for one tick.
#[derive(Debug, Default)]
pub struct Input {
    down: Vec<Key>,
    /// The keys that went down since the last tick, in order.
    pub presses: Vec<Key>,
    /// The clicks since the last tick, in order.
    pub clicks: Vec<Click>,
    /// The text typed since the last tick.
    pub typed: String,
    /// Where the pointer is, in canvas pixels, once it has been seen.
    pub pointer: Option<IVec2>,
    /// Whether the pointer has moved since the last tick.
    pub pointer_moved: bool,
    /// For each player, one bit for each of the game's actions.
    actions_on: [u32; PLAYERS],
    actions_begun: [u32; PLAYERS],
    /// Whether a held key has repeated since the last tick. What that types is not wanted.
    repeating: bool,
    last_click: IVec2,
    double_click_left: Ticks,
}

impl Input {
    /// Takes in an event.
    pub fn handle(&mut self, event: InputEvent) {
        match event {
            // A held key repeats, and only its first report is a press.
            InputEvent::Down(key) if self.down.contains(&key) => self.repeating = true,
            InputEvent::Down(key) => {
                self.down.push(key);
                self.presses.push(key);
                if let (Key::LEFT_MOUSE, Some(at)) = (key, self.pointer) {
                    self.click(at);
                }
            }
            InputEvent::Up(key) => self.down.retain(|&held| held != key),
            InputEvent::Move(to) => (self.pointer, self.pointer_moved) = (Some(to), true),
            InputEvent::Typed(letter)
                if letter.is_control() || self.repeating && self.presses.is_empty() => {}
            InputEvent::Typed(letter) => self.typed.push(letter),
            InputEvent::Blur => {
                self.down.clear();
                self.stop_actions();
            }
        }
    }

    fn click(&mut self, at: IVec2) {
        let repeat = self.double_click_left > 0
            && (at - self.last_click).abs().max_element() <= DOUBLE_CLICK_PIXELS;
        if !repeat {
            (self.last_click, self.double_click_left) = (at, DOUBLE_CLICK);
        }
        self.clicks.push(Click { at, repeat });
    }

    /// Works out the players' actions from their keys. Called once before a game reads a tick.
    pub fn map_actions(&mut self, settings: &Settings) {
        for player in 0..PLAYERS {
            let (mut on, mut begun) = (0, 0);
            for (number, action) in settings.actions.iter().enumerate() {
                let keys = settings.keys(player, number);
                let pressed = keys.iter().any(|&key| self.pressed(key));
                let active = match action.can_toggle && settings.options.toggle_attack {
                    true => self.action(player, number) != pressed,
                    false => keys.iter().any(|&key| self.held(key)),
                };
                on |= u32::from(active) << number;
                begun |= u32::from(pressed) << number;
            }
            (self.actions_on[player], self.actions_begun[player]) = (on, begun);
        }
    }

    /// Ends any toggled action, so that the key that pressed a button does not go on to attack.
    pub fn stop_actions(&mut self) {
        self.actions_on = [0; PLAYERS];
    }

    /// Forgets what this tick has seen.
    pub fn end_tick(&mut self) {
        self.presses.clear();
        self.clicks.clear();
        self.typed.clear();
        (self.pointer_moved, self.repeating) = (false, false);
        count_down(&mut self.double_click_left);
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

    /// Whether a player is doing the game's action of this number.
    pub fn action(&self, player: usize, action: usize) -> bool {
        self.actions_on[player] >> action & 1 == 1
    }

    /// -1, 0 or 1, as a player leans towards the action `less` or the action `more`.
    pub fn axis(&self, player: usize, less: usize, more: usize) -> i8 {
        i8::from(self.action(player, more)) - i8::from(self.action(player, less))
    }

    /// Whether a player has just pressed a key for that action.
    pub fn action_pressed(&self, player: usize, action: usize) -> bool {
        self.actions_begun[player] >> action & 1 == 1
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
