//! How zombies come: in batches, from graves or from the right.

use super::ground::centre_of;
use super::habits::CHARGE_GAP;
use super::{Act, Event, FIELD, Field, RISE, Zombie};
use crate::engine::geometry::{Vec2, vec2};
use crate::games::garden_siege::data::{Build, Kind, MAX_ZOMBIES, ROWS};

/// No grave appears nearer than this to the hero.
const GRAVE_DISTANCE: f32 = 3.0;

impl Field {
    pub(super) fn send_zombies(&mut self) {
        if let Some(leader) = self.wave.leader.filter(|_| self.clock == 0) {
            let at = vec2(FIELD.x - leader.row().radius, FIELD.y / 2.0);
            self.add_zombie(leader, at).cooldown = 2 * RISE;
        }
        let (due, most) = match self.show {
            Some(crowd) => (u32::MAX, crowd.min(MAX_ZOMBIES)),
            None if self.clock.is_multiple_of(self.wave.every) => (self.wave.batch, MAX_ZOMBIES),
            None => return,
        };
        for _ in 0..due.min(most.saturating_sub(self.zombies.len()) as u32) {
            let kind = self.pick_kind();
            self.send(kind);
        }
    }

    fn pick_kind(&mut self) -> Kind {
        let number = self.wave.number;
        let met = Kind::ALL[1..]
            .iter()
            .filter(|kind| kind.row().first_wave <= number && kind.row().build != Build::Large);
        if self.rng.chance(self.wave.shamblers) {
            return Kind::Shambler;
        }
        let chosen = self.rng.whole(0..=met.clone().count().saturating_sub(1) as u32);
        met.copied().nth(chosen as usize).unwrap_or(Kind::Shambler)
    }

    fn send(&mut self, kind: Kind) {
        if kind.row().build != Build::Walker {
            let row = self.rng.whole(0..=ROWS as u32 - 1);
            self.add_zombie(kind, vec2(FIELD.x, row as f32 + 0.5));
        } else if let Some(at) = self.random_tile(&|field, tile| {
            let distance = centre_of(tile).distance(field.hero.at);
            distance >= GRAVE_DISTANCE && (1..field.open_columns()).contains(&tile.x)
        }) {
            self.add_zombie(kind, at).begin(Act::Rising, RISE);
            self.offer_grave(self.zombies.len() - 1);
        }
    }

    /// Puts a zombie on the field, already risen.
    pub fn add_zombie(&mut self, kind: Kind, at: Vec2) -> &mut Zombie {
        self.last_id = self.last_id.wrapping_add(1);
        let (zombie, number) =
            (Zombie::new(self.last_id, kind, at, &self.wave), self.zombies.len());
        self.zombies.push(Zombie { charge_in: CHARGE_GAP, ..zombie });
        self.events.push(Event::Arrived { kind, at });
        &mut self.zombies[number]
    }
}
