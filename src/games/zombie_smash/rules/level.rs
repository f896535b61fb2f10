//! One level's timetable: the waves that its zombies come in, and whether the Head Honcho does.

use serde::Serialize;

use super::battle::Battle;
use super::event::Event;
use crate::engine::rng::Rng;
use crate::engine::time::{Ticks, count_down};
use crate::games::zombie_smash::data::{
    self, AMBUSHERS, GUARD_DUE, LEVEL_LENGTH, MAX_LULL, SUMMON_COUNT, SUMMON_PERIOD, WAVE_COUNT,
    WAVE_LENGTH, WAVE_WARNING,
};

/// A level of the campaign.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Level {
    /// From 1.
    pub number: u32,
    /// How far its timetable has run. An empty arena winds this forward.
    pub clock: Ticks,
    /// How many zombies its timetable had at the start.
    pub planned: u32,
    /// When each wave is announced, the first one first.
    pub wave_starts: Vec<Ticks>,
    /// When each zombie that has yet to spawn is due, the soonest last.
    pub spawn_times: Vec<Ticks>,
    /// The boss's part in it.
    pub honcho: Honcho,
}

/// Where the Head Honcho is.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub enum Honcho {
    /// Not in this level.
    Away,
    /// Due at the timetable's end.
    Coming,
    /// Spawned.
    Here {
        /// Until he next summons zombies.
        summon_in: Ticks,
        /// Those that he has summoned and that have yet to find room.
        owed: u32,
    },
}

impl Level {
    /// A level with nothing left to come.
    pub fn cleared(number: u32) -> Self {
        let (wave_starts, spawn_times) = (Vec::new(), Vec::new());
        Self { number, clock: 0, planned: 0, wave_starts, spawn_times, honcho: Honcho::Away }
    }

    /// Rolls a level's zombies, their waves and its boss.
    pub fn plan(number: u32, players: usize, rng: &mut Rng) -> Self {
        let planned = rng.whole(data::zombie_count(number)) * players as u32;
        let has_honcho = rng.chance(data::honcho_percent(number));
        let waves = match (has_honcho, players) {
            (true, _) => *WAVE_COUNT.start(),
            (false, 1) => rng.whole(WAVE_COUNT),
            // Twice the zombies in so few waves would leave no room to run.
            (false, _) => *WAVE_COUNT.end(),
        };
        let mut level = Self { planned, ..Self::cleared(number) };

        // The waves grow as 2 : 3 : 4 and so on. This is the sum of the first few of those.
        let weight = |waves: u32| waves * (waves + 3) / 2;
        for wave in 0..waves {
            let is_guard = has_honcho && wave + 1 == waves;
            let (first, last) = if is_guard {
                (GUARD_DUE, LEVEL_LENGTH - 1)
            } else {
                let first = wave * LEVEL_LENGTH / waves + WAVE_WARNING;
                (first, first + WAVE_LENGTH * players as u32)
            };
            level.wave_starts.push(first - WAVE_WARNING);
            let total = planned * weight(wave + 1) / weight(waves);
            // The Head Honcho holds some of the earlier waves back for his guard.
            let total = if has_honcho && !is_guard { total * 3 / 4 } else { total };
            level.spawn_times.resize_with(total as usize, || rng.whole(first..=last));
        }
        level.spawn_times.sort_unstable_by(|a, b| b.cmp(a));
        Self { honcho: if has_honcho { Honcho::Coming } else { Honcho::Away }, ..level }
    }

    /// How many waves have been announced.
    pub fn wave(&self) -> usize {
        self.wave_starts.partition_point(|&start| start <= self.clock)
    }

    /// When the next zombie is due, or nothing once they have all come.
    pub fn next_spawn(&self) -> Option<Ticks> {
        self.spawn_times.last().copied().or((self.honcho == Honcho::Coming).then_some(LEVEL_LENGTH))
    }

    /// Doubles the zombies that have yet to come, for a second player.
    pub(super) fn double(&mut self) {
        self.planned = self.planned.saturating_add(self.spawn_times.len() as u32);
        self.spawn_times = self.spawn_times.iter().flat_map(|&due| [due; 2]).collect();
    }

    /// Runs the timetable on by a tick, and spawns whatever is due.
    pub(super) fn advance(&mut self, battle: &mut Battle, events: &mut Vec<Event>) {
        let wave_before = self.wave();
        self.clock = self.clock.saturating_add(1);
        if let Some(due) = self.next_spawn().filter(|_| battle.is_clear()) {
            self.clock = self.clock.max(due.saturating_sub(MAX_LULL));
        }
        if self.wave() > wave_before {
            events.push(Event::WaveBegan);
        }

        if self.honcho == Honcho::Coming
            && self.clock >= LEVEL_LENGTH
            && battle.spawn_honcho(events)
        {
            self.honcho = Honcho::Here { summon_in: 1, owed: 0 };
        }
        if let Honcho::Here { summon_in, owed } = &mut self.honcho
            && let Some(at) = battle.honcho().map(|honcho| honcho.body.at)
        {
            if count_down(summon_in) {
                (*summon_in, *owed) = (SUMMON_PERIOD, owed.saturating_add(SUMMON_COUNT));
                events.push(Event::HonchoSummoned { at });
            }
            *owed -= battle.spawn_in_circle(at, SUMMON_COUNT.min(*owed), events);
        }
        let ambush_percent = 100.0 * AMBUSHERS * battle.players.len() as f32 / self.planned as f32;
        while let Some(&due) = self.spawn_times.last().filter(|&&due| due <= self.clock) {
            let is_guard = self.honcho != Honcho::Away && due >= GUARD_DUE;
            if !(is_guard && battle.spawn_guard(events)
                || battle.spawn_walker(ambush_percent, events))
            {
                break;
            }
            self.spawn_times.pop();
        }
    }
}
