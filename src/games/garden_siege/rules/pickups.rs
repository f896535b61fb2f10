//! Coins, suns and slices: what kills drop and plants yield, and how they are collected.

use super::field::MAX_PICKUPS;
use super::{Event, Field};
use crate::engine::geometry::Vec2;
use crate::engine::rng::Rng;
use crate::engine::time::Ticks;
use crate::games::garden_siege::data::{
    Attribute, Crop, DIAMOND, Figure, Figures, GOLD_COIN, Mechanism, PICKUP_LIFE, SILVER, SUN,
    SUN_CHANCE,
};

/// How near a click or the hero must be to a pickup.
const GRASP: f32 = 0.6;

/// A kind of pickup.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Loot {
    /// The least coin.
    Silver,
    /// A better coin.
    Gold,
    /// The best.
    Diamond,
    /// It grows plants and pays for cards.
    Sun,
    /// It heals.
    Slice,
}

impl Loot {
    /// Whether it is this kind of money.
    pub fn is(self, crop: Crop) -> bool {
        match crop {
            Crop::Sun => self == Self::Sun,
            Crop::Coin => matches!(self, Self::Silver | Self::Gold | Self::Diamond),
        }
    }
}

/// Something that lies on the field.
#[derive(Clone, Copy, Debug)]
pub struct Pickup {
    /// What it is.
    pub loot: Loot,
    /// The coins, sun or health that it gives.
    pub worth: u32,
    /// In tiles.
    pub at: Vec2,
    /// How long it has lain.
    pub age: Ticks,
}

impl Pickup {
    /// Whether a click or a step at `point` takes it.
    pub fn is_under(&self, point: Vec2) -> bool {
        self.at.distance(point) < GRASP
    }
}

/// Rolls for a diamond, then for gold, then for silver. Gives the coin and its worth.
fn roll_coin(chances: [f32; 3], rng: &mut Rng) -> Option<(Loot, u32)> {
    let coins = [(Loot::Diamond, DIAMOND), (Loot::Gold, GOLD_COIN), (Loot::Silver, SILVER)];
    chances.iter().position(|&chance| rng.chance(chance)).map(|number| coins[number])
}

/// One yield of a plant with these figures: what it is, what each is worth, and how many.
pub(super) fn harvest(crop: Crop, figures: &Figures, rng: &mut Rng) -> (Loot, u32, u32) {
    let coin = match crop {
        Crop::Coin => roll_coin([figures[Figure::Diamond], figures[Figure::Gold], 100.0], rng),
        Crop::Sun => None,
    };
    let (loot, worth) = coin.unwrap_or((Loot::Sun, figures.count(Figure::Worth)));
    (loot, worth, figures.count(Figure::Crops) * (1 + u32::from(rng.chance(figures[Figure::Twin]))))
}

impl Field {
    /// Drops what a kill at `at` leaves.
    pub(super) fn drop_loot(&mut self, at: Vec2) {
        let luck = self.attributes.positive(Attribute::Luck);
        let chances = [luck as f32 / 30.0, luck as f32 / 6.0, 15.0 + luck as f32];
        if let Some((loot, worth)) = roll_coin(chances, &mut self.rng) {
            self.scatter(loot, worth, at);
        }
        if self.rng.chance(SUN_CHANCE) {
            let suns = self.rng.whole(1..=(luck / 10).clamp(1, 6));
            (0..suns).for_each(|_| self.scatter(Loot::Sun, SUN, at));
        }
    }

    /// The Yield mechanism.
    pub(super) fn bear(&mut self, by: usize, crop: Crop) {
        let defender = &mut self.defenders[by];
        defender.spend();
        let ((loot, worth, count), at) =
            (harvest(crop, &defender.figures, &mut self.rng), defender.at);
        (0..count).for_each(|_| self.scatter(loot, worth, at));
    }

    pub(super) fn last_yields(&mut self) {
        for by in 0..self.defenders.len() {
            if let Mechanism::Yield(crop) = self.defenders[by].mechanism {
                self.bear(by, crop);
            }
        }
    }

    /// Drops a pickup near `at`. If the field is littered with them, it is paid at once.
    pub(super) fn scatter(&mut self, loot: Loot, worth: u32, at: Vec2) {
        let at = at + self.rng.direction() * 0.5;
        let at = self.within_bounds(at);
        match self.pickups.len() {
            MAX_PICKUPS.. => self.pay(loot, worth, at),
            _ => self.pickups.push(Pickup { loot, worth, at, age: 0 }),
        }
    }

    pub(super) fn pay(&mut self, loot: Loot, worth: u32, at: Vec2) {
        match loot {
            _ if worth == 0 => return,
            Loot::Sun => self.purse.bask(worth),
            Loot::Slice => self.heal(worth),
            _ => self.purse.earn(worth),
        }
        self.events.push(Event::Collected { loot, at, worth });
    }

    pub(super) fn collect(&mut self, number: usize) {
        let Pickup { loot, worth, at, .. } = self.pickups.remove(number);
        self.pay(loot, worth, at);
    }

    /// Collects every pickup that is `wanted`. True if there were any.
    pub(super) fn collect_all(&mut self, wanted: &dyn Fn(&Pickup) -> bool) -> bool {
        let before = self.pickups.len();
        while let Some(number) = self.pickups.iter().position(wanted) {
            self.collect(number);
        }
        self.pickups.len() < before
    }

    pub(super) fn tend_pickups(&mut self) {
        let hero = self.hero.at;
        self.collect_all(&|pickup| pickup.is_under(hero));
        self.pickups.retain_mut(|pickup| {
            pickup.age += 1;
            pickup.age < PICKUP_LIFE
        });
    }
}
