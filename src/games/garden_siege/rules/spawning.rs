//! How zombies come: in batches, from graves or from the right.

use super::behaviours::CHARGE_GAP;
use super::entities::zombie::{RISE, Zombie, ZombieState};
use super::event::Event;
use super::field::Field;
use super::ground::{FIELD, centre_of};
use crate::engine::geometry::{Vec2, vec2};
use crate::games::garden_siege::data::{BodyType, MAX_ZOMBIES, ROWS, ZombieKind};

/// No grave appears nearer than this to the hero.
const GRAVE_DISTANCE: f32 = 3.0;

impl Field {
    pub(super) fn spawn_due_zombies(&mut self) {
        if let Some(elite) = self.wave.elite.filter(|_| self.clock == 0) {
            let position = vec2(FIELD.x - elite.row().radius, FIELD.y / 2.0);
            self.add_zombie(elite, position).cooldown = 2 * RISE;
        }
        if self.clock.is_multiple_of(self.wave.spawn_period) {
            let room = MAX_ZOMBIES.saturating_sub(self.zombies.len()) as u32;
            (0..self.wave.batch.min(room)).for_each(|_| self.spawn_random_zombie());
        }
    }

    /// Brings in one of the kinds that this wave may send.
    pub fn spawn_random_zombie(&mut self) {
        let kind = self.pick_kind();
        self.spawn(kind);
    }

    fn pick_kind(&mut self) -> ZombieKind {
        let mut met = self.wave.kinds().skip(1);
        if self.rng.chance(self.wave.shamblers) {
            return ZombieKind::Shambler;
        }
        let chosen = self.rng.whole(0..=met.clone().count().saturating_sub(1) as u32);
        met.nth(chosen as usize).unwrap_or(ZombieKind::Shambler)
    }

    fn spawn(&mut self, kind: ZombieKind) {
        if kind.row().body_type != BodyType::Walker {
            let row = self.rng.whole(0..=ROWS as u32 - 1);
            self.add_zombie(kind, vec2(self.open_columns() as f32, row as f32 + 0.5));
        } else if let Some(position) = self.random_tile(|field, tile| {
            let distance = centre_of(tile).distance(field.hero.position);
            distance >= GRAVE_DISTANCE && (1..field.open_columns()).contains(&tile.x)
        }) {
            self.add_zombie(kind, position).begin(ZombieState::Rising, RISE);
            self.offer_grave(self.zombies.len() - 1);
        }
    }

    /// Puts a zombie on the field, already risen.
    pub fn add_zombie(&mut self, kind: ZombieKind, position: Vec2) -> &mut Zombie {
        self.last_id = self.last_id.wrapping_add(1);
        let (zombie, index) =
            (Zombie::new(self.last_id, kind, position, &self.wave), self.zombies.len());
        self.zombies.push(Zombie { charge_in: CHARGE_GAP, ..zombie });
        self.events.push(Event::Spawned { kind, position });
        &mut self.zombies[index]
    }
}
