//! Everything that the player owns and carries from wave to wave.

use serde::Serialize;

use super::garden::{Garden, Pot};
use super::item_entry::ItemEntry;
use super::potted_plant::DamageDealt;
use super::visit::Visit;
use crate::engine::rng::Rng;
use crate::games::garden_siege::data::{
    Attribute, Attributes, FIRST_SLOTS, Gardener, GrantKind, HERO_HEALTH, Item, ItemSet, MAX_SLOTS,
    Mechanism, OPEN_PLOTS, PLOTS, Reward, Threat, Unlock, Wave,
};

/// Both kinds of money. Sums stop at the largest number, as endless runs could reach it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Wallet {
    /// Buys seeds and items.
    pub coins: u32,
    /// Grows plants and plays cards.
    pub sun: u32,
}

impl Wallet {
    /// Adds coins.
    pub fn add_coins(&mut self, coins: u32) {
        self.coins = self.coins.saturating_add(coins);
    }

    /// Adds all that `other` holds.
    pub fn add(&mut self, other: Self) {
        self.add_coins(other.coins);
        self.add_sun(other.sun);
    }

    /// Adds sun.
    pub fn add_sun(&mut self, sun: u32) {
        self.sun = self.sun.saturating_add(sun);
    }
}

/// A run as it stands between waves.
#[derive(Clone, Debug, Serialize)]
pub struct RunState {
    /// The seed that the run began with.
    pub seed: u64,
    /// Who holds the garden.
    pub gardener: Gardener,
    /// The difficulty.
    pub threat: Threat,
    /// Whether it began with something unearned, which keeps it out of the scores.
    pub head_start: bool,
    /// The run's tick when this last changed.
    pub tick: u64,
    /// The last wave that was cleared.
    pub cleared: u32,
    /// The zombies killed up to then.
    pub kills: u64,
    /// What there is to spend.
    pub wallet: Wallet,
    /// What the gardener started with, and what food has added since.
    pub permanent: Attributes,
    /// The damage that the pan has dealt.
    pub pan_damage: DamageDealt,
    /// That of all the items together.
    pub item_damage: DamageDealt,
    /// The game's items in their table's order, and then the player's in the order of their ids.
    pub items: Vec<ItemEntry>,
    /// The plots and plants.
    pub garden: Garden,
    /// Whether the run has got as far as a shop.
    pub has_shopped: bool,
    /// The latest visit to the shop.
    pub visit: Visit,
    /// For each unlock, its count so far.
    pub unlock_counts: [u32; Unlock::COUNT],
    /// The tune that the Concert plays.
    pub track: u8,
    /// The run's only source of randomness.
    pub rng: Rng,
}

impl RunState {
    /// The start of a run, before the gardener has a kit.
    pub fn new(seed: u64, cleared: u32) -> Self {
        Self {
            seed,
            gardener: Gardener::Farmer,
            threat: Threat::DEFAULT,
            head_start: false,
            pan_damage: DamageDealt::default(),
            item_damage: DamageDealt::default(),
            tick: 0,
            cleared,
            kills: 0,
            wallet: Wallet::default(),
            permanent: Attributes::default(),
            items: Item::ALL.iter().map(|&item| ItemEntry::of(item)).collect(),
            garden: Garden::new(),
            has_shopped: false,
            visit: Visit::default(),
            unlock_counts: [0; Unlock::COUNT],
            track: 0,
            rng: Rng::new(seed),
        }
    }

    /// Gives the run to `gardener`, with that gardener's kit.
    pub fn equip(&mut self, gardener: Gardener) {
        let row = gardener.row();
        (self.gardener, self.permanent) = (gardener, Attributes::of(row.bonuses));
        self.wallet.add_sun(row.sun);
        row.items.iter().for_each(|&item| self.items[item as usize].owned += 1);
        for (plot, &plant) in row.plants.iter().enumerate() {
            self.garden.add_pot(Pot::Plain);
            self.garden.sow(plant);
            self.sprout(plot);
        }
    }

    /// The wave after the last that was cleared.
    pub fn next_wave(&self) -> Wave {
        Wave::new(self.cleared + 1, self.threat)
    }

    /// Takes in how far the player has come with each unlock, over all runs.
    pub fn merge_unlock_counts(&mut self, counts: &[u64]) {
        for (own, &count) in self.unlock_counts.iter_mut().zip(counts) {
            *own = count.clamp((*own).into(), u32::MAX.into()) as u32;
        }
    }

    /// The hero's attributes, from everything that grants them.
    pub fn attributes(&self) -> Attributes {
        self.attributes_with(None)
    }

    /// What they would be with one more of an item, and any set that it completes.
    pub fn attributes_with(&self, extra: Option<&ItemEntry>) -> Attributes {
        let mut sum = self.permanent;
        sum.raise(Attribute::Health, HERO_HEALTH, 1);
        self.owned().for_each(|entry| sum.add(&entry.bonuses, entry.owned));
        extra.inspect(|entry| sum.add(&entry.bonuses, 1));
        let has = |&piece: &Item| {
            self.owns(piece) || extra.is_some_and(|entry| entry.built_in == Some(piece))
        };
        for set in ItemSet::ALL.iter().filter(|set| set.row().pieces.iter().all(has)) {
            sum.add(&Attributes::of(set.row().bonus.bonuses), 1);
        }
        for (_, potted) in
            self.garden.sprouted().filter(|(_, potted)| !potted.plant.row().is_food())
        {
            sum.add(&potted.grants(), 1);
        }
        for &(attribute, percent) in self.gardener.row().scaling {
            sum[attribute] = sum[attribute] * percent / 100;
        }
        sum[Attribute::Health] = sum[Attribute::Health].max(1);
        sum
    }

    /// The items of which at least one is owned.
    pub fn owned(&self) -> impl Iterator<Item = &ItemEntry> {
        self.items.iter().filter(|entry| entry.owned > 0)
    }

    /// Whether one of the game's own items is owned.
    pub fn owns(&self, item: Item) -> bool {
        self.items[item as usize].owned > 0
    }

    /// Whether every piece of a set is owned.
    pub fn completes(&self, set: ItemSet) -> bool {
        set.row().pieces.iter().all(|&piece| self.owns(piece))
    }

    /// How many owned items have an effect with this mechanism.
    pub fn copies(&self, mechanism: Mechanism) -> usize {
        let alike = self.owned().filter(|entry| entry.mechanism() == Some(mechanism));
        alike.map(|entry| entry.owned as usize).fold(0, usize::saturating_add)
    }

    /// How many times items have granted this.
    pub fn granted(&self, grant: GrantKind) -> usize {
        self.copies(Mechanism::Grant(grant))
    }

    /// How many cards may be taken into a wave.
    pub fn slots(&self) -> usize {
        FIRST_SLOTS + self.granted(GrantKind::Slot).min(MAX_SLOTS - FIRST_SLOTS)
    }

    /// How many plots have been paid for, but are still under soil.
    pub fn digs_left(&self) -> usize {
        let unpaid = (PLOTS - OPEN_PLOTS).saturating_sub(self.granted(GrantKind::Dig));
        self.garden.soil().saturating_sub(unpaid)
    }

    /// Whether the shop must not offer this yet.
    pub fn is_locked(&self, reward: Reward) -> bool {
        let mut unlocks = Unlock::ALL.iter().map(|unlock| unlock.row()).zip(self.unlock_counts);
        unlocks.any(|(row, count)| row.reward == reward && count < row.goal)
    }

    /// Takes in the player's own items. Those that the run holds keep the definitions they had.
    pub fn add_custom_items(&mut self, own: Vec<ItemEntry>) {
        self.items.retain(|entry| entry.built_in.is_some() || entry.is_held());
        for entry in own {
            // A fixed order gives the same offers whether or not the run has been reloaded.
            let index = self.items.partition_point(|known| known.id < entry.id);
            match self.items.get_mut(index).filter(|known| known.id == entry.id) {
                Some(known) => known.for_sale = true,
                None => self.items.insert(index, entry),
            }
        }
    }
}
