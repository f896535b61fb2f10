//! The options that all games follow.

use serde::{Deserialize, Serialize};

use crate::engine::save::{Format, Unreadable, decode, encode, require};
use crate::engine::settings::{Amount, FULL_VOLUME, MAX_SCALE, Options};
use crate::shell::files::Files;

const FILE: &str = "options";
const FORMAT: Format = Format { kind: *b"OPTS", version: 2 };

#[derive(Serialize, Deserialize)]
struct OptionsV1 {
    /// Effects volume, music volume, shake, flashes, gore and scale.
    steps: [u8; 6],
    /// Fullscreen, frame times and toggled attack.
    switches: [bool; 3],
}

#[derive(Serialize, Deserialize)]
struct OptionsV2 {
    v1: OptionsV1,
    integer_scale: bool,
    window: Option<[i32; 4]>,
}

fn parse(version: u16, bytes: &[u8]) -> Result<Options, Unreadable> {
    let OptionsV2 { v1, integer_scale, window } = match version {
        1 => OptionsV2 { v1: decode(bytes)?, integer_scale: false, window: None },
        _ => decode(bytes)?,
    };
    let [effects_volume, music_volume, shake, flashes, gore, scale] = v1.steps;
    let [fullscreen, frame_times, toggle_attack] = v1.switches;
    require(effects_volume.max(music_volume) <= FULL_VOLUME && (1..=MAX_SCALE).contains(&scale))?;
    require(window.iter().flatten().all(|&pixels| i16::try_from(pixels).is_ok()))?;
    let amount = |step: u8| Amount::ALL.get(usize::from(step)).copied().ok_or(Unreadable::Damaged);
    Ok(Options {
        effects_volume,
        music_volume,
        shake: amount(shake)?,
        flashes: amount(flashes)?,
        gore: amount(gore)?,
        scale,
        fullscreen,
        integer_scale,
        window,
        frame_times,
        toggle_attack,
    })
}

impl Files {
    /// The saved options, or the defaults.
    pub fn load_options(&mut self) -> Options {
        let mut options = Options::default();
        self.load(FILE, FORMAT, &mut |version, bytes| {
            parse(version, bytes).map(|saved| options = saved)
        });
        options
    }

    /// Saves the options.
    pub fn store_options(&mut self, options: &Options) {
        let Options { effects_volume, music_volume, shake, flashes, gore, scale, .. } = *options;
        let v1 = OptionsV1 {
            steps: [effects_volume, music_volume, shake as u8, flashes as u8, gore as u8, scale],
            switches: [options.fullscreen, options.frame_times, options.toggle_attack],
        };
        let saved = OptionsV2 { v1, integer_scale: options.integer_scale, window: options.window };
        self.store(FILE, FORMAT, Some(&encode(&saved)));
    }
}
