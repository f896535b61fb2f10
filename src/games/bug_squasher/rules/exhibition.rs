//! Runs that nobody plays: the one behind the title, and the one that is timed.

use super::{Command, Squasher};
use crate::engine::time::{Ticks, ticks};

/// How long the bugs behind the title have to spread out before the bot may swat.
const HEAD_START: Ticks = ticks(2.5);

impl Squasher {
    /// A run on `level` with bugs already on the blanket.
    pub fn show(seed: u64, level: u32) -> Self {
        let mut game = Self { on_show: true, ..Self::start(seed, level) };
        (0..HEAD_START).for_each(|_| game.advance(&Command::default(), &mut Vec::new()));
        game
    }

    /// A run that always has `crowd` bugs, and is never cleared or lost.
    pub fn endless(crowd: usize) -> Self {
        Self { endless_crowd: Some(crowd), ..Self::start(1, 12) }
    }

    /// In an endless run, holds the clock and replaces the bugs that are squashed or across.
    pub(super) fn keep_endless_crowd(&mut self) {
        let Some(crowd) = self.endless_crowd else { return };
        self.phase_age = 0;
        self.bugs.retain(|bug| !bug.has_finished());
        while self.bugs.len() < crowd {
            self.bugs.push(self.level.any_bug(&mut self.rng));
        }
    }
}
