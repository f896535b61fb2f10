//! What can be set off on the field, by a mutation, a crate or a zombie.

use super::weapons::{Projectile, Source};
use crate::engine::time::{Ticks, ticks};

/// Something that happens at one position.
#[derive(Clone, Copy, Debug, PartialEq)]
#[expect(missing_docs, reason = "each variant's line covers its fields")]
pub enum Effect {
    /// A wave that hurts and throws.
    Blast { radius: f32, damage: f32 },
    /// A wave that only throws.
    Shockwave { radius: f32 },
    /// Sets fire to bodies. It can pass from one to the next `heat` times.
    Ignite { radius: f32, heat: u8 },
    /// Makes bodies into a wall of ice, which takes double damage.
    Freeze { radius: f32 },
    /// Sets bodies on their own kind, until they drop.
    Turn { radius: f32 },
    /// Hurts bodies where they stand.
    Hurt { radius: f32, damage: f32, source: Source },
    /// Drags bodies in.
    Pull { radius: f32 },
    /// Leaps from each body to one close by.
    Lightning { leaps: u32, damage: f32 },
    /// Looses projectiles, evenly all round, the first of them straight ahead.
    Launch { projectile: Projectile, count: u32, damage: f32, source: Source },
    /// Leaves something on the ground.
    Leave(Zone),
    /// Throws some of these at the thickest of the crowd.
    Lob(Strike, u32),
    /// Gives the player HP.
    Heal(f32),
    /// Gives the player a frenzy.
    Frenzy(Ticks),
}

/// One kind of thing that stays on the ground.
#[derive(Debug)]
pub struct ZoneRow {
    /// What it is called, with its article.
    pub name: &'static str,
    /// Its size.
    pub radius: f32,
    /// How long it lasts.
    pub duration: Ticks,
    /// What it does on each beat.
    pub pulse: Option<Effect>,
    /// What it does as it ends.
    pub finale: Option<Effect>,
}

const fn zone(name: &'static str, radius: f32, seconds: f32) -> ZoneRow {
    ZoneRow { name, radius, duration: ticks(seconds), pulse: None, finale: None }
}

crate::table! {
    /// What stays on the ground.
    Zone: ZoneRow {
        Flames => ZoneRow { pulse: Some(Effect::Ignite { radius: 0.4, heat: 2 }), ..zone("flames", 0.4, 3.0) },
        /// A player's, which hurts only zombies.
        Slime => ZoneRow {
            pulse: Some(Effect::Hurt { radius: 0.45, damage: 3.0, source: Source::Acid }),
            ..zone("burning slime", 0.45, 4.0)
        },
        /// The zombies', which hurts only players.
        Acid => zone("acid", 0.6, 5.0),
        /// Ends when it is stepped on.
        Mine => ZoneRow { finale: Some(Effect::Blast { radius: 1.1, damage: 45.0 }), ..zone("a mine", 0.2, 20.0) },
        Vortex => ZoneRow {
            pulse: Some(Effect::Pull { radius: 2.0 }),
            finale: Some(Effect::Blast { radius: 1.1, damage: 50.0 }),
            ..zone("a sinkhole that drags them in", 2.0, 1.6)
        },
        /// Turns to the nearest zombie.
        Sentry => ZoneRow {
            pulse: Some(Effect::Launch { projectile: Projectile::Bullet, count: 1, damage: 22.0, source: Source::Sentry }),
            ..zone("a sentry gun", 0.2, 14.0)
        },
        /// The crowd takes it for a player.
        Decoy => ZoneRow {
            finale: Some(Effect::Blast { radius: 1.5, damage: 40.0 }),
            ..zone("a decoy that draws them and explodes", 0.15, 3.0)
        },
    }
}

/// One kind of thing that is marked on the ground before it lands.
#[derive(Debug)]
pub struct StrikeRow {
    /// What it is called.
    pub name: &'static str,
    /// The size of its mark.
    pub radius: f32,
    /// From the mark to the landing.
    pub delay: Ticks,
    /// What it deals to a player on the mark.
    pub damage: f32,
    /// What it does to the crowd. Only the players' strikes have any.
    pub effect: Option<Effect>,
}

const fn hostile(name: &'static str, radius: f32, seconds: f32, damage: f32) -> StrikeRow {
    StrikeRow { name, radius, delay: ticks(seconds), damage, effect: None }
}

const fn friendly(name: &'static str, radius: f32, effect: Effect) -> StrikeRow {
    StrikeRow { name, radius, delay: ticks(0.6), damage: 0.0, effect: Some(effect) }
}

crate::table! {
    /// What lands on a mark.
    Strike: StrikeRow {
        Spit => hostile("acid", 0.55, 1.2, 12.0),
        /// A digger comes up. It grows for as long as the player stays put.
        Digger => hostile("digger", 0.6, 1.1, 14.0),
        /// A boss's armful of walkers.
        Hurl => hostile("armful", 0.8, 1.3, 16.0),
        /// Round the boss itself.
        Slam => hostile("slam", 1.9, 1.2, 20.0),
        /// Round the boss itself: all who hear it run.
        Herd => hostile("howl", 7.0, 1.2, 0.0),
        /// Walkers rise along the mark's rim.
        Encircle => hostile("ring", 1.9, 1.3, 0.0),
        /// A boss comes up.
        Emerge => hostile("boss", 1.0, 1.8, 16.0),
        Grenade => friendly("grenade", 1.3, Effect::Blast { radius: 1.3, damage: 45.0 }),
        Molotov => friendly("fire bomb", 0.7, Effect::Ignite { radius: 0.7, heat: 5 }),
        Hailstone => friendly("ice bomb", 1.2, Effect::Freeze { radius: 1.2 }),
        Serum => friendly("turncoat dart", 0.6, Effect::Turn { radius: 0.6 }),
        Thunderbolt => friendly("thunderbolt", 0.3, Effect::Lightning { leaps: 36, damage: 45.0 }),
    }
}

impl Strike {
    /// Whether it is the zombies'.
    pub fn is_hostile(self) -> bool {
        self.row().effect.is_none()
    }
}

/// One kind of thing on the map that explodes.
#[derive(Debug)]
pub struct ExplosiveRow {
    /// Its size.
    pub radius: f32,
    /// How far its blast reaches.
    pub blast_radius: f32,
    /// How far its fire can spread, in bodies.
    pub heat: u8,
}

crate::table! {
    /// What explodes when it is hit.
    Explosive: ExplosiveRow {
        Barrel => ExplosiveRow { radius: 0.16, blast_radius: 2.0, heat: 6 },
        Pump => ExplosiveRow { radius: 0.24, blast_radius: 3.8, heat: 14 },
    }
}
