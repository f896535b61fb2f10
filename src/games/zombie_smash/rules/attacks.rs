//! What weapons hit, found through the grid, and what a hit does.

use super::{Battle, Event, Player, Tally, Wound};
use crate::engine::geometry::{Cone, Disc, Segment, Shape, Square, Vec2};
use crate::engine::settings::PLAYERS;
use crate::engine::time::TICK_SECONDS;
use crate::games::zombie_smash::data::{Reach, Weapon};

/// A shot in flight.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bullet {
    /// Tells it from its owner's other bullets.
    pub id: u32,
    /// The player who fired it.
    pub owner: usize,
    /// The gun that fired it.
    pub weapon: Weapon,
    /// Where it has got to.
    pub at: Vec2,
    /// The way that it flies, with length one.
    pub direction: Vec2,
    /// How many zombies it has passed through.
    pub zombies_hit: u32,
}

/// The ground that an attack would cover.
#[derive(Clone, Copy, Debug)]
pub enum Attack {
    /// A swing.
    Swing(Square),
    /// A tick of flame.
    Flame(Cone),
    /// The whole line of fire.
    Shot(Segment),
}

impl Attack {
    /// An attack by `player` with `weapon`, from where they stand now.
    pub fn new(player: &Player, weapon: Weapon) -> Self {
        let (at, direction) = (player.body.at, player.direction());
        match weapon.stats().reach {
            Reach::Square { side } => Self::Swing(Square {
                at: at + direction * (player.body.radius + side / 2.0),
                direction,
                side,
            }),
            Reach::Cone { radius, degrees } => {
                Self::Flame(Cone::new(at, direction, radius, degrees))
            }
            Reach::Bullet { speed, .. } => {
                Self::Shot(Segment { from: at, direction, length: speed })
            }
        }
    }

    /// Whether it would reach `disc`.
    pub fn touches(&self, disc: Disc) -> bool {
        match self {
            Self::Swing(square) => square.touches(disc),
            Self::Flame(cone) => cone.touches(disc),
            Self::Shot(line) => line.touches(disc),
        }
    }
}

/// One hit, before it is known whom it hits.
#[derive(Clone, Copy)]
struct Blow {
    owner: usize,
    /// Nothing for a blast.
    weapon: Option<Weapon>,
    direction: Vec2,
}

impl Battle {
    pub(super) fn attack(&mut self, player: usize, weapon: Weapon, events: &mut Vec<Event>) {
        events.push(Event::Attacked { player, weapon });
        let direction = self.players[player].direction();
        match Attack::new(&self.players[player], weapon) {
            Attack::Swing(square) => self.find_victims(&square, player),
            Attack::Flame(cone) => self.find_victims(&cone, player),
            Attack::Shot(line) => {
                let id = self.new_id();
                let bullet =
                    Bullet { id, owner: player, weapon, at: line.from, direction, zombies_hit: 0 };
                return self.bullets.push(bullet);
            }
        }
        let zombies =
            self.hit_victims(Blow { owner: player, weapon: Some(weapon), direction }, events);
        if zombies > 0 {
            events.push(Event::Landed { weapon, zombies });
        }
    }

    /// Bursts every zombie that `area` touches, and credits the kills to `player`.
    pub(super) fn blast(&mut self, area: Disc, player: usize, events: &mut Vec<Event>) {
        self.find_victims(&area, player);
        for index in 0..self.struck.len() {
            if let Some(zombie) = self.struck[index].checked_sub(PLAYERS) {
                let direction = (self.zombies[zombie].body.at - area.at).normalize_or(Vec2::X);
                self.hurt_zombie(
                    zombie,
                    f32::MAX,
                    Blow { owner: player, weapon: None, direction },
                    events,
                );
            }
        }
    }

    pub(super) fn bullets_fly(&mut self, events: &mut Vec<Event>) {
        let mut bullets = std::mem::take(&mut self.bullets);
        bullets.retain_mut(|bullet| self.bullet_flies(bullet, events));
        self.bullets = bullets;
    }

    /// Tests the whole of a tick's path, so that no speed can skip a body. False once it is spent.
    fn bullet_flies(&mut self, bullet: &mut Bullet, events: &mut Vec<Event>) -> bool {
        let Bullet { id, owner, weapon, direction, .. } = *bullet;
        let Reach::Bullet { speed, pierces } = weapon.stats().reach else { return false };
        let mut path = Segment { from: bullet.at, direction, length: speed * TICK_SECONDS };
        self.find_victims(&path, owner);

        let mut struck = std::mem::take(&mut self.struck);
        struck.retain(|&number| self.body(number).shot_by[owner] != id);
        let entries =
            struck.iter().map(|&number| (path.distance_to(self.body(number).disc()), number));
        let stop = entries.min_by(|a, b| a.0.total_cmp(&b.0)).filter(|_| !pierces);
        if let Some((distance, first)) = stop {
            struck.retain(|&number| number == first);
            path.length = distance.max(0.0);
        }
        struck.iter().for_each(|&number| self.body_mut(number).shot_by[owner] = id);
        self.struck = struck;

        bullet.at = path.end();
        events.push(Event::BulletFlew { weapon, from: path.from, to: bullet.at });
        let zombies = self.hit_victims(Blow { owner, weapon: Some(weapon), direction }, events);
        if zombies > 0 {
            bullet.zombies_hit += zombies;
            events.push(Event::Landed { weapon, zombies: bullet.zombies_hit });
        }
        stop.is_none() && self.holds(Disc { at: bullet.at, radius: 0.0 })
    }

    /// Lists in `struck` the living bodies under `shape` that `attacker` can hurt.
    fn find_victims(&mut self, shape: &impl Shape, attacker: usize) {
        let mut struck = std::mem::take(&mut self.struck);
        struck.clear();
        self.grid.for_each(shape, |number, _| struck.push(number));
        let spared = |player: &Player| !self.friendly_fire || player.shield > 0;
        struck.retain(|&number| {
            number != attacker
                && self.body(number).alive()
                && !self.players.get(number).is_some_and(spared)
        });
        self.struck = struck;
    }

    /// Lands a weapon's blow on everyone in `struck`, and counts the zombies among them.
    fn hit_victims(&mut self, blow: Blow, events: &mut Vec<Event>) -> u32 {
        let Some(weapon) = blow.weapon else { return 0 };
        let (damage, knockback) =
            (self.players[blow.owner].damage(weapon), weapon.stats().knockback);
        let mut zombies = 0;
        for index in 0..self.struck.len() {
            let number = self.struck[index];
            if knockback > 0.0 {
                self.body_mut(number).knock = blow.direction * knockback;
            }
            match number.checked_sub(PLAYERS) {
                Some(zombie) => self.hurt_zombie(zombie, damage, blow, events),
                None => self.hurt_player(number, damage, blow.direction, blow.weapon, events),
            }
            zombies += u32::from(number >= PLAYERS);
        }
        zombies
    }

    fn hurt_zombie(&mut self, index: usize, damage: f32, blow: Blow, events: &mut Vec<Event>) {
        let (zombie, tally) = (&mut self.zombies[index], &mut self.players[blow.owner].tally);
        let (dealt, place) = (damage.min(zombie.body.hp), Tally::place(blow.weapon));
        zombie.body.hp -= dealt;
        tally.damage[place] += f64::from(dealt);

        let at = zombie.body.at;
        let wound = Wound {
            id: zombie.id,
            kind: zombie.kind,
            at,
            direction: blow.direction,
            weapon: blow.weapon,
        };
        if zombie.body.alive() {
            return events.push(Event::ZombieHit(wound));
        }
        tally.kills[place] += 1;
        events.push(Event::ZombieKilled(wound));
        if self.drops_dna && self.rng.chance(self.drop_percent()) {
            self.dna.push(at);
            events.push(Event::DnaDropped { at });
        }
    }
}
