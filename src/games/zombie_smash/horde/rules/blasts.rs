//! Blasts, and the barrels and pumps that make them.

use super::super::data::{Breed, HUNTER_RADIUS, MINUTE, Source};
use super::damage::Hit;
use super::event::{Cause, Event};
use super::state::Horde;
use super::things::{Blast, BlastKind};
use crate::engine::crowd::Search;
use crate::engine::geometry::{Disc, Shape, Vec2};
use crate::engine::time::{Ticks, count_down, ticks};

/// How far a wave spreads in a tick.
const WAVE_STEP: f32 = 0.2;
/// How far a wave throws bodies, against how far it hurts them.
const THROW_REACH: f32 = 1.5;
const THROW_SPEED: f32 = 11.0;
const FUEL_DAMAGE: f32 = 60.0;
/// What fuel or a bloater deals to a player within half of its radius.
const PLAYER_DAMAGE: f32 = 6.0;
const FUSE: Ticks = ticks(0.7);
const RESTOCK: Ticks = 2 * MINUTE;

impl Blast {
    pub(super) fn new(
        kind: BlastKind,
        owner: usize,
        position: Vec2,
        radius: f32,
        damage: f32,
    ) -> Self {
        Self { kind, owner, position, radius, front: 0.0, damage, heat: 0 }
    }
}

impl Horde {
    pub(super) fn explode(&mut self, blast: Blast, events: &mut Vec<Event>) {
        let Blast { kind, position, radius, owner, .. } = blast;
        events.push(Event::Exploded { kind, position, radius });
        self.blasts.push(blast);
        if kind != BlastKind::Shockwave {
            self.light_fuses(&Disc { at: position, radius }, owner);
        }
        let cause = match kind {
            BlastKind::Fuel => Cause::Fuel,
            BlastKind::Bile => Cause::Zombie(Breed::Bloater),
            BlastKind::Bomb | BlastKind::Shockwave => return,
        };
        let heart = Disc { at: position, radius: (radius + HUNTER_RADIUS) / 2.0 };
        self.hurt_players_in(heart, PLAYER_DAMAGE, cause, events);
    }

    pub(super) fn explode_fuel(
        &mut self,
        owner: usize,
        position: Vec2,
        radius: f32,
        heat: u8,
        events: &mut Vec<Event>,
    ) {
        let damage = FUEL_DAMAGE * self.toughness();
        self.explode(
            Blast { heat, ..Blast::new(BlastKind::Fuel, owner, position, radius, damage) },
            events,
        );
        self.break_barriers(Disc { at: position, radius: radius / 2.0 }, events);
    }

    /// Each wave hits the ring of bodies that it crosses in this tick.
    pub(super) fn advance_blasts(&mut self, events: &mut Vec<Event>) {
        for number in 0..self.blasts.len() {
            let blast = self.blasts[number];
            let (front, reach) = (blast.front + WAVE_STEP, blast.radius * THROW_REACH);
            self.blasts[number].front = front;
            let mut search = Search::new(Disc { at: blast.position, radius: front });
            while let Some(index) = search.next(&self.crowd) {
                let offset = self.crowd.position(index) - blast.position;
                let distance = offset.length();
                if !(blast.front..front).contains(&distance) {
                    continue;
                }
                let (direction, zombie) =
                    (offset.normalize_or_zero(), self.crowd.member_mut(index));
                // Those who have been thrown may be crossed again, and are not thrown twice.
                if zombie.velocity.dot(direction) < 0.02 {
                    zombie.throw(direction * THROW_SPEED * (1.0 - 0.7 * distance / reach));
                }
                if distance <= blast.radius && blast.damage > 0.0 {
                    let hit =
                        Hit { direction, ..Hit::new(Source::Blast, blast.owner, blast.damage) };
                    self.hurt_zombie(index, hit, events);
                }
                if blast.heat > 0 && distance <= blast.radius + 2.0 * WAVE_STEP {
                    self.crowd.member_mut(index).ignite(blast.heat, blast.owner);
                }
            }
        }
        self.blasts.retain(|blast| blast.front < blast.radius * THROW_REACH);
    }

    /// Lights each barrel and pump that `shape` touches.
    pub(super) fn light_fuses(&mut self, shape: &impl Shape, owner: usize) {
        let (min, max) = shape.bounds();
        for prop in &mut self.props {
            let disc = Disc { at: prop.position, radius: prop.explosive.row().radius };
            let is_near =
                disc.at.cmpge(min - disc.radius).all() && disc.at.cmple(max + disc.radius).all();
            if is_near && prop.absence == 0 && prop.fuse == 0 && shape.touches(disc) {
                (prop.fuse, prop.owner) = (FUSE, owner);
            }
        }
    }

    pub(super) fn advance_props(&mut self, events: &mut Vec<Event>) {
        let view = self.view_area();
        for number in 0..self.props.len() {
            let prop = &mut self.props[number];
            let (row, owner) = (prop.explosive.row(), prop.owner);
            let disc = Disc { at: prop.position, radius: row.radius };
            if prop.absence > 0 {
                prop.absence -= Ticks::from(prop.absence > 1 || !view.touches(disc));
            } else if count_down(&mut prop.fuse) {
                prop.absence = RESTOCK;
                self.explode_fuel(owner, disc.at, row.blast_radius, row.heat, events);
            } else {
                self.crowd.press(disc, 50.0, |zombie| zombie.mass());
                let member = |index: usize| self.crowd.members()[index];
                let torch =
                    self.crowd.touching(disc).map(member).find(|zombie| zombie.burning_beats > 0);
                if let Some(torch) = torch {
                    self.light_fuses(&disc, torch.owner.into());
                }
            }
        }
    }
}
