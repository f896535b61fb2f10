//! The research shop: what things cost, why one may be refused, and what buying does.

use super::Player;
use crate::games::zombie_smash::data::{RESEARCH_PRICES, Trait, WEAPON_SLOTS, Weapon};

/// Something that the player in the shop asks for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Order {
    /// The next step of a trait.
    Research(Trait),
    /// A weapon.
    Buy(Weapon),
    /// One clip for a gun.
    BuyClip(Weapon),
    /// To take up a weapon, or to leave it behind if it is carried.
    Carry(Weapon),
    /// To leave the shop.
    Done,
}

impl Player {
    /// What `order` costs in DNA, or why it cannot be had at any price.
    pub fn price(&self, order: Order) -> Result<u32, &'static str> {
        let owns = |weapon: Weapon| self.owned[weapon as usize];
        match order {
            Order::Research(of) => {
                RESEARCH_PRICES.get(self.research[of as usize]).copied().ok_or("Fully researched")
            }
            Order::Buy(weapon) if owns(weapon) => Err("Already yours"),
            Order::Buy(weapon) => Ok(weapon.stats().price),
            Order::BuyClip(weapon) | Order::Carry(weapon) if !owns(weapon) => {
                Err("Buy the weapon first")
            }
            Order::BuyClip(weapon) => {
                weapon.stats().clip.map(|clip| clip.price).ok_or("Needs no ammunition")
            }
            Order::Carry(weapon) if self.carried == [weapon] => Err("You must carry something"),
            Order::Carry(weapon)
                if self.carried.len() == WEAPON_SLOTS && !self.carried.contains(&weapon) =>
            {
                Err("Hands full: leave another weapon behind")
            }
            Order::Carry(_) | Order::Done => Ok(0),
        }
    }

    /// Why `order` would be refused now, if it would.
    pub fn refusal(&self, order: Order) -> Option<&'static str> {
        self.price(order).map_or_else(Some, |price| (price > self.dna).then_some("Not enough DNA"))
    }

    /// Pays for `order` and takes it. False, with nothing changed, if it is refused.
    pub(super) fn order(&mut self, order: Order) -> bool {
        let Some(change) = self.price(order).ok().and_then(|price| self.dna.checked_sub(price))
        else {
            return false;
        };
        self.dna = change;
        match order {
            Order::Research(of) => self.research[of as usize] += 1,
            Order::BuyClip(weapon) => self.add_clips(weapon, 1),
            Order::Buy(weapon) => {
                self.acquire(weapon);
                // A new weapon goes straight into the hand. Only the club makes way for it.
                if self.carried.len() == WEAPON_SLOTS {
                    self.carried.retain(|&carried| carried != Weapon::Club);
                }
                if self.carried.len() < WEAPON_SLOTS {
                    self.carried.insert(0, weapon);
                }
            }
            Order::Carry(weapon) if self.carried.contains(&weapon) => {
                self.carried.retain(|&w| w != weapon)
            }
            Order::Carry(weapon) => self.carried.push(weapon),
            Order::Done => {}
        }
        true
    }

    /// What the ammunition to kill one zombie of `hp` costs in DNA, if every round hits it alone.
    pub fn dna_per_kill(&self, weapon: Weapon, hp: f32) -> Option<f32> {
        let clip = weapon.stats().clip?;
        Some((hp / self.damage(weapon)).ceil() * clip.price as f32 / clip.rounds as f32)
    }

    /// A carried gun that has no ammunition at all.
    pub fn dry_gun(&self) -> Option<Weapon> {
        self.carried.iter().copied().find(|&weapon| self.is_dry(weapon))
    }
}
