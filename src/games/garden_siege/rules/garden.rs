//! The garden between waves: plots, pots, and the plants that are bred in them.

use serde::Serialize;

use crate::engine::rng::Rng;
use crate::games::garden_siege::data::{
    Attribute, Attributes, COLUMNS, FIRST_POTS, LEVEL_COST, MAX_LEVEL, OPEN_PLOTS, PLOTS, Plant,
    Stat, Stats, TRAITS, Trait,
};

/// A uncapped plant pays this many times less for its levels.
const UNCAPPED_DISCOUNT: u32 = 5;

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

/// One plant in its pot.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct PottedPlant {
    pub plant: Plant,
    /// Each of its traits and that trait's level, or nothing while it is a seed.
    pub traits: Option<[(Trait, u32); TRAITS]>,
    /// The card slot that it is in. Kept here, it cannot outlive the plant or miss a move.
    pub slot: Option<usize>,
    pub damage: DamageDealt,
}

/// The health that something has taken from zombies. Overkill does not count.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct DamageDealt {
    pub last_wave: u64,
    pub total: u64,
}

impl DamageDealt {
    pub(super) fn add_wave(&mut self, damage: u64) {
        *self = Self { last_wave: damage, total: self.total.saturating_add(damage) };
    }
}

impl PottedPlant {
    pub fn seed(plant: Plant) -> Self {
        Self { plant, traits: None, slot: None, damage: DamageDealt::default() }
    }

    /// Draws its traits, each different and at level 0.
    pub fn sprout(&mut self, rng: &mut Rng) {
        let mut pool = self.plant.row().traits();
        let mut draw = || pool.remove(rng.whole(0..=pool.len() as u32 - 1) as usize);
        self.traits = Some([(); TRAITS].map(|()| (draw(), 0)));
    }

    /// Its traits with their levels.
    pub fn trait_levels(&self) -> &[(Trait, u32)] {
        self.traits.as_ref().map_or(&[], |traits| traits)
    }

    /// The sum of its traits' levels.
    pub fn levels(&self) -> u32 {
        self.trait_levels().iter().map(|(_, level)| level).sum()
    }

    /// The same plant, with `more` levels in one of its traits.
    pub fn grown(mut self, trait_index: usize, more: u32) -> Self {
        if let Some(traits) = &mut self.traits {
            traits[trait_index].1 += more;
        }
        self
    }

    /// The fewest levels that would change what a trait does, or nothing if it is at its limit.
    /// They are sold together, so that no purchase does nothing.
    pub fn levels_to_improve(&self, trait_index: usize) -> Option<u32> {
        let &(plant_trait, level) = self.trait_levels().get(trait_index)?;
        let room =
            if self.plant.row().uncapped { MAX_LEVEL } else { MAX_LEVEL.saturating_sub(level) };
        let effect = |more| {
            let stats = self.grown(trait_index, more).stats(&Attributes::default());
            match plant_trait {
                Trait::Grants(_) => more as f32,
                Trait::Grows(Stat::Cooldown, _) => stats.ticks(Stat::Cooldown) as f32,
                Trait::Grows(Stat::Reach, _) => stats[Stat::Reach].min(COLUMNS as f32),
                Trait::Grows(stat, _) => stats[stat],
            }
        };
        (1..=room).find(|&more| effect(more) != effect(0))
    }

    /// The sun that its next `count` levels cost.
    pub fn level_cost(&self, count: u32) -> u32 {
        let row = self.plant.row();
        let costs = (1..=count).map(|more| {
            let usual = LEVEL_COST.saturating_mul(self.levels() + more);
            match (row.is_food(), row.uncapped) {
                (true, _) => LEVEL_COST,
                (_, true) => usual / UNCAPPED_DISCOUNT,
                _ => usual,
            }
        });
        costs.sum()
    }

    /// The coins that it sells for.
    pub fn value(&self) -> u32 {
        self.plant.row().price / 2 + self.levels()
    }

    /// The attributes that it grants once sprouted, or once eaten if it is food.
    pub fn grants(&self) -> Attributes {
        let mut sum = Attributes::of(self.plant.row().bonuses);
        for &(plant_trait, level) in self.trait_levels() {
            if let Trait::Grants(attribute) = plant_trait {
                sum.raise(attribute, attribute.row().step, level);
            }
        }
        sum
    }

    /// Its stats, with its traits and the hero's Botany worked in.
    pub fn stats(&self, hero: &Attributes) -> Stats {
        let mut stats = Stats::of(self.plant.row().ability.stats);
        for &(plant_trait, level) in self.trait_levels() {
            if let Trait::Grows(stat, growth) = plant_trait {
                stats[stat] = growth.at(level, stats[stat]);
            }
        }
        stats[Stat::Damage] *= (1.0 + stats.share(Stat::DamageBonus)) * hero.plant_damage();
        stats[Stat::Cooldown] = stats[Stat::Cooldown].max(stats[Stat::MinCooldown]);
        stats[Stat::SlowTime] *= hero.plant_time();
        stats[Stat::StunTime] *= hero.plant_time();
        stats[Stat::Health] +=
            stats.share(Stat::HealthFromBotany) * hero.positive(Attribute::Botany) as f32;
        stats
    }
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
