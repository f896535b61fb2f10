//! The hero's fourteen attributes.

use std::ops::{Index, IndexMut};

use serde::Serialize;

use super::arithmetic::factor;

/// No attribute goes further from zero, however long the run.
const LIMIT: i64 = 1_000_000;

/// The percentage that a point of Pan Power or Botany adds. They cost the same, so they match.
pub const DAMAGE_PER_POINT: f32 = 2.0;

/// The Armor that halves every wound.
const HALVING_ARMOR: f32 = 40.0;

/// One attribute's names, price and step.
#[derive(Debug)]
pub struct AttributeRow {
    /// What the player sees.
    pub name: &'static str,
    /// What `items.json` calls it.
    pub code: &'static str,
    /// What one point adds to an item's price, in tenths of a coin.
    pub price_in_tenths: i32,
    /// The points that one level of a trait grants.
    pub step: i32,
}

const fn row(name: &'static str, code: &'static str, coins: i32) -> AttributeRow {
    AttributeRow { name, code, price_in_tenths: coins * 10, step: 1 }
}

crate::table! {
    /// Something about the hero that items and plants can change.
    Attribute: AttributeRow {
        Health => row("Max Health", "HP", 6),
        Regeneration => row("Regeneration", "REG", 5),
        Adrenaline => row("Adrenaline", "ADR", 3),
        Strength => row("Strength", "STR", 15),
        PanPower => row("Pan Power", "DMG", 4),
        AttackSpeed => row("Attack Speed", "ASP", 5),
        Range => row("Range", "RNG", 3),
        Critical => row("Critical Chance", "CRT", 10),
        Speed => row("Speed", "SPD", 5),
        Armor => row("Armor", "ARM", 10),
        Luck => row("Luck", "LCK", 8),
        Sunshine => AttributeRow { price_in_tenths: 4, step: 25, ..row("Sunshine", "SUN", 0) },
        Income => row("Income", "COIN", 2),
        Botany => row("Botany", "BOT", 4),
    }
}

/// Points in some of the attributes, as a table gives them.
pub type Bonuses = &'static [(Attribute, i16)];

/// Points in every attribute.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Attributes(pub [i32; Attribute::COUNT]);

impl Attributes {
    /// These points, and none in the rest.
    pub fn of(bonuses: Bonuses) -> Self {
        let mut all = Self::default();
        bonuses.iter().for_each(|&(attribute, points)| all[attribute] = points.into());
        all
    }

    /// Adds `points` to one attribute, `times` over.
    pub fn raise(&mut self, attribute: Attribute, points: i32, times: u32) {
        let sum = i64::from(self[attribute]) + i64::from(points) * i64::from(times);
        self[attribute] = sum.clamp(-LIMIT, LIMIT) as i32;
    }

    /// Adds all of `other`, `times` over.
    pub fn add(&mut self, other: &Self, times: u32) {
        Attribute::ALL.iter().for_each(|&attribute| self.raise(attribute, other[attribute], times));
    }

    /// The points in an attribute, or 0 if they are negative.
    pub fn positive(&self, attribute: Attribute) -> u32 {
        self[attribute].max(0) as u32
    }

    /// What an attribute that counts in percent multiplies by.
    pub fn factor(&self, attribute: Attribute) -> f32 {
        factor(self[attribute] as f32)
    }

    /// What Pan Power multiplies the damage of the pan and items by.
    pub fn pan_damage(&self) -> f32 {
        factor(DAMAGE_PER_POINT * self[Attribute::PanPower] as f32)
    }

    /// What Botany multiplies the plants' damage by.
    pub fn plant_damage(&self) -> f32 {
        factor(DAMAGE_PER_POINT * self[Attribute::Botany] as f32)
    }

    /// What Botany multiplies the plants' slow and stun times by.
    pub fn plant_time(&self) -> f32 {
        factor(0.5 * self[Attribute::Botany] as f32)
    }

    /// What Armor multiplies the hero's wounds by.
    pub fn damage_taken(&self) -> f32 {
        match self[Attribute::Armor] as f32 {
            armor @ 0.0.. => HALVING_ARMOR / (HALVING_ARMOR + armor),
            armor => 1.0 - armor / 30.0,
        }
    }
}

impl Index<Attribute> for Attributes {
    type Output = i32;

    fn index(&self, attribute: Attribute) -> &i32 {
        &self.0[attribute as usize]
    }
}

impl IndexMut<Attribute> for Attributes {
    fn index_mut(&mut self, attribute: Attribute) -> &mut i32 {
        &mut self.0[attribute as usize]
    }
}
