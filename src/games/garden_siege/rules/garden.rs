//! The garden between waves: places, pots, and the plants that are bred in them.

use crate::engine::rng::Rng;
use crate::games::garden_siege::data::{
    Attribute, Attributes, FIRST_POTS, Figure, Figures, LEVEL_COST, OPEN_PLACES, PLACES, Plant,
    TOP_LEVEL, TRAITS, Trait,
};

/// A boundless plant pays this many times less for its levels.
const BOUNDLESS_DISCOUNT: u32 = 5;

/// A kind of pot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pot {
    /// For most plants.
    Plain,
    /// For water plants, and nothing else.
    Water,
}

impl Pot {
    /// The pot that `plant` needs.
    pub fn for_plant(plant: Plant) -> Self {
        if plant.row().aquatic { Self::Water } else { Self::Plain }
    }
}

/// One of the garden's places.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Place {
    /// It has not been cleared.
    Soil,
    /// It is open, with no pot.
    Bare,
    /// It has a pot, and perhaps a plant.
    Potted(Pot, Option<Growing>),
}

/// One plant in its pot.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Growing {
    /// What it is.
    pub plant: Plant,
    /// Each of its traits and that trait's level, or nothing while it is a seed.
    pub traits: Option<[(Trait, u32); TRAITS]>,
    /// The card slot that it is in. Kept here, it cannot outlive the plant or miss a move.
    pub slot: Option<usize>,
}

impl Growing {
    /// A seed.
    pub fn seed(plant: Plant) -> Self {
        Self { plant, traits: None, slot: None }
    }

    /// Draws its traits, each different and at level 0.
    pub fn sprout(&mut self, rng: &mut Rng) {
        let mut pool = self.plant.row().traits();
        let mut draw = || pool.remove(rng.whole(0..=pool.len() as u32 - 1) as usize);
        self.traits = Some([(); TRAITS].map(|()| (draw(), 0)));
    }

    /// Its traits with their levels.
    pub fn learned(&self) -> &[(Trait, u32)] {
        self.traits.as_ref().map_or(&[], |traits| traits)
    }

    /// The sum of its traits' levels.
    pub fn levels(&self) -> u32 {
        self.learned().iter().map(|(_, level)| level).sum()
    }

    /// Whether a trait at `level` can go no higher.
    pub fn is_top(&self, level: u32) -> bool {
        level >= TOP_LEVEL && !self.plant.row().boundless
    }

    /// The sun that its next level costs.
    pub fn level_cost(&self) -> u32 {
        let (row, usual) = (self.plant.row(), LEVEL_COST.saturating_mul(1 + self.levels()));
        match (row.is_food(), row.boundless) {
            (true, _) => LEVEL_COST,
            (_, true) => usual / BOUNDLESS_DISCOUNT,
            _ => usual,
        }
    }

    /// The coins that it sells for.
    pub fn value(&self) -> u32 {
        self.plant.row().price / 2 + self.levels()
    }

    /// The attributes that it grants once sprouted, or once eaten if it is food.
    pub fn grants(&self) -> Attributes {
        let mut sum = Attributes::of(self.plant.row().stats);
        for &(learned, level) in self.learned() {
            if let Trait::Grants(attribute) = learned {
                sum.raise(attribute, attribute.row().step, level);
            }
        }
        sum
    }

    /// Its figures, with its traits and the hero's Botany worked in.
    pub fn figures(&self, hero: &Attributes) -> Figures {
        let mut figures = Figures::of(self.plant.row().power.figures);
        for &(learned, level) in self.learned() {
            if let Trait::Grows(figure, growth) = learned {
                figures[figure] = growth.at(level, figures[figure]);
            }
        }
        figures[Figure::Damage] *= (1.0 + figures.share(Figure::DamageBonus)) * hero.plant_damage();
        figures[Figure::Cooldown] = figures[Figure::Cooldown].max(figures[Figure::LeastCooldown]);
        figures[Figure::SlowTime] *= hero.plant_time();
        figures[Figure::StunTime] *= hero.plant_time();
        figures[Figure::Health] +=
            figures.share(Figure::Hardiness) * hero.positive(Attribute::Botany) as f32;
        figures
    }
}

/// Every place, and the evolution seeds that wait for a plant.
#[derive(Clone, Debug, PartialEq)]
pub struct Garden {
    /// Row by row.
    pub places: [Place; PLACES],
    /// Evolution seeds that have been bought but not applied.
    pub waiting: Vec<Plant>,
}

impl Garden {
    /// The garden that a run starts with.
    pub(super) fn new() -> Self {
        let mut places = [Place::Soil; PLACES];
        places[..OPEN_PLACES].fill(Place::Bare);
        places[..FIRST_POTS].fill(Place::Potted(Pot::Plain, None));
        Self { places, waiting: Vec::new() }
    }

    /// The seed or plant at a place.
    pub fn at(&self, place: usize) -> Option<&Growing> {
        match self.places.get(place)? {
            Place::Potted(_, growing) => growing.as_ref(),
            _ => None,
        }
    }

    /// Whatever the pot at a place holds, to be changed.
    pub fn pot_mut(&mut self, place: usize) -> Option<&mut Option<Growing>> {
        match self.places.get_mut(place)? {
            Place::Potted(_, growing) => Some(growing),
            _ => None,
        }
    }

    /// Every seed and plant, with its place.
    pub fn plants(&self) -> impl Iterator<Item = (usize, &Growing)> {
        (0..PLACES).filter_map(|place| Some((place, self.at(place)?)))
    }

    /// Every plant that has sprouted, with its place.
    pub fn sprouted(&self) -> impl Iterator<Item = (usize, &Growing)> {
        self.plants().filter(|(_, growing)| growing.traits.is_some())
    }

    /// The first place that is just like `wanted`.
    pub fn find(&self, wanted: Place) -> Option<usize> {
        self.places.iter().position(|place| *place == wanted)
    }

    /// How many places are just like `wanted`.
    pub fn count(&self, wanted: Place) -> usize {
        self.places.iter().filter(|place| **place == wanted).count()
    }

    /// How many places are under soil.
    pub fn soil(&self) -> usize {
        self.count(Place::Soil)
    }

    /// The place of the plant in a card slot.
    pub fn in_slot(&self, slot: usize) -> Option<usize> {
        self.plants().find(|(_, growing)| growing.slot == Some(slot)).map(|(place, _)| place)
    }

    /// How many of a plant have sprouted.
    pub fn grown(&self, plant: Plant) -> usize {
        self.sprouted().filter(|(_, growing)| growing.plant == plant).count()
    }

    /// Whether there is a pot for this seed, or for an evolution, parents that have no such seed.
    pub fn has_room_for(&self, plant: Plant) -> bool {
        let waiting = self.waiting.iter().filter(|&&seed| seed == plant).count();
        match plant.row().parents {
            Some((parent, needed)) => self.grown(parent) / needed > waiting,
            None => self.find(Place::Potted(Pot::for_plant(plant), None)).is_some(),
        }
    }

    /// Puts a seed in an empty pot, or among the waiting ones if it is an evolution.
    pub fn sow(&mut self, plant: Plant) {
        let pot = Pot::for_plant(plant);
        if plant.row().parents.is_some() {
            self.waiting.push(plant);
        } else if let Some(place) = self.find(Place::Potted(pot, None)) {
            self.places[place] = Place::Potted(pot, Some(Growing::seed(plant)));
        }
    }

    /// Puts an empty pot in an open place, if one is bare.
    pub fn add_pot(&mut self, pot: Pot) {
        if let Some(place) = self.find(Place::Bare) {
            self.places[place] = Place::Potted(pot, None);
        }
    }

    /// Turns the plant at `place` into `child`, using up its seed and any second parent.
    pub(super) fn evolve(&mut self, place: usize, child: Plant, rng: &mut Rng) {
        let (Some(&(mut growing)), Some((parent, needed))) = (self.at(place), child.row().parents)
        else {
            return;
        };
        let mates = self.sprouted().filter(|(at, mate)| *at != place && mate.plant == parent);
        if let Some((mate, _)) = mates.min_by_key(|(_, mate)| mate.levels()).filter(|_| needed > 1)
        {
            self.places[mate] = Place::Potted(Pot::for_plant(parent), None);
        }
        if let Some(seed) = self.waiting.iter().position(|&seed| seed == child) {
            self.waiting.remove(seed);
        }

        growing.plant = child;
        if child.row().role == parent.row().role {
            // The two pools match place for place, though the child's traits may grow faster.
            let (old_pool, new_pool) = (parent.row().traits(), child.row().traits());
            for (learned, _) in growing.traits.iter_mut().flatten() {
                let number = old_pool.iter().position(|known| known == learned);
                *learned = number.map_or(*learned, |number| new_pool[number]);
            }
        } else {
            growing.sprout(rng);
        }
        self.places[place] = Place::Potted(Pot::for_plant(child), Some(growing));
    }
}
