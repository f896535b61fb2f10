//! The garden between waves: plots, pots, and the plants that are bred in them.

use serde::Serialize;

use super::potted_plant::PottedPlant;
use crate::engine::rng::Rng;
use crate::games::garden_siege::data::{FIRST_POTS, OPEN_PLOTS, PLOTS, Plant};

/// What a plant grows in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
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

/// One of the garden's plots.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub enum Plot {
    /// It has not been cleared.
    Soil,
    /// It is open, with no pot.
    Bare,
    /// It has a pot, and perhaps a plant.
    Potted(Pot, Option<PottedPlant>),
}

/// Every plot, and the evolution seeds that wait for a plant.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Garden {
    /// Row by row.
    pub plots: [Plot; PLOTS],
    /// Evolution seeds that have been bought but not applied.
    pub waiting: Vec<Plant>,
}

impl Garden {
    /// The garden that a run starts with.
    pub(super) fn new() -> Self {
        let mut plots = [Plot::Soil; PLOTS];
        plots[..OPEN_PLOTS].fill(Plot::Bare);
        plots[..FIRST_POTS].fill(Plot::Potted(Pot::Plain, None));
        Self { plots, waiting: Vec::new() }
    }

    /// The seed or plant at a plot.
    pub fn at(&self, plot: usize) -> Option<&PottedPlant> {
        match self.plots.get(plot)? {
            Plot::Potted(_, potted) => potted.as_ref(),
            _ => None,
        }
    }

    /// The same, to change it.
    pub fn at_mut(&mut self, plot: usize) -> Option<&mut PottedPlant> {
        match self.plots.get_mut(plot)? {
            Plot::Potted(_, potted) => potted.as_mut(),
            _ => None,
        }
    }

    /// Takes the plant out of its pot.
    pub fn uproot(&mut self, plot: usize) -> Option<PottedPlant> {
        match self.plots.get_mut(plot)? {
            Plot::Potted(_, potted) => potted.take(),
            _ => None,
        }
    }

    /// Every seed and plant, with its plot.
    pub fn plants(&self) -> impl Iterator<Item = (usize, &PottedPlant)> {
        (0..PLOTS).filter_map(|plot| Some((plot, self.at(plot)?)))
    }

    /// Every plant that has sprouted, with its plot.
    pub fn sprouted(&self) -> impl Iterator<Item = (usize, &PottedPlant)> {
        self.plants().filter(|(_, potted)| potted.traits.is_some())
    }

    /// The first plot that is just like `wanted`.
    pub fn find(&self, wanted: Plot) -> Option<usize> {
        self.plots.iter().position(|plot| *plot == wanted)
    }

    /// How many plots are just like `wanted`.
    pub fn count(&self, wanted: Plot) -> usize {
        self.plots.iter().filter(|plot| **plot == wanted).count()
    }

    /// How many plots are under soil.
    pub fn soil(&self) -> usize {
        self.count(Plot::Soil)
    }

    /// The plot of the plant in a card slot.
    pub fn in_slot(&self, slot: usize) -> Option<usize> {
        self.plants().find(|(_, potted)| potted.slot == Some(slot)).map(|(plot, _)| plot)
    }

    /// How many of a plant have sprouted.
    pub fn grown(&self, plant: Plant) -> usize {
        self.sprouted().filter(|(_, potted)| potted.plant == plant).count()
    }

    /// Whether there is a pot for this seed, or for an evolution, parents that have no such seed.
    pub fn has_room_for(&self, plant: Plant) -> bool {
        let waiting = self.waiting.iter().filter(|&&seed| seed == plant).count();
        match plant.row().parents {
            Some((parent, needed)) => self.grown(parent) / needed > waiting,
            None => self.find(Plot::Potted(Pot::for_plant(plant), None)).is_some(),
        }
    }

    /// Puts a seed in an empty pot, or among the waiting ones if it is an evolution.
    pub fn sow(&mut self, plant: Plant) {
        let pot = Pot::for_plant(plant);
        if plant.row().parents.is_some() {
            self.waiting.push(plant);
        } else if let Some(plot) = self.find(Plot::Potted(pot, None)) {
            self.plots[plot] = Plot::Potted(pot, Some(PottedPlant::seed(plant)));
        }
    }

    /// Puts an empty pot in an open plot, if one is bare.
    pub fn add_pot(&mut self, pot: Pot) {
        if let Some(plot) = self.find(Plot::Bare) {
            self.plots[plot] = Plot::Potted(pot, None);
        }
    }

    /// The second parent that evolving the plant at `plot` would use up, if it takes two.
    pub fn mate_for(&self, plot: usize) -> Option<usize> {
        let parent = self.at(plot)?.plant;
        parent.evolution()?.row().parents.filter(|&(_, needed)| needed > 1)?;
        let mates = self.sprouted().filter(|(other, mate)| *other != plot && mate.plant == parent);
        mates.min_by_key(|(_, mate)| mate.levels()).map(|(mate, _)| mate)
    }

    /// Turns the plant at `plot` into `child`, using up its seed and any second parent.
    pub(super) fn evolve(&mut self, plot: usize, child: Plant, rng: &mut Rng) {
        let (Some(&(mut potted)), Some((parent, _))) = (self.at(plot), child.row().parents) else {
            return;
        };
        if let Some(mate) = self.mate_for(plot) {
            self.uproot(mate);
        }
        if let Some(seed) = self.waiting.iter().position(|&seed| seed == child) {
            self.waiting.remove(seed);
        }

        potted.plant = child;
        if child.keeps_traits() {
            // The two pools match index for index, though the child's traits may grow faster.
            let (old_pool, new_pool) = (parent.row().traits(), child.row().traits());
            for (plant_trait, _) in potted.traits.iter_mut().flatten() {
                let index = old_pool.iter().position(|known| known == plant_trait);
                *plant_trait = index.map_or(*plant_trait, |index| new_pool[index]);
            }
        } else {
            potted.sprout(rng);
        }
        self.plots[plot] = Plot::Potted(Pot::for_plant(child), Some(potted));
    }
}
