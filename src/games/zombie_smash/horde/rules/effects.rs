//! What each [`Effect`] does to the field.

use super::super::data::{Effect, Source, Stat, Strike, beats};
use super::damage::Hit;
use super::event::Event;
use super::state::Horde;
use super::things::{Blast, BlastKind};
use super::zombie::{Action, Condition, Zombie};
use crate::engine::crowd::Search;
use crate::engine::geometry::{Disc, Vec2, heading};
use crate::engine::time::Ticks;

const FROZEN: u8 = beats(3.5);
const TURNED: u8 = beats(4.0);
/// How far lightning looks for its first body, and how far it leaps after that.
const FIRST_LEAP: f32 = 1.6;
const LEAP: f32 = 0.45;
const PULL_SPEED: f32 = 2.0;
/// The nearest and farthest that a player lobs things.
const LOB_RANGE: (f32, f32) = (1.8, 4.2);
/// Between the landings of a volley.
const VOLLEY_GAP: Ticks = 7;

impl Horde {
    /// Sets off one of `owner`'s effects. `direction` is the way that it faces, if it needs one.
    pub(super) fn apply(
        &mut self,
        effect: Effect,
        owner: usize,
        position: Vec2,
        direction: Vec2,
        events: &mut Vec<Event>,
    ) {
        let player = &self.players[owner];
        let disc = |radius| Disc { at: position, radius };
        match effect {
            Effect::Blast { radius, damage } => {
                let (radius, damage) =
                    (radius * player.stat(Stat::BlastSize), damage * player.stat(Stat::Damage));
                self.explode(Blast::new(BlastKind::Bomb, owner, position, radius, damage), events);
            }
            Effect::Shockwave { radius } => {
                self.explode(
                    Blast::new(BlastKind::Shockwave, owner, position, radius, 0.0),
                    events,
                );
            }
            Effect::Ignite { radius, heat } => {
                let heat = heat + player.stat(Stat::Heat) as u8;
                self.change_all(disc(radius), |zombie, _| zombie.ignite(heat, owner));
            }
            Effect::Freeze { radius } => self.change_all(disc(radius), |zombie, _| {
                zombie.afflict(Condition::Frozen, FROZEN);
                if zombie.condition == Condition::Frozen {
                    zombie.begin(Action::Walking, 0);
                }
            }),
            Effect::Turn { radius } => self.change_all(disc(radius), |zombie, _| {
                zombie.afflict(Condition::Turned, TURNED + (zombie.id % 16) as u8);
                zombie.owner = owner as u8;
            }),
            Effect::Pull { radius } => {
                self.change_all(disc(radius), |zombie, at| {
                    zombie.throw((position - at).clamp_length_max(1.0) * PULL_SPEED)
                });
            }
            Effect::Hurt { radius, damage, source } => {
                let hit = Hit {
                    knockback: 0.5,
                    ..Hit::new(source, owner, damage * player.stat(Stat::Damage))
                };
                self.hurt_all(disc(radius), position, hit, events);
            }
            Effect::Lightning { leaps, damage } => {
                let leaps = (leaps as f32 * player.stat(Stat::Leaps)) as u32;
                let hit = Hit::new(Source::Lightning, owner, damage * player.stat(Stat::Damage));
                self.arc(position, leaps, hit, events);
            }
            Effect::Launch { projectile, count, damage, source } => {
                let hit = Hit::new(source, owner, damage * player.stat(Stat::Damage));
                for number in 0..count {
                    let direction = direction.rotate(heading(number as f32 * 360.0 / count as f32));
                    self.launch(projectile, position, Hit { direction, ..hit });
                }
            }
            Effect::Leave(zone) => self.leave(zone, owner, position),
            Effect::Lob(strike, count) => self.lob(strike, count, owner, events),
            Effect::Heal(hp) => self.heal(owner, hp, events),
            Effect::Frenzy(duration) => self.players[owner].frenzy = player.frenzy.max(duration),
        }
    }

    /// Changes each hostile zombie that `disc` touches, given its position.
    pub(super) fn change_all(&mut self, disc: Disc, mut change: impl FnMut(&mut Zombie, Vec2)) {
        let mut search = Search::new(disc);
        while let Some(index) = search.next(&self.crowd) {
            let position = self.crowd.position(index);
            let zombie = self.crowd.member_mut(index);
            if zombie.is_target() {
                change(zombie, position);
            }
        }
    }

    /// Hits each zombie that `disc` touches, away from `origin`.
    pub(super) fn hurt_all(&mut self, disc: Disc, origin: Vec2, hit: Hit, events: &mut Vec<Event>) {
        let mut search = Search::new(disc);
        while let Some(index) = search.next(&self.crowd) {
            let direction = (self.crowd.position(index) - origin).normalize_or_zero();
            self.hurt_zombie(index, Hit { direction, ..hit }, events);
        }
    }

    /// The index of the hostile zombie nearest to a disc's centre, of those that it touches.
    pub fn nearest_zombie(&self, disc: Disc) -> Option<usize> {
        let distance = |index: &usize| self.crowd.position(*index).distance_squared(disc.at);
        let targets =
            self.crowd.touching(disc).filter(|&index| self.crowd.members()[index].is_target());
        targets.min_by(|a, b| distance(a).total_cmp(&distance(b)))
    }

    /// Each leap goes to the body that carries the bolt farthest on, so it needs a packed crowd.
    fn arc(&mut self, start: Vec2, leaps: u32, hit: Hit, events: &mut Vec<Event>) {
        let (mut from, mut onward) = (start, self.rng.direction());
        let mut next = self.nearest_zombie(Disc { at: start, radius: FIRST_LEAP });
        for _ in 0..leaps {
            let Some(index) = next else { break };
            let to = self.crowd.position(index);
            events.push(Event::Arced { from, to });
            self.hurt_zombie(index, hit, events);
            onward = ((to - from).normalize_or(onward) + self.rng.direction() * 0.8)
                .normalize_or(onward);
            from = to;
            let advance = |index: &usize| self.crowd.position(*index).dot(onward);
            let is_fresh = |&index: &usize| {
                let zombie = &self.crowd.members()[index];
                zombie.is_target() && zombie.flash_beats == 0
            };
            let around = self.crowd.touching(Disc { at: to, radius: LEAP });
            next = around.filter(is_fresh).max_by(|a, b| advance(a).total_cmp(&advance(b)));
        }
    }

    fn lob(&mut self, strike: Strike, count: u32, owner: usize, events: &mut Vec<Event>) {
        let origin = self.players[owner].position;
        for number in 0..count {
            let target = self.thickest_near(origin, LOB_RANGE);
            self.mark(strike, owner, origin, target, events).ticks_left += number * VOLLEY_GAP;
        }
    }

    /// The most crowded of a few spots that lie within a range of distances from `origin`.
    pub(super) fn thickest_near(&mut self, origin: Vec2, (near, far): (f32, f32)) -> Vec2 {
        let spots = [(); 8].map(|()| origin + self.rng.direction() * self.rng.between(near, far));
        let crowding = |at: &Vec2| self.crowd.touching(Disc { at: *at, radius: 0.7 }).count();
        spots.into_iter().max_by_key(crowding).unwrap_or(origin)
    }
}
