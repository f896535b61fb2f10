//! When mutations and abilities go off.

use super::super::data::{Mechanism, Trigger};
use super::event::{Event, Wound};
use super::state::Horde;
use crate::engine::geometry::Vec2;

/// Something that a player's triggers may answer.
#[derive(Clone, Copy, Debug)]
pub(super) enum Occasion {
    /// Their weapon hit a zombie.
    Hit,
    /// They killed one.
    Death { wound: Wound, is_turned: bool },
    /// They attacked.
    Attack,
    /// A tick passed, in which they walked this far.
    Tick(f32),
    /// Just what this trigger waits for.
    Plain(Trigger),
}

impl Horde {
    /// Sets off, at `position`, each of a player's effects that is due on this occasion.
    pub(super) fn trigger(
        &mut self,
        player: usize,
        occasion: Occasion,
        position: Vec2,
        events: &mut Vec<Event>,
    ) {
        for charge in 0..self.players[player].charges.len() {
            for &mechanism in self.players[player].mechanisms_of(charge) {
                if let Mechanism::On(trigger, effect) = mechanism
                    && self.is_due(player, charge, trigger, occasion)
                {
                    let charge = &mut self.players[player].charges[charge];
                    (charge.ready_at, charge.count) = (self.clock + trigger.cooldown(), 0.0);
                    events.push(Event::Triggered { effect, position });
                    self.apply(effect, player, position, self.players[player].direction(), events);
                }
            }
        }
    }

    #[inline]
    fn is_due(
        &mut self,
        player: usize,
        charge: usize,
        trigger: Trigger,
        occasion: Occasion,
    ) -> bool {
        let charge = &mut self.players[player].charges[charge];
        let is_ready = self.clock >= charge.ready_at;
        let mut roll = |percent| is_ready && self.rng.chance(percent);
        let mut count = |more: f32, goal: f32| {
            charge.count += more;
            is_ready && charge.count >= goal
        };
        match (trigger, occasion) {
            (Trigger::Hit(percent), Occasion::Hit) => roll(percent),
            (Trigger::Kill(percent), Occasion::Death { wound, .. }) => {
                wound.source.weapon().is_some() && roll(percent)
            }
            (Trigger::BurningDeath(percent), Occasion::Death { wound, .. }) => {
                wound.burning && roll(percent)
            }
            (Trigger::FrozenDeath(percent), Occasion::Death { wound, .. }) => {
                wound.frozen && roll(percent)
            }
            (Trigger::TurnedDeath(percent), Occasion::Death { is_turned, .. }) => {
                is_turned && roll(percent)
            }
            (Trigger::Kills(goal), Occasion::Death { .. }) => count(1.0, goal as f32),
            (Trigger::Stride(goal), Occasion::Tick(metres)) => count(metres, goal),
            (Trigger::Attack(_), Occasion::Attack) | (Trigger::Every(_), Occasion::Tick(_)) => {
                is_ready
            }
            (_, Occasion::Plain(awaited)) => is_ready && trigger == awaited,
            _ => false,
        }
    }
}
