//! Combat: what weapons hit, with the grid as the broad phase, and what a hit does.

use super::attack::{Attack, Bullet};
use super::battle::Battle;
use super::command::Intent;
use super::event::{Event, Hit};
use super::floor;
use super::player::{Player, Tally};
use crate::engine::geometry::{Segment, Shape, Vec2};
use crate::engine::time::{TICK_SECONDS, count_down};
use crate::games::zombie_smash::data::PLAYERS;
use crate::games::zombie_smash::data::{Hitbox, Trait, Weapon};

/// One hit, before it is known whom it hits.
#[derive(Clone, Copy)]
struct Strike {
    owner: usize,
    /// Nothing for a blast.
    weapon: Option<Weapon>,
    direction: Vec2,
}

impl Battle {
    pub(super) fn update_player(
        &mut self,
        body_index: usize,
        intent: &Intent,
        events: &mut Vec<Event>,
    ) {
        let player = &mut self.players[body_index];
        if !player.body.alive() {
            return;
        }
        count_down(&mut player.invulnerable);
        player.turn(intent);
        let attack =
            player.handle_weapon(body_index, intent, events).then(|| player.spend_attack());
        if attack.is_some_and(|weapon| player.is_dry(weapon)) {
            events.push(Event::RanDry { player: body_index });
        }
        if intent.walk != Vec2::ZERO {
            let velocity = intent.walk.clamp_length_max(1.0) * player.value(Trait::Speed);
            self.walk(body_index, velocity * TICK_SECONDS);
        }
        if let Some(weapon) = attack {
            self.attack(body_index, weapon, events);
        }
    }

    /// Takes HP from a player, unless they are invulnerable. `by` is their partner's weapon.
    pub(super) fn hurt_player(
        &mut self,
        player: usize,
        damage: f32,
        direction: Vec2,
        by: Option<Weapon>,
        events: &mut Vec<Event>,
    ) {
        let victim = &mut self.players[player];
        if victim.invulnerable == 0 {
            victim.body.hp =
                (victim.body.hp - damage * self.difficulty.row().damage_taken).max(0.0);
            events.push(Event::PlayerHurt { player, direction, by });
            if !victim.body.alive() {
                events.push(Event::PlayerDied { player, by_partner: by.is_some() });
            }
        }
    }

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
            self.hit_victims(Strike { owner: player, weapon: Some(weapon), direction }, events);
        if zombies > 0 {
            events.push(Event::Landed { weapon, zombies });
        }
    }

    /// Bursts every zombie, away from `centre`, and credits the kills to `player`.
    pub(super) fn burst_all(&mut self, centre: Vec2, player: usize, events: &mut Vec<Event>) {
        for index in 0..self.zombies.len() {
            let body = self.zombies[index].body;
            if body.alive() {
                let direction = (body.at - centre).normalize_or(Vec2::X);
                let strike = Strike { owner: player, weapon: None, direction };
                self.hurt_zombie(index, body.hp, strike, events);
            }
        }
    }

    pub(super) fn update_bullets(&mut self, events: &mut Vec<Event>) {
        let mut bullets = std::mem::take(&mut self.bullets);
        bullets.retain_mut(|bullet| self.update_bullet(bullet, events));
        self.bullets = bullets;
    }

    /// Tests the whole of a tick's path, so that no speed can skip a body. False once it is spent.
    fn update_bullet(&mut self, bullet: &mut Bullet, events: &mut Vec<Event>) -> bool {
        let Bullet { id, owner, weapon, direction, .. } = *bullet;
        let Hitbox::Bullet { speed, pierces } = weapon.row().hitbox else { return false };
        let mut path = Segment { from: bullet.at, direction, length: speed * TICK_SECONDS };
        self.find_victims(&path, owner);

        let mut victims = std::mem::take(&mut self.victims);
        victims.retain(|&body_index| self.body(body_index).shot_by[owner] != id);
        let entries = victims
            .iter()
            .map(|&body_index| (path.distance_to(self.body(body_index).disc()), body_index));
        let stop = entries.min_by(|a, b| a.0.total_cmp(&b.0)).filter(|_| !pierces);
        if let Some((distance, first)) = stop {
            victims.retain(|&body_index| body_index == first);
            path.length = distance.max(0.0);
        }
        victims.iter().for_each(|&body_index| self.body_mut(body_index).shot_by[owner] = id);
        self.victims = victims;

        bullet.at = path.end();
        events.push(Event::BulletFlew { weapon, from: path.from, to: bullet.at });
        let zombies = self.hit_victims(Strike { owner, weapon: Some(weapon), direction }, events);
        if zombies > 0 {
            bullet.zombies_hit += zombies;
            events.push(Event::Landed { weapon, zombies: bullet.zombies_hit });
        }
        stop.is_none() && floor::depth(bullet.at) >= 0.0
    }

    /// Lists in `victims` the living bodies under `shape` that `attacker` can hurt.
    fn find_victims(&mut self, shape: &impl Shape, attacker: usize) {
        let mut victims = std::mem::take(&mut self.victims);
        victims.clear();
        self.grid.for_each(shape, |body_index, _| victims.push(body_index));
        let spared = |player: &Player| !self.friendly_fire || player.invulnerable > 0;
        victims.retain(|&body_index| {
            body_index != attacker
                && self.body(body_index).alive()
                && !self.players.get(body_index).is_some_and(spared)
        });
        self.victims = victims;
    }

    /// Lands a weapon's hit on everyone in `victims`, and counts the zombies among them.
    fn hit_victims(&mut self, strike: Strike, events: &mut Vec<Event>) -> u32 {
        let Some(weapon) = strike.weapon else { return 0 };
        let (damage, knockback) =
            (self.players[strike.owner].damage(weapon), weapon.row().knockback);
        let mut zombies = 0;
        for index in 0..self.victims.len() {
            let body_index = self.victims[index];
            let zombie = body_index.checked_sub(PLAYERS).map(|index| &self.zombies[index]);
            if let Some(honcho) = zombie.filter(|zombie| self.is_shielded(zombie)) {
                events.push(Event::Deflected { at: honcho.body.at, direction: strike.direction });
                continue;
            }
            if knockback > 0.0 {
                self.body_mut(body_index).knockback = strike.direction * knockback;
            }
            match body_index.checked_sub(PLAYERS) {
                Some(zombie) => self.hurt_zombie(zombie, damage, strike, events),
                None => {
                    self.hurt_player(body_index, damage, strike.direction, strike.weapon, events)
                }
            }
            zombies += u32::from(body_index >= PLAYERS);
        }
        zombies
    }

    fn hurt_zombie(&mut self, index: usize, damage: f32, strike: Strike, events: &mut Vec<Event>) {
        let (zombie, tally) = (&mut self.zombies[index], &mut self.players[strike.owner].tally);
        let (dealt, tally_index) = (damage.min(zombie.body.hp), Tally::index(strike.weapon));
        zombie.body.hp -= dealt;
        tally.damage[tally_index] += f64::from(dealt);

        let at = zombie.body.at;
        let hit = Hit {
            id: zombie.id,
            kind: zombie.kind,
            at,
            direction: strike.direction,
            weapon: strike.weapon,
        };
        if zombie.body.alive() {
            return events.push(Event::ZombieHit(hit));
        }
        tally.kills[tally_index] += 1;
        events.push(Event::ZombieKilled(hit));
        if self.drop_bag.draw(self.drop_percent(), &mut self.rng) {
            self.dna.push(at);
            events.push(Event::DnaDropped { at });
        }
    }
}
