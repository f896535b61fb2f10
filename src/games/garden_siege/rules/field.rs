//! One wave: everything on the field, and the order in which it all moves.
//!
//! There are never more than eighty zombies, so each search simply tries them all.

use serde::Serialize;

use super::command::Command;
use super::entities::card::Card;
use super::entities::defender::Defender;
use super::entities::hazard::Hazard;
use super::entities::hero::Hero;
use super::entities::pickup::Pickup;
use super::entities::shot::Shot;
use super::entities::zombie::Zombie;
use super::event::Event;
use super::ground::{Ground, centre_of, tile_at, tiles};
use super::run_state::{RunState, Wallet};
use crate::engine::geometry::{IVec2, Vec2};
use crate::engine::rng::Rng;
use crate::engine::time::Ticks;
use crate::games::garden_siege::data::{
    Attribute, Attributes, COLUMNS, Gardener, MAX_ZOMBIES, Objective, PLOTS, Stats, Unlock, Wave,
    ZombieKind,
};

pub(super) const MAX_SHOTS: usize = 600;
pub(super) const MAX_PICKUPS: usize = 300;

/// The damage that has been dealt in a wave, by whom.
#[derive(Clone, Debug, Default, Serialize)]
pub struct DamageTally {
    pub pan: u64,
    pub items: u64,
    pub plots: [u64; PLOTS],
}

/// A wave in progress.
#[derive(Clone, Debug, Serialize)]
pub struct Field {
    /// What it sends.
    pub wave: Wave,
    /// How long it has lasted.
    pub clock: Ticks,
    /// How long it has left, if it has a timer.
    pub time_left: Option<Ticks>,
    /// Whether it is being played in fast-forward.
    pub hurried: bool,
    /// Who the hero is.
    pub gardener: Gardener,
    /// The player's character.
    pub hero: Hero,
    /// The hero's attributes without auras.
    pub base_attributes: Attributes,
    /// The hero's attributes where the hero stands now.
    pub attributes: Attributes,
    /// The sum of the stats of every defender whose aura the hero is in.
    pub auras: Stats,
    /// The pan, then the items' effects, the plants, and last the cards that have been placed.
    pub defenders: Vec<Defender>,
    /// What is in each card slot.
    pub cards: Vec<Option<Card>>,
    /// The slot of the card in hand.
    pub picked: Option<usize>,
    /// Every zombie and grave.
    pub zombies: Vec<Zombie>,
    /// Everything that defenders have in the air.
    pub shots: Vec<Shot>,
    /// The zombies' marked attacks.
    pub hazards: Vec<Hazard>,
    /// What lies waiting to be collected.
    pub pickups: Vec<Pickup>,
    /// The tiles' ice and pits.
    pub ground: Ground,
    /// The run's money, with what this wave has paid.
    pub wallet: Wallet,
    /// The zombies killed in this wave.
    pub kills: u64,
    /// Who has dealt how much in this wave.
    pub damage: DamageTally,
    /// What traits and pulls have paid in this wave, apart from drops and yields.
    pub side_income: Wallet,
    /// For each unlock, its count so far.
    pub unlock_counts: [u32; Unlock::COUNT],

    /// The last id given to a zombie.
    pub last_id: u32,
    /// Forked from the run's, which takes it back when the wave is cleared.
    pub rng: Rng,
    /// What has happened in this tick.
    #[serde(skip)]
    pub events: Vec<Event>,
}

impl Field {
    /// The start of the wave that follows `state`'s last.
    pub fn new(state: &RunState) -> Self {
        let (wave, attributes) = (state.next_wave(), state.attributes());
        let mut field = Self {
            wave,
            clock: 0,

            hurried: false,
            gardener: state.gardener,
            time_left: wave.length,
            hero: Hero::new(attributes.positive(Attribute::Health)),
            base_attributes: attributes,
            attributes,
            auras: Stats::NONE,
            defenders: Vec::with_capacity(64),
            cards: (0..state.slots()).map(|slot| Card::in_slot(state, slot)).collect(),
            picked: None,
            zombies: Vec::with_capacity(MAX_ZOMBIES),
            shots: Vec::with_capacity(MAX_SHOTS),
            hazards: Vec::with_capacity(MAX_ZOMBIES),
            pickups: Vec::with_capacity(MAX_PICKUPS),
            ground: Ground::default(),
            wallet: state.wallet,
            kills: 0,
            damage: DamageTally::default(),
            side_income: Wallet::default(),
            unlock_counts: state.unlock_counts,

            last_id: 0,
            rng: state.rng.clone(),
            events: Vec::with_capacity(1024),
        };
        field.deploy(state);
        field
    }

    /// One tick of the wave.
    pub fn advance(&mut self, command: &Command) {
        if self.clock == 0 {
            self.events.push(Event::WaveBegan);
        }
        self.spawn_due_zombies();
        self.clock = self.clock.saturating_add(1);
        self.time_left = self.time_left.map(|left| left.saturating_sub(1));
        self.gather_auras();
        self.update_hero(command.walk);
        self.use_pointer(command);
        self.update_defenders(command.pointer);
        self.update_shots();
        self.update_zombies();
        self.update_hazards();
        self.update_pickups();
        self.remove_dead();
    }

    /// One tick after the hero's death.
    pub(super) fn brawl(&mut self) {
        self.clock = self.clock.saturating_add(1);
        self.update_zombies();
        self.remove_dead();
    }

    pub(super) fn lose(&mut self) {
        self.clear_attacks();
        self.events.push(Event::Lost);
    }

    /// Sends the zombies away, and pays everything that the end of a wave brings.
    pub(super) fn finish(&mut self) {
        self.clear_attacks();
        self.zombies
            .iter()
            .for_each(|zombie| self.events.push(Event::Left { position: zombie.position }));
        self.zombies.clear();
        self.drop_last_yields();
        while !self.pickups.is_empty() {
            self.collect(0);
        }
        self.wallet.add_coins(self.base_attributes.positive(Attribute::Income));
        self.wallet.add_sun(self.base_attributes.positive(Attribute::Sunshine));
        self.events.push(Event::WaveCleared);
    }

    fn clear_attacks(&mut self) {
        self.shots.clear();
        self.hazards.clear();
        self.picked = None;
    }

    fn remove_dead(&mut self) {
        self.zombies.retain(|zombie| zombie.body > 0);
        // Shots know their defenders by index, and only cards, which come last, are removed.
        self.defenders.retain(|defender| !(defender.gone && defender.is_card()));
    }

    /// The columns that are not the boss's.
    pub fn open_columns(&self) -> i32 {
        COLUMNS
            - if self.wave.has_boss() {
                (2.0 * ZombieKind::CryptBaron.row().radius) as i32
            } else {
                0
            }
    }

    /// Whether a plant could be set on a tile.
    pub fn is_free(&self, tile: IVec2) -> bool {
        let taken = self.defenders.iter().any(|defender| defender.stands_on(tile));
        tile.x < self.open_columns() && !self.ground.is_pit(tile) && !taken
    }

    /// The middle of a tile that is picked evenly from those that are `allowed`.
    pub(super) fn random_tile(&mut self, allowed: impl Fn(&Self, IVec2) -> bool) -> Option<Vec2> {
        let count = tiles().filter(|&tile| allowed(self, tile)).count() as u32;
        let chosen = self.rng.whole(0..=count.checked_sub(1)?) as usize;
        tiles().filter(|&tile| allowed(self, tile)).nth(chosen).map(centre_of)
    }

    /// The index of the zombie nearest to `point`, of those within `reach` that are `wanted`.
    pub fn nearest(
        &self,
        point: Vec2,
        mut reach: f32,
        wanted: impl Fn(&Zombie) -> bool,
    ) -> Option<usize> {
        let mut nearest = None;
        for (index, zombie) in self.zombies.iter().enumerate() {
            let gap = zombie.gap_to(point);
            if gap <= reach && wanted(zombie) {
                (nearest, reach) = (Some(index), gap);
            }
        }
        nearest
    }

    /// The wave's elite or boss, while it lives.
    pub fn elite(&self) -> Option<&Zombie> {
        self.zombies.iter().find(|zombie| zombie.is_giant())
    }

    /// Whether the hero stands on ice.
    pub fn hero_is_on_ice(&self) -> bool {
        self.ground.ice_left(tile_at(self.hero.position), self.clock) > 0
    }

    pub(super) fn count_objective(&mut self, objective: Objective) {
        objective.unlocks().for_each(|index| {
            self.unlock_counts[index] = self.unlock_counts[index].saturating_add(1)
        });
        self.events.push(Event::Counted(objective));
    }
}
