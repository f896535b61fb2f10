//! Which sounds and music each tick asks for.

use super::hud::HOME_STRETCH;
use crate::engine::audio::{Cue, Cues};
use crate::engine::time::{TICKS_PER_SECOND, Ticks, ticks};
use crate::games::bug_squasher::assets::{songs, sounds};
use crate::games::bug_squasher::data::{FINISH_X, HITS_PER_STEP, Kind};
use crate::games::bug_squasher::rules::{Event, Phase, Squasher};

/// How often the alarm sounds while a bug is close to the food.
const ALARM_PERIOD: Ticks = ticks(0.4);
/// How high each [`Kind`] squishes, where 2 is an octave up.
const SQUISH_PITCHES: [f32; Kind::COUNT] = [0.8, 1.1, 1.45];
/// Each hit towards the next multiplier rings a note higher, up a five-note scale.
const STREAK_PITCHES: [f32; HITS_PER_STEP as usize] = [1.0, 1.125, 1.25, 1.5, 1.667];

/// Raises the cues for one tick.
pub fn play(game: &Squasher, events: &[Event], cues: &mut Cues) {
    events.iter().for_each(|&event| play_event(event, game, cues));
    let song = match game.phase {
        Phase::Playing => Some(&songs::SCUTTLE),
        Phase::Intermission => game.can_start_next_level().then_some(&songs::STROLL),
        Phase::Lost => None,
    };
    // The band plays harder as the leading bug nears the food.
    let lead = game.bugs.iter().fold(0.0, |lead, bug| bug.at.x.max(lead));
    cues.push(Cue::Music(song, lead / FINISH_X));
    if game.phase == Phase::Playing {
        play_warnings(game, cues);
    }
}

fn play_event(event: Event, game: &Squasher, cues: &mut Cues) {
    match event {
        Event::Swatted { at } => cues.play_at(&sounds::BUG_SWAT, at.x, 1.0),
        Event::Squashed { bug, .. } => {
            let note = game.tally.streak.saturating_sub(1) % HITS_PER_STEP;
            cues.play_at(&sounds::BUG_SQUISH, bug.at.x, SQUISH_PITCHES[bug.kind as usize]);
            cues.play_at(&sounds::BUG_STREAK, bug.at.x, STREAK_PITCHES[note as usize]);
        }
        Event::Combo { at, .. } => cues.play_at(&sounds::BUG_BOOST, at.x, 1.5),
        Event::MultiplierRose { .. } => cues.play(&sounds::BUG_BOOST),
        Event::Missed { multiplier_lost: 2.., .. } => cues.play(&sounds::BUG_FUMBLE),
        Event::Missed { .. } | Event::LevelBegan => {}
        Event::LevelCleared => cues.play(&sounds::BUG_CLEARED),
        Event::Lost { .. } => cues.play(&sounds::BUG_LOST),
    }
}

/// What the player should know without looking: a wasp is about, a bug is close, time is nearly up.
fn play_warnings(game: &Squasher, cues: &mut Cues) {
    if let Some(wasp) = game.bugs.iter().find(|bug| bug.kind == Kind::Wasp) {
        cues.play_at(&sounds::BUG_BUZZ, wasp.at.x, 0.85 + wasp.pixels_per_second / 700.0);
    }
    let left = game.time_left();
    if left.is_multiple_of(ALARM_PERIOD) && game.bugs.iter().any(|bug| bug.is_close()) {
        cues.play_at(&sounds::BUG_ALARM, FINISH_X, 1.0);
    }
    if left.is_multiple_of(TICKS_PER_SECOND) && left <= HOME_STRETCH {
        cues.play(&sounds::BUG_CLOCK);
    }
}
