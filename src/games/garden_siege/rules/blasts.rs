//! The Blast mechanism: what sets one off, and what it covers.

use super::damage::Attack;
use super::entities::defender::Defender;
use super::entities::hazard::HazardKind;
use super::entities::zombie::Zombie;
use super::event::{DamageType, Event};
use super::field::Field;
use super::ground::{FIELD, centre_of, nearest_on, tile_at, tiles};
use crate::engine::geometry::{Vec2, vec2};
use crate::engine::time::{Ticks, ticks};
use crate::games::garden_siege::data::{BodyType, EVERYWHERE, Mechanism, Stat, Trigger, Zone};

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
        let (position, reach, area) =
            (self.position, self.stats[Stat::Reach], self.stats[Stat::Area]);
        let line = |direction: Vec2| {
            [LINE_RADIUS, reach - LINE_RADIUS].map(|far| position + direction * far)
        };
        match zone {
            Zone::Around => ([position; 2], reach),
            Zone::Circle => ([position; 2], area),
            Zone::Ahead => (line(self.facing), LINE_RADIUS),
            Zone::Behind => (line(-self.facing), LINE_RADIUS),
            Zone::Row => ([vec2(0.0, position.y), vec2(FIELD.x, position.y)], area / 2.0),
            Zone::Field => ([position; 2], EVERYWHERE),
        }
    }

    /// Whether its fuse has run.
    pub fn is_armed(&self) -> bool {
        self.idle_ticks >= self.stats.ticks(Stat::Delay)
    }
}

impl Zombie {
    /// Whether a blast would hit it that covers everything within `radius` of a line.
    pub fn is_in_blast(&self, [from, to]: [Vec2; 2], radius: f32) -> bool {
        self.is_within(radius, nearest_on(from, to, self.centre_from(to))) && self.is_targetable()
    }
}

impl Field {
    pub(super) fn update_blast(&mut self, owner: usize, zone: Zone, trigger: Trigger) {
        let defender = &self.defenders[owner];
        let (position, armed) = (defender.position, defender.is_armed());
        match trigger {
            Trigger::Cooldown => self.pulse(owner, zone),
            Trigger::Fuse if armed => self.detonate(owner, zone),
            Trigger::Contact
                if armed && self.nearest(position, TOUCH, Zombie::is_targetable).is_some() =>
            {
                self.detonate(owner, zone);
            }
            Trigger::Leap if defender.active_ticks == 1 => self.detonate(owner, zone),
            Trigger::Leap if defender.active_ticks == 0 => {
                let reach = defender.stats[Stat::Reach];
                if let Some(target) = self.nearest(position, reach, Zombie::is_targetable) {
                    let defender = &mut self.defenders[owner];
                    (defender.other_end, defender.position) =
                        (position, self.zombies[target].centre_from(position));
                    defender.active_ticks = Defender::LEAP;
                }
            }
            _ => {}
        }
    }

    /// Swings whatever blasts at a click, if it is ready.
    pub(super) fn swing_at(&mut self, point: Vec2) {
        for owner in 0..self.defenders.len() {
            let defender = &mut self.defenders[owner];
            if let (Mechanism::Blast(zone, Trigger::Click), 0) =
                (defender.mechanism, defender.cooldown)
            {
                defender.start_cooldown();
                let radius = defender.zone(zone).1;
                self.blast(owner, zone, [point; 2], radius, 1.0);
            }
        }
    }

    fn pulse(&mut self, owner: usize, zone: Zone) {
        self.wreck_vehicles(owner);
        let defender = &mut self.defenders[owner];
        let (line, radius) = defender.zone(zone);
        if defender.cooldown == 0 && self.zombies.iter().any(|z| z.is_in_blast(line, radius)) {
            defender.start_cooldown();
            defender.active_ticks = (defender.stats.count(Stat::Pulses) - 1) * PULSE_GAP + 1;
        }
        if defender.active_ticks % PULSE_GAP == 1 {
            let twice = self.rng.chance(defender.stats[Stat::Twice]);
            (0..=u8::from(twice)).for_each(|_| self.blast(owner, zone, line, radius, 1.0));
        }
    }

    fn wreck_vehicles(&mut self, owner: usize) {
        let defender = &self.defenders[owner];
        let is_cart =
            |zombie: &Zombie| zombie.row().body_type == BodyType::Vehicle && zombie.is_targetable();
        if defender.remaining > 0
            && let Some(cart) =
                self.nearest(defender.position, defender.stats[Stat::Reach], is_cart)
        {
            self.devour(cart, owner);
            let defender = &mut self.defenders[owner];
            defender.remaining -= 1;
            defender.gone = defender.remaining == 0;
        }
    }

    /// Sets off a card's one blast.
    fn detonate(&mut self, owner: usize, zone: Zone) {
        let defender = &mut self.defenders[owner];
        let (line, radius) = defender.zone(zone);
        defender.gone = !self.rng.chance(defender.stats[Stat::Again]);
        self.blast(owner, zone, line, radius, 1.0);
        let covers = |point: Vec2, size: f32| (point.y - line[0].y).abs() < radius + size;
        match zone {
            Zone::Row => {
                let covered = tiles().filter(|&tile| covers(centre_of(tile), 0.5));
                covered.for_each(|tile| self.ground.thaw(tile));
                self.hazards
                    .retain(|h| !(h.kind == HazardKind::IceBall && covers(h.position, h.radius)));
            }
            Zone::Field => self.ground.dig(tile_at(line[0])),
            _ => {}
        }
    }

    /// Strikes every zombie within `radius` of a line, with `share` of a defender's damage.
    pub(super) fn blast(
        &mut self,
        owner: usize,
        zone: Zone,
        line: [Vec2; 2],
        radius: f32,
        share: f32,
    ) {
        let ([from, to], source) = (line, self.defenders[owner].source);
        self.events.push(Event::Blasted { source, zone, from, to, radius });
        for target in 0..self.zombies.len() {
            let zombie = &self.zombies[target];
            if zombie.is_in_blast(line, radius) {
                let direction = (zombie.position - from).normalize_or(Vec2::X);
                self.attack_zombie(
                    target,
                    Attack { owner, damage_type: DamageType::Blast, share, direction },
                );
            }
        }
    }
}
