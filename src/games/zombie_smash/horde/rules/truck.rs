//! The truck, which ploughs a furrow through the crowd until it bogs down or runs dry.

use super::super::data::{Source, TRUCK_FUEL, TRUCK_RADIUS};
use super::command::{Command, Intent};
use super::damage::Hit;
use super::event::Event;
use super::state::Horde;
use super::things::Truck;
use super::zombie::Zombie;
use crate::engine::crowd::Search;
use crate::engine::geometry::{Disc, Shape, Vec2, degrees_of, heading, turn_between, wrap_degrees};
use crate::engine::time::{TICK_SECONDS, Ticks, count_down, ticks};

const MASS: f32 = 400.0;
const TOP_SPEED: f32 = 5.5;
/// In metres a second, each second.
const ACCELERATION: f32 = 5.0;
const TURN_DEGREES_PER_TICK: f32 = 3.2;
/// The share of its speed that it loses to each walker that it hits.
const DRAG_PER_BODY: f32 = 0.03;
/// Below this speed it only shoves.
const KILLING_SPEED: f32 = 1.6;
const DAMAGE: f32 = 25.0;
const FUSE: Ticks = ticks(2.0);
const ABSENCE: Ticks = ticks(60.0);
const BLAST_RADIUS: f32 = 2.6;
const HEAT: u8 = 8;

impl Truck {
    pub(super) fn parked(position: Vec2) -> Self {
        Self {
            position,
            facing: 0.0,
            speed: 0.0,
            fuel: TRUCK_FUEL,
            driver: None,
            fuse: 0,
            absence: 0,
        }
    }

    /// Whether walking up to it would put a player at the wheel.
    pub fn is_free(&self) -> bool {
        self.absence == 0 && self.fuse == 0 && self.driver.is_none()
    }
}

impl Horde {
    pub(super) fn advance_truck(&mut self, command: &Command, events: &mut Vec<Event>) {
        let disc = Disc { at: self.truck.position, radius: TRUCK_RADIUS };
        if self.truck.absence > 0 {
            let is_watched = self.view_area().touches(Disc { at: self.terrain.parking, ..disc });
            if self.truck.absence > 1 {
                self.truck.absence -= 1;
            } else if !is_watched {
                self.truck = Truck::parked(self.terrain.parking);
            }
            return;
        }
        self.crowd.press(disc, MASS, Zombie::mass);
        let nearest = self.nearest_player(disc.at);
        if let Some(driver) = self.truck.driver {
            self.drive(driver, &command.intents[driver], events);
        } else if count_down(&mut self.truck.fuse) {
            self.truck.absence = ABSENCE;
            self.explode_fuel(
                nearest.map_or(0, |(player, _)| player),
                disc.at,
                BLAST_RADIUS,
                HEAT,
                events,
            );
        } else if let Some((player, position)) = nearest
            && self.truck.is_free()
            && position.distance(disc.at) < TRUCK_RADIUS + 0.15
        {
            self.truck.driver = Some(player);
            (self.players[player].position, self.players[player].dashing) = (disc.at, 0);
            events.push(Event::Boarded { player });
        }
    }

    fn drive(&mut self, driver: usize, intent: &Intent, events: &mut Vec<Event>) {
        let truck = &mut self.truck;
        let throttle = intent.walk.length().min(1.0);
        if throttle > 0.0 {
            let turn = turn_between(truck.facing, degrees_of(intent.walk));
            truck.facing = wrap_degrees(
                truck.facing + turn.clamp(-TURN_DEGREES_PER_TICK, TURN_DEGREES_PER_TICK),
            );
        }
        let change = ACCELERATION * TICK_SECONDS;
        truck.speed += (TOP_SPEED * throttle - truck.speed).clamp(-change, change);
        let (way, speed) = (heading(truck.facing), truck.speed);
        self.move_player(driver, way * speed * TICK_SECONDS, TRUCK_RADIUS);
        let position = self.players[driver].position;
        self.truck.position = position;
        self.truck.speed = speed.min(self.players[driver].step.length() / TICK_SECONDS + 0.5);

        let bumper = Disc { at: position + way * 0.15, radius: TRUCK_RADIUS };
        self.break_barriers(bumper, events);
        self.light_fuses(&bumper, driver);
        let damage = if speed > KILLING_SPEED { DAMAGE * self.toughness() } else { 0.0 };
        let mut search = Search::new(bumper);
        while let Some(index) = search.next(&self.crowd) {
            self.truck.speed *= 1.0 - DRAG_PER_BODY * self.crowd.members()[index].mass().min(10.0);
            if damage > 0.0 {
                let direction = (self.crowd.position(index) - position).normalize_or(way);
                let hit = Hit {
                    direction,
                    knockback: 2.0 * speed,
                    ..Hit::new(Source::Truck, driver, damage)
                };
                self.hurt_zombie(index, hit, events);
            }
        }
        if count_down(&mut self.truck.fuel) || intent.dash {
            (self.truck.driver, self.truck.fuse, self.truck.speed) = (None, FUSE, 0.0);
            let player = &mut self.players[driver];
            (player.shield, player.dash_cooldown) = (player.shield.max(ticks(1.0)), 0);
            events.push(Event::Alighted { player: driver });
        }
    }
}
