//! One plant in its pot: its traits, their levels, and the stats that they come to.

use serde::Serialize;

use crate::engine::rng::Rng;
use crate::games::garden_siege::data::{
    Attribute, Attributes, COLUMNS, LEVEL_COST, MAX_LEVEL, Plant, Stat, Stats, TRAITS, Trait,
};

/// An uncapped plant pays this many times less for its levels.
const UNCAPPED_DISCOUNT: u32 = 5;

/// A seed, or the plant that it has become.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct PottedPlant {
    /// Which plant it is.
    pub plant: Plant,
    /// Each of its traits and that trait's level, or nothing while it is a seed.
    pub traits: Option<[(Trait, u32); TRAITS]>,
    /// The card slot that it is in. Kept here, it cannot outlive the plant or miss a move.
    pub slot: Option<usize>,
    /// What it has dealt.
    pub damage: DamageDealt,
}

/// The health that something has taken from zombies. Overkill does not count.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct DamageDealt {
    /// In the last wave.
    pub last_wave: u64,
    /// In the whole run.
    pub total: u64,
}

impl DamageDealt {
    pub(super) fn add_wave(&mut self, damage: u64) {
        *self = Self { last_wave: damage, total: self.total.saturating_add(damage) };
    }
}

impl PottedPlant {
    /// A seed that has not sprouted.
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
        stats[Stat::SunCost] = stats.count(Stat::SunCost) as f32;
        stats[Stat::SlowTime] *= hero.plant_time();
        stats[Stat::StunTime] *= hero.plant_time();
        stats[Stat::Health] +=
            stats.share(Stat::HealthFromBotany) * hero.positive(Attribute::Botany) as f32;
        stats
    }
}
