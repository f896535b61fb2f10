//! Hurting and killing, on both sides.

use super::super::data::{Breed, START_SHIELD, Source, Stat, Threat, Trigger, Zone};
use super::event::{Cause, Event, Wound};
use super::state::{Horde, Phase};
use super::things::{Blast, BlastKind};
use super::triggers::Occasion;
use super::zombie::{Action, Condition};
use crate::engine::geometry::Vec2;
use crate::engine::time::{Ticks, ticks};

/// After a blow, a player cannot take another for this long, however many surround them.
const FLINCH: Ticks = ticks(0.3);
/// A shield stops blows that come within about 70° of straight at it.
const SHIELD_COSINE: f32 = 0.35;
/// The share of a weapon's damage that a friend takes.
const FRIENDLY_FIRE: f32 = 0.3;
const BLOATER_RADIUS: f32 = 1.4;
const BLOATER_DAMAGE: f32 = 40.0;

/// One blow against a zombie.
#[derive(Clone, Copy, Debug)]
pub(super) struct Hit {
    pub source: Source,
    pub owner: usize,
    pub damage: f32,
    /// Length one, or zero.
    pub direction: Vec2,
    /// The speed at which it throws a walker.
    pub knockback: f32,
}

impl Hit {
    pub fn new(source: Source, owner: usize, damage: f32) -> Self {
        Self { source, owner, damage, direction: Vec2::ZERO, knockback: 0.0 }
    }
}

/// What came of a [`Hit`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Impact {
    /// There was nothing there to hurt.
    Missed,
    Blocked,
    Landed,
}

impl Horde {
    pub(super) fn hurt_zombie(
        &mut self,
        index: usize,
        hit: Hit,
        events: &mut Vec<Event>,
    ) -> Impact {
        let (position, zombie) = (self.crowd.position(index), self.crowd.members()[index]);
        if !zombie.is_target() {
            return Impact::Missed;
        }
        let is_frozen = zombie.condition == Condition::Frozen;
        self.crowd.member_mut(index).throw(hit.direction * hit.knockback);
        let is_head_on = hit.direction.dot(zombie.heading) < -SHIELD_COSINE;
        if zombie.breed == Breed::RiotCop && hit.source.row().is_blow && is_head_on && !is_frozen {
            events.push(Event::Blocked { position });
            return Impact::Blocked;
        }

        let damage = match &mut self.boss {
            Some(boss) if boss.breed == zombie.breed => boss.absorb(hit.damage, self.clock),
            _ if is_frozen => 2.0 * hit.damage,
            _ => hit.damage,
        };
        if damage >= zombie.hp {
            self.kill_zombie(index, hit, events);
        } else {
            self.crowd.member_mut(index).hp -= damage;
            if hit.source != Source::Fire {
                self.crowd.member_mut(index).flash_beats = 1;
                events.push(Event::ZombieHit(self.wound(index, hit)));
            }
        }
        if hit.source.weapon().is_some() {
            self.trigger(hit.owner, Occasion::Hit, position, events);
        }
        Impact::Landed
    }

    fn wound(&self, index: usize, hit: Hit) -> Wound {
        let zombie = &self.crowd.members()[index];
        Wound {
            breed: zombie.breed,
            position: self.crowd.position(index),
            direction: hit.direction,
            source: hit.source,
            burning: zombie.burning_beats > 0,
            frozen: zombie.condition == Condition::Frozen,
        }
    }

    pub(super) fn kill_zombie(&mut self, index: usize, hit: Hit, events: &mut Vec<Event>) {
        let (wound, zombie) = (self.wound(index, hit), self.crowd.member_mut(index));
        let (position, owner) = (wound.position, hit.owner);
        let is_turned = zombie.condition == Condition::Turned;
        (zombie.hp, zombie.action) = (0.0, Action::Walking);
        events.push(Event::ZombieKilled(wound));
        self.tally.kills += 1;
        *self.tally.kills_by_source.entry(hit.source).or_default() += 1;
        if hit.source == Source::Sunrise {
            return;
        }
        self.players[owner].kills += 1;
        self.shed_dna(position);

        if wound.breed == Breed::Bloater {
            let damage = BLOATER_DAMAGE * self.toughness();
            self.explode(
                Blast::new(BlastKind::Bile, owner, position, BLOATER_RADIUS, damage),
                events,
            );
            if self.options.threat >= Threat::Rotten {
                self.leave(Zone::Acid, owner, position);
            }
        } else if wound.breed.is_boss() {
            self.defeat_boss(wound.breed, position, events);
        }
        self.trigger(owner, Occasion::Death { wound, is_turned }, position, events);
    }

    /// A zombie's blow or a hazard, which the Threat, the map and the hour scale.
    pub(super) fn hurt_player(
        &mut self,
        player: usize,
        damage: f32,
        from: Vec2,
        cause: Cause,
        events: &mut Vec<Event>,
    ) {
        let ferocity = self.options.threat.row().ferocity
            * self.options.map.row().ferocity
            * (0.9 + 1.7 * self.progress().min(2.0));
        self.wound_player(player, (damage * ferocity).ceil(), from, cause, events);
    }

    /// With friendly fire on, hurts each of `owner`'s friends whom `is_hit` picks out.
    pub(super) fn hurt_friends(
        &mut self,
        owner: usize,
        damage: f32,
        is_hit: impl Fn(Vec2) -> bool,
        events: &mut Vec<Event>,
    ) {
        for friend in (0..self.players.len()).filter(|&friend| friend != owner) {
            if self.options.friendly_fire && is_hit(self.players[friend].position) {
                let from = self.players[owner].position;
                self.wound_player(
                    friend,
                    (damage * FRIENDLY_FIRE).ceil(),
                    from,
                    Cause::Friend,
                    events,
                );
            }
        }
    }

    fn wound_player(
        &mut self,
        player: usize,
        damage: f32,
        from: Vec2,
        cause: Cause,
        events: &mut Vec<Event>,
    ) {
        let victim = &mut self.players[player];
        let is_safe = victim.shield + victim.flinch + victim.dashing + victim.juggernaut > 0
            || self.truck.driver == Some(player)
            || matches!(self.phase, Phase::Sunrise(_));
        if is_safe || !victim.is_alive() {
            return;
        }
        let position = victim.position;
        (victim.hp, victim.flinch) = ((victim.hp - damage).max(0.0), FLINCH);
        events.push(Event::PlayerHurt {
            player,
            direction: (position - from).normalize_or_zero(),
            damage,
            cause,
        });
        if victim.is_alive() {
            self.trigger(player, Occasion::Plain(Trigger::Hurt), position, events);
        } else if victim.stat(Stat::Lives) > victim.lives_used as f32 {
            victim.lives_used += 1;
            self.revive(player, events);
            self.trigger(player, Occasion::Plain(Trigger::Rebirth), position, events);
        } else {
            victim.step = Vec2::ZERO;
            events.push(Event::PlayerFell { player, cause });
        }
    }

    pub(super) fn revive(&mut self, player: usize, events: &mut Vec<Event>) {
        let risen = &mut self.players[player];
        (risen.hp, risen.shield) = ((risen.max_hp() / 2.0).ceil(), START_SHIELD);
        (risen.revival, risen.camped) = (0, 0);
        events.push(Event::Revived { player });
    }

    pub(super) fn heal(&mut self, player: usize, hp: f32, events: &mut Vec<Event>) {
        let patient = &mut self.players[player];
        let hp = hp.min(patient.max_hp() - patient.hp);
        if patient.is_alive() && hp > 0.0 {
            patient.hp += hp;
            events.push(Event::Healed { player, hp });
        }
    }
}
