//! An elite's death ends its wave early, so it pays for the part that is skipped.

use super::entities::pickup::Loot;
use super::event::Event;
use super::field::Field;
use super::pickups::harvest;
use super::run_state::Wallet;
use crate::engine::geometry::Vec2;
use crate::engine::time::{Ticks, ticks};
use crate::games::garden_siege::data::{Currency, Mechanism, Stat};

/// The most time that a wave has left once its elite is dead.
const AFTER_THE_ELITE: Ticks = ticks(5.0);
/// A bounty is this many times the average of what is skipped, so that even a lucky wait pays less.
const PREMIUM: f32 = 1.25;

impl Field {
    pub(super) fn pay_bounty(&mut self, position: Vec2) {
        let Some(left) = self.time_left else { return };
        self.time_left = Some(left.min(AFTER_THE_ELITE));

        let zombies =
            self.zombies.len() as u32 + left.div_ceil(self.wave.spawn_period) * self.wave.batch;
        let (coins_per_kill, sun_per_kill) = self.mean_drop();
        let side_share = left as f32 / self.clock.max(AFTER_THE_ELITE) as f32;
        let mut coins =
            zombies as f32 * coins_per_kill + side_share * self.side_income.coins as f32;
        let mut sun = zombies as f32 * sun_per_kill + side_share * self.side_income.sun as f32;
        for defender in &self.defenders {
            let Mechanism::Yield(currency) = defender.mechanism else { continue };
            for _ in 0..left / defender.stats.ticks(Stat::Cooldown) {
                let (_, worth, count) = harvest(currency, &defender.stats, &mut self.rng);
                *if currency == Currency::Sun { &mut sun } else { &mut coins } +=
                    (worth * count) as f32;
            }
        }

        let bounty = Wallet { coins: (coins * PREMIUM) as u32, sun: (sun * PREMIUM) as u32 };
        self.pay(Loot::Diamond, bounty.coins, position - Vec2::X * 0.6);
        self.pay(Loot::Sun, bounty.sun, position + Vec2::X * 0.6);
        self.events.push(Event::BountyPaid(bounty));
    }
}
