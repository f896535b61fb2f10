//! A family of games' bindings, switches and start options.

use serde::{Deserialize, Serialize};

use super::counts::CountsV1;
use crate::engine::info::Info;
use crate::engine::keys::Key;
use crate::engine::pad::Button;
use crate::engine::save::{Format, Unreadable, decode, encode, require};
use crate::engine::settings::{KEY_SETS, OptionValues, Settings, rebind};
use crate::shell::files::Files;

const FORMAT: Format = Format { kind: *b"CTRL", version: 2 };

/// Version 1 kept these among its switches: a name and a number there, and the start option and
/// value that they meant.
const V1_OPTIONS: [(&str, u64, &str, &str); 4] = [
    ("Pace", 0, "pace", "Gentle"),
    ("Pace", 1, "pace", "Steady"),
    ("Pace", 2, "pace", "Swift"),
    ("Mouse aim", 1, "aim", "Mouse"),
];

#[derive(Default, Serialize, Deserialize)]
struct ControlsV1 {
    /// For each key set, the actions that are off their default keys: an entry for each scancode.
    keys: [CountsV1; 2],
    /// Each switch, as 0 or 1.
    switches: CountsV1,
}

#[derive(Default, Serialize, Deserialize)]
struct ControlsV2 {
    v1: ControlsV1,
    /// The actions that are off their default buttons: an entry for each button.
    buttons: Vec<(String, Button)>,
    start_options: OptionValues,
}

fn migrate(v1: ControlsV1) -> ControlsV2 {
    let held =
        V1_OPTIONS.iter().filter(|(name, number, ..)| named(&v1.switches, name).contains(number));
    let start_options = held.map(|&(.., option, value)| (option.into(), value.into())).collect();
    ControlsV2 { v1, buttons: Vec::new(), start_options }
}

fn parse(version: u16, bytes: &[u8]) -> Result<ControlsV2, Unreadable> {
    let saved: ControlsV2 = if version == 1 { migrate(decode(bytes)?) } else { decode(bytes)? };
    require(saved.v1.keys.iter().flatten().all(|&(_, scancode)| bindable(scancode).is_some()))?;
    Ok(saved)
}

fn bindable(scancode: u64) -> Option<Key> {
    Key::from_scancode(scancode.try_into().ok()?).filter(|key| !key.is_reserved())
}

fn named<T: Copy>(entries: &[(String, T)], name: &str) -> Vec<T> {
    entries.iter().filter(|(saved, _)| saved == name).map(|&(_, value)| value).collect()
}

/// Replaces the entries of one name, and keeps the rest, which may be another game's in the family.
fn replace<T>(entries: &mut Vec<(String, T)>, name: &str, values: impl Iterator<Item = T>) {
    entries.retain(|(saved, _)| saved != name);
    entries.extend(values.map(|value| (name.to_string(), value)));
}

/// Puts back one saved binding, if there is one. It is bound with a swap, as the player did it, so
/// that an action which the file has never heard of does not share its key.
fn restore<T: Copy + PartialEq>(bindings: &mut [Vec<T>], index: usize, saved: Vec<T>) {
    if let Some(&first) = saved.first().filter(|_| !bindings[index].is_empty()) {
        rebind(bindings, index, first);
        bindings[index] = saved;
    }
}

fn file_name(info: &Info) -> String {
    format!("{}.controls", info.family)
}

impl Files {
    fn saved_controls(&mut self, info: &Info) -> ControlsV2 {
        let mut controls = ControlsV2::default();
        self.load(&file_name(info), FORMAT, &mut |version, bytes| {
            parse(version, bytes).map(|saved| controls = saved)
        });
        controls
    }

    /// Sets `settings` to a game's bindings, switches and start options, as saved.
    pub fn load_controls(&mut self, info: &Info, settings: &mut Settings) {
        let saved = self.saved_controls(info);
        settings.adopt(info.actions, info.switches);
        for (index, action) in info.actions.iter().enumerate() {
            for set in 0..KEY_SETS {
                let keys = Vec::from_iter(
                    named(&saved.v1.keys[set], action.name).into_iter().filter_map(bindable),
                );
                restore(settings.bindings.as_flattened_mut(), index * KEY_SETS + set, keys);
            }
            restore(&mut settings.buttons, index, named(&saved.buttons, action.name));
        }
        for (switch, on) in info.switches.iter().zip(&mut settings.switches) {
            *on = named(&saved.v1.switches, switch.name).first().map_or(*on, |&count| count > 0);
        }
        settings.start_options = saved.start_options;
    }

    /// Saves a game's bindings and switches.
    pub fn store_controls(&mut self, info: &Info, settings: &Settings) {
        let mut saved = self.saved_controls(info);
        for (index, action) in info.actions.iter().enumerate() {
            for set in 0..KEY_SETS {
                let keys = settings.keys(set, index);
                let changed = keys.iter().filter(|_| keys != action.keys[set]);
                replace(
                    &mut saved.v1.keys[set],
                    action.name,
                    changed.map(|key| key.scancode() as u64),
                );
            }
            let buttons = &settings.buttons[index];
            let changed = buttons.iter().filter(|_| buttons != action.buttons);
            replace(&mut saved.buttons, action.name, changed.copied());
        }
        for (switch, &on) in info.switches.iter().zip(&settings.switches) {
            replace(&mut saved.v1.switches, switch.name, [on.into()].into_iter());
        }
        self.store(&file_name(info), FORMAT, Some(&encode(&saved)));
    }

    /// Saves the value of one start option.
    pub fn store_start_option(&mut self, info: &Info, name: &str, value: &str) {
        let mut saved = self.saved_controls(info);
        saved.start_options.insert(name.to_string(), value.to_string());
        self.store(&file_name(info), FORMAT, Some(&encode(&saved)));
    }
}
