//! The game's figures. Lengths are in pixels, speeds in pixels a second, and angles in degrees.

use serde::Serialize;

use std::ops::Range;

use crate::engine::geometry::{Vec2, vec2};
use crate::engine::time::{Ticks, ticks};

/// The most players in a run.
pub const PLAYERS: usize = 2;
/// The size of the field, which fills the screen.
pub const FIELD: Vec2 = vec2(640.0, 360.0);
/// The middle of the field.
pub const CENTRE: Vec2 = vec2(FIELD.x / 2.0, FIELD.y / 2.0);

// Difficulty

/// What any rock is worth.
pub const POINTS_PER_ROCK: u64 = 10;
/// The cap on asteroids at a score of 0.
pub const BASE_CAP: u64 = 15;
/// The points that raise the cap by one, with one player and with two.
pub const POINTS_PER_EXTRA_ASTEROID: [u64; PLAYERS] = [50, 150];
/// The score at which new rocks move at twice their base speed.
pub const POINTS_TO_DOUBLE_SPEED: f32 = 50_000.0;
/// How long the last free slot under the cap takes to fill, on average.
pub const REFILL_TIME: Ticks = ticks(2.0);
/// No rock or pickup appears this near to a ship.
pub const CLEARANCE: f32 = 110.0;
/// The one endless level is told in sectors of this many points, and a run can start in any.
pub const POINTS_PER_SECTOR: u64 = 1000;

// Ships

/// A ship's hit circle, which is smaller than its picture so that a graze is forgiven.
pub const SHIP_RADIUS: f32 = 6.0;
/// The speed that a second of thrust adds.
pub const THRUST: f32 = 210.0;
/// The fastest that a ship flies.
pub const MAX_SPEED: f32 = 190.0;
/// The fastest that a ship turns, in degrees a second.
pub const TURN_SPEED: f32 = 280.0;
/// How long a turn takes to reach that speed, so that a tap makes a fine correction.
pub const TURN_EASE: Ticks = ticks(0.1);
/// The lives that a ship starts with.
pub const LIVES: u32 = 3;
/// The points that earn another ship.
pub const POINTS_PER_EXTRA_SHIP: u64 = 5000;
/// How long a wrecked ship is away.
pub const RETURN_TIME: Ticks = ticks(1.5);
/// How long nothing can hurt a ship that has just appeared.
pub const SAFE_TIME: Ticks = ticks(3.0);

/// The size of a raised shield.
pub const SHIELD_RADIUS: f32 = 16.0;
/// The reserve that a ship starts with.
pub const STARTING_SHIELD: u32 = 200;
/// What a raised shield takes from the reserve each tick.
pub const SHIELD_DRAIN: u32 = 1;

// Weapons

/// The time between volleys.
pub const RELOAD_TIME: Ticks = ticks(0.27);
/// A shot's speed, on top of its ship's.
pub const SHOT_SPEED: f32 = 380.0;
/// A shot's hit circle.
pub const SHOT_RADIUS: f32 = 2.0;
/// How long a shot flies.
pub const SHOT_LIFE: Ticks = ticks(0.62);

/// One of a ship's guns.
pub struct Gun {
    /// Where it is, with x ahead of the ship's centre and y to its right.
    pub muzzle: Vec2,
    /// How far to the right of the nose it points.
    pub degrees: f32,
}

const NOSE: Gun = Gun { muzzle: vec2(7.0, 0.0), degrees: 0.0 };
const LEFT_TWIN: Gun = Gun { muzzle: vec2(6.0, -4.0), degrees: 0.0 };
const RIGHT_TWIN: Gun = Gun { muzzle: vec2(6.0, 4.0), degrees: 0.0 };
const LEFT_WING: Gun = Gun { muzzle: vec2(2.0, -8.0), degrees: -16.0 };
const RIGHT_WING: Gun = Gun { muzzle: vec2(2.0, 8.0), degrees: 16.0 };
const ALL_FOUR: &[Gun] = &[LEFT_TWIN, RIGHT_TWIN, LEFT_WING, RIGHT_WING];

/// What a ship fires at one level.
pub struct Weapon {
    /// What the player sees.
    pub name: &'static str,
    /// Each fires one shot in a volley.
    pub guns: &'static [Gun],
    /// How many rocks one shot can break.
    pub hits: u32,
}

/// The weapon of each level, from the first.
pub const WEAPONS: [Weapon; 4] = [
    Weapon { name: "Blaster", guns: &[NOSE], hits: 1 },
    Weapon { name: "Twin shot", guns: &[LEFT_TWIN, RIGHT_TWIN], hits: 1 },
    Weapon { name: "Spread", guns: ALL_FOUR, hits: 1 },
    Weapon { name: "Piercing", guns: ALL_FOUR, hits: 2 },
];
/// The highest level that a ship can reach.
pub const MAX_LEVEL: usize = WEAPONS.len();

// Rocks

/// What the rocks of one kind have in common.
pub struct KindRow {
    /// Its hit circle.
    pub radius: f32,
    /// Its speed at a score of 0.
    pub base_speed: f32,
    /// What it breaks into two of.
    pub fragment: Option<Kind>,
}

crate::table! {
    /// The kinds of rock: three sizes of asteroid, and the meteor.
    Kind: KindRow {
        Large => KindRow { radius: 18.0, base_speed: 24.0, fragment: Some(Kind::Medium) },
        Medium => KindRow { radius: 11.0, base_speed: 33.0, fragment: Some(Kind::Small) },
        Small => KindRow { radius: 6.0, base_speed: 44.0, fragment: None },
        /// It drops a boost.
        Meteor => KindRow { radius: 9.0, base_speed: 95.0, fragment: None },
    }
}

/// The size of a new asteroid is drawn from these.
pub const NEW_ASTEROIDS: [Kind; 4] = [Kind::Large, Kind::Large, Kind::Medium, Kind::Small];
/// How far outside the field a meteor starts, which leaves time for a warning.
pub const METEOR_RUN_UP: f32 = 110.0;
/// No meteor is sent while this many are about.
pub const MAX_METEORS: usize = 3;

// Pickups

/// What a pickup is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Item {
    /// Adds [`BIG_BOOST`] to the shield's reserve.
    BigBoost,
    /// Adds [`SMALL_BOOST`] to it. Meteors drop these.
    SmallBoost,
    /// Goes off when it is touched or shot.
    Bomb,
    /// Brings the next of the [`WEAPONS`].
    LevelUp,
}

/// What a Big Shield Boost adds to the reserve.
pub const BIG_BOOST: u32 = 200;
/// What a small one adds.
pub const SMALL_BOOST: u32 = 50;
/// A pickup's hit circle, which is generous.
pub const PICKUP_RADIUS: f32 = 12.0;
/// How fast a pickup drifts.
pub const PICKUP_SPEED: f32 = 8.0;
/// How long a pickup waits to be taken.
pub const PICKUP_LIFE: Ticks = ticks(16.0);
/// How far a bomb's blast reaches.
pub const BLAST_RADIUS: f32 = 150.0;
/// How long it takes to get there.
pub const BLAST_TIME: Ticks = ticks(0.6);

/// Something that turns up now and then.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spawn {
    /// A pickup, somewhere on the field.
    Pickup(Item),
    /// A meteor, from outside.
    Meteor,
}

/// When one kind of spawn comes.
pub struct SpawnRule {
    /// What comes.
    pub spawn: Spawn,
    /// The scores at which it can.
    pub scores: Range<u64>,
    /// The time from one to the next, on average.
    pub every: Ticks,
}

/// Every spawn rule, in the order that a run meets them.
pub const SPAWN_RULES: [SpawnRule; 4] = [
    SpawnRule { spawn: Spawn::Pickup(Item::BigBoost), scores: 50..3000, every: ticks(38.0) },
    SpawnRule { spawn: Spawn::Pickup(Item::Bomb), scores: 1000..u64::MAX, every: ticks(30.0) },
    SpawnRule { spawn: Spawn::Pickup(Item::LevelUp), scores: 1500..u64::MAX, every: ticks(26.0) },
    SpawnRule { spawn: Spawn::Meteor, scores: 3000..u64::MAX, every: ticks(10.0) },
];
/// How soon the first of each kind comes, once the score allows it.
pub const FIRST_SPAWN: Ticks = ticks(3.0);
