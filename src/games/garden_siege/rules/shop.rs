//! The shop: what it may offer, and how it fills its shelves.

use super::pickups::harvest;
use super::{Estate, Event, Pot, Ware};
use crate::engine::time::Ticks;
use crate::games::garden_siege::data::{
    Attribute, Crop, Figure, Gift, MAX_SLOTS, Mechanism, Plant, Prize, Rarity, SHELF, SHOP_YIELDS,
};

/// One stay in the shop and garden.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Visit {
    /// The seeds on the shelf.
    pub seeds: [Option<Plant>; SHELF],
    /// The rerolls that have been paid for.
    pub paid_rerolls: u32,
    /// The free rerolls that have been used.
    pub free_rerolls: u32,
    /// How long it has lasted.
    pub clock: Ticks,
    /// How often plants have yielded coins during it.
    pub yields: u32,
}

impl Estate {
    /// The chance of each rarity of item, from white to red.
    pub fn odds(luck: u32) -> [f32; Rarity::COUNT] {
        let luck = luck as f32;
        let (red, purple) = ((luck / 10.0).min(20.0), (luck / 2.0).min(40.0));
        let blue = (20.0 + luck).min(60.0).min(90.0 - purple - red);
        [100.0 - blue - purple - red, blue, purple, red]
    }

    /// The item at a place on the shelf.
    pub fn on_shelf(&self, shelf: usize) -> Option<&Ware> {
        self.wares.iter().find(|ware| ware.shelf == Some(shelf))
    }

    /// The free rerolls that are left in this visit.
    pub fn free_rerolls(&self) -> usize {
        self.granted(Gift::Reroll).saturating_sub(self.visit.free_rerolls as usize)
    }

    /// The coins that the next reroll costs.
    pub fn reroll_price(&self) -> u32 {
        if self.free_rerolls() > 0 { 0 } else { (self.visit.paid_rerolls + self.cleared) * 2 + 1 }
    }

    /// The most of an item that may be owned now.
    pub fn limit(&self, ware: &Ware) -> Option<u32> {
        let raised = ware.effect.map_or(0, |effect| self.granted(Gift::Limit(effect)));
        ware.limit.map(|limit| limit.saturating_add(raised as u32))
    }

    /// Whether another of this item would be any use.
    pub fn wants(&self, ware: &Ware) -> bool {
        let useful = match ware.mechanism() {
            Some(Mechanism::Grant(Gift::Slot)) => self.slots() < MAX_SLOTS,
            Some(Mechanism::Grant(Gift::Dig)) => self.garden.soil() > self.digs_left(),
            Some(Mechanism::Grant(Gift::Limit(item))) => {
                self.owned().any(|owned| owned.effect == Some(item))
            }
            _ => true,
        };
        useful && self.limit(ware).is_none_or(|limit| ware.owned < limit)
    }

    /// Whether the shop may stock this item.
    pub fn may_offer(&self, ware: &Ware) -> bool {
        let withheld = ware.item.is_some_and(|item| {
            let unfinished = item.combination().is_some_and(|set| !self.completes(set));
            self.is_locked(Prize::Item(item)) || ware.owned > 0 && unfinished
        });
        ware.for_sale && !withheld && self.wants(ware)
    }

    /// Whether the shop may stock this seed.
    pub fn may_offer_seed(&self, plant: Plant) -> bool {
        let ordinary = plant.row().parents.is_none() && !plant.row().aquatic;
        !self.is_locked(Prize::Plant(plant)) && (ordinary || self.garden.has_room_for(plant))
    }

    /// Begins a visit.
    pub fn open_shop(&mut self) {
        (self.visit, self.has_shopped) = (Visit::default(), true);
        self.restock();
    }

    pub(super) fn reroll(&mut self) {
        match self.free_rerolls() {
            0 => self.visit.paid_rerolls += 1,
            _ => self.visit.free_rerolls += 1,
        }
        self.garden.add_pot(Pot::Plain);
        self.restock();
    }

    fn restock(&mut self) {
        self.wares.iter_mut().for_each(|ware| ware.shelf = None);
        self.visit.seeds = [None; SHELF];
        let odds = Self::odds(self.attributes().positive(Attribute::Luck));
        for shelf in 0..SHELF {
            let mut roll = self.rng.between(0.0, 100.0);
            let rolled = odds.iter().position(|chance| {
                roll -= chance;
                roll < 0.0
            });
            // A rarity that has nothing left falls to the next lower.
            let item = Rarity::ALL[..=rolled.unwrap_or(0)].iter().rev().find_map(|&rarity| {
                self.draw(self.wares.len(), &|estate, number| {
                    let ware = &estate.wares[number];
                    ware.rarity == rarity && ware.shelf.is_none() && estate.may_offer(ware)
                })
            });
            if let Some(number) = item {
                self.wares[number].shelf = Some(shelf);
            }
            let seed = self.draw(Plant::COUNT, &|estate, number| {
                let plant = Plant::ALL[number];
                !estate.visit.seeds.contains(&Some(plant)) && estate.may_offer_seed(plant)
            });
            self.visit.seeds[shelf] = seed.map(|number| Plant::ALL[number]);
        }
    }

    /// An even pick of the numbers below `count` that are `allowed`.
    fn draw(&mut self, count: usize, allowed: &dyn Fn(&Self, usize) -> bool) -> Option<usize> {
        let choices: Vec<_> = (0..count).filter(|&number| allowed(self, number)).collect();
        (!choices.is_empty()).then(|| *self.rng.pick(&choices))
    }

    /// One tick of a visit, in which plants that yield coins go on doing so, a few times.
    pub(super) fn linger(&mut self, events: &mut Vec<Event>) {
        self.visit.clock = self.visit.clock.saturating_add(1);
        for (_, growing) in self.garden.sprouted() {
            if growing.plant.row().power.mechanism != Mechanism::Yield(Crop::Coin) {
                continue;
            }
            // Attributes change nothing about a yield.
            let figures = growing.figures(&Default::default());
            let ripe = self.visit.clock.is_multiple_of(figures.ticks(Figure::Cooldown));
            if ripe && self.visit.yields < SHOP_YIELDS {
                let (_, worth, count) = harvest(Crop::Coin, &figures, &mut self.rng);
                self.visit.yields += 1;
                self.purse.earn(worth * count);
                events.push(Event::ShopYield(worth * count));
            }
        }
    }
}
