//! Short scenarios: each sets a scene, acts, and checks one outcome.

mod field;
mod pickups;
mod ships;
mod weapons;

use super::*;
use crate::engine::geometry::Vec2;
use crate::games::space_pebbles::data::{Item, SAFE_TIME};

const IDLE: Intent = Intent { turn: 0.0, thrust: false, shoot: false, shield: false };
const THRUST: Intent = Intent { thrust: true, ..IDLE };
const SHOOT: Intent = Intent { shoot: true, ..IDLE };
const SHIELD: Intent = Intent { shield: true, ..IDLE };

/// An empty field, with one ship in the middle that faces east and is no longer protected.
fn empty_field(score: u64) -> Pebbles {
    let mut game = Pebbles::start(1, 1, score);
    game.rocks.clear();
    (game.ships[0].facing, game.ships[0].body.age) = (0.0, SAFE_TIME);
    game
}

/// The position that is this far east of the middle.
fn east(pixels: f32) -> Vec2 {
    CENTRE + Vec2::X * pixels
}

impl Pebbles {
    /// Adds a rock that stands still.
    fn with_rock(mut self, kind: Kind, at: Vec2) -> Self {
        let rock = self.new_rock(kind, at, Vec2::ZERO);
        self.rocks.push(rock);
        self
    }

    /// Adds a pickup that stands still.
    fn with_pickup(mut self, item: Item, at: Vec2) -> Self {
        self.spawn_pickup(item, at, &mut Vec::new());
        self.pickups.iter_mut().for_each(|pickup| pickup.body.velocity = Vec2::ZERO);
        self
    }

    /// Plays as player 1. Rocks that come from outside are turned away, so the scene stays as set.
    fn play(&mut self, intent: Intent, ticks: Ticks) -> Vec<Event> {
        let mut events = Vec::new();
        for _ in 0..ticks {
            self.advance(&Command { intents: [intent, IDLE], join: false }, &mut events);
            self.rocks.retain(|rock| !rock.body.arriving);
        }
        events
    }

    /// Fires one volley, and waits until it is spent.
    fn fire_once(&mut self) {
        self.play(SHOOT, 1);
        self.play(IDLE, SHOT_LIFE);
    }

    fn press_join(&mut self) {
        self.advance(&Command { join: true, ..Command::default() }, &mut Vec::new());
    }

    fn kinds(&self) -> Vec<Kind> {
        self.rocks.iter().map(|rock| rock.kind).collect()
    }

    fn items(&self) -> Vec<Item> {
        self.pickups.iter().map(|pickup| pickup.item).collect()
    }
}
