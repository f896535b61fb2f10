//! The whole state as bytes, so that two runs can be told apart. Nothing ever reads them back.
//!
//! Each struct is taken apart by name, so a new field does not compile until it is listed here.

use super::{Blast, Body, Pebbles, Pickup, Rock, Ship, Shot};

impl Pebbles {
    /// Every figure in the rules' state.
    pub fn to_bytes(&self) -> Vec<u8> {
        let Self { tick, score, ships, rocks, shots, pickups, blasts, waits, rng } = self;
        let mut bytes = Bytes(Vec::new());
        bytes.figures(&[*tick, *score, rng.state()]);
        bytes.figures(&waits.map(u64::from));
        ships.iter().for_each(|ship| bytes.ship(ship));
        for &Rock { ref body, kind, id, family } in rocks {
            bytes.body(body, &[kind as u64, id.into(), family.into()]);
        }
        for &Shot { ref body, player, hits_left } in shots {
            bytes.body(body, &[player as u64, hits_left.into()]);
        }
        for &Pickup { ref body, item } in pickups {
            bytes.body(body, &[item as u64]);
        }
        for &Blast { ref body, player } in blasts {
            bytes.body(body, &[player as u64]);
        }
        bytes.0
    }
}

struct Bytes(Vec<u8>);

impl Bytes {
    fn ship(&mut self, ship: &Ship) {
        let &Ship {
            ref body,
            facing,
            spin,
            thrusting,
            shielding,
            shield,
            lives,
            level,
            rocks_broken,
            pickups_taken,
            returns_in,
            reload,
        } = ship;
        self.body(body, &[facing.to_bits(), spin.to_bits(), shield, lives].map(u64::from));
        self.figures(&[thrusting.into(), shielding.into(), returns_in.into(), reload.into()]);
        self.figures(&[level as u64, rocks_broken, pickups_taken]);
    }

    /// A body, and the other figures of the thing that it belongs to.
    #[inline(never)]
    fn body(&mut self, &Body { at, velocity, radius, age, arriving }: &Body, others: &[u64]) {
        for measure in [at.x, at.y, velocity.x, velocity.y, radius] {
            self.figures(&[measure.to_bits().into()]);
        }
        self.figures(&[age.into(), arriving.into()]);
        self.figures(others);
    }

    #[inline(never)]
    fn figures(&mut self, figures: &[u64]) {
        figures.iter().for_each(|figure| self.0.extend_from_slice(&figure.to_le_bytes()));
    }
}
