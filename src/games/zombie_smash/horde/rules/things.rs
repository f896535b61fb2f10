//! Everything on the field that is neither a player nor a zombie.

use serde::{Deserialize, Serialize};

use super::super::data::{
    BossAttack, Breed, Explosive, Projectile, Source, Strike, Supply, Weapon, Zone,
};
use crate::engine::geometry::Vec2;
use crate::engine::time::Ticks;

/// A projectile in flight.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Shot {
    /// What it is.
    pub projectile: Projectile,
    /// What its kills count under.
    pub source: Source,
    /// The player whose it is.
    pub owner: usize,
    /// Where it is.
    pub position: Vec2,
    /// The way that it flies. Length one.
    pub direction: Vec2,
    /// Half its width.
    pub radius: f32,
    /// What each hit deals.
    pub damage: f32,
    /// How much farther it can fly.
    pub range: f32,
    /// How many bodies it passes through between bounces.
    pub pierce: u32,
    /// How many it has hit since the last bounce.
    pub hits: u32,
    /// How many more times it can bounce.
    pub bounces: u32,
    /// Whether it swerves after special breeds.
    pub homing: bool,
    /// The ids of the last few that outlived it, so that it hits none of them twice.
    pub recent: [Option<u16>; 16],
}

/// What made a blast.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum BlastKind {
    /// A mutation or a crate.
    Bomb,
    /// A barrel, a pump or the truck. It sets fire to what it does not kill.
    Fuel,
    /// A bloater.
    Bile,
    /// Something that only throws.
    Shockwave,
}

/// A blast's wave, as it spreads.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Blast {
    /// What made it.
    pub kind: BlastKind,
    /// The player whose kills it makes.
    pub owner: usize,
    /// Its centre.
    pub position: Vec2,
    /// How far it hurts. It throws bodies for half as far again.
    pub radius: f32,
    /// How far the wave has come.
    pub front: f32,
    /// What it deals.
    pub damage: f32,
    /// The heat of the fire that it starts.
    pub heat: u8,
}

/// A zone on the ground.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Patch {
    /// What it is.
    pub zone: Zone,
    /// The player whose it is.
    pub owner: usize,
    /// Its centre.
    pub position: Vec2,
    /// The way that a sentry points.
    pub direction: Vec2,
    /// Until it ends.
    pub ticks_left: Ticks,
}

/// A mark on the ground, where a strike will land.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Mark {
    /// What will land.
    pub strike: Strike,
    /// The player who threw it, or whom it is meant for.
    pub player: usize,
    /// Where it was thrown from.
    pub origin: Vec2,
    /// Its centre.
    pub position: Vec2,
    /// Its size.
    pub radius: f32,
    /// Until it lands. In a volley this can be more than the strike's delay.
    pub ticks_left: Ticks,
}

/// A barrel or a fuel pump.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Prop {
    /// Which it is.
    pub explosive: Explosive,
    /// Where it stands.
    pub position: Vec2,
    /// Until it explodes, once it has been hit, or 0.
    pub fuse: Ticks,
    /// The player who hit it.
    pub owner: usize,
    /// Above 0 while it is gone. It comes back when nobody is looking.
    pub absence: Ticks,
}

/// The truck.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Truck {
    /// Its centre.
    pub position: Vec2,
    /// Degrees clockwise from east.
    pub facing: f32,
    /// Metres a second.
    pub speed: f32,
    /// How much longer it can be driven.
    pub fuel: Ticks,
    /// The player at the wheel.
    pub driver: Option<usize>,
    /// Until it explodes, once it has been left, or 0.
    pub fuse: Ticks,
    /// Above 0 while it is gone. Another is then parked where the first was.
    pub absence: Ticks,
}

/// A crate.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Crate {
    /// What it holds.
    pub supply: Supply,
    /// Which weapon, if that is what it holds.
    pub weapon: Option<Weapon>,
    /// Where it lands.
    pub position: Vec2,
    /// Since it began to fall.
    pub age: Ticks,
}

/// The fight with a boss. The boss itself is a body in the crowd, and this follows it.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct BossFight {
    /// Which boss.
    pub breed: Breed,
    /// Where it is.
    pub position: Vec2,
    /// What it has left.
    pub hp: f32,
    /// What it rose with.
    pub max_hp: f32,
    /// Counted from 0.
    pub phase: usize,
    /// The attack that it signalled last.
    pub attack: Option<BossAttack>,
    /// How many it has made in this phase.
    pub attacks_made: usize,
    /// Until the next.
    pub cooldown: Ticks,
    /// The damage that it has taken lately, which hardens it for a moment.
    pub recent_damage: f32,
}

/// A surge that has been announced, or is pouring in.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Surge {
    /// The side of the players that it comes from. Length one.
    pub from: Vec2,
    /// Whether it comes from the opposite side too.
    pub is_pincer: bool,
    /// Since it was announced.
    pub age: Ticks,
}
