//! What the players have chosen: options for every game, and keys and switches for one.

use super::geometry::IVec2;
use super::keys::{Key, Layout};

/// The most players that share a keyboard.
pub const PLAYERS: usize = 2;
/// The step at which a volume is at its loudest.
pub const FULL_VOLUME: u8 = 10;
/// The most window pixels that one canvas pixel may be asked to span.
pub const MAX_SCALE: u8 = 8;

/// How much of an effect the player wants.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Amount {
    /// None at all.
    Off,
    /// Half.
    Low,
    /// As designed.
    Full,
}

impl Amount {
    /// From least to most.
    pub const ALL: [Self; 3] = [Self::Off, Self::Low, Self::Full];

    /// What to multiply the effect by.
    pub fn share(self) -> f32 {
        self as u8 as f32 / 2.0
    }
}

/// The options that all games follow.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Options {
    /// From 0 to [`FULL_VOLUME`].
    pub effects_volume: u8,
    /// From 0 to [`FULL_VOLUME`].
    pub music_volume: u8,
    /// How much the screen shakes, or stops for a big hit.
    pub shake: Amount,
    /// How much things flash.
    pub flashes: Amount,
    /// How much blood there is.
    pub gore: Amount,
    /// How many window pixels one canvas pixel spans.
    pub scale: u8,
    /// Whether the window fills the display.
    pub fullscreen: bool,
    /// Whether the time that frames take is shown.
    pub frame_times: bool,
    /// Whether one press starts an attack and the next stops it, which spares a cheap keyboard.
    pub toggle_attack: bool,
}

impl Options {
    /// How bright flashes should be, in 256ths.
    pub fn flash(&self) -> u32 {
        (self.flashes.share() * 256.0) as u32
    }
}

impl Default for Options {
    fn default() -> Self {
        Self {
            effects_volume: FULL_VOLUME,
            music_volume: 7,
            shake: Amount::Full,
            flashes: Amount::Full,
            gore: Amount::Full,
            scale: 2,
            fullscreen: false,
            frame_times: false,
            toggle_attack: false,
        }
    }
}

/// Something that a player can do with a key.
#[derive(Debug)]
pub struct Action {
    /// What the player sees, and what their own keys are saved under.
    pub name: &'static str,
    /// Each player's usual keys. The first is the one that prompts teach.
    pub keys: [&'static [Key]; PLAYERS],
    /// Whether [`Options::toggle_attack`] applies to it.
    pub can_toggle: bool,
}

impl Action {
    /// One that lasts while it is held, with each player's usual keys.
    pub const fn new(name: &'static str, first: &'static [Key], second: &'static [Key]) -> Self {
        Self { name, keys: [first, second], can_toggle: false }
    }
}

/// An on-or-off option that belongs to one game.
#[derive(Debug)]
pub struct Switch {
    /// What the player sees, and what it is saved under.
    pub name: &'static str,
    /// One line on what it does.
    pub help: &'static str,
    /// How it starts out.
    pub usually_on: bool,
}

/// Everything that shapes how the open game is controlled and shown.
#[derive(Clone, Debug, Default)]
pub struct Settings {
    /// The options that all games follow.
    pub options: Options,
    /// What is printed on the keys.
    pub layout: Layout,
    /// The open game's actions.
    pub actions: &'static [Action],
    /// For each action, each player's keys.
    pub bindings: Vec<[Vec<Key>; PLAYERS]>,
    /// For each of the open game's switches, whether it is on.
    pub switches: Vec<bool>,
    /// The open game's pace, if it has several.
    pub pace: usize,
    /// Whether F3 has asked to see the workings: hit shapes, and the grid's cells.
    pub debug_overlay: bool,
    /// Where the pointer is, once it has been seen.
    pub pointer: Option<IVec2>,
}

impl Settings {
    /// Takes up a game's actions and switches, as they usually are.
    pub fn adopt(&mut self, actions: &'static [Action], switches: &[Switch]) {
        self.actions = actions;
        self.switches = switches.iter().map(|switch| switch.usually_on).collect();
        self.reset_keys();
    }

    /// Puts every action back on its usual keys.
    pub fn reset_keys(&mut self) {
        self.bindings =
            self.actions.iter().map(|action| action.keys.map(<[Key]>::to_vec)).collect();
    }

    /// A player's keys for an action.
    pub fn keys(&self, player: usize, action: usize) -> &[Key] {
        &self.bindings[action][player]
    }

    /// The key that prompts should show for a player's action.
    pub fn prompt(&self, player: usize, action: usize) -> super::keys::Label {
        self.layout.label(self.keys(player, action)[0])
    }

    /// Gives `key` to a player's action. Whoever had it gets that action's old key in exchange, so
    /// no key does two jobs and no action is left without one.
    pub fn bind(&mut self, player: usize, action: usize, key: Key) {
        let old = self.keys(player, action)[0];
        for taken in self.bindings.iter_mut().flatten().flatten().filter(|taken| **taken == key) {
            *taken = old;
        }
        self.bindings[action][player] = vec![key];
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::input::{Input, InputEvent};
    use crate::engine::keys::key;

    fn one_action() -> Settings {
        const FIRE: Action =
            Action { name: "Fire", keys: [&[key("a")], &[key("b")]], can_toggle: true };
        let mut settings = Settings::default();
        settings.adopt(&[FIRE], &[]);
        settings
    }

    #[test]
    fn a_clash_swaps_the_keys_and_reset_undoes_it() {
        let mut settings = one_action();
        settings.bind(0, 0, key("b"));
        assert_eq!(settings.bindings, [[[key("b")], [key("a")]]]);
        settings.reset_keys();
        assert_eq!(settings.bindings, one_action().bindings);
    }

    #[test]
    fn a_toggled_attack_runs_from_one_press_to_the_next() {
        let (mut settings, mut input) = (one_action(), Input::default());
        settings.options.toggle_attack = true;
        let attacking = [true, false, false, true, false].map(|tap| {
            input.end_tick();
            if tap {
                input.handle(InputEvent::Down(key("a")));
                input.handle(InputEvent::Up(key("a")));
            }
            input.map_actions(&settings);
            input.action(0, 0)
        });
        assert_eq!(attacking, [true, true, true, false, false]);
    }
}
