//! Attacks that are marked on the ground before they land.

use serde::Serialize;

use super::ground::nearest_on;
use super::{Event, Field, ZombieState};
use crate::engine::geometry::Vec2;
use crate::engine::time::{TICK_SECONDS, Ticks, count_down, ticks};
use crate::games::garden_siege::data::HERO_RADIUS;

/// How fast a ball rolls, in tiles a second.
const BALL_SPEED: f32 = 5.0;

/// A kind of marked attack.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum HazardKind {
    /// A Lobber Cart's throw.
    Lob,
    /// An ogre's blow.
    Smash,
    /// The line that an Elder Ogre's blow opens.
    Crack,
    /// The boss's foot.
    Stomp,
    /// One that the boss drops.
    Crate,
    /// The boss rolls it, and Snowdrop puts it out.
    FireBall,
    /// The boss rolls it, and Chili melts it.
    IceBall,
}

impl HazardKind {
    /// How long it is marked before it lands.
    pub fn warning(self) -> Ticks {
        ticks(if self == Self::Lob { 1.2 } else { 1.0 })
    }

    /// Whether it is thrown or rolled, and so can miss in fog.
    pub fn is_ranged(self) -> bool {
        !matches!(self, Self::Smash | Self::Crack | Self::Stomp)
    }

    /// Whether it rolls along a row once its warning is over.
    pub fn rolls(self) -> bool {
        matches!(self, Self::FireBall | Self::IceBall)
    }

    fn radius(self) -> f32 {
        match self {
            Self::Smash => 1.5,
            Self::Stomp => 2.0,
            Self::Crack => 0.35,
            Self::Crate => 0.8,
            Self::Lob | Self::FireBall | Self::IceBall => 0.6,
        }
    }
}

/// One marked attack. It covers everything within its radius of the line from `position` to `to`.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Hazard {
    pub kind: HazardKind,
    /// The id of the zombie that made it.
    pub owner: u32,
    /// Where that zombie was.
    pub origin: Vec2,
    /// In tiles.
    pub position: Vec2,
    /// The same as `position`, for a circle.
    pub to: Vec2,
    /// In tiles.
    pub radius: f32,
    /// How long until it lands or starts to roll.
    pub wait: Ticks,
    /// What it does to whatever it covers.
    pub damage: f32,
}

impl Hazard {
    /// How far `point` is outside it.
    pub fn gap_to(&self, point: Vec2) -> f32 {
        nearest_on(self.position, self.to, point).distance(point) - self.radius
    }
}

impl Field {
    /// Has a zombie mark an attack on a circle, and stand until it lands.
    pub(super) fn telegraph(
        &mut self,
        index: usize,
        kind: HazardKind,
        position: Vec2,
        cooldown: Ticks,
    ) {
        self.mark(index, kind, position, position);
        let zombie = &mut self.zombies[index];
        zombie.cooldown = cooldown;
        zombie.begin(ZombieState::Telegraphing, kind.warning());
        self.events.push(Event::Lunged { position: zombie.position });
    }

    pub(super) fn mark(&mut self, index: usize, kind: HazardKind, position: Vec2, to: Vec2) {
        let (owner, origin) = (self.zombies[index].id, self.zombies[index].position);
        let (radius, wait, damage) = (kind.radius(), kind.warning(), self.damage_of(index));
        self.hazards.push(Hazard { kind, owner, origin, position, to, radius, wait, damage });
    }

    pub(super) fn update_hazards(&mut self) {
        for index in (0..self.hazards.len()).rev() {
            // A decoy's revenge may have killed a zombie, and taken its other marks away.
            let Some(hazard) = self.hazards.get_mut(index) else { continue };
            let lands = count_down(&mut hazard.wait) && !hazard.kind.rolls();
            let rolls = hazard.wait == 0 && !lands;
            if rolls {
                hazard.position.x -= BALL_SPEED * TICK_SECONDS;
                hazard.to = hazard.position;
            }
            let hits = hazard.gap_to(self.hero.position) < HERO_RADIUS;
            if lands || rolls && (hits || hazard.position.x < 0.0) {
                let hazard = self.hazards.remove(index);
                self.land_hazard(&hazard, hits);
            }
        }
    }

    fn land_hazard(&mut self, hazard: &Hazard, hits_hero: bool) {
        let Hazard { kind, position, to, radius, damage, .. } = *hazard;
        self.events.push(Event::Landed { kind, position, to, radius });
        if hits_hero && kind.is_ranged() && self.rng.chance(self.fog()) {
            self.events.push(Event::Missed);
        } else if hits_hero {
            self.hurt_hero(damage);
        }
        let owner = self.zombies.iter().position(|zombie| zombie.id == hazard.owner);
        let Some(owner) = owner.filter(|_| kind == HazardKind::Smash) else { return };
        for index in 0..self.defenders.len() {
            let decoy = &self.defenders[index];
            if decoy.is_standing_decoy() && hazard.gap_to(decoy.position) < 0.0 {
                self.hit_decoy(index, owner, damage);
            }
        }
    }
}
