//! What outlasts a run: achievements, the Threats that have been won, and the top tens.

use super::data::{Source, Threat, Weapon};
use super::rules::{Cause, Event, Horde, Phase};
use crate::engine::game::Ranking;
use crate::engine::info::ScoreTable;
use crate::engine::profile::Profile;
use crate::games::zombie_smash::achievements::{
    FLAME_ON, KILL_COUNTS, NICE_HIT, ONCE_AND_FUTURE, TRAITOR,
};

/// The number of the highest Threat that has been won, counted from 1.
pub const HIGHEST_WIN: &str = "horde highest win";

/// One for each Threat, then the daily run's, then the one from before there was a night to win.
pub const SCORE_TABLES: &[ScoreTable] = &[
    ScoreTable::new("threat1", "Threat 1: Restless"),
    ScoreTable::new("threat2", "Threat 2: Hungry"),
    ScoreTable::new("threat3", "Threat 3: Rotten"),
    ScoreTable::new("threat4", "Threat 4: Cunning"),
    ScoreTable::new("threat5", "Threat 5: Apocalypse"),
    ScoreTable::new("daily", "Daily"),
    ScoreTable::retired("", "Last stand"),
];

pub fn ranking(game: &Horde) -> Ranking {
    let options = &game.options;
    let was_played_on = game.tally.has_won && matches!(game.phase, Phase::Encore | Phase::Lost);
    let counts = !options.head_start && !was_played_on;
    let table = if options.is_daily { Threat::COUNT } else { options.threat as usize };
    let (hunter, map) = (options.hunter.row().name, options.map.row().name);
    Ranking {
        table: counts.then_some(SCORE_TABLES[table].name),
        best: counts.then_some("night"),
        note: format!("{hunter}, {map}, {}P", game.players.len()),
    }
}

/// Counts one tick's events.
pub fn count(game: &Horde, events: &[Event], profile: &mut Profile) {
    let (progress, mut kills) = (&mut profile.achievements, 0);
    for event in events {
        match *event {
            Event::ZombieKilled(wound) => {
                kills += 1;
                if wound.source == Source::Excalibur {
                    progress.add_one(ONCE_AND_FUTURE);
                }
            }
            Event::PlayerFell { cause: Cause::Friend, .. } => progress.add_one(TRAITOR),
            Event::Landed { weapon: Weapon::Flamethrower, zombies } => {
                progress.reach(FLAME_ON, zombies.into());
            }
            Event::Landed { weapon: Weapon::Handgun | Weapon::Semiautomatic, .. } => {}
            Event::Landed { zombies, .. } => progress.reach(NICE_HIT, zombies.into()),
            Event::SunRose if !game.options.head_start => {
                profile.stats.raise(HIGHEST_WIN, game.options.threat as u64 + 1);
            }
            _ => {}
        }
    }
    KILL_COUNTS.for_each(|index| progress.add(index, kills));
}
