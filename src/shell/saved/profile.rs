//! A game's profile, in three files: achievements with stats, best scores, and history.

use super::counts::CountsV1;
use crate::engine::info::Info;
use crate::engine::profile::{Counters, History, Profile};
use crate::engine::save::{Format, decode, encode};
use crate::shell::files::Files;

const ACHIEVEMENTS: Format = Format { kind: *b"ACHV", version: 1 };
const BESTS: Format = Format { kind: *b"BEST", version: 1 };

pub fn achievements_file(info: &Info) -> String {
    format!("{}.achievements", info.family)
}

pub fn history_file(info: &Info) -> String {
    format!("{}.history", info.name)
}

impl Files {
    /// Raises a profile's counts to those that are saved, which another game of the family or
    /// another copy of the program may have added to.
    pub fn merge_profile(&mut self, info: &Info, profile: &mut Profile) {
        for (name, count) in self.load_counts(&achievements_file(info), ACHIEVEMENTS).iter() {
            match info.achievements.iter().position(|achievement| achievement.name == name) {
                Some(index) => {
                    let own = &mut profile.achievements.counts[index];
                    *own = count.max(*own);
                }
                None => profile.stats.raise(name, count),
            }
        }
        profile.bests.extend(self.load_bests(info.name).iter());
    }

    /// A game's history, if it has one.
    pub fn load_history(&mut self, info: &Info) -> Option<History> {
        let mut history = None;
        self.load(&history_file(info), info.history_format?, &mut |version, bytes| {
            history = Some(History { version, bytes: bytes.to_vec() });
            Ok(())
        });
        history
    }

    /// Adds to the saved counts whatever has been added to a profile's and has not reached the disk.
    pub fn add_to_counts(&mut self, info: &Info, profile: &mut Profile) {
        let file = achievements_file(info);
        let mut counts = self.load_counts(&file, ACHIEVEMENTS);
        profile.take_added().iter().for_each(|(name, more)| counts.add(name, more));
        self.store_counts(&file, ACHIEVEMENTS, counts.iter());
    }

    /// Saves a profile's counts.
    pub fn store_profile(&mut self, info: &Info, profile: &mut Profile) {
        let file = achievements_file(info);
        let names = info.achievements.iter().map(|achievement| achievement.name);
        let counts = names.zip(profile.achievements.counts.iter().copied());
        self.store_counts(&file, ACHIEVEMENTS, counts.chain(profile.stats.iter()));
        if self.is_saving(&file) {
            profile.take_added();
        }
        self.store_bests(info.name, &profile.bests);
    }

    /// Saves a game's history, which is in its newest format.
    pub fn store_history(&mut self, info: &Info, bytes: &[u8]) {
        if let Some(format) = info.history_format {
            self.store(&history_file(info), format, Some(bytes));
        }
    }

    /// The best scores of the game or mode of this name.
    pub fn load_bests(&mut self, game: &str) -> Counters {
        self.load_counts(&format!("{game}.bests"), BESTS)
    }

    /// Saves the best scores of the game or mode of this name.
    pub fn store_bests(&mut self, game: &str, bests: &Counters) {
        self.store_counts(&format!("{game}.bests"), BESTS, bests.iter());
    }

    fn load_counts(&mut self, file: &str, format: Format) -> Counters {
        let mut counts = Counters::default();
        self.load(file, format, &mut |_, bytes| {
            let saved: CountsV1 = decode(bytes)?;
            counts.extend(saved.iter().map(|(name, count)| (name.as_str(), *count)));
            Ok(())
        });
        counts
    }

    /// No file is made until there is something to put in it.
    fn store_counts<'a>(
        &mut self,
        file: &str,
        format: Format,
        counts: impl Iterator<Item = (&'a str, u64)>,
    ) {
        let saved: CountsV1 = counts.map(|(name, count)| (name.to_string(), count)).collect();
        if saved.iter().any(|&(_, count)| count > 0) {
            self.store(file, format, Some(&encode(&saved)));
        }
    }
}
