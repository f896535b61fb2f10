//! Everything that the player owns and carries from wave to wave.

use super::{Field, Garden, Visit, Ware};
use crate::engine::rng::Rng;
use crate::games::garden_siege::data::{
    Attribute, Attributes, Combination, FIRST_SLOTS, Gift, HERO_HEALTH, Item, MAX_SLOTS, Mechanism,
    OPEN_PLACES, PLACES, Prize, Unlock,
};

/// The two kinds of money.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Purse {
    /// Buys seeds and items.
    pub coins: u32,
    /// Grows plants and plays cards.
    pub sun: u32,
}

impl Purse {
    /// Adds coins.
    pub fn earn(&mut self, coins: u32) {
        self.coins = self.coins.saturating_add(coins);
    }

    /// Adds sun.
    pub fn bask(&mut self, sun: u32) {
        self.sun = self.sun.saturating_add(sun);
    }
}

/// A run as it stands between waves.
#[derive(Clone, Debug)]
pub struct Estate {
    /// The seed that the run began with.
    pub seed: u64,
    /// The run's tick when this last changed.
    pub tick: u64,
    /// The last wave that was cleared.
    pub cleared: u32,
    /// The zombies killed up to then.
    pub kills: u64,
    /// The money in hand.
    pub purse: Purse,
    /// What food has added for good.
    pub eaten: Attributes,
    /// The game's items in their table's order, and then the player's in the order of their ids.
    pub wares: Vec<Ware>,
    /// The pots and plants.
    pub garden: Garden,
    /// Whether the run has got as far as a shop.
    pub has_shopped: bool,
    /// The latest visit to the shop.
    pub visit: Visit,
    /// For each unlock, its count so far.
    pub deeds: [u32; Unlock::COUNT],
    /// The tune that the Concert plays.
    pub track: u8,
    /// All the run's chance.
    pub rng: Rng,
}

impl Estate {
    /// What a run starts with.
    pub fn new(seed: u64, cleared: u32) -> Self {
        Self {
            seed,
            tick: 0,
            cleared,
            kills: 0,
            purse: Purse::default(),
            eaten: Attributes::default(),
            wares: Item::ALL.iter().map(|&item| Ware::of(item)).collect(),
            garden: Garden::new(),
            has_shopped: false,
            visit: Visit::default(),
            deeds: [0; Unlock::COUNT],
            track: 0,
            rng: Rng::new(seed),
        }
    }

    /// Takes in how far the player has come with each unlock, over all runs.
    pub fn catch_up(&mut self, counts: &[u64]) {
        for (deed, &count) in self.deeds.iter_mut().zip(counts) {
            *deed = count.clamp((*deed).into(), u32::MAX.into()) as u32;
        }
    }

    /// The hero's attributes, from everything that grants them.
    pub fn attributes(&self) -> Attributes {
        let mut sum = self.eaten;
        sum.raise(Attribute::Health, HERO_HEALTH, 1);
        self.owned().for_each(|ware| sum.add(&ware.stats, ware.owned));
        for &set in Combination::ALL.iter().filter(|&&set| self.completes(set)) {
            sum.add(&Attributes::of(set.row().bonus.stats), 1);
        }
        for (_, growing) in self.garden.sprouted() {
            sum.add(&growing.grants(), (!growing.plant.row().is_food()).into());
        }
        sum[Attribute::Health] = sum[Attribute::Health].max(1);
        sum
    }

    /// The wares of which at least one is owned.
    pub fn owned(&self) -> impl Iterator<Item = &Ware> {
        self.wares.iter().filter(|ware| ware.owned > 0)
    }

    /// Whether one of the game's own items is owned.
    pub fn owns(&self, item: Item) -> bool {
        self.wares[item as usize].owned > 0
    }

    /// Whether every piece of a combination is owned.
    pub fn completes(&self, set: Combination) -> bool {
        set.row().pieces.iter().all(|&piece| self.owns(piece))
    }

    /// How many owned items have an effect with this mechanism.
    pub fn copies(&self, mechanism: Mechanism) -> usize {
        let alike = self.owned().filter(|ware| ware.mechanism() == Some(mechanism));
        alike.map(|ware| ware.owned as usize).fold(0, usize::saturating_add)
    }

    /// How many times items have granted this.
    pub fn granted(&self, gift: Gift) -> usize {
        self.copies(Mechanism::Grant(gift))
    }

    /// How many cards may be taken into a wave.
    pub fn slots(&self) -> usize {
        FIRST_SLOTS + self.granted(Gift::Slot).min(MAX_SLOTS - FIRST_SLOTS)
    }

    /// How many places have been paid for, but are still under soil.
    pub fn digs_left(&self) -> usize {
        let unpaid = (PLACES - OPEN_PLACES).saturating_sub(self.granted(Gift::Dig));
        self.garden.soil().saturating_sub(unpaid)
    }

    /// Whether the shop must not offer this yet.
    pub fn is_locked(&self, prize: Prize) -> bool {
        let mut unlocks = Unlock::ALL.iter().map(|unlock| unlock.row()).zip(self.deeds);
        unlocks.any(|(row, count)| row.prize == prize && count < row.goal)
    }

    /// Takes in the player's own items. Those that the run holds keep the definitions they had.
    pub fn adopt(&mut self, own: Vec<Ware>) {
        self.wares.retain(|ware| ware.item.is_some() || ware.is_held());
        for ware in own {
            // A fixed order gives the same offers whether or not the run has been reloaded.
            let place = self.wares.partition_point(|known| known.id < ware.id);
            match self.wares.get_mut(place).filter(|known| known.id == ware.id) {
                Some(known) => known.for_sale = true,
                None => self.wares.insert(place, ware),
            }
        }
    }

    /// Takes in what was won on a finished `field`, and opens the shop.
    pub(super) fn take_winnings(&mut self, field: &Field, tick: u64) {
        (self.cleared, self.tick) = (field.wave.number, tick);
        (self.purse, self.deeds, self.rng) = (field.purse, field.deeds, field.rng.clone());
        self.kills += field.kills;
        self.open_shop();
    }
}
