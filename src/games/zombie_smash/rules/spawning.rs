//! Where zombies spawn. Each way of choosing tries a few positions, and fails in a full arena, to
//! be tried again on the next tick.

use super::battle::Battle;
use super::body::Body;
use super::event::Event;
use super::floor;
use super::zombie::{Kind, Zombie};
use crate::engine::geometry::{Disc, Vec2, heading, vec2};
use crate::engine::time::Ticks;
use crate::games::zombie_smash::data::{
    AMBUSH_RANGE, BODY_RADIUS, ENTRANCE, RISING, SPAWN_CLEARANCE, SUMMON_COUNT,
};

const TRIES: usize = 16;
/// The circles round the Head Honcho on which he summons, each tried if the last is blocked.
const SUMMON_RADII: [f32; 5] = [0.5, 0.75, 1.0, 1.25, 1.5];
/// How far from the floor's middle he spawns, along its length.
const HONCHO_OFFSET: f32 = 3.0;

impl Battle {
    /// Spawns a zombie at `at`, unless that position is taken or too near a player.
    pub fn try_spawn(&mut self, kind: Kind, at: Vec2, events: &mut Vec<Event>) -> bool {
        let clear = self.nearest_player(at).is_none_or(|(_, way)| way.length() >= SPAWN_CLEARANCE);
        let spawned = clear && self.is_free(Disc { at, radius: self.stats_of(kind).radius });
        if spawned {
            self.add_zombie(kind, at, if kind == Kind::Honcho { ENTRANCE } else { RISING });
            events.push(Event::ZombieSpawned { at, kind });
        }
        spawned
    }

    /// Adds a zombie at a position that is known to be free.
    pub(super) fn add_zombie(&mut self, kind: Kind, at: Vec2, rising: Ticks) {
        let (stats, id) = (self.stats_of(kind), self.new_id());
        let body = Body::new(at, stats.radius, stats.hp);
        self.zombies.push(Zombie { body, id, kind, rising, cooldown: 0 });
    }

    /// Spawns a walker at random: anywhere, or now and then at a player's back.
    pub fn spawn_walker(&mut self, ambush_percent: f32, events: &mut Vec<Event>) -> bool {
        let ambush = self.rng.chance(ambush_percent).then(|| self.ambush_position()).flatten();
        ambush.is_some_and(|at| self.try_spawn(Kind::Walker, at, events))
            || self.spawn_at(Kind::Walker, Self::anywhere, events)
    }

    /// Of some positions round a player, the one farthest from the way that they face. For a player
    /// with their back to the edge, that is on a flank, where a swing does not reach.
    fn ambush_position(&mut self) -> Option<Vec2> {
        let player = Some(self.rng.pick(&self.players)).filter(|player| player.body.alive())?;
        let (centre, facing) = (player.body.at, player.direction());
        let around = (0..TRIES).map(|_| {
            let way = self.rng.direction() * self.rng.between(SPAWN_CLEARANCE, AMBUSH_RANGE);
            floor::clamp(centre + way, BODY_RADIUS) - centre
        });
        let ahead = |way: &Vec2| way.normalize().dot(facing);
        let allowed = around.filter(|way| way.length() >= SPAWN_CLEARANCE);
        allowed.min_by(|a, b| ahead(a).total_cmp(&ahead(b))).map(|way| centre + way)
    }

    /// Spawns one of the Head Honcho's guard, between the players and where he will be.
    pub(super) fn spawn_guard(&mut self, events: &mut Vec<Event>) -> bool {
        let side = self.far_side();
        let in_front = |battle: &mut Self| {
            let x = floor::CENTRE.x + side * battle.rng.between(-0.6, HONCHO_OFFSET - 0.6);
            battle.anywhere().with_x(x)
        };
        self.spawn_at(Kind::Guard, in_front, events)
    }

    /// Spawns the Head Honcho at the end that is farther from the players.
    pub(super) fn spawn_honcho(&mut self, events: &mut Vec<Event>) -> bool {
        let lair = floor::CENTRE + vec2(self.far_side() * HONCHO_OFFSET, 0.0);
        self.try_spawn(Kind::Honcho, lair, events)
            || self.spawn_at(Kind::Honcho, |battle| battle.anywhere().with_x(lair.x), events)
            || self.spawn_at(Kind::Honcho, Self::anywhere, events)
    }

    /// Spawns up to `count` of the Head Honcho's zombies round `centre`, and gives how many.
    pub(super) fn spawn_in_circle(
        &mut self,
        centre: Vec2,
        count: u32,
        events: &mut Vec<Event>,
    ) -> u32 {
        if count == 0 {
            return 0;
        }
        // Those of his entrance join his guard. Later ones do not, or it might never fall.
        let entering = self.honcho().is_some_and(|honcho| honcho.rising > 0);
        let kind = if entering { Kind::Guard } else { Kind::Walker };
        // The circle is turned afresh each tick, so one that the edge has blocked soon finds room.
        let first_degrees = self.rng.between(0.0, 360.0);
        let spawned = (0..count).filter(|index| {
            let outward = heading(first_degrees + (index * 360 / SUMMON_COUNT) as f32);
            SUMMON_RADII
                .iter()
                .any(|&radius| self.try_spawn(kind, centre + outward * radius, events))
        });
        spawned.count() as u32
    }

    fn spawn_at(
        &mut self,
        kind: Kind,
        position: impl Fn(&mut Self) -> Vec2,
        events: &mut Vec<Event>,
    ) -> bool {
        (0..TRIES).any(|_| {
            let at = position(self);
            self.try_spawn(kind, at, events)
        })
    }

    fn anywhere(&mut self) -> Vec2 {
        self.rng.point(floor::MIN, floor::MAX)
    }

    /// 1 if the east end is the farther from the players, and -1 if the west.
    fn far_side(&self) -> f32 {
        let distance = |side: f32| {
            let end = floor::CENTRE + vec2(side * HONCHO_OFFSET, 0.0);
            self.nearest_player(end).map_or(0.0, |(_, way)| way.length())
        };
        if distance(1.0) >= distance(-1.0) { 1.0 } else { -1.0 }
    }
}
