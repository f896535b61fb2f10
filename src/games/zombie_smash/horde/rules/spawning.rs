//! The director: where and when the dead come, in surges and lulls.

use super::super::data::{
    Breed, NIGHT, SURGE_LENGTH, SURGE_PERIOD, SURGE_WARNING, Threat, VIEW, WALKER_RADIUS, beats,
};
use super::event::Event;
use super::state::Horde;
use super::things::Surge;
use super::zombie::{Action, Condition, Zombie};
use crate::engine::geometry::{Disc, Shape, Vec2, heading};
use crate::engine::time::Ticks;

/// The crowd that the first surge makes.
const FIRST_CROWD: f32 = 550.0;
/// The share of the night at which the crowd is at its largest.
const PEAK: f32 = 0.9;
const OPENING_CROWD: usize = 260;
/// How much each player after the first adds to the crowd.
const CROWD_PER_FRIEND: f32 = 0.15;
/// The same for each zombie's HP. With only a larger crowd, four guns keep all of it off the screen.
const TOUGHNESS_PER_FRIEND: f32 = 0.25;
/// In a lull, stragglers keep the crowd from falling below this share of a surge's.
const LULL_SHARE: f32 = 0.45;
/// When in its period a surge is announced. The first is at once.
const SURGE_START: Ticks = 1;
/// No more of the large breeds come while this many of them live.
const MAX_SPECIALS: usize = 60;
const STAMPEDE: u32 = 3;

impl Horde {
    /// What zombies' HP is multiplied by now.
    pub fn toughness(&self) -> f32 {
        let progress = self.progress();
        let lateness = 1.0 + 0.6 * progress + 3.2 * progress * progress;
        self.options.threat.row().toughness * lateness * self.company(TOUGHNESS_PER_FRIEND)
    }

    /// A multiplier that grows by this much for each player after the first.
    pub(super) fn company(&self, per_friend: f32) -> f32 {
        1.0 + per_friend * (self.players.len() - 1) as f32
    }

    /// How many a surge brings the crowd up to now.
    pub fn planned_crowd(&self) -> usize {
        let growth = (self.progress() / PEAK).min(1.0);
        let peak = self.options.threat.row().peak_crowd;
        ((FIRST_CROWD + (peak - FIRST_CROWD) * growth * growth.sqrt())
            * self.company(CROWD_PER_FRIEND)) as usize
    }

    /// Adds a zombie, on its feet.
    pub fn raise(&mut self, breed: Breed, position: Vec2) -> &mut Zombie {
        let zombie = Zombie {
            heading: self.terrain.flow.direction(position).normalize_or(Vec2::Y),
            velocity: Vec2::ZERO,
            stride: 0.0,
            hp: breed.row().hp * self.toughness(),
            id: self.next_id,
            breed,
            action: Action::Walking,
            action_beats: 0,
            condition: Condition::Normal,
            condition_beats: 0,
            burning_beats: 0,
            heat: 0,
            flash_beats: 0,
            owner: 0,
        };
        self.next_id = self.next_id.wrapping_add(1);
        self.crowd.add(position, breed.row().radius, zombie);
        self.crowd.member_mut(self.crowd.len() - 1)
    }

    /// Has one claw out of the ground, if there is ground there.
    pub(super) fn raise_in_view(&mut self, breed: Breed, position: Vec2) {
        if self.terrain.is_reachable(position) {
            self.raise(breed, position).begin(Action::Rising, beats(0.7));
        }
    }

    pub(super) fn raise_opening_crowd(&mut self) {
        for _ in 0..OPENING_CROWD {
            let position = self.focus() + self.rng.direction() * self.rng.between(3.2, 8.0);
            self.raise_in_view(Breed::Walker, position);
        }
    }

    pub(super) fn reinforce(&mut self, events: &mut Vec<Event>) {
        if self.clock % SURGE_PERIOD == SURGE_START {
            self.announce_surge(events);
        }
        let (planned, alive) = (self.planned_crowd(), self.crowd.len());
        match self.surge {
            Some(surge) if surge.age >= SURGE_WARNING => {
                self.pour(surge, planned.saturating_sub(alive), events)
            }
            _ if (alive as f32) < planned as f32 * LULL_SHARE => {
                for _ in 0..planned / 2000 + 1 {
                    let side = self.rng.direction();
                    self.raise_unseen(Breed::Walker, side);
                }
            }
            _ => {}
        }
        if let Some(surge) = &mut self.surge {
            surge.age += 1;
        }
        Breed::ALL.iter().for_each(|&breed| self.send_pack(breed, events));
    }

    /// It comes from a side that has room for it.
    fn announce_surge(&mut self, events: &mut Vec<Event>) {
        let (first, focus, size) =
            (self.rng.whole(0..=7), self.focus(), self.terrain.tiling.size());
        let has_room = |side: &Vec2| {
            let source = focus + *side * (VIEW / 2.0 + 5.0);
            source == source.clamp(Vec2::ZERO, size)
        };
        let from = (first..first + 8)
            .map(|eighth| heading(eighth as f32 * 45.0))
            .find(has_room)
            .unwrap_or(Vec2::X);
        let is_pincer = self.options.threat >= Threat::Cunning;
        self.surge = Some(Surge { from, is_pincer, age: 0 });
        events.push(Event::SurgeAnnounced { from });
    }

    fn pour(&mut self, surge: Surge, shortfall: usize, events: &mut Vec<Event>) {
        let age = surge.age - SURGE_WARNING;
        if age == 0 {
            events.push(Event::SurgeBegan);
            if self.options.threat >= Threat::Apocalypse && self.clock > SURGE_PERIOD {
                (0..STAMPEDE).for_each(|_| _ = self.raise_unseen(Breed::Brute, surge.from));
            }
        } else if age >= SURGE_LENGTH {
            self.surge = None;
            return events.push(Event::LullBegan);
        }
        // Most come in the first seconds, which gives the surge a front.
        for number in 0..shortfall.div_ceil(70).min(80) {
            let is_behind = surge.is_pincer && (number + age as usize).is_multiple_of(2);
            if let Some(zombie) =
                self.raise_unseen(Breed::Walker, if is_behind { -surge.from } else { surge.from })
            {
                zombie.afflict(Condition::Hasted, beats(5.0));
            }
        }
    }

    fn send_pack(&mut self, breed: Breed, events: &mut Vec<Event>) {
        let row = breed.row();
        let Some(since) = self.clock.checked_sub(row.joins).filter(|_| row.period > 0) else {
            return;
        };
        if !since.is_multiple_of(row.period)
            || self.crowd.large().len() >= MAX_SPECIALS && row.mass > 1.0
        {
            return;
        }
        events.extend((since == 0).then_some(Event::BreedJoined(breed)));
        let side = self.rng.direction();
        let Some(spot) = self.unseen_spot(side, 0.0) else { return };
        let growth = 1.0 + 2.5 * (since as f32 / NIGHT as f32).min(1.5);
        for _ in 0..(row.pack as f32 * growth * self.company(0.3)).round() as u32 {
            let position = spot + self.rng.direction() * self.rng.between(0.0, 0.7);
            if self.terrain.is_reachable(position) {
                self.raise(breed, position).afflict(Condition::Hasted, beats(3.0));
            }
        }
    }

    /// Raises one out of sight on this side of the players, if there is a free spot.
    pub fn raise_unseen(&mut self, breed: Breed, side: Vec2) -> Option<&mut Zombie> {
        let position = self.unseen_spot(side, WALKER_RADIUS / 2.0)?;
        Some(self.raise(breed, position))
    }

    /// Each try looks farther off and wider round, so a surge fills the ground from the front.
    fn unseen_spot(&mut self, side: Vec2, clearance: f32) -> Option<Vec2> {
        let view = self.view_area();
        let focus = (view.min + view.max) / 2.0;
        (1..=8).find_map(|attempt| {
            let way =
                side.rotate(heading(self.rng.spread(12.0 + 2.5 * (attempt * attempt) as f32)));
            let to_edge = ((view.max - focus + 0.3) / way.abs()).min_element();
            let at = focus + way * (to_edge + self.rng.between(0.0, 2.5 * attempt as f32));
            let is_free = self.terrain.is_reachable(at)
                && !view.touches(Disc { at, radius: WALKER_RADIUS })
                && (clearance == 0.0
                    || self.crowd.touching(Disc { at, radius: clearance }).next().is_none());
            is_free.then_some(at)
        })
    }
}
