//! What happens when two things meet.
//!
//! There are only ever a few shots and ships, so each is simply tried against every rock.

use super::{Blast, Body, Event, Pebbles, Pickup, Rock, Ship, wrapped};
use crate::engine::geometry::Vec2;
use crate::games::space_pebbles::data::{
    BIG_BOOST, FIELD, Item, Kind, MAX_LEVEL, POINTS_PER_ROCK, SHIELD_RADIUS, SMALL_BOOST,
};

impl Pebbles {
    /// Lets each shot break a rock or set off a bomb.
    pub(super) fn land_shots(&mut self, events: &mut Vec<Event>) {
        for index in 0..self.shots.len() {
            let shot = self.shots[index];
            let is_shot_bomb =
                |pickup: &Pickup| pickup.item == Item::Bomb && shot.body.swept(&pickup.body);
            if let Some(rock) = take(&mut self.rocks, |rock| shot.body.swept(&rock.body)) {
                self.shots[index].hits_left -= 1;
                self.score_for(shot.player);
                self.split(rock, shot.body.velocity.normalize_or(Vec2::X), events);
            } else if let Some(bomb) = take(&mut self.pickups, is_shot_bomb) {
                self.detonate(bomb.body.at, shot.player, events);
            }
        }
        self.shots.retain(|shot| shot.hits_left > 0);
    }

    /// Gives each ship a pickup that it touches.
    pub(super) fn take_pickups(&mut self, events: &mut Vec<Event>) {
        for player in 0..self.ships.len() {
            let ship = &mut self.ships[player];
            let in_reach = |pickup: &Pickup| ship.is_flying() && ship.body.touches(&pickup.body);
            let Some(Pickup { body, item }) = take(&mut self.pickups, in_reach) else { continue };
            ship.pickups_taken += 1;
            events.push(Event::Taken { player, item });
            match item {
                Item::BigBoost => ship.shield += BIG_BOOST,
                Item::SmallBoost => ship.shield += SMALL_BOOST,
                Item::LevelUp => ship.level = (ship.level + 1).min(MAX_LEVEL),
                Item::Bomb => self.detonate(body.at, player, events),
            }
        }
    }

    /// Destroys all that the blasts have reached, but for ships. They leave no fragments.
    pub(super) fn sweep_blasts(&mut self, events: &mut Vec<Event>) {
        for index in 0..self.blasts.len() {
            let blast = self.blasts[index];
            while let Some(rock) = take(&mut self.rocks, |rock| blast.body.touches(&rock.body)) {
                self.score_for(blast.player);
                self.destroy(rock, direction(&blast.body, &rock.body), events);
            }
            while let Some(pickup) = take(&mut self.pickups, |pickup| blast.engulfs(&pickup.body)) {
                if pickup.item == Item::Bomb {
                    self.detonate(pickup.body.at, blast.player, events);
                }
            }
            self.shots.retain(|shot| !blast.engulfs(&shot.body));
        }
    }

    /// Bounces rocks off the protected ships, and wrecks any other ship that a rock touches.
    pub(super) fn crash_ships(&mut self, events: &mut Vec<Event>) {
        for player in 0..self.ships.len() {
            let ship = &mut self.ships[player];
            if !ship.is_flying() {
                continue;
            }
            if ship.is_protected() {
                for rock in &mut self.rocks {
                    if let Some(direction) = deflect(ship, &mut rock.body) {
                        events.push(Event::Deflected { player, direction });
                    }
                }
            } else if let Some(rock) = take(&mut self.rocks, |rock| ship.body.touches(&rock.body)) {
                let direction = direction(&ship.body, &rock.body);
                ship.wreck();
                events.push(Event::Wrecked { player });
                self.split(rock, direction, events);
            }
        }
    }

    fn score_for(&mut self, player: usize) {
        self.score += POINTS_PER_ROCK;
        self.ships[player].rocks_broken += 1;
    }

    /// Breaks a rock in two, if it is large enough. The halves part to either side of the blow.
    fn split(&mut self, rock: Rock, blow: Vec2, events: &mut Vec<Event>) {
        self.destroy(rock, blow, events);
        let Some(kind) = rock.kind.row().fragment else { return };
        // The halves of a rock that is still arriving must not pop up at the far edge.
        let origin = rock.body.at.clamp(Vec2::ZERO, FIELD);
        for aside in [blow.perp(), -blow.perp()] {
            let onward = rock.body.velocity.normalize_or_zero() * 0.7;
            let direction = (aside + onward + self.rng.direction() * 0.5).normalize_or(aside);
            let half = self.new_rock(kind, origin + aside * kind.row().radius, direction);
            self.rocks.push(Rock { family: rock.family, ..half });
        }
    }

    fn destroy(&mut self, rock: Rock, direction: Vec2, events: &mut Vec<Event>) {
        events.push(Event::RockBroke { rock, direction });
        if rock.kind == Kind::Meteor {
            self.spawn_pickup(Item::SmallBoost, rock.body.at, events);
        }
    }

    fn detonate(&mut self, at: Vec2, player: usize, events: &mut Vec<Event>) {
        self.blasts.push(Blast::new(at, player));
        events.push(Event::Detonated { at });
    }
}

/// Keeps a rock outside a ship's shield. If the two have just struck, gives the side it was on.
fn deflect(ship: &mut Ship, rock: &mut Body) -> Option<Vec2> {
    let overlap = -Body { radius: SHIELD_RADIUS, ..ship.body }.gap_to(rock);
    if overlap <= 0.0 {
        return None;
    }
    let outward = direction(&ship.body, rock);
    let closing = (ship.body.velocity - rock.velocity).dot(outward) > 0.0;
    // Its new course may lead back out of the field, so from now on it has to wrap.
    (rock.at, rock.arriving) = (wrapped(rock.at + outward * overlap), false);
    rock.velocity = outward * rock.velocity.length();
    ship.body.velocity -= outward * ship.body.velocity.dot(outward).max(0.0);
    closing.then_some(outward)
}

fn direction(from: &Body, to: &Body) -> Vec2 {
    from.offset_to(to).normalize_or(Vec2::X)
}

/// Removes the first thing that is `wanted`, and hands it over.
fn take<T>(things: &mut Vec<T>, wanted: impl Fn(&T) -> bool) -> Option<T> {
    things.iter().position(wanted).map(|index| things.swap_remove(index))
}
