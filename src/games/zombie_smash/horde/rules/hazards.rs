//! Marks, which land after a warning, and patches, which stay on the ground.

use super::super::data::{BEAT, Breed, Effect, HUNTER_RADIUS, Strike, Threat, Zone, beats};
use super::event::{Cause, Event};
use super::state::Horde;
use super::things::{Blast, BlastKind, Mark, Patch};
use super::zombie::Condition;
use crate::engine::geometry::{Disc, Vec2};
use crate::engine::time::count_down;

const ACID_DAMAGE: f32 = 3.0;
const SENTRY_RANGE: f32 = 3.5;

impl Horde {
    pub(super) fn mark(
        &mut self,
        strike: Strike,
        player: usize,
        origin: Vec2,
        position: Vec2,
        events: &mut Vec<Event>,
    ) -> &mut Mark {
        let (row, number) = (strike.row(), self.marks.len());
        events.push(Event::Marked { strike, position });
        self.marks.push(Mark {
            strike,
            player,
            origin,
            position,
            radius: row.radius,
            ticks_left: row.delay,
        });
        &mut self.marks[number]
    }

    pub(super) fn advance_marks(&mut self, events: &mut Vec<Event>) {
        for number in 0..self.marks.len() {
            if count_down(&mut self.marks[number].ticks_left) {
                self.land(self.marks[number], events);
            }
        }
        self.marks.retain(|mark| mark.ticks_left > 0);
    }

    fn land(&mut self, mark: Mark, events: &mut Vec<Event>) {
        let Mark { strike, player, position, radius, .. } = mark;
        events.push(Event::Struck { strike, position, radius });
        let (row, disc) = (strike.row(), Disc { at: position, radius });
        if let Some(effect) = row.effect {
            events.push(Event::Triggered { effect, position });
            return self.apply(effect, player, position, Vec2::X, events);
        }
        if row.damage > 0.0 {
            let breed = match strike {
                Strike::Spit => Breed::Spitter,
                Strike::Digger => Breed::Digger,
                // What a boss threw may land after it has died.
                _ => self.boss.map_or(Breed::Walker, |boss| boss.breed),
            };
            // A mark that has grown hurts the more.
            let damage = row.damage * radius / row.radius;
            self.hurt_players_in(disc, damage, Cause::Zombie(breed), events);
        }
        let shockwave = Blast::new(BlastKind::Shockwave, player, position, radius, 0.0);
        match strike {
            Strike::Spit if self.options.threat >= Threat::Rotten => {
                self.leave(Zone::Acid, player, position)
            }
            Strike::Digger => self.raise_in_view(Breed::Digger, position),
            Strike::Hurl => self.drop_armful(disc),
            Strike::Slam => self.explode(Blast { radius: 2.0 * radius, ..shockwave }, events),
            Strike::Herd => {
                self.change_all(disc, |zombie, _| zombie.afflict(Condition::Hasted, beats(3.5)))
            }
            Strike::Encircle => self.raise_ring(disc),
            Strike::Emerge => self.explode(shockwave, events),
            _ => {}
        }
    }

    pub(super) fn hurt_players_in(
        &mut self,
        disc: Disc,
        damage: f32,
        cause: Cause,
        events: &mut Vec<Event>,
    ) {
        for player in 0..self.players.len() {
            if self.players[player].position.distance(disc.at) < disc.radius + HUNTER_RADIUS / 2.0 {
                self.hurt_player(player, damage, disc.at, cause, events);
            }
        }
    }

    pub(super) fn leave(&mut self, zone: Zone, owner: usize, position: Vec2) {
        self.patches.push(Patch {
            zone,
            owner,
            position,
            direction: Vec2::X,
            ticks_left: zone.row().duration,
        });
    }

    pub(super) fn advance_patches(&mut self, events: &mut Vec<Event>) {
        for number in 0..self.patches.len() {
            if self.patches[number].ticks_left.is_multiple_of(BEAT) {
                self.pulse(number, events);
            }
            let Patch { zone, owner, position, direction, .. } = self.patches[number];
            if count_down(&mut self.patches[number].ticks_left)
                && let Some(effect) = zone.row().finale
            {
                self.apply(effect, owner, position, direction, events);
            }
        }
        self.patches.retain(|patch| patch.ticks_left > 0);
    }

    fn pulse(&mut self, number: usize, events: &mut Vec<Event>) {
        let Patch { zone, owner, position, .. } = self.patches[number];
        let disc = Disc { at: position, radius: zone.row().radius };
        match (zone, zone.row().pulse) {
            (Zone::Acid, _) => self.hurt_players_in(disc, ACID_DAMAGE, Cause::Acid, events),
            (Zone::Mine, _) if self.nearest_zombie(disc).is_some() => {
                self.patches[number].ticks_left = 1
            }
            (_, Some(effect @ Effect::Launch { .. })) => {
                if let Some(target) = self.nearest_zombie(Disc { radius: SENTRY_RANGE, ..disc }) {
                    let direction = (self.crowd.position(target) - position).normalize_or(Vec2::X);
                    self.patches[number].direction = direction;
                    self.apply(effect, owner, position, direction, events);
                }
            }
            (_, Some(effect)) => self.apply(effect, owner, position, Vec2::X, events),
            _ => {}
        }
    }
}
