//! The game itself. It knows nothing of pictures, sound or keys.

mod body;
mod collisions;
mod entities;
mod event;
mod ship;
mod spawning;
#[cfg(test)]
mod tests;

use serde::Serialize;

use super::data::{
    BASE_CAP, CENTRE, FIRST_SPAWN, Kind, PICKUP_LIFE, PLAYERS, POINTS_PER_EXTRA_ASTEROID,
    POINTS_PER_EXTRA_SHIP, POINTS_TO_DOUBLE_SPEED, SHOT_LIFE, SPAWN_RULES,
};
use crate::engine::geometry::vec2;
use crate::engine::rng::Rng;
use crate::engine::time::{Ticks, count_down};
pub use body::{Body, wrapped};
pub use entities::{Blast, Pickup, Rock, Shot};
pub use event::Event;
pub use ship::{Intent, Ship};

/// The gap between two ships that start together.
const STARTING_GAP: f32 = 70.0;

/// What the players mean in one tick.
#[derive(Clone, Copy, Debug, Default)]
pub struct Command {
    /// What each wants of their ship.
    pub intents: [Intent; PLAYERS],
    /// Player 2 wants to play.
    pub join: bool,
}

/// One run, from the first rock to the last life.
#[derive(Debug, Serialize)]
pub struct Pebbles {
    /// Ticks since the run began. It stops when the run is lost.
    pub tick: u64,
    /// The score, which the players share.
    pub score: u64,
    /// One for each player who has joined, even if it has no lives left.
    pub ships: Vec<Ship>,
    /// The asteroids and meteors.
    pub rocks: Vec<Rock>,
    /// The shots in flight.
    pub shots: Vec<Shot>,
    /// What is waiting to be taken.
    pub pickups: Vec<Pickup>,
    /// The bombs that are going off.
    pub blasts: Vec<Blast>,
    /// For each of [`SPAWN_RULES`], the time until the next.
    spawn_timers: [Ticks; SPAWN_RULES.len()],
    rng: Rng,
}

impl Pebbles {
    /// A run that starts at `score`, with the ships in the middle of a full field.
    pub fn start(seed: u64, players: usize, score: u64) -> Self {
        let leftmost = CENTRE.x - STARTING_GAP * (players - 1) as f32 / 2.0;
        let position = |player: usize| vec2(leftmost + STARTING_GAP * player as f32, CENTRE.y);
        let mut game = Self {
            tick: 0,
            score,
            ships: (0..players).map(|player| Ship::new(position(player))).collect(),
            // Room is set aside now, so that play does not stop to ask for memory.
            rocks: Vec::with_capacity(1024),
            shots: Vec::with_capacity(32),
            pickups: Vec::with_capacity(16),
            blasts: Vec::with_capacity(4),
            spawn_timers: [FIRST_SPAWN; SPAWN_RULES.len()],
            rng: Rng::new(seed),
        };
        game.scatter_asteroids();
        game
    }

    /// Moves the game on by one tick, and adds what happened to `events`.
    pub fn advance(&mut self, command: &Command, events: &mut Vec<Event>) {
        if self.is_over() {
            // The rocks drift on behind the results, but nothing counts any more.
            return self.drift();
        }
        self.tick += 1;
        let score_before = self.score;
        if command.join {
            self.join(events);
        }
        self.pilot_ships(command, events);
        self.drift();
        self.land_shots(events);
        self.take_pickups(events);
        self.sweep_blasts(events);
        for _ in score_before / POINTS_PER_EXTRA_SHIP..self.score / POINTS_PER_EXTRA_SHIP {
            self.award_ship(events);
        }
        self.crash_ships(events);
        self.refill_asteroids();
        self.run_spawn_rules(events);
        if self.is_over() {
            events.push(Event::Lost);
        }
    }

    /// Whether the last life has been lost.
    pub fn is_over(&self) -> bool {
        self.ships.iter().all(|ship| ship.lives == 0)
    }

    /// How many of the rocks are asteroids.
    pub fn asteroids(&self) -> usize {
        self.rocks.len() - self.meteors().count()
    }

    /// The rocks that are meteors.
    pub fn meteors(&self) -> impl Iterator<Item = &Rock> {
        self.rocks.iter().filter(|rock| rock.kind == Kind::Meteor)
    }

    /// New asteroids come while there are fewer than this.
    pub fn cap(&self) -> usize {
        (BASE_CAP + self.score / POINTS_PER_EXTRA_ASTEROID[self.ships.len() - 1]) as usize
    }

    /// How many times its base speed a new rock moves at.
    pub fn speed_factor(&self) -> f32 {
        1.0 + self.score as f32 / POINTS_TO_DOUBLE_SPEED
    }

    /// The ships that are on the field, each with its player's index.
    pub fn flying_ships(&self) -> impl Iterator<Item = (usize, &Ship)> {
        self.ships.iter().enumerate().filter(|(_, ship)| ship.is_flying())
    }

    fn join(&mut self, events: &mut Vec<Event>) {
        let player = self.ships.len();
        if player < PLAYERS {
            let position = self.safest_position();
            self.ships.push(Ship::new(position));
            events.push(Event::Launched { player });
        }
    }

    /// Gives a ship to whoever has the fewest, which brings back a player who is out.
    fn award_ship(&mut self, events: &mut Vec<Event>) {
        let neediest = self.ships.iter_mut().enumerate().min_by_key(|(_, ship)| ship.lives);
        if let Some((player, ship)) = neediest {
            ship.gain_life();
            events.push(Event::ShipEarned { player });
        }
    }

    fn pilot_ships(&mut self, command: &Command, events: &mut Vec<Event>) {
        for player in 0..self.ships.len() {
            if count_down(&mut self.ships[player].returns_in) {
                self.ships[player].body = Ship::new(self.safest_position()).body;
                events.push(Event::Launched { player });
            }
            if self.ships[player].is_flying() {
                self.pilot(player, command.intents[player], events);
            }
        }
    }

    fn pilot(&mut self, player: usize, intent: Intent, events: &mut Vec<Event>) {
        let ship = &mut self.ships[player];
        ship.steer(intent);
        ship.hold_shield(intent.shield);
        if ship.shielding && ship.shield == 0 {
            events.push(Event::ShieldSpent { player });
        }
        if ship.pull_trigger(intent.shoot) {
            self.shots.extend(ship.volley(player));
            events.push(Event::Fired { player });
        }
    }

    /// Moves everything, and removes what has had its time.
    fn drift(&mut self) {
        self.ships.iter_mut().for_each(|ship| ship.body.drift());
        self.rocks.iter_mut().for_each(|rock| rock.body.drift());
        self.shots.iter_mut().for_each(|shot| shot.body.drift());
        self.pickups.iter_mut().for_each(|pickup| pickup.body.drift());
        self.blasts.iter_mut().for_each(Blast::grow);
        self.shots.retain(|shot| shot.body.age <= SHOT_LIFE);
        self.pickups.retain(|pickup| pickup.body.age <= PICKUP_LIFE);
        self.blasts.retain(|blast| blast.progress() <= 1.0);
    }
}
