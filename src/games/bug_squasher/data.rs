//! The game's figures. Positions and lengths are in screen pixels.

use serde::Serialize;

use crate::engine::time::{Ticks, ticks};

/// The highest that a bug may walk, which is just under the score.
pub const TOP_Y: f32 = 56.0;
/// The lowest that a bug may walk.
pub const BOTTOM_Y: f32 = 334.0;
/// A bug that has come this far is flagged.
pub const WARNING_X: f32 = 480.0;
/// A bug that has come this far is at the right edge, and has won.
pub const FINISH_X: f32 = 620.0;

/// How long a level lasts.
pub const LEVEL_TIME: Ticks = ticks(30.0);
/// How many waves a level's bugs come in.
pub const WAVES: u32 = 5;
/// How long one wave takes to come out of the hedge. A lull follows.
pub const WAVE_TIME: Ticks = ticks(2.5);
/// How long the question between levels must show before it can be answered.
pub const READING_TIME: Ticks = ticks(1.2);
/// Misses are free for this long in each level, so a double click on its button costs nothing.
pub const GRACE_TIME: Ticks = ticks(0.5);

/// How far from the pointer the swatter lands.
pub const SWATTER_RADIUS: f32 = 10.0;
/// How many hits in a row raise the multiplier by one.
pub const HITS_PER_STEP: u32 = 5;
/// The multiplier goes no higher.
pub const MAX_MULTIPLIER: u32 = 5;

/// What each bug after the first adds to one swat, before the multiplier.
pub const COMBO_POINTS: u32 = 25;
/// A run can start on any multiple of this level that has been reached.
pub const CHECKPOINT_LEVELS: u32 = 5;

/// What sets one kind of bug apart.
#[derive(Debug)]
pub struct KindRow {
    /// What the report calls it.
    pub name: &'static str,
    /// What squashing it is worth, before the multiplier.
    pub points: u32,
    /// Half its width.
    pub radius: f32,
    /// Its usual speed on level 1.
    pub pixels_per_second: f32,
    /// About how long it keeps to one course and pace.
    pub wander_period: Ticks,
    /// How far a course may stray from due east. It is under 90, so every bug gets there.
    pub swerve_degrees: f32,
    /// How far a pace may stray from the usual one, as a share of it.
    pub pace_spread: f32,
    /// How sharply it turns to a new course.
    pub turn_degrees_per_tick: f32,
}

crate::table! {
    /// The kinds of bug, from the easiest to the hardest.
    Kind: KindRow {
        /// The easy one: large and slow.
        Beetle => KindRow {
            name: "beetle",
            points: 10,
            radius: 17.0,
            pixels_per_second: 48.0,
            wander_period: ticks(1.5),
            swerve_degrees: 15.0,
            pace_spread: 0.1,
            turn_degrees_per_tick: 0.6,
        },
        /// The medium one, which weaves.
        Ant => KindRow {
            name: "ant",
            points: 25,
            radius: 11.0,
            pixels_per_second: 76.0,
            wander_period: ticks(0.7),
            swerve_degrees: 40.0,
            pace_spread: 0.2,
            turn_degrees_per_tick: 2.5,
        },
        /// The hard one: small, fast and erratic.
        Wasp => KindRow {
            name: "wasp",
            points: 50,
            radius: 7.0,
            pixels_per_second: 110.0,
            wander_period: ticks(0.35),
            swerve_degrees: 75.0,
            pace_spread: 0.6,
            turn_degrees_per_tick: 14.0,
        },
    }
}

/// How hard one level is.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Difficulty {
    /// How many bugs come in each wave.
    pub bugs_per_wave: u32,
    /// Their speed, where 1 is that of level 1.
    pub speed_multiplier: f32,
    /// How many in a hundred are ants.
    pub ant_percent: f32,
    /// How many in a hundred are wasps. The rest are beetles.
    pub wasp_percent: f32,
}

impl Difficulty {
    /// The difficulty of any level, from 1.
    pub fn of(level: u32) -> Self {
        // This climbs from 0 towards 1 and never arrives, so there is always a harder level.
        let ramp = (level - 1) as f32 / (level + 11) as f32;
        Self {
            bugs_per_wave: 4 + level,
            speed_multiplier: 1.0 + 1.2 * ramp,
            ant_percent: 30.0 + 15.0 * ramp,
            wasp_percent: 8.0 + 37.0 * ramp,
        }
    }
}
