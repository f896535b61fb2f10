//! Gamepads, on gilrs. Each takes the lowest free index when it is plugged in.

use std::io::ErrorKind;
use std::path::Path;

use gilrs::ev::filter::{Filter, axis_dpad_to_button};
use gilrs::ff::{BaseEffect, BaseEffectType, Effect, EffectBuilder, Repeat, Replay, Ticks};
use gilrs::{Axis, EventType, Gamepad, GamepadId, Gilrs, GilrsBuilder, MappingSource};

use crate::engine::geometry::vec2;
use crate::engine::info::text_of;
use crate::engine::input::InputEvent;
use crate::engine::pad::{Button, MAX_PADS, PadEvent, Side};
use crate::platform::disk::{read_limited, real_path};

/// The file, in SDL's format, that says which button is which on pads that the system does not know.
const MAPPINGS_FILE: &str = "gamecontrollerdb.txt";
const MAX_MAPPINGS_MEBIBYTES: u64 = 8;
/// A trigger that is an axis rests at -1, and counts as pressed beyond this.
const TRIGGER_PULL: f32 = -0.3;
const RUMBLE_MILLISECONDS: u32 = 150;

/// The player's own mappings from the data folder, or why they cannot be used.
pub fn read_mappings(folder: &Path) -> Result<String, String> {
    let refusal = |why: &dyn std::fmt::Display| format!("{MAPPINGS_FILE} is not used: {why}");
    match read_limited(&real_path(folder, MAPPINGS_FILE), MAX_MAPPINGS_MEBIBYTES) {
        Ok(bytes) => Ok(text_of(&bytes).map_err(|why| refusal(&why))?.to_string()),
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(String::new()),
        Err(error) => Err(refusal(&error)),
    }
}

struct Slot {
    id: GamepadId,
    /// Dropping an effect stops it.
    rumble: Option<Effect>,
}

/// The pads that are in use.
pub struct Gamepads {
    gilrs: Gilrs,
    slots: [Option<Slot>; MAX_PADS],
}

impl Gamepads {
    /// Nothing if the system has no way to list gamepads.
    pub fn open(mappings: &str) -> Option<Self> {
        // The filters would apply a dead zone before the engine's own. The bundled mappings take
        // 200 KB, and the linker leaves them out only if they are refused last.
        let builder = GilrsBuilder::new().add_mappings(mappings).with_default_filters(false);
        let gilrs = builder.add_included_mappings(false).build().ok()?;
        let mut gamepads = Self { gilrs, slots: Default::default() };
        gamepads.fill_slots();
        Some(gamepads)
    }

    fn index_of(&self, id: GamepadId) -> Option<usize> {
        self.slots.iter().position(|slot| slot.as_ref().is_some_and(|slot| slot.id == id))
    }

    fn fill_slots(&mut self) {
        for (id, _) in self.gilrs.gamepads() {
            if self.index_of(id).is_none()
                && let Some(free) = self.slots.iter_mut().find(|slot| slot.is_none())
            {
                *free = Some(Slot { id, rumble: None });
            }
        }
    }

    /// Adds what the pads have done to `events`.
    pub fn poll(&mut self, events: &mut Vec<InputEvent>) {
        // Many pads report their direction pad as two axes.
        while let Some(event) =
            self.gilrs.next_event().filter_ev(&axis_dpad_to_button, &mut self.gilrs)
        {
            self.gilrs.update(&event);
            if let Some(index) = self.index_of(event.id)
                && let Some(change) = translate(self.gilrs.gamepad(event.id), event.event)
            {
                events.push(InputEvent::Pad(index, change));
                self.slots[index].take_if(|_| change == PadEvent::Unplugged);
            }
            if matches!(event.event, EventType::Connected | EventType::Disconnected) {
                self.fill_slots();
            }
        }
    }

    /// Shakes a pad for a moment, with a strength from 0 to 1, if it has motors.
    pub fn rumble(&mut self, index: usize, strength: f32) {
        let Some(slot) = &mut self.slots[index] else { return };
        let (magnitude, length) =
            ((strength * f32::from(u16::MAX)) as u16, Ticks::from_ms(RUMBLE_MILLISECONDS));
        let mut builder = EffectBuilder::new();
        for kind in [BaseEffectType::Strong { magnitude }, BaseEffectType::Weak { magnitude }] {
            let scheduling = Replay { play_for: length, ..Replay::default() };
            builder.add_effect(BaseEffect { kind, scheduling, ..BaseEffect::default() });
        }
        let effect =
            builder.repeat(Repeat::For(length)).gamepads(&[slot.id]).finish(&mut self.gilrs);
        slot.rumble = effect.ok().filter(|effect| effect.play().is_ok());
    }
}

fn translate(pad: Gamepad, event: EventType) -> Option<PadEvent> {
    use Axis::*;
    let stick = |side, x, y| PadEvent::Stick(side, vec2(pad.value(x), -pad.value(y)));
    let trigger = |button, pull| match pull > TRIGGER_PULL {
        true => PadEvent::Down(button),
        false => PadEvent::Up(button),
    };
    Some(match event {
        EventType::ButtonPressed(pressed, _) => PadEvent::Down(button(pad, pressed)?),
        EventType::ButtonReleased(released, _) => PadEvent::Up(button(pad, released)?),
        EventType::AxisChanged(LeftStickX | LeftStickY, ..) => {
            stick(Side::Left, LeftStickX, LeftStickY)
        }
        EventType::AxisChanged(RightStickX | RightStickY, ..) => {
            stick(Side::Right, RightStickX, RightStickY)
        }
        // With no mapping, Linux has two Z axes: the right stick if there is no other, and
        // otherwise the triggers.
        EventType::AxisChanged(LeftZ | RightZ, ..) if pad.axis_code(RightStickX).is_none() => {
            PadEvent::Stick(Side::Right, vec2(pad.value(LeftZ), pad.value(RightZ)))
        }
        EventType::AxisChanged(LeftZ, pull, _) => trigger(Button::LeftTrigger, pull),
        EventType::AxisChanged(RightZ, pull, _) => trigger(Button::RightTrigger, pull),
        EventType::Disconnected => PadEvent::Unplugged,
        _ => return None,
    })
}

fn button(pad: Gamepad, button: gilrs::Button) -> Option<Button> {
    use gilrs::Button::*;
    // Linux's drivers for other makes call the X button north, though it lies to the west.
    const SONY_AND_NINTENDO: [u16; 2] = [0x054c, 0x057e];
    let swapped = cfg!(target_os = "linux")
        && pad.mapping_source() != MappingSource::SdlMappings
        && !pad.vendor_id().is_some_and(|vendor| SONY_AND_NINTENDO.contains(&vendor));
    Some(match button {
        West if swapped => Button::North,
        North if swapped => Button::West,
        South => Button::South,
        East => Button::East,
        West => Button::West,
        North => Button::North,
        LeftTrigger => Button::LeftBumper,
        RightTrigger => Button::RightBumper,
        LeftTrigger2 => Button::LeftTrigger,
        RightTrigger2 => Button::RightTrigger,
        Select => Button::Select,
        Start => Button::Start,
        LeftThumb => Button::LeftThumb,
        RightThumb => Button::RightThumb,
        DPadUp => Button::Up,
        DPadDown => Button::Down,
        DPadLeft => Button::Left,
        DPadRight => Button::Right,
        C | Z | Mode | Unknown => return None,
    })
}
