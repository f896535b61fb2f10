//! Shop commands between waves: what each costs, why it may be refused, and what it does.

use super::command::ShopCommand;
use super::garden::{Plot, Pot};
use super::run_state::{RunState, Wallet};
use super::visit::Offer;
use crate::games::garden_siege::data::{
    GrantKind, Mechanism, Plant, Role, TRACKS, WATER_POT_VALUE,
};

const SOLD: &str = "Sold. A reroll fills the shelves.";
const NO_USE: &str = "You have no use for another.";
const IMPOSSIBLE: &str = "That cannot be done here.";
const WATER_POT: Option<Mechanism> = Some(Mechanism::Grant(GrantKind::WaterPot));

/// Goes on if `allowed`, and otherwise refuses for this reason.
fn require(allowed: bool, reason: &'static str) -> Result<(), &'static str> {
    if allowed { Ok(()) } else { Err(reason) }
}

impl RunState {
    /// What a command costs.
    pub fn cost(&self, command: ShopCommand) -> Wallet {
        let sprout_cost = |plant: Plant| plant.row().rarity.row().sprout_cost;
        let coins = match command {
            ShopCommand::BuyItem(shelf) => {
                self.on_shelf(shelf).map(|entry| entry.price_after(self.cleared))
            }
            ShopCommand::BuySeed(shelf) => self.seed_on_shelf(shelf).map(|plant| plant.row().price),
            ShopCommand::Reroll => Some(self.reroll_price()),
            _ => None,
        };
        let sun = match command {
            ShopCommand::Sprout(plot) => self.garden.at(plot).map(|seed| sprout_cost(seed.plant)),
            ShopCommand::Grow(plot, trait_index) => self.growth_cost(plot, trait_index),
            ShopCommand::Evolve(plot) => self.evolution_at(plot).map(sprout_cost),
            _ => None,
        };
        Wallet { coins: coins.unwrap_or(0), sun: sun.unwrap_or(0) }
    }

    fn growth_cost(&self, plot: usize, trait_index: usize) -> Option<u32> {
        let potted = self.garden.at(plot)?;
        let usual = u64::from(potted.level_cost(potted.levels_to_improve(trait_index)?));
        Some((usual - usual * u64::from(self.gardener.row().level_discount) / 100) as u32)
    }

    /// The coins that selling the plant at a plot would bring, or else its empty pot.
    pub fn sale_value(&self, plot: usize) -> u32 {
        match self.garden.plots.get(plot) {
            Some(Plot::Potted(_, Some(potted))) => potted.value(),
            // One of the player's own may have cost very little.
            Some(Plot::Potted(Pot::Water, None)) => self
                .water_pot_item()
                .map_or(0, |index| WATER_POT_VALUE.min(self.items[index].price / 2)),
            _ => 0,
        }
    }

    /// What the plant at a plot can evolve into, if that seed is waiting.
    pub fn evolution_at(&self, plot: usize) -> Option<Plant> {
        self.garden.at(plot)?.plant.evolution().filter(|seed| self.garden.waiting.contains(seed))
    }

    /// Why a command cannot be carried out, if it cannot.
    pub fn refusal(&self, command: ShopCommand) -> Option<&'static str> {
        let cost = self.cost(command);
        self.check(command)
            .and(require(cost.coins <= self.wallet.coins, "Not enough coins."))
            .and(require(cost.sun <= self.wallet.sun, "Not enough sun."))
            .err()
    }

    fn check(&self, command: ShopCommand) -> Result<(), &'static str> {
        let garden = &self.garden;
        let sprouted =
            |plot| garden.at(plot).filter(|plant| plant.traits.is_some()).ok_or("Sprout it first.");
        let is_open = |plot| garden.plots.get(plot).is_some_and(|plot| *plot != Plot::Soil);
        match command {
            ShopCommand::BuyItem(shelf) => {
                let entry = self.on_shelf(shelf).ok_or(SOLD)?;
                require(self.has_use_for(entry), NO_USE)?;
                let room = entry.mechanism() != WATER_POT || garden.find(Plot::Bare).is_some();
                require(room, "It needs an open plot with no pot. Sell an empty pot.")
            }
            ShopCommand::BuySeed(shelf) => {
                let plant = self.seed_on_shelf(shelf).ok_or(SOLD)?;
                require(self.has_use_for_seed(plant), NO_USE)?;
                let reason = match (plant.row().parents, Pot::for_plant(plant)) {
                    (Some(_), _) => "You have no plant for it to evolve from.",
                    (_, Pot::Water) => "It needs an empty water pot.",
                    _ if garden.find(Plot::Bare).is_some() => "No empty pot. A reroll gives one.",
                    _ => "No empty pot. Sell a plant, or dig with a Shovel.",
                };
                require(garden.has_room_for(plant), reason)
            }
            ShopCommand::Sprout(plot) => {
                require(garden.at(plot).is_some_and(|seed| seed.traits.is_none()), IMPOSSIBLE)
            }
            ShopCommand::Grow(plot, index) => require(
                sprouted(plot)?.levels_to_improve(index).is_some(),
                "It can grow no further.",
            ),
            ShopCommand::Evolve(plot) => {
                let parent = sprouted(plot)?.plant;
                let child = self.evolution_at(plot).ok_or("Buy its seed in the shop first.")?;
                let needed = child.row().parents.map_or(0, |(_, needed)| needed);
                require(garden.grown(parent) >= needed, "It needs two sprouted parents.")
            }
            ShopCommand::Eat(plot) => require(sprouted(plot)?.plant.row().is_food(), IMPOSSIBLE),
            ShopCommand::Move(from, to) => {
                require(is_open(from) && is_open(to), "That is under soil.")
            }
            ShopCommand::Sell(plot) => {
                require(matches!(garden.plots.get(plot), Some(Plot::Potted(..))), IMPOSSIBLE)
            }
            ShopCommand::Dig(plot) => {
                require(garden.plots.get(plot) == Some(&Plot::Soil), IMPOSSIBLE)?;
                require(self.digs_left() > 0, "Buy a Shovel in the shop first.")
            }
            ShopCommand::Slot(plot) => {
                let potted = sprouted(plot)?;
                let loose_card = potted.plant.row().role == Role::Card && potted.slot.is_none();
                require(loose_card, IMPOSSIBLE)?;
                require(self.free_slot().is_some(), "Every slot is full. Take a card out first.")
            }
            ShopCommand::Unslot(plot) => require(sprouted(plot)?.slot.is_some(), IMPOSSIBLE),
            ShopCommand::ToggleLock(offer) => require(self.is_stocked(offer), SOLD),
            ShopCommand::Track(track) => require(track < TRACKS, IMPOSSIBLE),
            ShopCommand::Reroll | ShopCommand::Show(_) | ShopCommand::Continue => Ok(()),
        }
    }

    /// Carries out a command that has no [`refusal`](Self::refusal).
    pub(super) fn apply(&mut self, command: ShopCommand) {
        let cost = self.cost(command);
        self.wallet.coins -= cost.coins;
        self.wallet.sun -= cost.sun;
        match command {
            ShopCommand::BuyItem(shelf) => self.take_item(shelf),
            ShopCommand::BuySeed(shelf) => {
                self.unlock_offer(Offer::Seed(shelf));
                if let Some(seed) = self.visit.seeds[shelf].take() {
                    self.garden.sow(seed);
                }
            }
            ShopCommand::ToggleLock(offer) if self.visit.locked.contains(&offer) => {
                self.unlock_offer(offer)
            }
            ShopCommand::ToggleLock(offer) => {
                self.visit.locked.push(offer);
                // One order, so that a saved run comes back exactly as it was.
                self.visit.locked.sort();
            }
            ShopCommand::Reroll => self.reroll(),
            ShopCommand::Sprout(plot) => self.sprout(plot),
            ShopCommand::Grow(plot, trait_index) => {
                if let Some(potted) = self.garden.at_mut(plot) {
                    *potted = potted
                        .grown(trait_index, potted.levels_to_improve(trait_index).unwrap_or(0));
                }
            }
            ShopCommand::Evolve(plot) => {
                if let Some(child) = self.evolution_at(plot) {
                    self.garden.evolve(plot, child, &mut self.rng);
                }
                self.put_in_slot(plot);
            }
            ShopCommand::Eat(plot) => {
                if let Some(food) = self.garden.uproot(plot) {
                    self.permanent.add(&food.grants(), 1);
                }
            }
            ShopCommand::Move(from, to) => self.garden.plots.swap(from, to),
            ShopCommand::Sell(plot) => self.sell(plot),
            ShopCommand::Dig(plot) => self.garden.plots[plot] = Plot::Bare,
            ShopCommand::Slot(plot) => self.put_in_slot(plot),
            ShopCommand::Unslot(plot) => {
                if let Some(potted) = self.garden.at_mut(plot) {
                    potted.slot = None;
                }
            }
            ShopCommand::Track(track) => self.track = track,
            ShopCommand::Show(_) | ShopCommand::Continue => {}
        }
    }

    fn unlock_offer(&mut self, offer: Offer) {
        self.visit.locked.retain(|&locked| locked != offer);
    }

    pub(super) fn sprout(&mut self, plot: usize) {
        if let Some(potted) = self.garden.at_mut(plot) {
            potted.sprout(&mut self.rng);
        }
        // A new card takes a free slot by itself, so that none is left behind by mistake.
        self.put_in_slot(plot);
    }

    fn put_in_slot(&mut self, plot: usize) {
        let free_slot = self.free_slot();
        if let Some(potted) = self.garden.at_mut(plot) {
            potted.slot = free_slot.filter(|_| potted.plant.row().role == Role::Card);
        }
    }

    fn take_item(&mut self, shelf: usize) {
        self.unlock_offer(Offer::Item(shelf));
        if let Some(entry) = self.items.iter_mut().find(|entry| entry.shelf == Some(shelf)) {
            (entry.owned, entry.shelf) = (entry.owned + 1, None);
            if entry.mechanism() == WATER_POT {
                self.garden.add_pot(Pot::Water);
            }
        }
    }

    fn sell(&mut self, plot: usize) {
        self.wallet.add_coins(self.sale_value(plot));
        let sold = self.garden.plots[plot];
        self.garden.plots[plot] = match sold {
            Plot::Potted(pot, Some(_)) => Plot::Potted(pot, None),
            _ => Plot::Bare,
        };
        if let (Plot::Potted(Pot::Water, None), Some(index)) = (sold, self.water_pot_item()) {
            self.items[index].owned -= 1;
        }
    }

    /// The index of the item that goes when a water pot is sold.
    fn water_pot_item(&self) -> Option<usize> {
        self.items.iter().position(|entry| entry.owned > 0 && entry.mechanism() == WATER_POT)
    }

    fn free_slot(&self) -> Option<usize> {
        (0..self.slots()).find(|&slot| self.garden.in_slot(slot).is_none())
    }
}
