//! DNA, and the mutations that it buys.

use super::super::data::{CARDS, Mutation, START_SHIELD};
use super::chance::pick_weighted;
use super::command::{Command, Pick};
use super::event::Event;
use super::player::{Charge, Player};
use super::state::Horde;
use crate::engine::geometry::Vec2;
use crate::engine::time::{TICK_SECONDS, Ticks, count_down, ticks};

/// Strands drop no faster than this, so that a strong build is not forever choosing.
const DROP_COOLDOWN: Ticks = ticks(0.5);
/// Strands creep towards a player, and fly once they are near.
const CREEP_SPEED: f32 = 1.3;
const MAGNET_SPEED: f32 = 8.0;
const MAGNET_RADIUS: f32 = 1.6;
const PICKUP_REACH: f32 = 0.25;

impl Player {
    /// How likely a mutation is to be offered to them. It is 0 for one that would be of no use.
    pub fn appetite(&self, mutation: Mutation) -> u32 {
        let row = mutation.row();
        let is_useful = row
            .mechanisms
            .iter()
            .filter_map(|mechanism| mechanism.needs())
            .all(|need| self.has(need));
        match row.evolves {
            _ if self.mutations.contains(&mutation) => 0,
            Some((weapon, partner))
                if self.carries(weapon) && self.mutations.contains(&partner) =>
            {
                1000
            }
            Some(_) => 0,
            None if !is_useful => 0,
            None if mutation.pairs_with().is_some_and(|(weapon, _)| self.carries(weapon)) => 5,
            None if row.mechanisms.iter().any(|mechanism| mechanism.needs().is_some()) => 3,
            None => 2,
        }
    }

    /// Gives them a mutation. What it adds to their full health, it adds to their health.
    pub fn mutate(&mut self, mutation: Mutation) {
        let max_hp = self.max_hp();
        self.mutations.push(mutation);
        self.charges.push(Charge::default());
        if self.is_alive() {
            self.hp = (self.hp + (self.max_hp() - max_hp).max(0.0)).min(self.max_hp());
        }
        // An evolution comes to hand, loaded.
        let evolved = mutation.row().evolves.map(|(weapon, _)| weapon);
        if let Some(index) = self.slots.iter().position(|slot| Some(slot.weapon) == evolved) {
            self.slots.rotate_left(index);
            (self.slots[0].loaded, self.reloading) = (self.slots[0].weapon.row().clip, 0);
        }
    }
}

impl Horde {
    /// Counts a kill towards the next strand.
    pub(super) fn shed_dna(&mut self, position: Vec2) {
        let kills_per_strand = 2 + self.level() / 4;
        self.dna.kills += 1;
        if self.dna.kills >= kills_per_strand && self.dna.cooldown == 0 {
            // Some kills are carried over, so that one big blast pays for a moment's quiet.
            self.dna.kills = (self.dna.kills - kills_per_strand).min(20 * kills_per_strand);
            self.dna.cooldown = DROP_COOLDOWN;
            self.dna.strands.push(position);
        }
    }

    pub(super) fn advance_dna(&mut self, events: &mut Vec<Event>) {
        count_down(&mut self.dna.cooldown);
        for number in (0..self.dna.strands.len()).rev() {
            let strand = self.dna.strands[number];
            let Some((player, position)) = self.nearest_player(strand) else { return };
            let distance = position.distance(strand);
            if distance < PICKUP_REACH {
                self.dna.strands.swap_remove(number);
                self.dna.collected += 1;
                self.players[player].dna += 1;
                events.push(Event::DnaTaken { player });
            } else {
                let speed = if distance < MAGNET_RADIUS {
                    MAGNET_SPEED
                } else {
                    CREEP_SPEED * (distance / 3.0).max(1.0)
                };
                self.dna.strands[number] = strand.move_towards(position, speed * TICK_SECONDS);
            }
        }
        if self.dna.collected >= self.dna.needed() {
            self.dna.collected -= self.dna.needed();
            self.dna.level += 1;
            (0..self.players.len()).for_each(|player| self.offer_mutation(player));
            events.extend(self.is_choosing().then_some(Event::MutationsOffered));
        }
    }

    /// Deals a player cards other than those that they are looking at, as far as there are any.
    pub(super) fn offer_mutation(&mut self, number: usize) {
        let player = &mut self.players[number];
        let seen = std::mem::take(&mut player.offer);
        for _ in 0..CARDS {
            let weight =
                |card| if player.offer.contains(&card) { 0 } else { player.appetite(card) };
            let fresh = pick_weighted(&mut self.rng, Mutation::ALL, |card| {
                if seen.contains(&card) { 0 } else { weight(card) }
            });
            let card = fresh.or_else(|| pick_weighted(&mut self.rng, &seen, weight));
            player.offer.extend(card);
        }
    }

    pub(super) fn mutate_at_random(&mut self, number: usize) {
        let player = &mut self.players[number];
        if let Some(mutation) =
            pick_weighted(&mut self.rng, Mutation::ALL, |card| player.appetite(card))
        {
            player.mutate(mutation);
        }
    }

    pub(super) fn choose_mutations(&mut self, command: &Command, events: &mut Vec<Event>) {
        for number in 0..self.players.len() {
            let player = &mut self.players[number];
            match command.intents[number].pick {
                Some(Pick::Card(card)) if card < player.offer.len() => {
                    let mutation = player.offer[card];
                    player.offer.clear();
                    player.mutate(mutation);
                    // A moment in which to find themselves in the crowd again.
                    player.shield = player.shield.max(START_SHIELD / 2);
                    events.push(Event::Mutated { player: number, mutation });
                }
                Some(Pick::Reroll) if player.rerolls > 0 && !player.offer.is_empty() => {
                    player.rerolls -= 1;
                    self.offer_mutation(number);
                    events.push(Event::Rerolled { player: number });
                }
                _ => {}
            }
        }
    }
}
