//! The whole state as bytes, so that two runs can be told apart. Nothing ever reads them back.
//!
//! Each struct is taken apart by name, so a new field does not compile until it is listed here.

use super::{Blast, Body, Pebbles, Pickup, Rock, Ship, Shot};
use crate::engine::snapshot::Snapshot;

impl Pebbles {
    /// Bytes that change if anything in the rules' state does.
    pub fn to_bytes(&self) -> Vec<u8> {
        let Self { tick, score, ships, rocks, shots, pickups, blasts, waits, rng } = self;
        let mut bytes = Snapshot::default();
        bytes.counts(&[*tick, *score, rng.state()]);
        bytes.counts(&waits.map(u64::from));
        ships.iter().for_each(|ship| add_ship(&mut bytes, ship));
        for &Rock { ref body, kind, id, family } in rocks {
            add_body(&mut bytes, body, &[kind as u64, id.into(), family.into()]);
        }
        for &Shot { ref body, player, hits_left } in shots {
            add_body(&mut bytes, body, &[player as u64, hits_left.into()]);
        }
        for &Pickup { ref body, item } in pickups {
            add_body(&mut bytes, body, &[item as u64]);
        }
        for &Blast { ref body, player } in blasts {
            add_body(&mut bytes, body, &[player as u64]);
        }
        bytes.0
    }
}

fn add_ship(bytes: &mut Snapshot, ship: &Ship) {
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
    add_body(bytes, body, &[level as u64, rocks_broken, pickups_taken]);
    bytes.measures(&[facing, spin]);
    bytes.counts(
        &[thrusting.into(), shielding.into(), shield, lives, returns_in, reload].map(u64::from),
    );
}

/// A body, and the other figures of the thing that it belongs to.
fn add_body(bytes: &mut Snapshot, body: &Body, others: &[u64]) {
    let &Body { at, velocity, radius, age, arriving } = body;
    bytes.measures(&[at.x, at.y, velocity.x, velocity.y, radius]);
    bytes.counts(&[age.into(), arriving.into()]);
    bytes.counts(others);
}
