//! Coins, suns and slices: what kills drop and plants yield, and how they are collected.

use super::entities::pickup::{Loot, Pickup};
use super::event::Event;
use super::field::{Field, MAX_PICKUPS};
use super::run_state::Wallet;
use crate::engine::geometry::Vec2;
use crate::engine::rng::Rng;
use crate::games::garden_siege::data::{
    Attribute, Currency, DIAMOND, GOLD_COIN, Mechanism, PICKUP_LIFE, SILVER, SUN, SUN_CHANCE, Stat,
    Stats,
};

/// Each coin and its worth, best first.
const COINS: [(Loot, u32); 3] =
    [(Loot::Diamond, DIAMOND), (Loot::Gold, GOLD_COIN), (Loot::Silver, SILVER)];
/// Rolls for a diamond, then for gold, then for silver. Gives the coin and its worth.
fn roll_coin(chances: [f32; 3], rng: &mut Rng) -> Option<(Loot, u32)> {
    chances.iter().position(|&chance| rng.chance(chance)).map(|index| COINS[index])
}

/// One yield of a plant with these stats: what it is, what each is worth, and how many.
pub(super) fn harvest(currency: Currency, stats: &Stats, rng: &mut Rng) -> (Loot, u32, u32) {
    let coin = match currency {
        Currency::Coin => roll_coin([stats[Stat::Diamond], stats[Stat::Gold], 100.0], rng),
        Currency::Sun => None,
    };
    let (loot, worth) = coin.unwrap_or((Loot::Sun, stats.count(Stat::Worth)));
    (loot, worth, stats.count(Stat::YieldCount) * (1 + u32::from(rng.chance(stats[Stat::Twin]))))
}

impl Field {
    /// The chances of a diamond, of gold and of silver from a kill, and the most suns.
    fn drop_odds(&self) -> ([f32; 3], u32) {
        let luck = self.attributes.positive(Attribute::Luck);
        ([luck as f32 / 30.0, luck as f32 / 6.0, 15.0 + luck as f32], (luck / 10).clamp(1, 6))
    }

    /// The coins and the sun that a kill drops, on average.
    pub(super) fn mean_drop(&self) -> (f32, f32) {
        let (chances, max_suns) = self.drop_odds();
        // Each coin is rolled only if the better ones have failed.
        let coins = chances.iter().zip(COINS).rfold(0.0, |otherwise, (chance, (_, worth))| {
            let chance = (chance / 100.0).min(1.0);
            chance * worth as f32 + (1.0 - chance) * otherwise
        });
        (coins, SUN_CHANCE / 100.0 * (SUN * (1 + max_suns)) as f32 / 2.0)
    }

    /// Drops what a kill at `position` leaves.
    pub(super) fn drop_loot(&mut self, position: Vec2) {
        let (chances, max_suns) = self.drop_odds();
        if let Some((loot, worth)) = roll_coin(chances, &mut self.rng) {
            self.scatter(loot, worth, position);
        }
        if self.rng.chance(SUN_CHANCE) {
            let suns = self.rng.whole(1..=max_suns);
            (0..suns).for_each(|_| self.scatter(Loot::Sun, SUN, position));
        }
    }

    /// The Yield mechanism.
    pub(super) fn drop_yield(&mut self, owner: usize, currency: Currency) {
        let defender = &mut self.defenders[owner];
        defender.start_cooldown();
        let ((loot, worth, count), position) =
            (harvest(currency, &defender.stats, &mut self.rng), defender.position);
        (0..count).for_each(|_| self.scatter(loot, worth, position));
    }

    /// Pays what a trait or a pull has earned.
    pub(super) fn pay_side_income(&mut self, income: Wallet, position: Vec2) {
        self.side_income.add(income);
        self.pay(Loot::Sun, income.sun, position);
        self.pay(Loot::Silver, income.coins, position);
    }

    pub(super) fn drop_last_yields(&mut self) {
        for owner in 0..self.defenders.len() {
            if let Mechanism::Yield(currency) = self.defenders[owner].mechanism {
                self.drop_yield(owner, currency);
            }
        }
    }

    /// Drops a pickup near `position`. If the field is littered with them, it is paid at once.
    pub(super) fn scatter(&mut self, loot: Loot, worth: u32, position: Vec2) {
        let position = position + self.rng.direction() * 0.5;
        let position = self.within_bounds(position);
        match self.pickups.len() {
            MAX_PICKUPS.. => self.pay(loot, worth, position),
            _ => self.pickups.push(Pickup { loot, worth, position, age: 0 }),
        }
    }

    pub(super) fn pay(&mut self, loot: Loot, worth: u32, position: Vec2) {
        match loot {
            _ if worth == 0 => return,
            Loot::Sun => self.wallet.add_sun(worth),
            Loot::Slice => self.heal(worth),
            _ => self.wallet.add_coins(worth),
        }
        self.events.push(Event::Collected { loot, position, worth });
    }

    pub(super) fn collect(&mut self, index: usize) {
        let Pickup { loot, worth, position, .. } = self.pickups.remove(index);
        self.pay(loot, worth, position);
    }

    /// Collects every pickup that is `wanted`. True if there were any.
    pub(super) fn collect_all(&mut self, wanted: impl Fn(&Pickup) -> bool) -> bool {
        let before = self.pickups.len();
        while let Some(index) = self.pickups.iter().position(&wanted) {
            self.collect(index);
        }
        self.pickups.len() < before
    }

    pub(super) fn update_pickups(&mut self) {
        let hero = self.hero.position;
        self.collect_all(|pickup| pickup.is_under(hero));
        self.pickups.retain_mut(|pickup| {
            pickup.age += 1;
            pickup.age < PICKUP_LIFE
        });
    }
}
