//! An item as one run knows it, whether it is the game's own or the player's.

use serde::Serialize;

use crate::games::garden_siege::data::{Ability, Attributes, Item, Mechanism, Rarity, fair_price};

/// An item that a run may offer or own.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct ItemEntry {
    /// Which of the game's own it is, if it is one.
    pub built_in: Option<Item>,
    /// What `items.json` calls it, if it is the player's.
    pub id: String,
    /// What the player sees.
    pub name: String,
    /// How seldom the shop has it.
    pub rarity: Rarity,
    /// Its price before inflation.
    pub price: u32,
    /// What each copy grants.
    pub bonuses: Attributes,
    /// The most that may be owned.
    pub limit: Option<u32>,
    /// The item whose picture it has.
    pub icon: Item,
    /// The item whose effect it has.
    pub effect: Option<Item>,
    /// Whether the shop may stock it. One that only a save remembers is kept, but not sold.
    pub for_sale: bool,
    /// How many the run has.
    pub owned: u32,
    /// Its index on the shop's shelf.
    pub shelf: Option<usize>,
}

impl ItemEntry {
    /// One of the game's own, not yet owned.
    pub fn of(item: Item) -> Self {
        let row = item.row();
        let bonuses = Attributes::of(row.bonuses);
        Self {
            built_in: Some(item),
            id: String::new(),
            name: row.name.into(),
            rarity: row.rarity,
            price: row.price.map_or(fair_price(row.rarity, &bonuses, row.value.into()), u32::from),
            bonuses,
            limit: row.limit.map(u32::from),
            icon: item,
            effect: row.ability.and(Some(item)),
            for_sale: true,
            owned: 0,
            shelf: None,
        }
    }

    /// What it does besides granting its stats.
    pub fn ability(&self) -> Option<&'static Ability> {
        self.effect?.row().ability
    }

    /// Its ability's mechanism.
    pub fn mechanism(&self) -> Option<Mechanism> {
        self.effect?.row().mechanism()
    }

    /// Whether the run would change without it.
    pub fn is_held(&self) -> bool {
        self.owned > 0 || self.shelf.is_some()
    }

    /// What the shop asks for it after wave `cleared`.
    pub fn price_after(&self, cleared: u32) -> u32 {
        let inflated = u64::from(self.price) * u64::from(cleared)
            / u64::from(self.rarity.row().inflation_after);
        inflated.clamp(self.price.into(), u32::MAX.into()) as u32
    }
}
