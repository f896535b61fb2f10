//! The Blast mechanism: what sets one off, and what it covers.

use super::ground::{centre_of, nearest_on, tile_at, tiles};
use super::strikes::Blow;
use super::{Defender, Event, FIELD, Field, Threat, Way, Zombie};
use crate::engine::geometry::{Vec2, vec2};
use crate::engine::time::{Ticks, ticks};
use crate::games::garden_siege::data::{Build, EVERYWHERE, Figure, Mechanism, Trigger, Zone};

/// Half the width of a blast along a line.
const LINE_RADIUS: f32 = 0.5;
/// How near a zombie must come to touch a plant.
const TOUCH: f32 = 0.35;
/// The time between a blast's pulses.
const PULSE_GAP: Ticks = 6;

impl Defender {
    /// How long a leap takes.
    pub const LEAP: Ticks = ticks(0.3);

    /// Its blast covers everything within some radius of a line: this gives both.
    pub fn zone(&self, zone: Zone) -> ([Vec2; 2], f32) {
        let (at, reach, area) = (self.at, self.figures[Figure::Reach], self.figures[Figure::Area]);
        let line = |way: Vec2| [LINE_RADIUS, reach - LINE_RADIUS].map(|far| at + way * far);
        match zone {
            Zone::Around => ([at; 2], reach),
            Zone::Circle => ([at; 2], area),
            Zone::Ahead => (line(self.facing), LINE_RADIUS),
            Zone::Behind => (line(-self.facing), LINE_RADIUS),
            Zone::Row => ([vec2(0.0, at.y), vec2(FIELD.x, at.y)], area / 2.0),
            Zone::Field => ([at; 2], EVERYWHERE),
        }
    }

    /// Whether its fuse has run.
    pub fn is_armed(&self) -> bool {
        self.rested >= self.figures.ticks(Figure::Delay)
    }
}

impl Zombie {
    /// Whether a blast would hit it that covers everything within `radius` of a line.
    pub fn is_in_blast(&self, [from, to]: [Vec2; 2], radius: f32) -> bool {
        self.is_within(radius, nearest_on(from, to, self.centre_from(to))) && self.is_open()
    }
}

impl Field {
    pub(super) fn work_blast(&mut self, by: usize, zone: Zone, trigger: Trigger) {
        let defender = &self.defenders[by];
        let (at, armed) = (defender.at, defender.is_armed());
        match trigger {
            Trigger::Cooldown => self.pulse(by, zone),
            Trigger::Fuse if armed => self.go_off(by, zone),
            Trigger::Contact if armed && self.nearest(at, TOUCH, &Zombie::is_open).is_some() => {
                self.go_off(by, zone);
            }
            Trigger::Leap if defender.busy == 1 => self.go_off(by, zone),
            Trigger::Leap if defender.busy == 0 => {
                let reach = defender.figures[Figure::Reach];
                if let Some(target) = self.nearest(at, reach, &Zombie::is_open) {
                    let defender = &mut self.defenders[by];
                    (defender.other_end, defender.at) = (at, self.zombies[target].centre_from(at));
                    defender.busy = Defender::LEAP;
                }
            }
            _ => {}
        }
    }

    /// Swings whatever blasts at a click, if it is ready.
    pub(super) fn swing_at(&mut self, point: Vec2) {
        for by in 0..self.defenders.len() {
            let defender = &mut self.defenders[by];
            if let (Mechanism::Blast(zone, Trigger::Click), 0) =
                (defender.mechanism, defender.cooldown)
            {
                defender.spend();
                let radius = defender.zone(zone).1;
                self.blast(by, zone, [point; 2], radius, 1.0);
            }
        }
    }

    fn pulse(&mut self, by: usize, zone: Zone) {
        self.wreck_vehicles(by);
        let defender = &mut self.defenders[by];
        let (line, radius) = defender.zone(zone);
        if defender.cooldown == 0 && self.zombies.iter().any(|z| z.is_in_blast(line, radius)) {
            defender.spend();
            defender.busy = (defender.figures.count(Figure::Pulses) - 1) * PULSE_GAP + 1;
        }
        if defender.busy % PULSE_GAP == 1 {
            let twice = self.rng.chance(defender.figures[Figure::Twice]);
            (0..=u8::from(twice)).for_each(|_| self.blast(by, zone, line, radius, 1.0));
        }
    }

    fn wreck_vehicles(&mut self, by: usize) {
        let defender = &self.defenders[by];
        let is_cart = |zombie: &Zombie| zombie.row().build == Build::Vehicle && zombie.is_open();
        if defender.left > 0
            && let Some(cart) = self.nearest(defender.at, defender.figures[Figure::Reach], &is_cart)
        {
            self.devour(cart, by);
            let defender = &mut self.defenders[by];
            defender.left -= 1;
            defender.gone = defender.left == 0;
        }
    }

    /// Sets off a card's one blast.
    fn go_off(&mut self, by: usize, zone: Zone) {
        let defender = &mut self.defenders[by];
        let (line, radius) = defender.zone(zone);
        defender.gone = !self.rng.chance(defender.figures[Figure::Again]);
        self.blast(by, zone, line, radius, 1.0);
        let covers = |point: Vec2, size: f32| (point.y - line[0].y).abs() < radius + size;
        match zone {
            Zone::Row => {
                let covered = tiles().filter(|&tile| covers(centre_of(tile), 0.5));
                covered.for_each(|tile| self.ground.thaw(tile));
                self.hazards.retain(|h| !(h.threat == Threat::IceBall && covers(h.at, h.radius)));
            }
            Zone::Field => self.ground.dig(tile_at(line[0])),
            _ => {}
        }
    }

    /// Strikes every zombie within `radius` of a line, with `share` of a defender's damage.
    pub(super) fn blast(
        &mut self,
        by: usize,
        zone: Zone,
        line: [Vec2; 2],
        radius: f32,
        share: f32,
    ) {
        let ([from, to], source) = (line, self.defenders[by].source);
        self.events.push(Event::Blasted { source, zone, from, to, radius });
        for target in 0..self.zombies.len() {
            let zombie = &self.zombies[target];
            if zombie.is_in_blast(line, radius) {
                let direction = (zombie.at - from).normalize_or(Vec2::X);
                self.strike(target, Blow { by, way: Way::Blast, share, direction });
            }
        }
    }
}
