//! A player with human limits: it takes time to pick a bug and to reach it, and its aim wanders.
//!
//! It remembers nothing. Where its hand is and when it last swatted are both in the game.

use super::data::FINISH_X;
use super::rules::{Bug, Command, Phase, Squasher};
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

/// How good a player is.
#[derive(Clone, Copy, Debug)]
pub struct Skill {
    /// How long after a swat its hand sets off for the next bug.
    pub reaction: Ticks,
    /// The share of the way that its hand covers each tick. Like a real one, it slows as it nears.
    pub hand_speed: f32,
    /// How many pixels it may be off a bug that stands still.
    pub wobble: f32,
    /// It may also be off by as far as the bug goes in this time.
    pub lag_seconds: f32,
}

impl Skill {
    /// New to the mouse.
    pub const WEAK: Self =
        Self { reaction: ticks(0.36), hand_speed: 0.12, wobble: 17.0, lag_seconds: 0.14 };
    /// Most people.
    pub const MIDDLING: Self =
        Self { reaction: ticks(0.25), hand_speed: 0.17, wobble: 14.0, lag_seconds: 0.11 };
    /// A practised hand.
    pub const STRONG: Self =
        Self { reaction: ticks(0.17), hand_speed: 0.25, wobble: 10.0, lag_seconds: 0.08 };
}

/// What a player of this skill would do now.
pub fn play(game: &Squasher, skill: Skill) -> Command {
    let mut command = Command::default();
    match game.phase {
        Phase::Resting => command.go_on = game.phase_age >= BREATHER,
        Phase::Playing if game.tick - game.swatted_at >= skill.reaction.into() => {
            let Some(bug) = most_pressing_bug(game) else { return command };
            let aim = bug.at + aiming_error(game, bug, skill);
            // The hand keeps pace with the bug, and closes the gap besides.
            let stride = game.swatter.distance(aim) * skill.hand_speed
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
        let speed = bug.kind.species().pixels_per_second * game.level.difficulty.haste;
        (FINISH_X - bug.at.x) / speed + game.swatter.distance(bug.at) / PIXELS_PER_SECOND_SPARED
    };
    let noticed = game.bugs.iter().filter(|bug| bug.at.x >= NOTICED_X);
    noticed.min_by(|a, b| seconds_to_spare(a).total_cmp(&seconds_to_spare(b)))
}

/// How far off the next swat will be. The last swat seeds it, so it holds still until the next.
fn aiming_error(game: &Squasher, bug: &Bug, skill: Skill) -> Vec2 {
    let mut luck = Rng::new(game.swatted_at);
    let worst = skill.wobble + bug.pixels_per_second * skill.lag_seconds;
    luck.direction() * luck.between(0.0, worst)
}
