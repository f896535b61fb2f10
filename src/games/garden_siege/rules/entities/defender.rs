//! A defender is a mechanism at work on the field: a plant, the pan, or an item's effect.

use serde::Serialize;

use crate::engine::geometry::{IVec2, Vec2};
use crate::engine::time::Ticks;
use crate::games::garden_siege::data::{
    Ability, Attributes, AuraKind, GuardKind, Mechanism, Plant, Role, Stat, Stats,
};
use crate::games::garden_siege::rules::ground::FIELD;
use crate::games::garden_siege::rules::ground::tile_at;
use crate::games::garden_siege::rules::potted_plant::PottedPlant;

/// What a defender belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub enum Source {
    /// A plant, on a tile of its own.
    Plant(Plant),
    /// The pan or an item, which goes where the hero goes.
    Carried(&'static Ability),
}

/// One mechanism at work.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Defender {
    /// What it belongs to.
    pub source: Source,
    /// Where a plant is in the garden, so that its damage is credited to it.
    pub plot: Option<usize>,
    /// What it does.
    pub mechanism: Mechanism,
    /// How well, with traits and attributes worked in.
    pub stats: Stats,
    /// In tiles.
    pub position: Vec2,
    /// Where it leapt from, or its other hole.
    pub other_end: Vec2,
    /// The way that is ahead.
    pub facing: Vec2,
    /// How long until it is ready.
    pub cooldown: Ticks,
    /// How much longer its pull, leap, fog, freeze, pulses or hiding will last.
    pub active_ticks: Ticks,
    /// What it has left: a decoy's health, a thistle's vehicles, or the rest of a pull's haul.
    pub remaining: u32,
    /// How long since it was set down or last acted.
    pub idle_ticks: Ticks,
    /// Whether it is finished for this wave.
    pub gone: bool,
}

impl Defender {
    /// A plant at a position, facing the wider side of the field.
    pub fn plant(potted: &PottedPlant, hero: &Attributes, position: Vec2) -> Self {
        let plant = potted.plant;
        Self::new(Source::Plant(plant), &plant.row().ability, potted.stats(hero), position)
    }

    /// The pan, or an item's effect.
    pub fn carried(ability: &'static Ability, hero: &Attributes) -> Self {
        Self::new(Source::Carried(ability), ability, ability.carried(hero), FIELD / 2.0)
    }

    fn new(source: Source, ability: &Ability, stats: Stats, position: Vec2) -> Self {
        let starts_slowly =
            matches!(ability.mechanism, Mechanism::Yield(_) | Mechanism::Guard(GuardKind::Fog));
        Self {
            source,
            plot: None,
            mechanism: ability.mechanism,
            stats,
            position,
            other_end: position,
            facing: if position.x < FIELD.x / 2.0 { Vec2::X } else { Vec2::NEG_X },
            cooldown: if starts_slowly { stats.ticks(Stat::Cooldown) } else { 0 },
            active_ticks: 0,
            remaining: stats.count(Stat::Health) + stats.count(Stat::Vehicles),
            idle_ticks: 0,
            gone: false,
        }
    }

    /// Whether it is a plant that the player placed.
    pub fn is_card(&self) -> bool {
        matches!(self.source, Source::Plant(plant) if plant.row().role == Role::Card)
    }

    /// Whether it is a decoy that has not fallen.
    pub fn is_standing_decoy(&self) -> bool {
        matches!(self.mechanism, Mechanism::Guard(GuardKind::Decoy)) && self.remaining > 0
    }

    /// Whether its aura is a light, which works only within its reach.
    pub fn is_lantern(&self) -> bool {
        matches!(self.mechanism, Mechanism::Aura(AuraKind::Light))
    }

    /// Whether a point is within its reach.
    pub fn reaches(&self, point: Vec2) -> bool {
        self.position.distance(point) <= self.stats[Stat::Reach]
    }

    /// Whether it keeps plants off a tile.
    pub fn stands_on(&self, tile: IVec2) -> bool {
        match (self.source, self.mechanism) {
            (_, Mechanism::Warp) => {
                tile_at(self.position) == tile || tile_at(self.other_end) == tile
            }
            (Source::Plant(_), _) => !self.gone && tile_at(self.position) == tile,
            _ => false,
        }
    }

    /// Keeps a carried one in step with the hero's attributes.
    pub fn follow(&mut self, hero: &Attributes) {
        if let Source::Carried(ability) = self.source {
            self.stats = ability.carried(hero);
        }
    }

    /// Notes that it has acted, and starts its cooldown.
    pub fn start_cooldown(&mut self) {
        (self.cooldown, self.idle_ticks) = (self.stats.ticks(Stat::Cooldown), 0);
    }
}
