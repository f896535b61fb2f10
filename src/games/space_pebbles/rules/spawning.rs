//! How rocks, pickups and ships come on to the field.

use super::{Body, Event, Pebbles, Pickup, Rock};
use crate::engine::geometry::{Vec2, vec2};
use crate::engine::rng::Rng;
use crate::engine::time::count_down;
use crate::games::space_pebbles::data::{
    CENTRE, CLEARANCE, FIELD, Item, Kind, MAX_LEVEL, MAX_METEORS, METEOR_RUN_UP, NEW_ASTEROIDS,
    PICKUP_RADIUS, PICKUP_SPEED, REFILL_TIME, SPAWN_RULES, Spawn,
};

/// Pickups and ships appear at least this far from the edges, and new rocks aim as far in.
const MARGIN: f32 = 60.0;
/// How many positions are compared to find a safe one.
const POSITIONS_TRIED: usize = 40;

impl Pebbles {
    /// Fills the field to its cap, all but the space round the ships.
    pub(super) fn scatter_asteroids(&mut self) {
        while self.rocks.len() < self.cap() {
            let at = self.clear_of_ships(any_position);
            let (kind, direction) = (*self.rng.pick(&NEW_ASTEROIDS), self.rng.direction());
            let rock = self.new_rock(kind, at, direction);
            self.rocks.push(rock);
        }
    }

    /// Perhaps sends an asteroid. The more free slots there are under the cap, the likelier it is.
    pub(super) fn refill_asteroids(&mut self) {
        let free_slots = self.cap().saturating_sub(self.asteroids());
        // The square root lets good shooting, or a bomb, buy a breathing space.
        if self.rng.chance(100.0 * (free_slots as f32).sqrt() / REFILL_TIME as f32) {
            let kind = *self.rng.pick(&NEW_ASTEROIDS);
            self.send_rock(kind, 0.0);
        }
    }

    /// Sends each kind of spawn that the score allows, when its wait is over.
    pub(super) fn run_spawn_rules(&mut self, events: &mut Vec<Event>) {
        for (index, rule) in SPAWN_RULES.iter().enumerate() {
            if !rule.scores.contains(&self.score) || !count_down(&mut self.spawn_timers[index]) {
                continue;
            }
            self.spawn_timers[index] = self.rng.whole(rule.every * 3 / 4..=rule.every * 5 / 4);
            match rule.spawn {
                Spawn::Meteor if self.meteors().count() >= MAX_METEORS => {}
                Spawn::Meteor => {
                    self.send_rock(Kind::Meteor, METEOR_RUN_UP);
                    events.push(Event::MeteorSent);
                }
                Spawn::Pickup(Item::LevelUp) if !self.anyone_can_level_up() => {}
                Spawn::Pickup(item) => {
                    let at = self.clear_of_ships(inner_position);
                    self.spawn_pickup(item, at, events);
                }
            }
        }
    }

    /// Sets a pickup drifting from `at`.
    pub(super) fn spawn_pickup(&mut self, item: Item, at: Vec2, events: &mut Vec<Event>) {
        let body = Body::new(at, self.rng.direction() * PICKUP_SPEED, PICKUP_RADIUS);
        self.pickups.push(Pickup { body, item });
        events.push(Event::Appeared { item, at: body.at });
    }

    /// A rock that moves at the speed for the present score.
    pub(super) fn new_rock(&mut self, kind: Kind, at: Vec2, direction: Vec2) -> Rock {
        let (stats, id) = (kind.row(), self.rng.seed() as u32);
        let velocity = direction * stats.base_speed * self.speed_factor();
        Rock { body: Body::new(at, velocity, stats.radius), kind, id, family: id }
    }

    /// Of many positions, the one that is farthest from any rock.
    pub(super) fn safest_position(&mut self) -> Vec2 {
        let (mut safest, mut most_room) = (CENTRE, f32::MIN);
        for _ in 0..POSITIONS_TRIED {
            let position = Body::new(inner_position(&mut self.rng), Vec2::ZERO, 0.0);
            let gaps = self.rocks.iter().map(|rock| position.gap_to(&rock.body));
            let room = gaps.fold(f32::MAX, f32::min);
            if room > most_room {
                (safest, most_room) = (position.at, room);
            }
        }
        safest
    }

    /// Starts a rock `run_up` pixels short of coming into sight, on a course into the field.
    fn send_rock(&mut self, kind: Kind, run_up: f32) {
        let door = self.clear_of_ships(edge_position);
        let direction = (inner_position(&mut self.rng) - door).normalize();
        let mut rock = self.new_rock(kind, door, direction);
        let body = &mut rock.body;
        (body.at, body.arriving) = (door, true);
        while body.distance_outside() < body.radius + run_up {
            body.at -= direction;
        }
        self.rocks.push(rock);
    }

    /// Draws positions until one is clear of the ships. Two ships guard little, so this soon ends.
    fn clear_of_ships(&mut self, draw: fn(&mut Rng) -> Vec2) -> Vec2 {
        loop {
            let position = draw(&mut self.rng);
            let surroundings = Body::new(position, Vec2::ZERO, CLEARANCE);
            if self.flying_ships().all(|(_, ship)| !surroundings.touches(&ship.body)) {
                return position;
            }
        }
    }

    fn anyone_can_level_up(&self) -> bool {
        self.ships.iter().any(|ship| ship.lives > 0 && ship.level < MAX_LEVEL)
    }
}

fn any_position(rng: &mut Rng) -> Vec2 {
    rng.point(Vec2::ZERO, FIELD)
}

fn inner_position(rng: &mut Rng) -> Vec2 {
    rng.point(Vec2::splat(MARGIN), FIELD - MARGIN)
}

fn edge_position(rng: &mut Rng) -> Vec2 {
    let Vec2 { x, y } = any_position(rng);
    *rng.pick(&[vec2(0.0, y), vec2(FIELD.x, y), vec2(x, 0.0), vec2(x, FIELD.y)])
}
