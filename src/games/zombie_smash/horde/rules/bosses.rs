//! The three bosses, whose attacks are made of the crowd.

use super::super::data::{BEAT, BossAttack, Breed, NIGHT, Strike, Supply, WALKER_RADIUS, beats};
use super::behaviour::BRACE;
use super::event::Event;
use super::state::{Horde, Phase};
use super::things::{Blast, BlastKind, BossFight};
use super::zombie::Action;
use crate::engine::crowd::Search;
use crate::engine::geometry::{Disc, Vec2, heading};
use crate::engine::time::{TICK_SECONDS, Ticks, count_down, ticks};

const ENTRANCE: Ticks = ticks(3.0);
/// A boss hardens against damage that would end the fight sooner than this, in seconds.
const SHORTEST_FIGHT: f32 = 40.0;
const EXTRA_PER_PHASE: f32 = 10.0;
const HARDENED_SHARE: f32 = 0.03;
/// It tires after this long, and then takes its damage again for each further spell of this long.
const STAMINA: Ticks = ticks(25.0);
const TIRING: Ticks = ticks(8.0);
/// A boss that is farther than this from the players comes up beside them.
const LEASH: f32 = 8.0;
/// The radius of the wave that a boss's death sends through the crowd.
const DEATH_WAVE: f32 = 4.0;
const ARMFULS: u32 = 3;
const ARMFUL: usize = 10;

impl BossFight {
    /// How much of `damage` it takes, at this time of the night.
    pub(super) fn absorb(&mut self, damage: f32, clock: Ticks) -> f32 {
        let weariness =
            clock.saturating_sub(self.breed.row().joins + STAMINA) as f32 / TIRING as f32;
        let damage = damage * (1.0 + weariness.min(10.0));
        let seconds = SHORTEST_FIGHT + EXTRA_PER_PHASE * (self.breed.phases().len() - 1) as f32;
        let allowance = (self.max_hp / seconds - self.recent_damage).clamp(0.0, damage);
        self.recent_damage += allowance;
        allowance + (damage - allowance) * HARDENED_SHARE
    }
}

impl Horde {
    fn boss_index(&self) -> Option<usize> {
        let breed = self.boss?.breed;
        self.crowd.large().iter().copied().find(|&index| self.crowd.members()[index].breed == breed)
    }

    /// Copies the boss's position and HP from its body.
    pub(super) fn track_boss(&mut self) {
        if let (Some(index), Some(boss)) = (self.boss_index(), &mut self.boss) {
            (boss.position, boss.hp) = (self.crowd.position(index), self.crowd.members()[index].hp);
        }
    }

    pub(super) fn advance_boss(&mut self, events: &mut Vec<Event>) {
        let is_honcho_due = self.clock > NIGHT
            && self.phase == Phase::Night
            && self.boss.is_none_or(|boss| boss.breed != Breed::HeadHoncho);
        let due = Breed::BOSSES.into_iter().find(|boss| boss.row().joins + 1 == self.clock);
        if let Some(breed) = due.or(is_honcho_due.then_some(Breed::HeadHoncho)) {
            return self.summon_boss(breed, events);
        }
        let (Some(index), Some(boss)) = (self.boss_index(), &mut self.boss) else { return };
        boss.recent_damage *= 1.0 - TICK_SECONDS;
        let phases = boss.breed.phases();
        let phase =
            (((1.0 - boss.hp / boss.max_hp) * phases.len() as f32) as usize).min(phases.len() - 1);
        if phase > boss.phase {
            (boss.phase, boss.attacks_made) = (phase, 0);
            events.push(Event::BossEnraged { phase });
        }
        if count_down(&mut boss.cooldown) {
            let attacks = phases[boss.phase];
            let is_far = self.terrain.flow.distance(boss.position) > LEASH;
            let attack =
                if is_far { BossAttack::Hide } else { attacks[boss.attacks_made % attacks.len()] };
            (boss.attack, boss.attacks_made) =
                (Some(attack), boss.attacks_made + usize::from(!is_far));
            boss.cooldown = attack.row().duration - ticks(0.5) * boss.phase as Ticks;
            self.signal(index, attack, events);
        }
    }

    /// One that is still alive slinks away from its better.
    pub fn summon_boss(&mut self, breed: Breed, events: &mut Vec<Event>) {
        if let Some(index) = self.boss_index() {
            self.crowd.member_mut(index).hp = 0.0;
        }
        let position = self.lair();
        let hp = breed.row().hp * self.options.threat.row().toughness * self.company(0.6);
        let body = self.raise(breed, position);
        body.hp = hp;
        body.begin(Action::Rising, beats(2.0));
        self.boss = Some(BossFight {
            breed,
            position,
            hp,
            max_hp: hp,
            phase: 0,
            attack: None,
            attacks_made: 0,
            cooldown: ENTRANCE,
            recent_damage: 0.0,
        });
        events.push(Event::BossArrived { breed, position });
    }

    /// A spot in the thick of the crowd, in sight of the players.
    fn lair(&mut self) -> Vec2 {
        let near =
            self.nearest_player(self.focus()).map_or(self.terrain.start, |(_, position)| position);
        let is_fit = |game: &Self, spot| {
            game.terrain.is_reachable(spot) && game.terrain.flow.distance(spot) < LEASH
        };
        let spot = (0..40).find_map(|_| {
            Some(self.thickest_near(near, (2.4, 3.6))).filter(|&spot| is_fit(self, spot))
        });
        spot.unwrap_or(self.terrain.start)
    }

    fn signal(&mut self, index: usize, attack: BossAttack, events: &mut Vec<Event>) {
        let position = self.crowd.position(index);
        let Some((player, prey)) = self.nearest_player(position) else { return };
        events.push(Event::BossSignalled { attack, position });
        let body = self.crowd.member_mut(index);
        body.heading = (prey - position).normalize_or(body.heading);
        body.begin(Action::Casting, beats(1.2));
        match attack {
            BossAttack::Charge => body.begin(Action::Bracing, BRACE),
            BossAttack::Slam => _ = self.mark(Strike::Slam, player, position, position, events),
            BossAttack::Herd => _ = self.mark(Strike::Herd, player, position, position, events),
            BossAttack::Encircle => _ = self.mark(Strike::Encircle, player, position, prey, events),
            BossAttack::Hurl => self.hurl(position, player, events),
            BossAttack::Hide => {
                body.begin(Action::Hidden, (Strike::Emerge.row().delay / BEAT) as u8);
                body.burning_beats = 0;
                let lair = self.lair();
                self.crowd.teleport(index, lair);
                self.mark(Strike::Emerge, player, position, lair, events);
            }
        }
    }

    /// Takes up the walkers round the boss, and marks a line of spots along a player's way.
    fn hurl(&mut self, origin: Vec2, player: usize, events: &mut Vec<Event>) {
        let (mut search, mut taken) = (Search::new(Disc { at: origin, radius: 1.2 }), 0);
        while let Some(index) =
            search.next(&self.crowd).filter(|_| taken < ARMFULS as usize * ARMFUL)
        {
            let zombie = self.crowd.member_mut(index);
            if zombie.breed == Breed::Walker {
                (zombie.hp, taken) = (0.0, taken + 1);
            }
        }
        let (prey, way) = (
            self.players[player].position,
            self.players[player].step.normalize_or(self.rng.direction()),
        );
        for number in 0..ARMFULS {
            let target = prey + way * 1.5 * number as f32;
            self.mark(Strike::Hurl, player, origin, target, events).ticks_left +=
                number * ticks(0.2);
        }
    }

    pub(super) fn drop_armful(&mut self, disc: Disc) {
        for _ in 0..ARMFUL {
            let way = self.rng.direction();
            let position = disc.at + way * self.rng.between(0.0, disc.radius / 2.0);
            if self.terrain.is_reachable(position) {
                self.raise(Breed::Walker, position).throw(way * 4.0);
            }
        }
    }

    /// Raises walkers shoulder to shoulder along a disc's rim, three deep.
    pub(super) fn raise_ring(&mut self, disc: Disc) {
        for radius in [0.0, 2.0, 4.0].map(|ranks| disc.radius + ranks * WALKER_RADIUS) {
            let count = (std::f32::consts::PI * radius / WALKER_RADIUS) as u32;
            for number in 0..count {
                self.raise_in_view(
                    Breed::Walker,
                    disc.at + heading(number as f32 * 360.0 / count as f32) * radius,
                );
            }
        }
    }

    pub(super) fn defeat_boss(&mut self, breed: Breed, position: Vec2, events: &mut Vec<Event>) {
        self.boss = None;
        events.push(Event::BossKilled { breed, position });
        self.explode(Blast::new(BlastKind::Shockwave, 0, position, DEATH_WAVE, 0.0), events);
        if breed == Breed::HeadHoncho {
            (self.phase, self.tally.has_won, self.surge) = (Phase::Sunrise(0), true, None);
            self.marks.iter_mut().for_each(|mark| mark.ticks_left = 0);
            events.push(Event::SunRose);
        } else {
            self.players.iter_mut().for_each(|player| player.rerolls += 1);
            self.drop_crate(Supply::Health, position);
        }
    }
}
