//! Everything on the field that nobody steers.

use serde::Serialize;

use super::body::Body;
use crate::engine::geometry::Vec2;
use crate::games::space_pebbles::data::{BLAST_RADIUS, BLAST_TIME, Item, Kind};

/// An asteroid or a meteor.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Rock {
    /// Where it is and how it moves.
    pub body: Body,
    /// Its size, or that it is a meteor.
    pub kind: Kind,
    /// A random number of its own, from which the view picks its spin.
    pub id: u32,
    /// A random number that its fragments inherit, from which the view picks its stone.
    pub family: u32,
}

/// A shot in flight.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Shot {
    /// Where it is and how it moves.
    pub body: Body,
    /// Who fired it.
    pub player: usize,
    /// How many more rocks it can break.
    pub hits_left: u32,
}

/// An item that is waiting to be taken.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Pickup {
    /// Where it is and how it moves.
    pub body: Body,
    /// What it is.
    pub item: Item,
}

/// The growing fireball of a bomb.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Blast {
    /// Where it is and how far it has got.
    pub body: Body,
    /// Who set it off.
    pub player: usize,
}

impl Blast {
    /// A blast that has only just begun.
    pub fn new(at: Vec2, player: usize) -> Self {
        Self { body: Body::new(at, Vec2::ZERO, 0.0), player }
    }

    /// How far through its time it is, from 0 to 1.
    pub fn progress(&self) -> f32 {
        self.body.age as f32 / BLAST_TIME as f32
    }

    /// Grows for one tick: quickly at first, and then more slowly.
    pub fn grow(&mut self) {
        self.body.drift();
        self.body.radius = BLAST_RADIUS * self.progress() * (2.0 - self.progress());
    }

    /// Whether it destroys `body`. It spares what is newer than itself, such as a meteor's drop.
    pub fn engulfs(&self, body: &Body) -> bool {
        body.age > self.body.age && self.body.touches(body)
    }
}
