//! The game itself: a [`Squasher`] takes one [`Command`] a tick, and reports [`Event`]s.

mod bug;
mod level;
mod tally;
#[cfg(test)]
mod tests;

pub use bug::Bug;
pub use level::Level;
pub use tally::Tally;
use tally::combo_points;

use serde::Serialize;

use super::data::{GRACE_TIME, Kind, LEVEL_TIME, READING_TIME};
use crate::engine::geometry::{Vec2, vec2};
use crate::engine::rng::Rng;
use crate::engine::time::Ticks;

/// More clicks than any hand makes in one tick. A fixed number spares asking for memory.
pub const MAX_SWATS: usize = 16;

/// What the player means in one tick.
#[derive(Clone, Copy, Debug, Default)]
pub struct Command {
    /// Where to hold the swatter.
    pub pointer: Option<Vec2>,
    /// Where each click was made, in order. The pointer may have moved on since.
    pub swats: [Option<Vec2>; MAX_SWATS],
    /// Begin the next level.
    pub next_level: bool,
}

/// Something that has happened.
#[derive(Clone, Copy, Debug, PartialEq)]
#[expect(missing_docs, reason = "each variant's line covers its fields")]
pub enum Event {
    /// The swatter came down, whether or not on a bug.
    Swatted { at: Vec2 },
    /// A bug was squashed, for this many points.
    Squashed { bug: Bug, points: u32 },
    /// One swat squashed several bugs, for this many points more.
    Combo { at: Vec2, bugs: u32, points: u32 },
    /// A run of hits raised the multiplier.
    MultiplierRose { to: u32 },
    /// A swat hit nothing, and the multiplier fell from this to 1.
    Missed { at: Vec2, multiplier_lost: u32 },
    /// The time ran out with the picnic safe.
    LevelCleared,
    /// The next level began.
    LevelBegan,
    /// A bug reached the right edge here, and the game is over.
    Lost { at: Vec2 },
}

/// The part of the game that is going on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Phase {
    /// The bugs are coming.
    Playing,
    /// A level is cleared, and the game waits for the player.
    Intermission,
    /// The game is over.
    Lost,
}

/// One run of Bug Squasher.
#[derive(Clone, Debug, Serialize)]
pub struct Squasher {
    /// Ticks from the start of the run to now, or to its loss.
    pub tick: u64,
    /// What is going on.
    pub phase: Phase,
    /// How long that has been going on.
    pub phase_age: Ticks,
    /// The level that is being played, or was last.
    pub level: Level,
    /// The living bugs.
    pub bugs: Vec<Bug>,
    /// Where the swatter is held.
    pub swatter: Vec2,
    /// The tick on which it last came down.
    pub swatted_at: u64,
    /// The score, and how it was made.
    pub tally: Tally,
    /// The same, for this level alone.
    pub level_tally: Tally,
    /// All the run's chance.
    pub rng: Rng,
}

impl Squasher {
    /// A run that begins on `level`.
    pub fn start(seed: u64, level: u32) -> Self {
        Self {
            tick: 0,
            phase: Phase::Playing,
            phase_age: 0,
            level: Level::new(level),
            bugs: Vec::new(),
            swatter: vec2(320.0, 200.0),
            swatted_at: 0,
            tally: Tally::default(),
            level_tally: Tally::default(),
            rng: Rng::new(seed),
        }
    }

    /// Advances by one tick.
    pub fn advance(&mut self, command: &Command, events: &mut Vec<Event>) {
        self.tick += u64::from(self.phase != Phase::Lost);
        self.phase_age = self.phase_age.saturating_add(1);
        self.swatter = command.pointer.unwrap_or(self.swatter);
        match self.phase {
            Phase::Playing => self.play(command, events),
            Phase::Intermission => self.intermission(command, events),
            Phase::Lost => self.move_bugs(),
        }
    }

    /// How much longer the player must hold out.
    pub fn time_left(&self) -> Ticks {
        if self.phase == Phase::Playing { LEVEL_TIME - self.phase_age } else { 0 }
    }

    /// Whether the game is waiting for the word to begin the next level.
    pub fn can_start_next_level(&self) -> bool {
        self.phase == Phase::Intermission && self.phase_age >= READING_TIME
    }

    fn play(&mut self, command: &Command, events: &mut Vec<Event>) {
        // Swats come first, so that they find the bugs where the player saw them.
        for &at in command.swats.iter().flatten() {
            self.swat(at, events);
        }
        self.move_bugs();
        while let Some(bug) = self.level.next_bug(self.phase_age, &mut self.rng) {
            self.bugs.push(bug);
        }

        if let Some(winner) = self.bugs.iter().find(|bug| bug.has_finished()) {
            events.push(Event::Lost { at: winner.at });
            self.enter(Phase::Lost);
        } else if self.time_left() == 0 {
            events.push(Event::LevelCleared);
            self.enter(Phase::Intermission);
        }
    }

    /// Squashes every bug under the swatter.
    fn swat(&mut self, at: Vec2, events: &mut Vec<Event>) {
        events.push(Event::Swatted { at });
        self.swatted_at = self.tick;
        let multiplier = self.tally.multiplier();
        let mut squashed = [0; Kind::COUNT];
        for bug in self.bugs.extract_if(.., |bug| bug.is_under_swatter(at)) {
            squashed[bug.kind as usize] += 1;
            events.push(Event::Squashed { bug, points: bug.kind.row().points * multiplier });
        }
        let bugs = squashed.iter().sum();
        if bugs == 0 && self.phase_age <= GRACE_TIME {
            return;
        }
        self.tally.count_swat(squashed, multiplier);
        self.level_tally.count_swat(squashed, multiplier);
        match bugs {
            0 => events.push(Event::Missed { at, multiplier_lost: multiplier }),
            1 => {}
            _ => events.push(Event::Combo { at, bugs, points: combo_points(bugs, multiplier) }),
        }
        if self.tally.multiplier() > multiplier {
            events.push(Event::MultiplierRose { to: self.tally.multiplier() });
        }
    }

    fn move_bugs(&mut self) {
        for bug in &mut self.bugs {
            bug.crawl(self.level.difficulty.speed_multiplier, &mut self.rng);
        }
    }

    fn intermission(&mut self, command: &Command, events: &mut Vec<Event>) {
        self.bugs.iter_mut().for_each(Bug::flee);
        self.bugs.retain(|bug| bug.at.x > 0.0);
        if command.next_level && self.can_start_next_level() {
            self.bugs.clear();
            self.level = Level::new(self.level.number + 1);
            self.level_tally = Tally::default();
            events.push(Event::LevelBegan);
            self.enter(Phase::Playing);
        }
    }

    fn enter(&mut self, phase: Phase) {
        (self.phase, self.phase_age) = (phase, 0);
    }
}
