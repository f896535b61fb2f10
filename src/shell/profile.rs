//! What outlasts a run: options, keys, achievements and scores, to and from their files.
//!
//! postcard stores fields by position, so the saved types here are frozen: a change needs a new
//! version and a conversion. Lists are saved by name, so games may add to them and reorder them.

use serde::{Deserialize, Serialize};

use super::files::Files;
use crate::engine::achievements::Progress;
use crate::engine::info::Info;
use crate::engine::keys::Key;
use crate::engine::save::{Format, Unreadable, decode, encode, require};
use crate::engine::settings::{Amount, FULL_VOLUME, MAX_SCALE, Options, Settings};

const OPTIONS: Format = Format { kind: *b"OPTS", version: 1 };
const CONTROLS: Format = Format { kind: *b"CTRL", version: 1 };
const ACHIEVEMENTS: Format = Format { kind: *b"ACHV", version: 1 };
const SCORES: Format = Format { kind: *b"TOPT", version: 2 };
const BESTS: Format = Format { kind: *b"BEST", version: 1 };
/// What the pace is saved under, among a game's switches.
const PACE: &str = "Pace";

/// How many scores a game keeps.
pub const TOP_SCORES: usize = 10;
/// The most characters in a name beside a score.
pub const LONGEST_NAME: usize = 14;

#[derive(Serialize, Deserialize)]
struct OptionsV1 {
    /// Effects volume, music volume, shake, flashes, gore and scale.
    steps: [u8; 6],
    /// Fullscreen, frame times and toggled attack.
    switches: [bool; 3],
}

/// Names with numbers: the version 1 of achievements, best scores, top tens and, inside it, controls.
type CountsV1 = Vec<(String, u64)>;
/// Each name, score and note.
type ScoresV2 = Vec<(String, u64, String)>;

#[derive(Serialize, Deserialize)]
struct ControlsV1 {
    /// For each player, the actions that are off their usual keys: an entry for each key's place.
    keys: [CountsV1; 2],
    /// Each switch, as 0 or 1, and the pace.
    switches: CountsV1,
}

/// One line of a top ten.
#[derive(Clone, Debug, PartialEq)]
pub struct Score {
    /// Whatever the player typed.
    pub name: String,
    /// What they scored.
    pub points: u64,
    /// What else their game had to say of the run.
    pub note: String,
}

impl Score {
    /// The name, or a word in place of an empty one.
    pub fn shown_name(&self) -> &str {
        if self.name.is_empty() { "Nameless" } else { &self.name }
    }
}

fn counts_named<'a>(counts: &'a CountsV1, name: &'a str) -> impl Iterator<Item = u64> + 'a {
    counts.iter().filter(move |(saved, _)| saved == name).map(|(_, count)| *count)
}

fn achievements_file(info: &Info) -> (String, Vec<&'static str>) {
    let names = info.achievements.iter().map(|achievement| achievement.name);
    (format!("{}.achievements", info.family), names.collect())
}

fn bests_file(info: &Info) -> (String, Vec<&'static str>) {
    let names =
        info.levels.iter().map(|level| level.name).chain(info.levels.is_empty().then_some(""));
    (format!("{}.bests", info.name), names.collect())
}

impl Files {
    /// The saved options, or the usual ones.
    pub fn load_options(&mut self) -> Options {
        let mut options = Options::default();
        self.load("options", OPTIONS, &mut |_, bytes| {
            let OptionsV1 { steps, switches: [fullscreen, frame_times, toggle_attack] } =
                decode(bytes)?;
            let [effects_volume, music_volume, shake, flashes, gore, scale] = steps;
            require(
                effects_volume.max(music_volume) <= FULL_VOLUME && (1..=MAX_SCALE).contains(&scale),
            )?;
            let amount =
                |step: u8| Amount::ALL.get(usize::from(step)).copied().ok_or(Unreadable::Damaged);
            let (shake, flashes, gore) = (amount(shake)?, amount(flashes)?, amount(gore)?);
            options = Options {
                effects_volume,
                music_volume,
                shake,
                flashes,
                gore,
                scale,
                fullscreen,
                frame_times,
                toggle_attack,
            };
            Ok(())
        });
        options
    }

    /// Saves the options.
    pub fn store_options(&mut self, options: &Options) {
        let Options { effects_volume, music_volume, shake, flashes, gore, scale, .. } = *options;
        let saved = OptionsV1 {
            steps: [effects_volume, music_volume, shake as u8, flashes as u8, gore as u8, scale],
            switches: [options.fullscreen, options.frame_times, options.toggle_attack],
        };
        self.store("options", OPTIONS, Some(&encode(&saved)));
    }

    /// Sets `settings` to a game's keys and switches, as saved.
    pub fn load_controls(&mut self, info: &Info, settings: &mut Settings) {
        settings.adopt(info.actions, info.switches);
        settings.pace = info.usual_pace();
        self.load(&format!("{}.controls", info.family), CONTROLS, &mut |_, bytes| {
            let saved: ControlsV1 = decode(bytes)?;
            let key =
                |place: u64| Key::from_scancode(place as usize).filter(|key| !key.is_reserved());
            require(saved.keys.iter().flatten().all(|(_, place)| key(*place).is_some()))?;
            for (action, bindings) in info.actions.iter().zip(&mut settings.bindings) {
                for (keys, saved) in bindings.iter_mut().zip(&saved.keys) {
                    let own: Vec<_> = counts_named(saved, action.name).filter_map(key).collect();
                    if !own.is_empty() {
                        *keys = own;
                    }
                }
            }
            for (switch, on) in info.switches.iter().zip(&mut settings.switches) {
                *on = counts_named(&saved.switches, switch.name)
                    .next()
                    .map_or(*on, |count| count > 0);
            }
            let pace =
                counts_named(&saved.switches, PACE).find(|&pace| pace < info.paces.len() as u64);
            settings.pace = pace.map_or(settings.pace, |pace| pace as usize);
            Ok(())
        });
    }

    /// Saves a game's keys and switches.
    pub fn store_controls(&mut self, info: &Info, settings: &Settings) {
        let mut saved = ControlsV1 { keys: Default::default(), switches: Vec::new() };
        for (action, bindings) in info.actions.iter().zip(&settings.bindings) {
            for player in
                (0..bindings.len()).filter(|&player| bindings[player] != action.keys[player])
            {
                for key in &bindings[player] {
                    saved.keys[player].push((action.name.to_string(), key.scancode() as u64));
                }
            }
        }
        for (switch, &on) in info.switches.iter().zip(&settings.switches) {
            saved.switches.push((switch.name.to_string(), on.into()));
        }
        if !info.paces.is_empty() {
            saved.switches.push((PACE.to_string(), settings.pace as u64));
        }
        self.store(&format!("{}.controls", info.family), CONTROLS, Some(&encode(&saved)));
    }

    /// The progress with a game's achievements.
    pub fn load_progress(&mut self, info: &Info) -> Progress {
        let (file, names) = achievements_file(info);
        Progress {
            counts: self.load_counts(&file, ACHIEVEMENTS, &names),
            ..Progress::new(info.achievements)
        }
    }

    /// Saves the progress with a game's achievements.
    pub fn store_progress(&mut self, info: &Info, progress: &Progress) {
        let (file, names) = achievements_file(info);
        self.store_counts(&file, ACHIEVEMENTS, &names, &progress.counts);
    }

    /// The best score on each of a game's levels, or its one best score if it has none to choose.
    pub fn load_bests(&mut self, info: &Info) -> Vec<u64> {
        let (file, names) = bests_file(info);
        self.load_counts(&file, BESTS, &names)
    }

    /// Saves a game's best scores.
    pub fn store_bests(&mut self, info: &Info, bests: &[u64]) {
        let (file, names) = bests_file(info);
        self.store_counts(&file, BESTS, &names, bests);
    }

    /// A count for each of `names`. One that the file lacks is 0.
    fn load_counts(&mut self, file: &str, format: Format, names: &[&str]) -> Vec<u64> {
        let mut saved = CountsV1::new();
        self.load(file, format, &mut |_, bytes| decode(bytes).map(|counts| saved = counts));
        names.iter().map(|name| counts_named(&saved, name).next().unwrap_or(0)).collect()
    }

    /// No file is made until there is something to put in it.
    fn store_counts(&mut self, file: &str, format: Format, names: &[&str], counts: &[u64]) {
        if counts.iter().any(|&count| count > 0) {
            let saved: CountsV1 =
                names.iter().map(|name| name.to_string()).zip(counts.iter().copied()).collect();
            self.store(file, format, Some(&encode(&saved)));
        }
    }

    /// A game's top ten, best first.
    pub fn load_scores(&mut self, info: &Info) -> Vec<Score> {
        let mut scores = Vec::new();
        self.load(&format!("{}.scores", info.name), SCORES, &mut |version, bytes| {
            let saved: ScoresV2 = match version {
                1 => Vec::from_iter(
                    decode::<CountsV1>(bytes)?
                        .into_iter()
                        .map(|(name, points)| (name, points, String::new())),
                ),
                _ => decode(bytes)?,
            };
            require(saved.len() <= TOP_SCORES && saved.is_sorted_by(|a, b| a.1 >= b.1))?;
            require(saved.iter().all(|(name, ..)| name.chars().count() <= LONGEST_NAME))?;
            scores = saved
                .into_iter()
                .map(|(name, points, note)| Score { name, points, note })
                .collect();
            Ok(())
        });
        scores
    }

    /// Saves a game's top ten.
    pub fn store_scores(&mut self, info: &Info, scores: &[Score]) {
        let saved: ScoresV2 = scores
            .iter()
            .map(|score| (score.name.clone(), score.points, score.note.clone()))
            .collect();
        self.store(&format!("{}.scores", info.name), SCORES, Some(&encode(&saved)));
    }
}
