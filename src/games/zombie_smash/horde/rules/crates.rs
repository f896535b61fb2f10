//! Crates, which land where fetching them is a risk.

use super::super::data::{
    BOOST, CRATE_FALL, CRATE_LIFE, Effect, STARTING_CLIPS, Supply, WEAPON_SLOTS, Weapon,
};
use super::chance::pick_weighted;
use super::event::Event;
use super::player::Slot;
use super::state::Horde;
use super::things::Crate;
use crate::engine::geometry::Vec2;
use crate::engine::time::{Ticks, ticks};

const PERIOD: Ticks = ticks(12.0);
/// How far from a player they land, and how far from each other.
const RANGE: (f32, f32) = (2.6, 4.2);
const CLEARANCE: f32 = 1.0;
const CROWN_HEIGHT: f32 = 1.2;
const PICKUP_REACH: f32 = 0.45;
const AMMO_CLIPS: u32 = 6;
/// A player with no more clips than this for the gun in hand is sent ammunition.
const LOW_CLIPS: u32 = 3;
const HEALTH_SHARE: f32 = 0.3;
const BOMB: Effect = Effect::Blast { radius: 4.5, damage: 120.0 };
/// Excalibur comes only once this much of the night has gone.
const EXCALIBUR_PROGRESS: f32 = 0.35;

impl Horde {
    pub(super) fn advance_crates(&mut self, events: &mut Vec<Event>) {
        if self.clock.is_multiple_of((PERIOD as f32 / self.company(0.5)) as Ticks) {
            self.send_crate();
        }
        for number in 0..self.crates.len() {
            self.crates[number].age += 1;
            let Crate { position, age, .. } = self.crates[number];
            events.extend((age == CRATE_FALL).then_some(Event::CrateLanded { position }));
            if let Some((player, at)) = self.nearest_player(position)
                && age >= CRATE_FALL
                && at.distance(position) < PICKUP_REACH
            {
                self.crates[number].age = CRATE_LIFE;
                self.open(self.crates[number], player, events);
            }
        }
        self.crates.retain(|landed| landed.age < CRATE_LIFE);
    }

    fn send_crate(&mut self) {
        let player = self.rng.pick(&self.players);
        let (near, is_hurt) = (player.position, player.hp < player.max_hp());
        let clips = player.slots.iter().filter_map(Slot::clips).min();
        let has_room = player.slots.len() < WEAPON_SLOTS && self.options.weapons.is_empty();
        let is_ammo_waiting = self
            .crates
            .iter()
            .any(|other| other.supply == Supply::Ammo && other.age < CRATE_LIFE / 2);
        let weight = |supply: Supply| match supply {
            Supply::Ammo if clips.is_some_and(|clips| clips <= LOW_CLIPS) && !is_ammo_waiting => 40,
            Supply::Ammo if clips.is_none() => 0,
            Supply::Health if !is_hurt => 0,
            Supply::Weapon if !has_room => 0,
            _ => supply.row().weight,
        };
        let supply = pick_weighted(&mut self.rng, Supply::ALL, weight).unwrap_or(Supply::Bomb);
        for _ in 0..10 {
            let position = self.thickest_near(near, RANGE);
            // Just behind a tree, it would seem to lie on the crown.
            let is_in_the_open =
                self.terrain.is_in_sight(position, position + Vec2::Y * CROWN_HEIGHT);
            if is_in_the_open
                && self.terrain.flow.distance(position) < 2.0 * RANGE.1
                && self.drop_crate(supply, position)
            {
                return;
            }
        }
    }

    /// False if there is no room for one there.
    pub(super) fn drop_crate(&mut self, supply: Supply, position: Vec2) -> bool {
        let is_clear =
            self.crates.iter().all(|other| other.position.distance(position) > CLEARANCE);
        let has_room = is_clear && self.terrain.is_reachable(position);
        if has_room {
            let is_early = self.progress() < EXCALIBUR_PROGRESS;
            let is_wanted = |weapon| {
                !(weapon == Weapon::Excalibur && is_early)
                    && self.players.iter().any(|player| !player.carries(weapon))
            };
            let weapon =
                pick_weighted(&mut self.rng, Weapon::ALL, |weapon| is_wanted(weapon).into());
            self.crates.push(Crate {
                supply,
                weapon: weapon.filter(|_| supply == Supply::Weapon),
                position,
                age: 0,
            });
        }
        has_room
    }

    fn open(&mut self, landed: Crate, number: usize, events: &mut Vec<Event>) {
        let (player, position) = (&mut self.players[number], landed.position);
        // A weapon that cannot be carried is stripped for its ammunition.
        let weapon = landed
            .weapon
            .filter(|&weapon| player.slots.len() < WEAPON_SLOTS && !player.carries(weapon));
        let supply = if landed.supply == Supply::Weapon && weapon.is_none() {
            Supply::Ammo
        } else {
            landed.supply
        };
        events.push(Event::Supplied { player: number, supply, weapon, position });
        match supply {
            Supply::Ammo => {
                for slot in &mut player.slots {
                    let clip = slot.weapon.row().clip;
                    slot.spare = (slot.spare + AMMO_CLIPS * clip).min(2 * STARTING_CLIPS * clip);
                }
            }
            Supply::Weapon => player.slots.extend(weapon.map(Slot::new)),
            Supply::Health => {
                let hp = (player.max_hp() * HEALTH_SHARE).round();
                self.heal(number, hp, events);
            }
            Supply::Frenzy => player.frenzy = BOOST,
            Supply::Juggernaut => player.juggernaut = BOOST,
            Supply::Bomb => self.apply(BOMB, number, position, Vec2::X, events),
        }
    }
}
