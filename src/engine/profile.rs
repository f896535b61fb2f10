//! The player's profile in one game: everything that outlasts a run. Unlocks are worked out from it.

use std::collections::BTreeMap;
use std::mem::take;

use super::achievements::{Achievement, Progress};

/// What a player has done in a game so far.
#[derive(Clone, Debug, Default)]
pub struct Profile {
    /// Shared by the games of a family.
    pub achievements: Progress,
    /// Any other counts, such as wins or things met. They are shared too, and saved with the
    /// achievements, so they need names that no achievement has.
    pub stats: Counters,
    /// The best score on each level, by its name. A game with no levels to choose has one, under "".
    pub bests: Counters,
    /// Past runs, in the game's own format, once it has kept any.
    pub history: Option<History>,
}

impl Profile {
    /// A new player's, in a game with these achievements.
    pub fn new(achievements: &'static [Achievement]) -> Self {
        Self { achievements: Progress::new(achievements), ..Self::default() }
    }

    /// What has been added to each achievement and stat since the last call. When two profiles are
    /// merged, this is what must be summed. Every other count is a best, and the higher one stands.
    pub fn take_added(&mut self) -> Counters {
        let mut added = Counters { counts: take(&mut self.stats.added), added: BTreeMap::new() };
        for (achievement, more) in self.achievements.list.iter().zip(&mut self.achievements.added) {
            added.raise(achievement.name, take(more));
        }
        added
    }
}

/// A game's own record of past runs.
#[derive(Clone, Debug, PartialEq)]
pub struct History {
    /// The version of its format.
    pub version: u16,
    /// What the game wrote.
    pub bytes: Vec<u8>,
}

/// Named counts that only ever go up. One that has never been set is 0.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Counters {
    counts: BTreeMap<String, u64>,
    /// See [`Profile::take_added`].
    added: BTreeMap<String, u64>,
}

impl Counters {
    /// The count of this name.
    pub fn get(&self, name: &str) -> u64 {
        self.counts.get(name).copied().unwrap_or(0)
    }

    /// Raises a count to `count`, if that is higher.
    pub fn raise(&mut self, name: &str, count: u64) {
        if count > self.get(name) {
            self.counts.insert(name.to_string(), count);
        }
    }

    /// Adds to a count.
    pub fn add(&mut self, name: &str, more: u64) {
        let added = self.added.entry(name.to_string()).or_default();
        *added = added.saturating_add(more);
        self.raise(name, self.get(name).saturating_add(more));
    }

    /// Every count above 0, by name.
    pub fn iter(&self) -> impl Iterator<Item = (&str, u64)> {
        self.counts.iter().map(|(name, &count)| (name.as_str(), count))
    }
}

impl<'a> Extend<(&'a str, u64)> for Counters {
    fn extend<Counts: IntoIterator<Item = (&'a str, u64)>>(&mut self, counts: Counts) {
        counts.into_iter().for_each(|(name, count)| self.raise(name, count));
    }
}
