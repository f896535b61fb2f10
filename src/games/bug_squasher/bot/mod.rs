//! A player with human limits: it takes time to pick a bug and to reach it, and its aim wanders.
//!
//! It remembers nothing. Where its hand is and when it last swatted are both in the game.

use super::data::FINISH_X;
use super::rules::{Bug, Command, Phase, Squasher};
use crate::engine::bot::Skill;
use crate::engine::geometry::Vec2;
use crate::engine::rng::Rng;
use crate::engine::time::{TICK_SECONDS, Ticks, ticks};

/// A bug is not noticed until it is this far out of the hedge.
const NOTICED_X: f32 = 100.0;
/// How long it looks at its tally between levels.
const BREATHER: Ticks = ticks(2.5);
/// It swats once its hand is within this many pixels of where it thinks the bug is.
const CLOSE_ENOUGH: f32 = 4.0;
/// A bug this many pixels nearer to the hand is worth one that is a second nearer to the food.
const PIXELS_PER_SECOND_SPARED: f32 = 150.0;

/// How a player of some skill moves the mouse.
struct Hand {
    /// The fraction of the way that it covers each tick. Like a real one, it slows as it nears.
    speed: f32,
    /// How many pixels it may be off a bug that stands still.
    wobble: f32,
    /// It may also be off by as far as the bug goes in this time.
    lag_seconds: f32,
}

fn hand_of(skill: Skill) -> Hand {
    match skill {
        Skill::Weak => Hand { speed: 0.12, wobble: 17.0, lag_seconds: 0.14 },
        Skill::Middling => Hand { speed: 0.17, wobble: 14.0, lag_seconds: 0.11 },
        Skill::Strong => Hand { speed: 0.25, wobble: 10.0, lag_seconds: 0.08 },
    }
}

/// What a player of this skill would do now.
pub fn play(game: &Squasher, skill: Skill) -> Command {
    let mut command = Command::default();
    match game.phase {
        Phase::Intermission => command.next_level = game.phase_age >= BREATHER,
        Phase::Playing if game.tick - game.swatted_at >= skill.row().reaction.into() => {
            let Some(bug) = most_pressing_bug(game) else { return command };
            let aim = bug.at + aiming_error(game, bug, skill);
            // The hand keeps pace with the bug, and closes the gap besides.
            let stride = game.swatter.distance(aim) * hand_of(skill).speed
                + bug.pixels_per_second * TICK_SECONDS;
            let hand = game.swatter.move_towards(aim, stride);
            command.pointer = Some(hand);
            command.swats[0] = (hand.distance(aim) < CLOSE_ENOUGH).then_some(hand);
        }
        Phase::Playing | Phase::Lost => {}
    }
    command
}

/// The bug that will reach the food soonest, with a liking for those near the hand.
fn most_pressing_bug(game: &Squasher) -> Option<&Bug> {
    let seconds_to_spare = |bug: &Bug| {
        let speed = bug.kind.row().pixels_per_second * game.level.difficulty.speed_multiplier;
        (FINISH_X - bug.at.x) / speed + game.swatter.distance(bug.at) / PIXELS_PER_SECOND_SPARED
    };
    let noticed = game.bugs.iter().filter(|bug| bug.at.x >= NOTICED_X);
    noticed.min_by(|a, b| seconds_to_spare(a).total_cmp(&seconds_to_spare(b)))
}

/// How far off the next swat will be. The last swat seeds it, so it holds still until the next.
fn aiming_error(game: &Squasher, bug: &Bug, skill: Skill) -> Vec2 {
    let mut rng = Rng::new(game.swatted_at);
    let Hand { wobble, lag_seconds, .. } = hand_of(skill);
    let worst = wobble + bug.pixels_per_second * lag_seconds;
    rng.direction() * rng.between(0.0, worst)
}
