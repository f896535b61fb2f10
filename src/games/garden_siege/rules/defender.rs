//! A defender is a mechanism at work on the field: a plant, the pan, or an item's effect.

use super::ground::tile_at;
use super::{Estate, FIELD, Field, Growing};
use crate::engine::geometry::{IVec2, Vec2};
use crate::engine::time::{Ticks, count_down};
use crate::games::garden_siege::data::{
    Air, Attributes, Combination, Figure, Figures, Item, Mechanism, PAN, Plant, Power, Prey, Role,
    Shield, Spell,
};

/// Copies of an item past this many add their stats, but no more of its effect.
const MAX_COPIES: usize = 50;

/// What a defender is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Source {
    /// A plant, on a tile of its own.
    Plant(Plant),
    /// The pan or an item, which goes where the hero goes.
    Carried(&'static Power),
}

/// One mechanism at work.
#[derive(Clone, Copy, Debug)]
pub struct Defender {
    /// What it is.
    pub source: Source,
    /// What it does.
    pub mechanism: Mechanism,
    /// How well, with traits and attributes worked in.
    pub figures: Figures,
    /// In tiles.
    pub at: Vec2,
    /// Where it leapt from, or its other hole.
    pub other_end: Vec2,
    /// The way that is ahead.
    pub facing: Vec2,
    /// How long until it is ready.
    pub cooldown: Ticks,
    /// How much longer its pull, leap, fog, freeze, pulses or hiding will last.
    pub busy: Ticks,
    /// What it has left: a decoy's health, a thistle's vehicles, or the rest of a pull's haul.
    pub left: u32,
    /// How long since it was set down or last acted.
    pub rested: Ticks,
    /// Whether it is finished for this wave.
    pub gone: bool,
}

impl Defender {
    /// A plant at a place, facing the wider side of the field.
    pub fn plant(growing: &Growing, hero: &Attributes, at: Vec2) -> Self {
        let plant = growing.plant;
        Self::new(Source::Plant(plant), &plant.row().power, growing.figures(hero), at)
    }

    /// The pan, or an item's effect.
    pub fn carried(power: &'static Power, hero: &Attributes) -> Self {
        Self::new(Source::Carried(power), power, power.carried(hero), FIELD / 2.0)
    }

    fn new(source: Source, power: &Power, figures: Figures, at: Vec2) -> Self {
        let starts_slowly =
            matches!(power.mechanism, Mechanism::Yield(_) | Mechanism::Guard(Shield::Fog));
        Self {
            source,
            mechanism: power.mechanism,
            figures,
            at,
            other_end: at,
            facing: if at.x < FIELD.x / 2.0 { Vec2::X } else { Vec2::NEG_X },
            cooldown: if starts_slowly { figures.ticks(Figure::Cooldown) } else { 0 },
            busy: 0,
            left: figures.count(Figure::Health) + figures.count(Figure::Vehicles),
            rested: 0,
            gone: false,
        }
    }

    /// Whether it is a plant that the player placed.
    pub fn is_card(&self) -> bool {
        matches!(self.source, Source::Plant(plant) if plant.row().role == Role::Card)
    }

    /// Whether it is a decoy that has not fallen.
    pub fn is_standing_decoy(&self) -> bool {
        self.mechanism == Mechanism::Guard(Shield::Decoy) && self.left > 0
    }

    /// Whether a point is within its reach.
    pub fn reaches(&self, point: Vec2) -> bool {
        self.at.distance(point) <= self.figures[Figure::Reach]
    }

    pub(super) fn stands_on(&self, tile: IVec2) -> bool {
        match (self.source, self.mechanism) {
            (_, Mechanism::Warp) => tile_at(self.at) == tile || tile_at(self.other_end) == tile,
            (Source::Plant(_), _) => !self.gone && tile_at(self.at) == tile,
            _ => false,
        }
    }

    /// Keeps a carried one in step with the hero's attributes.
    pub(super) fn follow(&mut self, hero: &Attributes) {
        if let Source::Carried(power) = self.source {
            self.figures = power.carried(hero);
        }
    }

    /// Notes that it has acted, and starts its cooldown.
    pub(super) fn spend(&mut self) {
        (self.cooldown, self.rested) = (self.figures.ticks(Figure::Cooldown), 0);
    }
}

impl Field {
    /// Hands the hero the pan and the items, and sets the plants on random free tiles.
    pub(super) fn deploy(&mut self, estate: &Estate) {
        self.carry(&PAN);
        for power in Item::ALL.iter().filter_map(|item| item.row().power) {
            let most = if power.mechanism.stacks() { MAX_COPIES } else { 1 };
            (0..estate.copies(power.mechanism).min(most)).for_each(|_| self.carry(power));
        }
        for set in Combination::ALL.iter().filter(|&&set| estate.completes(set)) {
            set.row().bonus.power.into_iter().for_each(|power| self.carry(power));
        }
        for (_, growing) in estate.garden.sprouted() {
            let row = growing.plant.row();
            if let Role::Fighter | Role::Support = row.role {
                let at = self.free_spot(row.power.mechanism == Mechanism::Aura(Air::Wind));
                self.defenders.push(Defender::plant(growing, &self.attributes, at));
            }
        }
    }

    pub(super) fn carry(&mut self, power: &'static Power) {
        let mut defender = Defender::carried(power, &self.attributes);
        match power.mechanism {
            Mechanism::Grant(_) => return,
            Mechanism::Warp => {
                let near = self.free_spot(false);
                let far = self.random_tile(&|field, tile| {
                    tile.x > 0
                        && field.is_free(tile)
                        && tile.as_vec2().distance(near) > FIELD.y / 2.0
                });
                (defender.at, defender.other_end) = (near, far.unwrap_or(near));
            }
            _ => {}
        }
        self.defenders.push(defender);
    }

    /// A random free tile. The leftmost column is beside the house, and only wind stands there.
    fn free_spot(&mut self, leftmost: bool) -> Vec2 {
        self.random_tile(&|field, tile| (tile.x == 0) == leftmost && field.is_free(tile))
            .or_else(|| self.random_tile(&Self::is_free))
            .unwrap_or(self.hero.at)
    }

    /// Lets each defender's mechanism do one tick's work.
    pub(super) fn work_defenders(&mut self, pointer: Option<Vec2>) {
        for number in 0..self.defenders.len() {
            let defender = &mut self.defenders[number];
            count_down(&mut defender.cooldown);
            count_down(&mut defender.busy);
            defender.rested = defender.rested.saturating_add(1);
            if matches!(defender.source, Source::Carried(_))
                && defender.mechanism != Mechanism::Warp
            {
                (defender.at, defender.facing) = (self.hero.at, self.hero.heading);
            }
            let ready = defender.cooldown == 0;
            match defender.mechanism {
                _ if defender.gone => {}
                Mechanism::Shot(pattern, missile) => self.shoot(number, pattern, missile),
                Mechanism::Blast(zone, trigger) => self.work_blast(number, zone, trigger),
                Mechanism::Status(Spell::Freeze) => self.freeze(number),
                Mechanism::Pull(load) => self.pull(number, load, pointer),
                _ if !ready => {}
                Mechanism::Status(Spell::Charm) => self.charm(number),
                Mechanism::Devour(Prey::Zombies) => self.snap(number),
                Mechanism::Yield(crop) => self.bear(number, crop),
                Mechanism::Guard(shield) => self.renew_guard(number, shield),
                Mechanism::Warp => self.warp(number),
                // These are asked when they matter: at a pan hit, a new grave, or a step.
                Mechanism::Status(Spell::Push)
                | Mechanism::Devour(Prey::Graves)
                | Mechanism::Aura(_)
                | Mechanism::Grant(_) => {}
            }
        }
    }
}
