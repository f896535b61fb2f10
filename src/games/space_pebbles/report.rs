//! The game's state as `sim` reports it.

use serde::Serialize;

use super::rules::{Pebbles, Ship};

/// The `state` of the JSON report.
#[derive(Serialize)]
pub struct Report {
    asteroids: usize,
    cap: usize,
    players: Vec<PlayerReport>,
}

#[derive(Serialize)]
struct PlayerReport {
    x: f32,
    y: f32,
    facing: f32,
    shield: u32,
    lives: u32,
    level: usize,
}

impl Report {
    /// A report on `game` as it is now.
    pub fn new(game: &Pebbles) -> Self {
        let players = game.ships.iter().map(PlayerReport::new).collect();
        Self { asteroids: game.asteroids(), cap: game.cap(), players }
    }
}

impl PlayerReport {
    fn new(&Ship { body, facing, shield, lives, level, .. }: &Ship) -> Self {
        Self { x: body.at.x, y: body.at.y, facing, shield, lives, level }
    }
}
