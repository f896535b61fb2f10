//! One level's timetable: when its zombies come, and whether the Head Honcho does.

use serde::Serialize;

use super::{Battle, Event, Kind};
use crate::engine::geometry::heading;
use crate::engine::rng::Rng;
use crate::engine::time::{Ticks, count_down};
use crate::games::zombie_smash::data::{self, LEVEL_LENGTH, SUMMON_COUNT, SUMMON_PERIOD};

/// The circles round the Head Honcho on which his zombies rise, each tried if the last is blocked.
const SUMMON_RADII: [f32; 5] = [0.5, 0.75, 1.0, 1.25, 1.5];

/// A level of the campaign.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Level {
    /// From 1.
    pub number: u32,
    /// How far its timetable has run. Skipping a wait winds this forward.
    pub clock: Ticks,
    /// How many zombies its timetable had at the start.
    pub planned: u32,
    /// When each zombie that has yet to rise is due, the soonest last.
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
    /// Risen.
    Here {
        /// Until he next raises zombies.
        summon_in: Ticks,
        /// Those that he has called and that have yet to find a place.
        owed: u32,
    },
}

impl Level {
    /// Rolls a level's zombies, their times and its boss.
    pub fn plan(number: u32, players: usize, rng: &mut Rng) -> Self {
        let planned = rng.whole(data::zombie_count(number)) * players as u32;
        let mut spawn_times: Vec<_> =
            (0..planned).map(|_| rng.whole(0..=LEVEL_LENGTH - 1)).collect();
        spawn_times.sort_unstable_by(|a, b| b.cmp(a));
        let honcho =
            if rng.chance(data::honcho_percent(number)) { Honcho::Coming } else { Honcho::Away };
        Self { number, clock: 0, planned, spawn_times, honcho }
    }

    /// When the next zombie is due, or nothing once they have all come.
    pub fn next_spawn(&self) -> Option<Ticks> {
        self.spawn_times.last().copied().or((self.honcho == Honcho::Coming).then_some(LEVEL_LENGTH))
    }

    /// Runs the timetable on by a tick, or straight to the next arrival if told to `hurry`.
    pub(super) fn advance(&mut self, hurry: bool, battle: &mut Battle, events: &mut Vec<Event>) {
        let skip_to = self.next_spawn().filter(|_| hurry).unwrap_or(0);
        self.clock = self.clock.saturating_add(1).max(skip_to);
        match &mut self.honcho {
            Honcho::Coming
                if self.clock >= LEVEL_LENGTH && battle.spawn_anywhere(Kind::Honcho, events) =>
            {
                self.honcho = Honcho::Here { summon_in: SUMMON_PERIOD, owed: 0 };
            }
            Honcho::Here { summon_in, owed } => summon(summon_in, owed, battle, events),
            _ => {}
        }
        while self.spawn_times.last().is_some_and(|&due| due <= self.clock)
            && battle.spawn_anywhere(Kind::Walker, events)
        {
            self.spawn_times.pop();
        }
    }
}

fn summon(summon_in: &mut Ticks, owed: &mut u32, battle: &mut Battle, events: &mut Vec<Event>) {
    let Some(centre) = battle.honcho().map(|honcho| honcho.body.at) else { return };
    if count_down(summon_in) {
        (*summon_in, *owed) = (SUMMON_PERIOD, owed.saturating_add(SUMMON_COUNT));
        events.push(Event::HonchoSummoned { at: centre });
    }
    if *owed > 0 {
        // The circle is turned afresh each tick, so one that a wall has blocked soon finds room.
        let first_degrees = battle.rng.between(0.0, 360.0);
        for place in 0..SUMMON_COUNT.min(*owed) {
            let outward = heading(first_degrees + (place * 360 / SUMMON_COUNT) as f32);
            let mut places = SUMMON_RADII.iter().map(|&radius| centre + outward * radius);
            *owed -= u32::from(places.any(|at| battle.try_spawn(Kind::Walker, at, events)));
        }
    }
}
