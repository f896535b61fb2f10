//! What the players have chosen: options for every game, and keys and switches for one.

use std::collections::BTreeMap;

use super::geometry::IVec2;
use super::keys::{Key, Label, Layout};
use super::pad::Button;

/// The most players in any game.
pub const MAX_PLAYERS: usize = 4;
/// How many players can share the keyboard, each with a set of keys.
pub const KEY_SETS: usize = 2;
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
    /// Whether the picture is only ever enlarged by a whole number, however much that leaves empty.
    pub integer_scale: bool,
    /// The window's x, y, width and height when it was last closed.
    pub window: Option<[i32; 4]>,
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
            integer_scale: false,
            window: None,
            frame_times: false,
            toggle_attack: false,
        }
    }
}

/// Something that a player can do, whichever key or button is bound to it.
#[derive(Debug)]
pub struct Action {
    /// What the player sees, and what their own bindings are saved under.
    pub name: &'static str,
    /// Its default keys in each key set. The first is the one that prompts teach.
    pub keys: [&'static [Key]; KEY_SETS],
    /// Its default buttons, on every gamepad.
    pub buttons: &'static [Button],
    /// Whether [`Options::toggle_attack`] applies to it.
    pub can_toggle: bool,
}

impl Action {
    /// One that lasts while it is held, with the default keys of the first and second player.
    pub const fn new(name: &'static str, first: &'static [Key], second: &'static [Key]) -> Self {
        Self { name, keys: [first, second], buttons: &[], can_toggle: false }
    }

    /// The same action, on these gamepad buttons too.
    pub const fn with_buttons(self, buttons: &'static [Button]) -> Self {
        Self { buttons, ..self }
    }

    /// The same action, following [`Options::toggle_attack`].
    pub const fn toggleable(self) -> Self {
        Self { can_toggle: true, ..self }
    }
}

/// What a player is playing with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Device {
    /// The key set with this index.
    Keys(usize),
    /// A gamepad.
    Pad,
    /// Fingers on a touch screen.
    Touch,
}

/// Start options' values by name, each as it would be written on the command line.
pub type OptionValues = BTreeMap<String, String>;

/// An on-or-off option that belongs to one game.
#[derive(Debug)]
pub struct Switch {
    /// What the player sees, and what it is saved under.
    pub name: &'static str,
    /// One line on what it does.
    pub help: &'static str,
    /// How it starts out.
    pub default: bool,
}

/// What a game's scene is being shown as.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Showing {
    /// The players' run.
    #[default]
    Play,
    /// The same, held under the pause menu.
    Paused,
    /// A demo behind the menus, which has no HUD.
    Attract,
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
    /// For each action, its keys in each key set.
    pub bindings: Vec<[Vec<Key>; KEY_SETS]>,
    /// For each action, its gamepad buttons.
    pub buttons: Vec<Vec<Button>>,
    /// For each action, what its touch control is called, if it has one.
    pub touch_labels: Vec<Option<&'static str>>,
    /// What each player is playing with, once that is known.
    pub devices: [Option<Device>; MAX_PLAYERS],
    /// For each of the open game's switches, whether it is on.
    pub switches: Vec<bool>,
    /// What was last chosen for the open game's start options.
    pub start_options: OptionValues,
    /// What the scene is being shown as.
    pub showing: Showing,
    /// Whether F3 has asked for the debug overlay: hit shapes, and the grid's cells.
    pub debug_overlay: bool,
    /// Where the pointer is, once it has been seen.
    pub pointer: Option<IVec2>,
}

impl Settings {
    /// Takes up a game's actions and switches, with their defaults.
    pub fn adopt(&mut self, actions: &'static [Action], switches: &[Switch]) {
        self.actions = actions;
        self.switches = switches.iter().map(|switch| switch.default).collect();
        self.start_options.clear();
        self.reset_bindings();
    }

    /// Puts every action back on its default keys and buttons.
    pub fn reset_bindings(&mut self) {
        self.bindings =
            self.actions.iter().map(|action| action.keys.map(<[Key]>::to_vec)).collect();
        self.buttons = self.actions.iter().map(|action| action.buttons.to_vec()).collect();
    }

    /// An action's keys in one key set.
    pub fn keys(&self, key_set: usize, action: usize) -> &[Key] {
        &self.bindings[action][key_set]
    }

    /// What a player is playing with.
    pub fn device(&self, player: usize) -> Device {
        let default = if player < KEY_SETS { Device::Keys(player) } else { Device::Pad };
        self.devices[player].unwrap_or(default)
    }

    /// The key or button that does an action on a device, if any does.
    pub fn label(&self, device: Device, action: usize) -> Option<Label> {
        match device {
            Device::Keys(set) => self.keys(set, action).first().map(|&key| self.layout.label(key)),
            Device::Pad => self.buttons[action].first().map(|button| Label::Name(button.row())),
            Device::Touch => self.touch_labels.get(action)?.map(Label::Name),
        }
    }

    /// What prompts should show for a player's action, on the device that they are using.
    pub fn prompt(&self, player: usize, action: usize) -> Label {
        self.label(self.device(player), action).unwrap_or(Label::Name("-"))
    }

    /// Binds `key` to an action in one key set.
    pub fn bind(&mut self, key_set: usize, action: usize, key: Key) {
        rebind(self.bindings.as_flattened_mut(), action * KEY_SETS + key_set, key);
    }

    /// Binds a gamepad's `button` to an action.
    pub fn bind_button(&mut self, action: usize, button: Button) {
        rebind(&mut self.buttons, action, button);
    }
}

/// Makes `new` the only control of one binding. Whichever had it gets that binding's old control in
/// exchange, so no control does two jobs and no action is left without one.
pub fn rebind<T: Copy + PartialEq>(bindings: &mut [Vec<T>], index: usize, new: T) {
    let old = bindings[index][0];
    bindings.iter_mut().flatten().filter(|taken| **taken == new).for_each(|taken| *taken = old);
    bindings[index] = vec![new];
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::input::{Input, InputEvent};
    use crate::engine::keys::key;

    fn one_action() -> Settings {
        const FIRE: Action = Action::new("Fire", &[key("a")], &[key("b")]).toggleable();
        let mut settings = Settings::default();
        settings.adopt(&[FIRE], &[]);
        settings
    }

    #[test]
    fn a_clash_swaps_the_keys_and_reset_undoes_it() {
        let mut settings = one_action();
        settings.bind(0, 0, key("b"));
        assert_eq!(settings.bindings, [[[key("b")], [key("a")]]]);
        settings.reset_bindings();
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
