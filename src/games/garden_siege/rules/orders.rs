//! Orders between waves: what each costs, why it may be refused, and what it does.

use super::{Estate, Growing, Order, Place, Pot, Purse};
use crate::games::garden_siege::data::{Gift, Mechanism, Plant, Role, TRACKS, WATER_POT_VALUE};

const SOLD: &str = "Sold. A reroll fills the shelves.";
const IMPOSSIBLE: &str = "That cannot be done here.";
const WATER_POT: Option<Mechanism> = Some(Mechanism::Grant(Gift::WaterPot));

/// Goes on if `allowed`, and otherwise refuses for this reason.
fn require(allowed: bool, reason: &'static str) -> Result<(), &'static str> {
    if allowed { Ok(()) } else { Err(reason) }
}

impl Estate {
    /// What an order costs.
    pub fn cost(&self, order: Order) -> Purse {
        let sprouting = |plant: Plant| plant.row().rarity.row().sprouting;
        let coins = match order {
            Order::BuyItem(shelf) => self.on_shelf(shelf).map(|w| w.price_after(self.cleared)),
            Order::BuySeed(shelf) => self.seed_on_shelf(shelf).map(|plant| plant.row().price),
            Order::Reroll => Some(self.reroll_price()),
            _ => None,
        };
        let sun = match order {
            Order::Sprout(place) => self.garden.at(place).map(|seed| sprouting(seed.plant)),
            Order::Train(place, _) => self.garden.at(place).map(Growing::level_cost),
            Order::Evolve(place) => self.evolution_at(place).map(sprouting),
            _ => None,
        };
        Purse { coins: coins.unwrap_or(0), sun: sun.unwrap_or(0) }
    }

    /// The coins that selling the plant at a place would bring, or else its empty pot.
    pub fn sale_value(&self, place: usize) -> u32 {
        match self.garden.places.get(place) {
            Some(Place::Potted(_, Some(growing))) => growing.value(),
            // One of the player's own may have cost very little.
            Some(Place::Potted(Pot::Water, None)) => self
                .water_pot_item()
                .map_or(0, |number| WATER_POT_VALUE.min(self.wares[number].price / 2)),
            _ => 0,
        }
    }

    /// What the plant at a place can evolve into, if that seed is waiting.
    pub fn evolution_at(&self, place: usize) -> Option<Plant> {
        self.garden.at(place)?.plant.evolution().filter(|seed| self.garden.waiting.contains(seed))
    }

    /// Why an order cannot be carried out, if it cannot.
    pub fn refusal(&self, order: Order) -> Option<&'static str> {
        let cost = self.cost(order);
        self.check(order)
            .and(require(cost.coins <= self.purse.coins, "Not enough coins."))
            .and(require(cost.sun <= self.purse.sun, "Not enough sun."))
            .err()
    }

    fn check(&self, order: Order) -> Result<(), &'static str> {
        let garden = &self.garden;
        let sprouted = |place| {
            garden.at(place).filter(|plant| plant.traits.is_some()).ok_or("Sprout it first.")
        };
        let is_open = |place| garden.places.get(place).is_some_and(|at| *at != Place::Soil);
        match order {
            Order::BuyItem(shelf) => {
                let ware = self.on_shelf(shelf).ok_or(SOLD)?;
                require(self.wants(ware), "You have no use for another.")?;
                let room = ware.mechanism() != WATER_POT || garden.find(Place::Bare).is_some();
                require(room, "It needs an open place with no pot. Sell an empty pot.")
            }
            Order::BuySeed(shelf) => {
                let plant = self.seed_on_shelf(shelf).ok_or(SOLD)?;
                let reason = match (plant.row().parents, Pot::for_plant(plant)) {
                    (Some(_), _) => "You have no plant for it to evolve from.",
                    (_, Pot::Water) => "It needs an empty water pot.",
                    _ if garden.find(Place::Bare).is_some() => "No empty pot. A reroll gives one.",
                    _ => "No empty pot. Sell a plant, or dig with a Shovel.",
                };
                require(garden.has_room_for(plant), reason)
            }
            Order::Sprout(place) => {
                require(garden.at(place).is_some_and(|seed| seed.traits.is_none()), IMPOSSIBLE)
            }
            Order::Train(place, number) => {
                let growing = sprouted(place)?;
                let &(_, level) = growing.learned().get(number).ok_or(IMPOSSIBLE)?;
                require(!growing.is_top(level), "It is at its top level.")
            }
            Order::Evolve(place) => {
                let parent = sprouted(place)?.plant;
                let child = self.evolution_at(place).ok_or("Buy its seed in the shop first.")?;
                let needed = child.row().parents.map_or(0, |(_, needed)| needed);
                require(garden.grown(parent) >= needed, "It needs two sprouted parents.")
            }
            Order::Eat(place) => require(sprouted(place)?.plant.row().is_food(), IMPOSSIBLE),
            Order::Move(from, to) => require(is_open(from) && is_open(to), "That is under soil."),
            Order::Sell(place) => {
                require(matches!(garden.places.get(place), Some(Place::Potted(..))), IMPOSSIBLE)
            }
            Order::Dig(place) => {
                require(garden.places.get(place) == Some(&Place::Soil), IMPOSSIBLE)?;
                require(self.digs_left() > 0, "Buy a Shovel in the shop first.")
            }
            Order::Slot(place) => {
                let growing = sprouted(place)?;
                let loose_card = growing.plant.row().role == Role::Card && growing.slot.is_none();
                require(loose_card, IMPOSSIBLE)?;
                require(self.free_slot().is_some(), "Every slot is full. Click a card to free it.")
            }
            Order::Unslot(place) => require(sprouted(place)?.slot.is_some(), IMPOSSIBLE),
            Order::Track(track) => require(track < TRACKS, IMPOSSIBLE),
            Order::Reroll | Order::Show(_) | Order::Onward => Ok(()),
        }
    }

    /// Carries out an order that has no [`refusal`](Self::refusal).
    pub(super) fn obey(&mut self, order: Order) {
        let cost = self.cost(order);
        self.purse.coins -= cost.coins;
        self.purse.sun -= cost.sun;
        match order {
            Order::BuyItem(shelf) => self.take_item(shelf),
            Order::BuySeed(shelf) => {
                self.visit.seeds[shelf].take().into_iter().for_each(|seed| self.garden.sow(seed));
            }
            Order::Reroll => self.reroll(),
            Order::Evolve(place) => {
                if let Some(child) = self.evolution_at(place) {
                    self.garden.evolve(place, child, &mut self.rng);
                }
                self.tend(place, Order::Slot(place));
            }
            Order::Move(from, to) => self.garden.places.swap(from, to),
            Order::Sell(place) => self.sell(place),
            Order::Dig(place) => self.garden.places[place] = Place::Bare,
            Order::Track(track) => self.track = track,
            Order::Sprout(place)
            | Order::Train(place, _)
            | Order::Eat(place)
            | Order::Slot(place)
            | Order::Unslot(place) => self.tend(place, order),
            Order::Show(_) | Order::Onward => {}
        }
    }

    /// Carries out an order that changes only the plant at `place`.
    fn tend(&mut self, place: usize, order: Order) {
        let free_slot = self.free_slot();
        let Some(pot) = self.garden.pot_mut(place) else { return };
        let Some(growing) = pot else { return };
        // A new card takes a free slot by itself, so that none is left behind by mistake.
        let slot = free_slot.filter(|_| growing.plant.row().role == Role::Card);
        match (order, &mut growing.traits) {
            (Order::Sprout(_), _) => {
                growing.sprout(&mut self.rng);
                growing.slot = slot;
            }
            (Order::Train(_, number), Some(traits)) => traits[number].1 += 1,
            (Order::Eat(_), _) => {
                self.eaten.add(&growing.grants(), 1);
                *pot = None;
            }
            (Order::Slot(_), _) => growing.slot = slot,
            _ => growing.slot = None,
        }
    }

    fn take_item(&mut self, shelf: usize) {
        if let Some(ware) = self.wares.iter_mut().find(|ware| ware.shelf == Some(shelf)) {
            (ware.owned, ware.shelf) = (ware.owned + 1, None);
            if ware.mechanism() == WATER_POT {
                self.garden.add_pot(Pot::Water);
            }
        }
    }

    fn sell(&mut self, place: usize) {
        self.purse.earn(self.sale_value(place));
        let sold = self.garden.places[place];
        self.garden.places[place] = match sold {
            Place::Potted(pot, Some(_)) => Place::Potted(pot, None),
            _ => Place::Bare,
        };
        if let (Place::Potted(Pot::Water, None), Some(number)) = (sold, self.water_pot_item()) {
            self.wares[number].owned -= 1;
        }
    }

    /// The place among the wares of the item that goes when a water pot is sold.
    fn water_pot_item(&self) -> Option<usize> {
        self.wares.iter().position(|ware| ware.owned > 0 && ware.mechanism() == WATER_POT)
    }

    fn seed_on_shelf(&self, shelf: usize) -> Option<Plant> {
        *self.visit.seeds.get(shelf)?
    }

    fn free_slot(&self) -> Option<usize> {
        (0..self.slots()).find(|&slot| self.garden.in_slot(slot).is_none())
    }
}
