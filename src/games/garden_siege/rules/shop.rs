//! The shop: what it may offer, and how it fills its shelves.

use super::event::Event;
use super::garden::Pot;
use super::item_entry::ItemEntry;
use super::pickups::harvest;
use super::run_state::RunState;
use super::visit::{Offer, Visit};
use crate::games::garden_siege::data::{
    Attribute, Currency, GrantKind, GuardKind, Item, MAX_SLOTS, Mechanism, Plant, Rarity, Reward,
    SHELF, SHOP_YIELDS, Stat,
};

impl RunState {
    /// The chance of each rarity of item, from white to red.
    pub fn odds(luck: u32) -> [f32; Rarity::COUNT] {
        let luck = luck as f32;
        let (red, purple) = ((luck / 10.0).min(20.0), (luck / 2.0).min(40.0));
        let blue = (20.0 + luck).min(60.0).min(90.0 - purple - red);
        [100.0 - blue - purple - red, blue, purple, red]
    }

    /// The item at an index on the shelf.
    pub fn on_shelf(&self, shelf: usize) -> Option<&ItemEntry> {
        self.items.iter().find(|entry| entry.shelf == Some(shelf))
    }

    /// The free rerolls that are left in this visit.
    pub fn free_rerolls(&self) -> usize {
        self.granted(GrantKind::Reroll).saturating_sub(self.visit.free_rerolls as usize)
    }

    /// The coins that the next reroll costs.
    pub fn reroll_price(&self) -> u32 {
        if self.free_rerolls() > 0 { 0 } else { (self.visit.paid_rerolls + self.cleared) * 2 + 1 }
    }

    /// The most of an item that may be owned now.
    pub fn limit(&self, entry: &ItemEntry) -> Option<u32> {
        let is_barrow = entry.effect == Some(Item::Barrow);
        let raised = if is_barrow { self.granted(GrantKind::ExtraBarrow) } else { 0 };
        entry.limit.map(|limit| limit.saturating_add(raised as u32))
    }

    /// Whether another of this item would be any use.
    pub fn has_use_for(&self, entry: &ItemEntry) -> bool {
        let useful = match entry.mechanism() {
            Some(Mechanism::Grant(GrantKind::Slot)) => self.slots() < MAX_SLOTS,
            Some(Mechanism::Grant(GrantKind::Dig)) => self.garden.soil() > self.digs_left(),
            Some(Mechanism::Grant(GrantKind::ExtraBarrow)) => {
                self.owned().any(|owned| owned.effect == Some(Item::Barrow))
            }
            Some(mechanism) => mechanism.stacks() || self.copies(mechanism) == 0,
            None => true,
        };
        useful && self.limit(entry).is_none_or(|limit| entry.owned < limit)
    }

    /// Whether another of this plant would be any use. Only one revival works in a wave.
    pub fn has_use_for_seed(&self, plant: Plant) -> bool {
        plant.row().ability.mechanism != Mechanism::Guard(GuardKind::Revival)
            || self.garden.plants().all(|(_, potted)| potted.plant != plant)
    }

    /// Whether there is something to buy at that place on the shelves.
    pub fn is_stocked(&self, offer: Offer) -> bool {
        match offer {
            Offer::Item(shelf) => self.on_shelf(shelf).is_some(),
            Offer::Seed(shelf) => self.seed_on_shelf(shelf).is_some(),
        }
    }

    /// The seed at an index on the shelf.
    pub fn seed_on_shelf(&self, shelf: usize) -> Option<Plant> {
        *self.visit.seeds.get(shelf)?
    }

    /// Whether the shop may stock this item.
    pub fn may_offer(&self, entry: &ItemEntry) -> bool {
        let withheld = entry.built_in.is_some_and(|item| {
            let unfinished = item.item_set().is_some_and(|set| !self.completes(set));
            self.is_locked(Reward::Item(item)) || entry.owned > 0 && unfinished
        });
        entry.for_sale && !withheld && self.has_use_for(entry)
    }

    /// Whether the shop may stock this seed.
    pub fn may_offer_seed(&self, plant: Plant) -> bool {
        let ordinary = plant.row().parents.is_none() && !plant.row().aquatic;
        !self.is_locked(Reward::Plant(plant))
            && self.has_use_for_seed(plant)
            && (ordinary || self.garden.has_room_for(plant))
    }

    /// Begins a visit.
    pub fn open_shop(&mut self) {
        let Visit { seeds, locked, .. } = std::mem::take(&mut self.visit);
        (self.visit, self.has_shopped) = (Visit { seeds, locked, ..Visit::default() }, true);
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

    /// Replaces every offer that is not locked.
    fn restock(&mut self) {
        let locked = self.visit.locked.clone();
        for entry in &mut self.items {
            entry.shelf.take_if(|shelf| !locked.contains(&Offer::Item(*shelf)));
        }
        for (shelf, seed) in self.visit.seeds.iter_mut().enumerate() {
            seed.take_if(|_| !locked.contains(&Offer::Seed(shelf)));
        }
        for shelf in 0..SHELF {
            if !self.is_stocked(Offer::Item(shelf)) {
                self.stock_item(shelf);
            }
            if !self.is_stocked(Offer::Seed(shelf)) {
                self.stock_seed(shelf);
            }
        }
    }

    fn stock_item(&mut self, shelf: usize) {
        let odds = Self::odds(self.attributes().positive(Attribute::Luck));
        let mut roll = self.rng.between(0.0, 100.0);
        let rolled = odds.iter().position(|chance| {
            roll -= chance;
            roll < 0.0
        });
        // A rarity that has nothing left falls to the next lower.
        let item = Rarity::ALL[..=rolled.unwrap_or(0)].iter().rev().find_map(|&rarity| {
            self.pick(self.items.len(), |state, index| {
                let entry = &state.items[index];
                entry.rarity == rarity && entry.shelf.is_none() && state.may_offer(entry)
            })
        });
        if let Some(index) = item {
            self.items[index].shelf = Some(shelf);
        }
    }

    fn stock_seed(&mut self, shelf: usize) {
        let seed = self.pick(Plant::COUNT, |state, index| {
            let plant = Plant::ALL[index];
            !state.visit.seeds.contains(&Some(plant)) && state.may_offer_seed(plant)
        });
        self.visit.seeds[shelf] = seed.map(|index| Plant::ALL[index]);
    }

    /// An even pick of the indices below `count` that are `allowed`.
    fn pick(&mut self, count: usize, allowed: impl Fn(&Self, usize) -> bool) -> Option<usize> {
        let choices: Vec<_> = (0..count).filter(|&index| allowed(self, index)).collect();
        (!choices.is_empty()).then(|| *self.rng.pick(&choices))
    }

    /// One tick of a visit, in which plants that yield coins go on doing so, a few times.
    pub(super) fn tick_visit(&mut self, events: &mut Vec<Event>) {
        self.visit.clock = self.visit.clock.saturating_add(1);
        for (_, potted) in self.garden.sprouted() {
            if potted.plant.row().ability.mechanism != Mechanism::Yield(Currency::Coin) {
                continue;
            }
            // Attributes change nothing about a yield.
            let stats = potted.stats(&Default::default());
            let ripe = self.visit.clock.is_multiple_of(stats.ticks(Stat::Cooldown));
            if ripe && self.visit.yields < SHOP_YIELDS {
                let (_, worth, count) = harvest(Currency::Coin, &stats, &mut self.rng);
                self.visit.yields += 1;
                self.wallet.add_coins(worth * count);
                events.push(Event::ShopYield(worth * count));
            }
        }
    }
}
